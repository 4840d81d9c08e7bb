//! The board that teaches what a link is, in the lesson and in the help.

use i18n::{Text, help};
use rules::{Board, Edge, Gravity, Pair, Pos};

/// The four pairs of the lesson, which need the four sorts of line.
pub(crate) const LESSON: [(Pair, Text); 4] = [
    (Pair(Pos::new(1, 0), Pos::new(1, 3)), help::LESSON_STRAIGHT),
    (Pair(Pos::new(0, 2), Pos::new(2, 4)), help::LESSON_ONE_TURN),
    (Pair(Pos::new(2, 0), Pos::new(2, 2)), help::LESSON_TWO_TURNS),
    (Pair(Pos::new(0, 0), Pos::new(0, 6)), help::LESSON_OUTSIDE),
];

pub(crate) fn lesson_board() -> Board {
    let grid = "D#B..#D A..A..# C#C.B.#".parse().expect("the lesson is a grid");
    Board::new(grid, Gravity::None, Edge::Open)
}
