//! The settings: a short page of those that many players need, and the rest in groups below it.

use i18n::journey;
use play::{Pace, Shell};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::field;
use crate::route::{Destination, SettingsGroup};
use crate::setting::Setting;
use crate::text::{menu, world_name};
use crate::{TileSet, Volume};

pub(crate) fn page(cx: &Context) -> Form {
    let go = |group| Command::Go(Destination::SettingsGroup(group));
    let mut form = Form::titled(menu::SETTINGS, cx);
    form.language_row();
    form.text_size_row(cx);
    form.relaxed_row(cx);
    if cx.can().sound {
        let is_on = !cx.profile.settings.muted;
        form.switch(menu::SOUND, is_on, Command::Set(Setting::Switch(field!(muted))));
        form.button(menu::LOUDNESS, go(SettingsGroup::Sound));
    }
    form.button(menu::DISPLAY, go(SettingsGroup::Display));
    let about = if cx.can().lasting_storage { "" } else { cx.say(menu::EXPORT_IS) };
    form.button(menu::EXPORT, Command::Export).about = about.into();
    if cx.can().window {
        form.button(menu::IMPORT, Command::Import);
    }
    form.button(menu::ABOUT, Command::Go(Destination::About));
    form
}

pub(crate) fn of(group: SettingsGroup) -> fn(&Context) -> Form {
    match group {
        SettingsGroup::Display => display,
        SettingsGroup::Sound => sound,
    }
}

fn display(cx: &Context) -> Form {
    let settings = &cx.profile.settings;
    let mut form = Form::titled(menu::DISPLAY, cx);
    if cx.can().window {
        form.paragraph(journey::EARN_LOOKS);
        let look = settings.look.map_or(journey::CLASSIC_LOOK, world_name);
        form.stepper(journey::LOOK, &cx.say(look), Command::Set(Setting::Look));
    }
    let tiles = match settings.tile_set {
        None => menu::TILES_BY_MODE,
        Some(TileSet::Pictures) => menu::TILES_PICTURES,
        Some(TileSet::Mahjong) => menu::TILES_MAHJONG,
    };
    form.stepper(menu::TILES, &cx.say(tiles), Command::Set(Setting::Tiles));
    if cx.can().window {
        form.large_tiles_row(cx);
    }
    form.setting_switch(menu::HIGH_CONTRAST, field!(high_contrast), cx);
    let is_still = cx.pace() == Pace::Still;
    form.switch(menu::REDUCED_MOTION, is_still, Command::Set(Setting::ReducedMotion));
    if cx.can().full_screen {
        form.setting_switch(menu::FULL_SCREEN, field!(full_screen), cx);
    }
    form.setting_switch(menu::INDICATOR, field!(indicator), cx);
    form.setting_switch(menu::PUZZLE_INDICATOR, field!(puzzle_indicator), cx);
    form
}

fn sound(cx: &Context) -> Form {
    let settings = &cx.profile.settings;
    let level = |volume: Volume| match volume.step() {
        0 => cx.say(menu::OFF).into(),
        step => cx.fill(menu::OF, &[&step, &Volume::MAX_STEP]),
    };
    let mut form = Form::titled(menu::LOUDNESS, cx);
    form.number_stepper(menu::VOLUME, &level(settings.volume), Command::Set(Setting::Volume));
    form.number_stepper(journey::MUSIC, &level(settings.music), Command::Set(Setting::Music));
    if cx.can().buzz {
        form.setting_switch(menu::BUZZ, field!(buzz), cx);
    }
    form
}
