//! What a host tells the app about itself at the start.

use alloc::string::String;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::Locale;

/// Where the game runs. It gives the usual [`Abilities`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// A window.
    Desktop,
    /// A browser tab.
    Web,
    /// A terminal.
    Terminal,
    /// A real handheld.
    Device,
}

/// What a host can do. It decides which rows and messages make sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    /// It has a window of pixels with a pointer, a file picker and perhaps a screen reader.
    pub window: bool,
    /// It plays sounds.
    pub sound: bool,
    /// It can vibrate.
    pub buzz: bool,
    /// It has voices, for [`Effect::Speak`](crate::Effect::Speak).
    pub speech: bool,
    /// It can fill the screen.
    pub full_screen: bool,
    /// It ends on [`Effect::Quit`](crate::Effect::Quit).
    pub quit: bool,
    /// It answers [`Effect::Copy`](crate::Effect::Copy) with [`Input::Copied`](crate::Input::Copied).
    pub confirms_copy: bool,
    /// It opens the system's share sheet on [`Effect::Share`](crate::Effect::Share).
    pub share_sheet: bool,
    /// Its storage lasts. Where a browser may clear it, the player is offered an export.
    pub lasting_storage: bool,
}

impl Abilities {
    fn usual(platform: Platform) -> Self {
        let (window, sound, quit) = match platform {
            Platform::Desktop => (true, true, true),
            Platform::Web => (true, true, false),
            Platform::Terminal => (false, false, true),
            Platform::Device => (false, true, false),
        };
        Self {
            window,
            sound,
            buzz: false,
            speech: false,
            full_screen: window,
            quit,
            confirms_copy: false,
            share_sheet: false,
            lasting_storage: true,
        }
    }
}

/// Which face shows the game. A window or a tab can change between the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// The platform's own look, with every mode.
    Full,
    /// The 160 × 120 screen: short menus, and boards up to 10 × 7 with kinds below 7.
    Handheld,
}

/// The two languages that every face speaks. A [`Locale`] may be any of the game's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    pub(crate) fn nearest(locale: Locale) -> Self {
        if locale.tag().starts_with("zh") { Self::Chinese } else { Self::English }
    }

    pub(crate) fn locale(self) -> Locale {
        match self {
            Self::English => Locale::ENGLISH,
            Self::Chinese => Locale::CHINESE,
        }
    }

    /// The language for a locale such as `zh-CN` or `en_GB.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_', '.']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("zh") { Self::Chinese } else { Self::English }
    }

    /// The BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }
}

/// A day of the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(pub(crate) i32);

impl Date {
    /// The day with this year, month (1–12) and day of the month, if there is one.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        NaiveDate::from_ymd_opt(year, month, day).map(|date| Self(date.to_epoch_days()))
    }

    /// The day of the month, from 1.
    pub(crate) fn day(self) -> u8 {
        self.civil().day() as u8
    }

    /// From 0 for Monday.
    pub(crate) fn weekday(self) -> u8 {
        self.civil().weekday().num_days_from_monday() as u8
    }

    pub(crate) fn year_and_month(self) -> (i32, u32) {
        (self.civil().year(), self.civil().month())
    }

    fn civil(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.0).unwrap_or_default()
    }

    pub(crate) fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// Reads a date as it prints.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse::<u16>().ok());
        Self::new(parts.next()??.into(), parts.next()??.into(), parts.next()??.into())
    }
}

impl core::fmt::Display for Date {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.civil().fmt(out)
    }
}

/// How to start an [`App`](crate::App).
#[derive(Clone, Debug)]
pub struct Config {
    /// Where the game runs.
    pub platform: Platform,
    /// What the host can do.
    pub abilities: Abilities,
    /// The face to start with.
    pub face: Face,
    /// The system's language, used until the player picks one.
    pub language: Language,
    /// The same among all of the game's languages. It goes before `language`.
    pub locale: Option<Locale>,
    /// The system's wish for less motion, followed until the player says otherwise.
    pub reduced_motion: bool,
    /// The system's size of text in percent, followed in the same way.
    pub text_percent: u16,
    /// Today, where there is a calendar. Without one there is no daily board.
    pub today: Option<Date>,
    /// Makes each start deal other boards. A real handheld stirs in the time of each input too.
    pub seed: u64,
    /// The most memory that the solver may use, in bytes.
    pub solver_memory: usize,
    /// The address of the page, without a fragment. With one, shares are links and not bare codes.
    pub site: Option<String>,
}

impl Config {
    /// English, with no calendar.
    pub fn new(platform: Platform, seed: u64) -> Self {
        let device = platform == Platform::Device;
        Self {
            platform,
            abilities: Abilities::usual(platform),
            face: if device { Face::Handheld } else { Face::Full },
            language: Language::English,
            locale: None,
            reduced_motion: false,
            text_percent: 100,
            today: None,
            seed,
            solver_memory: if device { 32 << 10 } else { 8 << 20 },
            site: None,
        }
    }
}
