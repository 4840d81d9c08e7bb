//! Lists every legal pair.

use super::answer_each;
use crate::args::boards::Moves;
use crate::failure::Failure;
use crate::report::{Finding, Report};

pub(super) fn run(args: &Moves) -> Result<(), Failure> {
    answer_each(&args.boards, args.format, |file, _| {
        let board = file.board();
        let mut pairs = board.pairs();
        pairs.sort_unstable();
        let linked = |pair| (pair, board.link(pair).expect("listed pairs are legal"));
        let moves = pairs.into_iter().map(linked).collect();
        Ok(Report::new(file, board, Finding::Moves(moves)))
    })
}
