//! Deals a board in a band of difficulty.
//!
//! The dealer plays a board at random. While that misses the band, it plays boards that differ from
//! it a little, and takes one up as soon as it proves nearer. They differ by a *trade*, in which two
//! couples swap kinds, or by a *crossing*, which lays two kinds crosswise in a square.

use rules::{Board, Gravity};

use super::band::{Band, Fit, GAMES};
use super::candidate::{Candidate, Squares};
use super::{Deal, DealError, Marking, deal_marked};
use crate::position::cost;
use crate::random::Random;

/// The work before giving up, in microseconds: so much for each cell, within these bounds.
const WORK_PER_CELL: u64 = 20_000;
const MOST_WORK: u64 = 5_000_000;
/// After so many challengers have failed in a row, the dealer starts from a fresh deal.
const PATIENCE: u32 = 60;
/// Several crossings at once seldom fail, unless the board has no good squares left.
const PATIENCE_WITH_CROSSINGS: u32 = 3;
/// The games that the best board plays before its first challenger, and then for each. They wear
/// away the luck that it was chosen by.
const FIRST_GAMES: u32 = 8;
const GAMES_PER_CHALLENGER: u32 = 4;
/// What a fresh deal costs for each cell, in nanoseconds.
const DEAL_COST: u64 = 1000;

/// Deals a board in a [`Band`], in slices. The result does not depend on how the work is sliced.
#[derive(Clone, Debug)]
pub struct BandDealer {
    shape: Board,
    kinds: usize,
    marking: Marking,
    band: Band,
    random: Random,
    best: Candidate,
    /// The games that the best board is to have played before the next challenger.
    games_due: u32,
    /// With the way in which the best board misses the band.
    challenger: Option<(Candidate, Fit)>,
    failures: u32,
    /// The work done and that allowed so far, in nanoseconds.
    spent: u64,
    granted: u64,
}

impl BandDealer {
    /// Begins as [`deal_marked`] does, and fails where that does.
    pub fn new(
        shape: &Board,
        kinds: usize,
        marking: Marking,
        band: Band,
        seed: u64,
    ) -> Result<Self, DealError> {
        Ok(Self {
            shape: shape.clone(),
            kinds,
            marking,
            band,
            random: Random::new(!seed),
            best: Candidate::new(deal_marked(shape, kinds, marking, seed)?),
            games_due: FIRST_GAMES,
            challenger: None,
            failures: 0,
            spent: 0,
            granted: 0,
        })
    }

    /// Works for about `work` microseconds of a desktop's time. Gives the result once it is known.
    pub fn step(&mut self, work: u32) -> Option<Result<Deal, DealError>> {
        self.granted = self.granted.saturating_add(u64::from(work) * cost::UNIT);
        let limit = (WORK_PER_CELL * self.cells()).min(MOST_WORK) * cost::UNIT;
        loop {
            let Candidate { sample, deal, .. } = &self.best;
            let is_due = self.best.is_playing() || sample.games < self.games_due.min(GAMES);
            match sample.fit(self.band) {
                Some(Fit::Inside) => return Some(Ok(deal.clone())),
                _ if self.spent > limit => return Some(Err(DealError::OutOfBand(self.band))),
                _ if self.spent >= self.granted => return None,
                _ if self.challenger.is_some() => self.play_challenger(),
                Some(miss) if !is_due => self.challenge(miss),
                _ => self.best.play_move(&mut self.random),
            }
            self.spent += self.best.take_work();
        }
    }

    fn cells(&self) -> u64 {
        self.shape.grid().cells().len() as u64
    }

