//! What the player can do while the clock runs. Each action takes effect and is saved at once.

use alloc::vec::Vec;

use rules::{Action as Logged, Kind, Outcome, Pair, WhenStuck};
use search::DealError;

use super::{Phase, Play, table};
use crate::context::Context;
use crate::session::{KnownWin, Session, WinTracker};
use crate::text::{Text, game, trouble};
use crate::{Action, Input, Sound, Winnability};

/// A second shuffle this soon after one is the other half of a double tap.
const DOUBLE_TAP_MS: u32 = 700;

impl Play {
    pub(super) fn play_input(&mut self, input: &Input, cx: &mut Context) {
        let miss = self.session.spec().miss;
        let (game, controller) = (&self.session.game, &mut self.controller);
        let grid = game.board().grid();
        let orientation = cx.orientation(grid);
        match *input {
            Input::Back if controller.choice.is_some() => {
                controller.choice = None;
                cx.announce(cx.say(game::SAID_RELEASED));
            }
            Input::Back | Input::Leave | Input::Hidden => self.rest(Phase::Paused, cx),
            Input::Action(action) => self.act(action, cx),
            Input::Highlight(point) => {
                controller
                    .toggle_mark(controller.cell_under(point, grid, orientation, cx), game.board());
            }
            _ => {
                let chosen = controller.point(input, game.board(), orientation, cx);
                if let Some(pair) =
                    chosen.and_then(|pos| controller.choose(pos, game.board(), miss, cx))
                {
                    // Making by hand the move that was taken back keeps the rest for redo.
                    let redo = &mut self.session.redo;
                    if redo.pop().is_some_and(|undone| undone.sorted() != pair.sorted()) {
                        redo.clear();
                    }
                    self.remove(pair, cx);
                }
            }
        }
    }

