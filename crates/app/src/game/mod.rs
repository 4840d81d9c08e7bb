//! Playing a game, in any mode: from its intro, through pauses, to its result.

mod actions;
mod daily;
mod guide;
mod pages;
mod plan;
mod race;
mod results;
mod session;
mod table;

use alloc::boxed::Box;

use rules::{Aids, Game, Gravity, Outcome, Pair};

pub(crate) use plan::{Plan, built_in, relabel};
pub(crate) use results::{help_taken, outcome_facts};
pub(crate) use session::Session;
pub use session::read_saved_game;
pub(crate) use table::{bare_table, button, clock};

use crate::context::Context;
use crate::editor::Editor;
use crate::form::{Command, Form, Step};
use crate::menus::{Place, Replace, Sharing};
use crate::mode::Mode;
use crate::progress::Tally;
use crate::replay::Replay;
use crate::scene::{Next, Scene};
use crate::stage::Demo;
use crate::text::{play, trouble};
use crate::{Action, Input, Line, Slot, Sound, Table, TileSet, opening};

/// A running game ticks every second, so a longer gap than this was not spent playing.
const LONGEST_TICK_MS: u64 = 5000;
const LAST_SECONDS: u32 = 10;
const DEAF_MS: u64 = 600;
/// The most play time that a kill can hand back.
const CLOCK_SAVED_EVERY_MS: u32 = 5000;

/// A row on one of a game's menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Starts or resumes.
    Play,
    /// The same board again.
    Again,
    /// The next level, puzzle or board.
    Onward,
    Share,
    Edit,
}

enum Phase {
    Intro(Demo),
    Playing,
    /// The last match is still showing, and a menu follows at this time.
    Lingering(u64),
    Paused,
    /// A way out is offered, because no pair or no safe move is left.
    Offer,
    /// The result has shown since this time.
    Over(u64),
}

pub(crate) struct Play {
    session: Session,
    phase: Phase,
    /// A hint or a rewind that waits for the solver.
    waiting: Option<Action>,
    /// Presses meant for the board must not dismiss the news that the time is out.
    deaf_until: u64,
}

/// Starts a new game, but never over a saved one without asking. The same board goes on instead.
pub(crate) fn begin(session: Session, cx: &mut Context) -> Box<dyn Scene> {
    let same = |saved: &Session| {
        saved.mode == session.mode
            && saved.game.start() == session.game.start()
            && saved.ghost == session.ghost
            && saved.mode.level().is_none()
    };
    match cx.progress.session(session.mode.slot()) {
        // A finished daily board stays, for its result to be copied.
        Some(saved)
            if same(&saved) && (saved.can_continue() || matches!(saved.mode, Mode::Daily(_))) =>
        {
            Box::new(Play::resume(saved, cx))
        }
        Some(saved) if saved.is_worth_keeping() && saved.mode != Mode::Trial => {
            Box::new(Replace::new(session, &saved))
        }
        _ => Box::new(Play::fresh(session, cx)),
    }
}

/// The saved game in a slot, paused.
pub(crate) fn resume(slot: Slot, cx: &mut Context) -> Option<Box<dyn Scene>> {
    let session = cx.progress.session(slot)?;
    Some(Box::new(Play::resume(session, cx)))
}

impl Play {
    fn resume(session: Session, cx: &Context) -> Self {
        let phase = match session.game.outcome() {
            Some(_) => Phase::Over(cx.now),
            None if session.is_untouched() => {
                Phase::Intro(Demo::of_gravity(session.game.start().gravity(), cx.now))
            }
            None => Phase::Paused,
        };
        Self { session, phase, waiting: None, deaf_until: 0 }
    }

    /// A new run, which takes its slot once it starts.
    pub(crate) fn fresh(mut session: Session, cx: &mut Context) -> Self {
        session.run = cx.seed() as u32;
        Self::open(session, cx)
    }

    fn open(mut session: Session, cx: &mut Context) -> Self {
        session.stamp = cx.progress.next_stamp();
        let mut play = Self::resume(session, cx);
        let needs_intro = match play.session.mode {
            Mode::Free | Mode::Shisen | Mode::Trial => false,
            Mode::Puzzle(_) => play.session.game.start().gravity() != Gravity::None,
            _ => true,
        };
        // Looking at a mode starts no game. A later level is progress, and a link is read only once.
        let must_be_kept = play.session.is_worth_keeping()
            || matches!(play.session.mode, Mode::Shared | Mode::Race);
        if !needs_intro {
            play.start(cx);
        } else if must_be_kept {
            play.save(cx);
        }
        play
    }

