//! A game with all that surrounds it, and its stored form.
//!
//! A save is two or three codes, one a line: the notes below, the game's replay, and in a race the
//! ghost's. Loading replays the logs through the rules and never calls the dealer or the solver.

use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, CodeError, Game, Outcome, Pair, Pos, Share, Shared, Terms, Title, WhenStuck};
use serde::{Deserialize, Serialize};

use super::guide::{Anchor, Guide};
use crate::mode::{Mode, Stock};
use crate::progress::{Category, Stored, Tally};
use crate::stage::Stage;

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
    pub(crate) earlier: Tally,
    /// A line that wins the starting board, if one came with it.
    pub(crate) opening: Vec<Pair>,
    pub(crate) guide: Guide,
    /// The moves taken back, with the next to redo last.
    pub(crate) redo: Vec<Pair>,
    pub(crate) stage: Stage,
}

/// Stored. Places are a row and a column, and pairs two places.
#[derive(Serialize, Deserialize)]
struct Notes {
    mode: Mode,
    run: u32,
    stamp: u32,
    earlier: Tally,
    opening: Vec<[u8; 4]>,
    anchor: Option<(u16, Vec<[u8; 4]>)>,
    redo: Vec<[u8; 4]>,
    cursor: [u8; 2],
    choice: Option<[u8; 2]>,
    hinted: bool,
}

impl Stored for Notes {
    const TAG: u8 = b'S';
}

fn pack(line: &[Pair]) -> Vec<[u8; 4]> {
    line.iter().map(|Pair(a, b)| [a.row, a.column, b.row, b.column]).collect()
}

fn unpack(line: &[[u8; 4]]) -> Vec<Pair> {
    line.iter().map(|&[a, b, c, d]| Pair(Pos::new(a, b), Pos::new(c, d))).collect()
}

fn read_replay(code: &str) -> Result<(Title, Game), CodeError> {
    let share = Share::read(code)?;
    match share.content {
        Shared::Replay(game) => Ok((share.title, game)),
        Shared::Board(_) => Err(CodeError::OtherContent),
    }
}

/// Reads a save file or a replay code, checking every move.
pub fn read_saved_game(text: &str) -> Result<(Title, Game), CodeError> {
    match text.split_whitespace().next().map(Notes::open) {
        Some(Ok(_) | Err(CodeError::Newer)) => {
            Session::decode(text).map(|session| (session.title, session.game))
        }
        _ => read_replay(text),
    }
}

impl Session {
    pub(crate) fn new(
        mode: Mode,
        title: Title,
        board: Board,
        terms: Terms,
        opening: Vec<Pair>,
    ) -> Self {
        let mut stage = Stage::default();
        stage.cursor = board.grid().tiles().next().unwrap_or_default().0;
        let game = Game::new(board, terms);
        Self {
            mode,
            title,
            guide: Guide::knowing(Anchor { depth: 0, line: opening.clone() }, &game),
            game,
            ghost: None,
            run: 0,
            stamp: 0,
            earlier: Tally::default(),
            opening,
            redo: Vec::new(),
            stage,
        }
    }

    /// The same board from its start, with the score and items held then.
    pub(crate) fn again(&self) -> Self {
        let (board, terms) = (self.game.start().clone(), self.game.terms());
        let fresh = Self::new(self.mode, self.title.clone(), board, terms, self.opening.clone());
        Self { ghost: self.ghost.clone(), run: self.run, earlier: self.earlier, ..fresh }
    }

    pub(crate) fn tally(&self) -> Tally {
        self.earlier.plus(&self.game)
    }

    pub(crate) fn stock(&self) -> Option<Stock> {
        self.mode.stock(self.tally().aids)
    }

    pub(crate) fn pairs_left(&self) -> usize {
        self.game.board().grid().tile_count() / 2
    }

    pub(crate) fn may_shuffle(&self) -> bool {
        match &self.ghost {
            Some(ghost) => {
                ghost.terms().when_stuck == WhenStuck::Shuffle || ghost.aids().shuffles > 0
            }
            None => !matches!(self.mode, Mode::Shisen | Mode::Puzzle(_)),
        }
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.game.log().is_empty() && self.game.elapsed_ms() == 0
    }

    /// Whether there is more to play: this board, a retry of it, or a next level.
    pub(crate) fn can_continue(&self) -> bool {
        match self.game.outcome() {
            None => true,
            Some(Outcome::Won) => self.mode.next_level().is_some(),
            Some(Outcome::OutOfTime) => matches!(self.mode, Mode::Campaign(..)),
        }
    }

    /// Whether replacing it would lose anything.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        let past_first_level = self.mode.level().is_some_and(|(level, _)| level > 0);
        self.can_continue() && (past_first_level || !self.game.log().is_empty())
    }

    pub(crate) fn category(&self) -> Option<Category> {
        let grid = self.game.start().grid();
        let (long, short) =
            (grid.columns().max(grid.rows()) as u8, grid.columns().min(grid.rows()) as u8);
        Some(match self.mode {
            Mode::Campaign(difficulty, _) => Category::Campaign(difficulty),
            Mode::Arcade(_) => Category::Arcade,
            Mode::Free => Category::Free(long, short),
            Mode::Shisen => Category::Shisen(long, short),
            Mode::Daily(_) => Category::Daily,
            Mode::Puzzle(id) => Category::Puzzle(id),
            Mode::Shared | Mode::Race => Category::Shared,
            Mode::Trial => return None,
        })
    }

    pub(crate) fn encode(&self) -> String {
        let place = |pos: Pos| [pos.row, pos.column];
        let notes = Notes {
            mode: self.mode,
            run: self.run,
            stamp: self.stamp,
            earlier: self.earlier,
            opening: pack(&self.opening),
            anchor: self.guide.anchor().map(|anchor| (anchor.depth as u16, pack(&anchor.line))),
            redo: pack(&self.redo),
            cursor: place(self.stage.cursor),
            choice: self.stage.choice.map(place),
            hinted: self.stage.hinted.is_some(),
        };
        let mut text = notes.seal();
        for game in [&self.game].into_iter().chain(&self.ghost) {
            text.push('\n');
            text += &game.code(&self.title);
        }
        text
    }

    pub(crate) fn decode(text: &str) -> Result<Self, CodeError> {
        let mut codes = text.split_whitespace();
        let mut next = || codes.next().ok_or(CodeError::CutOff);
        let notes = Notes::open(next()?)?;
        let (title, game) = read_replay(next()?)?;
        let ghost = if notes.mode == Mode::Race { Some(read_replay(next()?)?.1) } else { None };
        if next().is_ok() || notes.mode.level().is_some_and(|(level, count)| level >= count) {
            return Err(CodeError::Damaged);
        }
        let guide = notes.anchor.map_or_else(Guide::default, |(depth, line)| {
            Guide::knowing(Anchor { depth: depth.into(), line: unpack(&line) }, &game)
        });
        let cell = |[row, column]: [u8; 2]| {
            let pos = Pos::new(row, column);
            game.board().grid().get(pos).map(|cell| (pos, cell))
        };
        let mut stage = Stage::default();
        stage.cursor = cell(notes.cursor).unwrap_or_default().0;
        stage.choice = notes.choice.and_then(cell).and_then(|(pos, cell)| cell.kind().map(|_| pos));
        stage.hinted = guide.next_move(&game).filter(|_| notes.hinted);
        let Notes { mode, run, stamp, earlier, .. } = notes;
        let (opening, redo) = (unpack(&notes.opening), unpack(&notes.redo));
        Ok(Self { mode, title, game, ghost, run, stamp, earlier, opening, guide, redo, stage })
    }
}
