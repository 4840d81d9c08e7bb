//! The settings page.

use play::{Pace, Shell};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::options::{self, Key};
use crate::setting::Setting;
use crate::text::{Text, menu};
use crate::{TileSet, Volume};

pub(crate) fn page(cx: &Context) -> Form {
    let settings = &cx.profile.settings;
    let option = |form: &mut Form, label: Text, key: Key<bool>| {
        form.switch(label, cx.profile.options.get(key), Command::Set(Setting::Switch(key)));
    };
    let mut form = Form::titled(menu::SETTINGS, cx);
    form.language_row();
    form.switch(menu::RELAXED, cx.is_relaxed(), Command::Set(Setting::Switch(options::RELAXED)))
        .about = cx.say(menu::RELAXED_IS).into();
    form.text_size_row(cx);
    if cx.can().window {
        form.large_tiles_row(cx);
    }
    if cx.can().sound {
        form.switch(menu::SOUND, !settings.muted, Command::Set(Setting::Sound));
        let level = cx.fill(menu::OF, &[&settings.volume.step(), &Volume::MAX_STEP]);
        form.stepper(menu::VOLUME, &level, Command::Set(Setting::Volume));
        let level = match cx.profile.options.get(options::MUSIC) {
            0 => cx.say(menu::OFF).into(),
            step => cx.fill(menu::OF, &[&step, &Volume::MAX_STEP]),
        };
        form.stepper(i18n::journey::MUSIC, &level, Command::Set(Setting::Music));
    }
    form.switch(menu::INDICATOR, settings.indicator, Command::Set(Setting::Indicator));
    option(&mut form, menu::PUZZLE_INDICATOR, options::PUZZLE_INDICATOR);
    form.switch(
        menu::REDUCED_MOTION,
        cx.pace() == Pace::Still,
        Command::Set(Setting::ReducedMotion),
    );
    if cx.can().buzz {
        option(&mut form, menu::BUZZ, options::BUZZ);
    }
    let tiles = match settings.tile_set {
        None => menu::TILES_BY_MODE,
        Some(TileSet::Pictures) => menu::TILES_PICTURES,
        Some(TileSet::Mahjong) => menu::TILES_MAHJONG,
    };
    form.switch(menu::HIGH_CONTRAST, settings.high_contrast, Command::Set(Setting::HighContrast));
    if cx.can().window {
        let look =
            cx.profile.options.look().map_or(i18n::journey::CLASSIC_LOOK, crate::text::world_name);
        form.stepper(i18n::journey::LOOK, &cx.say(look), Command::Set(Setting::Look));
    }
    form.stepper(menu::TILES, &cx.say(tiles), Command::Set(Setting::Tiles));
    if cx.can().window && !cx.profile.album.kept().is_empty() {
        option(&mut form, i18n::photos::AS_TILES, options::PHOTO_TILES);
    }
    if cx.can().full_screen {
        form.switch(menu::FULL_SCREEN, settings.full_screen, Command::Set(Setting::FullScreen));
    }
    let about = if cx.can().lasting_storage { "" } else { cx.say(menu::EXPORT_IS) };
    form.button(menu::EXPORT, Command::Export).about = about.into();
    if cx.can().window {
        form.button(menu::IMPORT, Command::Import);
    }
    form
}
