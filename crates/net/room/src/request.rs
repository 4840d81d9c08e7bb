//! What a client says.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use rules::Pair;
use serde::{Deserialize, Serialize};

use crate::json::{self, is_default};
use crate::{Cause, Emote, Item, Options, RoomError, Seat, Strength, Token, VERSION};

/// A message from a client. `docs/protocol.md` describes each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Request {
    Create(Box<Greeting>),
    Join(Box<Greeting>),
    Start,
    Move {
        n: u32,
        #[serde(with = "json::pair")]
        pair: Pair,
    },
    Use {
        n: u32,
        item: Item,
    },
    Miss {
        n: u32,
        #[serde(with = "json::pair")]
        pair: Pair,
    },
    Options {
        options: Box<Options>,
    },
    Computer {
        name: String,
        strength: Strength,
    },
    Remove {
        seat: Seat,
    },
    Lock {
        locked: bool,
    },
    Team {
        seat: Seat,
        team: u8,
    },
    Watch {
        watch: bool,
    },
    Emote {
        emote: Emote,
    },
    Rematch,
    Stop,
    Leave,
    Ping,
}

/// The first message of a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Greeting {
    version: u64,
    /// What the others see.
    #[serde(default)]
    pub name: String,
    /// A number that the pupil's device keeps, by which a teacher tells namesakes apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<u16>,
    /// Takes a seat back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    /// To watch, even where a player's seat is free.
    #[serde(default, skip_serializing_if = "is_default")]
    pub watch: bool,
    /// How a new room plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Options>,
    /// Questions and their answers, which make a new room a classroom.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Vec<[String; 2]>>,
    /// The languages of those questions and answers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub languages: wordlist::Languages,
    /// Each of the classroom's boards is made small enough for a phone to show its texts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fit: bool,
}

impl Greeting {
    /// A player of this name, who asks for nothing else.
    pub fn new(name: &str) -> Self {
        let name = name.into();
        Self {
            version: VERSION,
            name,
            device: None,
            token: None,
            watch: false,
            options: None,
            words: None,
            languages: [None, None],
            fit: false,
        }
    }

    /// Whether it brings a board or a word list, and so may be a long message.
    pub fn has_board_or_list(&self) -> bool {
        self.words.is_some() || self.options.as_ref().is_some_and(|options| options.shape.is_some())
    }
}

/// As much of a greeting as every version shares.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl Request {
    /// Reads one text frame.
    pub fn read(text: &str) -> Result<Self, RoomError> {
        if !text.trim_start().starts_with('{') {
            return Err(RoomError::new(Cause::BadMessage, "a message is one JSON object"));
        }
        let request = serde_json::from_str(text);
        let version = match &request {
            Ok(Self::Create(greeting) | Self::Join(greeting)) => greeting.version,
            Ok(_) => VERSION,
            Err(_) => serde_json::from_str(text).map_or(VERSION, |read: Versioned| read.version),
        };
        if version != VERSION {
            return Err(RoomError::new(
                Cause::Version,
                "this server speaks version 1 of the protocol",
            ));
        }
        request.map_err(|error| RoomError::new(Cause::BadMessage, error))
    }

    /// The text of its frame.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}
