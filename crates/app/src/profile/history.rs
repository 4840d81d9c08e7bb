//! What is known about results beyond the first release's records. Every type here is stored.

use play::{Category, RecordTables};
use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use crate::codec::Stored;

/// The part of a table's counts that was played on another device. Knowing it, an import adds
/// only what is new.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Share {
    /// Whether the table is a relaxed one, and its category.
    pub(super) table: (bool, Category),
    pub(super) device: u32,
    pub(super) played: u32,
    pub(super) won: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct History {
    /// A random number that names this device in its exports, once it has made one.
    pub(super) device: Option<u32>,
    pub(super) relaxed: RecordTables,
    /// The runs in the tables that were played on a board seen before.
    pub(super) seen: Vec<u32>,
    pub(super) shares: Vec<Share>,
    pub(crate) calendar: Calendar,
}

impl Stored for History {
    const TAG: u8 = b'Y';
}

impl History {
    pub(crate) fn was_seen(&self, run: u32) -> bool {
        self.seen.contains(&run)
    }
}
