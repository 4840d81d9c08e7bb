//! Playing a game, in any mode: from its intro, through pauses, to its result.

mod actions;
mod pages;
mod race;
mod replace;
mod results;
mod sequel;
#[cfg(feature = "full")]
mod stars;
mod table;

use rules::{Game, Gravity, Pair};

pub(crate) use replace::begin;

use crate::context::Context;
use crate::controller::{BoardController, Demo, Scoring};
use crate::mode::{Again, Exit, Intro};
use crate::progress::options;
use crate::route::{Destination, Next, Route};
use crate::scene::{Scene, Shown};
use crate::session::{Hand, Session};
use crate::step::Step;
use crate::text::{game, menu, trouble};
use crate::widgets::LAST_SECONDS;
use crate::{Action, ClearedMark, Input, LinkView, Sound, TileSet};

/// A running game ticks every second, so a longer gap than this was not spent playing.
const LONGEST_TICK_MS: u64 = 5000;
const DEAF_MS: u64 = 600;
/// The most play time that a kill can hand back.
const CLOCK_SAVED_EVERY_MS: u32 = 5000;

/// A row on one of a game's menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Starts or resumes.
    Play,
    Act(Action),
    /// The same board again.
    Again,
    /// The next level, puzzle or board.
    Onward,
    /// Another board in place of an unfinished one.
    #[cfg(feature = "full")]
    NewDeal,
    /// Goes on after the time ran out.
    Unhurried,
    /// Opens the next level of the Journey without clearing this one.
    #[cfg(feature = "full")]
    PassOver,
    #[cfg(feature = "full")]
    Share,
    #[cfg(feature = "full")]
    Watch,
    #[cfg(feature = "full")]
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
    controller: BoardController,
    phase: Phase,
    /// A hint or a rewind that waits for the solver.
    waiting: Option<Action>,
    /// Presses meant for the board must not dismiss the news that the time is out.
    deaf_until: u64,
    /// A game counts as played from its first action, not from a look at it.
    is_counted: bool,
    /// No shuffle of the board as it stands can be won.
    is_past_shuffling: bool,
    /// How many pairs can be joined right now.
    open_pairs: usize,
    /// What the player had of this level of the Journey before the win that shows.
    #[cfg(feature = "full")]
    trail_before: Option<crate::progress::Trail>,
}

impl Play {
    pub(crate) fn resume(session: Session, cx: &Context) -> Self {
        let phase = match session.game.outcome() {
            Some(_) => Phase::Over(cx.now),
            None if session.is_untouched() => {
                Phase::Intro(Demo::of_gravity(session.game.start().gravity(), cx.now))
            }
            None => Phase::Paused,
        };
        let mut controller = BoardController::default();
        Hand { cursor: controller.cursor, choice: controller.choice, hinted: controller.hinted } =
            session.hand;
        controller.take_up(&session.game);
        // A run of levels counts as one game, retries and all.
        let spec = session.spec();
        let is_counted = !session.game.log().is_empty()
            || spec.level.is_some_and(|level| level.index > 0)
            || spec.again == Again::Retry && session.flags.seen;
        Self {
            session,
            controller,
            phase,
            waiting: None,
            deaf_until: 0,
            is_counted,
            is_past_shuffling: false,
            open_pairs: 0,
            #[cfg(feature = "full")]
            trail_before: None,
        }
    }

    /// A new run, which takes its slot once it starts.
    pub(crate) fn fresh(mut session: Session, cx: &mut Context) -> Self {
        session.run = cx.seed() as u32;
        Self::enter(session, cx)
    }

    fn enter(mut session: Session, cx: &mut Context) -> Self {
        session.stamp = cx.progress.next_stamp();
        let mut play = Self::resume(session, cx);
        let needs_intro = match play.session.spec().intro {
            Intro::Never => false,
            Intro::IfTilesSlide => play.session.game.start().gravity() != Gravity::None,
            Intro::Always | Intro::OfGravity => true,
            #[cfg(feature = "full")]
            Intro::IfNews(number) => stars::needs_intro(number, cx),
        };
        // Looking at a mode starts no game. A later level is progress, and a link is read only once.
        if !needs_intro {
            play.start(cx);
        } else if play.session.is_worth_keeping() {
            play.save(cx);
        }
        play
    }