    /// Goes back to the board for an action, unless it is refused.
    pub(super) fn act_from_menu(&mut self, action: Action, cx: &mut Context) {
        let before = core::mem::replace(&mut self.phase, Phase::Playing);
        if let Err(reason) = self.try_to(action, cx) {
            self.phase = before;
            cx.refuse(reason);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.try_to(action, cx).unwrap_or_else(|reason| cx.refuse(reason));
    }

    fn try_to(&mut self, action: Action, cx: &mut Context) -> Result<(), Text> {
        match action {
            Action::Hint => self.hint(cx),
            Action::Shuffle => self.shuffle(cx),
            Action::Undo => self.undo(1, cx),
            Action::Redo => self
                .session
                .redo
                .pop()
                .map(|pair| self.remove(pair, cx))
                .ok_or(game::NOTHING_TO_REDO),
            Action::Rewind => self.rewind(cx),
            Action::Pause => {
                self.rest(Phase::Paused, cx);
                Ok(())
            }
            Action::Highlight => {
                self.controller
                    .toggle_mark(Some(self.controller.cursor), self.session.game.board());
                Ok(())
            }
            #[cfg(feature = "full")]
            Action::NextAlike => {
                let has_moved = self.controller.go_to_next_alike(self.session.game.board(), cx);
                has_moved.then_some(()).ok_or(i18n::shisen::NONE_ALIKE)
            }
            _ => Ok(()),
        }
    }

    fn remove(&mut self, pair: Pair, cx: &mut Context) {
        let scoring = self.scoring();
        let Self { session: Session { game, tracker, .. }, controller, .. } = self;
        if let Ok(played) = game.play(pair) {
            tracker.played(pair, game);
            controller.matched(&played, scoring.reward(&played, game), game.board(), cx);
            self.board_changed(cx);
        }
    }

    /// Notices a won or stuck board, and saves.
    pub(super) fn board_changed(&mut self, cx: &mut Context) {
        self.stop_waiting(cx);
        self.is_past_shuffling = false;
        self.count_as_played(cx);
        let game = &self.session.game;
        self.open_pairs = game.board().pairs().len();
        if game.outcome() == Some(Outcome::Won) {
            self.record(cx);
            self.linger(cx);
        } else if self.open_pairs == 0 {
            if game.terms().when_stuck == WhenStuck::Shuffle
                && self.rearrange(Logged::Rescue, cx).is_ok()
            {
                cx.notify(cx.say(game::RESCUED));
            } else {
                self.linger(cx);
            }
        }
        self.save(cx);
    }

    fn hint(&mut self, cx: &mut Context) -> Result<(), Text> {
        let fresh = self.controller.hinted.is_none();
        if fresh && self.session.stock().is_some_and(|stock| stock.hints == 0) {
            return Err(game::NO_HINTS);
        }
        let Self { session: Session { game, tracker, .. }, controller, .. } = self;
        match controller.hinted.or(tracker.next_move(game)) {
            Some(pair) => {
                if fresh {
                    game.apply(Logged::Hint).map_err(|_| game::NO_HINTS)?;
                }
                controller.point_at(pair, game.board(), cx);
                cx.sound(Sound::Hint);
                self.save(cx);
            }
            None if tracker.is_thinking(game) => self.wait_to(Action::Hint, cx),
            None => self.rest(Phase::Offer, cx),
        }
        Ok(())
    }

    fn rewind(&mut self, cx: &mut Context) -> Result<(), Text> {
        let Session { game, tracker, .. } = &self.session;
        if tracker.is_thinking(game) {
            self.wait_to(Action::Rewind, cx);
            return Ok(());
        }
        match tracker.rewind_distance(game) {
            None => Err(game::NOWHERE_TO_REWIND),
            Some(0) => Err(game::STILL_WINNABLE),
            Some(moves) => {
                self.undo(moves, cx)?;
                cx.notify(&cx.count(game::REWOUND, moves));
                Ok(())
            }
        }
    }

    fn wait_to(&mut self, action: Action, cx: &mut Context) {
        self.waiting = Some(action);
        cx.notify(cx.say(game::LOOKING));
    }

    pub(super) fn stop_waiting(&mut self, cx: &mut Context) -> Option<Action> {
        cx.withdraw(game::LOOKING);
        self.waiting.take()
    }

    /// Acts on the solver's last word.
    pub(super) fn answer(&mut self, cx: &mut Context) {
        let lost = self.session.tracker.standing(&self.session.game) == Winnability::Lost;
        if let Some(action) = self.stop_waiting(cx) {
            self.act(action, cx);
        } else if lost && table::shows_verdict(&self.session, cx) {
            cx.announce(cx.say(table::verdict(&self.session)));
        }
    }

    fn undo(&mut self, moves: usize, cx: &mut Context) -> Result<(), Text> {
        let Self { session: Session { game, tracker, redo, .. }, controller, .. } = self;
        if game.undoable().len() < moves {
            let shuffled = game.board() != game.start();
            return Err(if shuffled { game::UNDO_ENDS_AT_SHUFFLE } else { game::NOTHING_TO_UNDO });
        }
        tracker.undoing(moves, game);
        redo.extend(game.undoable().rev().take(moves).map(|(_, pair)| pair));
        game.apply(Logged::Undo(moves as u16)).map_err(|_| game::NOTHING_TO_UNDO)?;
        controller.reset();
        controller.take_up(game);
        cx.sound(Sound::Undo);
        cx.announce(cx.say(game::SAID_UNDONE));
        self.board_changed(cx);
        Ok(())
    }

    fn shuffle(&mut self, cx: &mut Context) -> Result<(), Text> {
        if !self.session.may_shuffle() {
            return Err(game::NEVER_SHUFFLES);
        } else if self.session.game.board().is_blown() {
            return Err(i18n::marks::BLOWN);
        } else if self.session.stock().is_some_and(|stock| stock.shuffles == 0) {
            return Err(game::NO_SHUFFLES);
        }
        let game = &self.session.game;
        let just_shuffled = game.log().last().is_some_and(|last| {
            matches!(last.action, Logged::Shuffle(_) | Logged::Rescue(_))
                && game.elapsed_ms() - last.at_ms < DOUBLE_TAP_MS
        });
        let kinds = || game.board().grid().tiles().map(|(_, kind)| kind);
        let has_moves = !game.board().pairs().is_empty();
        if has_moves && kinds().min() == kinds().max() {
            return Err(game::NOTHING_TO_SHUFFLE);
        } else if has_moves && just_shuffled {
            return Ok(());
        }
        match self.rearrange(Logged::Shuffle, cx) {
            Err(_) if self.is_past_shuffling => {
                cx.sound(Sound::Refuse);
                self.rest(Phase::Offer, cx);
                return Ok(());
            }
            shuffled => shuffled?,
        }
        cx.announce(cx.say(game::SAID_SHUFFLED));
        self.board_changed(cx);
        Ok(())
    }

    fn rearrange(&mut self, logged: fn(Vec<Kind>) -> Logged, cx: &mut Context) -> Result<(), Text> {
        let Self { session: Session { game, tracker, redo, .. }, controller, .. } = self;
        let dealt = search::shuffle(game.board(), cx.seed());
        self.is_past_shuffling = matches!(dealt, Err(DealError::Marks));
        let dealt = dealt.map_err(|error| trouble::of_deal(&error))?;
        let kinds = dealt.board.grid().tiles().map(|(_, kind)| kind).collect();
        game.apply(logged(kinds)).map_err(|_| trouble::GAVE_UP)?;
        *tracker = WinTracker::knowing(KnownWin { depth: 0, line: dealt.solution }, game);
        redo.clear();
        controller.release();
        controller.motion.deal(cx.now, cx.pace());
        cx.sound(Sound::Shuffle);
        Ok(())
    }
}
