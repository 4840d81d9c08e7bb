//! A solo game with all that surrounds it: its mode, its run, and what is known of winning it.

mod stored;
mod tracker;

use alloc::string::String;
use alloc::vec::Vec;

use i18n::Locale;
use rules::{Action, Aids, Board, Combo, Game, Outcome, Pair, Pos, Terms, Title, WhenStuck};
use serde::{Deserialize, Serialize};
pub use stored::read_saved_game;
pub(crate) use tracker::KnownWin;
pub use tracker::{SolverBudget, WinTracker, Winnability};

use crate::{Again, Category, ItemCounts, Items, Mode, ModeSpec, Ranking, Scoring, Source};

/// What one or more levels came to. Stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// The points.
    pub score: u32,
    /// The play time.
    pub ms: u32,
    /// The help taken.
    #[serde(with = "StoredAids")]
    pub aids: Aids,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Aids")]
struct StoredAids {
    hints: u32,
    shuffles: u32,
    undos: u32,
}

impl Totals {
    /// With one more level.
    pub fn plus(self, game: &Game) -> Self {
        Self {
            score: self.score.saturating_add(game.score()),
            ms: self.ms.saturating_add(game.elapsed_ms()),
            aids: self.aids + game.aids(),
        }
    }
}

/// What the records must know of a run besides its moves. Stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunFlags {
    /// The player had seen a board of it before.
    pub seen: bool,
    /// Some of it was relaxed play, which has records of its own.
    pub relaxed: bool,
    /// It went on after the time ran out, and enters no records.
    pub unranked: bool,
    /// It is a daily board that was dealt after its day, and does not count for the streak.
    pub late: bool,
}

/// What pointed at tiles when the game was saved.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Selection {
    pub(crate) cursor: Pos,
    pub(crate) choice: Option<Pos>,
    pub(crate) hinted: Option<Pair>,
}

/// A solo game, as it is saved.
pub struct Session {
    /// The way to play.
    pub mode: Mode,
    /// The name that the board's maker gave it, if any.
    pub title: Title,
    /// The board and its log.
    pub game: Game,
    /// The run to beat, in a ghost race.
    pub ghost: Option<Game>,
    /// A random number that names this run in the records.
    pub run: u32,
    /// Of several saved games, that with the highest was played last.
    pub stamp: u32,
    /// What the earlier levels came to.
    pub earlier: Totals,
    /// What the records must know besides.
    pub flags: RunFlags,
    /// What is known about winning from here.
    pub tracker: WinTracker,
    /// A line that wins the starting board, if one came with it.
    solution: Vec<Pair>,
    /// The moves taken back, with the next to redo last.
    pub(crate) redo: Vec<Pair>,
    pub(crate) selection: Selection,
}

impl Session {
    /// A new run under the mode's own terms. `solution` may be empty.
    pub fn new(mode: Mode, title: Title, board: Board, solution: Vec<Pair>) -> Self {
        Self::with_terms(mode.spec().terms.unwrap_or_default(), mode, title, board, solution)
    }

    /// As [`Session::new`], for a mode whose terms come with its board.
    pub fn with_terms(
        terms: Terms,
        mode: Mode,
        title: Title,
        board: Board,
        solution: Vec<Pair>,
    ) -> Self {
        let cursor = board.grid().tiles().next().unwrap_or_default().0;
        let game = Game::new(board, terms);
        Self {
            mode,
            title,
            tracker: WinTracker::knowing(KnownWin { depth: 0, line: solution.clone() }, &game),
            game,
            ghost: None,
            run: 0,
            stamp: 0,
            earlier: Totals::default(),
            flags: RunFlags::default(),
            solution,
            redo: Vec::new(),
            selection: Selection { cursor, ..Selection::default() },
        }
    }

    /// The board that a ghost played, under the same terms.
    pub fn against(title: Title, ghost: Game) -> Self {
        let line = ghost.undoable().map(|(_, pair)| pair).collect();
        let session =
            Self::with_terms(ghost.terms(), Mode::Ghost, title, ghost.start().clone(), line);
        Self { ghost: Some(ghost), ..session }
    }

    /// The same board from its start, with the score and items held then.
    pub fn at_start(&self) -> Self {
        let (board, terms) = (self.game.start().clone(), self.game.terms());
        let fresh =
            Self::with_terms(terms, self.mode, self.title.clone(), board, self.solution.clone());
        let Self { run, earlier, flags, .. } = *self;
        Self { ghost: self.ghost.clone(), run, earlier, flags, ..fresh }
    }

    /// Another try at the same board. `run` names it, if the mode makes it a run of its own.
    pub fn retried(&self, run: u32) -> Self {
        let mut session = self.at_start();
        let again = self.spec().again;
        if again != Again::Retry {
            let keeps_aids = again == Again::Restart && self.can_continue();
            let aids = if keeps_aids { self.totals().aids } else { Aids::default() };
            (session.run, session.flags) = (run, RunFlags::default());
            session.earlier = Totals { aids, ..Totals::default() };
        }
        session.flags.seen = true;
        session
    }

    /// Makes `next` the next level of this run or, if the run is over, a new run named `run`.
    pub fn followed_by(&self, next: Self, run: u32) -> Self {
        if self.spec().run_goes_on() && self.is_won() {
            Self { run: self.run, earlier: self.totals(), flags: self.flags, ..next }
        } else {
            Self { run, ..next }
        }
    }

