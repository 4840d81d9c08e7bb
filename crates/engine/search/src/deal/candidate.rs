//! A board on trial for a band: random games on it, and boards that differ from it a little.
//!
//! A winning line sorts the tiles into couples, and stays a winning line whatever kind each couple
//! has. So trading kinds between couples changes a board and keeps it winnable.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use rules::{Cell, Grid, Kind, Pair, Pos};

use super::Deal;
use super::band::Sample;
#[cfg(feature = "packed")]
use crate::packed::RandomGames;
use crate::position::{Couple, Position, Tile, index};
use crate::random::Random;

/// How many squares a crossing is chosen from.
const FEWEST_SQUARES: usize = 6;
const MOST_SQUARES: usize = 64;
/// What setting up a board costs for each tile, in nanoseconds.
const SETUP_COST: u64 = 100;

/// Where a crossing may lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Squares {
    Anywhere,
    /// In the two lowest rows.
    OnFloor,
}

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    /// Its solution is the last game that was won.
    pub(super) deal: Deal,
    pub(super) sample: Sample,
    position: Box<Position>,
    choices: Vec<Couple>,
    /// A quicker way to play, where the board suits it.
    #[cfg(feature = "packed")]
    packed: Option<RandomGames>,
    /// The part of the position's work that has been reported.
    reported: u64,
}

impl Candidate {
    pub(super) fn new(deal: Deal) -> Self {
        let mut position = Box::new(Position::new(&deal.board));
        position.charge(SETUP_COST * position.total() as u64);
        Self {
            #[cfg(feature = "packed")]
            packed: RandomGames::new(&deal.board),
            deal,
            sample: Sample::default(),
            position,
            choices: Vec::new(),
            reported: 0,
        }
    }

    /// The work done since the last call, in nanoseconds.
    pub(super) fn take_work(&mut self) -> u64 {
        let spent = self.position.spent();
        spent - core::mem::replace(&mut self.reported, spent)
    }

    /// Whether a game has begun and not ended.
    pub(super) fn is_playing(&self) -> bool {
        self.position.depth() > 0
    }

    /// Plays one random move, or ends the game and counts it. A packed board plays a whole game.
    pub(super) fn play_move(&mut self, random: &mut Random) {
        let position = &mut *self.position;
        #[cfg(feature = "packed")]
        if let Some(games) = &mut self.packed {
            let line = games.play(position, random);
            return self.count_game(line);
        }
        self.choices.clear();
        position.list(0, usize::MAX, &mut self.choices);
        if let Some(&couple) = self.choices.get(random.below(self.choices.len())) {
            return position.play(couple);
        }
        let line = (position.left() == 0).then(|| position.pairs_played());
        position.rewind(0);
        self.count_game(line);
    }

    fn count_game(&mut self, winning_line: Option<Vec<Pair>>) {
        self.sample.games += 1;
        if let Some(line) = winning_line {
            self.sample.wins += 1;
            self.deal.solution = line;
        }
    }

    /// This board with the kinds of two couples traded.
    pub(super) fn traded(&mut self, random: &mut Random) -> Self {
        let line = self.line();
        let mut kinds: Vec<Kind> = line.iter().map(|it| self.position.kind(it.0)).collect();
        if !line.is_empty() {
            kinds.swap(random.below(line.len()), random.below(line.len()));
        }
        self.with_kinds(&line, &kinds)
    }

    /// This board with two kinds crosswise in a square, which is lost once the other tiles of both
    /// kinds have been paired with each other.
    pub(super) fn crossed(&mut self, among: Squares, random: &mut Random) -> Self {
        let line = self.line();
        let mut moves = vec![0; self.position.total()];
        for (number, couple) in line.iter().enumerate() {
            couple.tiles().into_iter().for_each(|tile| moves[usize::from(tile)] = number);
        }
        let mut kinds: Vec<Kind> = line.iter().map(|it| self.position.kind(it.0)).collect();
        let square = self.most_tempting_square(among, &line, &moves, random);
        for diagonal in square.iter().flat_map(|square| square.chunks(2)) {
            let [kept, changed] = [0, 1].map(|end| moves[usize::from(diagonal[end])]);
            if let Some(other) = (0..line.len()).find(|&it| it != kept && kinds[it] == kinds[kept])
            {
                kinds.swap(changed, other);
            }
        }
        self.with_kinds(&line, &kinds)
    }

