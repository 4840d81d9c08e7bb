//! A board: where it lies on the screen, and all that is drawn on it.

use app::{BoardView, LinkView, Point};
use rules::{Direction, Edge, Mark, Pos};

use crate::canvas::{Area, Canvas, Pen, Target, width};
use crate::marks;
use crate::theme::{Depth, GOLD, INK, OLD_GOLD};
use crate::tile::{Accent, Scale};

/// The columns and the rows on each side of the tiles, for links, arrows and the wall.
const RING: (i32, i32) = (2, 1);
/// The age at which a match's two tiles turn to sparks.
const BURST_PERMILLE: u16 = 400;

/// Where a board lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    scale: Scale,
    /// The tiles and the ring. It may reach past the screen.
    pub(crate) frame: Area,
}

impl Placement {
    /// The largest that fits, in the middle of the space; failing that, the smallest.
    pub(crate) fn fit(canvas: &Canvas<'_>, board: &BoardView, space: Area) -> Self {
        let place = |scale: Scale| {
            let width = i32::from(board.columns) * scale.columns - scale.gap() + 2 * RING.0;
            let height = i32::from(board.rows) * scale.rows + 2 * RING.1;
            Self { scale, frame: space.centred(width, height) }
        };
        if !board.word_tiles.is_empty() {
            return place(Scale::for_word_tiles(board, space.inset(RING.0, RING.1)));
        }
        let fitting = Scale::choices(canvas).map(place).find(|placement| placement.fits(space));
        fitting.unwrap_or(place(Scale::SMALLEST))
    }

    fn fits(self, space: Area) -> bool {
        self.frame.width <= space.width && self.frame.height <= space.height
    }

    /// The place on the board that this character cell shows.
    pub(crate) fn point(self, x: i32, y: i32) -> Point {
        let along =
            |offset: i32, pitch: i32| ((2 * offset + 1) * Point::CELL).div_euclid(2 * pitch);
        let tiles = self.frame.inset(RING.0, RING.1);
        Point { x: along(x - tiles.x, self.scale.columns), y: along(y - tiles.y, self.scale.rows) }
    }

    /// The character cell in the middle of a tile centred here, or on the ring if that is outside.
    pub(crate) fn middle(self, point: Point) -> (i32, i32) {
        let ((x, y), (across, down)) = (self.corner(point), self.scale.middle());
        let frame = self.frame;
        let clamp = |at: i32, start: i32, end: i32| at.clamp(start, end - 1);
        (clamp(x + across, frame.x, frame.right()), clamp(y + down, frame.y, frame.bottom()))
    }

    /// The top left character cell of a tile centred here.
    fn corner(self, point: Point) -> (i32, i32) {
        let half = Point::CELL / 2;
        let along = |at: i32, pitch: i32| ((at - half) * pitch + half).div_euclid(Point::CELL);
        let tiles = self.frame.inset(RING.0, RING.1);
        (tiles.x + along(point.x, self.scale.columns), tiles.y + along(point.y, self.scale.rows))
    }

    pub(crate) fn draw(self, canvas: &mut Canvas<'_>, board: &BoardView) {
        canvas.fill(self.frame, canvas.theme.felt);
        if board.edge == Edge::Closed {
            self.wall(canvas);
        }
        self.arrows(canvas, board);
        for &stone in &board.stones {
            let draw =
                if board.crates.contains(&stone) { Scale::wooden_crate } else { Scale::stone };
            draw(self.scale, canvas, self.corner(Point::of(stone)));
        }

        // A deal sweeps from the top left corner to the bottom right.
        let diagonals = u32::from(board.columns) + u32::from(board.rows);
        let dealt = diagonals * u32::from(board.dealt_permille) / 1000;
        let pointed = board.cursor.filter(|_| canvas.depth == Depth::None);
        for tile in &board.tiles {
            if let Some(word_tile) = board.word_tile(tile.cell) {
                self.scale.word_tile(
                    canvas,
                    self.corner(tile.at),
                    word_tile,
                    Accent::of(tile, pointed),
                );
            } else if u32::from(tile.cell.column + tile.cell.row) <= dealt {
                let mark = tile.mark.filter(|&mark| mark != Mark::Veil || tile.is_face_down());
                let accent = Accent::of(tile, pointed);
                self.scale.tile(
                    canvas,
                    self.corner(tile.at),
                    (tile.kind, tile.bonus),
                    accent,
                    mark,
                );
            }
        }
        for cleared in &board.cleared_marks {
            let sparks = if cleared.age_permille < BURST_PERMILLE { "***" } else { "· ·" };
            self.scale.label(canvas, self.corner(cleared.at), sparks, marks::tag(cleared.mark).1);
        }
        if let Some(cursor) = board.cursor {
            self.scale.cursor(canvas, self.corner(Point::of(cursor)));
        }
        for line in &board.links {
            self.link(canvas, line, board.word_tiles.is_empty());
        }
    }

