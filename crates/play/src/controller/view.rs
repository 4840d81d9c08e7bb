//! The picture of a board at this instant.

use alloc::vec::Vec;

use rules::{Cell, Direction, Gravity, Grid, Kind, Mark, Pos};

use super::{BoardController, Layout};
use crate::{Arrow, BoardView, Orientation, Point, Shell, Tile, WordTile};

impl BoardController {
    /// What to draw now.
    pub fn view(&self, layout: &dyn Layout, shell: &dyn Shell) -> BoardView {
        let (grid, now, pace) = (layout.grid(), shell.now(), shell.pace());
        let (orientation, shows_bonuses) = (self.orientation(grid, shell), shell.shows_bonuses());
        let tile = |(pos, kind): (Pos, Kind)| {
            let mark = layout.mark(pos);
            let is_highlighted =
                self.highlighted >> kind.index() & 1 == 1 && !layout.is_hidden(pos);
            let is_wanted = self.wanted_key.is_some_and(|colour| mark == Some(Mark::Key(colour)));
            let centre = orientation.point(self.animation.centre(pos, now));
            Tile {
                kind,
                cell: orientation.pos(pos),
                at: centre.shifted(self.animation.shake(pos, now, pace)),
                chosen: self.choice == Some(pos),
                hinted: self.hinted.is_some_and(|pair| pair.0 == pos || pair.1 == pos),
                highlighted: is_highlighted || is_wanted,
                refused: self.animation.is_refused(pos, now),
                mark,
                bonus: if shows_bonuses { self.bonuses.at(pos) } else { None },
            }
        };
        let mut tiles: Vec<Tile> = grid.tiles().map(tile).collect();
        if orientation == Orientation::Turned {
            tiles.sort_unstable_by_key(|tile| tile.cell);
        }
        let word = |word: &WordTile| WordTile { cell: orientation.pos(word.cell), ..word.clone() };
        let stones = || grid.iter().filter(|(_, cell)| *cell == Cell::Stone).map(|(pos, _)| pos);
        let crates = stones().filter(|&pos| layout.mark(pos).is_some());
        let size = orientation.pos(Pos::new(grid.rows() as u8, grid.columns() as u8));
        BoardView {
            columns: size.column,
            rows: size.row,
            edge: layout.edge(),
            tiles,
            word_tiles: self.words.iter().map(word).collect(),
            stones: stones().map(|pos| orientation.pos(pos)).collect(),
            crates: crates.map(|pos| orientation.pos(pos)).collect(),
            cleared_marks: self.animation.cleared_marks(now, orientation),
            cursor: shell.shows_cursor().then(|| orientation.pos(self.cursor)),
            links: self.animation.links(now, orientation),
            arrows: arrows(grid, layout.gravity(), orientation),
            dealt_permille: self.animation.dealt_permille(now),
        }
    }

    /// The tiles alone, with nothing that points at them or moves.
    pub fn still_view(&self, layout: &dyn Layout, shell: &dyn Shell) -> BoardView {
        let mut still = self.clone();
        still.reset();
        BoardView { cursor: None, ..still.view(layout, shell) }
    }
}

/// For each quarter of the board, an arrow beside it for each way that its tiles are pulled.
fn arrows(grid: &Grid, gravity: Gravity, orientation: Orientation) -> Vec<Arrow> {
    let (width, height) = (grid.columns() as i32 * Point::CELL, grid.rows() as i32 * Point::CELL);
    let rows = [
        (0, Direction::Up, 0, height / 4),
        (grid.rows() - 1, Direction::Down, height, height * 3 / 4),
    ];
    let columns = [
        (0, Direction::Left, 0, width / 4),
        (grid.columns() - 1, Direction::Right, width, width * 3 / 4),
    ];
    let mut arrows = Vec::new();
    for (row, level_side, rim_y, y) in rows {
        for (column, upright_side, rim_x, x) in columns {
            let pulls = gravity.pulls(grid, Pos::new(row as u8, column as u8));
            let places =
                [(Point { x, y: rim_y }, level_side), (Point { x: rim_x, y }, upright_side)];
            arrows.extend(pulls.into_iter().zip(places).filter_map(|(pull, (at, side))| {
                Some(Arrow {
                    at: orientation.point(at),
                    side: orientation.direction(side),
                    pull: orientation.direction(pull?),
                })
            }));
        }
    }
    arrows
}
