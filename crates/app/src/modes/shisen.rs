//! Shisen-Sho: a Mahjong set, no shuffles, and a clock that counts up.

use i18n::{coach, menu, shisen};
use play::{Mode, Session, Shell, SoloGame};
use rules::{Edge, Gravity};

use super::bands::{self, Request};
use super::sizes::{self, LARGE_TILE, Size};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Settings, field};
use crate::route::Destination;
use crate::setting::Setting;
use crate::solo::ModeScreens;
use crate::{SoloParts, text};

/// One Mahjong set fills this too, and it fills a phone better than the classic shape does.
const STOUT: Size = (16, 9);

pub(super) struct Shisen;

impl ModeScreens for Shisen {
    fn setup_page(&self, cx: &Context) -> Option<Form> {
        let mode = bands::chosen(field!(shisen_band), cx).map_or(Mode::Shisen, Mode::RatedShisen);
        let mut form = super::setup_page(mode, cx);
        form.paragraph(menu::SHISEN_BODY);
        form.paragraph(shisen::BONUS_RULE);
        let (long, short) = cx.profile.settings.shisen_size();
        let chosen =
            if fits_screen(cx) { cx.say(shisen::FITS).into() } else { text::size(long, short) };
        form.stepper(menu::SIZE, &chosen, Command::Set(Setting::ShisenSize));
        bands::add_rows(&mut form, mode, field!(shisen_band), cx);
        form.setting_switch(shisen::GRAVITY, field!(shisen_gravity), cx).about =
            cx.say(shisen::GRAVITY_IS).into();
        form.setting_switch(shisen::COUNT_OPEN, field!(counts_open_pairs), cx).about =
            cx.say(shisen::COUNT_OPEN_IS).into();
        form.button(coach::TECHNIQUE, Command::Go(Destination::Technique));
        sizes::note_large_tiles(&mut form, size(cx), usize::from(long) * usize::from(short), cx);
        Some(form)
    }

    fn deal(&self, mode: Mode, cx: &mut Context) -> Option<Session> {
        request(cx).deal_at_once(mode, cx)
    }

    fn bar_parts(&self, game: &SoloGame, cx: &Context) -> SoloParts {
        let is_wanted = cx.profile.settings.counts_open_pairs;
        let open_pairs = is_wanted.then(|| cx.fact(shisen::OPEN_PAIRS, &game.open_pairs()));
        SoloParts { open_pairs, ..SoloParts::default() }
    }
}

/// Whether the shape is left to the screen.
fn fits_screen(cx: &Context) -> bool {
    cx.can().window
        && cx.profile.settings.shisen_fits
        && cx.profile.settings.shisen_size() == Settings::CLASSIC_SHISEN
}

fn size(cx: &Context) -> Size {
    let (long, short) = cx.profile.settings.shisen_size();
    let [chosen, stout] = [(long.into(), short.into()), STOUT].map(|it| sizes::as_shown(it, cx));
    let [chosen_tile, stout_tile] = [chosen, stout].map(|it| sizes::tile_side(it, cx));
    // The classic shape gives way only where its tiles are small, and the other's clearly larger.
    let gives_way = fits_screen(cx)
        && sizes::is_measured(cx)
        && chosen_tile < LARGE_TILE
        && stout_tile * 20 > chosen_tile * 21;
    sizes::with_large_tiles(if gives_way { stout } else { chosen }, cx)
}

pub(super) fn request(cx: &Context) -> Request {
    let falls = cx.profile.settings.shisen_gravity;
    let rules = (if falls { Gravity::Down } else { Gravity::None }, Edge::Open);
    let size @ (columns, rows) = size(cx);
    let kinds = (columns * rows / 4).min(super::CLASSIC_MAHJONG_KINDS);
    Request { size, rules, kinds, terms: Mode::Shisen.spec().terms.unwrap_or_default() }
}
