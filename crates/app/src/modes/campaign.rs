//! The classic campaign: twelve timed levels, each with another gravity.

use i18n::{help, menu};
use play::{Difficulty, Mode, Session, Shell};
use rules::{Edge, Title};

use super::sizes::{self, Size};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::setting::Setting;
use crate::solo::ModeScreens;

pub(super) struct Campaign;

impl ModeScreens for Campaign {
    fn setup_page(&self, cx: &Context) -> Option<Form> {
        let difficulty = cx.profile.settings.difficulty;
        let mut form = super::setup_page(Mode::Campaign(difficulty, 0), cx);
        form.paragraph(help::SLIDING_BODY);
        form.stepper(
            menu::DIFFICULTY,
            &cx.say(difficulty.name()),
            Command::Set(Setting::Difficulty),
        );
        let (long, short, _) = difficulty.board();
        sizes::note_large_tiles(&mut form, size(difficulty, cx), long * short, cx);
        Some(form)
    }

    fn deal(&self, mode: Mode, cx: &mut Context) -> Option<Session> {
        let Mode::Campaign(difficulty, index) = mode else { return None };
        let (size @ (columns, rows), (.., usual_kinds)) =
            (size(difficulty, cx), difficulty.board());
        // On a board that was cut down, the difficulties differ only in their kinds.
        let pairs = columns * rows / 2;
        let kinds = usize::midpoint(usual_kinds, pairs / 2).min(pairs).min(usual_kinds);
        let rules = (play::campaign_gravity(index), Edge::Open);
        let pictures = super::pictures(mode, cx);
        let (board, solution) = play::deal_rectangle(size, rules, kinds, pictures, cx);
        Some(Session::new(mode, Title::default(), board, solution))
    }
}

fn size(difficulty: Difficulty, cx: &Context) -> Size {
    let (long, short, _) = difficulty.board();
    sizes::with_large_tiles(if cx.is_upright() { (short, long) } else { (long, short) }, cx)
}
