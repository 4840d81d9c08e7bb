//! What a room asks its carrier to do.

use alloc::vec::Vec;

use crate::{Event, Fault};

/// A carrier's name for one connection. It must not be used twice in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Connection(pub u64);

/// One thing to do, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Post {
    /// Send this to each of these.
    Send(Vec<Connection>, Event),
    /// End a connection, after sending the fault as an `error` if there is one.
    Close(Connection, Option<Fault>),
}