    fn wall(self, canvas: &mut Canvas<'_>) {
        let Area { x, y, .. } = self.frame;
        let (right, bottom) = (self.frame.right() - 1, self.frame.bottom() - 1);
        let pen = Pen::plain(OLD_GOLD);
        for (y, ends) in [(y, ["╔", "╗"]), (bottom, ["╚", "╝"])] {
            let run = "═".repeat(self.frame.width as usize - 2);
            canvas.write(x, y, &ends.join(&run), pen);
        }
        for x in [x, right] {
            canvas.repeat(Area::new(x, y + 1, 1, self.frame.height - 2), "║", pen);
        }
    }

    fn arrows(self, canvas: &mut Canvas<'_>, board: &BoardView) {
        for arrow in &board.arrows {
            let (x, y) = self.middle(arrow.at);
            let (x, y) = match arrow.side {
                Direction::Up => (x, self.frame.y),
                Direction::Down => (x, self.frame.bottom() - 1),
                Direction::Left => (self.frame.x, y),
                Direction::Right => (self.frame.right() - 1, y),
            };
            let symbol = match arrow.pull {
                Direction::Up => "↑",
                Direction::Down => "↓",
                Direction::Left => "←",
                Direction::Right => "→",
            };
            canvas.write(x, y, symbol, Pen::bold(GOLD));
        }
    }

    fn link(self, canvas: &mut Canvas<'_>, line: &LinkView, shows_kind: bool) {
        let (Some(&first), Some(&last)) = (line.path.first(), line.path.last()) else { return };
        let corners: Vec<_> = line.path.iter().map(|&point| self.middle(point)).collect();
        let mut cells = vec![corners[0]];
        for leg in corners.windows(2) {
            let ((mut x, mut y), goal) = (leg[0], leg[1]);
            while (x, y) != goal {
                (x, y) = (x + (goal.0 - x).signum(), y + (goal.1 - y).signum());
                cells.push((x, y));
            }
        }

        for three in cells.windows(3) {
            let (x, y) = three[1];
            let joins = |next| three[0] == next || three[2] == next;
            let symbol = match (joins((x, y - 1)), joins((x, y + 1)), joins((x - 1, y))) {
                (true, true, _) => "┃",
                (true, false, true) => "┛",
                (true, false, false) => "┗",
                (false, true, true) => "┓",
                (false, true, false) => "┏",
                (false, false, _) => "━",
            };
            canvas.fill(Area::new(x, y, 1, 1), canvas.theme.felt);
            canvas.write(x, y, symbol, Pen::bold(GOLD));
        }

        for (end, bonus) in [first, last].into_iter().zip(line.bonuses) {
            let (corner, (x, y)) = (self.corner(end), self.middle(end));
            if shows_kind && line.age_permille < BURST_PERMILLE {
                // A tile covers half of some of its rows, where the line would be broken.
                for y in (corner.1..corner.1 + self.scale.rows).filter(|&y| cells.contains(&(x, y)))
                {
                    canvas.fill(Area::new(x, y, 1, 1), GOLD);
                }
                self.scale.tile(canvas, corner, (line.kind, bonus), Some(Accent::Matched), None);
            } else {
                canvas.write(x, y, "*", Pen::bold(GOLD));
            }
        }

        // On the middle of the link, or above a link so short that the points would hide it.
        let (x, y) = cells[cells.len() / 2];
        let points = format!("+{}", line.points);
        let lifted = if cells.len() as i32 <= 2 * self.scale.columns + 1 { y - 1 } else { y };
        let badge = Area::new(x - 1, lifted.max(self.frame.y), width(&points), 1);
        canvas.fill(badge, GOLD);
        canvas.centre(badge, &points, Pen::bold(INK));
    }
}

