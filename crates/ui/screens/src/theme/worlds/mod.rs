//! Each world's look, in a file of its own: its colours, the trim on its tiles, and the landscape
//! behind its boards and its stretch of the map.
//!
//! A landscape is laid out for any window: places are shares of its width and height, and things
//! grow with its area. What is bright or busy stays at the edges, and nothing large is as pale as
//! a tile.

mod colours;
mod desert;
mod garden;
mod glacier;
mod harbour;
mod jungle;
mod landscape;
mod market;
mod orchard;
mod palace;
mod pen;
mod sky;
mod trim;
mod volcano;

use app::World;
use colours::Colours;
use emath::Rect;
use landscape::{Landscape, Ridge};
use pen::Pen;

use super::Theme;
use crate::paint::Painter;

struct WorldLook {
    theme: Theme,
    landscape: fn(&Landscape),
}

fn look(world: World) -> &'static WorldLook {
    match world {
        World::Garden => &garden::LOOK,
        World::Orchard => &orchard::LOOK,
        World::Glacier => &glacier::LOOK,
        World::Harbour => &harbour::LOOK,
        World::Palace => &palace::LOOK,
        World::Market => &market::LOOK,
        World::Volcano => &volcano::LOOK,
        World::Jungle => &jungle::LOOK,
        World::Desert => &desert::LOOK,
        World::Sky => &sky::LOOK,
    }
}

pub(super) fn theme(world: World) -> &'static Theme {
    &look(world).theme
}

pub(super) fn paint(world: World, painter: &Painter, window: Rect) {
    (look(world).landscape)(&Landscape::new(painter, window));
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
