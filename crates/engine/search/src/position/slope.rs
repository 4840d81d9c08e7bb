//! Where tiles may slide to and from.

use core::iter::successors;

use rules::{Direction, Pos};

use super::{Motion, Position};

impl Position {
    /// Which way the tile at a place is pulled along its row and along its column.
    pub(crate) fn pulls(&self, pos: Pos) -> [Option<Direction>; 2] {
        self.start.gravity().pulls(self.start.grid(), pos)
    }

    /// The next place in a direction, if it is on the board.
    fn neighbour(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        let next = match direction {
            Direction::Up => Pos { row: pos.row.wrapping_sub(1), ..pos },
            Direction::Down => Pos { row: pos.row + 1, ..pos },
            Direction::Left => Pos { column: pos.column.wrapping_sub(1), ..pos },
            Direction::Right => Pos { column: pos.column + 1, ..pos },
        };
        self.start.grid().get(next).map(|_| next)
    }

    /// The next place along a pull, unless the run ends here.
    pub(crate) fn downhill(&self, pos: Pos, pull: Option<Direction>) -> Option<Pos> {
        self.neighbour(pos, pull?).filter(|&next| self.pulls(next).contains(&pull))
    }

    /// The next place against a pull, unless the run ends here.
    fn uphill(&self, pos: Pos, pull: Option<Direction>) -> Option<Pos> {
        self.neighbour(pos, opposite(pull?)).filter(|&next| self.pulls(next).contains(&pull))
    }

    /// A place, and every other from which a tile might slide to it. Along one axis no tile gets
    /// past a place that is not `open`; along two it may find a way round.
    pub(crate) fn catchment(
        &self,
        pos: Pos,
        open: impl Fn(Pos) -> bool + Copy,
    ) -> impl Iterator<Item = Pos> {
        let [along_row, along_column] = self.pulls(pos);
        let passable = move |&pos: &Pos| self.motion == Motion::TwoAxes || open(pos);
        let climb = move |from, pull| {
            successors(Some(from), move |&pos| self.uphill(pos, pull).filter(passable))
        };
        climb(pos, along_row).flat_map(move |foot| climb(foot, along_column))
    }

    /// The tiles that would slide into a place if it were emptied, nearest first.
    pub(crate) fn load(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let pulls = self.pulls(pos);
        let pull = pulls[0].or(pulls[1]);
        let uphill = move |&pos: &Pos| {
            let next = self.neighbour(pos, opposite(pull?))?;
            (self.field.get(next).kind().is_some() && self.pulls(next) == pulls).then_some(next)
        };
        successors(uphill(&pos), uphill)
    }
}

fn opposite(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    }
}
