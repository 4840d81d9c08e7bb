//! The podium after a race.

use i18n::together;
use play::{Category, Shell};
use room::{Phase, Place, Results};

use super::super::ladder::Rung;
use super::{Choice, Connection, Dialog, class, texts};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::text::{game, menu};
use crate::{Fact, GameResult, LinkView, Page, ResultKind, Sound, TextTable};

const PODIUM: usize = 3;
const SHEET_LINES: usize = 12;

/// The results of the latest race, from its end until the player closes them.
pub(super) struct ResultsPage {
    /// The last move shows until this time.
    pub(super) shows_at: u64,
}

impl ResultsPage {
    pub(super) fn new(room: &Connection, cx: &mut Context) -> Self {
        cx.sound(if has_lost(room) { Sound::Lose } else { Sound::Win });
        Self { shows_at: cx.now + u64::from(LinkView::LIFE_MS) }
    }

    pub(super) fn show(&self, room: &Connection, cx: &Context) -> Option<Form<Choice>> {
        Some(form(room, room.first().results()?, cx))
    }
}

/// Enters the match in the records if it has ended and the one person here had a rival in it, and
/// says whether it did.
pub(super) fn count_match(room: &Connection, cx: &mut Context) -> bool {
    let Some((seat, results)) = room.first().seat().zip(room.first().results()) else {
        return false;
    };
    let has_raced = results.places.len() > 1 && results.place(seat).is_some();
    let counts =
        has_raced && !results.champions.is_empty() && room.people() == 1 && !room.is_class();
    if counts {
        let category = match room.rung() {
            Some(rung) => rung.category(),
            None if room.is_local() => Category::ComputerRace,
            None => Category::FriendRace,
        };
        cx.profile.count_race(category, !results.draw && results.champions.contains(&seat));
    }
    counts
}

/// Such as "Ann · You · Red team".
fn racer_name(room: &Connection, place: &Place, cx: &Context) -> String {
    let is_own = !room.is_local() && room.first().seat() == Some(place.seat);
    let notes = is_own.then_some(game::YOU).into_iter().chain(place.team.map(texts::team));
    notes.fold(place.name.clone(), |name, note| name + " · " + cx.say(note))
}

