//! The mirror's attack: a board shown flipped from left to right, and played as it is shown.

use rules::{Direction, Pos};

use crate::{BoardView, Input, Point};

fn point(point: Point, columns: u8) -> Point {
    Point { x: (i32::from(columns) * Point::CELL).saturating_sub(point.x), ..point }
}

fn direction(direction: Direction) -> Direction {
    match direction {
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
        Direction::Up | Direction::Down => direction,
    }
}

pub(super) fn input(input: &Input, columns: u8) -> Input {
    match *input {
        Input::Tap(at) => Input::Tap(point(Point { x: at.x.saturating_add(1), ..at }, columns)),
        Input::Direction(way) => Input::Direction(direction(way)),
        _ => input.clone(),
    }
}

pub(super) fn flip(view: &mut BoardView) {
    let columns = view.columns;
    let flip_point = |at: &mut Point| *at = point(*at, columns);
    let flip_cell = |pos: &mut Pos| pos.column = columns - 1 - pos.column;
    for tile in &mut view.tiles {
        flip_cell(&mut tile.cell);
        flip_point(&mut tile.at);
    }
    view.tiles.sort_unstable_by_key(|tile| tile.cell);
    view.stones.iter_mut().chain(&mut view.crates).chain(&mut view.cursor).for_each(flip_cell);
    view.links.iter_mut().flat_map(|line| &mut line.path).for_each(flip_point);
    for cleared in &mut view.cleared_marks {
        cleared.key.iter_mut().chain([&mut cleared.at]).for_each(flip_point);
    }
    for arrow in &mut view.arrows {
        flip_point(&mut arrow.at);
        (arrow.side, arrow.pull) = (direction(arrow.side), direction(arrow.pull));
    }
}
