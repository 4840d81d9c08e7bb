//! What the page fetches only when the game needs it. `xtask/site` writes these under the same names.

use app::TileSet;
use art::{PaintedPath, SpriteSheet};
use emoji::{Emoji, File, Missing};
use i18n::Locale;
use screens::Picture;

/// The part that holds the rated puzzles. The app itself asks for it and keeps it.
pub(crate) const PUZZLES: &str = "puzzles.txt";

/// A part that could not be fetched is asked for again this much later.
const RETRY_SECONDS: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Mahjong,
    /// The pictures of the world with this index.
    World(usize),
    Language(Locale),
    Emoji(File),
}

/// The emoji's functions. Calling them through pointers keeps them out of the first download.
#[derive(Clone, Copy)]
pub(crate) struct EmojiCode {
    picture_of: fn(&str) -> Option<Picture>,
    missing_sheet: fn(Emoji) -> Option<File>,
    sheet: fn(Emoji) -> Result<SpriteSheet, Missing>,
    name: fn(File) -> String,
    load: fn(File, &[u8]) -> bool,
}

impl EmojiCode {
    /// Only `Game::add_deferred` may call it: any other caller would pull them into that download.
    pub(crate) fn new() -> Self {
        Self {
            picture_of: Picture::of_text,
            missing_sheet: |emoji| Some(emoji.sheet()).filter(|file| !file.is_at_hand()),
            sheet: SpriteSheet::of_emoji,
            name: File::name,
            load: File::load,
        }
    }
}

impl Part {
    fn name(self, emoji: Option<EmojiCode>) -> String {
        match self {
            Self::Mahjong => "mahjong.svg".into(),
            Self::World(index) => format!("world-{index}.svg"),
            Self::Language(locale) => format!("{}.txt", locale.tag()),
            Self::Emoji(file) => emoji.map(|code| (code.name)(file)).unwrap_or_default(),
        }
    }
}

enum State {
    Wanted,
    OnItsWay,
    /// At this time.
    Failed(f64),
    Pictures(SpriteSheet),
    /// A language or an emoji file, which its own crate now holds.
    Loaded,
}

struct Entry {
    part: Part,
    state: State,
    has_failed: bool,
}

pub(crate) struct Parts {
    entries: Vec<Entry>,
    pub(crate) emoji: Option<EmojiCode>,
}

impl Default for Parts {
    fn default() -> Self {
        let state = State::Pictures(SpriteSheet::FIRST_WORLD);
        Self {
            entries: vec![Entry { part: Part::World(0), state, has_failed: false }],
            emoji: None,
        }
    }
}

impl Parts {
    /// The picture of an emoji. One whose sheet could not be fetched is left to the browser's font.
    pub(crate) fn picture_of(&mut self, text: &str, now: f64) -> Option<Picture> {
        let picture = (self.emoji?.picture_of)(text)?;
        let Some(part) = self.missing_sheet(picture) else { return Some(picture) };
        let has_failed = self.entries.iter().any(|entry| entry.part == part && entry.has_failed);
        if has_failed {
            self.want(part, now);
        }
        (!has_failed).then_some(picture)
    }

    /// Whether a picture can be drawn. One that cannot is wanted from now on.
    pub(crate) fn has(&mut self, picture: Picture, now: f64) -> bool {
        match picture.emoji {
            Some(_) => self.missing_sheet(picture).map(|part| self.want(part, now)).is_none(),
            None => self.sheet(picture, now).is_some(),
        }
    }

    /// Gives each of a picture's paths to `draw`, unless it is missing.
    pub(crate) fn paths(
        &mut self,
        picture: Picture,
        now: f64,
        draw: impl FnMut(PaintedPath),
    ) -> Option<()> {
        let own = picture.emoji.zip(self.emoji).map(|(emoji, code)| (code.sheet)(emoji).ok());
        let sheet = match &own {
            Some(own) => own.as_ref(),
            None => self.sheet(picture, now),
        };
        sheet?.paths(picture.index).into_iter().for_each(draw);
        Some(())
    }

    fn missing_sheet(&self, picture: Picture) -> Option<Part> {
        (self.emoji?.missing_sheet)(picture.emoji?).map(Part::Emoji)
    }

    /// The sheet that holds a tile's picture. One that is missing is wanted from now on.
    fn sheet(&mut self, picture: Picture, now: f64) -> Option<&SpriteSheet> {
        let part = match (picture.family, picture.world) {
            (TileSet::Mahjong, _) => Part::Mahjong,
            (TileSet::Pictures, Some(world)) => Part::World(world.index()),
            (TileSet::Pictures, None) => return Some(&SpriteSheet::CLASSIC),
        };
        self.want(part, now);
        match &self.entries.iter().find(|entry| entry.part == part)?.state {
            State::Pictures(sheet) => Some(sheet),
            _ => None,
        }
    }

    /// Notes that the game could use a part now. It says so in every frame, until it has it.
    pub(crate) fn want(&mut self, part: Part, now: f64) {
        match self.entries.iter_mut().find(|entry| entry.part == part) {
            None => self.entries.push(Entry { part, state: State::Wanted, has_failed: false }),
            Some(Entry { state, .. }) => {
                if matches!(state, State::Failed(then) if now >= *then + RETRY_SECONDS) {
                    *state = State::Wanted;
                }
            }
        }
    }

    /// The names to fetch, each to be answered with [`receive`](Self::receive).
    pub(crate) fn take_wanted(&mut self) -> impl Iterator<Item = String> {
        let emoji = self.emoji;
        let wanted = self.entries.iter_mut().filter(|entry| matches!(entry.state, State::Wanted));
        wanted.map(move |entry| {
            entry.state = State::OnItsWay;
            entry.part.name(emoji)
        })
    }

    /// Takes a part's content, or its absence. Says whether there is a failure to tell the player of.
    pub(crate) fn receive(&mut self, name: &str, content: Option<Vec<u8>>, now: f64) -> bool {
        let emoji = self.emoji;
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.part.name(emoji) == name)
        else {
            return false;
        };
        let content = content.unwrap_or_default();
        let loaded = match entry.part {
            Part::Language(locale) => locale.load(&content).then_some(State::Loaded),
            Part::Emoji(file) => {
                emoji.is_some_and(|code| (code.load)(file, &content)).then_some(State::Loaded)
            }
            Part::Mahjong | Part::World(_) => String::from_utf8(content)
                .ok()
                .and_then(SpriteSheet::from_text)
                .map(State::Pictures),
        };
        if let Some(state) = loaded {
            entry.state = state;
            return false;
        }
        entry.state = State::Failed(now);
        // The browser stands in for these, with its own emoji and their names.
        let has_stand_in = matches!(entry.part, Part::Emoji(File::Sheet(_) | File::Names(_)));
        !std::mem::replace(&mut entry.has_failed, true) && !has_stand_in
    }
}
