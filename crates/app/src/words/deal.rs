//! Sizes a word board: as many pairs as stay readable in the space on the screen.

use rules::{Board, Pos, Share, Title};
use serde::{Deserialize, Serialize};
use wordlist::{Drill, Languages, List, Measure, Pair, WordBoard, answer_tiles, facing_board};

use super::{picture, shown};
use crate::{Locale, WordTile};

/// More tiles than this are a search, not a drill.
const MOST_PAIRS: usize = 12;
/// A last board is filled up to this many pairs with rows that are done, so that it is no giveaway.
const FEWEST_PAIRS: usize = 4;
/// An easy board has this many pairs, or down to the first number where the texts are long.
const EASY_PAIRS: (usize, usize) = (2, 5);

/// A board in play, and what its tiles show.
pub(crate) struct Deal {
    pub(crate) board: Board,
    /// Every tile as it was dealt, with its row and whether it shows the answer.
    tiles: Vec<(Pos, usize, bool)>,
}

/// A [`Deal`] in a saved word board: its board's code, and its tiles.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedDeal(String, Vec<(Pos, usize, bool)>);

impl Deal {
    pub(crate) fn save(&self) -> SavedDeal {
        SavedDeal(self.board.code(&Title::default()), self.tiles.clone())
    }

    /// `None` unless it is a board that could have been dealt from this list.
    pub(crate) fn restore(SavedDeal(code, tiles): SavedDeal, list: &List) -> Option<Self> {
        let deal = Self { board: Share::read(&code).ok()?.board().clone(), tiles };
        let is_whole = deal.tiles.len() <= 2 * MOST_PAIRS
            && deal.tiles.iter().all(|&(_, row, _)| row < list.pairs().len())
            && deal.board.grid().tiles().all(|(pos, _)| deal.at(pos).is_some());
        is_whole.then_some(deal)
    }

    /// The drill's next board. Of rows that are equally pressing, the lowest `rank` comes first.
    pub(crate) fn new(
        drill: &mut Drill,
        rank: impl Fn(usize) -> u64,
        space: (u32, u32),
        measure: Measure,
        seed: u64,
    ) -> Self {
        let space = bounded(space);
        let room_for = |pair: &Pair| {
            let fits =
                |&pairs: &usize| (2..=6).any(|across| fits(&[pair], pairs, across, space, measure));
            (2..=MOST_PAIRS).rfind(fits).unwrap_or(2)
        };
        let mut rows = drill.next_rows(MOST_PAIRS, MOST_PAIRS, rank, room_for);
        let (columns, pairs) = shape(drill, &rows, space, measure);
        rows.truncate(pairs);
        let WordBoard { deal, rows } = drill.deal(rows, columns, seed);
        let answers = answer_tiles(&deal.board, seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32);
        let tiles = deal.board.grid().tiles();
        let tiles = tiles.map(|(pos, kind)| (pos, rows[kind.index()], answers.contains(&pos)));
        Self { tiles: tiles.collect(), board: deal.board }
    }

    /// The same with a few questions on the left and their answers on the right, so that every
    /// right pair joins.
    pub(crate) fn easy(
        drill: &mut Drill,
        rank: impl Fn(usize) -> u64,
        space: (u32, u32),
        measure: Measure,
        seed: u64,
    ) -> Self {
        let ((width, height), (fewest, most)) = (bounded(space), EASY_PAIRS);
        let room_for = |pair: &Pair| {
            let fits =
                |&pairs: &usize| measure.fits(pair, (width / 3, height / pairs as u32), true);
            (fewest..=most).rfind(fits).unwrap_or(fewest)
        };
        let rows = drill.next_rows(most, most, rank, room_for);
        drill.note_dealt(&rows);
        let board = facing_board(rows.len(), seed);
        let tiles =
            board.grid().tiles().map(|(pos, kind)| (pos, rows[kind.index()], pos.column > 0));
        Self { tiles: tiles.collect(), board }
    }

    /// The row of the tile that was dealt to a cell, and whether it shows the answer.
    pub(crate) fn at(&self, pos: Pos) -> Option<(usize, bool)> {
        let &(_, row, is_answer) = self.tiles.iter().find(|(cell, ..)| *cell == pos)?;
        Some((row, is_answer))
    }

    /// The rows on it, in the list's order.
    pub(crate) fn rows(&self) -> Vec<usize> {
        let mut rows = Vec::from_iter(self.tiles.iter().filter(|it| it.2).map(|it| it.1));
        rows.sort_unstable();
        rows
    }

    /// Whether no pair has been joined yet.
    pub(crate) fn is_untouched(&self) -> bool {
        self.board.grid().tile_count() == self.tiles.len()
    }

    /// The cells to which a row's question and answer were dealt.
    pub(crate) fn cells(&self, row: usize) -> Option<rules::Pair> {
        let cell = |side| Some(self.tiles.iter().find(|it| (it.1, it.2) == (row, side))?.0);
        Some(rules::Pair(cell(false)?, cell(true)?))
    }

    /// `languages` gives those of a row.
    pub(crate) fn word_tiles<'a>(
        &self,
        list: &List,
        languages: impl Fn(usize) -> &'a Languages,
        locale: Locale,
    ) -> Vec<WordTile> {
        let tile = |&(cell, row, is_answer): &(Pos, usize, bool)| {
            let side = list.pairs()[row].sides()[usize::from(is_answer)];
            word_tile(cell, side, is_answer, languages(row), locale)
        };
        self.tiles.iter().map(tile).collect()
    }
}

/// A tile for one side of a pair.
pub(crate) fn word_tile(
    cell: Pos,
    side: &str,
    is_answer: bool,
    languages: &Languages,
    locale: Locale,
) -> WordTile {
    let language = languages[usize::from(is_answer)].as_ref().map(ToString::to_string);
    let (language, photo) = (language.unwrap_or_default(), super::photo(side).map(|(id, _)| id));
    WordTile { cell, is_answer, text: shown(side, locale), language, picture: picture(side), photo }
}

/// Caps a size above that of any screen, so that sums of sizes cannot overflow.
fn bounded((width, height): (u32, u32)) -> (u32, u32) {
    (width.min(1 << 16), height.min(1 << 16))
}

/// Whether these can be shown on a board of so many pairs and columns.
fn fits(shown: &[&Pair], pairs: usize, across: u32, space: (u32, u32), measure: Measure) -> bool {
    let cell = (space.0 / across, space.1 / (2 * pairs as u32).div_ceil(across));
    cell.0 >= measure.least.0
        && cell.1 >= measure.least.1
        && shown.iter().all(|pair| measure.fits(pair, cell, across == 2))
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
        let shown = Vec::from_iter(rows.iter().map(|&row| &drill.list().pairs()[row]));
        for across in 2..=6 {
            let down = (2 * rows.len() as u32).div_ceil(across);
            let cell = (width / across, height / down);
            let fits = fits(&shown, rows.len(), across, (width, height), measure);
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
