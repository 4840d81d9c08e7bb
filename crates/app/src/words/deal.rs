//! Sizes a word board: as many pairs as stay readable in the space on the screen.

use rules::{Board, Pos, Share, Title};
use serde::{Deserialize, Serialize};
use wordlist::{Drill, List, Pair, WordBoard, answer_tiles};

use super::{picture, shown};
use crate::{Locale, WordTile};

/// More tiles than this are a search, not a drill.
const MOST_PAIRS: usize = 12;
/// A last board is filled up to this many pairs with rows that are done, so that it is no giveaway.
const FEWEST_PAIRS: usize = 4;

/// How much space text takes on a frontend, in the units of its board area.
#[derive(Clone, Copy)]
pub(crate) struct Measure {
    /// The width of ten narrow letters, and the height of a line, in the smallest type.
    ten_letters: u32,
    line: u32,
    /// What a cell needs around its text, across and down.
    padding: (u32, u32),
    /// The smallest cell.
    least: (u32, u32),
}

impl Measure {
    /// Bold type of 14 points, and cells that a thumb can hit.
    pub(crate) const WINDOW: Self =
        Self { ten_letters: 80, line: 20, padding: (14, 10), least: (104, 62) };
    pub(crate) const TERMINAL: Self =
        Self { ten_letters: 10, line: 2, padding: (4, 3), least: (14, 6) };

    /// Whether a text fits such a cell. Words are broken only where `may_break`.
    fn fits(self, text: &str, (width, height): (u32, u32), may_break: bool) -> bool {
        let across = (width.saturating_sub(self.padding.0) * 10 / self.ten_letters).max(2);
        let is_wide =
            |symbol: char| symbol >= '\u{1100}' && !('\u{1e00}'..'\u{2e80}').contains(&symbol);
        let (mut lines, mut used) = (1, 0);
        for word in text.split_inclusive(|symbol| symbol == ' ' || is_wide(symbol)) {
            let length: u32 = word.chars().map(|symbol| 1 + u32::from(is_wide(symbol))).sum();
            let inked = length - u32::from(word.ends_with(' '));
            if inked > across && !may_break {
                return false;
            } else if used > 0 && used + inked > across {
                (lines, used) = (lines + 1, 0);
            }
            lines += inked.saturating_sub(1) / across;
            used += if inked > across { inked % across + 1 } else { length };
        }
        lines * self.line + self.padding.1 <= height
    }
}

/// A board in play, and what its tiles show.
pub(crate) struct Deal {
    pub(crate) board: Board,
    /// Every tile as it was dealt, with its row and whether it shows the answer.
    tiles: Vec<(Pos, usize, bool)>,
}

/// A [`Deal`] in a saved word board. Stored: the board's code, and each tile's row, column, row of
/// the list and side.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedDeal(String, Vec<(u8, u8, usize, bool)>);

impl Deal {
    pub(crate) fn save(&self) -> SavedDeal {
        let tile =
            |&(pos, row, is_answer): &(Pos, usize, bool)| (pos.row, pos.column, row, is_answer);
        SavedDeal(self.board.code(&Title::default()), self.tiles.iter().map(tile).collect())
    }

    /// `None` unless it is a board that could have been dealt from this list.
    pub(crate) fn restore(SavedDeal(code, tiles): SavedDeal, list: &List) -> Option<Self> {
        let board = Share::read(&code).ok()?.board().clone();
        let tile = |(row, column, pair, is_answer)| (Pos::new(row, column), pair, is_answer);
        let deal = Self { board, tiles: tiles.into_iter().map(tile).collect() };
        let is_whole = deal.tiles.len() <= 2 * MOST_PAIRS
            && deal.tiles.iter().all(|&(_, row, _)| row < list.pairs().len())
            && deal.board.grid().tiles().all(|(pos, _)| deal.at(pos).is_some());
        is_whole.then_some(deal)
    }

