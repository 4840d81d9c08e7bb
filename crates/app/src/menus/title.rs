//! The first screens: the title, and the offer of the lesson.

use crate::context::Context;
use crate::form::{Command, Form, Step};
use crate::game::Plan;
use crate::lesson::Lesson;
use crate::menus::{Knob, Place};
use crate::mode::Difficulty;
use crate::progress::{Category, Saved};
use crate::scene::{Next, Scene};
use crate::text::{Text, menu};
use crate::{Face, Input, Page, Platform, Slot};

pub(crate) struct Title;

impl Scene for Title {
    fn form(&self, cx: &Context) -> Option<Form> {
        let mut form = Form::new(Page::Title, cx.say(menu::NAME).into(), cx);
        if cx.is_handheld() {
            handheld_rows(&mut form, cx)
        } else {
            full_rows(&mut form, cx)
        }
        Some(form)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let leaves =
            matches!(input, Input::Back | Input::Leave) && cx.is_handheld() && !cx.is_device();
        leaves.then(|| super::run(Command::Wear(Face::Full), Step::Forward, cx))
    }
}

pub(super) fn continue_row(form: &mut Form, label: Text, saved: Option<&Saved>, cx: &Context) {
    if let Some(saved) = saved {
        form.lead(label, Command::Continue(saved.mode.slot())).value =
            saved.mode.full_name(&saved.title, cx.language());
    }
}

fn full_rows(form: &mut Form, cx: &Context) {
    form.paragraph(menu::TAGLINE);
    let latest = cx.progress.latest(|slot| slot != Slot::POCKET && slot != Slot::TRIAL);
    continue_row(form, menu::CONTINUE, latest, cx);
    if latest.is_some_and(|saved| saved.mode.slot() != Slot::CAMPAIGN) {
        continue_row(form, menu::CONTINUE, cx.progress.saved(Slot::CAMPAIGN), cx);
    }
    let difficulty = cx.progress.settings.difficulty();
    form.lead(menu::NEW_GAME, Command::New(Plan::Campaign(difficulty, 0)));
    form.stepper(menu::DIFFICULTY, &cx.say(difficulty.name()), Command::Set(Knob::Difficulty));
    form.button(menu::MORE, Command::Show(Place::More));
    form.button(menu::SETTINGS, Command::Show(Place::Settings));
    form.button(menu::HOW_TO_PLAY, Command::Show(Place::Help));
    form.button(menu::ABOUT, Command::Show(Place::About));
    if cx.config.platform != Platform::Web {
        form.button(menu::QUIT, Command::Quit);
    }
}

fn handheld_rows(form: &mut Form, cx: &Context) {
    if let Some(saved) = cx.progress.latest(|slot| slot == Slot::POCKET || slot == Slot::ARCADE) {
        form.lead(menu::CONTINUE, Command::Continue(saved.mode.slot())).value =
            saved.mode.heading(&saved.title, cx.language());
    }
    for (label, plan, category) in [
        (menu::ARCADE, Plan::Arcade(0), Category::Arcade),
        (
            menu::CAMPAIGN,
            Plan::Campaign(Difficulty::Pocket, 0),
            Category::Campaign(Difficulty::Pocket),
        ),
    ] {
        let best = cx
            .progress
            .records
            .best(category)
            .map(|best| cx.fill(menu::BEST_IS, &[&best.tally.score]));
        form.lead(label, Command::New(plan)).value = best.unwrap_or_default();
    }
    form.button(menu::SETTINGS, Command::Show(Place::Settings));
    form.button(menu::HOW_TO_PLAY, Command::Show(Place::Help));
    if !cx.is_device() {
        form.button(menu::LEAVE_HANDHELD, Command::Wear(Face::Full));
    }
}

/// The lesson is offered until the player takes it, skips it or starts with a board of their own.
pub(crate) fn note_welcomed(cx: &mut Context) {
    cx.progress.update_settings(|settings| settings.welcomed = true);
}

pub(super) struct Welcome;

impl Scene for Welcome {
    fn form(&self, cx: &Context) -> Option<Form> {
        let mut form = Form::new(Page::Title, cx.say(menu::NAME).into(), cx);
        form.paragraph(menu::WELCOME_BODY);
        form.lead(menu::LEARN, Command::Accept);
        form.button(menu::SKIP, Command::Back);
        super::settings::language_row(&mut form, cx);
        Some(form)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        matches!(input, Input::Back | Input::Leave)
            .then(|| self.run(Command::Back, Step::Forward, cx))?
    }

    fn run(&mut self, command: Command, _: Step, cx: &mut Context) -> Option<Next> {
        let next = match command {
            Command::Accept => Next::swap(Lesson::new(true, cx)),
            Command::Back => Next::Home,
            _ => return None,
        };
        note_welcomed(cx);
        Some(next)
    }
}
