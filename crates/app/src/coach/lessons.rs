//! The boards of the lessons in technique. The tests prove what the texts say of them.

use i18n::{Text, coach};
use rules::{Board, Edge, Gravity, Pair, Pos};

pub(super) struct Exercise {
    cells: &'static str,
    gravity: Gravity,
    /// A losing pair that the text points at.
    pub(super) marked: Option<Pair>,
}

const fn exercise(cells: &'static str, gravity: Gravity, marked: Option<[u8; 4]>) -> Exercise {
    let marked = match marked {
        Some([a, b, c, d]) => Some(Pair(Pos::new(a, b), Pos::new(c, d))),
        None => None,
    };
    Exercise { cells, gravity, marked }
}

/// For each rule of thumb, a board where it works and one where it fails.
pub(super) const LESSONS: [[Exercise; 2]; 4] = [
    [
        exercise("ECEC AADA BBAD", Gravity::None, None),
        exercise("A.. C.. CBD BAD", Gravity::Down, Some([1, 0, 2, 0])),
    ],
    [
        exercise("DAEC BDCB AEAA", Gravity::None, None),
        exercise("BEAC BAEA DDCA", Gravity::None, Some([1, 3, 2, 3])),
    ],
    [exercise("ABCA BACA", Gravity::None, None), exercise("ACB BCA", Gravity::None, None)],
    [
        exercise("CAAD DABE BCEA", Gravity::Down, None),
        exercise("CBDE BACA EAAD", Gravity::Down, Some([1, 1, 2, 1])),
    ],
];

impl Exercise {
    pub(super) fn board(&self) -> Board {
        Board::new(self.cells.parse().expect("the lesson is a grid"), self.gravity, Edge::Open)
    }
}

pub(super) fn instruction(lesson: usize, part: usize) -> Text {
    [coach::RULES[lesson], coach::EXCEPTIONS[lesson]][part]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(board: &Board, pair: Pair) -> Board {
        let mut board = board.clone();
        board.play(pair).unwrap();
        board
    }

    fn can_win(board: &Board) -> bool {
        board.is_won() || board.pairs().into_iter().any(|pair| can_win(&after(board, pair)))
    }

    /// A board with its safe pairs and its losing ones.
    fn judged(lesson: usize, part: usize) -> (Board, Vec<Pair>, Vec<Pair>) {
        let board = LESSONS[lesson][part].board();
        let (safe, losing): (Vec<_>, Vec<_>) =
            board.pairs().into_iter().partition(|&pair| can_win(&after(&board, pair)));
        assert!(!safe.is_empty());
        assert!(LESSONS[lesson][part].marked.is_none_or(|pair| losing == [pair]));
        (board, safe, losing)
    }

    fn alike(board: &Board, pair: Pair) -> usize {
        board.grid().cells().iter().filter(|&&cell| Some(cell) == board.grid().get(pair.0)).count()
    }

    #[test]
    fn the_last_two_are_safe_until_tiles_fall() {
        let (board, safe, losing) = judged(0, 0);
        assert!(safe.iter().all(|&pair| alike(&board, pair) == 2));
        assert!(!losing.is_empty() && losing.iter().all(|&pair| alike(&board, pair) == 4));
        let (board, _, losing) = judged(0, 1);
        assert_eq!(alike(&board, losing[0]), 2);
    }

    #[test]
    fn one_pair_of_three_is_right_until_none_is() {
        let (board, safe, losing) = judged(1, 0);
        assert_eq!((safe.len(), losing.len()), (1, 2));
        assert!(board.pairs().iter().all(|&pair| alike(&board, pair) == 4));
        let (board, safe, losing) = judged(1, 1);
        assert!(alike(&board, losing[0]) == 4 && safe.iter().all(|&it| alike(&board, it) == 2));
    }

    #[test]
    fn a_crossing_loses_in_a_square_and_not_with_room_inside() {
        let (_, _, losing) = judged(2, 0);
        assert_eq!(losing, [Pair(Pos::new(0, 3), Pos::new(1, 3))]);
        assert_eq!(judged(2, 1).2, []);
    }

    #[test]
    fn leaving_more_pairs_wins_on_one_board_and_loses_on_the_other() {
        let left = |part| {
            let (board, safe, losing) = judged(3, part);
            [safe, losing]
                .map(|pairs| pairs.iter().map(|&it| after(&board, it).pairs().len()).max())
        };
        assert!(matches!(left(0), [Some(1..), Some(0)]));
        assert!(left(1)[1] > left(1)[0]);
    }
}
