//! The board of each calendar date.
//!
//! Players compare results across releases, so this has a dealer of its own that never changes. It
//! clears a board of equal tiles at random, and gives each pair that left together a kind.

use rand_core::Rng;
use rand_pcg::Pcg32;
use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Pair, Pos};

const COLUMNS: usize = 12;
const ROWS: usize = 8;
const KINDS: usize = 24;
/// Each weekday's gravity and par in seconds, Monday first. `xtask/journey` checks the pars against
/// its simulated player.
const WEEK: [(Gravity, u32); 7] = [
    (Gravity::None, 230),
    (Gravity::Down, 300),
    (Gravity::Left, 270),
    (Gravity::SplitVertical, 215),
    (Gravity::GatherHorizontal, 325),
    (Gravity::Corners, 255),
    (Gravity::Center, 355),
];
/// Dates count from a Thursday.
const FIRST_WEEKDAY: i64 = 3;

fn weekday(epoch_days: i32) -> (Gravity, u32) {
    WEEK[(i64::from(epoch_days) + FIRST_WEEKDAY).rem_euclid(7) as usize]
}

/// The time to beat for the third star. It is the same in relaxed play, as players compare stars.
pub(super) fn par_ms(epoch_days: i32) -> u32 {
    weekday(epoch_days).1 * 1000
}

/// The board and a line that wins it.
pub(super) fn deal(epoch_days: i32) -> (Board, Vec<Pair>) {
    let mut random = Pcg32::new(epoch_days as u64, 0x4c4c_4b31);
    let mut below = |count: usize| random.next_u32() as usize % count;
    let (gravity, _) = weekday(epoch_days);
    let mut grid = Grid::filled(COLUMNS, ROWS, Cell::Tile(Kind::default())).expect("a small size");

    let mut unused: Vec<Kind> = Kind::all().take(KINDS).cycle().take(COLUMNS * ROWS / 2).collect();
    let mut board = Board::new(grid.clone(), gravity, Edge::Open);
    let index = |pos: Pos| usize::from(pos.row) * COLUMNS + usize::from(pos.column);
    let mut origins: Vec<Pos> = grid.iter().map(|(pos, _)| pos).collect();
    let mut line = Vec::new();
    while !unused.is_empty() {
        let mut pairs = board.pairs();
        pairs.sort_unstable();
        // Pairs that start side by side would give the line away.
        let starts_apart =
            |pair: &Pair| origins[index(pair.0)].distance(origins[index(pair.1)]) > 1;
        if pairs.iter().any(starts_apart) {
            pairs.retain(starts_apart);
        }
        let pair = pairs[below(pairs.len())];
        let tile = Cell::Tile(unused.swap_remove(below(unused.len())));
        grid.set(origins[index(pair.0)], tile);
        grid.set(origins[index(pair.1)], tile);

        let before = origins.clone();
        for slide in board.play(pair).expect("a listed pair is legal").slides {
            origins[index(slide.to)] = before[index(slide.from)];
        }
        line.push(pair);
    }
    (Board::new(grid, gravity, Edge::Open), line)
}
