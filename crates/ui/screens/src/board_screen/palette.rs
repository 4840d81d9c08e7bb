//! The editor's brushes, in a strip beside or below the board.

use app::{Input, Palette};
use emath::{Rangef, Rect, Vec2, vec2};
use rules::Cell;

use crate::paint::{Canvas, Icon, Stamper, TilePart};
use crate::scroll::Scroll;
use crate::target::{Press, Target};
use crate::theme::{CHOICE, HIGHLIGHT, IVORY, THUMB, Tone, WHITE};

pub(super) const PADDING: f32 = 8.0;

pub(super) fn draw(
    canvas: &mut Canvas,
    palette_area: Rect,
    palette: &Palette,
    scroll: &mut Scroll,
) {
    canvas.well(palette_area);
    let (along, across) = if palette_area.width() > palette_area.height() {
        (Vec2::X, Vec2::Y)
    } else {
        (Vec2::Y, Vec2::X)
    };
    let lanes =
        (((palette_area.size().dot(across) - 2.0 * PADDING) / THUMB).round() as usize).max(1);
    let offset =
        |index: usize| (along * (index / lanes) as f32 + across * (index % lanes) as f32) * THUMB;
    let start = offset(palette.selected).dot(along);
    let span = Rangef::new(start, start + THUMB + 2.0 * PADDING);
    scroll.reveal(palette.selected, span, palette_area.size().dot(along));
    let length = palette.brushes.len().div_ceil(lanes) as f32 * THUMB + 2.0 * PADDING;
    let corner = palette_area.min
        + Vec2::splat(PADDING)
        + scroll.begin(canvas, palette_area, along * length);
    let corner = canvas.snap(corner);
    let square = |index| Rect::from_min_size(corner + offset(index), Vec2::splat(THUMB));
    let brushes = || palette.brushes.iter().enumerate();
    let in_sight = || brushes().filter(|(index, _)| palette_area.intersects(square(*index)));

    canvas.clipped(palette_area.shrink(2.0), |canvas| {
        let side = THUMB - 4.0;
        let stamper = Stamper::new(canvas, side);
        for (index, brush) in in_sight() {
            let centre = square(index).center();
            if index == palette.selected {
                stamper.stamp(TilePart::Halo(WHITE), centre, side);
            }
            match (brush.mark, brush.cell) {
                (Some(mark), _) => stamper.emblem(mark, centre, side),
                (_, Cell::Empty) => {
                    stamper.stamp(TilePart::Socket(canvas.theme.button.bottom), centre, side)
                }
                (_, Cell::Stone) => stamper.stamp(TilePart::Stone(canvas.look), centre, side),
                (_, Cell::Tile(kind)) => {
                    stamper.tile(canvas.picture(kind), Tone::Plain, centre, side)
                }
            }
            if index == palette.selected {
                stamper.stamp(TilePart::Ring(CHOICE), centre, side);
            }
        }
        for (index, brush) in brushes() {
            let square = square(index);
            if brush.cell == Cell::Empty && brush.mark.is_none() {
                canvas.icon(Icon::Eraser, square.center(), 22.0, IVORY);
            }
            if brush.odd {
                let corner = square.right_top() + vec2(-8.0, 8.0);
                canvas.disc(corner, 7.0, IVORY);
                canvas.disc(corner, 5.5, HIGHLIGHT);
            }
            let input = brush.mark.map_or(Input::Brush(brush.cell), Input::MarkBrush);
            let target = Target::button(square, brush.name, Press::Click(input));
            canvas.add_target(Target { toggled: Some(index == palette.selected), ..target });
        }
    });
    scroll.draw_bar(canvas, palette_area);
}