    /// Lets the clock run.
    fn start(&mut self, cx: &mut Context) {
        if self.session.game.outcome().is_some() {
            return;
        }
        if matches!(self.phase, Phase::Intro(_)) {
            results::count_start(&self.session, cx);
            self.session.stage.motion.deal(cx.now, cx.pace());
        }
        self.session.stamp = self.session.stamp.max(cx.progress.next_stamp());
        let was_offered = matches!(self.phase, Phase::Offer);
        self.phase = Phase::Playing;
        if was_offered { self.save(cx) } else { self.board_changed(cx) }
    }

    fn save(&self, cx: &mut Context) {
        cx.progress.save(&self.session);
    }

    /// Stops the clock and makes the save durable.
    fn rest(&mut self, phase: Phase, cx: &mut Context) {
        self.phase = phase;
        self.stop_waiting(cx);
        self.save(cx);
        cx.progress.vault.flush();
    }

    /// Lets the last match be seen before a menu covers it.
    fn linger(&mut self, cx: &Context) {
        self.phase = Phase::Lingering(cx.now + u64::from(Line::LIFE_MS));
    }

    fn end_lingering(&mut self, cx: &mut Context) {
        match self.session.game.outcome() {
            Some(_) => {
                let won_all = self.session.mode.level().is_some() && !self.session.can_continue();
                cx.sound(if won_all { Sound::Victory } else { Sound::Win });
                self.rest(Phase::Over(cx.now), cx);
            }
            None => self.rest(Phase::Offer, cx),
        }
    }

    /// Takes up the game as another copy left it, rather than play on over that copy's moves.
    fn follow_other_copy(&mut self, cx: &mut Context) -> bool {
        let slot = self.session.mode.slot();
        if !cx.progress.changed_elsewhere(slot) {
            return false;
        }
        match cx.progress.session(slot) {
            Some(theirs) => {
                *self = Self::resume(theirs, cx);
                cx.warn(cx.say(trouble::TAKEN_UP));
                true
            }
            None => false,
        }
    }

    fn run_clock(&mut self, ms: u32, cx: &mut Context) {
        let reading = |game: &Game| {
            (
                game.remaining_ms().map(|ms| ms.div_ceil(1000)),
                game.elapsed_ms() / CLOCK_SAVED_EVERY_MS,
            )
        };
        let (seconds_before, stretch_before) = reading(&self.session.game);
        self.session.game.pass_time(ms);
        let (seconds, stretch) = reading(&self.session.game);
        // A handheld keeps only what was saved at rest.
        let save_is_due = seconds == Some(0) || stretch != stretch_before && !cx.is_device();
        if save_is_due && self.follow_other_copy(cx) {
            return;
        }
        match seconds.filter(|_| seconds != seconds_before) {
            Some(0) => {
                results::record(&self.session, cx);
                cx.sound(Sound::Lose);
                self.deaf_until = cx.now + DEAF_MS;
                return self.rest(Phase::Over(cx.now), cx);
            }
            Some(left @ ..=LAST_SECONDS) => {
                cx.sound(Sound::Tick);
                if left == LAST_SECONDS {
                    cx.announce(cx.say(play::SAID_TEN_SECONDS));
                }
            }
            _ => {}
        }
        if save_is_due {
            self.save(cx);
        }
    }

    fn leave(&self, cx: &mut Context) -> Next {
        match self.session.mode {
            Mode::Trial => Next::Pop,
            Mode::Puzzle(_) => Next::Visit(Place::Puzzles.scene(cx)),
            _ => Next::Home,
        }
    }

    fn onward(&self, cx: &mut Context) -> Next {
        let Some(plan) = Plan::after(self.session.mode) else { return Next::Stay };
        let next = plan.session(cx);
        Next::swap(match self.session.mode.level() {
            Some(_) => Self::open(
                Session { run: self.session.run, earlier: self.session.tally(), ..next },
                cx,
            ),
            None => Self::fresh(next, cx),
        })
    }

    fn again(&self, cx: &mut Context) -> Next {
        let mut play = match self.session.mode {
            Mode::Arcade(_) => return Next::swap(Self::fresh(Plan::Arcade(0).session(cx), cx)),
            Mode::Campaign(..) => Self {
                session: self.session.again(),
                phase: Phase::Paused,
                waiting: None,
                deaf_until: 0,
            },
            _ => {
                // Starting over midway does not wipe out the help that was taken.
                let aids = if self.session.can_continue() {
                    self.session.tally().aids
                } else {
                    Aids::default()
                };
                let earlier = Tally { aids, ..Tally::default() };
                Self::resume(Session { run: cx.seed() as u32, earlier, ..self.session.again() }, cx)
            }
        };
        play.start(cx);
        Next::swap(play)
    }
}

