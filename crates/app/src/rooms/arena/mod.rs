//! A room from the inside: its lobby, its races and their results. The same for every way to race.

mod class;
mod link;
mod lobby;
mod mirror;
mod news;
mod racing;
mod report;
mod results;
mod table;
mod wording;

use class::Class;
use i18n::together;
use link::{Link, Remote};
use play::{BoardController, Mode, Session, Shell};
use racing::ItemPresses;
use room::{Client, Emote, Phase, Seat, Status};
use rules::{Pair, Title};
use wordlist::List;

use super::choices::{self, Company};
use super::report::{Turn, save};
use crate::context::Context;
use crate::route::{Door, Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::Text;
use crate::{Action, Effect, Input, Qr};

/// A running race ticks every second, so after a longer gap the machine has slept.
const LONGEST_TICK_MS: u64 = 5000;

/// A page that the player opened over whatever the room is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Overlay {
    /// The pause, or in a room with friends the way out.
    Menu,
    Say,
    Rules,
    Players,
    Member(Seat),
    /// A teacher's results.
    Report,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Connecting,
    Cut,
    Lobby,
    Race,
    Results,
    Over(Overlay),
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Open(Overlay),
    Close,
    Start,
    Stop,
    Rematch,
    ToLobby,
    CopyLink,
    Say(Emote),
    Watch(bool),
    Team(Seat, u8),
    AddComputer,
    Remove(Seat),
    Lock(bool),
    Retry,
    FinishAlone,
    Turn(Turn),
    SaveReport,
    Leave,
    /// Leaves the screen, but not the room.
    StepOut,
}

pub(crate) struct Arena {
    link: Link,
    /// One for each person at this screen.
    controllers: Vec<BoardController>,
    /// The second player has used a gamepad since their last tap, and so has a cursor.
    neighbour_steers: bool,
    overlay: Option<Overlay>,
    /// The last match shows until this time, and then the results do. `None` once they are closed.
    results_at: Option<u64>,
    /// What each seat just said or met, and until when that shows.
    remarks: Vec<(Seat, Text, u64)>,
    /// The second of the countdown that was last heard.
    counted: Option<u64>,
    /// The most tiles that a board of this race was seen with.
    tiles: usize,
    /// One for each person.
    item_presses: [ItemPresses; 2],
    showing: Showing,
    /// The room's link, once there is a seat.
    qr: Option<Qr>,
    class: Class,
}

impl Arena {
    pub(crate) fn against_computers(cx: &mut Context) -> Self {
        Self::new(Link::local(Company::Computers, cx), cx)
    }

    pub(crate) fn for_two(cx: &mut Context) -> Self {
        Self::new(Link::local(Company::Neighbour, cx), cx)
    }

    pub(crate) fn through(
        door: Door,
        list: Option<List>,
        cx: &mut Context,
    ) -> Result<Self, String> {
        Ok(Self::new(Link::remote(door, list.as_ref(), cx)?, cx))
    }

    fn new(link: Link, cx: &mut Context) -> Self {
        let mut arena = Self {
            controllers: vec![BoardController::default(); link.people()],
            neighbour_steers: false,
            link,
            overlay: None,
            results_at: None,
            remarks: Vec::new(),
            counted: None,
            tiles: 0,
            item_presses: Default::default(),
            showing: Showing::Connecting,
            qr: None,
            class: Class::default(),
        };
        arena.exchange(0, cx);
        arena
    }

    /// The first person's, who speaks for the screen.
    fn client(&self) -> &Client {
        self.link.client(0)
    }

    fn is_local(&self) -> bool {
        self.link.as_remote().is_none()
    }

    fn is_paused(&self) -> bool {
        self.is_local() && self.overlay.is_some()
    }

    /// Whether the room has closed, or turned this player away.
    fn is_refused(&self) -> bool {
        matches!(self.client().status(), Status::Refused(_))
    }

    /// Why it has.
    fn refusal(&self, cx: &Context) -> Option<String> {
        let Status::Refused(fault) = self.client().status() else { return None };
        Some(wording::fault(fault, cx))
    }

    fn is_racing(&self) -> bool {
        matches!(self.client().lobby().phase, Phase::Countdown | Phase::Racing)
    }

