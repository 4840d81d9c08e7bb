//! A small board that plays a few moves by itself and then rests, so that its menu can sleep.

use alloc::vec::Vec;

use rules::{Board, Edge, Gravity, Pair};

use super::{BoardController, Orientation, Reward};
use crate::context::{Context, Pace};
use crate::{BoardView, ClearedMark, LinkView};

/// It has pairs inside and on the rim, so that every gravity finds tiles to move.
const SAMPLE: &str = "ABCDEB DGGAAC EBBFFG DCAGEC";
const SAMPLE_MOVES: usize = 4;
const BEAT_MS: u64 = 900;

#[derive(Clone, Debug)]
pub(crate) struct Demo {
    board: Board,
    moves: Vec<Pair>,
    start: u64,
    /// It is about lines, so it shows one even when nothing may move.
    is_of_lines: bool,
}

impl Demo {
    pub(crate) fn new(board: Board, moves: Vec<Pair>, now: u64) -> Self {
        Self { board, moves, start: now, is_of_lines: false }
    }

    pub(crate) fn of_lines(board: Board, moves: Vec<Pair>, now: u64) -> Self {
        Self { is_of_lines: true, ..Self::new(board, moves, now) }
    }

    /// Plays the pairs that set the most tiles sliding.
    pub(crate) fn of_gravity(gravity: Gravity, now: u64) -> Self {
        let start = Board::new(SAMPLE.parse().expect("the sample is a grid"), gravity, Edge::Open);
        let mut board = start.clone();
        let mut moves = Vec::new();
        for _ in 0..SAMPLE_MOVES {
            let tried = board.pairs().into_iter().filter_map(|pair| {
                let mut after = board.clone();
                after.play(pair).ok().map(|played| (played.slides.len(), pair, after))
            });
            if let Some((_, pair, after)) = tried.max_by_key(|(slides, pair, _)| (*slides, *pair)) {
                moves.push(pair);
                board = after;
            }
        }
        Self::new(start, moves, now)
    }

    /// When each move is played. Under reduced motion they are all in the past.
    fn beats(&self, cx: &Context) -> impl Iterator<Item = (u64, Pair)> {
        let beats = (1..).map(|beat| self.start + beat * BEAT_MS);
        let moves = if cx.pace() == Pace::Animated { &self.moves[..] } else { &[] };
        beats.zip(moves.iter().copied())
    }

    pub(crate) fn view(&self, orientation: Orientation, cx: &Context) -> BoardView {
        let mut board = self.board.clone();
        let mut controller = BoardController::default();
        for (at, pair) in self.beats(cx) {
            if cx.now < at {
                controller.hinted = Some(pair);
                break;
            } else if let Ok(played) = board.play(pair) {
                controller.motion.show(
                    &played,
                    Reward::single(&played),
                    &board,
                    at,
                    Pace::Animated,
                );
            }
        }
        if self.is_of_lines && cx.pace() == Pace::Still {
            let tried = self.moves.iter().filter_map(|&pair| board.clone().play(pair).ok());
            if let Some(played) = tried.max_by_key(|played| played.link.path().len()) {
                controller.hinted = Some(super::motion::ends(&played));
                controller.motion.show(
                    &played,
                    Reward::single(&played),
                    &board,
                    cx.now,
                    Pace::Still,
                );
            }
        }
        // A figure is never left blank, nor without the marks that it is about.
        let is_over = board.is_won() || self.board.has_marks() && controller.hinted.is_none();
        if is_over && !controller.motion.is_moving(cx.now) {
            board = self.board.clone();
        }
        BoardView { cursor: None, ..controller.view(&board, orientation, cx) }
    }

    pub(crate) fn wake_at(&self, cx: &Context) -> Option<u64> {
        let shows_ms =
            if self.board.has_marks() { ClearedMark::LIFE_MS } else { LinkView::LIFE_MS };
        self.beats(cx).map(|(at, _)| at).find(|at| cx.now < at + u64::from(shows_ms))
    }
}
