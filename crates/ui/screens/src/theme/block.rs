//! Tiles and stones, in a cell of side 1.

use emath::{Rect, pos2, vec2};

use super::{Material, Theme, Tone, darker, lighter};
use crate::paint::Painter;

/// The top of a tile. Its thickness shows below.
pub(crate) const FACE: Rect = Rect::from_min_max(pos2(0.03, 0.025), pos2(0.97, 0.89));
pub(crate) const BODY: Rect = Rect::from_min_max(FACE.min, pos2(0.97, FACE.max.y + THICKNESS));
pub(crate) const CORNER: f32 = 0.15;
const THICKNESS: f32 = 0.085;

/// A block with a bevelled face, lit from above.
pub(crate) fn block(painter: &Painter, face: Rect, corner: f32, material: Material) {
    let body = face.with_max_y(face.bottom() + THICKNESS).with_min_y(face.top() + 0.02);
    painter.fill(body, corner, darker(material.side, 0.22));
    painter.fill(body.shrink2(vec2(0.008, 0.022)), corner, material.side);
    let lip = material.bottom.lerp_to_gamma(material.side, 0.4);
    painter.shaded(face, corner, [lighter(material.top, 0.4), lip]);
    painter.shaded(face.shrink(0.03), corner - 0.03, [material.top, material.bottom]);
}

/// A blank tile.
pub(crate) fn tile(painter: &Painter, theme: &Theme, tone: Tone) {
    block(painter, FACE, CORNER, tone.apply(theme.tile));
    (theme.trim)(painter, FACE);
}

/// A block with a diamond cut into it.
pub(crate) fn stone(painter: &Painter, theme: &Theme) {
    let stone = theme.stone;
    block(painter, FACE, 0.1, stone);
    for (down, colour) in [(0.02, stone.quiet_text), (0.0, stone.text)] {
        let diamond = |reach: f32| {
            [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)]
                .map(|(x, y)| FACE.center() + vec2(x * reach, y * reach + down))
        };
        painter.strokes(&diamond(0.25), 0.045, colour);
        painter.polygon(diamond(0.09).into_iter().skip(1), colour);
    }
}
