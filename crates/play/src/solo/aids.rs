//! Hints, shuffles, and taking moves back.

use alloc::vec::Vec;

use i18n::{Text, game, marks, trouble};
use rules::{Action, Kind, Pair, WhenStuck};
use search::DealError;

use super::{Phase, SoloGame};
use crate::session::KnownWin;
use crate::{Session, Shell, Sound, Speech, WinTracker, Winnability, text};

/// A second shuffle this soon after one is the other half of a double tap.
const DOUBLE_TAP_MS: u32 = 700;

/// Help that a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// Shows the next move of a winning line.
    Hint,
    /// Rearranges the tiles so that they can be won.
    Shuffle,
    /// Takes back a move.
    Undo,
    /// Takes back an undo.
    Redo,
    /// Goes back to before the losing move, or else to the latest position known to be winnable.
    Rewind,
}

impl Aid {
    /// Its label.
    pub fn name(self) -> Text {
        match self {
            Self::Hint => game::HINT,
            Self::Shuffle => game::SHUFFLE,
            Self::Undo => game::UNDO,
            Self::Redo => game::REDO,
            Self::Rewind => game::REWIND,
        }
    }
}

/// An aid as a button or a row shows it.
#[derive(Clone, Copy, Debug)]
pub struct AidOffer {
    /// Which.
    pub aid: Aid,
    /// Whether it would do anything.
    pub enabled: bool,
    /// How many are left, where they are counted.
    pub count: Option<u32>,
}

impl SoloGame {
    /// The four aids of this mode. Without the indicator, rewind must not give the verdict away.
    pub fn aids(&self, shows_verdict: bool) -> [AidOffer; 4] {
        let Session { game, tracker, redo, .. } = &self.session;
        let items = self.session.items_left();
        let counted = |aid, count: Option<u32>| AidOffer { aid, enabled: count != Some(0), count };
        let free = |aid, enabled| AidOffer { aid, enabled, count: None };
        let hint = counted(Aid::Hint, items.map(|items| items.hints));
        let undo = free(Aid::Undo, game.undoable().len() > 0);
        let is_decided =
            self.session.winnability() == Winnability::Lost || !tracker.is_thinking(game);
        let is_needed = is_decided && tracker.rewind_distance(game).is_some_and(|moves| moves > 0);
        let rewind = free(Aid::Rewind, if shows_verdict { is_needed } else { undo.enabled });
        if self.session.may_shuffle() {
            [hint, counted(Aid::Shuffle, items.map(|items| items.shuffles)), undo, rewind]
        } else {
            [hint, undo, free(Aid::Redo, !redo.is_empty()), rewind]
        }
    }

    /// The solver's verdict, in two or three words.
    pub fn verdict(&self) -> Text {
        let game = &self.session.game;
        let is_rescued = game.terms().when_stuck == WhenStuck::Shuffle && !game.board().is_blown();
        match self.session.winnability() {
            Winnability::Lost if is_rescued => game::DEAD_END,
            verdict => verdict.name(),
        }
    }

    /// The title and paragraphs that explain a dead end.
    pub fn dead_end(&self) -> (Text, Vec<Text>) {
        let board = self.session.game.board();
        let (title, body) = match self.session.winnability() {
            _ if board.has_marks() && board.is_blown() => {
                return (marks::BLOWN, [marks::BLOWN_BODY].into());
            }
            _ if board.pairs().is_empty() => (game::STUCK, game::STUCK_BODY),
            Winnability::Lost => (self.verdict(), game::LOST_BODY),
            Winnability::Winnable | Winnability::Unknown => (game::UNKNOWN, game::UNKNOWN_BODY),
        };
        let no_shuffle = (board.has_marks() && self.is_past_shuffling).then_some(marks::NO_SHUFFLE);
        (title, [body].into_iter().chain(no_shuffle).collect())
    }

    /// The aids that lead out of a dead end, each with a remark: how far it goes, or how many are left.
    pub fn ways_out(&self, shell: &dyn Shell) -> Vec<(Aid, alloc::string::String)> {
        let Session { game, tracker, .. } = &self.session;
        let back = match tracker.rewind_distance(game) {
            Some(0) => None,
            Some(moves) => Some((Aid::Rewind, game::MOVES.fill(shell.locale(), moves, &[]))),
            None => (game.undoable().len() > 0).then(|| (Aid::Undo, "".into())),
        };
        let shuffles = self.session.items_left().map(|items| items.shuffles);
        let may_shuffle = self.session.may_shuffle()
            && shuffles != Some(0)
            && !self.is_past_shuffling
            && !game.board().is_blown();
        back.into_iter().chain(may_shuffle.then(|| (Aid::Shuffle, text::times(shuffles)))).collect()
    }

    /// Gives help, or says why not. From a page it goes back to the board, unless it is refused.
    pub fn use_aid(&mut self, aid: Aid, shell: &mut dyn Shell) {
        if self.session.game.outcome().is_some() {
            return;
        }
        let before = core::mem::replace(&mut self.phase, Phase::Playing);
        let outcome = match aid {
            Aid::Hint => self.hint(shell),
            Aid::Shuffle => self.shuffle(shell),
            Aid::Undo => self.undo(1, shell),
            Aid::Redo => self.redo(shell),
            Aid::Rewind => self.rewind(shell),
        };
        if let Err(reason) = outcome {
            self.phase = before;
            shell.refuse(reason);
        }
    }

    /// Takes hints from this line, if it wins the board as it stands.
    pub fn prefer_line(&mut self, line: Vec<Pair>) {
        let Session { game, tracker, .. } = &mut self.session;
        if game.board().is_won_by(&line) {
            *tracker = WinTracker::knowing(KnownWin { depth: game.undoable().len(), line }, game);
        }
    }

