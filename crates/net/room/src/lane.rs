//! One racer's board, as the room knows it.
//!
//! Between two calls a lane is either cleared or has a legal pair: nobody is ever left stuck.

use alloc::boxed::Box;
use alloc::vec::Vec;

use rules::{Board, Cell, Combo, Mark, MoveError, Pair, Pos};
use search::{Deal, Solver, Verdict};

use crate::random::Random;
use crate::words::pick_answers;
use crate::{Attack, Card, Change, Event, Hand, Item, RowMisses, Seat, Snapshot};

/// The solver's budget for one hint, wand or frost: about 20 ms, and far less as a rule.
const SOLVER_WORK: u32 = 20_000;
const SOLVER_MEMORY: usize = 256 << 10;
const FROST_TILES: usize = 4;
const FROST_TRIES: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Lane {
    pub(crate) seat: Seat,
    pub(crate) team: Option<u8>,
    pub(crate) board: Board,
    /// Its moves so far, as the protocol counts them.
    pub(crate) n: u32,
    /// The tiles left.
    pub(crate) left: u16,
    pub(crate) combo: Combo,
    pub(crate) hand: Hand,
    /// In a classroom, the tiles that show an answer.
    pub(crate) answers: Vec<Pos>,
    pub(crate) misses: u32,
    /// The rows of those misses, in the order of their first.
    pub(crate) missed: Vec<RowMisses>,
    /// When its latest move was made.
    pub(crate) moved_at: u64,
    /// That move's number among all of the race, which breaks a tie.
    pub(crate) move_order: u32,
    /// Nobody can attack it before this time.
    pub(crate) safe_until: u64,
    /// Each attack that lasts, and when it ends.
    pub(crate) effects: Vec<(Attack, u64)>,
    /// Its player has left the room.
    pub(crate) is_abandoned: bool,
    /// Its player has been away for longer than a race waits, and may yet come back to it.
    pub(crate) is_absent: bool,
    /// Its player has been shown the board.
    pub(crate) was_seen: bool,
    pub(crate) winning_line: WinningLine,
}

/// The latest board of a lane that is known to be winnable, and the pairs that win it.
#[derive(Clone, Debug)]
pub(crate) struct WinningLine {
    pub(crate) board: Board,
    pub(crate) pairs: Vec<Pair>,
    pub(crate) played_since: Vec<Pair>,
}

impl From<Deal> for WinningLine {
    fn from(deal: Deal) -> Self {
        Self { board: deal.board, pairs: deal.solution, played_since: Vec::new() }
    }
}

impl Lane {
    pub(crate) fn new(seat: Seat, team: Option<u8>, line: WinningLine, answers: &[Pos]) -> Self {
        Self {
            seat,
            team,
            board: line.board.clone(),
            n: 0,
            left: line.board.grid().tile_count() as u16,
            combo: Combo::new(Combo::WINDOW_MS),
            hand: Hand { hints: 2, shuffles: 1, ..Hand::default() },
            answers: answers.into(),
            misses: 0,
            missed: Vec::new(),
            moved_at: 0,
            move_order: 0,
            safe_until: 0,
            effects: Vec::new(),
            is_abandoned: false,
            is_absent: false,
            was_seen: false,
            winning_line: line,
        }
    }

    /// Whether it can still be cleared.
    pub(crate) fn is_open(&self) -> bool {
        self.left > 0 && !self.is_abandoned
    }

    /// Whether the race waits for it.
    pub(crate) fn is_running(&self) -> bool {
        self.is_open() && !self.is_absent
    }

    /// Counts a wrong match of tiles from these two rows.
    pub(crate) fn miss(&mut self, rows: [u16; 2]) {
        self.misses += 1;
        for row in rows {
            match self.missed.iter_mut().find(|missed| missed.row == row) {
                Some(missed) => missed.count += 1,
                None => self.missed.push(RowMisses { row, count: 1 }),
            }
        }
    }

    pub(crate) fn suffers(&self, item: Item, now: u64) -> bool {
        self.effects.iter().any(|(attack, until)| attack.item == item && now < *until)
    }

