//! Which move to try first.

use rules::Mark;

use crate::position::{Couple, Motion, Position, Tile, cost};
use crate::random::Random;

/// Enough to override any one preference: on hard boards, variety finds more wins than taste does.
const NOISE: usize = 100;

/// The index of a move that looks good, with some luck mixed in.
pub(crate) fn choose(
    position: &mut Position,
    moves: &[Couple],
    random: &mut Random,
) -> Option<usize> {
    if let [_] = moves {
        return Some(0);
    }
    let grid = position.start().grid();
    let weighing = cost::SCAN * (grid.columns() + grid.rows()) as u64 * 2;
    let each = cost::APPEAL + if position.motion() == Motion::Still { 0 } else { weighing };
    let marked = if position.field().is_marked() { cost::APPEAL } else { 0 };
    position.charge((each + marked) * moves.len() as u64);
    (0..moves.len()).max_by_key(|&index| {
        let couple = moves[index];
        appeal(position, couple) + urgency(position, couple) + random.below(NOISE) as i32
    })
}

/// Prefers moves that break ice or take a key, and that take the next bomb or dig toward it.
fn urgency(position: &Position, couple: Couple) -> i32 {
    if !position.field().is_marked() {
        return 0;
    }
    let is_key =
        |&tile: &Tile| matches!(position.field().mark(position.place(tile)), Some(Mark::Key(_)));
    let freeing = position.ice_beside(couple) + couple.tiles().into_iter().filter(is_key).count();
    let defusing = position.next_bomb().map_or(0, |bomb| {
        let nearness = |tile| {
            let ends = couple.tiles().map(|end| position.place(end).distance(position.place(tile)));
            (4 - i32::from(ends[0].min(ends[1]))).max(0)
        };
        let partners = position.family(bomb).filter(|&tile| tile != bomb && position.has(tile));
        match position.kind(bomb) == position.kind(couple.0) {
            true if couple.tiles().contains(&bomb) => 200,
            true => -50,
            false => 20 * nearness(bomb) + 10 * partners.take(8).map(nearness).max().unwrap_or(0),
        }
    });
    40 * freeing as i32 + defusing
}

/// Prefers moves that finish a kind, and that disturb few tiles.
fn appeal(position: &Position, couple: Couple) -> i32 {
    let finishing = match position.rest_of_four(couple) {
        Some(rest) if position.field().joins(position.pair(rest)) => 100,
        _ if position.count(couple.0) == 2 => 50,
        _ => 0,
    };
    if position.motion() == Motion::Still {
        return finishing;
    }
    let [a, b] = couple.tiles().map(|tile| position.load(position.place(tile)).count() as i32);
    finishing - if position.is_vast() { 32 } else { 8 } * (a + b)
}
