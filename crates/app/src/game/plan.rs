//! Makes the session that each way to play starts with.

use alloc::vec::Vec;

use boardfile::BoardFile;
use rules::{Board, Cell, Edge, Game, Gravity, Grid, Kind, Pair, Pos, Terms, Title, WhenStuck};

use super::{Session, daily};
use crate::context::Context;
use crate::levels::{ARCADE, PUZZLES};
use crate::mode::{Difficulty, Mode};
use crate::stage::Facing;
use crate::{Date, TileSet};

const LEVEL_MS: u32 = 360_000;
/// The faces of a classic set, which come first among the Mahjong tiles.
const CLASSIC_FACES: usize = 36;
const UNTIMED_PUZZLE: Terms = Terms { limit_ms: None, when_stuck: WhenStuck::Offer };

/// A new game that needs no board from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    Campaign(Difficulty, u8),
    Arcade(u8),
    Free,
    Shisen,
    Daily(Date),
    /// By its place in the list.
    Puzzle(usize),
}

impl Plan {
    /// The level or puzzle that follows a mode's, or another board of the same sort.
    pub(crate) fn after(mode: Mode) -> Option<Self> {
        match mode.next_level().unwrap_or(mode) {
            next if next == mode && mode.level().is_some() => None,
            Mode::Campaign(difficulty, level) => Some(Self::Campaign(difficulty, level)),
            Mode::Arcade(level) => Some(Self::Arcade(level)),
            Mode::Free => Some(Self::Free),
            Mode::Shisen => Some(Self::Shisen),
            Mode::Puzzle(id) => {
                let next = PUZZLES.iter().position(|puzzle| puzzle.id == id)? + 1;
                (next < PUZZLES.len()).then_some(Self::Puzzle(next))
            }
            _ => None,
        }
    }

    pub(crate) fn session(self, cx: &mut Context) -> Session {
        let timed = |ms| Terms { limit_ms: Some(ms), when_stuck: WhenStuck::Shuffle };
        let designed = |file| (built_in(file), Vec::new());
        let (mode, (board, line), terms) = match self {
            Self::Campaign(difficulty, level) => {
                let (long, short, kinds) = difficulty.board();
                let size = if cx.is_upright() { (short, long) } else { (long, short) };
                let shape = rectangle(size, Gravity::ALL[usize::from(level)], Edge::Open);
                (
                    Mode::Campaign(difficulty, level),
                    deal(&shape, kinds, TileSet::Pictures, cx),
                    timed(LEVEL_MS),
                )
            }
            Self::Arcade(level) => {
                let design = &ARCADE[usize::from(level)];
                (Mode::Arcade(level), designed(design.file), timed(design.seconds * 1000))
            }
            _ if !crate::EVERY_MODE => return Self::Arcade(0).session(cx),
            Self::Free => {
                let free = cx.progress.settings.free.clone();
                let (columns, rows) = free.size();
                let mut shape = rectangle((columns, rows), free.gravity(), free.edge());
                // Dealt the way it will be shown, so that down stays down.
                if cx.facing(shape.grid()) == Facing::Turned {
                    shape = rectangle((rows, columns), free.gravity(), free.edge());
                }
                let when_stuck =
                    if free.auto_shuffle { WhenStuck::Shuffle } else { WhenStuck::Offer };
                let terms = Terms { limit_ms: free.timed.then(|| free.limit_ms()), when_stuck };
                (Mode::Free, deal(&shape, free.kinds(), TileSet::Pictures, cx), terms)
            }
            Self::Shisen => {
                let (columns, rows) = cx.progress.settings.shisen_size();
                let shape = rectangle((columns.into(), rows.into()), Gravity::None, Edge::Open);
                let kinds = (shape.grid().tile_count() / 4).min(CLASSIC_FACES);
                (Mode::Shisen, deal(&shape, kinds, TileSet::Mahjong, cx), UNTIMED_PUZZLE)
            }
            Self::Daily(date) => (Mode::Daily(date), daily::deal(date), Terms::default()),
            Self::Puzzle(index) => {
                (Mode::Puzzle(PUZZLES[index].id), designed(PUZZLES[index].file), UNTIMED_PUZZLE)
            }
        };
        Session::new(mode, Title::default(), board, terms, line)
    }
}

impl Session {
    /// Somebody's own board, played as a puzzle since the order of moves may be its point.
    pub(crate) fn of_board(mode: Mode, title: Title, board: Board, line: Vec<Pair>) -> Self {
        Self::new(mode, title, board, UNTIMED_PUZZLE, line)
    }

    /// The board that a ghost played, under the same terms.
    pub(crate) fn against(title: Title, ghost: Game) -> Self {
        let line = ghost.undoable().map(|(_, pair)| pair).collect();
        let session = Self::new(Mode::Race, title, ghost.start().clone(), ghost.terms(), line);
        Self { ghost: Some(ghost), ..session }
    }
}

pub(crate) fn built_in(file: &str) -> Board {
    BoardFile::parse(file).expect("tests read every built-in board").board()
}

/// A full rectangle, less its middle cell if the count is odd.
fn rectangle((columns, rows): (usize, usize), gravity: Gravity, edge: Edge) -> Board {
    let mut grid =
        Grid::filled(columns, rows, Cell::Tile(Kind::default())).expect("sizes are clamped");
    if columns * rows % 2 == 1 {
        grid.set(Pos::new(rows as u8 / 2, columns as u8 / 2), Cell::Empty);
    }
    Board::new(grid, gravity, edge)
}

/// Deals with pictures drawn from the whole set, so that small boards show them all in time.
fn deal(shape: &Board, kinds: usize, usual: TileSet, cx: &mut Context) -> (Board, Vec<Pair>) {
    let dealt = search::deal(shape, kinds, cx.seed()).expect("a shape with no stones can be dealt");
    let pool = match cx.progress.settings.tile_set.unwrap_or(usual) {
        _ if cx.is_handheld() => kinds,
        TileSet::Pictures => Kind::COUNT,
        TileSet::Mahjong => kinds.max(CLASSIC_FACES),
    };
    let mut pool: Vec<Kind> = Kind::all().take(pool).collect();
    let faces: Vec<Kind> =
        (0..kinds).map(|_| pool.swap_remove(cx.seed() as u32 as usize % pool.len())).collect();
    (relabel(&dealt.board, |kind| faces[kind.index()]), dealt.solution)
}

/// The same board with other pictures.
pub(crate) fn relabel(board: &Board, face: impl Fn(Kind) -> Kind) -> Board {
    let mut grid = board.grid().clone();
    for (pos, kind) in board.grid().tiles() {
        grid.set(pos, Cell::Tile(face(kind)));
    }
    Board::new(grid, board.gravity(), board.edge())
}