    /// Lets the clock count up.
    pub(crate) fn lift_limit(&mut self) {
        if self.game.terms().limit_ms.is_none() {
            return;
        }
        let terms = Terms { limit_ms: None, ..self.game.terms() };
        let mut game = Game::new(self.game.start().clone(), terms);
        if self.game.log().iter().all(|event| game.follow(event).is_ok()) {
            game.pass_time(self.game.elapsed_ms() - game.elapsed_ms());
            self.game = game;
        }
    }

    /// The rules of its mode.
    pub fn spec(&self) -> ModeSpec {
        self.mode.spec()
    }

    /// The short name over the board.
    pub fn heading(&self, locale: Locale) -> String {
        self.spec().heading(&self.title, locale)
    }

    /// The name that tells this game from all others.
    pub fn full_name(&self, locale: Locale) -> String {
        self.spec().full_name(&self.title, locale)
    }

    /// What the run has come to so far.
    pub fn totals(&self) -> Totals {
        let score = self.earlier.score.saturating_add(self.scoring().score(&self.game));
        Totals { score, ..self.earlier.plus(&self.game) }
    }

    /// How its combos count.
    pub fn scoring(&self) -> Scoring {
        let window_ms = match self.spec().items {
            // A game with no shuffles is one of thought, in which haste earns nothing.
            Items::HintsOnly => 0,
            _ if self.flags.relaxed => Combo::RELAXED_WINDOW_MS,
            _ => Combo::WINDOW_MS,
        };
        Scoring { window_ms, multiplies: self.spec().scores_combos }
    }

    /// Whether the board can still be won, as far as is known.
    pub fn winnability(&self) -> Winnability {
        self.tracker.winnability(&self.game)
    }

    /// `None` where items are not counted. It is worked out from the logs, so no undo or reload can
    /// bring a spent item back.
    pub(crate) fn items_left(&self) -> Option<ItemCounts> {
        let Items::Counted(ItemCounts { hints, shuffles }) = self.spec().items else { return None };
        let spent = self.earlier.aids + self.game.aids();
        Some(ItemCounts {
            hints: hints.saturating_sub(spent.hints),
            shuffles: shuffles.saturating_sub(spent.shuffles),
        })
    }

    pub(crate) fn may_shuffle(&self) -> bool {
        match self.spec().items {
            Items::Counted(_) | Items::Unlimited => true,
            Items::HintsOnly => false,
            Items::LikeGhost => self.ghost.as_ref().is_some_and(|ghost| {
                ghost.terms().when_stuck == WhenStuck::Shuffle || ghost.aids().shuffles > 0
            }),
        }
    }

    /// The move that was taken back to reach this board, unless the player has played on since.
    pub fn move_taken_back(&self) -> Option<Pair> {
        let last = self.game.log().iter().rfind(|event| event.action != Action::Hint)?;
        self.redo.last().copied().filter(|_| matches!(last.action, Action::Undo(_)))
    }

    /// How many pairs are on the board.
    pub fn pairs_left(&self) -> usize {
        self.game.board().grid().tile_count() / 2
    }

    /// How many pairs have left it.
    pub fn pairs_cleared(&self) -> usize {
        self.game.start().grid().tile_count() / 2 - self.pairs_left()
    }

    /// Whether the board is cleared.
    pub fn is_won(&self) -> bool {
        self.game.outcome() == Some(Outcome::Won)
    }

    /// Whether its clock has never run.
    pub fn is_untouched(&self) -> bool {
        self.game.log().is_empty() && self.game.elapsed_ms() == 0
    }

    /// Whether a page comes before its clock starts.
    pub fn has_intro(&self) -> bool {
        let board = self.game.start();
        match self.spec().intro {
            crate::Intro::Never => false,
            crate::Intro::IfUnusual => {
                board.gravity() != rules::Gravity::None || board.edge() == rules::Edge::Closed
            }
            crate::Intro::Always | crate::Intro::OfGravity => true,
        }
    }

    /// Whether there is more to play: this board, a retry of it, or a next level.
    pub fn can_continue(&self) -> bool {
        match self.game.outcome() {
            None => true,
            Some(Outcome::Won) => self.spec().run_goes_on(),
            Some(Outcome::OutOfTime) => self.spec().again == Again::Retry,
        }
    }

    /// The level that continuing leads to, which is the next once this one has been won.
    pub fn upcoming_mode(&self) -> Mode {
        self.spec().next.filter(|_| self.is_won()).map_or(self.mode, |(next, _)| next)
    }

    /// Whether the player has put anything into it that can still be lost.
    pub fn is_under_way(&self) -> bool {
        self.can_continue() && (self.spec().is_past_first_level() || !self.game.log().is_empty())
    }

    /// Whether it should be there to bring back once it is replaced.
    pub fn is_worth_keeping(&self) -> bool {
        match self.spec().source {
            Source::Editor => false,
            Source::Outside => self.can_continue(),
            Source::Dealt | Source::Designed(..) | Source::Mined => self.is_under_way(),
        }
    }

    /// The table of records that it counts in.
    pub fn category(&self) -> Option<Category> {
        let grid = self.game.start().grid();
        let (columns, rows) = (grid.columns() as u8, grid.rows() as u8);
        match self.spec().ranking {
            _ if self.flags.unranked => None,
            Ranking::Nowhere => None,
            Ranking::Under(category) => Some(category),
            Ranking::BySize(category) => {
                let gravity = self.game.start().gravity();
                Some(
                    category(columns.max(rows), columns.min(rows), gravity)
                        .in_band(self.spec().band),
                )
            }
        }
    }
}
