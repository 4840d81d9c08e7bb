//! The connection to a room, which is on this device or behind a socket, and what the room has
//! said of itself. The lobby, the race and the results all read it.

use homework::Task;
use i18n::together;
use play::Shell;
use room::{
    Cause, Client, Code, Greeting, Item, LocalRoom, Member, Options, Phase, Place, Request, Server,
    Status, Strength,
};
use wordlist::List;

use super::super::choices::{self, Opponents};
use super::super::ladder::Rung;
use super::texts;
use crate::World;
use crate::context::Context;
use crate::profile::SnapshotKind;
use crate::profile::reports::Lesson;
use crate::profile::seat::{Role, Seat};
use crate::route::RoomEntry;
use crate::text::{self, Text};

pub(super) enum Connection {
    /// Its clock stands while the game is paused.
    Local(Box<LocalRoom>),
    Remote(Box<Remote>),
}

pub(super) struct Remote {
    pub(super) client: Client,
    pub(super) server: Server,
    pub(super) code: Code,
    /// To try again under another code, if the room is a new one.
    creating: Option<Greeting>,
    is_hosting: bool,
    role: Role,
}

/// Whether a racer has cleared their board in a race that goes on.
pub(super) fn has_cleared(client: &Client) -> bool {
    client.lobby().phase == Phase::Racing && client.own_lane().is_some_and(|lane| lane.left() == 0)
}

impl Connection {
    /// A race on this device, which starts at once.
    pub(super) fn local(
        options: Options,
        people: &[Text],
        rivals: &[Strength],
        cx: &mut Context,
    ) -> Self {
        let people: Vec<&str> = people.iter().map(|&name| cx.say(name)).collect();
        let names = together::RIVALS_NAMES.iter().map(|&name| cx.say(name));
        let computers: Vec<_> = names.zip(rivals.iter().copied()).collect();
        let mut room = LocalRoom::new(options, &people, &computers, cx.seed(), 0);
        room.client_mut(0).ask(Request::Start);
        Self::Local(room.into())
    }

    /// Starts to connect, or says why this device cannot. With a list, it opens a classroom.
    pub(super) fn remote(
        entry: RoomEntry,
        list: Option<&List>,
        cx: &mut Context,
    ) -> Result<Self, String> {
        let mut greeting = Greeting::new(&cx.profile.settings.name);
        greeting.watch = matches!(entry, RoomEntry::Watch(..));
        let (is_hosting, locale) = (matches!(entry, RoomEntry::Host), cx.locale());
        let network = cx.network.as_mut().ok_or(together::NO_NETWORK.get(locale))?;
        let (server, code) = match entry {
            RoomEntry::Join(server, code) | RoomEntry::Watch(server, code) => (server, Some(code)),
            RoomEntry::Create(server) => (server, None),
            RoomEntry::Host => {
                let refused =
                    |why: String| together::CANNOT_HOST.fill(locale, &[&text::plain(&why)]);
                (network.host().map_err(refused)?, None)
            }
        };
        let mut role = match list {
            Some(list) => Role::Teacher(Lesson {
                id: Task::race_id(list, cx.seed() as u32),
                title: list.title.clone(),
            }),
            None if code.is_none() => Role::Creator,
            None => Role::Guest,
        };
        let (client, creating) = if let Some(code) = code {
            let seat = cx.profile.last_seat();
            if let Some(seat) = seat.filter(|seat| seat.code == code && seat.server == server) {
                (greeting.token, role) = (Some(seat.token), seat.role);
            }
            // A teacher never comes back as a pupil of their own class.
            if matches!(role, Role::Teacher(_)) {
                greeting.name.clear();
            }
            let random = cx.seed();
            greeting.device = Some(cx.profile.device_number(random));
            (Client::join(greeting, cx.now), None)
        } else {
            greeting.options = Some(choices::options(Opponents::Friends, cx));
            if let Some(list) = list {
                let words = list.pairs().iter().map(|pair| pair.sides().map(String::from));
                (greeting.name, greeting.watch) = (cx.say(together::TEACHER).into(), true);
                greeting.options = Some(choices::for_class());
                greeting.words = Some(words.collect());
                (greeting.languages, greeting.fit) = (list.languages.clone(), true);
            }
            (Client::create(greeting.clone(), cx.now), Some(greeting))
        };
        let code = code.unwrap_or_else(|| Code::new(cx.seed()));
        Ok(Self::Remote(Remote { client, server, code, creating, is_hosting, role }.into()))
    }

