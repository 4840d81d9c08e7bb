//! What every screen shares: the host, the clock, stored progress and the way out to the face.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::Grid;

use crate::facing::Facing;
use crate::notice::Notice;
use crate::progress::{Progress, options};
use crate::session::Effort;
use crate::text::{Plural, Text, menu};
use crate::{
    Abilities, Config, Effect, Face, Fact, Language, Locale, Platform, Sound, Storage, Style,
    TileSet, Volume, World,
};

/// In points.
const SMALLEST_UPRIGHT_TILE: u32 = 32;

/// Whether things glide and shake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Animated,
    Still,
}

/// Reads a file, as `import::read` does with all its features.
#[cfg(feature = "full")]
type Reader = Box<dyn Fn(&[u8], &import::Options) -> import::Import>;

pub(crate) struct Context {
    pub(crate) config: Config,
    pub(crate) progress: Progress,
    /// Milliseconds since the first tick.
    pub(crate) now: u64,
    /// The width and height that a board has.
    pub(crate) room: (u32, u32),
    /// The keyboard was used since the pointer was.
    pub(crate) keyboard_in_use: bool,
    /// The next file answers the Import row of the screen that shows.
    pub(crate) awaits_import: bool,
    /// The tiles of the mode on screen, shown unless the player chose a set.
    pub(crate) usual_tiles: TileSet,
    /// The world of the Journey that the player is in.
    pub(crate) world: Option<World>,
    /// The way to rooms, if the host has one.
    #[cfg(feature = "full")]
    pub(crate) network: Option<Box<dyn room::Network>>,
    /// The readers of files, if the host keeps them apart from the game.
    #[cfg(feature = "full")]
    pub(crate) reader: Option<Reader>,
    notice: Option<Notice>,
    effects: Vec<Effect>,
    speech: String,
    random: Pcg32,
}

impl Context {
    pub(crate) fn new(config: Config, storage: Box<dyn Storage>) -> Self {
        Self {
            random: Pcg32::seed_from_u64(config.seed),
            config,
            progress: Progress::load(storage),
            now: 0,
            room: (16, 10),
            keyboard_in_use: false,
            awaits_import: false,
            usual_tiles: TileSet::Pictures,
            world: None,
            #[cfg(feature = "full")]
            network: None,
            #[cfg(feature = "full")]
            reader: None,
            notice: None,
            effects: Vec::new(),
            speech: String::new(),
        }
    }

    /// Reads a file for a player of the current language.
    #[cfg(feature = "full")]
    pub(crate) fn import(&self, bytes: &[u8], options: import::Options) -> import::Import {
        let options = import::Options { language: self.locale().tag().into(), ..options };
        match &self.reader {
            Some(read) => read(bytes, &options),
            None => import::read(bytes, &options),
        }
    }

    pub(crate) fn locale(&self) -> Locale {
        let chosen = self.progress.settings.language.map(Language::locale);
        let system = self.config.locale.unwrap_or(self.config.language.locale());
        let locale = self.progress.options.locale().or(chosen).unwrap_or(system);
        if self.is_handheld() { locale.or_built_in() } else { locale }
    }

    pub(crate) fn is_relaxed(&self) -> bool {
        self.progress.options.get(options::RELAXED)
    }

    pub(crate) fn tile_set(&self) -> TileSet {
        self.progress.settings.tile_set.unwrap_or(self.usual_tiles)
    }

    fn photo_tiles(&self) -> u8 {
        #[cfg(feature = "full")]
        if self.is_roomy() && self.progress.options.get(options::PHOTO_TILES) {
            return self.progress.album.kept().len() as u8;
        }
        0
    }

    pub(crate) fn pace(&self) -> Pace {
        let reduced = self.progress.settings.reduced_motion.unwrap_or(self.config.reduced_motion);
        if reduced { Pace::Still } else { Pace::Animated }
    }

    fn look(&self) -> Option<World> {
        #[cfg(feature = "full")]
        if !self.is_handheld() {
            return self.world.or(self.progress.options.look());
        }
        None
    }

    fn music_volume(&self) -> Option<Volume> {
        let step = self.progress.options.get(options::MUSIC);
        (step > 0 && !self.progress.settings.muted).then(|| Volume::new(step))
    }

    pub(crate) fn text_percent(&self) -> u16 {
        match self.progress.options.get(options::TEXT_SIZE) {
            _ if !self.is_roomy() => 100,
            0 => self.config.text_percent,
            chosen => chosen,
        }
        .clamp(100, 200)
    }

    pub(crate) fn has_large_tiles(&self) -> bool {
        self.is_roomy() && self.progress.options.large_tiles().unwrap_or(self.text_percent() >= 125)
    }

    pub(crate) fn style(&self) -> Style {
        Style {
            face: self.config.face,
            locale: self.locale(),
            language: Language::nearest(self.locale()),
            tile_set: self.tile_set(),
            photo_tiles: self.photo_tiles(),
            reduced_motion: self.pace() == Pace::Still,
            high_contrast: self.progress.settings.high_contrast,
            full_screen: self.progress.settings.full_screen,
            world: self.look(),
            music: self.look().zip(self.music_volume()),
            text_percent: self.text_percent(),
            large_tiles: self.has_large_tiles(),
        }
    }

    pub(crate) fn is_handheld(&self) -> bool {
        !cfg!(feature = "full") || self.config.face == Face::Handheld
    }

    pub(crate) fn is_device(&self) -> bool {
        !cfg!(feature = "full") || self.config.platform == Platform::Device
    }

