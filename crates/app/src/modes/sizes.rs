//! Fits a board to the screen: the size that it is dealt in, and which way it lies.

use i18n::menu;
use play::{Orientation, Turning};

use crate::context::Context;
use crate::form::Form;
use crate::{Style, text};

/// Columns and rows.
pub(super) type Size = (usize, usize);

pub(super) const LARGE_TILE: usize = Style::LARGE_TILE as usize;
/// However small the window, a board is not cut below this.
const LEAST_SIDE: usize = 3;

/// The size as the screen would show it. A board is dealt that way, so that down stays down.
pub(super) fn as_shown(size @ (columns, rows): Size, cx: &Context) -> Size {
    if Orientation::best(size, cx.board_area) == Orientation::Turned {
        (rows, columns)
    } else {
        size
    }
}

/// For a board that was made one way up. A terminal does not measure its tiles in points.
pub(super) fn upright_if_it_fits(cx: &Context) -> Turning {
    if cx.can().window { Turning::IfCramped } else { Turning::ToFit }
}

/// Whether the frontend has given the board's area in points, and not only its proportions.
pub(super) fn is_measured(cx: &Context) -> bool {
    cx.board_area.0.min(cx.board_area.1) >= Style::LARGE_TILE
}

/// In points.
pub(super) fn tile_side((columns, rows): Size, cx: &Context) -> usize {
    (cx.board_area.0 as usize / columns).min(cx.board_area.1 as usize / rows)
}

/// If the player wants large tiles, the board with the most of them that is no larger than this.
pub(super) fn with_large_tiles(wanted: Size, cx: &Context) -> Size {
    if !cx.has_large_tiles() || !is_measured(cx) || tile_side(wanted, cx) >= LARGE_TILE {
        return wanted;
    }
    let sides = |length: u32| LEAST_SIDE..=(length as usize / LARGE_TILE).clamp(LEAST_SIDE + 1, 40);
    let (width, height) = cx.board_area;
    sides(width)
        .flat_map(|columns| sides(height).map(move |rows| (columns, rows)))
        .filter(|&(columns, rows)| columns * rows % 2 == 0)
        .filter(|&(columns, rows)| columns * rows <= wanted.0 * wanted.1)
        .max_by_key(|&size| (size.0 * size.1, tile_side(size, cx)))
        .unwrap_or(wanted)
}

/// Says so if the board will have fewer cells than were chosen, and offers the way out.
pub(super) fn note_large_tiles(
    form: &mut Form,
    (columns, rows): Size,
    chosen: usize,
    cx: &Context,
) {
    let is_cut = columns * rows < chosen;
    // Once the switch has been used, it must not vanish from under the finger.
    if is_cut || cx.can().window && cx.profile.settings.large_tiles.is_some() {
        let row = form.large_tiles_row(cx);
        if is_cut {
            row.about = cx.fill(menu::CUT_TO, &[&text::size(columns.max(rows), columns.min(rows))]);
        }
    }
}
