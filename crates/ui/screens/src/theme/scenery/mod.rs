//! Each world's landscape, behind its boards and its stretch of the map.
//!
//! A landscape is laid out for any window: places are shares of its width and height, and things
//! grow with its area. What is bright or busy stays at the edges, and nothing large is as pale as
//! a tile.

mod desert;
mod garden;
mod glacier;
mod harbour;
mod jungle;
mod market;
mod orchard;
mod palace;
mod pen;
mod scene;
mod sky;
mod volcano;

use app::World;
use emath::Rect;

use crate::paint::Painter;
use pen::Pen;
use scene::{Ridge, Scene};

/// In the order of [`World::ALL`].
const LANDSCAPES: [fn(&Scene); World::ALL.len()] = [
    garden::paint,
    orchard::paint,
    glacier::paint,
    harbour::paint,
    palace::paint,
    market::paint,
    volcano::paint,
    jungle::paint,
    desert::paint,
    sky::paint,
];

pub(super) fn paint(world: World, painter: &Painter, window: Rect) {
    LANDSCAPES[world.index()](&Scene::new(painter, window));
}

#[cfg(test)]
mod tests {
    use emath::{Pos2, vec2};

    use super::*;
    use crate::Shape;

    fn shapes(world: World, window: Rect) -> Vec<Shape> {
        let painter = Painter::new(1.0);
        paint(world, &painter, window);
        painter.into_shapes()
    }

    #[test]
    fn every_landscape_covers_any_window_with_few_shapes() {
        let sizes = [(1.0, 1.0), (320.0, 568.0), (844.0, 390.0), (4000.0, 64.0), (64.0, 4000.0)];
        for (world, size) in World::ALL.iter().flat_map(|&it| sizes.map(|size| (it, size))) {
            let window = Rect::from_min_size(Pos2::ZERO, vec2(size.0, size.1));
            let shapes = shapes(world, window);
            assert!(shapes[0].bounds().contains_rect(window), "{world:?} at {size:?}");
            assert!(shapes.len() < 1500, "{world:?} at {size:?} has {}", shapes.len());
            assert!(shapes.iter().all(|it| it.bounds().is_finite()), "{world:?} at {size:?}");
        }
    }
}