    pub(crate) fn can(&self) -> Abilities {
        self.config.abilities
    }

    /// Whether the full face shows in a window.
    pub(crate) fn is_roomy(&self) -> bool {
        !self.is_handheld() && self.can().window
    }

    pub(crate) fn is_upright(&self) -> bool {
        self.room.1 > self.room.0 && !self.is_handheld()
    }

    pub(crate) fn shows_cursor(&self) -> bool {
        self.keyboard_in_use || !self.is_roomy()
    }

    pub(crate) fn facing(&self, grid: &Grid) -> Facing {
        // The Journey's boards are pictures, and stay upright while their tiles are large enough.
        let is_picture = self.world.is_some()
            && self.is_roomy()
            && self.room.1 >= SMALLEST_UPRIGHT_TILE * (grid.rows() as u32 + 1);
        if self.is_handheld() || is_picture {
            Facing::AsDealt
        } else {
            Facing::best((grid.columns(), grid.rows()), self.room)
        }
    }

    /// The columns and rows that a board of this size has on the screen.
    pub(crate) fn as_shown(&self, size @ (columns, rows): (usize, usize)) -> (usize, usize) {
        if Facing::best(size, self.room) == Facing::Turned { (rows, columns) } else { size }
    }

    /// The handheld's chip takes some sixty times as long as a desktop.
    pub(crate) fn effort(&self) -> Effort {
        let (slice, budget) = if self.is_device() { (50, 60_000) } else { (200, 600_000) };
        Effort { memory: self.config.solver_memory, slice, budget }
    }

    /// When a screen that shows today should next wake, as a host gives the date only then. A timer
    /// for midnight would miss it after the machine has slept or changed its time zone.
    pub(crate) fn next_date_check(&self) -> Option<u64> {
        self.config.today.map(|_| self.now + 60_000)
    }

    /// A fresh seed. A real handheld stirs in the clock, since it has no other source of chance.
    pub(crate) fn seed(&mut self) -> u64 {
        self.random.next_u64() ^ if self.is_device() { self.now } else { 0 }
    }

    pub(crate) fn say(&self, text: Text) -> &'static str {
        text.get(self.locale())
    }

    pub(crate) fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        text.fill(self.locale(), values)
    }

    pub(crate) fn count(&self, text: Plural, count: usize) -> String {
        text.fill(self.locale(), count, &[])
    }

    pub(crate) fn fact(&self, label: Text, value: &dyn Display) -> Fact {
        Fact { label: self.say(label).into(), value: value.to_string() }
    }

    pub(crate) fn emit(&mut self, effect: Effect) {
        // Without an answer, all that is known is that it was sent. Some terminals ignore it.
        if matches!(effect, Effect::Copy(_)) && !self.is_device() && !self.can().confirms_copy {
            let sent = if self.can().window { menu::SENT } else { menu::SENT_TO_TERMINAL };
            self.notify(self.say(sent));
        }
        self.effects.push(effect);
    }

    /// The way to get a text to a friend. Its row says "send" if `can().share_sheet`, else "copy".
    pub(crate) fn passing_on(&self, text: String) -> Effect {
        if self.can().share_sheet { Effect::Share(text) } else { Effect::Copy(text) }
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        self.emit(Effect::Sound(sound, self.progress.settings.loudness()));
        if self.can().buzz && self.progress.options.get(options::BUZZ) {
            self.effects.extend(buzz_ms(sound).map(Effect::Buzz));
        }
    }

    /// Adds to what a screen reader says next. It goes out as one piece, so that no part cuts off
    /// another.
    pub(crate) fn announce(&mut self, words: &str) {
        if cfg!(feature = "full") && self.can().window {
            if !self.speech.is_empty() {
                self.speech.push(' ');
            }
            self.speech += words;
        }
    }

    /// Shows a message until it has been read, or the player has left the screen that it is about.
    pub(crate) fn notify(&mut self, message: &str) {
        self.announce(message);
        self.notice = Some(Notice::remark(message, self.now));
    }

    /// Shows a message that a quick player must not skip.
    pub(crate) fn warn(&mut self, message: &str) {
        self.announce(message);
        self.notice = Some(Notice::warning(message, self.now));
    }

    /// Answers a request that cannot be met.
    pub(crate) fn refuse(&mut self, reason: Text) {
        self.sound(Sound::Refuse);
        self.notify(self.say(reason));
    }

    /// Takes down this notice, if it is the one showing.
    pub(crate) fn withdraw(&mut self, notice: Text) {
        let words = self.say(notice);
        self.notice.take_if(|showing| showing.words == words);
    }

    /// The notice showing.
    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().filter(|notice| self.now < notice.until)
    }

    /// Takes down a notice that was about the screen before this one.
    pub(crate) fn leave_screen(&mut self) {
        self.notice.take_if(|notice| notice.goes_with_its_screen());
    }

    /// Ties a new notice to the screen that now shows.
    pub(crate) fn settle_notice(&mut self) {
        self.notice.iter_mut().for_each(Notice::settle);
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        if !self.speech.is_empty() {
            self.effects.push(Effect::Announce(core::mem::take(&mut self.speech)));
        }
        core::mem::take(&mut self.effects)
    }
}

fn buzz_ms(sound: Sound) -> Option<u16> {
    match sound {
        Sound::Match(_) => Some(12),
        Sound::Refuse | Sound::Win | Sound::Victory => Some(40),
        Sound::Blast | Sound::Lose | Sound::Attack => Some(120),
        _ => None,
    }
}
