//! A game with all that surrounds it.

mod stored;
mod tracker;

use alloc::string::String;
use alloc::vec::Vec;

use rules::{Aids, Board, Combo, Game, Outcome, Pair, Pos, Terms, Title, WhenStuck};
use serde::{Deserialize, Serialize};

pub use stored::read_saved_game;
pub(crate) use tracker::{KnownWin, SolverBudget, WinTracker};

use crate::Locale;
use crate::mode::{Again, Category, Items, Mode, ModeSpec, Ranking, Source, Stock};

/// What one or more levels came to. Stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub(crate) score: u32,
    pub(crate) ms: u32,
    #[serde(with = "StoredAids")]
    pub(crate) aids: Aids,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Aids")]
struct StoredAids {
    hints: u32,
    shuffles: u32,
    undos: u32,
}

impl Totals {
    pub(crate) fn plus(self, game: &Game) -> Self {
        Self {
            score: self.score.saturating_add(game.score()),
            ms: self.ms.saturating_add(game.elapsed_ms()),
            aids: self.aids + game.aids(),
        }
    }
}

/// What the records must know of a run besides its moves. Stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunFlags {
    /// The player had seen a board of it before.
    pub(crate) seen: bool,
    /// Some of it was relaxed play, which has records of its own.
    pub(crate) relaxed: bool,
    /// It went on after the time ran out, and enters no records.
    pub(crate) unranked: bool,
    /// A daily board that was dealt after its day does not count for the streak.
    pub(crate) late: bool,
    /// Only holds its place in the format.
    pub(crate) rewound: bool,
}

/// Where the player's hand was when the game was saved.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hand {
    pub(crate) cursor: Pos,
    pub(crate) choice: Option<Pos>,
    pub(crate) hinted: Option<Pair>,
}

pub(crate) struct Session {
    pub(crate) mode: Mode,
    pub(crate) title: Title,
    pub(crate) game: Game,
    pub(crate) ghost: Option<Game>,
    /// Names this run in the records.
    pub(crate) run: u32,
    /// The game with the highest was played last.
    pub(crate) stamp: u32,
    /// What the earlier levels came to.
    pub(crate) earlier: Totals,
    pub(crate) flags: RunFlags,
    /// A line that wins the starting board, if one came with it.
    pub(crate) opening: Vec<Pair>,
    pub(crate) tracker: WinTracker,
    /// The moves taken back, with the next to redo last.
    pub(crate) redo: Vec<Pair>,
    pub(crate) hand: Hand,
}

impl Session {
    pub(crate) fn new(
        mode: Mode,
        title: Title,
        board: Board,
        terms: Terms,
        opening: Vec<Pair>,
    ) -> Self {
        let cursor = board.grid().tiles().next().unwrap_or_default().0;
        let game = Game::new(board, terms);
        Self {
            mode,
            title,
            tracker: WinTracker::knowing(KnownWin { depth: 0, line: opening.clone() }, &game),
            game,
            ghost: None,
            run: 0,
            stamp: 0,
            earlier: Totals::default(),
            flags: RunFlags::default(),
            opening,
            redo: Vec::new(),
            hand: Hand { cursor, ..Hand::default() },
        }
    }

    /// Somebody's own board.
    pub(crate) fn of_board(mode: Mode, title: Title, board: Board, line: Vec<Pair>) -> Self {
        Self::new(mode, title, board, mode.spec().terms.unwrap_or_default(), line)
    }

    /// The board that a ghost played, under the same terms.
    #[cfg(feature = "full")]
    pub(crate) fn against(title: Title, ghost: Game) -> Self {
        let line = ghost.undoable().map(|(_, pair)| pair).collect();
        let session = Self::new(Mode::Ghost, title, ghost.start().clone(), ghost.terms(), line);
        Self { ghost: Some(ghost), ..session }
    }

    /// The same board from its start, with the score and items held then.
    pub(crate) fn again(&self) -> Self {
        let (board, terms) = (self.game.start().clone(), self.game.terms());
        let fresh = Self::new(self.mode, self.title.clone(), board, terms, self.opening.clone());
        let Self { run, earlier, flags, .. } = *self;
        Self { ghost: self.ghost.clone(), run, earlier, flags, ..fresh }
    }

    /// The same game with a clock that counts up.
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

    pub(crate) fn spec(&self) -> ModeSpec {
        self.mode.spec()
    }

    pub(crate) fn heading(&self, locale: Locale) -> String {
        self.spec().heading(&self.title, locale)
    }

    pub(crate) fn full_name(&self, locale: Locale) -> String {
        self.spec().full_name(&self.title, locale)
    }

    pub(crate) fn totals(&self) -> Totals {
        let totals = self.earlier.plus(&self.game);
        if self.spec().scores_combos() {
            Totals { score: self.combo().score(), ..totals }
        } else {
            totals
        }
    }

    pub(crate) fn combo(&self) -> Combo {
        self.game.combo(self.combo_window_ms())
    }

    pub(crate) fn combo_window_ms(&self) -> u32 {
        if self.flags.relaxed { Combo::RELAXED_WINDOW_MS } else { Combo::WINDOW_MS }
    }

    /// What is left, or `None` where items are not counted. It is worked out from the logs, so no
    /// undo or reload can bring a spent item back.
    pub(crate) fn stock(&self) -> Option<Stock> {
        match self.spec().items {
            Items::Stocked(stock) => Some(stock.less(self.totals().aids)),
            Items::Unlimited | Items::HintsOnly | Items::LikeGhost => None,
        }
    }

    pub(crate) fn may_shuffle(&self) -> bool {
        match self.spec().items {
            Items::Stocked(_) | Items::Unlimited => true,
            Items::HintsOnly => false,
            Items::LikeGhost => self.ghost.as_ref().is_some_and(|ghost| {
                ghost.terms().when_stuck == WhenStuck::Shuffle || ghost.aids().shuffles > 0
            }),
        }
    }

    pub(crate) fn pairs_left(&self) -> usize {
        self.game.board().grid().tile_count() / 2
    }

    pub(crate) fn is_won(&self) -> bool {
        self.game.outcome() == Some(Outcome::Won)
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.game.log().is_empty() && self.game.elapsed_ms() == 0
    }

    /// Whether there is more to play: this board, a retry of it, or a next level.
    pub(crate) fn can_continue(&self) -> bool {
        match self.game.outcome() {
            None => true,
            Some(Outcome::Won) => self.spec().run_goes_on(),
            Some(Outcome::OutOfTime) => self.spec().again == Again::Retry,
        }
    }

    /// Whether the player has put anything into it that can still be lost.
    pub(crate) fn is_under_way(&self) -> bool {
        let past_first_level = self.spec().level.is_some_and(|level| level.index > 0);
        self.can_continue() && (past_first_level || !self.game.log().is_empty())
    }

    /// Whether it should be there to bring back once it is replaced.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        let spec = self.spec();
        spec.board != Source::Editor
            && (self.is_under_way() || self.can_continue() && spec.is_from_outside())
    }

    pub(crate) fn category(&self) -> Option<Category> {
        let grid = self.game.start().grid();
        let (columns, rows) = (grid.columns() as u8, grid.rows() as u8);
        match self.spec().ranking {
            _ if self.flags.unranked => None,
            Ranking::Nowhere => None,
            Ranking::Under(category) => Some(category),
            Ranking::BySize(category) => {
                Some(category(columns.max(rows), columns.min(rows), self.game.start().gravity()))
            }
        }
    }
}
