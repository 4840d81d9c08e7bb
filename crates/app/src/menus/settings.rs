//! The settings page, and how each remembered choice steps.

use rules::{Edge, Gravity, Grid};

use crate::context::{Context, Pace};
use crate::form::{Command, Form, Step};
use crate::mode::Difficulty;
use crate::progress::{FreePlay, Settings};
use crate::text::{Text, menu};
use crate::{Action, Language, Platform, Sound, TileSet, Volume};

/// One remembered choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Knob {
    Language,
    Volume,
    Sound,
    Tiles,
    Indicator,
    ReducedMotion,
    HighContrast,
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
}

impl Knob {
    pub(super) fn turn(self, step: Step, cx: &mut Context) {
        let (language, pace) = (cx.language(), cx.pace());
        let side = |cells| step.within(cells, FreePlay::MIN_SIDE, Grid::MAX_SIDE) as u8;
        cx.progress.update_settings(|all| match self {
            Self::Language => all.language = Some(step.among(language, &Language::CHOICES)),
            Self::Volume => {
                let level = step.within(all.volume.step().into(), 1, Volume::MAX_STEP.into());
                (all.volume, all.muted) = (Volume::new(level as u8), false);
            }
            Self::Sound => all.muted ^= true,
            Self::Tiles => {
                all.tile_set = step
                    .among(all.tile_set, &[None, Some(TileSet::Pictures), Some(TileSet::Mahjong)])
            }
            Self::Indicator => all.indicator ^= true,
            Self::ReducedMotion => all.reduced_motion = Some(pace == Pace::Animated),
            Self::HighContrast => all.high_contrast ^= true,
            Self::FullScreen => all.full_screen ^= true,
            Self::Difficulty => all.difficulty = step.among(all.difficulty(), &Difficulty::CHOICES),
            Self::ShisenSize => {
                all.shisen_size = step.among(all.shisen_size(), &Settings::SHISEN_SIZES)
            }
            Self::Columns => all.free.columns = side(all.free.size().0),
            Self::Rows => all.free.rows = side(all.free.size().1),
            Self::Kinds => {
                all.free.kinds = step.within(all.free.kinds(), 1, all.free.most_kinds()) as u8
            }
            Self::Gravity => all.free.gravity = step.among(all.free.gravity(), &Gravity::ALL) as u8,
            Self::Edge => all.free.closed ^= true,
            Self::Timed => all.free.timed ^= true,
            Self::AutoShuffle => all.free.auto_shuffle ^= true,
        });
    }
}

/// The keys that change a setting on any screen.
pub(crate) fn shortcut(action: Action, cx: &mut Context) {
    let knob = match action {
        Action::Volume => Knob::Volume,
        Action::Mute => Knob::Sound,
        _ if cx.is_graphical() => return Knob::FullScreen.turn(Step::Forward, cx),
        _ => return,
    };
    // The one volume key also reaches silence, after the loudest step.
    let loudest = cx.progress.settings.loudness().step() == Volume::MAX_STEP;
    if loudest { Knob::Sound } else { knob }.turn(Step::Forward, cx);
    let level = cx.progress.settings.loudness().step();
    cx.notify(&cx.fill(
        if level == 0 { menu::MUTED } else { menu::VOLUME_IS },
        &[&level, &Volume::MAX_STEP],
    ));
    cx.sound(Sound::Choose);
}

pub(crate) fn edge_name(edge: Edge) -> Text {
    match edge {
        Edge::Open => menu::EDGE_OPEN,
        Edge::Closed => menu::EDGE_CLOSED,
    }
}

/// Each language goes by its own name, to be found by those who read no other.
pub(super) fn language_row(form: &mut Form, cx: &Context) {
    form.stepper(menu::LANGUAGE, &cx.say(menu::OWN_NAME), Command::Set(Knob::Language));
}

pub(super) fn page(cx: &Context) -> Form {
    let settings = &cx.progress.settings;
    let mut form = Form::titled(menu::SETTINGS, cx);
    language_row(&mut form, cx);
    if cx.config.platform != Platform::Terminal {
        form.switch(menu::SOUND, !settings.muted, Command::Set(Knob::Sound));
        let level = cx.fill(menu::OF, &[&settings.volume.step(), &Volume::MAX_STEP]);
        form.stepper(menu::VOLUME, &level, Command::Set(Knob::Volume));
    }
    form.switch(menu::INDICATOR, settings.indicator, Command::Set(Knob::Indicator));
    form.switch(menu::REDUCED_MOTION, cx.pace() == Pace::Still, Command::Set(Knob::ReducedMotion));
    if cx.is_handheld() {
        return form;
    }
    let tiles = match settings.tile_set {
        None => menu::TILES_BY_MODE,
        Some(TileSet::Pictures) => menu::TILES_PICTURES,
        Some(TileSet::Mahjong) => menu::TILES_MAHJONG,
    };
    form.switch(menu::HIGH_CONTRAST, settings.high_contrast, Command::Set(Knob::HighContrast));
    form.stepper(menu::TILES, &cx.say(tiles), Command::Set(Knob::Tiles));
    if cx.is_graphical() {
        form.switch(menu::FULL_SCREEN, settings.full_screen, Command::Set(Knob::FullScreen));
    }
    form.button(menu::EXPORT, Command::Export);
    if cx.is_graphical() {
        form.button(menu::IMPORT, Command::PickFile);
    }
    form
}
