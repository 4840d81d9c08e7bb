//! The settings page.

use play::{Pace, Shell};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::field;
use crate::setting::Setting;
use crate::text::menu;
use crate::{TileSet, Volume};

pub(crate) fn page(cx: &Context) -> Form {
    let settings = &cx.profile.settings;
    let mut form = Form::titled(menu::SETTINGS, cx);
    form.language_row();
    form.setting_switch(menu::RELAXED, field!(relaxed), cx).about = cx.say(menu::RELAXED_IS).into();
    form.text_size_row(cx);
    if cx.can().window {
        form.large_tiles_row(cx);
    }
    if cx.can().sound {
        form.switch(menu::SOUND, !settings.muted, Command::Set(Setting::Switch(field!(muted))));
        let level = cx.fill(menu::OF, &[&settings.volume.step(), &Volume::MAX_STEP]);
        form.number_stepper(menu::VOLUME, &level, Command::Set(Setting::Volume));
        let level = match settings.music.step() {
            0 => cx.say(menu::OFF).into(),
            step => cx.fill(menu::OF, &[&step, &Volume::MAX_STEP]),
        };
        form.number_stepper(i18n::journey::MUSIC, &level, Command::Set(Setting::Music));
    }
    form.setting_switch(menu::INDICATOR, field!(indicator), cx);
    form.setting_switch(menu::PUZZLE_INDICATOR, field!(puzzle_indicator), cx);
    form.switch(
        menu::REDUCED_MOTION,
        cx.pace() == Pace::Still,
        Command::Set(Setting::ReducedMotion),
    );
    if cx.can().buzz {
        form.setting_switch(menu::BUZZ, field!(buzz), cx);
    }
    let tiles = match settings.tile_set {
        None => menu::TILES_BY_MODE,
        Some(TileSet::Pictures) => menu::TILES_PICTURES,
        Some(TileSet::Mahjong) => menu::TILES_MAHJONG,
    };
    form.setting_switch(menu::HIGH_CONTRAST, field!(high_contrast), cx);
    if cx.can().window {
        let look = settings.look.map_or(i18n::journey::CLASSIC_LOOK, crate::text::world_name);
        form.stepper(i18n::journey::LOOK, &cx.say(look), Command::Set(Setting::Look));
    }
    form.stepper(menu::TILES, &cx.say(tiles), Command::Set(Setting::Tiles));
    if cx.can().window && !cx.profile.album.kept().is_empty() {
        form.setting_switch(i18n::photos::AS_TILES, field!(photo_tiles), cx);
    }
    if cx.can().full_screen {
        form.setting_switch(menu::FULL_SCREEN, field!(full_screen), cx);
    }
    let about = if cx.can().lasting_storage { "" } else { cx.say(menu::EXPORT_IS) };
    form.button(menu::EXPORT, Command::Export).about = about.into();
    if cx.can().window {
        form.button(menu::IMPORT, Command::Import);
    }
    form
}
