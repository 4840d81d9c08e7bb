//! Races on copies of one winnable board.
//!
//! A [`Room`] is the referee and a [`Client`] is one person's view of it. Neither has I/O or a
//! clock: messages and the time, in milliseconds on any steady clock, go in, and messages come out.
//! A server puts sockets between the two, and [`LocalRoom`] puts nothing.
//!
//! ```
//! use lianliankan_room::{LocalRoom, Options, Request, Strength};
//!
//! let mut local = LocalRoom::new(Options::default(), &["Ann"], &[("Fox", Strength::Hard)], 7, 0);
//! local.client_mut(0).ask(Request::Start);
//! local.tick(0);
//! local.tick(3000);
//!
//! let pair = local.client(0).board().expect("the countdown is over").pairs()[0];
//! local.client_mut(0).play(pair, 3500).expect("the pair is legal");
//! local.tick(3500);
//! assert_eq!(local.client(0).own_lane().unwrap().left(), 94);
//! ```

#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod address;
mod client;
mod code;
mod error;
mod event;
mod item;
mod json;
mod lane;
mod local;
mod network;
mod options;
mod outgoing;
mod race;
mod random;
mod request;
mod rival;
mod room;
mod text;
mod words;

pub use address::{Invitation, ParseServerError, Server};
pub use client::{Client, LaneView, PlayError, RaceView, SocketCommand, Status, Update};
pub use code::{Code, ParseCodeError, Token};
pub use error::{Cause, RoomError};
pub use event::{
    Attack, Change, Clock, Event, Hand, Lobby, Member, Missed, Phase, Place, Results, RowMisses,
    Snapshot,
};
pub use item::{Emote, Item};
pub use local::LocalRoom;
pub use network::{Network, Signal};
pub use options::{MarkSort, Options};
pub use outgoing::{ConnectionId, Outgoing};
pub use request::{Greeting, Request};
pub use rival::Strength;
pub use room::{DamagedMatchError, Limits, Room};
pub use text::is_invisible;
pub use words::{Card, Side};

/// The version of the protocol.
pub const VERSION: u64 = 1;

/// Someone's number in a room, which is theirs for as long as they stay.
pub type Seat = u8;
