//! Whether a board makes a puzzle, and what it is about.

use puzzles::{Puzzle, Theme};
use rules::{Board, Cell, Edge, Gravity, Grid, Mark, Pair};
use search::{Solver, Verdict};

use crate::players;
use crate::tree::{Move, Tree, has_crossing};

/// What a board must meet.
#[derive(Clone, Copy)]
pub(crate) struct Standard {
    pub(crate) most_tiles: usize,
    /// The most that random play may win.
    pub(crate) most_chance: f64,
    /// A player who sees every dead end within so many moves must win [`SURE`] of their games.
    pub(crate) sight: u8,
}

/// Random play wins at most a quarter. The margin is for those who measure that by sampling.
pub(crate) const RATED: Standard = Standard { most_tiles: 24, most_chance: 0.2, sight: 5 };
/// Random play wins at most 15%.
pub(crate) const TRIAL: Standard = Standard { most_tiles: 24, most_chance: 0.1, sight: 6 };
/// Below this, a board is guesswork.
const SURE: f64 = 0.95;
/// A board with more positions is too large to reason through.
pub(crate) const MOST_POSITIONS: usize = 1200;

/// The board as a puzzle with no id, if it meets the standard.
pub(crate) fn judge(board: &Board, standard: Standard) -> Option<Puzzle> {
    if board.grid().tile_count() > standard.most_tiles {
        return None;
    }
    let tree = Tree::of(board, MOST_POSITIONS)?;
    let (chance, tempting) = (tree.root().chance, tree.tempting()?);
    let is_fit = chance > 0.0
        && !takes_bomb_at_once(&tree)
        && chance <= standard.most_chance
        && players::chance_with_sight(&tree, standard.sight) >= SURE;
    let theme = is_fit.then(|| theme(&tree, tempting))??;
    let (rating, solution) = (players::rating(&tree), tree.solution());
    Some(Puzzle { id: String::new(), rating, theme, board: board.clone(), solution })
}

/// Whether a safe first move takes a bomb. Anyone sees that pair first, so no other one tempts.
fn takes_bomb_at_once(tree: &Tree) -> bool {
    let root = tree.root();
    let is_bomb = |pos| matches!(root.board.mark(pos), Some(Mark::Bomb(_)));
    root.moves.iter().any(|it| (is_bomb(it.pair.0) || is_bomb(it.pair.1)) && !tree.is_fatal(it))
}

/// A mark or a wall is the theme only if the tempting move would be safe without it.
fn theme(tree: &Tree, tempting: &Move) -> Option<Theme> {
    let board = &tree.root().board;
    let is_to_blame = |theme| is_safe(without(board, theme), tempting.pair);
    let of_marks = board.marks().find_map(|(_, mark)| theme_of(mark).filter(|&it| is_to_blame(it)));
    let has_walls = board.edge() == Edge::Closed || board.grid().cells().contains(&Cell::Stone);
    if board.has_marks() {
        of_marks
    } else if has_walls && is_to_blame(Theme::Walls) {
        Some(Theme::Walls)
    } else if board.gravity() != Gravity::None {
        Some(Theme::Gravity)
    } else {
        must_cross(tree, tempting.to).then_some(Theme::Crossing)
    }
}

fn theme_of(mark: Mark) -> Option<Theme> {
    match mark {
        Mark::Ice => Some(Theme::Ice),
        Mark::Crate => Some(Theme::Crates),
        Mark::Lock(_) | Mark::Key(_) => Some(Theme::Locks),
        Mark::Bomb(_) => Some(Theme::Bombs),
        Mark::Veil => None,
    }
}

/// The board with a theme's marks or walls gone, unless that would make its tiles slide.
fn without(board: &Board, theme: Theme) -> Option<Board> {
    let mut grid: Grid = board.grid().clone();
    for (pos, _) in board.grid().iter().filter(|&(_, cell)| cell == Cell::Stone) {
        if board.mark(pos).map_or(Some(Theme::Walls), theme_of) == Some(theme) {
            grid.set(pos, Cell::Empty);
        }
    }
    let marks = board.marks().filter(|&(_, mark)| theme_of(mark) != Some(theme));
    let edge = if theme == Theme::Walls { Edge::Open } else { board.edge() };
    let plainer = Board::with_marks(grid.clone(), marks, board.gravity(), edge).ok()?;
    (*plainer.grid() == grid).then_some(plainer)
}

fn is_safe(board: Option<Board>, pair: Pair) -> bool {
    board.is_some_and(|mut board| {
        board.play(pair).is_ok()
            && matches!(Solver::new(&board).step(100_000), Verdict::Winnable(_))
    })
}

/// Whether a position has a crossing, or ends in one when the first move is always taken.
fn must_cross(tree: &Tree, node: usize) -> bool {
    let node = &tree.nodes[node];
    has_crossing(&node.board) || node.moves.first().is_some_and(|step| must_cross(tree, step.to))
}