fn outcome(place: &Place, cx: &Context) -> String {
    crate::widgets::race_outcome(place.ms, place.left / 2, cx)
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
pub(super) fn winner(results: &Results) -> Option<&Place> {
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

/// Whether the one person at this screen raced, and neither they nor their team won. In a class,
/// to finish is enough.
fn has_lost(room: &Connection) -> bool {
    let Some((own, results)) = room.own_place().zip(room.first().results()) else { return false };
    if room.is_class() {
        return own.left > 0;
    }
    let is_own_side =
        |it: &&Place| it.seat == own.seat || own.team.is_some() && it.team == own.team;
    room.people() == 1 && results.places.iter().filter(is_own_side).all(|place| rank(place) > 1)
}

fn verdict(room: &Connection, results: &Results, cx: &Context) -> String {
    let Some(winner) = winner(results) else { return cx.say(together::DRAW).into() };
    let is_own = room.people() == 1 && room.first().seat() == Some(winner.seat);
    let name = winner.team.map_or(&*winner.name, |team| cx.say(texts::team(team)));
    let round = results.champions.is_empty().then_some(room.lobby().round);
    match (is_own && winner.team.is_none(), round) {
        (true, None) => cx.say(together::YOU_WIN).into(),
        (true, Some(round)) => cx.fill(together::YOU_WIN_ROUND, &[&round]),
        (false, None) => cx.fill(together::WINS, &[&name]),
        (false, Some(round)) => cx.fill(together::WINS_ROUND, &[&name, &round]),
    }
}

fn form(room: &Connection, results: &Results, cx: &Context) -> Form<Choice> {
    let (client, lobby) = (room.first(), room.lobby());
    let kind =
        if has_lost(room) || results.draw { ResultKind::Placed } else { ResultKind::Cleared };
    let podium = podium(results, cx);
    let on_podium = podium.len();
    let page = Page::Result(GameResult { podium, ..GameResult::new(kind) });
    let mut form = Form::new(page, verdict(room, results, cx), cx);

    if room.is_class() {
        class::add_lesson(room, &mut form, results, cx);
    } else if results.places.len() > on_podium || lobby.options.rounds > 1 || lobby.options.teams {
        form.menu.table = Some(standings(room, results, cx));
    }
    let own = |choice| Command::Own(choice);
    if let Some(reason) = room.closing_reason(cx) {
        form.menu.body.push(reason);
        form.lead(menu::BACK, own(Choice::Leave));
        return form;
    } else if room.is_class() {
        form.lead(together::BACK_TO_ROOM, own(Choice::ToLobby));
        return form;
    } else if lobby.phase == Phase::Break {
        form.menu.body.push(cx.fill(together::NEXT_ROUND_SOON, &[&lobby.round]));
        if client.is_host() {
            form.lead(together::NEXT_ROUND, own(Choice::Start));
        }
    } else if room.is_local() {
        match (room.rung(), Rung::next(cx)) {
            (Some(rung), Some(next)) if rung != next => {
                form.lead(together::NEXT_RIVALS, own(Choice::Climb)).value = next.place(cx);
            }
            (Some(_), None) if !has_lost(room) => form.paragraph(together::LADDER_TOP),
            _ => {}
        }
        form.lead(together::REMATCH, own(Choice::Start));
    } else if results.places.len() > 1
        && lobby.members.iter().filter(|it| it.is_ready()).count() < 2
    {
        form.paragraph(together::NO_RIVAL_LEFT);
        form.lead(together::BACK_TO_ROOM, own(Choice::ToLobby));
    } else {
        offer_rematch(&mut form, room, cx);
        form.button(together::BACK_TO_ROOM, own(Choice::ToLobby));
    }
    if room.is_local() {
        form.button(menu::BACK, own(Choice::StepOut));
    } else {
        form.button(together::SAY, own(Choice::Open(Dialog::Say)));
    }
    form
}

/// Adds the row that asks for a rematch, and says who has asked, or for whom it still waits.
pub(super) fn offer_rematch(form: &mut Form<Choice>, room: &Connection, cx: &Context) {
    let people = room.lobby().members.iter().filter(|it| it.is_ready() && it.computer.is_none());
    let (asked, awaited): (Vec<_>, Vec<_>) = people.partition(|member| member.rematch);
    let (named, text) = match room.own_member().is_some_and(|own| own.rematch) {
        true => (awaited.first(), together::WAITING_FOR_REMATCH),
        false => (asked.first(), together::WANTS_REMATCH),
    };
    form.menu.body.extend(named.map(|member| cx.fill(text, &[&member.name])));
    let row = form.lead(together::REMATCH, Command::Own(Choice::Rematch));
    if !asked.is_empty() {
        row.value = cx.fill(menu::OF, &[&asked.len(), &(asked.len() + awaited.len())]);
    }
}

fn standings(room: &Connection, results: &Results, cx: &Context) -> TextTable {
    let lobby = room.lobby();
    let has_rounds = lobby.options.rounds > 1;
    let line = |(_, place): (usize, &Place)| {
        let last = if has_rounds { place.wins.into() } else { place.score };
        Vec::from([
            rank(place).to_string(),
            racer_name(room, place, cx),
            outcome(place, cx),
            last.to_string(),
        ])
    };
    // In a large room, the first and oneself.
    let is_shown = |(line, place): &(usize, &Place)| {
        *line < SHEET_LINES || Some(place.seat) == room.first().seat()
    };
    let last = if has_rounds { together::ROUNDS_WON } else { game::SCORE };
    TextTable {
        header: [menu::RANK, together::NAME, game::TIME, last].map(|it| cx.say(it).into()).into(),
        lines: (1..).zip(ranked(results)).filter(is_shown).map(line).collect(),
    }
}
