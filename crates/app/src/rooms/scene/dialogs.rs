//! The pages that a player opens over a room, and those that show while it cannot be reached.

use i18n::together;
use play::Shell;
use room::{Emote, Member, Seat, Status};

use super::super::choices::{self, Opponents};
use super::{Choice, Connection, texts};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::text::{game, menu};
use crate::{Control, Page};

/// A page that the player opened over whatever the room is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialog {
    /// The pause, or in a room with friends the way out.
    Menu,
    Say,
    Rules,
    Players,
    Member(Seat),
    /// A teacher's results.
    Report,
}

fn server_name(room: &Connection) -> &str {
    room.as_remote().map_or("", |remote| remote.server.name())
}

pub(super) fn open(dialog: Dialog) -> Command<Choice> {
    Command::Own(Choice::Open(dialog))
}

pub(super) fn connecting(room: &Connection, cx: &Context) -> Form<Choice> {
    let mut form = Form::new(Page::Plain, room.title(cx), cx);
    form.menu.body.push(cx.fill(together::CONNECTING, &[&server_name(room)]));
    form.button(menu::CANCEL, Command::Own(Choice::Leave));
    form
}

pub(super) fn disconnected(room: &Connection, cx: &Context) -> Form<Choice> {
    let mut form = Form::new(Page::Plain, room.title(cx), cx);
    if let Some(reason) = room.closing_reason(cx) {
        form.menu.body.push(reason);
    } else {
        form.menu.body.push(cx.fill(together::NO_ANSWER, &[&server_name(room)]));
        form.lead(together::TRY_AGAIN, Command::Own(Choice::Retry));
    }
    offer_finish_alone(room, &mut form);
    offer_report(room, &mut form, cx);
    form.lead(menu::BACK, Command::Own(Choice::Leave));
    form
}

pub(super) fn can_finish_alone(room: &Connection) -> bool {
    let client = room.first();
    let is_running = client.race().is_some_and(|race| !race.is_over());
    is_running && !room.is_class() && client.own_lane().is_some_and(|lane| lane.left() > 0)
}

fn offer_finish_alone(room: &Connection, form: &mut Form<Choice>) {
    if can_finish_alone(room) {
        form.lead(together::FINISH_ALONE, Command::Own(Choice::FinishAlone));
    }
}

/// On a way out, says where the report stays.
fn offer_report(room: &Connection, form: &mut Form<Choice>, cx: &Context) {
    if room.report(cx).is_some() {
        form.paragraph(together::REPORT_KEPT);
        form.lead(together::SAVE_REPORT, Command::Own(Choice::SaveReport));
    }
}

/// Such as "host, Red team".
fn roles(room: &Connection, member: &Member, cx: &Context) -> String {
    let lobby = room.lobby();
    let roles = [
        (member.seat == lobby.host, together::THE_HOST),
        (member.computer.is_some(), together::A_COMPUTER),
        (member.watching, together::WATCHING),
        (member.away, together::AWAY),
        (lobby.options.teams && !member.watching, texts::team(member.team)),
    ];
    let roles: Vec<&str> = roles.into_iter().filter(|it| it.0).map(|it| cx.say(it.1)).collect();
    roles.join(" · ")
}

pub(super) fn say(cx: &Context) -> Form<Choice> {
    let mut form = Form::titled(together::SAY, cx);
    for &emote in Emote::ALL {
        form.button(texts::emote(emote), Command::Own(Choice::Say(emote)));
    }
    form
}

pub(super) fn rules(cx: &Context) -> Form<Choice> {
    let mut form = Form::titled(together::RULES, cx);
    choices::rows(&mut form, Opponents::Friends, cx);
    form
}

pub(super) fn room_menu(room: &Connection, cx: &Context) -> Form<Choice> {
    let own = Command::Own;
    if room.is_local() {
        let mut form = Form::new(Page::Paused, cx.say(game::PAUSED).into(), cx);
        form.menu.body.push(room.title(cx));
        form.lead(game::RESUME, own(Choice::Close));
        form.button(menu::MAIN_MENU, own(Choice::Home));
        form.button(together::GIVE_UP, own(Choice::Leave));
        return form;
    }
    let mut form = Form::new(Page::Plain, room.title(cx), cx);
    if room.is_racing() {
        form.paragraph(together::GOES_ON);
    }
    form.lead(if room.is_racing() { game::TO_BOARD } else { together::STAY }, own(Choice::Close));
    if *room.first().status() == Status::Reconnecting {
        offer_finish_alone(room, &mut form);
    }
    if !room.is_class() {
        form.button(together::SAY, open(Dialog::Say));
    }
    if room.is_racing() && room.first().is_host() {
        form.button(together::STOP, own(Choice::Stop));
    }
    if !room.is_teacher() {
        form.button(together::LEAVE, own(Choice::Leave));
    } else if !room.is_racing() {
        // The race is ended first, so that its result is in the report.
        offer_report(room, &mut form, cx);
        form.button(together::END_CLASS, own(Choice::Leave));
    }
    form
}

pub(super) fn players(room: &Connection, cx: &Context) -> Form<Choice> {
    let (client, lobby) = (room.first(), room.lobby());
    let title = if room.is_class() { together::PUPILS } else { together::PLAYERS };
    let mut form = Form::titled(title, cx);
    // Members come last, so that an arrival moves no other row.
    if client.is_host() && !room.is_class() {
        form.button(together::ADD_COMPUTER, Command::Own(Choice::AddComputer));
        choices::strength_row(&mut form, cx);
    }
    if client.is_host() {
        form.switch(together::LOCK, lobby.locked, Command::Own(Choice::Lock(!lobby.locked)));
    }
    let watches = room.own_member().is_some_and(|member| member.watching && !member.queued);
    if !room.is_teacher() {
        form.switch(together::ONLY_WATCH, watches, Command::Own(Choice::Watch(!watches)));
    }
    for member in &lobby.members {
        let is_own = client.seat() == Some(member.seat);
        let name = room.name(member.seat, cx);
        let row = form.row(name, Control::Button, open(Dialog::Member(member.seat)));
        row.value = roles(room, member, cx);
        row.enabled = if is_own { lobby.options.teams } else { client.is_host() };
    }
    form
}

pub(super) fn member_page(room: &Connection, member: &Member, cx: &Context) -> Form<Choice> {
    let mut form = Form::new(Page::Plain, member.name.clone(), cx).with_back();
    if room.lobby().options.teams {
        let other = Choice::Team(member.seat, 1 - member.team.min(1));
        form.stepper(together::TEAM, &cx.say(texts::team(member.team)), Command::Own(other));
    }
    if room.first().seat() != Some(member.seat) {
        form.button(together::REMOVE, Command::Own(Choice::Remove(member.seat)));
    }
    form.button(menu::BACK, Command::Back);
    form
}
