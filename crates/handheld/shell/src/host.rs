//! What the handheld's game needs from whatever it runs on.

use i18n::Locale;
use play::{Changes, Mode, RecordTables, Session, Shell, Slot, SolverBudget, Volume};

/// The slots of the two games that the handheld's title screen offers.
pub const SLOTS: [Slot; 2] = [Slot::HANDHELD, Slot::ARCADE];

/// The settings that the handheld's own page changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// English or Simplified Chinese.
    pub locale: Locale,
    /// How loud sounds are while they are on.
    pub volume: Volume,
    /// Whether they are off.
    pub muted: bool,
    /// Whether the solver's verdict shows.
    pub indicator: bool,
    /// Whether tiles stay still.
    pub reduced_motion: bool,
    /// Whether countdowns are off. The firmware does not offer it.
    pub relaxed: bool,
}

/// The firmware, or the app when it draws the handheld in a window or a page.
pub trait Host: Shell {
    /// Whether the handheld is drawn inside the app, and can be left.
    fn is_embedded(&self) -> bool;

    /// Whether the wallpaper gives way to a plain ground.
    fn wants_high_contrast(&self) -> bool;

    /// What the solver may use.
    fn solver_budget(&self) -> SolverBudget;

    /// The settings as they stand.
    fn settings(&self) -> Settings;

    /// Stores new settings.
    fn set_settings(&mut self, settings: Settings);

    /// The level that Continue leads to: that of the game played last among [`SLOTS`].
    fn latest(&self) -> Option<Mode>;

    /// A stamp that makes a game the latest.
    fn next_stamp(&self) -> u32;

    /// The game in a slot, finished or not.
    fn load(&mut self, slot: Slot) -> Option<Session>;

    /// Saves and records a game, as its changes ask.
    fn store(&mut self, session: &Session, changes: Changes);

    /// Makes all that was stored durable.
    fn flush(&mut self);

    /// The records of usual or of relaxed play.
    fn records(&self, relaxed: bool) -> &RecordTables;
}
