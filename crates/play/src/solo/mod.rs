//! A session being played alone: from its intro, through pauses and dead ends, to its result.
//!
//! It stores nothing. After each call its shell takes the [`Changes`], and saves and records.

mod aids;
mod summary;

pub use aids::{Aid, AidOffer};
use i18n::game;
use rules::{Action, Gravity, Outcome, Pair, WhenStuck};
pub use summary::{Ending, NextGame, Summary};

use crate::session::Selection;
use crate::{
    Again, Attempt, BoardController, BoardInput, ClearedMark, Demo, LinkView, Session, Shell,
    SolverBudget, Sound, Speech, Turning, Winnability,
};

/// A running game ticks every second, so after a longer gap than this the machine has slept.
pub const LONGEST_TICK_MS: u64 = 5000;
/// A countdown is urgent, and heard, from here.
pub const LAST_SECONDS: u32 = 10;
/// Presses that were meant for the board must not dismiss the news that the time is out.
const TIME_OUT_GUARD_MS: u64 = 600;
/// The most play time that killing the program can hand back.
const CLOCK_SAVED_EVERY_MS: u32 = 5000;

/// Where a solo game is.
#[derive(Debug)]
pub enum Phase {
    /// The clock has not started. The demo shows the board's gravity.
    Intro(Demo),
    /// The clock runs.
    Playing,
    /// The last match is still showing, and a page follows.
    Lingering {
        /// When the page comes.
        until: u64,
    },
    /// The tiles are hidden.
    Paused,
    /// No pair or no safe move is left, and the ways out are offered.
    DeadEnd,
    /// The result shows.
    Over {
        /// When it came.
        since: u64,
    },
}

/// What a shell has to store.
#[derive(Clone, Copy, Debug, Default)]
pub struct Changes {
    /// The run has had its first action, and now counts as played.
    pub has_begun: bool,
    /// The board was won, or its time ran out.
    pub has_ended: bool,
    /// The player has met a dead end.
    pub is_stuck: bool,
    /// A rewind has come back to where this pair lost the board.
    pub losing_pair: Option<Pair>,
    /// A rewind has come back to a winnable position, but the solver could not judge the move after it.
    pub is_losing_move_unknown: bool,
    /// The session differs from its save.
    pub needs_save: bool,
    /// The clock has stopped, so there is time to make the save durable.
    pub is_at_rest: bool,
}

/// A session, and the controller of its board.
pub struct SoloGame {
    session: Session,
    controller: BoardController,
    phase: Phase,
    /// A hint or a rewind that waits for the solver.
    waiting: Option<Aid>,
    /// A game counts as played from its first action, not from a look at it.
    is_counted: bool,
    /// No shuffle of the board as it stands can be won.
    is_past_shuffling: bool,
    /// Whether a hint names both its tiles to a screen reader.
    pub speaks_hints: bool,
    open_pairs: usize,
    timed_out_at: Option<u64>,
    changes: Changes,
}

impl SoloGame {
    /// Opens a session on its intro, its pause or its result, by how far it has come.
    pub fn new(session: Session, turning: Turning, now: u64) -> Self {
        let phase = match session.game.outcome() {
            Some(_) => Phase::Over { since: now },
            None if session.is_untouched() => {
                Phase::Intro(Demo::of_gravity(session.game.start().gravity(), now))
            }
            None => Phase::Paused,
        };
        let spec = session.spec();
        let mut controller = BoardController::new(spec.miss, turning);
        controller.reset_to(&session.game);
        Selection {
            cursor: controller.cursor,
            choice: controller.choice,
            hinted: controller.hinted,
        } = session.selection;
        // A run of levels counts as one game, retries and all.
        let is_counted = !session.game.log().is_empty()
            || spec.is_past_first_level()
            || spec.again == Again::Retry && session.flags.seen;
        Self {
            session,
            controller,
            phase,
            waiting: None,
            is_counted,
            is_past_shuffling: false,
            speaks_hints: true,
            open_pairs: 0,
            timed_out_at: None,
            changes: Changes::default(),
        }
    }

    /// The game, and all that is saved with it.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What shows its board.
    pub fn controller(&self) -> &BoardController {
        &self.controller
    }

