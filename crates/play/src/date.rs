//! A day of the calendar.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

/// A day of the player's own calendar. Stored, as the days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(i32);

impl From<NaiveDate> for Date {
    fn from(date: NaiveDate) -> Self {
        Self(date.to_epoch_days())
    }
}

impl Date {
    /// The day with this year, month (1–12) and day of the month, if there is one.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        NaiveDate::from_ymd_opt(year, month, day).map(Self::from)
    }

    /// Reads a date as it prints.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse::<u16>().ok());
        Self::new(parts.next()??.into(), parts.next()??.into(), parts.next()??.into())
    }

    /// The days since 1 January 1970.
    pub fn epoch_days(self) -> i32 {
        self.0
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.civil().day() as u8
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> u8 {
        self.civil().weekday().num_days_from_monday() as u8
    }

    /// The year, and the month from 1.
    pub fn year_and_month(self) -> (i32, u32) {
        (self.civil().year(), self.civil().month())
    }

    /// The first day of its month.
    pub fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.day()))
    }

    /// Every day of its month.
    pub fn days_of_month(self) -> impl Iterator<Item = Self> {
        let first = self.first_of_month();
        (0..self.civil().num_days_in_month().into()).map(move |days| first.plus(days))
    }

    /// So many days later, or earlier.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    fn civil(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default()
    }
}

impl core::fmt::Display for Date {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.civil().fmt(out)
    }
}