    pub(super) fn as_remote(&self) -> Option<&Remote> {
        if let Self::Remote(remote) = self { Some(remote) } else { None }
    }

    /// The class that this player teaches.
    pub(super) fn lesson(&self) -> Option<&Lesson> {
        if let Role::Teacher(lesson) = &self.as_remote()?.role { Some(lesson) } else { None }
    }

    /// Where the match is saved, if it is played on this device.
    pub(super) fn snapshot_kind(&self) -> Option<SnapshotKind> {
        match self {
            Self::Local(_) if self.people() > 1 => Some(SnapshotKind::TwoPlayerRace),
            Self::Local(_) => Some(SnapshotKind::ComputerRace),
            Self::Remote(_) => None,
        }
    }

    /// The step of the ladder that this match is for.
    pub(super) fn rung(&self) -> Option<Rung> {
        Rung::of(self.lobby()).filter(|_| self.is_local())
    }

    /// The scenery, which a class does without. Friends get the same one, from their room's code.
    pub(super) fn world(&self, cx: &Context) -> Option<World> {
        match self.as_remote() {
            Some(_) if self.is_class() || self.lobby().members.is_empty() => None,
            Some(remote) => {
                let sum: usize = remote.code.to_string().bytes().map(usize::from).sum();
                Some(World::ALL[sum % World::ALL.len()])
            }
            None => {
                self.rung().map(Rung::world).or(cx.profile.settings.look).or(Some(World::default()))
            }
        }
    }

    pub(super) fn is_local(&self) -> bool {
        matches!(self, Self::Local(_))
    }

    pub(super) fn is_class(&self) -> bool {
        self.lobby().words > 0
    }

    pub(super) fn is_teacher(&self) -> bool {
        self.lesson().is_some()
    }

    pub(super) fn is_racing(&self) -> bool {
        matches!(self.lobby().phase, Phase::Countdown | Phase::Racing)
    }

    /// Whether the room has closed, or turned this player away.
    pub(super) fn is_refused(&self) -> bool {
        matches!(self.first().status(), Status::Refused(_))
    }

    /// Why the room has closed, or turned this player away.
    pub(super) fn closing_reason(&self, cx: &Context) -> Option<String> {
        let Status::Refused(error) = self.first().status() else { return None };
        Some(texts::error(error, cx))
    }

    pub(super) fn lobby(&self) -> &room::Lobby {
        self.first().lobby()
    }

    pub(super) fn own_member(&self) -> Option<&Member> {
        self.lobby().member(self.first().seat()?)
    }

    /// A teacher types no name, and is "Teacher" in each pupil's own language.
    pub(super) fn name(&self, seat: room::Seat, cx: &Context) -> &str {
        match self.lobby().member(seat) {
            Some(member) if self.is_class() && member.watching && seat == self.lobby().host => {
                cx.say(together::TEACHER)
            }
            Some(member) => &member.name,
            None => "",
        }
    }

    pub(super) fn title(&self, cx: &Context) -> String {
        match self.as_remote() {
            Some(remote) => cx.fill(together::ROOM, &[&remote.code]),
            None if self.people() > 1 => cx.say(together::TWO).into(),
            None => cx.say(together::COMPUTER).into(),
        }
    }

