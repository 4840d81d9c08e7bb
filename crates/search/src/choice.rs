//! Which move to try first.

use crate::position::{Couple, Motion, Position, cost};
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
    position.charge(each * moves.len() as u64);
    (0..moves.len())
        .max_by_key(|&index| appeal(position, moves[index]) + random.below(NOISE) as i32)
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
    finishing - 8 * (a + b)
}
