//! What a press on a tile comes to: a choice, a release, a pair or a miss.

use i18n::{game, pairs};
use rules::{Board, Edge, Gravity, MoveError, Pair, Pos};

use super::BoardController;
use crate::{Shell, Sound, Speech};

/// What follows a second choice that makes no pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Miss {
    /// The second tile becomes the choice.
    #[default]
    MovesChoice,
    /// Neither tile stays chosen.
    ReleasesBoth,
    /// Neither stays, and a question with another's answer counts against the player.
    IsMistake,
}

/// Two tiles that the player tried together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// They make a legal pair, for the board's owner to play.
    Pair(Pair),
    /// They are a question and the answer to another.
    Mistake(Pair),
}

impl Attempt {
    /// The pair to play, if they make one.
    pub fn pair(self) -> Option<Pair> {
        if let Self::Pair(pair) = self { Some(pair) } else { None }
    }
}

impl BoardController {
    /// Chooses a cell. All that comes of it is shown and told here, except a pair's move.
    pub fn choose(&mut self, pos: Pos, board: &Board, shell: &mut dyn Shell) -> Option<Attempt> {
        if board.has_marks() && self.refuse_if_held(pos, board, shell) {
            return None;
        }
        board.grid().get(pos)?.kind()?;
        if self.choice == Some(pos) {
            shell.sound(Sound::Choose);
            self.release(shell);
            return None;
        }
        if let Some(word) =
            self.word_at(pos).filter(|it| it.picture.is_none() && it.photo.is_none())
        {
            shell.speak(Speech::Word(word));
        }
        let Some(pair) = self.choice.take().map(|first| Pair(first, pos)) else {
            shell.sound(Sound::Choose);
            return self.hold(pos, board, shell);
        };
        if self.miss == Miss::IsMistake {
            return self.try_words(pair, board, shell);
        }
        match (board.link(pair), self.miss) {
            (Ok(_), _) => return Some(Attempt::Pair(pair)),
            (Err(cause), Miss::ReleasesBoth) => {
                let is_blocked = cause == MoveError::NoLink;
                self.shake(
                    pair,
                    if is_blocked { game::NO_LINE } else { game::SAID_RELEASED },
                    shell,
                );
                return None;
            }
            (Err(MoveError::NoLink), _) => {
                self.shake(pair, game::NO_LINE, shell);
                let unwalled = || Board::new(board.grid().clone(), Gravity::None, Edge::Open);
                if board.edge() == Edge::Closed && unwalled().link(pair).is_ok() {
                    shell.notify(shell.say(game::CLOSED_EDGE));
                }
            }
            (Err(_), _) => shell.sound(Sound::Choose),
        }
        self.hold(pos, board, shell)
    }

    /// Releases the choice, and says whether there was one.
    pub fn release(&mut self, shell: &mut dyn Shell) -> bool {
        let had_choice = self.choice.take().is_some();
        if had_choice {
            shell.speak(Speech::Text(game::SAID_RELEASED));
        }
        had_choice
    }

    /// Makes a tile the first of a pair, which is no attempt yet.
    fn hold(&mut self, pos: Pos, board: &Board, shell: &mut dyn Shell) -> Option<Attempt> {
        self.choice = Some(pos);
        let mut tile = self.describe(pos, board, shell);
        // A chosen tile shows through its veil.
        tile.cell = board.grid().get(pos);
        shell.speak(Speech::Chosen(tile));
        None
    }

    fn shake(&mut self, pair: Pair, reason: i18n::Text, shell: &mut dyn Shell) {
        self.animation.refuse(pair, shell.now());
        shell.sound(Sound::Refuse);
        shell.speak(Speech::Text(reason));
    }

    /// Judges two word tiles. Two questions or two answers only move the choice, and a right pair
    /// with no link is not counted as a mistake.
    fn try_words(&mut self, pair: Pair, board: &Board, shell: &mut dyn Shell) -> Option<Attempt> {
        let side = |pos| self.word_at(pos).map(|word| word.is_answer);
        if side(pair.0) == side(pair.1) {
            shell.sound(Sound::Choose);
            return self.hold(pair.1, board, shell);
        }
        match board.link(pair) {
            Ok(_) => {
                shell.withdraw(pairs::NOT_A_PAIR);
                shell.withdraw(pairs::NO_WAY);
                Some(Attempt::Pair(pair))
            }
            Err(MoveError::NoLink) => {
                shell.sound(Sound::Choose);
                shell.notify(shell.say(pairs::NO_WAY));
                None
            }
            Err(_) => {
                self.animation.refuse(pair, shell.now());
                shell.refuse(pairs::NOT_A_PAIR);
                Some(Attempt::Mistake(pair))
            }
        }
    }
}
