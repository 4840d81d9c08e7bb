//! The podium after a race.

use i18n::together;
use play::Shell;
use room::{Phase, Place, Results};

use super::{Arena, Choice, Overlay};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::text::{game, menu};
use crate::{Fact, Page, TextTable};

const PODIUM: usize = 3;
const SHEET_LINES: usize = 12;

fn outcome(place: &Place, cx: &Context) -> String {
    super::super::outcome(place.ms, place.left / 2, cx)
}

/// In the match if one of several rounds has just ended, and else in the race.
fn rank(place: &Place) -> u16 {
    place.standing.unwrap_or(place.rank)
}

fn ranked(results: &Results) -> Vec<&Place> {
    let mut places: Vec<&Place> = results.places.iter().collect();
    places.sort_by_key(|place| rank(place));
    places
}

/// Who has won the match, or else this round.
fn winner(results: &Results) -> Option<&Place> {
    results.places.iter().min_by_key(|place| rank(place)).filter(|_| !results.draw)
}

/// Its steps are first, second and third, so it ends before those who share a rank.
fn podium(results: &Results, cx: &Context) -> Vec<Fact> {
    let places = ranked(results);
    let is_alone = |own: &&&Place| places.iter().filter(|it| rank(it) == rank(own)).count() == 1;
    let step = |place: &&Place| Fact {
        label: place.name.clone(),
        value: match place.standing {
            Some(_) => cx.count(together::WIN_COUNT, place.wins.into()),
            None => outcome(place, cx),
        },
    };
    places.iter().take(PODIUM).take_while(is_alone).map(step).collect()
}

impl Arena {
    /// Whether the one person at this screen raced, and neither they nor their team won. In a class,
    /// to finish is enough.
    pub(super) fn has_lost(&self) -> bool {
        let (seat, results) = (self.client().seat(), self.client().results());
        let own = results.and_then(|it| it.places.iter().find(|place| Some(place.seat) == seat));
        if self.is_class() {
            return own.is_some_and(|place| place.left > 0);
        }
        let is_behind = |(own, results): (&Place, &Results)| {
            let is_own_side =
                |it: &&Place| it.seat == own.seat || own.team.is_some() && it.team == own.team;
            results.places.iter().filter(is_own_side).all(|place| rank(place) > 1)
        };
        self.controllers.len() == 1 && own.zip(results).is_some_and(is_behind)
    }

    fn verdict(&self, results: &Results, cx: &Context) -> String {
        let Some(winner) = winner(results) else { return cx.say(together::DRAW).into() };
        match winner.team {
            Some(team) => {
                cx.fill(together::WINS, &[&cx.say(together::TEAM_NAMES[usize::from(team.min(1))])])
            }
            None if self.controllers.len() == 1 && self.client().seat() == Some(winner.seat) => {
                cx.say(together::YOU_WIN).into()
            }
            None => cx.fill(together::WINS, &[&winner.name]),
        }
    }

    pub(super) fn results(&self, cx: &Context) -> Form<Choice> {
        let client = self.client();
        let Some(results) = client.results() else { return self.lobby(cx) };
        let lobby = client.lobby();
        let page = if self.has_lost() || results.draw { Page::Plain } else { Page::Cleared };
        let mut form = Form::new(page, self.verdict(results, cx), cx);
        form.menu.podium = podium(results, cx);
        if self.is_class() {
            self.add_lesson(&mut form, results, cx);
        } else if results.places.len() > form.menu.podium.len() || lobby.options.rounds > 1 {
            form.menu.table = Some(self.standings(results, cx));
        }
        let own = |choice| Command::Own(choice);
        if let Some(refusal) = self.refusal(cx) {
            form.menu.body.push(refusal);
            form.lead(menu::BACK, own(Choice::Leave));
            return form;
        } else if self.is_class() {
            form.lead(together::BACK_TO_ROOM, own(Choice::ToLobby));
            return form;
        } else if lobby.phase == Phase::Break {
            form.menu.body.push(cx.fill(together::NEXT_ROUND_SOON, &[&lobby.round]));
            if client.is_host() {
                form.lead(together::NEXT_ROUND, own(Choice::Start));
            }
        } else if self.is_local() {
            form.lead(together::REMATCH, own(Choice::Start));
        } else {
            let players = || {
                lobby.members.iter().filter(|it| !it.watching && !it.away && it.computer.is_none())
            };
            let asked = players().filter(|member| member.rematch).count();
            let row = form.lead(together::REMATCH, own(Choice::Rematch));
            row.value = if asked > 0 {
                cx.fill(menu::OF, &[&asked, &players().count()])
            } else {
                String::new()
            };
            form.button(together::BACK_TO_ROOM, own(Choice::ToLobby));
        }
        if self.is_local() {
            form.button(menu::BACK, own(Choice::Leave));
        } else {
            form.button(together::SAY, own(Choice::Open(Overlay::Say)));
        }
        form
    }

    fn standings(&self, results: &Results, cx: &Context) -> TextTable {
        let lobby = self.client().lobby();
        let has_rounds = lobby.options.rounds > 1;
        let line = |(_, place): (usize, &Place)| {
            let last = if has_rounds { place.wins.into() } else { place.score };
            Vec::from([
                rank(place).to_string(),
                place.name.clone(),
                outcome(place, cx),
                last.to_string(),
            ])
        };
        // In a large room, the first and oneself.
        let is_shown = |(line, place): &(usize, &Place)| {
            *line < SHEET_LINES || Some(place.seat) == self.client().seat()
        };
        let last = if has_rounds { together::ROUNDS_WON } else { game::SCORE };
        TextTable {
            header: [menu::RANK, together::NAME, game::TIME, last]
                .map(|it| cx.say(it).into())
                .into(),
            lines: (1..).zip(ranked(results)).filter(is_shown).map(line).collect(),
        }
    }
}