    /// The attacks that still last, each with the time that is left of it.
    pub(crate) fn lasting_attacks(&self, now: u64) -> impl Iterator<Item = Attack> {
        let lasting = self.effects.iter().filter(move |(_, until)| now < *until);
        lasting.map(move |(attack, until)| Attack { ms: until - now, ..attack.clone() })
    }

    pub(crate) fn snapshot(&self, why: Change, cards: &[Card]) -> Event {
        Event::Board(Box::new(Snapshot {
            seat: self.seat,
            board: self.board.clone(),
            n: self.n,
            score: self.combo.score(),
            why,
            cards: cards.into(),
            answers: self.answers.clone(),
        }))
    }

    pub(crate) fn play(&mut self, pair: Pair, elapsed_ms: u64) -> Result<(), MoveError> {
        let played = self.board.play(pair)?;
        self.combo.add(elapsed_ms as u32, played.link.points());
        (self.n, self.left) = (self.n + 1, self.left - 2);
        self.winning_line.played_since.push(pair);
        Ok(())
    }

    /// Takes an item from the hand, an earned one first, since that frees a place.
    pub(crate) fn spend(&mut self, item: Item) {
        match self.hand.items.iter().position(|&held| held == item) {
            Some(index) => _ = self.hand.items.remove(index),
            None if item == Item::Hint => self.hand.hints -= 1,
            None => self.hand.shuffles -= 1,
        }
    }

    /// A line that wins from here, if one is found in time.
    pub(crate) fn line(&mut self) -> Option<&[Pair]> {
        let WinningLine { board: earlier, pairs: line, played_since: played } = &self.winning_line;
        if !played.is_empty() {
            let solver = Solver::with_memory(&self.board, SOLVER_MEMORY);
            let Verdict::Winnable(line) = solver.guided_by(earlier, line, played).step(SOLVER_WORK)
            else {
                return None;
            };
            self.winning_line =
                WinningLine { board: self.board.clone(), pairs: line, played_since: Vec::new() };
        }
        Some(&self.winning_line.pairs)
    }

    /// Shuffles into a board that can be won. A race has no rewind, so where marks allow none they
    /// go, and after them the stones.
    pub(crate) fn shuffle(&mut self, random: &mut Random) {
        let board = &self.board;
        let bare = |goes: &dyn Fn(Pos) -> bool| {
            let mut grid = board.grid().clone();
            for (pos, _) in
                board.grid().iter().filter(|&(pos, cell)| cell == Cell::Stone && goes(pos))
            {
                grid.set(pos, Cell::Empty);
            }
            Board::new(grid, board.gravity(), board.edge())
        };
        let seed = random.seed();
        let deal = search::shuffle(board, seed)
            .or_else(|_| search::shuffle(&bare(&|pos| board.mark(pos).is_some()), seed))
            .or_else(|_| search::shuffle(&bare(&|_| true), seed))
            .expect("pairs with no stones or marks can be shuffled");
        if !self.answers.is_empty() {
            self.answers = pick_answers(&deal.board, random);
        }
        self.board = deal.board.clone();
        self.winning_line = deal.into();
    }

    /// Takes away the bombs that have blown.
    pub(crate) fn defuse(&mut self) {
        let marks = self.board.marks().filter(|&(_, mark)| mark != Mark::Bomb(0));
        self.board = self.board.remarked(marks).expect("the marks were on this grid");
    }

    /// Ices tiles, each only if a known line still wins, and returns them.
    pub(crate) fn frost(&mut self, random: &mut Random) -> Vec<Pos> {
        let mut iced = Vec::new();
        let Some(line) = self.line().map(<[Pair]>::to_vec) else { return iced };
        for pos in self.tiles_in_random_order(random).into_iter().take(FROST_TRIES) {
            if iced.len() < FROST_TILES
                && let Ok(board) = self.board.marked([(pos, Mark::Ice)])
                && board.is_won_by(&line)
            {
                self.board = board;
                iced.push(pos);
            }
        }
        self.winning_line.board = self.board.clone();
        iced
    }

    pub(crate) fn tiles_in_random_order(&self, random: &mut Random) -> Vec<Pos> {
        let mut places: Vec<Pos> = self.board.grid().tiles().map(|(pos, _)| pos).collect();
        random.shuffle(&mut places);
        places
    }
}