impl Scene for Play {
    fn form(&self, cx: &Context) -> Option<Form> {
        match &self.phase {
            Phase::Playing | Phase::Lingering(_) => None,
            Phase::Intro(demo) => Some(pages::intro(&self.session, demo, cx)),
            Phase::Paused => Some(pages::paused(&self.session, cx)),
            Phase::Offer => Some(pages::offer(&self.session, cx)),
            Phase::Over(since) => Some(results::page(&self.session, cx.now - since, cx)),
        }
    }

    fn table(&self, cx: &Context) -> Option<Table> {
        Some(table::of(&self.session, cx))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if !matches!(input, Input::Hover(_) | Input::Drag(_)) && self.follow_other_copy(cx) {
            return Some(Next::Stay);
        }
        match (&self.phase, input) {
            (Phase::Playing, _) => self.play_input(input, cx),
            (
                Phase::Lingering(_),
                Input::Confirm
                | Input::Back
                | Input::Leave
                | Input::Hidden
                | Input::Action(Action::Pause),
            ) => {
                self.end_lingering(cx);
            }
            (Phase::Paused | Phase::Offer, Input::Back | Input::Action(Action::Pause)) => {
                self.start(cx)
            }
            (
                Phase::Lingering(_) | Phase::Offer,
                &Input::Action(action @ (Action::Undo | Action::Rewind | Action::Shuffle)),
            ) if self.session.game.outcome().is_none() => {
                self.act_from_menu(action, cx);
            }
            (Phase::Lingering(_), _) => {}
            (_, Input::Confirm | Input::Row(_)) if cx.now < self.deaf_until => {}
            (Phase::Intro(_), Input::Back | Input::Leave) => return Some(Next::Pop),
            (_, Input::Back | Input::Leave) => return Some(self.leave(cx)),
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn run(&mut self, command: Command, _: Step, cx: &mut Context) -> Option<Next> {
        let Session { title, game, .. } = &self.session;
        Some(match command {
            Command::Game(Choice::Play) => {
                self.start(cx);
                Next::Stay
            }
            Command::Act(action) => {
                self.act_from_menu(action, cx);
                Next::Stay
            }
            Command::Game(Choice::Again) => self.again(cx),
            Command::Game(Choice::Onward) => self.onward(cx),
            Command::Back => self.leave(cx),
            _ if !crate::EVERY_MODE => return None,
            Command::Game(Choice::Share) => Next::push(Sharing::of_session(&self.session, cx)),
            Command::Game(Choice::Edit) => {
                Editor::visit(opening::file_of(title.clone(), game.start()), cx)
            }
            Command::Watch => Next::push(Replay::new(
                self.session.mode.heading(title, cx.language()),
                game.clone(),
            )),
            _ => return None,
        })
    }

    fn tick(&mut self, ms: u64, cx: &mut Context) {
        match self.phase {
            Phase::Lingering(until) if cx.now >= until => self.end_lingering(cx),
            Phase::Playing if ms > LONGEST_TICK_MS => _ = self.input(&Input::Hidden, cx),
            Phase::Playing => self.run_clock(ms as u32, cx),
            _ => {}
        }
    }

    fn is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Lingering(_) | Phase::Offer)
            && self.session.guide.is_thinking(&self.session.game)
    }

    fn think(&mut self, cx: &mut Context) {
        self.session.guide.think(&self.session.game, cx);
        if !self.is_thinking() {
            self.answer(cx);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        match &self.phase {
            Phase::Intro(demo) => demo.wake_at(cx).filter(|_| pages::shows_demo(&self.session)),
            Phase::Playing if !self.session.stage.motion.is_moving(cx.now) => {
                Some(cx.now + u64::from(table::until_change_ms(&self.session)))
            }
            Phase::Playing | Phase::Lingering(_) => Some(cx.now),
            Phase::Over(since) => {
                let won = self.session.game.outcome() == Some(Outcome::Won);
                let scrolls = results::banner_age(cx.now - since, cx).is_some();
                (won && scrolls && results::is_last_level(&self.session)).then_some(cx.now)
            }
            Phase::Paused | Phase::Offer => None,
        }
    }

    fn usual_tiles(&self) -> Option<TileSet> {
        (self.session.mode == Mode::Shisen).then_some(TileSet::Mahjong)
    }

    fn safe_pair(&self, cx: &Context) -> Option<Pair> {
        let Session { game, guide, .. } = &self.session;
        let facing = cx.facing(game.board().grid());
        guide.next_move(game).map(|Pair(a, b)| Pair(facing.pos(a), facing.pos(b)))
    }
}
