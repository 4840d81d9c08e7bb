//! Keeps the position in which a game was lost, to come back as a puzzle.

use play::{Session, Source};
use rules::{Board, Mark, Title};

use crate::context::Context;

/// One Mahjong set. More would take too long to play out between two puzzles.
const MOST_TILES: usize = 144;

/// Keeps the last board of a game that could be won, unless it has tiles face down.
pub(super) fn keep(board: &Board, session: &Session, cx: &mut Context) {
    if session.spec().source == Source::Dealt
        && board.grid().tile_count() <= MOST_TILES
        && board.marks().all(|(_, mark)| mark != Mark::Veil)
    {
        let code = board.code(&Title::default());
        cx.profile.update_puzzles(|puzzles| puzzles.add_mistake(code));
    }
}

/// The board before the losing move, once that is known.
pub(super) fn before_losing_move(Session { game, tracker, .. }: &Session) -> Option<&Board> {
    let (depth, _) = tracker.losing_move(game)?;
    game.undoable().nth(depth).map(|(board, _)| board)
}