    fn challenge(&mut self, miss: Fit) {
        // Boards are easy unless they are made hard, so a fresh deal is the quickest way back.
        let patience = match miss {
            Fit::TooHard => 2,
            _ if self.further_crossings() > 0 || self.crosses_floor() => PATIENCE_WITH_CROSSINGS,
            _ => PATIENCE,
        };
        if self.failures >= patience {
            self.spent += DEAL_COST * self.cells();
            self.failures = 0;
            if let Ok(deal) = deal_marked(&self.shape, self.kinds, self.marking, self.random.seed())
            {
                (self.best, self.games_due) = (Candidate::new(deal), FIRST_GAMES);
            }
        } else if miss == Fit::TooEasy && self.crosses_floor() {
            let challenger = self.best.crossed(Squares::OnFloor, &mut self.random);
            self.challenger = Some((challenger, miss));
        } else if miss == Fit::TooEasy && self.failures % 4 < self.crossings_in_four() {
            let mut challenger = self.best.crossed(Squares::Anywhere, &mut self.random);
            // One crossing changes a large board too little for a few games to show it.
            for _ in 0..self.further_crossings() {
                let next = challenger.crossed(Squares::Anywhere, &mut self.random);
                self.spent += challenger.take_work();
                challenger = next;
            }
            self.challenger = Some((challenger, miss));
        } else {
            self.challenger = Some((self.best.traded(&mut self.random), miss));
        }
    }

    /// How many of every four challengers are crossings, and not trades.
    ///
    /// A small board has few squares to cross, and there any trade changes much. Gravity parts most
    /// crossings.
    fn crossings_in_four(&self) -> u32 {
        if self.shape.gravity() == Gravity::None { (self.cells() as u32 / 16).min(4) } else { 1 }
    }

    /// No fall parts a crossing on the floor, so those make a board hard soonest. A board with too
    /// little floor for that gets most of its time in the usual way.
    fn crosses_floor(&self) -> bool {
        self.band == Band::Expert
            && self.shape.gravity() == Gravity::Down
            && self.spent < WORK_PER_CELL * self.cells() * cost::UNIT / 5
    }

    /// Crossings to add beyond the first. Only Expert gets any, as several could overshoot an
    /// easier band.
    fn further_crossings(&self) -> u64 {
        if self.band == Band::Expert && self.shape.gravity() == Gravity::None {
            (self.cells() / 64).min(2)
        } else {
            0
        }
    }

    fn play_challenger(&mut self) {
        let Some((challenger, miss)) = &mut self.challenger else { return };
        challenger.play_move(&mut self.random);
        self.spent += challenger.take_work();
        if challenger.is_playing() {
            return;
        }
        let Some(is_nearer) = challenger.sample.beats(self.best.sample, *miss) else { return };
        match self.challenger.take().filter(|_| is_nearer) {
            Some((challenger, _)) => (self.best, self.failures) = (challenger, 0),
            None => self.failures += 1,
        }
        self.games_due = self.best.sample.games + GAMES_PER_CHALLENGER;
    }
}

/// As [`deal_marked`], with a board that lies in `band`.
///
/// ```
/// # use lianliankan_search::{Band, DealError, Marking, deal_in_band};
/// # use rules::{Board, Cell, Edge, Gravity, Grid, Kind};
/// let shape = Board::new(Grid::filled(8, 6, Cell::Tile(Kind::default()))?, Gravity::None, Edge::Open);
/// let dealt = deal_in_band(&shape, 12, Marking::default(), Band::Hard, 7)?;
/// assert!(dealt.board.is_won_by(&dealt.solution));
///
/// // With two of each kind and no gravity, no move is wrong.
/// let all_pairs = deal_in_band(&shape, 24, Marking::default(), Band::Hard, 7);
/// assert_eq!(all_pairs, Err(DealError::OutOfBand(Band::Hard)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_in_band(
    shape: &Board,
    kinds: usize,
    marking: Marking,
    band: Band,
    seed: u64,
) -> Result<Deal, DealError> {
    let mut dealer = BandDealer::new(shape, kinds, marking, band, seed)?;
    loop {
        if let Some(result) = dealer.step(u32::MAX) {
            return result;
        }
    }
}
