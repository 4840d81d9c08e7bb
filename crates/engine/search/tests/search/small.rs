//! Boards small enough for a naive search, and that search.

use rules::{Board, Cell, Colour, Edge, Gravity, Mark};

use super::boards::{Dice, tile};

/// Up to 30 cells of any gravity and edge, often with gaps and stones. No kind has an odd count.
pub(crate) fn small_board(seed: u64, max_kinds: usize) -> Board {
    let mut dice = Dice::new(seed);
    let (columns, rows) = (2 + dice.below(5), 2 + dice.below(4));
    let area = columns * rows;
    let stones = dice.below(2) * dice.below(area / 3 + 1);
    let pairs = ((area - stones) / 2).min(12) - dice.below(2);
    let kinds = (pairs / (1 + dice.below(3))).clamp(1, max_kinds);
    let mut cells: Vec<Cell> = (0..2 * pairs).map(|index| tile(index / 2 % kinds)).collect();
    cells.extend(vec![Cell::Stone; stones]);
    cells.resize(area, Cell::Empty);
    // A quarter have no gravity, as that has a search of its own.
    let gravity = *Gravity::ALL.get(seed as usize % 16).unwrap_or(&Gravity::None);
    let edge = [Edge::Open, Edge::Closed][dice.below(2)];
    Board::new(dice.scatter(cells, columns), gravity, edge)
}

/// Tries every line, with no pruning but to skip boards seen before.
pub(crate) fn naively_winnable(board: &Board) -> bool {
    let mut seen = std::collections::HashSet::new();
    let mut waiting = vec![board.clone()];
    while let Some(board) = waiting.pop() {
        if board.is_won() {
            return true;
        }
        for pair in board.pairs() {
            let mut next = board.clone();
            next.play(pair).unwrap();
            if seen.insert(next.clone()) {
                waiting.push(next);
            }
        }
    }
    false
}

/// A small board on which about one cell in four has a mark, of one sort or of all.
pub(crate) fn small_marked_board(seed: u64) -> Board {
    let (plain, mut dice) = (small_board(seed, 64), Dice::new(!seed));
    let (only, rarity) = (dice.below(8), 3 + dice.below(6));
    let moves = plain.grid().tile_count() / 2;
    let mut mark = |cell| {
        let colour = Colour::ALL[dice.below(2)];
        match (cell, if only < 3 { only } else { dice.below(4) }) {
            (Cell::Stone, _) => (dice.below(3) > 0).then_some(Mark::Crate),
            _ if cell == Cell::Empty || dice.below(rarity) > 0 => None,
            (_, 0) => Some(Mark::Ice),
            (_, 1) => Some([Mark::Lock(colour), Mark::Key(colour)][dice.below(2)]),
            (_, 2) => Some(Mark::Bomb(1 + dice.below(moves + 1) as u8)),
            _ => Some(Mark::Veil),
        }
    };
    let marks: Vec<_> =
        plain.grid().iter().filter_map(|(pos, cell)| Some((pos, mark(cell)?))).collect();
    // Marked before it settles anew, so that ice and crates hold tiles over gaps.
    let gravity = Gravity::ALL[dice.below(Gravity::ALL.len())];
    let gravity = if dice.below(3) == 0 { gravity } else { plain.gravity() };
    Board::with_marks(plain.grid().clone(), marks, gravity, plain.edge()).unwrap()
}