    /// Where it is.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Whether the board shows, and not a page.
    pub fn shows_board(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Lingering { .. })
    }

    /// Whether the intro has a gravity to show.
    pub fn has_demo(&self) -> bool {
        self.session.spec().intro == crate::Intro::OfGravity
            || self.session.game.start().gravity() != Gravity::None
    }

    /// How many pairs can be joined right now.
    pub fn open_pairs(&self) -> usize {
        self.open_pairs
    }

    /// Whether the time ran out a moment ago, so that a press is still meant for a tile.
    pub fn has_just_timed_out(&self, now: u64) -> bool {
        self.timed_out_at.is_some_and(|at| now < at + TIME_OUT_GUARD_MS)
    }

    /// What has to be stored since the last call. `stamp` is one that no other saved game has reached.
    pub fn take_changes(&mut self, stamp: u32) -> Changes {
        if self.changes.needs_save {
            let BoardController { cursor, choice, hinted, .. } = self.controller;
            self.session.selection = Selection { cursor, choice, hinted };
            self.session.stamp = self.session.stamp.max(stamp);
            self.changes.has_begun = !self.is_counted && !self.session.game.log().is_empty();
            self.is_counted |= self.changes.has_begun;
        }
        core::mem::take(&mut self.changes)
    }

    /// Whether the session differs from its save.
    pub fn needs_save(&self) -> bool {
        self.changes.needs_save
    }

    /// Asks for a save, though nothing has been played.
    pub fn request_save(&mut self) {
        self.changes.needs_save = true;
    }

    /// Lets the clock run, from the intro, a pause or a dead end.
    pub fn resume(&mut self, shell: &mut dyn Shell) {
        if self.session.game.outcome().is_some() {
            return;
        }
        if shell.is_relaxed() && !self.session.flags.relaxed {
            // The longer combo window and par would count for the moves made so far too.
            if self.session.spec().scores_combos && !self.session.is_untouched() {
                shell.notify(shell.say(game::RELAXED_NEXT_TIME));
            } else {
                self.session.flags.relaxed = true;
                self.session.lift_limit();
            }
        }
        match core::mem::replace(&mut self.phase, Phase::Playing) {
            // The player wants to look at the dead end, not to be told of it again.
            Phase::DeadEnd => return self.request_save(),
            Phase::Intro(_) => self.controller.show_deal(shell),
            _ => {}
        }
        self.board_changed(shell);
    }

    /// Goes on, unranked, after the time ran out.
    pub fn resume_without_limit(&mut self, shell: &mut dyn Shell) {
        self.session.lift_limit();
        self.session.flags.unranked = true;
        self.resume(shell);
    }

    /// Stops the clock. If the last match is still showing, its page comes at once.
    pub fn pause(&mut self, shell: &mut dyn Shell) {
        match self.phase {
            Phase::Playing => self.rest(Phase::Paused, shell),
            Phase::Lingering { .. } => self.end_lingering(shell),
            Phase::Intro(_) | Phase::Paused | Phase::DeadEnd | Phase::Over { .. } => {}
        }
    }

    /// Releases the choice, or pauses if there is none.
    pub fn back(&mut self, shell: &mut dyn Shell) {
        if !self.controller.release(shell) {
            self.pause(shell);
        }
    }

    /// Acts on a press on the board.
    pub fn handle(&mut self, input: BoardInput, shell: &mut dyn Shell) {
        match self.phase {
            Phase::Playing => {}
            Phase::Lingering { .. } if input == BoardInput::Confirm => return self.pause(shell),
            _ => return,
        }
        let attempt = self.controller.handle(input, self.session.game.board(), shell);
        if let Some(pair) = attempt.and_then(Attempt::pair) {
            // Making by hand the move that was taken back keeps the rest for redo.
            if self.session.redo.pop().is_some_and(|undone| undone.sorted() != pair.sorted()) {
                self.session.redo.clear();
            }
            self.play(pair, shell);
        }
    }

    fn play(&mut self, pair: Pair, shell: &mut dyn Shell) {
        let scoring = self.session.scoring();
        let Session { game, tracker, .. } = &mut self.session;
        if let Ok(played) = game.play(pair) {
            tracker.played(pair, game);
            self.controller.show_move(&played, scoring.reward(&played, game), game.board(), shell);
            self.board_changed(shell);
        }
    }

    /// Notices a won or stuck board.
    fn board_changed(&mut self, shell: &mut dyn Shell) {
        self.stop_waiting(shell);
        self.is_past_shuffling = false;
        self.request_save();
        let game = &self.session.game;
        self.open_pairs = game.board().pairs().len();
        if self.open_pairs > 0 {
            return;
        }
        let is_won = game.outcome() == Some(Outcome::Won);
        let may_rescue = !is_won && game.terms().when_stuck == WhenStuck::Shuffle;
        if may_rescue && self.rearrange(Action::Rescue, shell).is_ok() {
            return shell.notify(shell.say(game::RESCUED));
        }
        self.changes.has_ended |= is_won;
        let is_blown = self.session.game.board().is_blown();
        let shows_ms = if is_blown { ClearedMark::LIFE_MS } else { LinkView::LIFE_MS };
        self.phase = Phase::Lingering { until: shell.now() + u64::from(shows_ms) };
    }

    fn end_lingering(&mut self, shell: &mut dyn Shell) {
        if self.session.is_won() {
            let is_last = self.session.spec().is_finale;
            shell.sound(if is_last { Sound::Victory } else { Sound::Win });
            self.rest(Phase::Over { since: shell.now() }, shell);
        } else {
            self.changes.is_stuck = true;
            self.rest(Phase::DeadEnd, shell);
        }
    }

    /// Goes to a phase in which the clock stands still.
    fn rest(&mut self, phase: Phase, shell: &mut dyn Shell) {
        self.phase = phase;
        self.stop_waiting(shell);
        self.request_save();
        self.changes.is_at_rest = true;
    }

    /// Lets time pass. A gap longer than [`LONGEST_TICK_MS`] pauses the game, and costs nothing.
    pub fn tick(&mut self, ms: u64, shell: &mut dyn Shell) {
        match self.phase {
            Phase::Lingering { until } if shell.now() >= until => self.end_lingering(shell),
            Phase::Playing if ms > LONGEST_TICK_MS => self.pause(shell),
            Phase::Playing => self.run_clock(ms as u32, shell),
            _ => {}
        }
    }

    fn run_clock(&mut self, ms: u32, shell: &mut dyn Shell) {
        let game = &mut self.session.game;
        let seconds = |left: Option<u32>| left.map(|ms| ms.div_ceil(1000));
        let (seconds_before, elapsed_before) = (seconds(game.remaining_ms()), game.elapsed_ms());
        game.pass_time(ms);
        self.changes.needs_save |=
            game.elapsed_ms() / CLOCK_SAVED_EVERY_MS != elapsed_before / CLOCK_SAVED_EVERY_MS;
        match seconds(game.remaining_ms()).filter(|&left| Some(left) != seconds_before) {
            Some(0) => {
                shell.sound(Sound::Lose);
                (self.changes.has_ended, self.timed_out_at) = (true, Some(shell.now()));
                self.rest(Phase::Over { since: shell.now() }, shell);
            }
            Some(left @ ..=LAST_SECONDS) => {
                shell.sound(Sound::Tick);
                if left == LAST_SECONDS {
                    shell.speak(Speech::Text(game::SAID_TEN_SECONDS));
                }
            }
            _ => {}
        }
    }

    /// Whether the solver has work to do.
    pub fn is_thinking(&self) -> bool {
        (self.shows_board() || matches!(self.phase, Phase::DeadEnd))
            && self.session.tracker.is_thinking(&self.session.game)
    }

    /// Gives the solver one slice of work, and says whether it has just found the board lost.
    pub fn think(&mut self, budget: SolverBudget, shell: &mut dyn Shell) -> bool {
        self.session.tracker.think(&self.session.game, budget);
        if self.is_thinking() {
            return false;
        }
        let waiting = self.stop_waiting(shell);
        waiting.into_iter().for_each(|aid| self.use_aid(aid, shell));
        waiting.is_none() && self.session.winnability() == Winnability::Lost
    }

    /// When the board or the intro next changes by itself. A time that has come means that it moves.
    pub fn wake_at(&self, shell: &dyn Shell) -> Option<u64> {
        let now = shell.now();
        match &self.phase {
            Phase::Intro(demo) => demo.wake_at(shell).filter(|_| self.has_demo()),
            Phase::Playing if !self.controller.is_moving(now) => {
                Some(now + u64::from(self.until_clock_or_ghost_moves()))
            }
            Phase::Playing | Phase::Lingering { .. } => Some(now),
            Phase::Paused | Phase::DeadEnd | Phase::Over { .. } => None,
        }
    }

    fn until_clock_or_ghost_moves(&self) -> u32 {
        let Session { game, ghost, .. } = &self.session;
        let now = game.elapsed_ms();
        let second =
            game.remaining_ms().map_or(1000 - now % 1000, |left| left.saturating_sub(1) % 1000 + 1);
        let next = ghost.iter().flat_map(|ghost| ghost.log()).find(|event| event.at_ms > now);
        next.map_or(second, |event| second.min(event.at_ms - now))
    }

    /// The next move of a known winning line, as on the screen. It spends nothing: it is for bots.
    pub fn safe_pair(&self, shell: &dyn Shell) -> Option<Pair> {
        let Session { game, tracker, .. } = &self.session;
        tracker.next_move(game).map(|pair| self.controller.as_shown(pair, game.board(), shell))
    }
}
