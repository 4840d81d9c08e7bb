//! The settings that a menu's row can change, and how each steps to its next value.

use play::{Difficulty, Pace, Shell};
use rules::{Gravity, Grid};

use crate::context::Context;
use crate::profile::{Field, FreePlay, Settings, field};
use crate::step::Step;
use crate::text::menu;
use crate::{Action, Locale, Sound, TileSet, Volume, World};

/// What a row changes. A plain switch or index needs no variant of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Setting {
    Switch(Field<bool>),
    /// A stored index, and how many choices it steps through.
    Among(Field<u8>, u8),
    Language,
    Volume,
    Music,
    Look,
    /// Switches between this world's look and the classic one.
    LookOf(World),
    Tiles,
    ReducedMotion,
    TextSize,
    LargeTiles,
    Difficulty,
    ShisenSize,
    Columns,
    Rows,
    Kinds,
    Gravity,
}

impl Setting {
    /// Steps from the value that shows, which may be the system's, and stores the new one.
    pub(crate) fn turn(self, step: Step, cx: &mut Context) {
        let (locale, pace, text_percent) = (cx.locale(), cx.pace(), cx.text_percent());
        let (has_large_tiles, has_window) = (cx.has_large_tiles(), cx.can().window);
        let looks = looks(cx);
        let side = |cells| step.within(cells, FreePlay::MIN_SIDE, Grid::MAX_SIDE) as u8;
        let volume = |now: Volume, least| {
            Volume::new(step.within(now.step().into(), least, Volume::MAX_STEP.into()) as u8)
        };
        cx.profile.update_settings(|all| match self {
            Self::Switch(field) => (field.set)(all, !(field.get)(all)),
            Self::Among(field, count) => {
                let index = step.within((field.get)(all).into(), 0, usize::from(count) - 1);
                (field.set)(all, index as u8);
            }
            Self::Language => all.locale = Some(step.among(locale, Locale::ALL)),
            Self::Volume => (all.volume, all.muted) = (volume(all.volume, 1), false),
            Self::Music => all.music = volume(all.music, 0),
            Self::Look => all.look = step.among(all.look, &looks),
            Self::LookOf(world) => all.look = Some(world).filter(|_| all.look != Some(world)),
            Self::Tiles => {
                let sets = [None, Some(TileSet::Pictures), Some(TileSet::Mahjong)];
                all.tile_set = step.among(all.tile_set, &sets);
            }
            Self::ReducedMotion => all.reduced_motion = Some(pace == Pace::Animated),
            Self::TextSize => {
                let quarters = step.up_to(usize::from(text_percent / 25), 4, 8);
                all.text_size = Some(quarters as u16 * 25);
            }
            Self::LargeTiles => all.large_tiles = Some(!has_large_tiles),
            Self::Difficulty => all.difficulty = step.among(all.difficulty, &Difficulty::CHOICES),
            Self::ShisenSize => {
                // Each choice is a size, and whether the screen may change its shape.
                let [small, classic, large, huge] = Settings::SHISEN_SIZES;
                let fixed = [classic, large, huge, small].map(|size| (size, false));
                let choices = [&[(classic, true)], &fixed[..]].concat();
                let choices = if has_window { &choices[..] } else { &fixed };
                let fits = has_window && all.shisen_fits && all.shisen_size() == classic;
                (all.shisen_size, all.shisen_fits) = step.among((all.shisen_size(), fits), choices);
            }
            Self::Columns => all.free.columns = side(all.free.size().0),
            Self::Rows => all.free.rows = side(all.free.size().1),
            Self::Kinds => {
                all.free.kinds = step.within(all.free.kinds(), 1, all.free.most_kinds()) as u8
            }
            Self::Gravity => all.free.gravity = step.among(all.free.gravity, &Gravity::ALL),
        });
    }
}

/// The classic look, and those of the worlds that lie behind the player.
fn looks(cx: &Context) -> Vec<Option<World>> {
    let is_earned = |world: &World| {
        *world.levels().end() < cx.profile.stars.current()
            || Some(*world) <= cx.profile.settings.kept_look
    };
    [None].into_iter().chain(World::ALL.into_iter().filter(is_earned).map(Some)).collect()
}

/// The keys that change a setting on any screen.
pub(crate) fn shortcut(action: Action, cx: &mut Context) {
    let setting = match action {
        Action::Volume => Setting::Volume,
        Action::Mute => Setting::Switch(field!(muted)),
        _ if cx.can().full_screen => {
            return Setting::Switch(field!(full_screen)).turn(Step::Forward, cx);
        }
        _ => return,
    };
    // The one volume key also reaches silence, after the loudest step.
    let loudest = cx.profile.settings.loudness().step() == Volume::MAX_STEP;
    if loudest { Setting::Switch(field!(muted)) } else { setting }.turn(Step::Forward, cx);
    let level = cx.profile.settings.loudness().step();
    cx.notify(&cx.fill(
        if level == 0 { menu::MUTED } else { menu::VOLUME_IS },
        &[&level, &Volume::MAX_STEP],
    ));
    cx.sound(Sound::Choose);
}
