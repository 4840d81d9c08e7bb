//! The lobby of a room with friends: its link, who is in it, and its rules.

use i18n::together;
use room::Options;

use super::super::choices::{self, Opponents};
use super::dialogs::open;
use super::{Choice, Connection, Dialog, results};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::text::{menu, pairs};
use crate::{Page, Qr};

#[derive(Default)]
pub(super) struct LobbyPage {
    /// The room's link, once there is a seat.
    qr: Option<Qr>,
    /// What the rows of the rules showed when they were opened or last sent.
    rules: Options,
}

impl LobbyPage {
    /// Remembers the seat that the room has just given, and draws its link.
    pub(super) fn take_seat(&mut self, room: &Connection, cx: &mut Context) {
        if let Some(remote) = room.as_remote() {
            remote.keep_seat(cx);
            self.qr = Qr::of(&remote.invitation(cx)).map(|qr| qr.captioned(&remote.code));
        }
    }

    /// The rows start from the room's rules, which an earlier host may have chosen.
    pub(super) fn open_rules(&mut self, room: &Connection, cx: &mut Context) {
        choices::remember(&room.lobby().options, cx);
        self.rules = choices::options(Opponents::Friends, cx);
    }

    /// The rules that the host has changed to, if they can be sent now.
    pub(super) fn unsent_rules(&self, room: &Connection, cx: &Context) -> Option<Options> {
        let can_send = room.first().is_host() && room.first().is_open();
        Some(choices::options(Opponents::Friends, cx)).filter(|it| can_send && *it != self.rules)
    }

    pub(super) fn send_rules(&mut self, room: &mut Connection, cx: &Context) {
        if let Some(rules) = self.unsent_rules(room, cx) {
            room.client_mut(0).set_options(rules.clone());
            self.rules = rules;
        }
    }

    pub(super) fn show(&self, room: &Connection, cx: &Context) -> Form<Choice> {
        let (client, lobby) = (room.first(), room.lobby());
        let mut form = Form::new(Page::Plain, room.title(cx), cx).with_back();
        let players = lobby.members.iter().filter(|member| member.is_ready());
        let count = cx.fill(menu::OF, &[&players.clone().count(), &lobby.seats]);
        let is_pupil = room.is_class() && !client.is_host();
        if !is_pupil {
            form.menu.body.extend(room.as_remote().map(|remote| remote.invitation(cx)));
        }
        form.menu.body.extend(name_list(players.map(|member| &*member.name), cx));
        if client.is_host() {
            form.share(self.qr.as_ref());
            form.lead(menu::START, Command::Own(Choice::Start));
            if lobby.members.len() == 1 {
                form.paragraph(if room.is_class() { pairs::SCAN } else { together::INVITE });
            }
        } else if lobby.members.iter().any(|member| member.rematch) {
            results::offer_rematch(&mut form, room, cx);
        } else {
            form.menu.body.push(cx.fill(together::WAITING_FOR, &[&room.name(lobby.host, cx)]));
        }
        if !is_pupil {
            form.button(together::COPY_LINK, Command::Own(Choice::CopyLink));
        }
        let who = if room.is_class() { together::PUPILS } else { together::PLAYERS };
        form.button(who, open(Dialog::Players)).value = count;
        if !room.is_class() {
            let row = form.button(together::RULES, open(Dialog::Rules));
            (row.about, row.enabled) = (choices::summary(&lobby.options, cx), client.is_host());
            form.button(together::SAY, open(Dialog::Say));
        } else if room.report(cx).is_some() {
            form.button(together::REPORT, open(Dialog::Report));
        }
        form
    }
}

/// Names in a line or a few. Of too many, the latest show, so that a newcomer finds their own.
fn name_list<'a>(names: impl DoubleEndedIterator<Item = &'a str>, cx: &Context) -> Option<String> {
    const BYTES: usize = 200;
    let mut names = names.rev();
    let mut name_list = String::from(names.next()?);
    for name in names {
        if name_list.len() + name.len() > BYTES {
            return Some(cx.fill(menu::LIST, &[&"…", &name_list]));
        }
        name_list = cx.fill(menu::LIST, &[&name, &name_list]);
    }
    Some(name_list)
}
