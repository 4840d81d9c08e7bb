//! One tile: its tone, its face and its mark.

use app::Tile;
use emath::{Align2, Pos2, Vec2, easing, vec2};
use rules::Mark;

use super::{BoardDrawing, BoardUse};
use crate::paint::{Canvas, Icon, SHORT_FUSE, Stamper, TextStyle, TilePart, progress};
use crate::theme::marks::{BADGE, FLAME};
use crate::theme::{CHOICE, HINT, IVORY, REFUSAL, Tone, WHITE};

impl BoardDrawing<'_> {
    /// How far a tile has appeared. A deal sweeps over the board from the top left.
    pub(super) fn dealt(&self, canvas: &Canvas, tile: &Tile) -> f32 {
        if self.board.dealt_permille >= 1000 || canvas.style.reduced_motion {
            return 1.0;
        }
        let steps = f32::from(tile.cell.row) + f32::from(tile.cell.column);
        let start = 0.6 * steps / (f32::from(self.board.rows) + f32::from(self.board.columns));
        progress(f32::from(self.board.dealt_permille) / 1000.0, start, start + 0.4)
    }

    pub(super) fn tone(&self, canvas: &Canvas, tile: &Tile) -> Tone {
        let is_free = self.used_for == BoardUse::Playing && !tile.mark.is_some_and(Mark::holds);
        match tile {
            Tile { refused: true, .. } => Tone::Refused,
            Tile { chosen: true, .. } => Tone::Chosen,
            Tile { hinted: true, .. } => Tone::Hinted,
            Tile { highlighted: true, .. } => Tone::Highlighted,
            _ if is_free && canvas.is_hovered(self.place.square(tile.at).shrink(0.01)) => {
                Tone::Hovered
            }
            _ => Tone::Plain,
        }
    }

    /// Its centre and side. A chosen tile is lifted, so that it differs from a refused one without
    /// colour too.
    fn pose(&self, canvas: &Canvas, tile: &Tile) -> (Pos2, f32) {
        let dealt = self.dealt(canvas, tile);
        let side = self.place.side * if dealt < 1.0 { easing::back_out(dealt) } else { 1.0 };
        let centre = self.place.locate(tile.at);
        if tile.chosen && !tile.refused {
            (centre - vec2(0.0, side * 0.05), side * LIFTED)
        } else {
            (centre, side)
        }
    }

    pub(super) fn stamp_tile(&self, canvas: &Canvas, tile: &Tile) {
        let (tone, (centre, side)) = (self.tone(canvas, tile), self.pose(canvas, tile));
        let lift = if tone == Tone::Chosen { LIFTED } else { 1.0 };
        let stamper = Stamper::new(canvas, self.place.side * lift);
        match tone {
            Tone::Chosen => {
                stamper.stamp(TilePart::Halo(CHOICE), centre, side * 1.22);
                stamper.stamp(TilePart::Halo(WHITE), centre, side * 1.03);
            }
            Tone::Hinted => stamper.stamp(TilePart::Halo(HINT), centre, side * 1.1),
            _ if has_short_fuse(tile) => stamper.stamp(TilePart::Halo(FLAME), centre, side * 1.15),
            _ => {}
        }
        // The editor must see what it has veiled.
        let is_hidden = tile.is_face_down() && self.used_for != BoardUse::Editing;
        if is_hidden {
            stamper.mark(Mark::Veil, centre, side);
        } else {
            stamper.tile(canvas.face(tile.kind, tile.bonus), tone, centre, side);
        }
        if let Some(ring) = tone.ring().or(has_short_fuse(tile).then_some(FLAME)) {
            stamper.stamp(TilePart::Ring(ring), centre, side);
        }
        match tile.mark {
            Some(Mark::Veil) if is_hidden => {}
            Some(Mark::Veil) => {
                let corner = centre + (BADGE.to_vec2() - Vec2::splat(0.5)) * side;
                stamper.mark(Mark::Veil, corner, side * 0.44);
            }
            Some(mark) => stamper.mark(mark, centre, side),
            None => {}
        }
    }

    /// What is not a sprite: a fuse's count, and badges that tell the tones apart without colour.
    pub(super) fn draw_signs(&self, canvas: &Canvas, tile: &Tile) {
        let side = self.place.side;
        if let Some(fuse @ 1..) = tile.mark.and_then(Mark::fuse)
            && self.dealt(canvas, tile) >= 1.0
        {
            let (centre, side) = self.pose(canvas, tile);
            draw_fuse(canvas, centre, side, fuse);
        }
        if tile.refused || tile.hinted {
            let corner = self.place.square(tile.at).lerp_inside(vec2(0.88, 0.1));
            let (icon, colour) =
                if tile.refused { (Icon::Cross, REFUSAL) } else { (Icon::Star, HINT) };
            canvas.disc(corner, side * 0.18, IVORY);
            canvas.disc(corner, side * 0.155, colour);
            canvas.icon(icon, corner, side * 0.25, WHITE);
        }
    }
}

/// How much larger a chosen tile is.
const LIFTED: f32 = 1.14;

fn has_short_fuse(tile: &Tile) -> bool {
    tile.mark.and_then(Mark::fuse).is_some_and(|fuse| fuse <= SHORT_FUSE)
}

/// Whether its glow must lie over its neighbours.
pub(super) fn stands_out(tile: &Tile) -> bool {
    tile.chosen || tile.hinted || tile.refused || has_short_fuse(tile)
}

/// Writes the count on the bomb of the cell that has this centre and side.
fn draw_fuse(canvas: &Canvas, centre: Pos2, side: f32, fuse: u8) {
    let size = side * if fuse < 10 { 0.36 } else { 0.29 };
    let count = canvas.text(&fuse.to_string(), &TextStyle::bold(size, WHITE));
    let at = centre + (BADGE.to_vec2() - Vec2::splat(0.5)) * side;
    canvas.draw_text(at, Align2::CENTER_CENTER, &count);
}
