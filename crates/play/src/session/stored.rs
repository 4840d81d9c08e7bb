//! The stored form of a session.
//!
//! A save is two or three codes, one a line: the notes below, the game's replay, and in a race the
//! ghost's. Loading replays the logs through the rules and never calls the dealer or the solver.

use alloc::string::String;
use alloc::vec::Vec;

use rules::envelope::Envelope;
use rules::{CodeError, Game, Pair, Pos, Share, Shared, Title};
use serde::{Deserialize, Serialize};

use super::{KnownWin, RunFlags, Selection, Session, Totals, WinTracker};
use crate::Mode;

const TAG: u8 = b'S';

/// Version 1 of what is saved besides the logs. Version 2 adds the flags and an unused byte.
///
/// A place is a row and a column, and a pair is two places.
#[derive(Serialize, Deserialize)]
struct Notes {
    mode: Mode,
    run: u32,
    stamp: u32,
    earlier: Totals,
    solution: Vec<[u8; 4]>,
    known_win: Option<(u16, Vec<[u8; 4]>)>,
    redo: Vec<[u8; 4]>,
    cursor: [u8; 2],
    choice: Option<[u8; 2]>,
    hinted: bool,
}

impl Notes {
    fn seal(&self, flags: RunFlags) -> String {
        if flags == RunFlags::default() {
            Envelope::of(TAG, 1, self).seal()
        } else {
            Envelope::of(TAG, 2, &(self, flags, false)).seal()
        }
    }

    fn open(code: &str) -> Result<(Self, RunFlags), CodeError> {
        let envelope = Envelope::open(code)?;
        match envelope.version_of(TAG, 2)? {
            1 => Ok((envelope.read()?, RunFlags::default())),
            _ => envelope.read().map(|(notes, flags, _): (_, _, bool)| (notes, flags)),
        }
    }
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
    /// The text to store.
    pub fn encode(&self) -> String {
        let place = |pos: Pos| [pos.row, pos.column];
        let notes = Notes {
            mode: self.mode,
            run: self.run,
            stamp: self.stamp,
            earlier: self.earlier,
            solution: pack(&self.solution),
            known_win: self
                .tracker
                .known_win()
                .map(|known_win| (known_win.depth as u16, pack(&known_win.line))),
            redo: pack(&self.redo),
            cursor: place(self.selection.cursor),
            choice: self.selection.choice.map(place),
            hinted: self.selection.hinted.is_some(),
        };
        let mut text = notes.seal(self.flags);
        for game in [&self.game].into_iter().chain(&self.ghost) {
            text.push('\n');
            text += &game.code(&self.title);
        }
        text
    }

    /// The slot that a save belongs in, without replaying its moves.
    pub fn slot_of(text: &str) -> Option<crate::Slot> {
        let (notes, _) = Notes::open(text.split_whitespace().next()?).ok()?;
        notes.mode.exists().then(|| notes.mode.spec().slot)
    }

    /// Reads a stored text, checking every move.
    pub fn decode(text: &str) -> Result<Self, CodeError> {
        let mut codes = text.split_whitespace();
        let mut next = || codes.next().ok_or(CodeError::CutOff);
        let (notes, flags) = Notes::open(next()?)?;
        let (title, game) = read_replay(next()?)?;
        let has_ghost = notes.mode == Mode::Ghost;
        let ghost = if has_ghost { Some(read_replay(next()?)?.1) } else { None };
        if next().is_ok() || !notes.mode.exists() {
            return Err(CodeError::Damaged);
        }
        let tracker = notes.known_win.map_or_else(WinTracker::default, |(depth, line)| {
            WinTracker::knowing(KnownWin { depth: depth.into(), line: unpack(&line) }, &game)
        });
        let cell = |[row, column]: [u8; 2]| {
            let pos = Pos::new(row, column);
            game.board().grid().get(pos).map(|cell| (pos, cell))
        };
        let selection = Selection {
            cursor: cell(notes.cursor).unwrap_or_default().0,
            choice: notes.choice.and_then(cell).and_then(|(pos, cell)| cell.kind().map(|_| pos)),
            hinted: tracker.next_move(&game).filter(|_| notes.hinted),
        };
        let Notes { mode, run, stamp, earlier, .. } = notes;
        let (solution, redo) = (unpack(&notes.solution), unpack(&notes.redo));
        Ok(Self {
            mode,
            title,
            game,
            ghost,
            run,
            stamp,
            earlier,
            flags,
            solution,
            tracker,
            redo,
            selection,
        })
    }
}
