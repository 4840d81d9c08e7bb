//! A small board that plays a few moves by itself and then rests, so that its menu can sleep.

use alloc::vec::Vec;

use rules::{Board, Edge, Gravity, Move, Pair};

use super::animation::ends;
use super::{BoardController, Miss, Reward};
use crate::{BoardView, ClearedMark, LinkView, Orientation, Pace, Shell, Turning};

/// It has pairs inside and on the rim, so that every gravity finds tiles to move.
const SAMPLE: &str = "ABCDEB DGGAAC EBBFFG DCAGEC";
const SAMPLE_MOVES: usize = 4;
const BEAT_MS: u64 = 900;

/// An illustration that moves.
#[derive(Clone, Debug)]
pub struct Demo {
    board: Board,
    moves: Vec<Pair>,
    start: u64,
    /// Whether it teaches links, and so shows one even under reduced motion.
    is_of_links: bool,
}

impl Demo {
    /// Plays these moves, one a beat from `now`.
    pub fn new(board: Board, moves: Vec<Pair>, now: u64) -> Self {
        Self { board, moves, start: now, is_of_links: false }
    }

    /// The same, to show what a link is.
    pub fn of_links(board: Board, moves: Vec<Pair>, now: u64) -> Self {
        Self { is_of_links: true, ..Self::new(board, moves, now) }
    }

    /// Plays the pairs that set the most tiles sliding.
    pub fn of_gravity(gravity: Gravity, now: u64) -> Self {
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

    /// When each move is played. Under reduced motion none is.
    fn beats(&self, pace: Pace) -> impl Iterator<Item = (u64, Pair)> {
        let beats = (1..).map(|beat| self.start + beat * BEAT_MS);
        let moves = if pace == Pace::Animated { &self.moves[..] } else { &[] };
        beats.zip(moves.iter().copied())
    }

    /// What to draw now, in the orientation of the board that it illustrates.
    pub fn view(&self, orientation: Orientation, shell: &dyn Shell) -> BoardView {
        let (now, pace) = (shell.now(), shell.pace());
        let mut board = self.board.clone();
        let mut controller = BoardController::new(Miss::default(), Turning::Fixed(orientation));
        let show = |controller: &mut BoardController, played: &Move, board: &Board, at| {
            controller.animation.show(played, (Reward::single(played), [None; 2]), board, at, pace)
        };
        for (at, pair) in self.beats(pace) {
            if now < at {
                controller.hinted = Some(pair);
                break;
            } else if let Ok(played) = board.play(pair) {
                show(&mut controller, &played, &board, at);
            }
        }
        if self.is_of_links && pace == Pace::Still {
            let tried = self.moves.iter().filter_map(|&pair| board.clone().play(pair).ok());
            if let Some(played) = tried.max_by_key(|played| played.link.path().len()) {
                controller.hinted = Some(ends(&played));
                show(&mut controller, &played, &board, now);
            }
        }
        // A figure is never left blank, nor without the marks that it is about.
        let is_over = board.is_won() || self.board.has_marks() && controller.hinted.is_none();
        if is_over && !controller.is_moving(now) {
            board = self.board.clone();
        }
        BoardView { cursor: None, ..controller.view(&board, shell) }
    }

    /// When it next changes. A time that has come means that it is moving.
    pub fn wake_at(&self, shell: &dyn Shell) -> Option<u64> {
        let shows_ms =
            if self.board.has_marks() { ClearedMark::LIFE_MS } else { LinkView::LIFE_MS };
        self.beats(shell.pace()).map(|(at, _)| at).find(|at| shell.now() < at + u64::from(shows_ms))
    }
}
