//! Brings the settings and results of releases 468a546 and 67eb9f3 into today's slots.
//!
//! An old slot is removed only once the new one reads back, so a kill or a full disk loses nothing.
//! The same old data can therefore be met again, and so can a later state of it, from an old copy
//! that is still open. Each new part notes what it has taken in, and takes only what has changed.

mod formats;

pub(super) use formats::OldData;
use play::{Category, RecordTables};
use serde::{Deserialize, Serialize};

use super::results::Results;
use super::settings::Entries;
use super::{Profile, ProfileData, Settings};
use crate::storage::slots;
use crate::{Slot, World};

/// Those of settings, and then those of results.
pub(super) const OLD_SLOTS: [Slot; 5] = [
    Slot::new("settings"),
    Slot::new("options"),
    Slot::new("records"),
    Slot::new("history"),
    Slot::new("recent"),
];

/// Stored: how far one series of old records has been counted.
///
/// An old copy that stayed open goes on from the counts that it had, and one that is started after
/// a migration begins again at zero. The runs in their tables tell the two apart.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Counted {
    /// The tables of relaxed play had a slot of their own, so either kind can come alone.
    relaxed: bool,
    runs: Vec<u32>,
    /// With no best results.
    counts: RecordTables,
}

impl Profile {
    /// Moves whatever the old slots hold.
    pub(super) fn migrate(&mut self) {
        let mut old = OldData::default();
        for slot in OLD_SLOTS {
            self.store.refresh(slot);
            self.store.check(slot, &mut |text| old.read(slot.name(), text).unwrap_or(Ok(())));
        }
        // Another copy may be migrating too. What it has removed by now is in the new slots.
        self.refresh_slot(slots::SETTINGS);
        self.refresh_slot(slots::RESULTS);
        let (of_settings, of_results) = OLD_SLOTS.split_at(2);
        if let Some(entries) = old.settings() {
            take_settings(&mut self.data.settings, entries);
            keep_looks(&mut self.data);
            self.replace_slots(of_settings, slots::SETTINGS);
        }
        if let Some(results) = old.results() {
            take_results(&mut self.data.results, results);
            raise_journey_wins(&mut self.data);
            self.replace_slots(of_results, slots::RESULTS);
        }
    }

    /// A failure leaves the part in memory and the old slots in place, to be tried again.
    fn replace_slots(&mut self, old: &[Slot], new: Slot) {
        let Some(Ok(text)) = self.data.get(new).map(|part| part.text()) else { return };
        if self.store.put_all(&[(new, text)]).is_ok() && self.store.reads_back(new) {
            old.iter().for_each(|&slot| self.store.remove(slot));
        }
    }
}

impl OldData {
    /// Puts the old parts of an export into its data, and gives the slots that they fill.
    pub(super) fn convert(&self, data: &mut ProfileData, ours: &Settings) -> Vec<Slot> {
        let mut filled = Vec::new();
        if let Some(entries) = self.settings() {
            // The earliest exports say nothing of these two, which then stay as they are.
            data.settings.text_size = ours.text_size;
            data.settings.large_tiles = ours.large_tiles;
            entries.iter().flatten().for_each(|(name, text)| data.settings.enter(name, text));
            keep_looks(data);
            filled.push(slots::SETTINGS);
        }
        if let Some(results) = self.results() {
            data.results = results;
            filled.push(slots::RESULTS);
        }
        if raise_journey_wins(data) {
            filled.push(slots::RESULTS);
        }
        filled
    }
}

/// Takes each old entry once, so that it never undoes a later choice. A setting at its default has
/// no entry, so an old copy that starts afresh resets nothing.
fn take_settings(settings: &mut Settings, old: [Entries; 2]) {
    for (slot, entries) in OLD_SLOTS.into_iter().zip(old) {
        for (name, text) in entries {
            let note = (["local.migrated.", slot.name(), ".", &name].concat(), text);
            if !settings.unknown.contains(&note) {
                settings.unknown.retain(|(other, _)| *other != note.0 && *other != name);
                settings.enter(&name, &note.1);
                settings.unknown.push(note);
            }
        }
    }
}

/// Release 67eb9f3 gave a world's look on reaching it, and not on finishing it.
fn keep_looks(data: &mut ProfileData) {
    let reached = World::of(data.stars.current().min(journey::DESIGNED));
    data.settings.kept_look = data.settings.kept_look.max(Some(reached));
}

fn take_results(results: &mut Results, old: Results) {
    for relaxed in [false, true] {
        add_new_counts(results, old.tables(relaxed), relaxed);
    }
    results.device = results.device.or(old.device);
    for share in &old.shares {
        let mut ours = results.shares.iter_mut();
        match ours.find(|own| (own.table, own.device) == (share.table, share.device)) {
            Some(own) => {
                (own.played, own.won) = (own.played.max(share.played), own.won.max(share.won))
            }
            None => results.shares.push(*share),
        }
    }
    results.merge_all_but_counts(old);
}

/// Adds the games that have been played since these tables were last met.
fn add_new_counts(results: &mut Results, old: &RecordTables, relaxed: bool) {
    if old.0.is_empty() {
        return;
    }
    let runs: Vec<u32> = old.0.iter().flat_map(|table| &table.best).map(|best| best.run).collect();
    let find = |test: &dyn Fn(&[u32]) -> bool| {
        results.migrated.iter().position(|it| it.relaxed == relaxed && test(&it.runs))
    };
    // A series with no runs yet cannot be told from another, and counting twice is the worse error.
    let place =
        find(&|known| known.iter().any(|run| runs.contains(run))).or(find(&<[u32]>::is_empty));
    let mut counted = place.map(|place| results.migrated.remove(place)).unwrap_or_default();
    for table in &old.0 {
        let own = results.tables_mut(relaxed).entry(table.category);
        let before = counted.counts.entry(table.category);
        own.played = own.played.saturating_add(table.played.saturating_sub(before.played));
        own.won = own.won.saturating_add(table.won.saturating_sub(before.won));
        (before.played, before.won) = (before.played.max(table.played), before.won.max(table.won));
    }
    counted.runs.retain(|run| !runs.contains(run));
    counted.runs.extend(runs);
    results.migrated.insert(place.unwrap_or(0), Counted { relaxed, ..counted });
}

/// Release 67eb9f3 counted no games of the Journey, but its stars prove some wins. Says whether
/// that raised a count.
pub(super) fn raise_journey_wins(data: &mut ProfileData) -> bool {
    let mut has_raised = false;
    for relaxed in [false, true] {
        let (wins, tables) = (data.stars.known_wins(relaxed), data.results.tables_mut(relaxed));
        if wins > tables.find(Category::Journey).map_or(0, |table| table.won) {
            let table = tables.entry(Category::Journey);
            (table.played, table.won) = (table.played.max(wins), wins);
            has_raised = true;
        }
    }
    has_raised
}
