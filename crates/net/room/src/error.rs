//! What a room or a server refuses, and why.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::json::is_default;
use crate::text::plain;

/// A reason may quote what it refuses, so it is cut at this many characters.
const LONGEST_REASON: usize = 200;

/// Why something was refused, or a connection ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{reason}")]
pub struct RoomError {
    /// For programs.
    pub cause: Cause,
    /// For people, in English.
    pub reason: String,
    /// With [`Cause::Removed`]: everyone was, since the teacher ended the class.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ended: bool,
}

impl RoomError {
    /// An error whose reason is short and safe to print.
    pub fn new(cause: Cause, reason: impl Display) -> Self {
        let reason = plain(&reason.to_string()).chars().take(LONGEST_REASON).collect();
        Self { cause, reason, ended: false }
    }
}

/// The sort of a [`RoomError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// No room has this code.
    NoRoom,
    /// A room has this code already.
    Taken,
    /// The room, or the server, has no space.
    Full,
    /// No seat has this token.
    BadToken,
    /// Only the host may.
    NotHost,
    /// The two sides speak different versions.
    Version,
    /// The message cannot be read, or makes no sense here.
    BadMessage,
    /// Too many messages, or wrong codes.
    TooFast,
    /// The message is too long.
    TooBig,
    /// Too many connections from one address.
    TooMany,
    /// The client did not read, or said nothing, for too long.
    TooSlow,
    /// The name shows nothing, or is too long.
    BadName,
    /// The host has locked the room.
    Locked,
    /// The host removed this member.
    Removed,
    /// The seat was taken back from another connection.
    Replaced,
    /// Nothing happened in the room for too long.
    Idle,
    /// The server is shutting down.
    Closing,
    /// It cannot be done in this phase.
    NotNow,
    /// There is nobody to race, or a team is empty.
    NoPlayers,
    /// No winnable board follows from the options.
    NoDeal,
    /// The item is not in hand.
    NoItem,
    /// There is no rival to attack, or the leader is still safe. The item stays in hand.
    NoTarget,
    /// A cause that this version does not know.
    #[serde(other)]
    Other,
}
