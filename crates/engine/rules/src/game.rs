//! One board being played: its score, its clock and the timed log that can rebuild it.
//!
//! Only [`Game::play`] and [`Game::apply`], which calls it, change the board, so play and loading
//! share one path, and a score is always the result of the moves.

use alloc::vec::Vec;

use crate::log::Log;
use crate::{Board, Combo, Kind, Move, MoveError, Pair};

/// What happens when no pair is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WhenStuck {
    /// The board is shuffled at once, free.
    #[default]
    Shuffle,
    /// The player is offered a way back.
    Offer,
}

/// What a game is played under, besides its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// The time allowed, or `None` for a clock that only counts up.
    pub limit_ms: Option<u32>,
    /// What happens when no pair is left.
    pub when_stuck: WhenStuck,
}

/// Something a player did, or that was done for them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Removes a pair.
    Play(Pair),
    /// Takes back this many moves and their points.
    Undo(u16),
    /// Spends a hint.
    Hint,
    /// Spends a shuffle, which gave the tiles these kinds in reading order.
    Shuffle(Vec<Kind>),
    /// A free shuffle of a board with no pair left.
    Rescue(Vec<Kind>),
    /// Stands for help whose own events were dropped to keep a long log short. It ends a combo.
    Forgotten(Aids),
}

/// An action and when it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Play time since the start.
    pub at_ms: u32,
    /// What happened.
    pub action: Action,
}

/// The help a player took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    /// Hints spent.
    pub hints: u32,
    /// Shuffles spent. Rescues are free and not counted.
    pub shuffles: u32,
    /// Moves taken back, whether one by one or in a rewind.
    pub undos: u32,
}

impl core::ops::Add for Aids {
    type Output = Self;

    /// Saturates rather than overflows.
    fn add(self, more: Self) -> Self {
        Self {
            hints: self.hints.saturating_add(more.hints),
            shuffles: self.shuffles.saturating_add(more.shuffles),
            undos: self.undos.saturating_add(more.undos),
        }
    }
}

impl Action {
    pub(crate) fn aids(&self) -> Aids {
        let none = Aids::default();
        match *self {
            Self::Play(_) | Self::Rescue(_) => none,
            Self::Undo(moves) => Aids { undos: moves.into(), ..none },
            Self::Hint => Aids { hints: 1, ..none },
            Self::Shuffle(_) => Aids { shuffles: 1, ..none },
            Self::Forgotten(aids) => aids,
        }
    }

    /// The kinds that a shuffle gave, paid or free.
    pub(crate) fn shuffled(&self) -> Option<&[Kind]> {
        if let Self::Shuffle(kinds) | Self::Rescue(kinds) = self { Some(kinds) } else { None }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No tile is left.
    Won,
    /// The clock reached the limit.
    OutOfTime,
}

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The game has an [`Outcome`].
    #[error("the game is over")]
    Over,
    /// The pair is not legal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// Undo reaches only as far as the last shuffle.
    #[error("there are not that many moves to take back")]
    NothingToUndo,
    /// A shuffle must keep the same tiles.
    #[error("the shuffle changes the tiles")]
    OtherTiles,
    /// Only a board with no pair left is rescued.
    #[error("a free shuffle was taken while a pair was left")]
    NotStuck,
    /// The game's [`Terms`] give no free shuffles.
    #[error("a free shuffle was taken in a game that has none")]
    NoRescue,
}

/// A move that can still be taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Step {
    before: Board,
    pair: Pair,
}

/// One board being played.
///
/// ```
/// # use lianliankan_rules::{Action, Board, Edge, Game, Gravity, Outcome, Terms};
/// let board = Board::new("AABB".parse()?, Gravity::None, Edge::Open);
/// let mut game = Game::new(board, Terms { limit_ms: Some(1000), ..Terms::default() });
/// game.play(game.board().pairs()[0])?;
/// game.apply(Action::Undo(1))?;
/// game.pass_time(1000);
/// assert_eq!((game.score(), game.outcome()), (0, Some(Outcome::OutOfTime)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    terms: Terms,
    log: Log,
    board: Board,
    steps: Vec<Step>,
    /// The points of each move that stands.
    points: Vec<u8>,
    elapsed_ms: u32,
}

impl Game {
    /// A game with its clock at zero.
    pub fn new(board: Board, terms: Terms) -> Self {
        Self {
            start: board.clone(),
            terms,
            log: Log::default(),
            board,
            steps: Vec::new(),
            points: Vec::new(),
            elapsed_ms: 0,
        }
    }

    /// The board before the first action.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the game is played under.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// What has happened, in order. Past four events a cell, moves that were taken back drop out.
    pub fn log(&self) -> &[Event] {
        self.log.events()
    }

    /// The points of the moves that stand.
    pub fn score(&self) -> u32 {
        self.points.iter().copied().map(u32::from).sum()
    }

