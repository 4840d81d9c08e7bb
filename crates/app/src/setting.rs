//! The remembered choices, and how each steps.

use play::{Difficulty, Pace, Shell};
use rules::{Gravity, Grid};

use crate::context::Context;
use crate::profile::options::{Key, MUSIC, SHISEN_FITS, TEXT_SIZE};
use crate::profile::{FreePlay, ProfileData, Settings};
use crate::step::Step;
use crate::storage::slots;
use crate::text::menu;
use crate::{Action, Locale, Sound, TileSet, Volume};

/// One remembered choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Volume,
    Sound,
    Music,
    Look,
    Tiles,
    Indicator,
    ReducedMotion,
    HighContrast,
    TextSize,
    LargeTiles,
    FullScreen,
    Difficulty,
    ShisenSize,
    Columns,
    Rows,
    Kinds,
    Gravity,
    Edge,
    Timed,
    AutoShuffle,
    Switch(Key<bool>),
    /// One of this many, by its index.
    Among(Key<u8>, u8),
}

impl Setting {
    pub(crate) fn turn(self, step: Step, cx: &mut Context) {
        let (locale, pace, text_percent) = (cx.locale(), cx.pace(), cx.text_percent());
        let (has_large_tiles, is_roomy) = (cx.has_large_tiles(), cx.can().window);
        let looks = looks(cx);
        let side = |cells| step.within(cells, FreePlay::MIN_SIDE, Grid::MAX_SIDE) as u8;
        cx.profile.update(
            &[slots::SETTINGS, slots::OPTIONS],
            |ProfileData { settings: all, options, .. }| match self {
                Self::Language => {
                    crate::profile::choose_locale(step.among(locale, Locale::ALL), all, options)
                }
                Self::Among(key, count) => {
                    let index = step.within(options.get(key).into(), 0, usize::from(count) - 1);
                    options.set(key, index as u8);
                }
                Self::Switch(key) => options.set(key, !options.get(key)),
                Self::Volume => {
                    let level = step.within(all.volume.step().into(), 1, Volume::MAX_STEP.into());
                    (all.volume, all.muted) = (Volume::new(level as u8), false);
                }
                Self::Sound => all.muted ^= true,
                Self::Music => {
                    let level = step.within(options.get(MUSIC).into(), 0, Volume::MAX_STEP.into());
                    options.set(MUSIC, level as u8);
                }
                Self::Look => options.set_look(step.among(options.look(), &looks)),
                Self::Tiles => {
                    all.tile_set = step.among(
                        all.tile_set,
                        &[None, Some(TileSet::Pictures), Some(TileSet::Mahjong)],
                    )
                }
                Self::Indicator => all.indicator ^= true,
                Self::ReducedMotion => all.reduced_motion = Some(pace == Pace::Animated),
                Self::HighContrast => all.high_contrast ^= true,
                Self::TextSize => {
                    let quarters = step.within(usize::from(text_percent / 25), 4, 8);
                    options.set(TEXT_SIZE, quarters as u16 * 25);
                }
                Self::LargeTiles => options.set_large_tiles(!has_large_tiles),
                Self::FullScreen => all.full_screen ^= true,
                Self::Difficulty => {
                    all.difficulty = step.among(all.difficulty(), &Difficulty::CHOICES)
                }
                Self::ShisenSize => {
                    let [small, classic, large, huge] = Settings::SHISEN_SIZES;
                    let fixed = [classic, large, huge, small].map(|size| (size, false));
                    let choices = [&[(classic, true)], &fixed[..]].concat();
                    let fits = options.get(SHISEN_FITS) && all.shisen_size() == classic;
                    let choices = if is_roomy { &choices[..] } else { &fixed };
                    let (size, fits) = step.among((all.shisen_size(), fits && is_roomy), choices);
                    all.shisen_size = size;
                    options.set(SHISEN_FITS, fits);
                }
                Self::Columns => all.free.columns = side(all.free.size().0),
                Self::Rows => all.free.rows = side(all.free.size().1),
                Self::Kinds => {
                    all.free.kinds = step.within(all.free.kinds(), 1, all.free.most_kinds()) as u8
                }
                Self::Gravity => {
                    all.free.gravity = step.among(all.free.gravity(), &Gravity::ALL) as u8
                }
                Self::Edge => all.free.closed ^= true,
                Self::Timed => all.free.timed ^= true,
                Self::AutoShuffle => all.free.auto_shuffle ^= true,
            },
        );
    }
}

/// The classic look, and those of the worlds that have been reached.
fn looks(cx: &Context) -> Vec<Option<crate::World>> {
    let is_reached = |world: &crate::World| *world.levels().start() <= cx.profile.stars.current();
    [None]
        .into_iter()
        .chain(crate::World::ALL.iter().copied().filter(is_reached).map(Some))
        .collect()
}

/// The keys that change a setting on any screen.
pub(crate) fn shortcut(action: Action, cx: &mut Context) {
    let setting = match action {
        Action::Volume => Setting::Volume,
        Action::Mute => Setting::Sound,
        _ if cx.can().full_screen => return Setting::FullScreen.turn(Step::Forward, cx),
        _ => return,
    };
    // The one volume key also reaches silence, after the loudest step.
    let loudest = cx.profile.settings.loudness().step() == Volume::MAX_STEP;
    if loudest { Setting::Sound } else { setting }.turn(Step::Forward, cx);
    let level = cx.profile.settings.loudness().step();
    cx.notify(&cx.fill(
        if level == 0 { menu::MUTED } else { menu::VOLUME_IS },
        &[&level, &Volume::MAX_STEP],
    ));
    cx.sound(Sound::Choose);
}
