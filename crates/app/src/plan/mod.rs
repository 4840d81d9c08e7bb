//! Makes the session that a mode starts with.

#[cfg(feature = "full")]
mod daily;
pub(crate) mod size;

use alloc::vec::Vec;

use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Pair, Pos, Terms, Title, WhenStuck};

use crate::context::Context;
use crate::levels::built_in;
use crate::mode::{Mode, Source};
use crate::progress::options;
use crate::session::Session;
use crate::{Picture, TileSet};

/// The faces of a classic set, which come first among the Mahjong tiles.
const CLASSIC_FACES: usize = 36;

/// A new game, unless the mode's boards come from the player.
pub(crate) fn session(mode: Mode, cx: &mut Context) -> Option<Session> {
    let spec = mode.spec();
    let (board, line) = match spec.board {
        Source::Dealt(difficulty, gravity) => {
            let size @ (columns, rows) = size::of_campaign(difficulty, cx);
            // On a board that was cut down, the difficulties differ only in their kinds.
            let pairs = columns * rows / 2;
            let kinds = usize::midpoint(difficulty.board().2, pairs / 2).min(pairs);
            let kinds = kinds.min(difficulty.board().2);
            deal(&rectangle(size, gravity, Edge::Open), kinds, spec.tiles, cx)
        }
        Source::Designed(file, _) => (built_in(file), Vec::new()),
        #[cfg(feature = "full")]
        // These two are dealt the way they will be shown, so that down stays down.
        Source::Chosen => {
            let free = &cx.progress.settings.free;
            let shape = rectangle(size::of_free_play(cx), free.gravity(), free.edge());
            deal(&shape, free.kinds().min(shape.grid().tile_count() / 2), spec.tiles, cx)
        }
        #[cfg(feature = "full")]
        Source::Mahjong => {
            let falls = cx.progress.options.get(options::SHISEN_GRAVITY);
            let gravity = if falls { Gravity::Down } else { Gravity::None };
            let shape = rectangle(size::of_shisen(cx), gravity, Edge::Open);
            deal(&shape, (shape.grid().tile_count() / 4).min(CLASSIC_FACES), spec.tiles, cx)
        }
        #[cfg(feature = "full")]
        Source::Day(date) => daily::deal(date),
        #[cfg(feature = "full")]
        Source::Journey(number) => {
            let level = journey::Level::new(number)?;
            (level.board().clone(), level.solution().to_vec())
        }
        Source::Shared | Source::Ghost | Source::Editor => return None,
    };
    let terms = spec.terms.unwrap_or_else(|| chosen_terms(cx));
    let mut session = Session::new(mode, Title::default(), board, terms, line);
    let has_played = session.category().is_some_and(|it| cx.progress.has_played(it));
    session.flags.seen = has_played && matches!(spec.board, Source::Designed(..));
    if let Some(date) = spec.day() {
        session.flags.seen = cx.progress.history.calendar.is_done(date);
        session.flags.late = cx.config.today != Some(date);
    }
    Some(session)
}

fn chosen_terms(cx: &Context) -> Terms {
    let free = &cx.progress.settings.free;
    let when_stuck = if free.auto_shuffle { WhenStuck::Shuffle } else { WhenStuck::Shareable };
    Terms { limit_ms: free.timed.then(|| free.limit_ms()), when_stuck }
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

/// Deals with pictures drawn from the whole set, or from a world's own, so that small boards show them all in time.
fn deal(shape: &Board, kinds: usize, usual: TileSet, cx: &mut Context) -> (Board, Vec<Pair>) {
    let dealt = search::deal(shape, kinds, cx.seed()).expect("a shape with no stones can be dealt");
    let pool = match cx.progress.settings.tile_set.unwrap_or(usual) {
        _ if cx.is_handheld() => kinds,
        _ if cx.style().photo_tiles > 0 => kinds.max(cx.style().photo_tiles.into()),
        TileSet::Pictures if cx.style().world.is_some() => kinds.max(Picture::PER_WORLD),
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
    board.relabelled(board.grid().tiles().map(|(_, kind)| face(kind)))
}
