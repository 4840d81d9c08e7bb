//! How marks answer the player: why a tile cannot be chosen, and what a move did to them.

use i18n::{Text, marks};
use rules::{Board, Mark, Move, Pair, Pos};

use super::BoardController;
use super::animation::{cell_after, ends};
use crate::{Shell, Sound, Speech};

/// From this many moves down, a fuse is heard.
const SHORT_FUSE: u8 = 3;

/// What the player is told of one sort of mark.
struct Feedback {
    /// Why its cell cannot be chosen.
    refusal: Option<Text>,
    /// What is heard and spoken when it goes.
    sound: Option<Sound>,
    speech: Option<Text>,
}

fn feedback(mark: Mark) -> Feedback {
    let (refusal, sound, speech) = match mark {
        Mark::Ice => (Some(marks::ICED), Some(Sound::Ice), Some(marks::SAID_ICE)),
        Mark::Crate => (Some(marks::BREAK_CRATE), Some(Sound::Crate), Some(marks::SAID_CRATE)),
        Mark::Lock(_) => (Some(marks::LOCKED), Some(Sound::Unlock), Some(marks::SAID_UNLOCKED)),
        Mark::Bomb(_) => (None, None, Some(marks::SAID_DEFUSED)),
        // A key is heard through its locks, and a lifted veil by what it uncovers.
        Mark::Key(_) | Mark::Veil => (None, None, None),
    };
    Feedback { refusal, sound, speech }
}

impl BoardController {
    /// Says why a cell cannot be chosen, if a mark is the reason. The choice stays where it was.
    pub(super) fn refuse_if_held(
        &mut self,
        pos: Pos,
        board: &Board,
        shell: &mut dyn Shell,
    ) -> bool {
        let mark = board.mark(pos);
        self.wanted_key = mark.filter(|mark| mark.holds()).and_then(Mark::colour);
        let blown = board.is_blown().then_some(marks::BLOWN);
        let reason = blown.or(mark.and_then(|mark| feedback(mark).refusal));
        if let Some(earlier) = core::mem::replace(&mut self.refusal, reason) {
            shell.withdraw(earlier);
        }
        if let Some(reason) = reason {
            self.animation.refuse(Pair(pos, pos), shell.now());
            shell.refuse(reason);
        }
        reason.is_some()
    }

    /// Sounds and speaks what a move did to the marks, once for each sort.
    pub(super) fn tell_of_marks(&self, played: &Move, board: &Board, shell: &mut dyn Shell) {
        let went = |name: &&str| played.cleared.iter().find(|(_, mark)| mark.name() == *name);
        for &(_, mark) in Mark::NAMES.iter().filter_map(went) {
            let Feedback { sound, speech, .. } = feedback(mark);
            sound.into_iter().for_each(|sound| shell.sound(sound));
            speech.into_iter().for_each(|speech| shell.speak(Speech::Text(speech)));
        }

        let Pair(first, second) = ends(played);
        let is_unveiled =
            |&&(pos, mark): &&(Pos, Mark)| mark == Mark::Veil && pos != first && pos != second;
        let mut unveiled = played.cleared.iter().filter(is_unveiled).peekable();
        if unveiled.peek().is_some() {
            shell.sound(Sound::Unveil);
        }
        for &(pos, _) in unveiled {
            shell.speak(Speech::Unveiled(self.describe(cell_after(played, pos), board, shell)));
        }

        match board.marks().filter_map(|(pos, mark)| Some((mark.fuse()?, pos))).min() {
            Some((0, _)) => shell.sound(Sound::Blast),
            Some((..=SHORT_FUSE, pos)) => {
                shell.sound(Sound::Fuse);
                shell.speak(Speech::Cell(self.describe(pos, board, shell)));
            }
            _ => {}
        }
    }
}
