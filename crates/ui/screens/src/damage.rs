//! Finds what differs between two frames, for a frontend that paints only that again.
//!
//! The canvas is cut into squares, each with the list of shapes that touch it. A square whose list
//! is unchanged, in content and order, already shows the right pixels. Places are device pixels.

use std::ops::Range;
use std::rc::Rc;

use emath::{Pos2, Rect, Vec2, pos2};

use crate::Shape;

/// The side of a square, in points.
const SQUARE: f32 = 24.0;
/// Each area costs a pass over the shapes, so more than this many are painted as one.
const MOST_AREAS: usize = 12;

/// An index of nothing.
const NONE: u32 = u32::MAX;

/// A shape in its frame.
pub struct Placed {
    /// What is painted.
    pub shape: Shape,
    /// The clip that holds for it.
    pub clip: Rect,
    /// All that it may touch.
    pub reach: Rect,
}

impl Placed {
    fn looks_like(&self, other: &Self) -> bool {
        // A clip matters only where it cuts the shape.
        self.reach == other.reach
            && match (&self.shape, &other.shape) {
                (Shape::Background { key, .. }, Shape::Background { key: other, .. }) => {
                    key == other
                }
                (Shape::Bitmap { pixels, .. }, Shape::Bitmap { pixels: other, .. }) => {
                    Rc::ptr_eq(pixels, other)
                }
                (shape, other) => shape == other,
            }
    }
}

/// One frame's shapes, sorted into squares.
#[derive(Default)]
pub struct ShapeGrid {
    /// Those in sight, from the back to the front.
    pub shapes: Vec<Placed>,
    size: Vec2,
    side: f32,
    columns: usize,
    /// For each square, the place in `lists` of its topmost shape.
    squares: Vec<u32>,
    /// A shape, and the place of the one below it. With one list for all squares, a frame allocates little.
    lists: Vec<(u32, u32)>,
}

impl ShapeGrid {
    /// Sorts the shapes for a canvas of `size` pixels, with `ratio` of them to a point.
    pub fn new(shapes: Vec<Shape>, size: Vec2, ratio: f32) -> Self {
        let side = (SQUARE * ratio).ceil();
        let (columns, rows) = ((size.x / side).ceil() as usize, (size.y / side).ceil() as usize);
        let (squares, placed) = (vec![NONE; columns * rows], Vec::with_capacity(shapes.len()));
        let lists = Vec::with_capacity(4 * (squares.len() + shapes.len()));
        let mut layout = Self { shapes: placed, size, side, columns, squares, lists };
        let canvas = Rect::from_min_size(Pos2::ZERO, size);
        let mut clip = canvas;
        for shape in shapes {
            if let Shape::Clip(rect) = shape {
                clip = on_pixels(rect * ratio).intersect(canvas);
                continue;
            }
            let reach = (shape.bounds() * ratio).expand(1.5).intersect(clip);
            if reach.is_positive() {
                layout.add(Placed { shape, clip, reach });
            }
        }
        layout
    }

    fn add(&mut self, placed: Placed) {
        let (first, last) = (placed.reach.min / self.side, placed.reach.max / self.side);
        for row in first.y as usize..last.y.ceil() as usize {
            for column in first.x as usize..last.x.ceil() as usize {
                let top = &mut self.squares[row * self.columns + column];
                let below = std::mem::replace(top, self.lists.len() as u32);
                self.lists.push((self.shapes.len() as u32, below));
            }
        }
        self.shapes.push(placed);
    }

    /// Areas that do not overlap and that hold every pixel which differs from the frame before.
    pub fn changes_since(&self, before: &Self) -> Vec<Rect> {
        let canvas = Rect::from_min_size(Pos2::ZERO, self.size);
        if (self.size, self.side) != (before.size, before.side) {
            return vec![canvas];
        }
        // A shape lies in many squares, and is compared with its twin only in the first.
        let mut twins = vec![NONE; self.shapes.len()];
        let differs = |(&(mut now), &(mut then)): (&u32, &u32)| {
            while now != NONE && then != NONE {
                let (shape, old);
                ((shape, now), (old, then)) =
                    (self.lists[now as usize], before.lists[then as usize]);
                if std::mem::replace(&mut twins[shape as usize], NONE) != old
                    && !self.shapes[shape as usize].looks_like(&before.shapes[old as usize])
                {
                    return true;
                }
                twins[shape as usize] = old;
            }
            now != then
        };
        let changed: Vec<bool> = self.squares.iter().zip(&before.squares).map(differs).collect();

        let mut areas: Vec<Rect> = Vec::new();
        for (row, squares) in changed.chunks(self.columns.max(1)).enumerate() {
            for run in runs(squares) {
                let corner =
                    |column: usize, row: usize| pos2(column as f32, row as f32) * self.side;
                join(
                    &mut areas,
                    Rect::from_min_max(corner(run.start, row), corner(run.end, row + 1)),
                );
            }
        }
        if areas.len() > MOST_AREAS {
            areas = areas.into_iter().reduce(Rect::union).into_iter().collect();
        }
        areas.into_iter().map(|area| area.intersect(canvas)).collect()
    }
}

