//! What every screen shares: the frontend's abilities, the clock, stored progress and the effects.

use std::fmt::Display;

use play::{Changes, Notices, Pace, Session, Shell, SolverBudget, Speech};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::profile::Profile;
use crate::text::{Plural, Text, menu};
use crate::{
    Abilities, Config, Effect, Fact, Locale, Sound, Storage, Style, TileSet, Volume, World,
};

/// Reads a file, as `import::read` does with all its features.
type Reader = Box<dyn Fn(&[u8], &import::Options) -> import::Import>;

pub(crate) struct Context {
    pub(crate) config: Config,
    pub(crate) profile: Profile,
    /// Milliseconds since the first tick.
    pub(crate) now: u64,
    /// The width and height of the space that the frontend has for a board.
    pub(crate) board_area: (u32, u32),
    /// Whether the keyboard was used more recently than the pointer.
    pub(crate) keyboard_in_use: bool,
    /// The player pressed Import on this screen, so the next file must be exported progress.
    pub(crate) awaits_import: bool,
    /// The name of the file that is being opened, if the frontend knows one.
    pub(crate) file_name: String,
    /// The tiles of the mode on screen, shown unless the player chose a set.
    pub(crate) usual_tiles: TileSet,
    /// The world of the Journey that the player is in.
    pub(crate) world: Option<World>,
    /// The way to rooms, if the frontend has one.
    pub(crate) network: Option<Box<dyn room::Network>>,
    /// The file of rated puzzles, once the frontend has it.
    pub(crate) rated_puzzles: Option<std::borrow::Cow<'static, str>>,
    /// The readers of files, if the frontend keeps them apart from the game.
    pub(crate) reader: Option<Reader>,
    pub(crate) notices: Notices,
    effects: Vec<Effect>,
    speech: String,
    random: Pcg32,
}

impl Context {
    pub(crate) fn new(config: Config, storage: Box<dyn Storage>) -> Self {
        Self {
            random: Pcg32::seed_from_u64(config.seed),
            config,
            profile: Profile::load(storage),
            now: 0,
            board_area: (16, 10),
            keyboard_in_use: false,
            awaits_import: false,
            file_name: String::new(),
            usual_tiles: TileSet::Pictures,
            world: None,
            network: None,
            notices: Notices::default(),
            rated_puzzles: None,
            reader: None,
            effects: Vec::new(),
            speech: String::new(),
        }
    }

    /// Reads a file for a player of the current language.
    pub(crate) fn import(&self, bytes: &[u8], options: import::Options) -> import::Import {
        let options = import::Options { language: self.locale().tag().into(), ..options };
        match &self.reader {
            Some(read) => read(bytes, &options),
            None => import::read(bytes, &options),
        }
    }

    pub(crate) fn tile_set(&self) -> TileSet {
        self.profile.settings.tile_set.unwrap_or(self.usual_tiles)
    }

    fn photo_tiles(&self) -> u8 {
        if self.can().window && self.profile.settings.photo_tiles {
            return self.profile.album.kept().len() as u8;
        }
        0
    }

    fn look(&self) -> Option<World> {
        self.world.or(self.profile.settings.look)
    }

    fn music_volume(&self) -> Option<Volume> {
        let settings = &self.profile.settings;
        (settings.music.step() > 0 && !settings.muted).then_some(settings.music)
    }

    pub(crate) fn text_percent(&self) -> u16 {
        let wanted = self.profile.settings.text_size.unwrap_or(self.config.text_percent);
        if self.can().window { wanted.clamp(100, 200) } else { 100 }
    }

    pub(crate) fn has_large_tiles(&self) -> bool {
        self.can().window && self.profile.settings.large_tiles.unwrap_or(self.text_percent() >= 125)
    }

    pub(crate) fn style(&self) -> Style {
        Style {
            locale: self.locale(),
            tile_set: self.tile_set(),
            photo_tiles: self.photo_tiles(),
            reduced_motion: self.pace() == Pace::Still,
            high_contrast: self.profile.settings.high_contrast,
            full_screen: self.profile.settings.full_screen,
            world: self.look(),
            music: self.look().zip(self.music_volume()),
            text_percent: self.text_percent(),
            large_tiles: self.has_large_tiles(),
        }
    }

