//! A room's menus: its lobby, the pages over it, and the news that the line is cut.

use i18n::together;
use play::Shell;
use room::{Emote, Member};

use super::super::choices::{self, Company};
use super::{Arena, Choice, Overlay, wording};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::text::{Text, game, menu, pairs};
use crate::{Control, Page};

fn open(overlay: Overlay) -> Command<Choice> {
    Command::Own(Choice::Open(overlay))
}

fn team_name(member: &Member) -> Text {
    together::TEAM_NAMES[usize::from(member.team.min(1))]
}

/// Names in a line or a few. Of too many, the latest show, so that a newcomer finds their own.
fn roll<'a>(names: impl DoubleEndedIterator<Item = &'a str>, cx: &Context) -> Option<String> {
    const BYTES: usize = 200;
    let mut names = names.rev();
    let mut roll = String::from(names.next()?);
    for name in names {
        if roll.len() + name.len() > BYTES {
            return Some(cx.fill(menu::LIST, &[&"…", &roll]));
        }
        roll = cx.fill(menu::LIST, &[&name, &roll]);
    }
    Some(roll)
}

impl Arena {
    fn server_name(&self) -> &str {
        self.link.as_remote().map_or("", |remote| remote.server.name())
    }

    pub(super) fn own_member(&self) -> Option<&Member> {
        self.client().lobby().member(self.client().seat()?)
    }

    pub(super) fn connecting(&self, cx: &Context) -> Form<Choice> {
        let mut form = Form::new(Page::Plain, self.title(cx), cx);
        form.menu.body.push(cx.fill(together::CONNECTING, &[&self.server_name()]));
        form.button(menu::CANCEL, Command::Own(Choice::Leave));
        form
    }

    pub(super) fn cut(&self, cx: &Context) -> Form<Choice> {
        let client = self.client();
        let mut form = Form::new(Page::Plain, self.title(cx), cx);
        if let Some(refusal) = self.refusal(cx) {
            form.menu.body.push(refusal);
        } else {
            form.menu.body.push(cx.fill(together::NO_ANSWER, &[&self.server_name()]));
            form.lead(together::TRY_AGAIN, Command::Own(Choice::Retry));
        }
        let is_running = client.race().is_some_and(|race| !race.is_over());
        if is_running && !self.is_class() && client.own_lane().is_some_and(|lane| lane.left() > 0) {
            form.lead(together::FINISH_ALONE, Command::Own(Choice::FinishAlone));
        }
        self.offer_report(&mut form, cx);
        form.lead(menu::BACK, Command::Own(Choice::Leave));
        form
    }

    /// On a way out, says where the report stays.
    fn offer_report(&self, form: &mut Form<Choice>, cx: &Context) {
        if self.stored_report(cx).is_some() {
            form.paragraph(together::REPORT_KEPT);
            form.lead(together::SAVE_REPORT, Command::Own(Choice::SaveReport));
        }
    }

    /// Such as "host, Red team".
    fn roles(&self, member: &Member, cx: &Context) -> String {
        let lobby = self.client().lobby();
        let roles = [
            (member.seat == lobby.host, together::THE_HOST),
            (member.computer.is_some(), together::A_COMPUTER),
            (member.watching, together::WATCHING),
            (member.away, together::AWAY),
            (lobby.options.teams && !member.watching, team_name(member)),
        ];
        let roles: Vec<&str> = roles.into_iter().filter(|it| it.0).map(|it| cx.say(it.1)).collect();
        roles.join(" · ")
    }

    pub(super) fn lobby(&self, cx: &Context) -> Form<Choice> {
        let (client, lobby) = (self.client(), self.client().lobby());
        let mut form = Form::new(Page::Plain, self.title(cx), cx).with_back();
        let players = lobby.members.iter().filter(|member| !member.watching && !member.away);
        let count = cx.fill(menu::OF, &[&players.clone().count(), &lobby.seats]);
        let is_pupil = self.is_class() && !client.is_host();
        if !is_pupil {
            form.menu.body.extend(self.link.as_remote().map(|remote| remote.invitation(cx)));
        }
        form.menu.body.extend(roll(players.map(|member| &*member.name), cx));
        if client.is_host() {
            form.menu.qr.clone_from(&self.qr);
            form.lead(menu::START, Command::Own(Choice::Start));
            if lobby.members.len() == 1 {
                form.paragraph(if self.is_class() { pairs::SCAN } else { together::INVITE });
            }
        } else {
            form.menu.body.push(cx.fill(together::WAITING_FOR, &[&self.name(lobby.host)]));
        }
        if !is_pupil {
            form.button(together::COPY_LINK, Command::Own(Choice::CopyLink));
        }
        let who = if self.is_class() { together::PUPILS } else { together::PLAYERS };
        form.button(who, open(Overlay::Players)).value = count;
        if !self.is_class() {
            let row = form.button(together::RULES, open(Overlay::Rules));
            (row.about, row.enabled) = (choices::summary(&lobby.options, cx), client.is_host());
            form.button(together::SAY, open(Overlay::Say));
        } else if self.stored_report(cx).is_some() {
            form.button(together::REPORT, open(Overlay::Report));
        }
        form
    }

