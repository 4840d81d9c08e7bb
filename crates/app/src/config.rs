//! What a frontend tells the app about itself at the start.

use play::Date;

use crate::Locale;

/// Where the game runs. Each platform has its default [`Abilities`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// A window.
    Desktop,
    /// A browser tab.
    Web,
    /// A terminal.
    Terminal,
}

/// What a frontend can do. It decides which rows and messages make sense.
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
    /// It opens the system's print dialog on [`Effect::Print`](crate::Effect::Print).
    pub print: bool,
    /// Its storage lasts. Where a browser may clear it, the player is offered an export.
    pub lasting_storage: bool,
    /// It has the site's files, for [`Effect::SaveBundle`](crate::Effect::SaveBundle).
    pub bundles: bool,
}

impl Abilities {
    fn usual(platform: Platform) -> Self {
        let (window, sound, quit) = match platform {
            Platform::Desktop => (true, true, true),
            Platform::Web => (true, true, false),
            Platform::Terminal => (false, false, true),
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
            print: platform == Platform::Web,
            lasting_storage: true,
            bundles: false,
        }
    }
}

/// How to start an [`App`](crate::App).
#[derive(Clone, Debug)]
pub struct Config {
    /// What the frontend can do.
    pub abilities: Abilities,
    /// Whether to open on the drawn handheld.
    pub starts_in_handheld: bool,
    /// The system's language, used until the player picks one.
    pub locale: Locale,
    /// The system's wish for less motion, followed until the player says otherwise.
    pub reduced_motion: bool,
    /// The system's size of text in percent, followed in the same way.
    pub text_percent: u16,
    /// Today, where there is a calendar. Without one there is no daily board.
    pub today: Option<Date>,
    /// Makes each start deal other boards.
    pub seed: u64,
    /// The most memory that the solver may use, in bytes.
    pub solver_memory: usize,
    /// The address of the page, without a fragment. With one, shares are links and not bare codes.
    pub site: Option<String>,
}

impl Config {
    /// English, with no calendar, and with what the platform can usually do.
    pub fn new(platform: Platform, seed: u64) -> Self {
        Self {
            abilities: Abilities::usual(platform),
            starts_in_handheld: false,
            locale: Locale::ENGLISH,
            reduced_motion: false,
            text_percent: 100,
            today: None,
            seed,
            solver_memory: 8 << 20,
            site: None,
        }
    }
}
