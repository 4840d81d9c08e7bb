//! What a room asks of the server, or whatever else delivers its messages.

use alloc::vec::Vec;

use crate::{Event, RoomError};

/// Identifies one connection. It must not be used twice in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// One thing to do, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// Send this to each of these.
    Send(Vec<ConnectionId>, Event),
    /// End a connection, after sending the error if there is one.
    Close(ConnectionId, Option<RoomError>),
}
