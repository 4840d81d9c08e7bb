//! A classroom's list, as the protocol speaks of it. `wordlist` drills and deals it.

use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, Kind, Pos, Title};
use search::Deal;
use serde::{Deserialize, Serialize};
use wordlist::{Drill, Languages, Measure, Pair, WordBoard};

use crate::random::Random;
use crate::text::plain;
use crate::{Cause, Greeting, Missed, RoomError};

/// A row of a word list, as one kind of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// Its place in the list, from 0.
    pub row: u16,
    /// The text of one tile.
    pub question: String,
    /// The text of the other.
    pub answer: String,
}

impl Card {
    /// Makes both texts safe to show.
    pub(crate) fn make_plain(&mut self) {
        (self.question, self.answer) = (plain(&self.question), plain(&self.answer));
    }
}

/// Which text of its row a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The first column.
    Question,
    /// The second.
    Answer,
}

#[derive(Debug)]
pub(crate) struct ClassList {
    drill: Drill,
    /// See [`Greeting::fit`].
    fits_phones: bool,
}

/// The space that a small phone has for a board. A whole class plays the same boards.
const PHONE: (u32, u32) = (330, 490);
/// Columns and rows, from the most tiles to the fewest.
const PHONE_SIZES: [(usize, usize); 7] = [(3, 8), (2, 8), (2, 6), (2, 5), (2, 4), (2, 3), (2, 2)];
/// Rows that allow no board of this many pairs are asked after the others.
const FEW_PAIRS: usize = 6;

/// The columns and the pairs of the largest board on which a phone can show all of these.
fn size_on_phone(pairs: &[&Pair]) -> (usize, usize) {
    let fits = |&(across, down): &(usize, usize)| {
        let cell = (PHONE.0 / across as u32, PHONE.1 / down as u32);
        pairs.iter().all(|pair| Measure::WINDOW.fits(pair, cell, across == 2))
    };
    let (across, down) = PHONE_SIZES.into_iter().find(fits).unwrap_or((2, 2));
    (across, across * down / 2)
}

impl ClassList {
    pub(crate) fn new(pairs: Vec<[String; 2]>, greeting: &Greeting) -> Result<Self, RoomError> {
        let mut list = wordlist::List::new(Title::default(), pairs)
            .map_err(|refusal| RoomError::new(Cause::BadMessage, refusal))?;
        list.languages = greeting.languages.clone();
        // A class is never done with a row, so all stay due and those dealt least come next.
        let rows = 0..list.pairs().len();
        Ok(Self { drill: Drill::new(list, rows), fits_phones: greeting.fit })
    }

    pub(crate) fn len(&self) -> usize {
        self.drill.list().pairs().len()
    }

    pub(crate) fn languages(&self) -> Languages {
        self.drill.list().languages.clone()
    }

    fn card(&self, row: usize) -> Card {
        let [question, answer] = self.drill.list().pairs()[row].sides().map(String::from);
        Card { row: row as u16, question, answer }
    }

    /// A board of at most this size.
    pub(crate) fn deal(&mut self, size: (u8, u8), random: &mut Random) -> (Deal, Vec<Card>) {
        let (mut columns, rows) = (usize::from(size.0), usize::from(size.1));
        let pairs = (columns * rows / 2).clamp(1, Kind::COUNT);
        let list = self.drill.list().pairs();
        let room_for =
            |pair: &Pair| if self.fits_phones { size_on_phone(&[pair]).1 } else { pairs };
        let rank = |row: usize| {
            u64::from(room_for(&list[row]) < FEW_PAIRS.min(pairs)) << 63 | random.seed() >> 1
        };
        // Some pupil misses nearly every row, so repeats get only half of a board.
        let mut rows = self.drill.next_rows(pairs, pairs / 2, rank, room_for);
        if self.fits_phones {
            let (across, most) = size_on_phone(&Vec::from_iter(rows.iter().map(|&row| &list[row])));
            columns = columns.min(across);
            rows.truncate(most);
        }
        let WordBoard { deal, rows } = self.drill.deal(rows, columns, random.seed());
        (deal, rows.into_iter().map(|row| self.card(row)).collect())
    }

    pub(crate) fn miss(&mut self, row: u16) {
        self.drill.miss(row.into());
    }

    /// Every row that was missed since the room opened, the most missed first.
    pub(crate) fn missed(&self) -> Vec<Missed> {
        let missed = |(row, count)| Missed { card: self.card(row), count };
        self.drill.missed().into_iter().map(missed).collect()
    }
}

/// One tile of each kind, to show the answer.
pub(crate) fn pick_answers(board: &Board, random: &mut Random) -> Vec<Pos> {
    wordlist::answer_tiles(board, random.seed())
}
