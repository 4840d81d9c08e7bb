//! A day of the calendar, as codes hold it.

use std::fmt;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// The days since 1 January 1970. It prints as `2027-03-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default().fmt(out)
    }
}
