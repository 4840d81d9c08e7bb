//! The trials: hard little boards on the map's side paths.

use i18n::{Text, journey as text, rated};
use journey::{Trial, World};
use play::{Mode, Session, Shell, SoloGame, Turning};
use puzzles::Puzzle;

use crate::BoardScreen;
use crate::context::Context;
use crate::form::Form;
use crate::modes::rated::{idea, mark_lesson};
use crate::modes::sizes::upright_if_it_fits;
use crate::route::Next;
use crate::solo::{self, Choice, ModeScreens, result};

pub(in crate::modes) struct Trials;

fn trial(mode: Mode) -> Trial {
    let trial = if let Mode::Trial(number) = mode { Trial::new(number) } else { None };
    trial.expect("these screens are for the trials that the game has")
}

impl ModeScreens for Trials {
    fn deal(&self, mode: Mode, cx: &mut Context) -> Option<Session> {
        let Puzzle { board, solution, .. } = Puzzle::of_trial(trial(mode));
        Some(solo::on_fixed_board(mode, board, solution, cx))
    }

    fn exit(&self) -> (Text, Next) {
        super::exit_to_map()
    }

    fn turning(&self, cx: &Context) -> Turning {
        upright_if_it_fits(cx)
    }

    fn world(&self, session: &Session) -> Option<World> {
        Some(trial(session.mode).world())
    }

    fn add_to_intro(&self, form: &mut Form<Choice>, session: &Session, cx: &Context) {
        form.menu.title = cx.fill(rated::TRIAL_NUMBER, &[&trial(session.mode).number()]);
        mark_lesson(session.game.start()).into_iter().for_each(|lesson| form.paragraph(lesson));
        form.paragraph(idea(Puzzle::of_trial(trial(session.mode)).theme));
    }

    fn result(&self, session: &Session, _: u64, cx: &Context) -> Form<Choice> {
        result::page_led_by(text::TO_MAP, session, cx)
    }

    fn add_to_board(&self, screen: &mut BoardScreen, game: &SoloGame, cx: &Context) {
        let caption = mark_lesson(game.session().game.start()).unwrap_or(rated::THINK);
        screen.caption = Some(cx.say(caption).into());
    }
}
