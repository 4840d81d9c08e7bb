//! How marks answer the player: why a tile is held, and what a move did to them.

use i18n::marks;
use rules::{Board, Mark, Move, Pair, Pos};

use super::{BoardController, describe};
use crate::Sound;
use crate::context::Context;

/// From this many moves down, a fuse is heard.
const SHORT_FUSE: u8 = 3;

impl BoardController {
    /// Says why a cell cannot be chosen, if a mark is the reason. The choice stays where it was.
    pub(super) fn is_barred(&mut self, pos: Pos, board: &Board, cx: &mut Context) -> bool {
        let mark = board.mark(pos);
        self.wanted_key = mark.filter(|mark| mark.holds()).and_then(Mark::colour);
        let reason = match mark {
            _ if board.is_blown() => marks::BLOWN,
            Some(Mark::Ice) => marks::ICED,
            Some(Mark::Lock(_)) => marks::LOCKED,
            Some(Mark::Crate) => marks::BREAK_CRATE,
            _ => {
                for answered in [marks::BLOWN, marks::ICED, marks::LOCKED, marks::BREAK_CRATE] {
                    cx.withdraw(answered);
                }
                return false;
            }
        };
        self.motion.refuse(Pair(pos, pos), cx.now);
        cx.refuse(reason);
        true
    }
}

/// Sounds and speaks what a move that left this board did to its marks, once for each sort.
pub(super) fn tell(played: &Move, board: &Board, cx: &mut Context) {
    let went = |is_of_sort: fn(Mark) -> bool| played.cleared.iter().any(|gone| is_of_sort(gone.1));
    for (happened, sound, said) in [
        (went(|mark| mark == Mark::Ice), Some(Sound::Ice), marks::SAID_ICE),
        (went(|mark| mark == Mark::Crate), Some(Sound::Crate), marks::SAID_CRATE),
        (went(|mark| matches!(mark, Mark::Lock(_))), Some(Sound::Unlock), marks::SAID_UNLOCKED),
        (went(|mark| mark.fuse().is_some()), None, marks::SAID_DEFUSED),
    ] {
        if happened {
            sound.into_iter().for_each(|sound| cx.sound(sound));
            cx.announce(cx.say(said));
        }
    }

    let orientation = cx.orientation(board.grid());
    let Pair(first, second) = super::motion::ends(played);
    let mut turned_up = played
        .cleared
        .iter()
        .filter(|&&(pos, mark)| mark == Mark::Veil && pos != first && pos != second)
        .peekable();
    if turned_up.peek().is_some() {
        cx.sound(Sound::Unveil);
    }
    for &(pos, _) in turned_up {
        let tile = describe(board, super::motion::after(played, pos), orientation, cx);
        cx.announce(&cx.fill(marks::SAID_UNVEILED, &[&tile]));
    }

    match board.marks().filter_map(|(pos, mark)| Some((mark.fuse()?, pos))).min() {
        Some((0, _)) => cx.sound(Sound::Blast),
        Some((..=SHORT_FUSE, pos)) => {
            cx.sound(Sound::Fuse);
            cx.announce(&describe(board, pos, orientation, cx));
        }
        _ => {}
    }
}