    /// Lets the clock run.
    fn start(&mut self, cx: &mut Context) {
        if self.session.game.outcome().is_some() {
            return;
        }
        if cx.is_relaxed() && !self.session.flags.relaxed {
            // The longer combo window and par would count for the moves made so far too.
            if self.session.spec().scores_combos() && !self.session.is_untouched() {
                cx.notify(cx.say(game::RELAXED_NEXT_TIME));
            } else {
                self.session.flags.relaxed = true;
                self.session.lift_limit();
            }
        }
        if matches!(self.phase, Phase::Intro(_)) {
            self.controller.motion.deal(cx.now, cx.pace());
        }
        self.session.stamp = self.session.stamp.max(cx.progress.next_stamp());
        let was_offered = matches!(self.phase, Phase::Offer);
        self.phase = Phase::Playing;
        if was_offered { self.save(cx) } else { self.board_changed(cx) }
    }

    fn save(&mut self, cx: &mut Context) {
        self.count_as_played(cx);
        let BoardController { cursor, choice, hinted, .. } = self.controller;
        self.session.hand = Hand { cursor, choice, hinted };
        if cx.progress.save(&self.session) && !cx.is_handheld() {
            cx.notify(cx.say(menu::KEPT_FOR_LATER));
        }
    }

    fn count_as_played(&mut self, cx: &mut Context) {
        if !self.is_counted && !self.session.game.log().is_empty() {
            self.is_counted = true;
            cx.progress.count_start(&self.session);
        }
    }

    /// Enters a game that has just ended.
    fn record(&mut self, cx: &mut Context) {
        cx.progress.record(&self.session, cx.config.today);
        #[cfg(feature = "full")]
        self.award_stars(cx);
        if self.session.is_won() && !cx.is_device() && !cx.can().lasting_storage {
            let wins = cx.progress.options.get(options::WINS_UNTIL_BACKUP);
            cx.progress.set(options::WINS_UNTIL_BACKUP, wins.saturating_sub(1));
        }
    }

    /// Stops the clock and makes the save durable.
    fn rest(&mut self, phase: Phase, cx: &mut Context) {
        self.phase = phase;
        self.stop_waiting(cx);
        self.save(cx);
        cx.progress.flush();
    }

    /// Lets the last match be seen before a menu covers it.
    fn linger(&mut self, cx: &Context) {
        let ms = if self.session.game.board().is_blown() {
            ClearedMark::LIFE_MS
        } else {
            LinkView::LIFE_MS
        };
        self.phase = Phase::Lingering(cx.now + u64::from(ms));
    }

    fn scoring(&self) -> Scoring {
        let multiplies = self.session.spec().scores_combos();
        Scoring { window_ms: self.session.combo_window_ms(), multiplies }
    }

    fn end_lingering(&mut self, cx: &mut Context) {
        match self.session.game.outcome() {
            Some(_) => {
                let won_all = results::is_last_level(&self.session);
                cx.sound(if won_all { Sound::Victory } else { Sound::Win });
                self.rest(Phase::Over(cx.now), cx);
            }
            None => {
                #[cfg(feature = "full")]
                self.count_loss(cx);
                self.rest(Phase::Offer, cx);
            }
        }
    }

    /// Takes up the game as another copy left it, rather than play on over that copy's moves.
    fn follow_other_copy(&mut self, cx: &mut Context) -> bool {
        let slot = self.session.spec().slot;
        if !cx.progress.changed_elsewhere(slot) {
            return false;
        }
        let Some(theirs) = cx.progress.session(slot) else { return false };
        let is_same_run = theirs.run == self.session.run;
        *self = Self::resume(theirs, cx);
        cx.warn(cx.say(if is_same_run { trouble::TAKEN_UP } else { trouble::TAKEN_OVER }));
        true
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
                self.record(cx);
                cx.sound(Sound::Lose);
                self.deaf_until = cx.now + DEAF_MS;
                return self.rest(Phase::Over(cx.now), cx);
            }
            Some(left @ ..=LAST_SECONDS) => {
                cx.sound(Sound::Tick);
                if left == LAST_SECONDS {
                    cx.announce(cx.say(game::SAID_TEN_SECONDS));
                }
            }
            _ => {}
        }
        if save_is_due {
            self.save(cx);
        }
    }
}

