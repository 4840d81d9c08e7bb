//! Which row a key leads to, going by where the rows were drawn.

use app::{Menu, Page};
use emath::{Rangef, Rect};
use rules::Direction;

/// A menu's rows as they were last drawn, and its selection as it is now.
#[derive(Default)]
pub(crate) struct Navigation {
    pub(crate) rows: Vec<Rect>,
    pub(crate) page_height: f32,
    selected: usize,
    /// Up and Down go by place too. In a list they take every row in its turn.
    is_spatial: bool,
}

/// The space between two ranges.
fn gap(one: Rangef, other: Rangef) -> f32 {
    (one.min - other.max).max(other.min - one.max).max(0.0)
}

impl Navigation {
    pub(crate) fn follow(&mut self, menu: &Menu) {
        self.selected = menu.selected;
        let has_cards = menu.rows.iter().any(|row| row.detail.is_some());
        self.is_spatial = has_cards || matches!(menu.page, Page::Calendar { .. });
    }

    pub(crate) fn is_selected(&self, row: usize) -> bool {
        self.selected == row
    }

    /// The row that lies this way, unless the app's own order should decide.
    pub(crate) fn neighbour(&self, direction: Direction) -> Option<usize> {
        let from = *self.rows.get(self.selected)?;
        self.nearest(|row| {
            let apart = row.center() - from.center();
            let (across, down) =
                (gap(from.x_range(), row.x_range()), gap(from.y_range(), row.y_range()));
            let is_beside = down == 0.0 && apart.x.abs() > row.width() / 2.0;
            let is_on_the_way = match direction {
                Direction::Left => is_beside && apart.x < 0.0 && apart.y.abs() < row.height() * 0.9,
                Direction::Right => {
                    is_beside && apart.x > 0.0 && apart.y.abs() < row.height() * 0.9
                }
                Direction::Up => self.is_spatial && apart.y < -row.height() / 2.0,
                Direction::Down => self.is_spatial && apart.y > row.height() / 2.0,
            };
            is_on_the_way.then(|| 2.0 * across + down + apart.length() / 10.0)
        })
    }

    /// The row that lies about this many pages further down.
    pub(crate) fn paged(&self, pages: f32) -> Option<usize> {
        let mut goal = self.rows.get(self.selected)?.center();
        goal.y += pages * self.page_height * 0.85;
        self.nearest(|row| Some(row.center().distance(goal)))
    }

    fn nearest(&self, distance: impl Fn(Rect) -> Option<f32>) -> Option<usize> {
        let rows =
            self.rows.iter().enumerate().filter_map(|(index, &row)| Some((index, distance(row)?)));
        rows.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    }
}
