//! Keeps the position in which a game was lost, to come back as a puzzle.

use play::{Session, Source};
use rules::{Board, Game, Mark, Title};
use search::{Solver, Verdict};

use crate::context::Context;
use crate::storage::slots;

/// A larger position is no short puzzle.
const MOST_TILES: usize = 40;
/// The solver's work for each position, in microseconds. So few tiles seldom need a tenth of it.
const WORK: u32 = 500;
const MEMORY: usize = 32 << 10;

/// For a game that has met a dead end.
pub(super) fn keep(session: &Session, cx: &mut Context) {
    if session.spec().source == Source::Dealt
        && let Some(board) = before_fatal_move(&session.game)
    {
        let code = board.code(&Title::default());
        cx.profile.update(&[slots::PUZZLES], |all| all.puzzles.add_mistake(code));
    }
}

/// The last board that could be won, if it is small and has nothing face down.
fn before_fatal_move(game: &Game) -> Option<&Board> {
    let is_fair = |board: &&Board| {
        board.grid().tile_count() <= MOST_TILES && board.marks().all(|(_, mark)| mark != Mark::Veil)
    };
    let verdict = |board| (board, Solver::with_memory(board, MEMORY).step(WORK));
    let boards = [game.board()].into_iter().chain(game.undoable().rev().map(|(board, _)| board));
    let mut verdicts = boards.take_while(is_fair).map(verdict).enumerate();
    let (back, (board, verdict)) = verdicts.find(|(_, (_, it))| !matches!(it, Verdict::Lost(_)))?;
    (back > 0 && verdict != Verdict::Unknown).then_some(board)
}