    fn hint(&mut self, shell: &mut dyn Shell) -> Result<(), Text> {
        let is_new = self.controller.hinted.is_none();
        if is_new && self.session.items_left().is_some_and(|items| items.hints == 0) {
            return Err(game::NO_HINTS);
        }
        let Session { game, tracker, .. } = &mut self.session;
        match self.controller.hinted.or(tracker.next_move(game)) {
            Some(pair) => {
                if is_new {
                    game.apply(Action::Hint).map_err(|_| game::NO_HINTS)?;
                }
                self.controller.hinted = Some(pair);
                if self.speaks_hints {
                    self.controller.show_hint(pair, game.board(), shell);
                }
                shell.sound(Sound::Hint);
                self.request_save();
            }
            None if tracker.is_thinking(game) => self.wait_for_solver(Aid::Hint, shell),
            None => self.rest(Phase::DeadEnd, shell),
        }
        Ok(())
    }

    fn rewind(&mut self, shell: &mut dyn Shell) -> Result<(), Text> {
        let Session { game, tracker, .. } = &self.session;
        if tracker.is_thinking(game) {
            self.wait_for_solver(Aid::Rewind, shell);
            return Ok(());
        }
        match tracker.rewind_distance(game) {
            None => Err(game::NOWHERE_TO_REWIND),
            Some(0) => Err(game::STILL_WINNABLE),
            Some(moves) => {
                self.changes.losing_pair = tracker.losing_move(game).map(|(_, pair)| pair);
                self.changes.is_losing_move_unknown = self.changes.losing_pair.is_none()
                    && tracker.winnability(game) == Winnability::Lost;
                self.undo(moves, shell)?;
                shell.notify(&game::REWOUND.fill(shell.locale(), moves, &[]));
                Ok(())
            }
        }
    }

    fn wait_for_solver(&mut self, aid: Aid, shell: &mut dyn Shell) {
        self.waiting = Some(aid);
        shell.notify(shell.say(game::LOOKING));
    }

    pub(super) fn stop_waiting(&mut self, shell: &mut dyn Shell) -> Option<Aid> {
        shell.withdraw(game::LOOKING);
        self.waiting.take()
    }

    fn undo(&mut self, moves: usize, shell: &mut dyn Shell) -> Result<(), Text> {
        let Session { game, tracker, redo, .. } = &mut self.session;
        if game.undoable().len() < moves {
            let shuffled = game.board() != game.start();
            return Err(if shuffled { game::UNDO_ENDS_AT_SHUFFLE } else { game::NOTHING_TO_UNDO });
        }
        tracker.undoing(moves, game);
        redo.extend(game.undoable().rev().take(moves).map(|(_, pair)| pair));
        game.apply(Action::Undo(moves as u16)).map_err(|_| game::NOTHING_TO_UNDO)?;
        self.controller.reset_to(game);
        shell.sound(Sound::Undo);
        shell.speak(Speech::Text(game::SAID_UNDONE));
        self.board_changed(shell);
        Ok(())
    }

    fn redo(&mut self, shell: &mut dyn Shell) -> Result<(), Text> {
        let pair = self.session.redo.pop().ok_or(game::NOTHING_TO_REDO)?;
        self.play(pair, shell);
        Ok(())
    }

    fn shuffle(&mut self, shell: &mut dyn Shell) -> Result<(), Text> {
        let game = &self.session.game;
        if !self.session.may_shuffle() {
            return Err(game::NEVER_SHUFFLES);
        } else if game.board().is_blown() {
            return Err(marks::BLOWN);
        } else if self.session.items_left().is_some_and(|items| items.shuffles == 0) {
            return Err(game::NO_SHUFFLES);
        }
        let is_double_tap = game.log().last().is_some_and(|last| {
            matches!(last.action, Action::Shuffle(_) | Action::Rescue(_))
                && game.elapsed_ms() - last.at_ms < DOUBLE_TAP_MS
        });
        let kinds = || game.board().grid().tiles().map(|(_, kind)| kind);
        let has_moves = !game.board().pairs().is_empty();
        if has_moves && kinds().min() == kinds().max() {
            return Err(game::NOTHING_TO_SHUFFLE);
        } else if has_moves && is_double_tap {
            return Ok(());
        }
        match self.rearrange(Action::Shuffle, shell) {
            Ok(()) => {
                shell.speak(Speech::Text(game::SAID_SHUFFLED));
                self.board_changed(shell);
            }
            Err(_) if self.is_past_shuffling => {
                shell.sound(Sound::Refuse);
                self.rest(Phase::DeadEnd, shell);
            }
            Err(reason) => return Err(reason),
        }
        Ok(())
    }

    /// Shuffles, and logs that as `action` says: paid for, or free.
    pub(super) fn rearrange(
        &mut self,
        action: fn(Vec<Kind>) -> Action,
        shell: &mut dyn Shell,
    ) -> Result<(), Text> {
        let Session { game, tracker, redo, .. } = &mut self.session;
        let dealt = search::shuffle(game.board(), shell.seed());
        self.is_past_shuffling = matches!(dealt, Err(DealError::Marks));
        let dealt = dealt.map_err(|error| text::deal_error(&error))?;
        let kinds = dealt.board.grid().tiles().map(|(_, kind)| kind).collect();
        game.apply(action(kinds)).map_err(|_| trouble::GAVE_UP)?;
        *tracker = WinTracker::knowing(KnownWin { depth: 0, line: dealt.solution }, game);
        redo.clear();
        self.open_pairs = game.board().pairs().len();
        self.controller.show_shuffle(shell);
        Ok(())
    }
}