    /// The combos of the moves that stand, and the score that they make.
    ///
    /// A hint, an undo or a paid shuffle ends a run. A free shuffle does not.
    pub fn combo(&self, window_ms: u32) -> Combo {
        let mut combo = Combo::new(window_ms);
        let mut standing: Vec<(u32, bool)> = Vec::with_capacity(self.points.len());
        let mut helped = false;
        for event in self.log() {
            match event.action {
                Action::Play(_) => standing.push((event.at_ms, core::mem::take(&mut helped))),
                Action::Rescue(_) => {}
                Action::Undo(moves) => {
                    standing.truncate(standing.len() - usize::from(moves));
                    helped = true;
                }
                Action::Hint | Action::Shuffle(_) | Action::Forgotten(_) => helped = true,
            }
        }
        for ((at_ms, after_help), &points) in standing.into_iter().zip(&self.points) {
            if after_help {
                combo.end();
            }
            combo.add(at_ms, points.into());
        }
        if helped {
            combo.end();
        }
        combo
    }

    /// The help taken so far. Undo returns none of it.
    pub fn aids(&self) -> Aids {
        self.log.aids()
    }

    /// Play time so far.
    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    /// The time left, if there is a limit.
    pub fn remaining_ms(&self) -> Option<u32> {
        self.terms.limit_ms.map(|limit| limit - self.elapsed_ms)
    }

    /// The moves since the last shuffle, oldest first, each with the board it was played on.
    pub fn undoable(&self) -> impl ExactSizeIterator<Item = (&Board, Pair)> + DoubleEndedIterator {
        self.steps.iter().map(|step| (&step.before, step.pair))
    }

    /// How the game ended, if it has. A [blown](Board::is_blown) bomb can still be undone, so it
    /// is no outcome.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.board.is_won() {
            Some(Outcome::Won)
        } else {
            (self.remaining_ms() == Some(0)).then_some(Outcome::OutOfTime)
        }
    }

    /// Runs the clock, as far as the limit. It stands still once the game is over.
    pub fn pass_time(&mut self, ms: u32) {
        if self.outcome().is_none() {
            self.elapsed_ms =
                self.elapsed_ms.saturating_add(ms).min(self.terms.limit_ms.unwrap_or(u32::MAX));
        }
    }

    /// Removes a pair: [`Action::Play`], for callers that want the [`Move`].
    pub fn play(&mut self, pair: Pair) -> Result<Move, GameError> {
        self.require_running()?;
        let before = self.board.clone();
        let played = self.board.play(pair)?;
        self.points.push(played.link.points() as u8);
        self.steps.push(Step { before, pair });
        self.record(Action::Play(pair));
        Ok(played)
    }

    /// Takes an action now, and returns the move if it was one. A refusal changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Option<Move>, GameError> {
        self.require_running()?;
        match &action {
            Action::Play(pair) => return self.play(*pair).map(Some),
            Action::Undo(moves) => self.undo(usize::from(*moves))?,
            Action::Rescue(_) if self.terms.when_stuck == WhenStuck::Offer => {
                return Err(GameError::NoRescue);
            }
            Action::Rescue(_) if !self.board.pairs().is_empty() => return Err(GameError::NotStuck),
            Action::Shuffle(kinds) | Action::Rescue(kinds) => self.shuffle(kinds)?,
            Action::Hint | Action::Forgotten(_) => {}
        }
        self.record(action);
        Ok(None)
    }

    /// Runs the clock to an event of another game's log, and applies it.
    pub fn follow(&mut self, event: &Event) -> Result<Option<Move>, GameError> {
        self.pass_time(event.at_ms.saturating_sub(self.elapsed_ms));
        self.apply(event.action.clone())
    }

    fn require_running(&self) -> Result<(), GameError> {
        self.outcome().map_or(Ok(()), |_| Err(GameError::Over))
    }

    fn undo(&mut self, moves: usize) -> Result<(), GameError> {
        if !(1..=self.steps.len()).contains(&moves) {
            return Err(GameError::NothingToUndo);
        }
        self.points.truncate(self.points.len() - moves);
        if let Some(step) = self.steps.drain(self.steps.len() - moves..).next() {
            self.board = step.before;
        }
        Ok(())
    }

    fn shuffle(&mut self, kinds: &[Kind]) -> Result<(), GameError> {
        if self.board.is_blown() {
            return Err(MoveError::Blown.into());
        }
        let mut surplus = [0_isize; Kind::COUNT];
        kinds.iter().for_each(|kind| surplus[kind.index()] += 1);
        self.board.grid().tiles().for_each(|(_, kind)| surplus[kind.index()] -= 1);
        if surplus != [0; Kind::COUNT] {
            return Err(GameError::OtherTiles);
        }
        self.board = self.board.relabelled(kinds.iter().copied());
        self.steps.clear();
        Ok(())
    }

    fn record(&mut self, action: Action) {
        self.log.record(Event { at_ms: self.elapsed_ms, action }, self.start.grid().cells().len());
    }
}
