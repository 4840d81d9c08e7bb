//! Where the ornament on a world's tiles goes. It keeps to the rim, clear of the picture.

use emath::{Pos2, Rect, Vec2, vec2};

/// The corners of a tile, moved inward, each with the way to the middle.
pub(super) fn corners(tile: Rect, inset: f32) -> [(Pos2, Vec2); 4] {
    let inner = tile.shrink(inset);
    [
        (inner.left_top(), vec2(1.0, 1.0)),
        (inner.right_bottom(), vec2(-1.0, -1.0)),
        (inner.right_top(), vec2(-1.0, 1.0)),
        (inner.left_bottom(), vec2(1.0, -1.0)),
    ]
}

/// Even steps from left to right, about `pitch` apart.
pub(super) fn along(tile: Rect, inset: f32, pitch: f32) -> impl Iterator<Item = f32> {
    let span = tile.x_range().shrink(inset);
    let steps = (span.span() / pitch).round().max(1.0);
    (0..=steps as u32).map(move |step| span.min + span.span() * step as f32 / steps)
}
