//! A room from the inside, for every way to race. It passes the room's updates to the lobby, the
//! race and the results, and decides which of them shows.

mod class;
mod connection;
mod dialogs;
mod lobby;
mod race;
mod results;
mod texts;

use class::ReportPage;
use connection::{Connection, Remote};
use dialogs::Dialog;
use i18n::{game, together};
use lobby::LobbyPage;
use play::{LONGEST_TICK_MS, Mode, Session, Shell};
use race::Race;
use results::ResultsPage;
use room::{Emote, LocalRoom, Phase, Request, Seat, Status, Update};
use rules::{Pair, Title};
use wordlist::List;

use super::choices::{self, Opponents};
use super::ladder::Rung;
use crate::classes::race::{self as report, Turn};
use crate::context::Context;
use crate::profile::Snapshot;
use crate::route::{Destination, Next, RoomEntry, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::{Action, Effect, Input, World};

/// What shows. A page whose rows change counts as another screen, so that its selection restarts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Connecting,
    Disconnected,
    HostLobby,
    GuestLobby,
    Race,
    RoundResults,
    MatchResults,
    ResultsOfClosedRoom,
    Menu,
    Say,
    Rules,
    Players,
    Member,
    Report,
    ReportOfClosedRoom,
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Open(Dialog),
    Close,
    Start,
    Stop,
    Rematch,
    /// The next step of the ladder.
    Climb,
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
    /// Gives up the seat, or the match on this device.
    Leave,
    /// Closes the scene, but keeps the seat or the saved match.
    StepOut,
    /// The same, to the home screen.
    Home,
}

pub(crate) struct RoomScene {
    room: Connection,
    lobby: LobbyPage,
    race: Race,
    results: Option<ResultsPage>,
    report: ReportPage,
    dialog: Option<Dialog>,
    screen: Screen,
    /// The profile holds this match. Once it does not, what it holds is another tab's.
    is_saved: bool,
    /// The player has raced in a match that the records have yet to count. A result that the room
    /// repeats after a reload must not count again.
    is_uncounted: bool,
}

impl RoomScene {
    pub(crate) fn on_ladder(cx: &mut Context) -> Self {
        let rung = Rung::current(cx);
        Self::new(Connection::local(rung.options(), &[game::YOU], &rung.rivals(), cx), cx)
    }

    pub(crate) fn against_computers(cx: &mut Context) -> Self {
        let rivals = vec![choices::strength(cx); choices::rival_count(cx)];
        let options = choices::options(Opponents::Computers, cx);
        Self::new(Connection::local(options, &[game::YOU], &rivals, cx), cx)
    }

    pub(crate) fn for_two(cx: &mut Context) -> Self {
        let people = [together::PLAYER_ONE, together::PLAYER_TWO];
        let options = choices::options(Opponents::SecondPlayer, cx);
        Self::new(Connection::local(options, &people, &[], cx), cx)
    }

    /// Continues a match on this device, paused as a solo game is, unless its snapshot is damaged.
    pub(crate) fn resume(snapshot: &Snapshot, cx: &mut Context) -> Option<Self> {
        let room = LocalRoom::restore(&snapshot.state).ok().filter(|it| it.clients().len() <= 2)?;
        let mut scene = Self::new(Connection::Local(room.into()), cx);
        if scene.room.is_racing() {
            scene.choose(Choice::Open(Dialog::Menu), Step::Forward, cx);
        }
        Some(scene)
    }

    /// Starts to connect, or says why this device cannot. With a list, it opens a classroom.
    pub(crate) fn enter(
        entry: RoomEntry,
        list: Option<List>,
        cx: &mut Context,
    ) -> Result<Self, String> {
        Ok(Self::new(Connection::remote(entry, list.as_ref(), cx)?, cx))
    }

    fn new(room: Connection, cx: &mut Context) -> Self {
        let mut scene = Self {
            lobby: LobbyPage::default(),
            race: Race::new(&room),
            room,
            results: None,
            report: ReportPage::default(),
            dialog: None,
            screen: Screen::Connecting,
            is_saved: false,
            is_uncounted: false,
        };
        scene.exchange(0, cx);
        scene.save(cx);
        scene
    }

