//! The host of a handheld that has nothing around it: the firmware's settings, records and games.
//!
//! They are a few named texts, kept in RAM, and offered for the flash only when the game is at rest.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use i18n::{Locale, trouble};
use play::{
    Changes, Mode, Notices, Pace, RecordTables, Session, Shell, Slot, SolverBudget, Sound, Speech,
    Volume,
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::CodeError;
use rules::envelope::Envelope;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::host::SLOTS;
use crate::{HEIGHT, Host, Settings, WIDTH};

/// A text's name, and the tag of its code.
type Document = (&'static str, u8);

const SETTINGS: Document = ("settings", b'P');
const RECORDS: Document = ("records", b'H');
/// The format version of the settings and the records. Version 1 was the app's format, whose first
/// fields are all that the handheld uses.
const VERSION: u8 = 2;

#[derive(Serialize, Deserialize)]
struct StoredSettings {
    is_chinese: bool,
    volume: Volume,
    muted: bool,
    indicator: bool,
    reduced_motion: bool,
}

/// The first fields of version 1: whether the lesson was offered, the language, the volume, muting,
/// the tile set, the indicator and reduced motion.
type FirstSettings = (bool, Option<u8>, Volume, bool, Option<u8>, bool, Option<bool>);

/// The value that a payload starts with.
fn read_start<T: DeserializeOwned>(envelope: &Envelope) -> Result<T, CodeError> {
    postcard::from_bytes(&envelope.payload).map_err(|_| CodeError::Damaged)
}

fn read_settings(text: &str) -> Result<Settings, CodeError> {
    let envelope = Envelope::open(text)?;
    let StoredSettings { is_chinese, volume, muted, indicator, reduced_motion } =
        if envelope.version_of(SETTINGS.1, VERSION)? == 1 {
            let (_, language, volume, muted, _, indicator, reduced): FirstSettings =
                read_start(&envelope)?;
            let (is_chinese, reduced_motion) = (language == Some(1), reduced == Some(true));
            StoredSettings { is_chinese, volume, muted, indicator, reduced_motion }
        } else {
            envelope.read()?
        };
    let locale = if is_chinese { Locale::CHINESE } else { Locale::ENGLISH };
    Ok(Settings { locale, volume, muted, indicator, reduced_motion, relaxed: false })
}

fn read_records(text: &str) -> Result<RecordTables, CodeError> {
    let envelope = Envelope::open(text)?;
    envelope.version_of(RECORDS.1, VERSION)?;
    read_start(&envelope)
}

/// What the title screen needs to know of a game that can be continued.
#[derive(Clone, Copy)]
struct Continuable {
    stamp: u32,
    mode: Mode,
}

/// The firmware's [`Host`].
pub struct Standalone {
    /// Milliseconds since it was switched on.
    pub now: u64,
    /// The last sound asked for, as a buzzer plays one at a time.
    pub sound: Option<(Sound, Volume)>,
    notices: Notices,
    random: Pcg32,
    settings: Settings,
    records: RecordTables,
    continuable: Vec<Continuable>,
    texts: Vec<(String, String)>,
    /// The names of the texts that a newer release wrote, which stay untouched.
    newer: Vec<&'static str>,
    /// The most bytes that a save may have.
    capacity: usize,
    is_changed: bool,
    unwritten: Option<Vec<u8>>,
}

impl Standalone {
    /// Starts from a save, which may be empty: the `postcard` encoding of the names and texts.
    pub fn new(seed: u64, save: &[u8], capacity: usize) -> Self {
        let settings = Settings {
            locale: Locale::ENGLISH,
            volume: Volume::new(3),
            muted: false,
            indicator: true,
            reduced_motion: false,
            relaxed: false,
        };
        let mut host = Self {
            now: 0,
            sound: None,
            notices: Notices::default(),
            random: Pcg32::seed_from_u64(seed),
            settings,
            records: RecordTables::default(),
            continuable: Vec::new(),
            texts: postcard::from_bytes(save).unwrap_or_default(),
            newer: Vec::new(),
            capacity,
            is_changed: false,
            unwritten: None,
        };
        host.settings = host.read(SETTINGS.0, read_settings).unwrap_or(settings);
        host.records = host.read(RECORDS.0, read_records).unwrap_or_default();
        for slot in SLOTS {
            host.load(slot).iter().for_each(|session| host.index(session));
        }
        host
    }

    /// How loud sounds are now. It is step 0 while they are off.
    pub fn loudness(&self) -> Volume {
        if self.settings.muted { Volume::new(0) } else { self.settings.volume }
    }

    /// A save to write, if the game came to rest with something changed.
    pub fn take_save(&mut self) -> Option<Vec<u8>> {
        self.unwritten.take()
    }

    /// Tells the player that a save could not be written. The next rest tries again.
    pub fn save_failed(&mut self, cause: &str) {
        self.is_changed = true;
        self.warn(&trouble::CANNOT_SAVE.fill(self.locale(), &[&cause]));
    }

    /// Decodes a text. One that cannot be read is reported, and never overwritten.
    fn read<T>(
        &mut self,
        name: &'static str,
        decode: fn(&str) -> Result<T, CodeError>,
    ) -> Option<T> {
        let index = self.texts.iter().position(|(own, text)| own == name && !text.is_empty())?;
        let complaint = match decode(&self.texts[index].1) {
            Ok(value) => return Some(value),
            Err(CodeError::Newer) => {
                self.newer.push(name);
                trouble::DATA_NEWER
            }
            Err(_) => {
                self.texts[index].0 = format!("{name}-aside-{}", self.texts.len());
                trouble::DATA_DAMAGED
            }
        };
        self.warn(&complaint.fill(self.locale(), &[&name]));
        None
    }

    fn write(&mut self, name: &str, text: String) {
        match self.texts.iter_mut().find(|(own, _)| own == name) {
            Some((_, old)) if *old == text || self.newer.contains(&name) => return,
            Some((_, old)) => *old = text,
            None => self.texts.push((name.into(), text)),
        }
        self.is_changed = true;
    }

    fn index(&mut self, session: &Session) {
        self.continuable.retain(|other| other.mode.spec().slot != session.spec().slot);
        let (stamp, mode) = (session.stamp, session.upcoming_mode());
        self.continuable.extend(session.can_continue().then_some(Continuable { stamp, mode }));
    }

    fn latest_game(&self) -> Option<&Continuable> {
        self.continuable.iter().max_by_key(|game| game.stamp)
    }
}

impl Shell for Standalone {
    fn now(&self) -> u64 {
        self.now
    }

    fn locale(&self) -> Locale {
        self.settings.locale
    }

    fn pace(&self) -> Pace {
        if self.settings.reduced_motion { Pace::Still } else { Pace::Animated }
    }

    fn board_area(&self) -> (u32, u32) {
        (WIDTH as u32, HEIGHT as u32)
    }

    fn shows_cursor(&self) -> bool {
        true
    }

    fn shows_bonuses(&self) -> bool {
        false
    }

    fn is_relaxed(&self) -> bool {
        false
    }

    /// Mixes in the clock, as the chip's random number generator is read only at the start.
    fn seed(&mut self) -> u64 {
        self.random.next_u64() ^ self.now
    }

    fn sound(&mut self, sound: Sound) {
        self.sound = Some((sound, self.loudness()));
    }

    /// There is no screen reader.
    fn speak(&mut self, _: Speech) {}

    fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }
}

impl Host for Standalone {
    fn is_embedded(&self) -> bool {
        false
    }

    fn wants_high_contrast(&self) -> bool {
        false
    }

    /// The chip takes some sixty times as long as a desktop.
    fn solver_budget(&self) -> SolverBudget {
        SolverBudget { memory: 32 << 10, slice: 50, position: 60_000 }
    }

    fn settings(&self) -> Settings {
        self.settings
    }

    fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
        let Settings { locale, volume, muted, indicator, reduced_motion, .. } = settings;
        let is_chinese = locale == Locale::CHINESE;
        let stored = StoredSettings { is_chinese, volume, muted, indicator, reduced_motion };
        self.write(SETTINGS.0, Envelope::of(SETTINGS.1, VERSION, &stored).seal());
    }

    fn latest(&self) -> Option<Mode> {
        self.latest_game().map(|game| game.mode)
    }

    fn next_stamp(&self) -> u32 {
        self.latest_game().map_or(0, |game| game.stamp.saturating_add(1))
    }

    fn load(&mut self, slot: Slot) -> Option<Session> {
        self.read(slot.name(), Session::decode).filter(|session| session.spec().slot == slot)
    }

    fn store(&mut self, session: &Session, changes: Changes) {
        if changes.has_begun {
            self.records.count_start(session);
        }
        if changes.has_ended {
            self.records.record(session, None);
        }
        if changes.has_begun || changes.has_ended {
            self.write(RECORDS.0, Envelope::of(RECORDS.1, VERSION, &self.records).seal());
        }
        // Only a game at rest reaches the flash, so a running one is not even encoded.
        if changes.is_at_rest {
            self.write(session.spec().slot.name(), session.encode());
            self.index(session);
            self.flush();
        }
    }

    fn flush(&mut self) {
        if mem::take(&mut self.is_changed) {
            match postcard::to_allocvec(&self.texts) {
                Ok(save) if save.len() <= self.capacity => self.unwritten = Some(save),
                _ => self.save_failed("flash full"),
            }
        }
    }

    fn records(&self, _relaxed: bool) -> &RecordTables {
        &self.records
    }
}