    /// Of some squares of four couples, that whose outer partners are linked for most of the line.
    /// It is given as one diagonal and then the other.
    fn most_tempting_square(
        &mut self,
        among: Squares,
        line: &[Couple],
        moves: &[usize],
        random: &mut Random,
    ) -> Option<[Tile; 4]> {
        let position = &mut *self.position;
        let starts: Vec<Pos> = position.tiles().map(|tile| position.place(tile)).collect();
        let move_of = |tile: Tile| moves[usize::from(tile)];
        let partner = |tile: Tile| line[move_of(tile)].0 + line[move_of(tile)].1 - tile;
        let mut squares = squares(self.deal.board.grid(), &starts);
        let kinds = |square: &[Tile; 4]| square.map(|tile| position.kind(tile));
        let is_crossed = |[a, b, c, d]: &[Kind; 4]| a == b && c == d && a != c;
        let crossed: Vec<Kind> = squares.iter().map(kinds).filter(is_crossed).flatten().collect();
        squares.retain(|square| square.iter().all(|&tile| !square.contains(&partner(tile))));
        let mut fewest = FEWEST_SQUARES;
        if among == Squares::OnFloor {
            let rows = self.deal.board.grid().rows();
            squares.retain(|square| usize::from(starts[usize::from(square[1])].row) + 1 == rows);
            fewest = 1;
        }
        // The crossings that are there already stay, while enough other kinds are left.
        let spares = |square: &[Tile; 4]| kinds(square).iter().all(|kind| !crossed.contains(kind));
        if squares.iter().filter(|square| spares(square)).count() >= fewest {
            squares.retain(spares);
        }
        random.shuffle(&mut squares);
        squares.truncate(squares.len().div_ceil(2).min(MOST_SQUARES));
        let mut squares: Vec<_> = squares.into_iter().map(|square| (square, [0_u32; 2])).collect();
        for &couple in line {
            for (square, linked) in &mut squares {
                let stays =
                    |&it: &Tile| position.has(it) && position.place(it) == starts[usize::from(it)];
                if square.iter().all(stays) {
                    for (diagonal, linked) in square.chunks(2).zip(linked) {
                        let decoys = Couple::new(partner(diagonal[0]), partner(diagonal[1]));
                        *linked += u32::from(position.joins(decoys));
                    }
                }
            }
            position.play(couple);
        }
        position.rewind(0);
        squares.into_iter().max_by_key(|&(_, [a, b])| (a * b, a + b)).map(|(square, _)| square)
    }

    fn line(&mut self) -> Vec<Couple> {
        let position = &mut *self.position;
        for &pair in &self.deal.solution {
            position.play(position.couple_at(pair).expect("the line wins the board"));
        }
        let line = position.line().collect();
        position.rewind(0);
        line
    }

    fn with_kinds(&self, line: &[Couple], kinds: &[Kind]) -> Self {
        let mut grid = self.deal.board.grid().clone();
        for (couple, &kind) in line.iter().zip(kinds) {
            for tile in couple.tiles() {
                grid.set(self.position.place(tile), Cell::Tile(kind));
            }
        }
        let board = self.deal.board.relabelled(grid.tiles().map(|(_, kind)| kind));
        Self::new(Deal { board, solution: self.deal.solution.clone() })
    }
}

/// Every square of four tiles, as one diagonal and then the other.
fn squares(grid: &Grid, places: &[Pos]) -> Vec<[Tile; 4]> {
    let mut tiles = vec![None; grid.cells().len()];
    (0..).zip(places).for_each(|(tile, &pos)| tiles[index(grid.columns(), pos)] = Some(tile));
    let square = |&Pos { row, column }: &Pos| {
        let at = |down, right| {
            let pos = Pos::new(row + down, column + right);
            grid.get(pos).and_then(|_| tiles[index(grid.columns(), pos)])
        };
        Some([at(0, 0)?, at(1, 1)?, at(0, 1)?, at(1, 0)?])
    };
    places.iter().filter_map(square).collect()
}