    fn is_paused(&self) -> bool {
        self.room.is_local() && self.dialog.is_some()
    }

    /// Stores a match on this device, or removes it once it is over.
    fn save(&mut self, cx: &mut Context) {
        let Connection::Local(room) = &self.room else { return };
        match room.save().zip(self.room.snapshot_kind()) {
            Some((state, kind)) => {
                cx.profile.save_snapshot(kind, Title::default(), state);
                self.is_saved = true;
            }
            None => self.discard_save(cx),
        }
    }

    fn discard_save(&mut self, cx: &mut Context) {
        if let Some(kind) = self.room.snapshot_kind().filter(|_| self.is_saved) {
            cx.profile.discard_snapshot(kind);
            self.is_saved = false;
        }
    }

    /// Sends what the player has just done, and stores what follows from it.
    fn commit(&mut self, cx: &mut Context) {
        self.exchange(0, cx);
        self.save(cx);
        if self.is_paused() {
            cx.profile.flush();
        }
    }

    /// Trades messages with the room after `ms` more have passed, and says whether any update came.
    fn exchange(&mut self, ms: u64, cx: &mut Context) -> bool {
        let was_racing = self.room.is_racing();
        let was_reconnecting = *self.room.first().status() == Status::Reconnecting;
        self.room.exchange(if self.is_paused() { 0 } else { ms }, cx);
        let has_updates = self.follow_updates(cx);
        match self.room.first().status() {
            Status::Reconnecting if cx.notices.text(cx.now).is_none() => {
                let may_finish = dialogs::can_finish_alone(&self.room);
                let text =
                    if may_finish { together::MAY_FINISH_ALONE } else { together::RECONNECTING };
                cx.notify(cx.say(text))
            }
            Status::Open if was_reconnecting => {
                cx.withdraw(together::RECONNECTING);
                cx.withdraw(together::MAY_FINISH_ALONE);
            }
            _ => {}
        }
        // A race's result comes before the lobby that ends it, which must not close the report.
        let keeps_report = was_racing && self.dialog == Some(Dialog::Report);
        if self.room.is_racing() != was_racing && !self.room.is_local() && !keeps_report {
            self.dialog = None;
        }
        if self.room.is_teacher() && self.results.take().is_some() {
            self.dialog = Some(Dialog::Report);
        }
        self.screen = self.current_screen(cx);
        has_updates
    }

    fn follow_updates(&mut self, cx: &mut Context) -> bool {
        let mut has_updates = false;
        for person in 0..self.room.people() {
            for update in self.room.client_mut(person).take_updates() {
                has_updates = true;
                self.race.follow(&self.room, person, &update, cx);
                if person == 0 && update == Update::Seated {
                    self.lobby.take_seat(&self.room, cx);
                } else if person == 0 && update == Update::Began {
                    self.is_uncounted = true;
                } else if person == 0 && update == Update::Ended {
                    self.report.add_results(&self.room, cx);
                    if self.is_uncounted && results::count_match(&self.room, cx) {
                        self.is_uncounted = false;
                    }
                    self.results = Some(ResultsPage::new(&self.room, cx));
                }
            }
        }
        self.race.tick(&self.room, cx);
        has_updates
    }

    fn current_screen(&self, cx: &Context) -> Screen {
        let (client, lobby) = (self.room.first(), self.room.lobby());
        let results = self.results.as_ref().filter(|_| client.results().is_some());
        match (client.status(), self.dialog, results) {
            // A room may close with its last race, whose result is still to be seen.
            (Status::Refused(_), Some(Dialog::Report), _) => Screen::ReportOfClosedRoom,
            (Status::Refused(_), _, Some(_)) => Screen::ResultsOfClosedRoom,
            (Status::Lost | Status::Refused(_) | Status::Left, ..) => Screen::Disconnected,
            _ if lobby.members.is_empty() => Screen::Connecting,
            (_, Some(dialog), _) => match dialog {
                Dialog::Menu => Screen::Menu,
                Dialog::Say => Screen::Say,
                Dialog::Rules => Screen::Rules,
                Dialog::Member(seat) if lobby.member(seat).is_some() => Screen::Member,
                Dialog::Member(_) | Dialog::Players => Screen::Players,
                Dialog::Report => Screen::Report,
            },
            _ if self.room.is_racing() => Screen::Race,
            (.., Some(page)) if cx.now < page.shows_at && client.race().is_some() => Screen::Race,
            (.., Some(_)) if lobby.phase == Phase::Break => Screen::RoundResults,
            (.., Some(_)) => Screen::MatchResults,
            _ if client.is_host() => Screen::HostLobby,
            _ => Screen::GuestLobby,
        }
    }

