//! What a drill keeps count of while it is a pupil's try at a homework.

use homework::{Day, Homework, HomeworkResult, Key, Outcome};
use i18n::{Text, homework as text};
use serde::{Deserialize, Serialize};
use wordlist::Drill;

use crate::Effect;
use crate::context::Context;
use crate::profile::SnapshotKind;
use crate::profile::reports::day;
use crate::words::Deal;

/// A longer time without a press is a break, and counts as this long.
const LONGEST_THOUGHT_MS: u64 = 60_000;

/// It is saved with its board.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct HomeworkTry {
    pub(crate) key: Key,
    pub(crate) hints: u32,
    ms: u64,
    /// This is the first board of the first homework on the device.
    pub(crate) teaches: bool,
    /// When the last board was cleared.
    day: Option<Day>,
    /// Since the last press.
    #[serde(skip)]
    idle_ms: u64,
}

impl HomeworkTry {
    pub(crate) fn new(homework: &Homework, cx: &Context) -> Self {
        let teaches = cx.profile.result_cards.all().is_empty()
            && cx.profile.snapshot(SnapshotKind::Homework).is_none();
        Self { key: homework.key(), hints: 0, ms: 0, teaches, day: None, idle_ms: 0 }
    }

    pub(crate) fn pass_time(&mut self, ms: u64) {
        let counted = ms.min(LONGEST_THOUGHT_MS - self.idle_ms);
        (self.ms, self.idle_ms) = (self.ms.saturating_add(counted), self.idle_ms + counted);
    }

    pub(crate) fn note_press(&mut self) {
        self.idle_ms = 0;
    }

    /// What to say beside a board that teaches.
    pub(crate) fn caption(&self, deal: &Deal) -> Option<Text> {
        self.teaches.then_some(if deal.is_untouched() {
            text::TEACH_PAIR
        } else {
            text::TEACH_LINE
        })
    }

    pub(crate) fn finish(&mut self, drill: &Drill, cx: &mut Context) {
        self.day = day(cx.config.today);
        let pairs = drill.list().pairs().len() as u32;
        let right = pairs - drill.missed().len() as u32;
        cx.emit(Effect::Finished { list: drill.list().id(), pairs, right });
    }

    /// It has no name yet.
    pub(crate) fn result(&self, drill: &Drill, mistakes: u32) -> HomeworkResult {
        let seconds = self.ms.div_ceil(1000).try_into().unwrap_or(u32::MAX);
        let outcome =
            Outcome { day: self.day, seconds, mistakes, hints: self.hints, missed: drill.missed() };
        self.key.homework(drill.list().clone()).result(outcome)
    }
}
