//! The formats of the slots that only releases 468a546 and 67eb9f3 write. They must never change.

use play::{Category, Difficulty, Record, RecordTable, RecordTables};
use rules::envelope::Envelope;
use rules::{CodeError, Gravity};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::profile::results::{Calendar, DeviceShare, Finish, Results};
use crate::profile::settings::Entries;
use crate::profile::{FreePlay, Settings};
use crate::{Date, Locale, TileSet, Volume};

/// `settings`.
#[derive(Clone, Deserialize)]
struct OldSettings {
    welcomed: bool,
    language: Option<OldLanguage>,
    volume: Volume,
    muted: bool,
    tile_set: Option<TileSet>,
    indicator: bool,
    reduced_motion: Option<bool>,
    high_contrast: bool,
    full_screen: bool,
    difficulty: Difficulty,
    shisen_size: (u8, u8),
    /// Columns, rows, kinds, the index of the gravity, closed, timed and shuffling by itself.
    free: (u8, u8, u8, u8, bool, bool, bool),
}

#[derive(Clone, Deserialize)]
enum OldLanguage {
    English,
    Chinese,
}

#[derive(Clone, Copy, Deserialize)]
enum OldCategory {
    Campaign(Difficulty),
    Arcade,
    Daily,
    /// The short side first stands for games with gravity.
    Shisen(u8, u8),
    Free(u8, u8),
    Puzzle(u16),
    Shared,
}

impl From<OldCategory> for Category {
    fn from(old: OldCategory) -> Self {
        match old {
            OldCategory::Campaign(difficulty) => Self::Campaign(difficulty),
            OldCategory::Arcade => Self::Arcade,
            OldCategory::Daily => Self::Daily,
            OldCategory::Shisen(first, second) => Self::Shisen {
                long: first.max(second),
                short: first.min(second),
                has_gravity: first < second,
            },
            OldCategory::Free(long, short) => Self::Free(long, short),
            OldCategory::Puzzle(id) => Self::Puzzle(id),
            OldCategory::Shared => Self::Shared,
        }
    }
}

/// Each with its games played and won, and its best ten.
#[derive(Clone, Deserialize)]
struct OldTables(Vec<(OldCategory, u32, u32, Vec<Record>)>);

impl From<OldTables> for RecordTables {
    fn from(old: OldTables) -> Self {
        let table = |(category, played, won, best): (OldCategory, _, _, _)| RecordTable {
            category: category.into(),
            played,
            won,
            best,
        };
        let mut tables: Vec<_> = old.0.into_iter().map(table).collect();
        tables.sort_by_key(|table| table.category);
        Self(tables)
    }
}

/// `records`. Its streak is the only one in 468a546, and a copy of the calendar's in 67eb9f3.
#[derive(Clone, Deserialize)]
struct OldRecords {
    tables: OldTables,
    streak_end: Option<Date>,
    streak: u32,
    longest_streak: u32,
}

/// `history`.
#[derive(Clone, Deserialize)]
struct OldHistory {
    device: Option<u32>,
    relaxed: OldTables,
    seen: Vec<u32>,
    /// The table, the device, and the games played and won there.
    shares: Vec<((bool, OldCategory), u32, u32, u32)>,
    calendar: Calendar,
}

/// `recent`.
type OldRecent = Vec<((bool, OldCategory), Vec<Finish>)>;

/// What the old slots of a storage or of an export hold.
#[derive(Clone, Default)]
pub(in crate::profile) struct OldData {
    settings: Option<OldSettings>,
    options: Option<Entries>,
    records: Option<OldRecords>,
    history: Option<OldHistory>,
    recent: Option<OldRecent>,
}

fn decode<T: DeserializeOwned>(into: &mut Option<T>, tag: u8, code: &str) -> Result<(), CodeError> {
    let envelope = Envelope::open(code)?;
    envelope.version_of(tag, 1)?;
    envelope.read().map(|value| *into = Some(value))
}

impl OldData {
    /// Reads the text of a slot, or gives `None` if that is not an old one.
    pub(in crate::profile) fn read(
        &mut self,
        slot_name: &str,
        code: &str,
    ) -> Option<Result<(), CodeError>> {
        Some(match slot_name {
            "settings" => decode(&mut self.settings, b'P', code),
            "options" => decode(&mut self.options, b'O', code),
            "records" => decode(&mut self.records, b'H', code),
            "history" => decode(&mut self.history, b'Y', code),
            "recent" => decode(&mut self.recent, b'A', code),
            _ => return None,
        })
    }

    /// The entries of `settings` and of `options`, under today's names. Those of `options` count
    /// more, as only they can hold a language other than English and Simplified Chinese.
    pub(super) fn settings(&self) -> Option<[Entries; 2]> {
        let settings = self.settings.clone().map(|old| Settings::from(old).into());
        let options = self.options.clone().map(|old| old.into_iter().map(renamed).collect());
        (settings.is_some() || options.is_some())
            .then(|| [settings, options].map(Option::unwrap_or_default))
    }

    pub(super) fn results(&self) -> Option<Results> {
        if self.records.is_none() && self.history.is_none() && self.recent.is_none() {
            return None;
        }
        let mut results = Results::default();
        if let Some(old) = self.history.clone() {
            *results.tables_mut(true) = old.relaxed.into();
            (results.device, results.seen, results.calendar) = (old.device, old.seen, old.calendar);
            for ((relaxed, category), device, played, won) in old.shares {
                let table = (relaxed, category.into());
                results.shares.push(DeviceShare { table, device, played, won });
            }
        }
        if let Some(old) = self.records.clone() {
            *results.tables_mut(false) = old.tables.into();
            let is_possible = (1..=Calendar::LONGEST).contains(&old.streak);
            if let Some(last) = old.streak_end.filter(|_| is_possible) {
                results.calendar.count(last.plus(1 - old.streak as i32), last);
                results.calendar.note_longest(old.longest_streak);
            }
        }
        for ((relaxed, category), finishes) in self.recent.iter().flatten() {
            finishes.iter().for_each(|it| results.recent.note((*relaxed, (*category).into()), *it));
        }
        Some(results)
    }
}

fn renamed((name, text): (String, String)) -> (String, String) {
    match name.as_str() {
        "local.text-size" if text == "0" => ("text-size".into(), "auto".into()),
        "local.text-size" => ("text-size".into(), text),
        "local.large-tiles" => ("large-tiles".into(), text),
        _ => (name, text),
    }
}

impl From<OldSettings> for Settings {
    fn from(old: OldSettings) -> Self {
        let (columns, rows, kinds, gravity, closed, timed, auto_shuffle) = old.free;
        let gravity = Gravity::ALL.get(usize::from(gravity)).copied().unwrap_or_default();
        Self {
            welcomed: old.welcomed,
            locale: old.language.map(|language| match language {
                OldLanguage::English => Locale::ENGLISH,
                OldLanguage::Chinese => Locale::CHINESE,
            }),
            volume: old.volume,
            muted: old.muted,
            tile_set: old.tile_set,
            indicator: old.indicator,
            reduced_motion: old.reduced_motion,
            high_contrast: old.high_contrast,
            full_screen: old.full_screen,
            difficulty: old.difficulty,
            shisen_size: old.shisen_size,
            free: FreePlay { columns, rows, kinds, gravity, closed, timed, auto_shuffle },
            ..Self::default()
        }
    }
}