    /// The drill's next board. Of rows that are equally pressing, the lowest `rank` comes first.
    pub(crate) fn new(
        drill: &mut Drill,
        rank: impl Fn(usize) -> u64,
        room: (u32, u32),
        measure: Measure,
        seed: u64,
    ) -> Self {
        let mut rows = drill.next_rows(MOST_PAIRS, MOST_PAIRS, rank);
        let (columns, pairs) = shape(drill, &rows, bounded(room), measure);
        rows.truncate(pairs);
        let WordBoard { deal, rows } = drill.deal(rows, columns, seed);
        let answers = answer_tiles(&deal.board, seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32);
        let tiles = deal.board.grid().tiles();
        let tiles = tiles.map(|(pos, kind)| (pos, rows[kind.index()], answers.contains(&pos)));
        Self { tiles: tiles.collect(), board: deal.board }
    }

    /// The row of the tile that was dealt to a cell, and whether it shows the answer.
    pub(crate) fn at(&self, pos: Pos) -> Option<(usize, bool)> {
        let &(_, row, is_answer) = self.tiles.iter().find(|(cell, ..)| *cell == pos)?;
        Some((row, is_answer))
    }

    pub(crate) fn word_tiles(&self, list: &List, locale: Locale) -> Vec<WordTile> {
        let tile = |&(cell, row, is_answer): &(Pos, usize, bool)| {
            let side = list.pairs()[row].sides()[usize::from(is_answer)];
            let photo = super::photo(side).map(|(id, _)| id);
            WordTile { cell, is_answer, text: shown(side, locale), picture: picture(side), photo }
        };
        self.tiles.iter().map(tile).collect()
    }
}

/// The most columns and rows at which a small phone can show every text of the list. A whole class
/// plays the same boards, so they must fit any screen.
pub(crate) fn size_for_class(list: &List) -> (u8, u8) {
    const PHONE: (u32, u32) = (330, 490);
    let fits = |&(across, down): &(u8, u8)| {
        let cell = (PHONE.0 / u32::from(across), PHONE.1 / u32::from(down));
        let mut sides = list.pairs().iter().flat_map(Pair::sides);
        sides.all(|side| Measure::WINDOW.fits(side, cell, across == 2))
    };
    [(3, 8), (2, 8), (2, 6), (2, 5), (2, 4), (2, 3)].into_iter().find(fits).unwrap_or((2, 2))
}

/// Caps a size above that of any screen, so that sums of sizes cannot overflow.
fn bounded((width, height): (u32, u32)) -> (u32, u32) {
    (width.min(1 << 16), height.min(1 << 16))
}

/// The number of columns for a board, and how many of the list's `rows` go on it.
fn shape(
    drill: &Drill,
    rows: &[usize],
    (width, height): (u32, u32),
    measure: Measure,
) -> (usize, usize) {
    let (mut best, left) = (None, drill.left());
    for most in 2..=MOST_PAIRS {
        // Eleven rows make two boards of six and five, not one of ten and one of one.
        let even = left.div_ceil(left.div_ceil(most).max(1));
        let rows = &rows[..even.max(FEWEST_PAIRS.min(most)).min(rows.len())];
        let sides = || rows.iter().flat_map(|&row| Pair::sides(&drill.list().pairs()[row]));
        for across in 2..=6 {
            let down = (2 * rows.len() as u32).div_ceil(across);
            let cell = (width / across, height / down);
            let fits = cell.0 >= measure.least.0
                && cell.1 >= measure.least.1
                && sides().all(|side| measure.fits(side, cell, across == 2));
            // The most pairs, then a full rectangle, then the largest wide tiles.
            let is_full = across * down == 2 * rows.len() as u32;
            let size = (cell.0 * 3).min(cell.1 * 5);
            let merit = (
                fits,
                if fits { rows.len() } else { usize::MAX - rows.len() },
                size + size / 4 * u32::from(is_full),
            );
            if best.as_ref().is_none_or(|(best, _)| merit > *best) {
                best = Some((merit, (across as usize, rows.len())));
            }
        }
    }
    best.expect("some shape was tried").1
}
