//! Finds boards to judge: hard deals, and the positions on the way to winning them.

use puzzles::{Puzzle, Theme};
use rand_core::Rng;
use rand_pcg::Pcg32;
use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Pos};
use search::{Marking, Solver, Verdict, deal_marked};

use crate::chance::chance;
use crate::judge::{RATED, judge};
use crate::likeness::tidied;

/// A deal that gives no puzzle within so many swaps is dropped.
const SWAPS: usize = 400;
/// A swap may make a board this much easier, so that the search does not stick.
const TOLERANCE: f64 = 1.05;
/// Columns and rows. None is wider than it is tall by much, so that a phone shows it large.
const SIZES: [(usize, usize); 7] = [(4, 4), (4, 4), (4, 4), (4, 5), (4, 5), (5, 4), (4, 6)];
const GRAVITIES: [Gravity; 6] =
    [Gravity::Down, Gravity::Down, Gravity::Down, Gravity::Left, Gravity::Right, Gravity::Up];

pub(crate) fn below(random: &mut Pcg32, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

/// Deals a shape, and swaps tiles for as long as random play wins it no more often. Each board that
/// it wins at most `most_chance` of games on goes to `harvest`, until that gives a puzzle.
pub(crate) fn harden(
    (shape, marking): (&Board, Marking),
    most_chance: f64,
    random: &mut Pcg32,
    mut harvest: impl FnMut(&Board) -> Option<Puzzle>,
) -> Option<Puzzle> {
    let kinds = shape.grid().tile_count() / 4 + below(random, 2);
    let mut board = deal_marked(shape, kinds, marking.slack(1), random.next_u64()).ok()?.board;
    let mut current = 1.0;
    for _ in 0..SWAPS {
        let Some(next) = swapped(&board, random) else { continue };
        let odds = chance(&next).unwrap_or(1.0);
        if odds > 0.0 && odds <= current * TOLERANCE {
            let is_new = odds != current;
            (board, current) = (next, odds);
            if is_new
                && odds <= most_chance
                && let Some(puzzle) = harvest(&board)
            {
                return Some(puzzle);
            }
        }
    }
    None
}

/// The board with two tiles swapped, or now and then the marks of two tiles.
fn swapped(board: &Board, random: &mut Pcg32) -> Option<Board> {
    let tiles: Vec<(Pos, Kind)> = board.grid().tiles().collect();
    let [(a, first), (b, second)] = [(); 2].map(|()| tiles[below(random, tiles.len())]);
    let (mut grid, moves_marks) =
        (board.grid().clone(), board.mark(a) != board.mark(b) && below(random, 2) == 0);
    if !moves_marks {
        grid.set(a, Cell::Tile(second));
        grid.set(b, Cell::Tile(first));
    }
    let moved = |pos| {
        if !moves_marks {
            pos
        } else if pos == a {
            b
        } else if pos == b {
            a
        } else {
            pos
        }
    };
    let marks = board.marks().map(|(pos, mark)| (moved(pos), mark));
    Board::with_marks(grid, marks, board.gravity(), board.edge()).ok().filter(|next| next != board)
}

/// Plays a hard board that suits a theme, and gives a later position of that game which is such a puzzle.
pub(crate) fn rated(theme: Theme, random: &mut Pcg32) -> Option<Puzzle> {
    let ((shape, marking), first_kind) = (setting(theme, random), below(random, 24));
    harden((&shape, marking), RATED.most_chance, random, |start| {
        let Verdict::Winnable(line) = Solver::new(start).step(100_000) else { return None };
        let mut board = start.clone();
        let positions = line.into_iter().map_while(|pair| {
            let position = tidied(&board, first_kind);
            board.play(pair).ok().and(position)
        });
        let is_hard = |position: &Board| chance(position).is_some_and(|it| it <= RATED.most_chance);
        let mut puzzles = positions.skip(1).take_while(is_hard).filter_map(|it| judge(&it, RATED));
        puzzles.find(|puzzle| puzzle.theme == theme)
    })
}

fn setting(theme: Theme, random: &mut Pcg32) -> (Board, Marking) {
    let (columns, rows) = SIZES[below(random, SIZES.len())];
    let (none, few) = (Marking::default(), 1 + below(random, 2));
    let (marking, stones) = match theme {
        Theme::Crossing | Theme::Gravity => (none, 0),
        Theme::Walls => (none, 2 * few),
        Theme::Ice => (none.ice(few + 2), 0),
        Theme::Crates => (none.crates(2 * few), 0),
        Theme::Locks => (none.locks(few + 1), 0),
        Theme::Bombs => (none.bombs(few), 0),
    };
    let falls = match theme {
        Theme::Gravity => true,
        Theme::Crossing | Theme::Walls | Theme::Crates => false,
        Theme::Ice | Theme::Locks | Theme::Bombs => below(random, 4) == 0,
    };
    let gravity = if falls { GRAVITIES[below(random, GRAVITIES.len())] } else { Gravity::None };
    let is_closed = matches!(theme, Theme::Walls | Theme::Crates) && below(random, 3) == 0;
    let mut grid = Grid::filled(columns, rows, Cell::Tile(Kind::default())).expect("a small size");
    let tiles = (columns * rows - stones) / 2 * 2;
    while grid.tile_count() > tiles {
        let pos = Pos::new(below(random, rows) as u8, below(random, columns) as u8);
        grid.set(pos, if stones > 0 { Cell::Stone } else { Cell::Empty });
    }
    (Board::new(grid, gravity, if is_closed { Edge::Closed } else { Edge::Open }), marking)
}