    pub(super) fn page_of(&self, overlay: Overlay, cx: &Context) -> Form<Choice> {
        let mut form;
        match overlay {
            Overlay::Menu => return self.menu(cx),
            Overlay::Players => return self.players(cx),
            Overlay::Report => return self.report(cx),
            Overlay::Say => {
                form = Form::titled(together::SAY, cx);
                for &emote in Emote::ALL {
                    form.button(wording::emote(emote), Command::Own(Choice::Say(emote)));
                }
            }
            Overlay::Rules => {
                form = Form::titled(together::RULES, cx);
                choices::rows(&mut form, Company::Friends, cx);
            }
            Overlay::Member(seat) => {
                let Some(member) = self.client().lobby().member(seat) else {
                    return self.players(cx);
                };
                return self.member(member, cx);
            }
        }
        form
    }

    fn menu(&self, cx: &Context) -> Form<Choice> {
        let own = Command::Own;
        if self.is_local() {
            let mut form = Form::new(Page::Paused, cx.say(game::PAUSED).into(), cx);
            form.lead(game::RESUME, own(Choice::Close));
            form.button(together::GIVE_UP, own(Choice::Leave));
            return form;
        }
        let mut form = Form::new(Page::Plain, self.title(cx), cx);
        if self.is_racing() {
            form.paragraph(together::GOES_ON);
        }
        form.lead(
            if self.is_racing() { game::TO_BOARD } else { together::STAY },
            own(Choice::Close),
        );
        if !self.is_class() {
            form.button(together::SAY, open(Overlay::Say));
        }
        if self.is_racing() && self.client().is_host() {
            form.button(together::STOP, own(Choice::Stop));
        }
        if !self.is_teacher() {
            form.button(together::LEAVE, own(Choice::Leave));
        } else if !self.is_racing() {
            // The race is ended first, so that its result is in the report.
            self.offer_report(&mut form, cx);
            form.button(together::END_CLASS, own(Choice::Leave));
        }
        form
    }

    fn players(&self, cx: &Context) -> Form<Choice> {
        let (client, lobby) = (self.client(), self.client().lobby());
        let title = if self.is_class() { together::PUPILS } else { together::PLAYERS };
        let mut form = Form::titled(title, cx);
        // Members come last, so that an arrival moves no other row.
        if client.is_host() && !self.is_class() {
            form.button(together::ADD_COMPUTER, Command::Own(Choice::AddComputer));
            choices::strength_row(&mut form, cx);
        }
        if client.is_host() {
            form.switch(together::LOCK, lobby.locked, Command::Own(Choice::Lock(!lobby.locked)));
        }
        let watches = self.own_member().is_some_and(|member| member.watching && !member.queued);
        if !self.is_teacher() {
            form.switch(together::ONLY_WATCH, watches, Command::Own(Choice::Watch(!watches)));
        }
        for member in &lobby.members {
            let is_own = client.seat() == Some(member.seat);
            let row = form.row(&member.name, Control::Button, open(Overlay::Member(member.seat)));
            row.value = self.roles(member, cx);
            row.enabled = if is_own { lobby.options.teams } else { client.is_host() };
        }
        form
    }

    fn member(&self, member: &Member, cx: &Context) -> Form<Choice> {
        let mut form = Form::new(Page::Plain, member.name.clone(), cx).with_back();
        if self.client().lobby().options.teams {
            let other = Choice::Team(member.seat, 1 - member.team.min(1));
            form.stepper(together::TEAM, &cx.say(team_name(member)), Command::Own(other));
        }
        if self.client().seat() != Some(member.seat) {
            form.button(together::REMOVE, Command::Own(Choice::Remove(member.seat)));
        }
        form.button(menu::BACK, Command::Back);
        form
    }
}
