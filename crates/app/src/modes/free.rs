//! Free play: a board of the player's own size and rules.

use i18n::menu;
use play::{Mode, Orientation, Session, Shell};
use rules::{Terms, WhenStuck};

use super::bands::{self, Request};
use super::sizes::{self, Size};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::field;
use crate::setting::Setting;
use crate::solo::ModeScreens;
use crate::text;

pub(super) struct FreePlay;

impl ModeScreens for FreePlay {
    fn setup_page(&self, cx: &Context) -> Option<Form> {
        let mode = bands::chosen(field!(free_band), cx).map_or(Mode::Free, Mode::RatedFree);
        let mut form = super::setup_page(mode, cx);
        let free = &cx.profile.settings.free;
        let (columns, rows) = free.size();
        let gravity = text::gravity_name(free.gravity, Orientation::AsDealt);
        let limit =
            if free.timed { text::clock(free.limit_ms()) } else { cx.say(menu::OFF).into() };
        form.number_stepper(menu::COLUMNS, &columns, Command::Set(Setting::Columns));
        form.number_stepper(menu::ROWS, &rows, Command::Set(Setting::Rows));
        form.number_stepper(menu::KINDS, &free.kinds(), Command::Set(Setting::Kinds));
        form.stepper(menu::GRAVITY, &cx.say(gravity), Command::Set(Setting::Gravity));
        form.stepper(
            menu::EDGE,
            &cx.say(text::edge_name(free.edge())),
            Command::Set(Setting::Switch(field!(free.closed))),
        );
        form.stepper(menu::TIME_LIMIT, &limit, Command::Set(Setting::Switch(field!(free.timed))));
        form.setting_switch(menu::AUTO_SHUFFLE, field!(free.auto_shuffle), cx);
        bands::add_rows(&mut form, mode, field!(free_band), cx);
        sizes::note_large_tiles(&mut form, size(cx), columns * rows, cx);
        Some(form)
    }

    fn deal(&self, mode: Mode, cx: &mut Context) -> Option<Session> {
        request(cx).deal_at_once(mode, cx)
    }
}

pub(super) fn request(cx: &Context) -> Request {
    let (free, size @ (columns, rows)) = (&cx.profile.settings.free, size(cx));
    let when_stuck = if free.auto_shuffle { WhenStuck::Shuffle } else { WhenStuck::Offer };
    let terms = Terms { limit_ms: free.timed.then(|| free.limit_ms()), when_stuck };
    let (rules, kinds) = ((free.gravity, free.edge()), free.kinds().min(columns * rows / 2));
    Request { size, rules, kinds, terms }
}

fn size(cx: &Context) -> Size {
    sizes::with_large_tiles(sizes::as_shown(cx.profile.settings.free.size(), cx), cx)
}
