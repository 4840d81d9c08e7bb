//! The way to the referee: none at all for a room on this device, or else a socket.

use i18n::together;
use play::Shell;
use room::{Cause, Client, Code, Greeting, LocalRoom, Server, Status};
use wordlist::List;

use super::super::choices::{self, Company};
use crate::context::Context;
use crate::profile::reports::Lesson;
use crate::profile::seat::{Role, Seat};
use crate::route::Door;
use crate::text::{self, game};

pub(super) enum Link {
    /// Its clock stands while the game is paused.
    Local {
        room: Box<LocalRoom>,
        now: u64,
    },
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

impl Link {
    /// A race that starts at once.
    pub(super) fn local(company: Company, cx: &mut Context) -> Self {
        let (people, rivals) = match company {
            Company::Neighbour => (&[together::PLAYER_ONE, together::PLAYER_TWO][..], 0),
            Company::Computers | Company::Friends => (&[game::YOU][..], choices::rival_count(cx)),
        };
        let people: Vec<&str> = people.iter().map(|&name| cx.say(name)).collect();
        let names = together::RIVALS_NAMES.iter().take(rivals);
        let computers: Vec<_> = names.map(|&name| (cx.say(name), choices::strength(cx))).collect();
        let mut room =
            LocalRoom::new(choices::options(company, cx), &people, &computers, cx.seed(), 0);
        room.client_mut(0).start();
        Self::Local { room: room.into(), now: 0 }
    }

    /// Says why not, if the game cannot even try. With a list, it opens a classroom.
    pub(super) fn remote(
        door: Door,
        list: Option<&List>,
        cx: &mut Context,
    ) -> Result<Self, String> {
        let mut greeting = Greeting::new(&cx.profile.settings.name);
        greeting.watch = matches!(door, Door::Watch(..));
        let (is_hosting, locale) = (matches!(door, Door::Host), cx.locale());
        let network = cx.network.as_mut().ok_or(together::NO_NETWORK.get(locale))?;
        let (server, code) = match door {
            Door::Join(server, code) | Door::Watch(server, code) => (server, Some(code)),
            Door::Create(server) => (server, None),
            Door::Host => {
                let refused =
                    |why: String| together::CANNOT_HOST.fill(locale, &[&text::plain(&why)]);
                (network.host().map_err(refused)?, None)
            }
        };
        let mut role = match list {
            Some(list) => Role::Teacher(Lesson { id: cx.seed(), title: list.title.clone() }),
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
            (Client::join(greeting, cx.now), None)
        } else {
            greeting.options = Some(choices::options(Company::Friends, cx));
            if let Some(list) = list {
                let words = list.pairs().iter().map(|pair| pair.sides().map(String::from));
                (greeting.name, greeting.watch) = (cx.say(together::TEACHER).into(), true);
                greeting.options = Some(choices::for_class(list));
                greeting.words = Some(words.collect());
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

    /// How many play at this screen.
    pub(super) fn people(&self) -> usize {
        match self {
            Self::Local { room, .. } => room.clients().len(),
            Self::Remote(_) => 1,
        }
    }

    pub(super) fn client(&self, person: usize) -> &Client {
        match self {
            Self::Local { room, .. } => room.client(person),
            Self::Remote(remote) => &remote.client,
        }
    }

    pub(super) fn client_mut(&mut self, person: usize) -> &mut Client {
        match self {
            Self::Local { room, .. } => room.client_mut(person),
            Self::Remote(remote) => &mut remote.client,
        }
    }

    /// The time on the room's clock.
    pub(super) fn now(&self, cx: &Context) -> u64 {
        match self {
            Self::Local { now, .. } => *now,
            Self::Remote(_) => cx.now,
        }
    }

    /// How long until something happens by itself.
    pub(super) fn wakes_in(&self, cx: &Context) -> Option<u64> {
        let at = match self {
            Self::Local { room, .. } => room.wakes_at(),
            Self::Remote(remote) => remote.client.wakes_at(),
        };
        at.map(|at| at.saturating_sub(self.now(cx)))
    }

    /// Carries messages both ways, after `ms` more have passed.
    pub(super) fn exchange(&mut self, ms: u64, cx: &mut Context) {
        match self {
            Self::Local { room, now } => {
                *now += ms;
                room.tick(*now);
            }
            Self::Remote(remote) => remote.exchange(cx),
        }
    }

    /// Ends the connection, and keeps the seat to come back to.
    pub(super) fn step_out(&self, cx: &mut Context) {
        if let Some(network) = cx.network.as_mut().filter(|_| self.as_remote().is_some()) {
            network.close();
        }
    }

    /// Gives up the seat.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        let Self::Remote(remote) = self else { return };
        let is_own = cx.profile.last_seat().is_some_and(|seat| seat.code == remote.code);
        // A replaced seat belongs to the tab that took it.
        if is_own && !remote.is_refused_as(Cause::Replaced) {
            cx.profile.keep_seat(None, None);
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
        matches!(self.client.status(), Status::Refused(fault) if fault.cause == cause)
    }

    fn exchange(&mut self, cx: &mut Context) {
        if let Some(greeting) = self.creating.clone().filter(|_| self.is_refused_as(Cause::Taken)) {
            (self.client, self.code) = (Client::create(greeting, cx.now), Code::new(cx.seed()));
        }
        if let Some(network) = &mut cx.network {
            self.client.exchange(network.as_mut(), &self.server.socket(self.code), cx.now);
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

    /// What a friend opens. It goes through this page's site, unless that is the server itself.
    pub(super) fn invitation(&self, cx: &Context) -> String {
        let is_other = |site: &&str| site.parse::<Server>().ok().as_ref() != Some(&self.server);
        self.server.link(self.code, cx.config.site.as_deref().filter(is_other))
    }
}
