//! What the page fetches only when the game needs it. `xtask/site` writes these under the same names.

use app::TileSet;
use art::SpriteSheet;
use screens::Picture;
use i18n::Locale;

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
}

impl Part {
    fn name(self) -> String {
        match self {
            Self::Mahjong => "mahjong.svg".into(),
            Self::World(index) => format!("world-{index}.svg"),
            Self::Language(locale) => format!("{}.txt", locale.tag()),
        }
    }
}

enum State {
    Wanted,
    OnItsWay,
    /// At this time.
    Failed(f64),
    Pictures(SpriteSheet),
}

struct Entry {
    part: Part,
    state: State,
    has_failed: bool,
}

pub(crate) struct Parts(Vec<Entry>);

impl Default for Parts {
    fn default() -> Self {
        let state = State::Pictures(SpriteSheet::FIRST_WORLD);
        Self(vec![Entry { part: Part::World(0), state, has_failed: false }])
    }
}

impl Parts {
    /// The sheet that holds a picture. One that is missing is wanted from now on.
    pub(crate) fn sheet(&mut self, picture: Picture, now: f64) -> Option<&SpriteSheet> {
        let part = match (picture.family, picture.world) {
            (TileSet::Mahjong, _) => Part::Mahjong,
            (TileSet::Pictures, Some(world)) => Part::World(world.index()),
            (TileSet::Pictures, None) => return Some(&SpriteSheet::CLASSIC),
        };
        self.want(part, now);
        match &self.0.iter().find(|entry| entry.part == part)?.state {
            State::Pictures(sheet) => Some(sheet),
            _ => None,
        }
    }

    /// Notes that the game could use a part now. It says so in every frame, until it has it.
    pub(crate) fn want(&mut self, part: Part, now: f64) {
        match self.0.iter_mut().find(|entry| entry.part == part) {
            None => self.0.push(Entry { part, state: State::Wanted, has_failed: false }),
            Some(Entry { state, .. }) => {
                if matches!(state, State::Failed(then) if now >= *then + RETRY_SECONDS) {
                    *state = State::Wanted;
                }
            }
        }
    }

    /// The names to fetch, each to be answered with [`receive`](Self::receive).
    pub(crate) fn take_wanted(&mut self) -> impl Iterator<Item = String> {
        self.0.iter_mut().filter(|entry| matches!(entry.state, State::Wanted)).map(|entry| {
            entry.state = State::OnItsWay;
            entry.part.name()
        })
    }

    /// Takes a part's content, or its absence. Says whether there is a failure to tell the player of.
    pub(crate) fn receive(&mut self, name: &str, content: Option<Vec<u8>>, now: f64) -> bool {
        let Some(entry) = self.0.iter_mut().find(|entry| entry.part.name() == name) else {
            return false;
        };
        let content = content.unwrap_or_default();
        if let Part::Language(locale) = entry.part {
            if locale.load(&content) {
                return false;
            }
        } else if let Some(sheet) = String::from_utf8(content).ok().and_then(SpriteSheet::from_text) {
            entry.state = State::Pictures(sheet);
            return false;
        }
        entry.state = State::Failed(now);
        !std::mem::replace(&mut entry.has_failed, true)
    }
}