    fn act(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        let now = self.room.now(cx);
        let client = self.room.client_mut(0);
        match choice {
            Choice::Open(dialog) => {
                if dialog == Dialog::Rules {
                    self.lobby.open_rules(&self.room, cx);
                }
                self.dialog = Some(dialog);
            }
            Choice::Close => self.dialog = None,
            Choice::Start => client.ask(Request::Start),
            Choice::Stop => {
                client.ask(Request::Stop);
                self.dialog = None;
            }
            Choice::Rematch => client.ask(Request::Rematch),
            Choice::Climb => return Next::Swap(Destination::RaceLadder.into()),
            Choice::ToLobby => self.results = None,
            Choice::CopyLink => {
                let link = self.room.as_remote().map(|remote| remote.invitation(cx));
                cx.emit(Effect::Copy(link.unwrap_or_default()));
            }
            Choice::Say(emote) => {
                client.ask(Request::Emote { emote });
                self.dialog = None;
            }
            Choice::Watch(watch) => client.ask(Request::Watch { watch }),
            Choice::Team(seat, team) => client.ask(Request::Team { seat, team }),
            Choice::AddComputer => {
                let members = &client.lobby().members;
                let mut names = together::RIVALS_NAMES.iter().map(|&name| cx.say(name));
                let name = names.find(|name| members.iter().all(|member| member.name != *name));
                let name = name.unwrap_or(cx.say(together::A_COMPUTER)).into();
                client.ask(Request::Computer { name, strength: choices::strength(cx) });
            }
            Choice::Remove(seat) => client.ask(Request::Remove { seat }),
            Choice::Lock(locked) => client.ask(Request::Lock { locked }),
            Choice::Retry => client.retry(now),
            Choice::FinishAlone => {
                let Some((race, lane)) = client.race().zip(client.own_lane()) else {
                    return Next::Stay;
                };
                let (board, score, ms) = (lane.board().clone(), lane.score(), race.elapsed_ms(now));
                let title = Title::new(&self.room.title(cx));
                self.room.leave(cx);
                let mut session = Session::new(Mode::Shared, title, board, Vec::new());
                session.earlier.score = score;
                session.game.pass_time(ms as u32);
                return Next::Visit(Route::Start(session.into()));
            }
            Choice::Turn(turn) => self.report.turn(&self.room, turn, step, cx),
            Choice::SaveReport => {
                if let Some(stored) = self.room.report(cx) {
                    cx.emit(report::save(stored, cx));
                }
            }
            Choice::Leave
                if !self.room.as_remote().is_some_and(Remote::is_cut_off_from_own_room) =>
            {
                self.discard_save(cx);
                self.room.leave(cx);
                return Next::Pop;
            }
            Choice::Leave | Choice::StepOut => {
                self.room.step_out(cx);
                return Next::Pop;
            }
            Choice::Home => return Next::Home,
        }
        Next::Stay
    }
}