    pub(crate) fn can(&self) -> Abilities {
        self.config.abilities
    }

    pub(crate) fn is_upright(&self) -> bool {
        self.board_area.1 > self.board_area.0
    }

    pub(crate) fn solver_budget(&self) -> SolverBudget {
        SolverBudget { memory: self.config.solver_memory, slice: 200, position: 600_000 }
    }

    /// Records and saves a solo game, and says whether that replaced another.
    pub(crate) fn store_game(&mut self, session: &Session, changes: Changes) -> bool {
        if changes.has_begun {
            self.profile.count_start(session);
        }
        if changes.has_ended {
            self.profile.record(session, self.config.today);
        }
        if changes.has_ended && session.is_won() && !self.can().lasting_storage {
            self.profile.update_settings(|settings| {
                settings.wins_until_backup = settings.wins_until_backup.saturating_sub(1);
            });
        }
        let has_replaced = changes.needs_save && self.profile.save(session);
        if changes.is_at_rest {
            self.profile.flush();
        }
        has_replaced
    }

    /// When a screen that shows today should next wake, as a frontend gives the date only then. A timer
    /// for midnight would miss it after the machine has slept or changed its time zone.
    pub(crate) fn next_date_check(&self) -> Option<u64> {
        self.config.today.map(|_| self.now + 60_000)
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
        // This frontend never confirms a copy, and some terminals ignore one, so say only "sent".
        if matches!(effect, Effect::Copy(_)) && !self.can().confirms_copy {
            let sent = if self.can().window { menu::SENT } else { menu::SENT_TO_TERMINAL };
            self.notify(self.say(sent));
        }
        self.effects.push(effect);
    }

    /// The effect that gets a text to a friend: the share sheet if there is one, or else a copy.
    pub(crate) fn share_or_copy(&self, text: String) -> Effect {
        if self.can().share_sheet { Effect::Share(text) } else { Effect::Copy(text) }
    }

    /// Adds to what a screen reader says next. It goes out as one piece, so that no part cuts off
    /// another.
    pub(crate) fn announce(&mut self, words: &str) {
        if self.can().window {
            if !self.speech.is_empty() {
                self.speech.push(' ');
            }
            self.speech += words;
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        if !self.speech.is_empty() {
            self.effects.push(Effect::Announce(std::mem::take(&mut self.speech)));
        }
        std::mem::take(&mut self.effects)
    }
}

impl Shell for Context {
    fn now(&self) -> u64 {
        self.now
    }

    fn locale(&self) -> Locale {
        self.profile.settings.locale.unwrap_or(self.config.locale)
    }

    fn pace(&self) -> Pace {
        let reduced = self.profile.settings.reduced_motion.unwrap_or(self.config.reduced_motion);
        if reduced { Pace::Still } else { Pace::Animated }
    }

    fn board_area(&self) -> (u32, u32) {
        self.board_area
    }

    fn shows_cursor(&self) -> bool {
        self.keyboard_in_use || !self.can().window
    }

    fn shows_bonuses(&self) -> bool {
        self.usual_tiles == TileSet::Mahjong && self.tile_set() == TileSet::Mahjong
    }

    fn is_relaxed(&self) -> bool {
        self.profile.settings.relaxed
    }

    fn seed(&mut self) -> u64 {
        self.random.next_u64()
    }

    fn sound(&mut self, sound: Sound) {
        self.emit(Effect::Sound(sound, self.profile.settings.loudness()));
        if self.can().buzz && self.profile.settings.buzz {
            self.effects.extend(buzz_ms(sound).map(Effect::Buzz));
        }
    }

    fn speak(&mut self, speech: Speech) {
        match speech {
            Speech::Word(word) if self.profile.settings.say_words => {
                self.emit(Effect::Speak(vec![word.clone()]));
            }
            Speech::Word(_) => {}
            _ => self.announce(&crate::speech::sentence(speech, self.style())),
        }
    }

    fn notices(&mut self) -> &mut Notices {
        &mut self.notices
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
