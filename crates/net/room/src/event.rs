//! What a room says.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, Pair, Pos};
use serde::{Deserialize, Serialize};

use crate::json::{self, is_default};
use crate::{Card, Emote, Item, Options, RoomError, Seat, Strength, Token};

/// A message from a room. `docs/protocol.md` describes each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Event {
    Welcome {
        seat: Seat,
        token: Token,
    },
    Lobby(Box<Lobby>),
    Countdown {
        ms: u64,
    },
    Clock(Clock),
    Board(Box<Snapshot>),
    Moved {
        seat: Seat,
        n: u32,
        #[serde(with = "json::pair")]
        pair: Pair,
        left: u16,
        #[serde(default)]
        score: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        wand: bool,
    },
    Refused {
        n: u32,
        #[serde(with = "json::pair")]
        pair: Pair,
        reason: String,
    },
    Hand(Hand),
    Hint {
        n: u32,
        #[serde(with = "json::pair")]
        pair: Pair,
    },
    Attack(Attack),
    Emote {
        seat: Seat,
        emote: Emote,
    },
    Result(Results),
    Error(RoomError),
    Pong,
    /// A type that this version does not know.
    #[serde(other)]
    Unknown,
}

impl Event {
    /// Reads one text frame. What cannot be read is [`Event::Unknown`].
    pub fn read(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or(Self::Unknown)
    }

    /// The text of its frame.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

/// Who is in a room, and what it is doing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Who decides.
    pub host: Seat,
    /// Nobody new may come in.
    pub locked: bool,
    /// What the room is doing.
    pub phase: Phase,
    /// The round of the latest match, from 1, or 0 before the first.
    pub round: u8,
    /// The most players.
    pub seats: u8,
    /// What the host picked.
    pub options: Options,
    /// How many pairs a classroom's list has, or 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: usize,
    /// The languages of its questions and answers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub languages: wordlist::Languages,
    /// Everyone, the longest seated first.
    pub members: Vec<Member>,
}

impl Lobby {
    /// Whoever has this seat.
    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == seat)
    }
}

/// What a room is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Waiting for the host, before a match or after one.
    #[default]
    Waiting,
    /// Counting down.
    Countdown,
    /// Racing.
    Racing,
    /// Between two rounds of a match.
    Break,
}

/// Someone in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    /// Their seat.
    pub seat: Seat,
    /// Their name.
    pub name: String,
    /// They have no board.
    #[serde(skip_serializing_if = "is_default")]
    pub watching: bool,
    /// They watch only until a player's seat is free and a race begins.
    #[serde(skip_serializing_if = "is_default")]
    pub queued: bool,
    /// 0 or 1. It counts only in a room of teams.
    pub team: u8,
    /// How well they play, if they are a computer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Strength>,
    /// Their connection has dropped. Their token brings them back for as long as the room lasts.
    #[serde(skip_serializing_if = "is_default")]
    pub away: bool,
    /// They have asked for a rematch.
    #[serde(skip_serializing_if = "is_default")]
    pub rematch: bool,
    /// The rounds of the latest match that they, or their team, won.
    pub wins: u8,
}

impl Member {
    /// Whether they are a player, and are not away.
    pub fn is_ready(&self) -> bool {
        !self.watching && !self.away
    }
}

/// A race's time, and who is in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Counts the room's races.
    pub race: u32,
    /// Since the boards were shown.
    pub elapsed_ms: u64,
    /// Until the race ends, at the latest.
    pub left_ms: u64,
    /// The racers.
    pub seats: Vec<Seat>,
    /// Those who have cleared, in order.
    pub finished: Vec<Seat>,
}

/// A racer's whole board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Whose it is.
    pub seat: Seat,
    /// The board.
    #[serde(flatten, with = "json::board")]
    pub board: Board,
    /// Their moves so far.
    pub n: u32,
    /// Their score.
    #[serde(default)]
    pub score: u32,
    /// Why it is sent.
    #[serde(default)]
    pub why: Change,
    /// In a classroom, the row of each kind. It comes once for each race and connection.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<Card>,
    /// In a classroom, the tiles that show their row's answer.
    #[serde(default, with = "json::places", skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Pos>,
}

