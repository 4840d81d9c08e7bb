//! A friend's run, to race or to watch. Its figures come from replaying its moves.

use play::{Mode, Scoring, Session, Shell, Totals};
use rules::{Game, Title};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{game, menu};
use crate::widgets::{help_taken, outcome_facts};
use crate::{Page, Slot};

pub(crate) struct Invitation {
    title: Title,
    game: Game,
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Race,
    Watch,
}

impl Invitation {
    /// Saves the race at once, as a link is read only once. If another race is under way, that
    /// keeps the slot and this one is kept aside.
    pub(crate) fn new(title: Title, game: Game, cx: &mut Context) -> Self {
        let invitation = Self { title, game };
        let (run, stamp) = (cx.seed() as u32, cx.profile.next_stamp());
        let mut race = invitation.race();
        (race.run, race.stamp) = (run, stamp);
        match cx.profile.session(Slot::GHOST).filter(Session::is_under_way) {
            Some(saved) if saved.ghost == race.ghost => {}
            Some(_) => cx.profile.keep_game(&race),
            None => _ = cx.profile.save(&race),
        }
        invitation
    }

    fn race(&self) -> Session {
        Session::against(self.title.clone(), self.game.clone())
    }
}

impl Scene for Invitation {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form =
            Form::new(Page::Intro { goals: Vec::new() }, cx.say(menu::INVITATION).into(), cx)
                .with_back();
        if !self.title.as_str().is_empty() {
            form.menu.body.push(self.title.to_string());
        }
        form.menu
            .body
            .push(cx.fill(game::PLAYED_WITH, &[&help_taken(self.game.aids(), false, cx)]));
        form.paragraph(menu::INVITATION_BODY);
        form.menu.facts = outcome_facts(Totals::default().plus(&self.game), &self.game, cx);
        form.lead(menu::RACE_IT, Command::Own(Choice::Race));
        form.button(menu::WATCH, Command::Own(Choice::Watch));
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        Next::Push(match choice {
            Choice::Race => Route::Begin(self.race().into()),
            Choice::Watch => {
                let heading = Mode::Shared.spec().heading(&self.title, cx.locale());
                Route::Replay(heading, self.game.clone().into(), Scoring::PLAIN)
            }
        })
    }
}