/// Moves each edge to the nearest whole pixel.
pub fn on_pixels(rect: Rect) -> Rect {
    Rect::from_min_max(rect.min.round(), rect.max.round())
}

fn runs(changed: &[bool]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    changed.chunk_by(bool::eq).filter_map(move |run| {
        end += run.len();
        run[0].then(|| end - run.len()..end)
    })
}

/// Adds an area, which swallows those that it touches.
fn join(areas: &mut Vec<Rect>, mut added: Rect) {
    while let Some(touching) = areas.iter().position(|area| area.intersects(added)) {
        added = added.union(areas.swap_remove(touching));
    }
    areas.push(added);
}

#[cfg(test)]
mod tests {
    use ecolor::Color32;
    use emath::vec2;

    use super::*;

    const SIZE: Vec2 = vec2(1170.0, 2532.0);

    fn disc(x: f32, y: f32, colour: Color32) -> Shape {
        Shape::Disc { centre: pos2(x, y), radius: 5.0, colour }
    }

    fn changes(before: &[Shape], after: &[Shape]) -> Vec<Rect> {
        let [before, after] =
            [before, after].map(|shapes| ShapeGrid::new(shapes.to_vec(), SIZE, 3.0));
        after.changes_since(&before)
    }

    fn square(column: f32, row: f32) -> Rect {
        Rect::from_min_size(pos2(column, row) * 72.0, Vec2::splat(72.0))
    }

    #[test]
    fn the_same_frame_changes_nothing() {
        let frame = [disc(12.0, 12.0, Color32::RED), disc(200.0, 300.0, Color32::BLUE)];
        assert_eq!(changes(&frame, &frame), []);
    }

    #[test]
    fn a_shape_that_moves_changes_where_it_was_and_where_it_is() {
        let still = disc(200.0, 300.0, Color32::BLUE);
        let before = [disc(12.0, 12.0, Color32::RED), still.clone()];
        let after = [still, disc(84.0, 108.0, Color32::RED)];
        assert_eq!(changes(&before, &after), [square(0.0, 0.0), square(3.0, 4.0)]);
    }

    #[test]
    fn shapes_that_swap_depths_are_a_change() {
        let [red, blue] = [Color32::RED, Color32::BLUE].map(|colour| disc(12.0, 12.0, colour));
        assert_eq!(changes(&[red.clone(), blue.clone()], &[blue, red]), [square(0.0, 0.0)]);
    }

    #[test]
    fn a_clip_counts_only_where_it_cuts() {
        let frame = |right| {
            let clip = Shape::Clip(Rect::from_min_max(Pos2::ZERO, pos2(right, 100.0)));
            [clip, disc(12.0, 12.0, Color32::RED), disc(60.0, 12.0, Color32::RED)]
        };
        assert_eq!(changes(&frame(100.0), &frame(60.0)), [square(2.0, 0.0)]);
    }

    #[test]
    fn a_first_frame_is_painted_whole() {
        let first = ShapeGrid::new(Vec::new(), SIZE, 3.0).changes_since(&ShapeGrid::default());
        assert_eq!(first, [Rect::from_min_size(Pos2::ZERO, SIZE)]);
    }

    #[test]
    fn scattered_changes_become_one_area_that_holds_them_all() {
        let spots = (0..16).map(|step| disc(12.0, 12.0 + 48.0 * step as f32, Color32::RED));
        let all = square(0.0, 0.0).union(square(0.0, 30.0));
        assert_eq!(changes(&[], &spots.collect::<Vec<_>>()), [all]);
    }
}
