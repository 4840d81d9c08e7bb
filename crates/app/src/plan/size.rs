//! The size of a dealt board, as columns and rows of the screen that it is dealt for.

use crate::Style;
use crate::context::Context;
use crate::mode::Difficulty;
use crate::progress::{Settings, options};

pub(crate) type Size = (usize, usize);

/// One Mahjong set fills this too, and a phone better.
const STOUT_SHISEN: Size = (16, 9);
const LARGE_TILE: usize = Style::LARGE_TILE as usize;
/// However small the window, a board is not cut below this.
const LEAST_SIDE: usize = 3;

pub(crate) fn of_campaign(difficulty: Difficulty, cx: &Context) -> Size {
    let (long, short, _) = difficulty.board();
    with_large_tiles(if cx.is_upright() { (short, long) } else { (long, short) }, cx)
}

pub(crate) fn of_free_play(cx: &Context) -> Size {
    with_large_tiles(cx.as_shown(cx.progress.settings.free.size()), cx)
}

pub(crate) fn of_shisen(cx: &Context) -> Size {
    let (long, short) = cx.progress.settings.shisen_size();
    let [chosen, stout] = [(long.into(), short.into()), STOUT_SHISEN].map(|it| cx.as_shown(it));
    // The classic shape gives way only where its tiles are small, and the other's clearly larger.
    let gives_way = shisen_fits(cx)
        && is_measured(cx)
        && tile(chosen, cx) < LARGE_TILE
        && tile(stout, cx) * 20 > tile(chosen, cx) * 21;
    with_large_tiles(if gives_way { stout } else { chosen }, cx)
}

/// Whether the shape of Shisen-Sho is left to the screen.
pub(crate) fn shisen_fits(cx: &Context) -> bool {
    cx.is_roomy()
        && cx.progress.options.get(options::SHISEN_FITS)
        && cx.progress.settings.shisen_size() == Settings::CLASSIC_SHISEN
}

/// Whether the face has given its room in points, and not only its proportions.
fn is_measured(cx: &Context) -> bool {
    cx.board_area.0.min(cx.board_area.1) >= Style::LARGE_TILE
}

fn tile((columns, rows): Size, cx: &Context) -> usize {
    (cx.board_area.0 as usize / columns).min(cx.board_area.1 as usize / rows)
}

/// If the player wants large tiles, the board with the most of them that is no larger than this.
/// It is never square, which lets the records tell Shisen-Sho with gravity from that without.
fn with_large_tiles(wanted: Size, cx: &Context) -> Size {
    if !cx.has_large_tiles() || !is_measured(cx) || tile(wanted, cx) >= LARGE_TILE {
        return wanted;
    }
    let sides = |room: u32| LEAST_SIDE..=(room as usize / LARGE_TILE).clamp(LEAST_SIDE + 1, 40);
    let sizes = sides(cx.board_area.0)
        .flat_map(|columns| sides(cx.board_area.1).map(move |it| (columns, it)));
    sizes
        .filter(|&(columns, rows)| columns != rows && columns * rows % 2 == 0)
        .filter(|&(columns, rows)| columns * rows <= wanted.0 * wanted.1)
        .max_by_key(|&size| (size.0 * size.1, tile(size, cx)))
        .unwrap_or(wanted)
}