    /// Trades messages with the room, and works out what to show.
    fn exchange(&mut self, ms: u64, cx: &mut Context) {
        let (was_racing, was_cut) =
            (self.is_racing(), *self.client().status() == Status::Reconnecting);
        self.link.exchange(if self.is_paused() { 0 } else { ms }, cx);
        self.follow_news(cx);
        match self.client().status() {
            Status::Reconnecting if cx.notices.text(cx.now).is_none() => {
                cx.notify(cx.say(together::RECONNECTING))
            }
            Status::Open if was_cut => cx.withdraw(together::RECONNECTING),
            _ => {}
        }
        // A race's result comes before the news that it is over, which must not close the report.
        let keeps_report = was_racing && self.overlay == Some(Overlay::Report);
        if self.is_racing() != was_racing && !self.is_local() && !keeps_report {
            self.overlay = None;
        }
        if self.is_teacher() && self.results_at.take().is_some() {
            self.overlay = Some(Overlay::Report);
        }
        let client = self.client();
        let has_results = client.results().is_some();
        self.showing = match (client.status(), self.overlay, self.results_at) {
            // A room may close with its last race, whose result is still to be seen.
            (Status::Refused(_), Some(Overlay::Report), _) => Showing::Over(Overlay::Report),
            (Status::Refused(_), _, Some(_)) if has_results => Showing::Results,
            (Status::Lost | Status::Refused(_) | Status::Left, ..) => Showing::Cut,
            _ if client.lobby().members.is_empty() => Showing::Connecting,
            (_, Some(Overlay::Member(seat)), _) if client.lobby().member(seat).is_none() => {
                Showing::Over(Overlay::Players)
            }
            (_, Some(overlay), _) => Showing::Over(overlay),
            _ if self.is_racing() => Showing::Race,
            (.., Some(at)) if has_results && cx.now < at && client.race().is_some() => {
                Showing::Race
            }
            (.., Some(_)) if has_results => Showing::Results,
            _ => Showing::Lobby,
        };
    }

    fn act(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        let now = self.link.now(cx);
        let client = self.link.client_mut(0);
        match choice {
            Choice::Open(overlay) => self.overlay = Some(overlay),
            Choice::Close => self.overlay = None,
            Choice::Start => client.start(),
            Choice::Stop => {
                client.stop();
                self.overlay = None;
            }
            Choice::Rematch => client.rematch(),
            Choice::ToLobby => self.results_at = None,
            Choice::CopyLink => {
                let link = self.link.as_remote().map(|remote| remote.invitation(cx));
                cx.emit(Effect::Copy(link.unwrap_or_default()));
            }
            Choice::Say(emote) => {
                client.emote(emote);
                self.overlay = None;
            }
            Choice::Watch(watches) => client.set_watching(watches),
            Choice::Team(seat, team) => client.set_team(seat, team),
            Choice::AddComputer => {
                let members = &client.lobby().members;
                let mut names = together::RIVALS_NAMES.iter().map(|&name| cx.say(name));
                let name = names.find(|name| members.iter().all(|member| member.name != *name));
                let name = name.unwrap_or(cx.say(together::A_COMPUTER));
                client.add_computer(name, choices::strength(cx));
            }
            Choice::Remove(seat) => client.remove(seat),
            Choice::Lock(is_locked) => client.set_locked(is_locked),
            Choice::Retry => client.retry(now),
            Choice::FinishAlone => {
                let Some(board) = client.board().cloned() else { return Next::Stay };
                let title = Title::new(&self.title(cx));
                self.link.leave(cx);
                let session = Session::new(Mode::Shared, title, board, Vec::new());
                return Next::Visit(Route::Begin(session.into()));
            }
            Choice::Turn(turn) => {
                if let Some(report) = self.stored_report(cx) {
                    self.class.position.turn(turn, step, report, cx);
                }
            }
            Choice::SaveReport => {
                if let Some(report) = self.stored_report(cx) {
                    cx.emit(save(report, cx));
                }
            }
            Choice::Leave
                if !self.link.as_remote().is_some_and(Remote::is_cut_off_from_own_room) =>
            {
                self.link.leave(cx);
                return Next::Pop;
            }
            Choice::Leave | Choice::StepOut => {
                self.link.step_out(cx);
                return Next::Pop;
            }
        }
        Next::Stay
    }

    fn title(&self, cx: &Context) -> String {
        match self.link.as_remote() {
            Some(remote) => cx.fill(together::ROOM, &[&remote.code]),
            None if self.link.people() > 1 => cx.say(together::TWO).into(),
            None => cx.say(together::COMPUTER).into(),
        }
    }
}