impl Scene for Play {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self.phase {
            Phase::Playing | Phase::Lingering(_) => 0,
            Phase::Intro(_) => 1,
            Phase::Paused => 2,
            Phase::Offer => 3,
            Phase::Over(_) => 4,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        match &self.phase {
            Phase::Playing | Phase::Lingering(_) => table::of(self, cx).into(),
            Phase::Intro(demo) => pages::intro(&self.session, demo, cx).into(),
            Phase::Paused => pages::paused(&self.session, cx).into(),
            Phase::Offer => pages::offer(self, cx).into(),
            Phase::Over(since) => results::page(self, cx.now - since, cx).into(),
        }
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Play => self.start(cx),
            Choice::Act(action) => self.act_from_menu(action, cx),
            Choice::Again => self.again(cx),
            Choice::Onward => self.onward(cx),
            #[cfg(feature = "full")]
            Choice::NewDeal => self.deal_anew(cx),
            Choice::Unhurried => self.go_on_unhurried(cx),
            #[cfg(feature = "full")]
            Choice::PassOver => self.pass_over(cx),
            #[cfg(feature = "full")]
            Choice::Share => {
                return Next::Push(Route::Share(sequel::offer(&self.session, cx).into()));
            }
            #[cfg(feature = "full")]
            Choice::Watch => {
                let heading = self.session.heading(cx.locale());
                let game = self.session.game.clone().into();
                return Next::Push(Route::Replay(heading, game, self.scoring()));
            }
            #[cfg(feature = "full")]
            Choice::Edit => {
                let file =
                    boardfile::BoardFile::of(self.session.title.clone(), self.session.game.start());
                return Next::Push(Route::Edit(crate::draft::Draft::of_file(&file).into()));
            }
        }
        Next::Stay
    }

    fn back(&mut self, _: &mut Context) -> Next {
        match self.session.spec().exit {
            _ if matches!(self.phase, Phase::Intro(_)) => Next::Pop,
            Exit::Home => Next::Home,
            #[cfg(feature = "full")]
            Exit::Puzzles => Next::Visit(Destination::Puzzles.into()),
            #[cfg(feature = "full")]
            Exit::Map => Next::Visit(Destination::Map.into()),
            #[cfg(feature = "full")]
            Exit::Editor => Next::Pop,
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if !matches!(input, Input::Hover(_) | Input::Drag(_)) && self.follow_other_copy(cx) {
            return Some(Next::Stay);
        }
        match (&self.phase, input) {
            (_, Input::Action(Action::NewDeal)) if self.session.spec().deals_anew() => {
                self.deal_anew(cx)
            }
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
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn tick(&mut self, ms: u64, cx: &mut Context) {
        match self.phase {
            Phase::Lingering(until) if cx.now >= until => self.end_lingering(cx),
            Phase::Playing if ms > LONGEST_TICK_MS => _ = self.input(&Input::Hidden, cx),
            Phase::Playing => self.run_clock(ms as u32, cx),
            #[cfg(feature = "full")]
            Phase::Over(_) => self.sound_landing(ms, cx),
            _ => {}
        }
    }

    fn is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Lingering(_) | Phase::Offer)
            && self.session.tracker.is_thinking(&self.session.game)
    }

    fn think(&mut self, cx: &mut Context) {
        self.session.tracker.think(&self.session.game, cx.effort());
        if !self.is_thinking() {
            self.answer(cx);
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        match &self.phase {
            Phase::Intro(demo) => demo.wake_at(cx).filter(|_| pages::shows_demo(&self.session)),
            Phase::Playing if !self.controller.motion.is_moving(cx.now) => {
                Some(cx.now + u64::from(table::until_change_ms(&self.session)))
            }
            Phase::Playing | Phase::Lingering(_) => Some(cx.now),
            Phase::Over(since) => {
                let scrolls = results::banner_age(cx.now - since, cx).is_some();
                let is_victory = self.session.is_won() && results::is_last_level(&self.session);
                let wake = (is_victory && scrolls).then_some(cx.now);
                #[cfg(feature = "full")]
                let wake = wake.or(self.landings(cx).find(|&at| at > cx.now));
                wake
            }
            Phase::Paused | Phase::Offer => None,
        }
    }

    fn usual_tiles(&self) -> Option<TileSet> {
        Some(self.session.spec().tiles)
    }

    #[cfg(feature = "full")]
    fn world(&self, _: &Context) -> Option<crate::World> {
        self.session.spec().journey_level().map(crate::World::of)
    }

    fn safe_pair(&self, cx: &Context) -> Option<Pair> {
        let Session { game, tracker, .. } = &self.session;
        let orientation = cx.orientation(game.board().grid());
        tracker.next_move(game).map(|Pair(a, b)| Pair(orientation.pos(a), orientation.pos(b)))
    }
}
