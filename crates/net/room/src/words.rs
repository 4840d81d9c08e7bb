//! A classroom's list, as the protocol speaks of it. `wordlist` drills and deals it.

use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, Kind, Pos, Title};
use search::Deal;
use serde::{Deserialize, Serialize};
use wordlist::{Drill, Languages, WordBoard};

use crate::random::Random;
use crate::{Cause, Missed, RoomError};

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

/// Which text of its row a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The first column.
    Question,
    /// The second.
    Answer,
}

#[derive(Debug)]
pub(crate) struct List(Drill);

impl List {
    pub(crate) fn new(pairs: Vec<[String; 2]>, languages: Languages) -> Result<Self, RoomError> {
        let mut list = wordlist::List::new(Title::default(), pairs)
            .map_err(|refusal| RoomError::new(Cause::BadMessage, refusal))?;
        list.languages = languages;
        // A class is never done with a row, so all stay due and those dealt least come next.
        let rows = 0..list.pairs().len();
        Ok(Self(Drill::new(list, rows)))
    }

    pub(crate) fn len(&self) -> usize {
        self.0.list().pairs().len()
    }

    pub(crate) fn languages(&self) -> Languages {
        self.0.list().languages.clone()
    }

    fn card(&self, row: usize) -> Card {
        let [question, answer] = self.0.list().pairs()[row].sides().map(String::from);
        Card { row: row as u16, question, answer }
    }

    /// A board of at most this size.
    pub(crate) fn deal(&mut self, size: (u8, u8), random: &mut Random) -> (Deal, Vec<Card>) {
        let (columns, rows) = (usize::from(size.0), usize::from(size.1));
        let pairs = (columns * rows / 2).clamp(1, Kind::COUNT);
        // Some pupil misses nearly every row, so repeats get only half of a board.
        let rows = self.0.next_rows(pairs, pairs / 2, |_| random.seed());
        let WordBoard { deal, rows } = self.0.deal(rows, columns, random.seed());
        (deal, rows.into_iter().map(|row| self.card(row)).collect())
    }

    pub(crate) fn miss(&mut self, row: u16) {
        self.0.miss(row.into());
    }

    /// Every row that was missed since the room opened, the most missed first.
    pub(crate) fn missed(&self) -> Vec<Missed> {
        let missed = |(row, count)| Missed { card: self.card(row), count };
        self.0.missed().into_iter().map(missed).collect()
    }
}

/// One tile of each kind, to show the answer.
pub(crate) fn pick_answers(board: &Board, random: &mut Random) -> Vec<Pos> {
    wordlist::answer_tiles(board, random.seed())
}

/// Leaves out what would steer a terminal, or turn the text around it.
pub(crate) fn as_text(text: &str) -> String {
    String::from_iter(rules::printable(text, None)).trim().into()
}
