//! The wide tiles of word pairs. A question is light and square, and an answer dark and round.

use app::{Point, Tile, WordTile};
use emath::{Align, Align2, Pos2, Rect, Vec2, easing, vec2};

use super::BoardDrawing;
use crate::paint::{Canvas, TextStyle, progress};
use crate::theme::{BONE, Material, SLATE, SMALL, Tone, lighter, shadow};

/// Between two tiles, and between a tile's edge and its text. The app counts on their sum.
const GAP: f32 = 4.0;
const PADDING: f32 = 5.0;
const THICKNESS: f32 = 4.0;
const LARGEST_TEXT: f32 = 34.0;

/// The size of a cell that has this much space. A few tiles are not blown up to fill a window.
pub(super) fn cell(space: Vec2) -> Vec2 {
    let width = space.x.min(340.0);
    vec2(width, space.y.min(170.0).min(width * 0.95))
}

impl BoardDrawing<'_> {
    pub(super) fn draw_word_tiles(&self, canvas: &mut Canvas) {
        let mut tiles: Vec<&Tile> = self.board.tiles.iter().collect();
        tiles.sort_by_key(|tile| tile.chosen || tile.refused);
        for tile in tiles {
            let Some(word_tile) = self.board.word_tile(tile.cell) else { continue };
            let cell = self.place.square(tile.at);
            let tone = self.tone(canvas, tile);
            let lift = vec2(0.0, if tile.chosen { -3.0 } else { 0.0 });
            canvas.faded_mut(self.dealt(canvas, tile), |canvas| {
                draw(canvas, cell.translate(lift), word_tile, tone);
            });
            self.draw_signs(canvas, tile);
        }
        for line in if canvas.style.reduced_motion { &[] } else { &self.board.links[..] } {
            let left = 1.0
                - easing::quadratic_in(progress(f32::from(line.age_permille) / 1000.0, 0.2, 0.6));
            for word_tile in &self.board.word_tiles {
                let centre = Point::of(word_tile.cell);
                if [line.path.first(), line.path.last()].contains(&Some(&centre)) {
                    let cell = self.place.square(centre);
                    canvas.faded_mut(left, |canvas| draw(canvas, cell, word_tile, Tone::Hovered));
                }
            }
        }
    }
}

fn draw(canvas: &mut Canvas, cell: Rect, word_tile: &WordTile, tone: Tone) {
    let body = cell.shrink(GAP / 2.0);
    let face = body.with_max_y(body.bottom() - THICKNESS);
    let radius = if word_tile.is_answer { (face.height() * 0.32).min(24.0) } else { 6.0 };
    let material: Material = match (word_tile.is_answer, tone) {
        (true, Tone::Plain) => SLATE,
        (true, Tone::Hovered) => Material { top: lighter(SLATE.top, 0.12), ..SLATE },
        _ => tone.apply(BONE),
    };
    canvas.blurred(body.translate(vec2(0.0, 3.0)), radius, 7.0, shadow(0.4));
    canvas.fill(body, radius, material.side);
    canvas.shaded(face, radius, [material.top, material.bottom]);
    if let Some(ring) = tone.ring() {
        canvas.outline(face.shrink(1.0), radius, 4.0, ring);
    }
    if word_tile.photo.is_some_and(|id| canvas.photo(face.shrink(4.0), id)) {
        return;
    }
    if let Some(picture) = word_tile.picture.and_then(|emoji| canvas.picture_of(emoji)) {
        let side = face.size().min_elem();
        let mut square = Rect::from_center_size(face.center(), Vec2::splat(side - 6.0));
        // A black cat would be lost on an answer's slate.
        if word_tile.is_answer && matches!(tone, Tone::Plain | Tone::Hovered) {
            canvas.fill(square, side * 0.2, BONE.top);
            square = square.shrink(side * 0.04);
        }
        return canvas.fill_with(square, picture);
    }
    let space = face.size() - vec2(2.0 * PADDING, 2.0);
    let style =
        TextStyle::bold((space.y * 0.42).clamp(SMALL, LARGEST_TEXT), material.text).verbatim();
    let style = style.in_language(&word_tile.language);
    let text = word_tile.picture.unwrap_or(&word_tile.text);
    let text = canvas.boxed(text, &style, space, SMALL, Align::Center);
    // A window that has shrunk since the deal may be too small for all of it.
    let top = Pos2::new(face.center().x, face.top() + (face.height() - text.size.y).max(0.0) / 2.0);
    if text.size.y <= face.height() {
        canvas.draw_text(top, Align2::CENTER_TOP, &text);
    } else {
        canvas.clipped(face, |canvas| _ = canvas.draw_text(top, Align2::CENTER_TOP, &text));
    }
}
