//! The stored form of a session.
//!
//! A save is two or three codes, one a line: the notes below, the game's replay, and in a race the
//! ghost's. Loading replays the logs through the rules and never calls the dealer or the solver.

use alloc::string::String;
use alloc::vec::Vec;

use rules::envelope::Envelope;
use rules::{CodeError, Game, Pair, Pos, Share, Shared, Title};
use serde::{Deserialize, Serialize};

use super::{Hand, KnownWin, RunFlags, Session, Totals, WinTracker};
use crate::mode::{Mode, Source};

const TAG: u8 = b'S';

/// Version 1. In version 2 the flags follow. Places are a row and a column, and pairs two places.
#[derive(Serialize, Deserialize)]
struct Notes {
    mode: Mode,
    run: u32,
    stamp: u32,
    earlier: Totals,
    opening: Vec<[u8; 4]>,
    anchor: Option<(u16, Vec<[u8; 4]>)>,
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
            Envelope::of(TAG, 2, &(self, flags)).seal()
        }
    }

    fn open(code: &str) -> Result<(Self, RunFlags), CodeError> {
        let envelope = Envelope::open(code)?;
        match envelope.version_of(TAG, 2)? {
            1 => Ok((envelope.read()?, RunFlags::default())),
            _ => envelope.read(),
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
    pub(crate) fn encode(&self) -> String {
        let place = |pos: Pos| [pos.row, pos.column];
        let notes = Notes {
            mode: self.mode,
            run: self.run,
            stamp: self.stamp,
            earlier: self.earlier,
            opening: pack(&self.opening),
            anchor: self.tracker.anchor().map(|anchor| (anchor.depth as u16, pack(&anchor.line))),
            redo: pack(&self.redo),
            cursor: place(self.hand.cursor),
            choice: self.hand.choice.map(place),
            hinted: self.hand.hinted.is_some(),
        };
        let mut text = notes.seal(self.flags);
        for game in [&self.game].into_iter().chain(&self.ghost) {
            text.push('\n');
            text += &game.code(&self.title);
        }
        text
    }

    /// The slot that a save belongs in, without replaying its moves.
    pub(crate) fn slot_of(text: &str) -> Option<crate::Slot> {
        let (notes, _) = Notes::open(text.split_whitespace().next()?).ok()?;
        notes.mode.exists().then(|| notes.mode.spec().slot)
    }

    pub(crate) fn decode(text: &str) -> Result<Self, CodeError> {
        let mut codes = text.split_whitespace();
        let mut next = || codes.next().ok_or(CodeError::CutOff);
        let (notes, flags) = Notes::open(next()?)?;
        let (title, game) = read_replay(next()?)?;
        let has_ghost = notes.mode.spec().board == Source::Ghost;
        let ghost = if has_ghost { Some(read_replay(next()?)?.1) } else { None };
        if next().is_ok() || !notes.mode.exists() {
            return Err(CodeError::Damaged);
        }
        let tracker = notes.anchor.map_or_else(WinTracker::default, |(depth, line)| {
            WinTracker::knowing(KnownWin { depth: depth.into(), line: unpack(&line) }, &game)
        });
        let cell = |[row, column]: [u8; 2]| {
            let pos = Pos::new(row, column);
            game.board().grid().get(pos).map(|cell| (pos, cell))
        };
        let hand = Hand {
            cursor: cell(notes.cursor).unwrap_or_default().0,
            choice: notes.choice.and_then(cell).and_then(|(pos, cell)| cell.kind().map(|_| pos)),
            hinted: tracker.next_move(&game).filter(|_| notes.hinted),
        };
        let Notes { mode, run, stamp, earlier, .. } = notes;
        let (opening, redo) = (unpack(&notes.opening), unpack(&notes.redo));
        Ok(Self {
            mode,
            title,
            game,
            ghost,
            run,
            stamp,
            earlier,
            flags,
            opening,
            tracker,
            redo,
            hand,
        })
    }
}