/// Why a whole board is sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// The race begins, and every racer has a copy.
    Start,
    /// The player spent a shuffle.
    Shuffle,
    /// It was shuffled free: no pair was left, or help was asked where no win is known.
    Rescue,
    /// An attack iced it.
    Frost,
    /// A bomb blew, and is gone. Its player is frozen for a moment.
    Bomb,
    /// Nothing changed: the receiver has just come in.
    #[default]
    #[serde(other)]
    Return,
}

/// What a player can use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// What is left of the hints that they started with.
    pub hints: u8,
    /// The same for shuffles.
    pub shuffles: u8,
    /// What combos have earned.
    pub items: Vec<Item>,
    /// A shield is up.
    pub shielded: bool,
    /// The `n` of their last `use`.
    pub uses: u32,
    /// The `n` of their last `miss`.
    pub misses: u32,
}

impl Hand {
    /// How many earned items it holds.
    pub const MOST_EARNED: usize = 3;

    /// How many of an item can be used.
    pub fn count(&self, item: Item) -> usize {
        let given = match item {
            Item::Hint => self.hints,
            Item::Shuffle => self.shuffles,
            _ => 0,
        };
        usize::from(given) + self.items.iter().filter(|&&held| held == item).count()
    }
}

/// Who hit whom with what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// The attacker. A player whose own bomb blew freezes themselves.
    pub from: Seat,
    /// The target.
    pub to: Seat,
    /// What was used.
    pub item: Item,
    /// A shield turned it away.
    pub blocked: bool,
    /// How long the effect still lasts.
    pub ms: u64,
    /// The cells that fog hides, or that frost iced.
    #[serde(default, with = "json::places", skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Pos>,
}

/// How a race ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// Counts the room's races, as [`Clock::race`] does.
    #[serde(default)]
    pub race: u32,
    /// Every racer, the winner of this race first.
    pub places: Vec<Place>,
    /// Who won the match: one player or a team, or all who share a draw. It is empty while rounds
    /// remain.
    #[serde(default)]
    pub champions: Vec<Seat>,
    /// Nobody won the match, or while rounds remain this race.
    #[serde(default, skip_serializing_if = "is_default")]
    pub draw: bool,
    /// In a classroom, the rows that were missed since it opened, the most missed first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<Missed>,
}

/// One racer's result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    /// Their seat.
    pub seat: Seat,
    /// Their name.
    pub name: String,
    /// In this race, from 1. Those with as many tiles left share one.
    pub rank: u16,
    /// The rounds of this match that they, or their team, have won.
    pub wins: u8,
    /// Their rank in a match of several rounds, once it is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<u16>,
    /// The tiles that they had left.
    pub left: u16,
    /// How long they took, if they cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<u64>,
    /// Their score, with combos.
    pub score: u32,
    /// Their team, in a room of teams.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<u8>,
    /// Their wrong matches, in a classroom.
    #[serde(skip_serializing_if = "is_default")]
    pub misses: u32,
    /// The rows of those matches. Only they and the teacher are told.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<RowMisses>,
    /// Their [`Greeting::device`](crate::Greeting::device), in a classroom. Likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<u16>,
}

/// How often one pupil missed a row in one race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowMisses {
    /// The [`Card::row`].
    pub row: u16,
    /// How many of their wrong matches one of its tiles was in.
    pub count: u32,
}

impl Results {
    /// The result of this seat, if it raced.
    pub fn place(&self, seat: Seat) -> Option<&Place> {
        self.places.iter().find(|place| place.seat == seat)
    }

    /// The rows that one pupil missed in this race, each with how often.
    pub fn missed_by<'a>(&'a self, place: &'a Place) -> impl Iterator<Item = (&'a Card, u32)> {
        place.missed.iter().filter_map(|own| {
            let missed = self.missed.iter().find(|missed| missed.card.row == own.row)?;
            Some((&missed.card, own.count))
        })
    }
}

/// A row that was matched wrongly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Missed {
    /// The row.
    pub card: Card,
    /// How many wrong matches one of its tiles was in.
    pub count: u32,
}