/// Which part of a board shows when the whole does not fit.
#[derive(Debug, Default)]
pub(crate) struct Viewport {
    /// The columns and rows hidden at the left and the top.
    hidden: (i32, i32),
    /// The cursor and the hinted tiles when last drawn. Only a change in them moves the view, so
    /// that the player can scroll away.
    cursor: Option<Pos>,
    hinted: Vec<Pos>,
    /// The cursor last moved by a click, which must not pull the board from under the pointer.
    pub(crate) clicked: bool,
}

impl Viewport {
    /// Moves the view by so many tiles.
    pub(crate) fn scroll(&mut self, across: i32, down: i32) {
        self.hidden.0 += across * Scale::SMALLEST.columns;
        self.hidden.1 += down * Scale::SMALLEST.rows;
    }

    /// Draws a board to play on. `watched` is a place that must be in sight.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        board: &BoardView,
        space: Area,
        watched: Option<Point>,
    ) {
        let mut placement = Placement::fit(canvas, board, space);
        let whole = placement.frame;
        let spare = ((whole.width - space.width).max(0), (whole.height - space.height).max(0));

        // A hint comes into sight, or else a losing pair. On a board with no cursor, so do
        // the highlighted tiles: they are those that explain a loss.
        let is_hinted = board.tiles.iter().any(|tile| tile.hinted);
        let is_pointed_out = |tile: &&app::Tile| match is_hinted {
            true => tile.hinted,
            false => tile.refused || tile.highlighted && board.cursor.is_none(),
        };
        let hinted: Vec<_> = board.tiles.iter().filter(is_pointed_out).map(|t| t.cell).collect();
        let moved = board.cursor.filter(|_| board.cursor != self.cursor && !self.clicked);
        let new_hint = hinted.iter().copied().filter(|_| hinted != self.hinted);
        for point in new_hint.chain(moved).map(Point::of).chain(watched) {
            let (x, y) = placement.middle(point);
            let reveal = |hidden: i32, at: i32, pitch: i32, length: i32| {
                hidden.max(at + 2 * pitch - length).min(at - 2 * pitch)
            };
            self.hidden = (
                reveal(self.hidden.0, x - whole.x, placement.scale.columns, space.width),
                reveal(self.hidden.1, y - whole.y, placement.scale.rows, space.height),
            );
        }
        (self.cursor, self.hinted) = (board.cursor, hinted);
        self.hidden = (self.hidden.0.clamp(0, spare.0), self.hidden.1.clamp(0, spare.1));
        if spare.0 > 0 {
            placement.frame.x = space.x - self.hidden.0;
        }
        if spare.1 > 0 {
            placement.frame.y = space.y - self.hidden.1;
        }

        canvas.clip = space;
        placement.draw(canvas, board);
        canvas.targets.push((space, Target::Board(placement)));
        signposts(canvas, space, placement.frame);
        canvas.clip = canvas.screen;
    }
}

/// Covers each side beyond which the board goes on with a strip that scrolls when clicked.
fn signposts(canvas: &mut Canvas<'_>, space: Area, frame: Area) {
    let column = |x| Area { x, width: 1, ..space };
    for (more, strip, symbol, (across, down)) in [
        (frame.x < space.x, column(space.x), "◄", (-4, 0)),
        (frame.right() > space.right(), column(space.right() - 1), "►", (4, 0)),
        (frame.y < space.y, space.row(0), "▲", (0, -3)),
        (frame.bottom() > space.bottom(), space.row(space.height - 1), "▼", (0, 3)),
    ] {
        if more {
            canvas.fill(strip, canvas.theme.bar);
            canvas.repeat(
                strip.centred(strip.width.min(3), strip.height.min(3)),
                symbol,
                Pen::bold(GOLD),
            );
            canvas.targets.push((strip, Target::Scroll(across, down)));
        }
    }
}