impl Scene for Arena {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self.showing {
            Showing::Connecting => 0,
            Showing::Cut => 1,
            // Its rows change when the host does.
            Showing::Lobby => 2 + u32::from(self.client().is_host()),
            Showing::Race => 4,
            Showing::Results | Showing::Over(Overlay::Report) if self.is_refused() => 13,
            Showing::Results => 5 + u32::from(self.client().lobby().phase == Phase::Break),
            Showing::Over(Overlay::Menu) => 7,
            Showing::Over(Overlay::Say) => 8,
            Showing::Over(Overlay::Rules) => 9,
            Showing::Over(Overlay::Players) => 10,
            Showing::Over(Overlay::Member(_)) => 11,
            Showing::Over(Overlay::Report) => 12,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        match self.showing {
            Showing::Race => return self.table(cx).into(),
            Showing::Connecting => self.connecting(cx),
            Showing::Cut => self.cut(cx),
            Showing::Lobby => self.lobby(cx),
            Showing::Results => self.results(cx),
            Showing::Over(overlay) => self.page_of(overlay, cx),
        }
        .into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        let next = self.act(choice, step, cx);
        if matches!(next, Next::Stay) {
            self.exchange(0, cx);
        }
        next
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        let choice = match self.showing {
            Showing::Connecting | Showing::Cut => Choice::Leave,
            Showing::Lobby | Showing::Results if self.is_local() || self.is_refused() => {
                Choice::Leave
            }
            Showing::Lobby | Showing::Race | Showing::Results => Choice::Open(Overlay::Menu),
            Showing::Over(Overlay::Member(_)) => Choice::Open(Overlay::Players),
            Showing::Over(_) => Choice::Close,
        };
        self.choose(choice, Step::Forward, cx)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let choice = match (self.showing, input) {
            (_, Input::Shown)
                if matches!(self.client().status(), Status::Reconnecting | Status::Lost) =>
            {
                Choice::Retry
            }
            (Showing::Race, Input::Hidden) if self.is_local() => Choice::Open(Overlay::Menu),
            (Showing::Race, Input::Back) if self.controllers[0].release(cx) => Choice::Close,
            (Showing::Race, Input::Back | Input::Leave) => Choice::Open(Overlay::Menu),
            (Showing::Race, _) => {
                let (person, input) = match input {
                    Input::Neighbour(input) if self.controllers.len() > 1 => (1, &**input),
                    _ => (0, input),
                };
                if let Input::Action(Action::Pause | Action::Options) = input {
                    Choice::Open(Overlay::Menu)
                } else {
                    self.race_input(person, input, cx);
                    Choice::Close
                }
            }
            (Showing::Over(Overlay::Menu), Input::Action(Action::Pause | Action::Options)) => {
                Choice::Close
            }
            // A browser's back button never resumes, and never ends a class.
            (Showing::Over(Overlay::Menu), Input::Leave) if self.is_teacher() => Choice::StepOut,
            (Showing::Over(Overlay::Menu), Input::Leave) => Choice::Leave,
            _ => return None,
        };
        Some(self.choose(choice, Step::Forward, cx))
    }

    /// Opening anything else would leave the others waiting for an empty seat.
    fn open(&mut self, _: &[u8], cx: &mut Context) -> Option<Next> {
        if self.is_local() {
            return None;
        } else if self.showing == Showing::Cut || self.is_refused() {
            self.act(Choice::Leave, Step::Forward, cx);
            return None;
        }
        cx.refuse(together::LEAVE_FIRST);
        Some(Next::Stay)
    }

    fn tick(&mut self, ms: u64, cx: &mut Context) {
        if ms > LONGEST_TICK_MS && self.is_local() && self.showing == Showing::Race {
            self.overlay = Some(Overlay::Menu);
        }
        if self.showing == Showing::Over(Overlay::Rules) && self.client().is_host() {
            let options = choices::options(Company::Friends, cx);
            if options != self.client().lobby().options && *self.client().status() == Status::Open {
                self.link.client_mut(0).set_options(options);
            }
        }
        self.exchange(ms, cx);
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        if self.is_paused() {
            return None;
        }
        let is_unsent = self.showing == Showing::Over(Overlay::Rules)
            && self.client().is_host()
            && *self.client().status() == Status::Open
            && choices::options(Company::Friends, cx) != self.client().lobby().options;
        let is_moving = self.controllers.iter().any(|controller| controller.is_moving(cx.now));
        let waits = [
            (is_unsent || is_moving && self.showing == Showing::Race).then_some(0),
            self.link.wakes_in(cx),
            self.until_table_changes(cx).filter(|_| self.showing == Showing::Race),
        ];
        let times = self.remarks.iter().map(|(.., until)| *until).chain(self.results_at);
        let waits = waits.into_iter().flatten().map(|ms| cx.now + ms);
        waits.chain(times.filter(|at| *at > cx.now)).min()
    }

    fn safe_pair(&self, cx: &Context) -> Option<Pair> {
        // No winning line leaves the room, but for the pair of a hint.
        let board = self.client().board()?;
        let pair = match self.is_class() {
            // No move spoils a board of words.
            true => *board.pairs().first()?,
            false => self.controllers[0].hinted.filter(|_| !self.is_mirrored(0, cx))?,
        };
        Some(self.controllers[0].as_shown(pair, board, cx))
    }
}
