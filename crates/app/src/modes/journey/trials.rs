//! The trials: hard little boards on the map's side paths.

use i18n::{Text, journey as text, rated};
use journey::{Trial, World};
use play::{Mode, Session, Shell, SoloGame, Turning};
use puzzles::Puzzle;
use rules::Title;

use super::Journey;
use crate::BoardScreen;
use crate::context::Context;
use crate::form::Form;
use crate::modes::rated::{idea, mark_lesson};
use crate::route::{Destination, Next};
use crate::solo::{Choice, ModeScreens, result};

pub(in crate::modes) struct TrialScreens(pub(in crate::modes) Trial);

impl ModeScreens for TrialScreens {
    fn deal(&self, mode: Mode, cx: &mut Context) -> Option<Session> {
        let Puzzle { board, solution, .. } = Puzzle::of_trial(self.0);
        let mut session = Session::new(mode, Title::default(), board, solution);
        session.flags.seen = session.category().is_some_and(|it| cx.profile.results.has_played(it));
        Some(session)
    }

    fn exit(&self) -> (Text, Next) {
        (text::TO_MAP, Next::Visit(Destination::Map.into()))
    }

    fn turning(&self, cx: &Context) -> Turning {
        Journey::default().turning(cx)
    }

    fn world(&self, _: &Session) -> Option<World> {
        Some(self.0.world())
    }

    fn add_to_intro(&self, form: &mut Form<Choice>, session: &Session, cx: &Context) {
        form.menu.title = cx.fill(rated::TRIAL_NUMBER, &[&self.0.number()]);
        mark_lesson(session.game.start()).into_iter().for_each(|lesson| form.paragraph(lesson));
        form.paragraph(idea(Puzzle::of_trial(self.0).theme));
    }

    fn result(&self, session: &Session, _: u64, cx: &Context) -> Form<Choice> {
        result::page_led_by(text::TO_MAP, session, cx)
    }

    fn add_to_board(&self, screen: &mut BoardScreen, game: &SoloGame, cx: &Context) {
        let caption = mark_lesson(game.session().game.start()).unwrap_or(rated::THINK);
        screen.caption = Some(cx.say(caption).into());
    }
}