    /// The report of the class that this player teaches, once a race has ended.
    pub(super) fn report<'a>(&self, cx: &'a Context) -> Option<&'a Task> {
        cx.profile.gradebook.task(self.lesson()?.id)
    }

    /// How long an attack on a person still lasts.
    pub(super) fn effect_ms(&self, person: usize, item: Item, cx: &Context) -> u64 {
        self.client(person).own_lane().map_or(0, |lane| lane.effect_ms(item, self.now(cx)))
    }

    pub(super) fn is_mirrored(&self, person: usize, cx: &Context) -> bool {
        self.effect_ms(person, Item::Mirror, cx) > 0
    }

    /// This player's result in the latest race, unless they watched it.
    pub(super) fn own_place(&self) -> Option<&Place> {
        self.first().results()?.place(self.first().seat()?)
    }

    /// The client of the first person at this screen, for whom the menus act.
    pub(super) fn first(&self) -> &Client {
        self.client(0)
    }

    /// How many play at this screen.
    pub(super) fn people(&self) -> usize {
        match self {
            Self::Local(room) => room.clients().len(),
            Self::Remote(_) => 1,
        }
    }

    pub(super) fn client(&self, person: usize) -> &Client {
        match self {
            Self::Local(room) => room.client(person),
            Self::Remote(remote) => &remote.client,
        }
    }

    pub(super) fn client_mut(&mut self, person: usize) -> &mut Client {
        match self {
            Self::Local(room) => room.client_mut(person),
            Self::Remote(remote) => &mut remote.client,
        }
    }

    /// The time on the room's clock.
    pub(super) fn now(&self, cx: &Context) -> u64 {
        match self {
            Self::Local(room) => room.now(),
            Self::Remote(_) => cx.now,
        }
    }

    /// How long until something happens by itself.
    pub(super) fn wakes_in(&self, cx: &Context) -> Option<u64> {
        let at = match self {
            Self::Local(room) => room.wakes_at(),
            Self::Remote(remote) => remote.client.wakes_at(),
        };
        at.map(|at| at.saturating_sub(self.now(cx)))
    }

    /// Carries messages both ways, after `ms` more have passed.
    pub(super) fn exchange(&mut self, ms: u64, cx: &mut Context) {
        match self {
            Self::Local(room) => {
                room.tick(room.now() + ms);
                // Nobody waits for computers: once the people are done, those play on in no time.
                while room.clients().iter().all(has_cleared)
                    && let Some(next) = room.wakes_at()
                {
                    room.tick(next.max(room.now() + 1));
                }
            }
            Self::Remote(remote) => remote.exchange(cx),
        }
    }

    /// Ends the connection, and keeps the seat to come back to.
    pub(super) fn step_out(&self, cx: &mut Context) {
        if let Some(network) = cx.network.as_mut().filter(|_| !self.is_local()) {
            network.close();
        }
    }

    /// Gives up the seat.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        let Self::Remote(remote) = self else { return };
        // A replaced seat belongs to the tab that took it.
        if !remote.is_refused_as(Cause::Replaced) {
            remote.forget_seat(cx);
        }
        remote.client.leave();
        remote.exchange(cx);
        if let Some(network) = cx.network.as_mut().filter(|_| remote.is_hosting) {
            network.stop_hosting();
        }
    }
}

impl Remote {
    fn is_refused_as(&self, cause: Cause) -> bool {
        matches!(self.client.status(), Status::Refused(error) if error.cause == cause)
    }

    fn exchange(&mut self, cx: &mut Context) {
        if let Some(greeting) = self.creating.clone().filter(|_| self.is_refused_as(Cause::Taken)) {
            (self.client, self.code) = (Client::create(greeting, cx.now), Code::new(cx.seed()));
        }
        if let Some(network) = &mut cx.network {
            self.client.exchange(network.as_mut(), &self.server.socket(self.code), cx.now);
        }
        // Pupils just put their phones away, and must not be offered a way back.
        if matches!(self.client.status(), Status::Refused(error) if error.ended) {
            self.forget_seat(cx);
        }
    }

    fn forget_seat(&self, cx: &mut Context) {
        if cx.profile.last_seat().is_some_and(|seat| seat.code == self.code) {
            cx.profile.keep_seat(None, None);
        }
    }

    /// Whether this player created a room that may well be open, but cannot be reached just now.
    pub(super) fn is_cut_off_from_own_room(&self) -> bool {
        let is_cut = matches!(
            self.client.status(),
            Status::Connecting | Status::Reconnecting | Status::Lost
        );
        is_cut && !self.is_hosting && !matches!(self.role, Role::Guest)
    }

    pub(super) fn keep_seat(&self, cx: &mut Context) {
        let (server, code, role) = (self.server.clone(), self.code, self.role.clone());
        let seat = self.client.token().cloned().map(|token| Seat { server, code, token, role });
        cx.profile.keep_seat(seat, cx.config.today);
    }

    /// What a friend opens.
    pub(super) fn invitation(&self, cx: &Context) -> String {
        self.server.link(self.code, cx.config.site.as_deref())
    }
}