impl Scene for RoomScene {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        self.screen as u32
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let room = &self.room;
        let form = match self.screen {
            Screen::Race => return self.race.show(room, 0, cx).into(),
            Screen::Connecting => dialogs::connecting(room, cx),
            Screen::Disconnected => dialogs::disconnected(room, cx),
            Screen::HostLobby | Screen::GuestLobby => self.lobby.show(room, cx),
            Screen::RoundResults | Screen::MatchResults | Screen::ResultsOfClosedRoom => {
                let results = self.results.as_ref().and_then(|page| page.show(room, cx));
                results.unwrap_or_else(|| self.lobby.show(room, cx))
            }
            Screen::Menu => dialogs::room_menu(room, cx),
            Screen::Say => dialogs::say(cx),
            Screen::Rules => dialogs::rules(cx),
            Screen::Players | Screen::Member => match self.dialog {
                Some(Dialog::Member(seat)) if let Some(member) = room.lobby().member(seat) => {
                    dialogs::member_page(room, member, cx)
                }
                _ => dialogs::players(room, cx),
            },
            Screen::Report | Screen::ReportOfClosedRoom => self.report.show(room, cx),
        };
        form.into()
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        let next = self.act(choice, step, cx);
        if matches!(next, Next::Stay) {
            self.commit(cx);
        }
        next
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        let choice = match self.screen {
            Screen::Connecting | Screen::Disconnected | Screen::ResultsOfClosedRoom => {
                Choice::Leave
            }
            Screen::RoundResults | Screen::MatchResults | Screen::HostLobby
                if self.room.is_local() =>
            {
                Choice::StepOut
            }
            Screen::HostLobby
            | Screen::GuestLobby
            | Screen::Race
            | Screen::RoundResults
            | Screen::MatchResults => Choice::Open(Dialog::Menu),
            Screen::Member => Choice::Open(Dialog::Players),
            Screen::Menu
            | Screen::Say
            | Screen::Rules
            | Screen::Players
            | Screen::Report
            | Screen::ReportOfClosedRoom => Choice::Close,
        };
        self.choose(choice, Step::Forward, cx)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let is_cut_off = matches!(self.room.first().status(), Status::Reconnecting | Status::Lost);
        let choice = match (self.screen, input) {
            (_, Input::Shown) if is_cut_off => Choice::Retry,
            (Screen::Race, Input::Hidden) if self.room.is_local() => Choice::Open(Dialog::Menu),
            (Screen::Race, Input::Back) if self.race.release(cx) => return Some(Next::Stay),
            (Screen::Race, Input::Back | Input::Leave) => Choice::Open(Dialog::Menu),
            (Screen::Race, _) => {
                let (person, input) = match input {
                    Input::SecondPlayer(input) if self.room.people() > 1 => (1, &**input),
                    _ => (0, input),
                };
                if let Input::Action(Action::Pause | Action::Options) = input {
                    Choice::Open(Dialog::Menu)
                } else {
                    self.race.input(&mut self.room, person, input, cx);
                    self.commit(cx);
                    return Some(Next::Stay);
                }
            }
            (Screen::Menu, Input::Action(Action::Pause | Action::Options)) => Choice::Close,
            // A browser's back button never resumes, gives up a seat or a match, or ends a class.
            (Screen::Menu, Input::Leave) => Choice::StepOut,
            _ => return None,
        };
        Some(self.choose(choice, Step::Forward, cx))
    }

    /// Opening anything else would leave the others waiting for an empty seat.
    fn open(&mut self, _: &[u8], cx: &mut Context) -> Option<Next> {
        if self.room.is_local() {
            return None;
        } else if self.screen == Screen::Disconnected || self.room.is_refused() {
            self.act(Choice::Leave, Step::Forward, cx);
            return None;
        }
        // The menu has the way out.
        if self.screen != Screen::Race {
            self.choose(Choice::Open(Dialog::Menu), Step::Forward, cx);
        }
        cx.refuse(together::LEAVE_FIRST);
        Some(Next::Stay)
    }

    fn tick(&mut self, ms: u64, cx: &mut Context) {
        if ms > LONGEST_TICK_MS && self.room.is_local() && self.screen == Screen::Race {
            self.dialog = Some(Dialog::Menu);
        }
        if self.screen == Screen::Rules {
            self.lobby.send_rules(&mut self.room, cx);
        }
        if self.exchange(ms, cx) {
            self.save(cx);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        if self.is_paused() {
            return None;
        }
        let page = match self.screen {
            Screen::Race => self.race.wakes_in(&self.room, cx),
            Screen::Rules => self.lobby.unsent_rules(&self.room, cx).map(|_| 0),
            _ => None,
        };
        let results = self.results.as_ref().map(|page| page.shows_at).filter(|at| *at > cx.now);
        page.into_iter().chain(self.room.wakes_in(cx)).map(|ms| cx.now + ms).chain(results).min()
    }

    fn world(&self, cx: &Context) -> Option<World> {
        self.room.world(cx)
    }

    fn safe_pair(&self, cx: &Context) -> Option<Pair> {
        self.race.safe_pair(&self.room, cx)
    }
}
