//! The stored records.

use play::RecordTables;
use serde::{Deserialize, Serialize};

use super::calendar::Streak;
use crate::codec::Stored;

/// What the first release keeps. The rest is in the [history](super::history).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Records {
    pub(crate) tables: RecordTables,
    pub(super) streak: Streak,
}

impl Stored for Records {
    const TAG: u8 = b'H';
}
