//! The menus' pictures: the logo, emblems, the victory's banner and confetti, and a puzzle in small.

use app::{Banner, ResultKind, Thumbnail};
use rules::Cell;

use crate::canvas::{Area, Canvas, Pen, width};
use crate::faces::Face;
use crate::theme::{CORAL, Colour, Depth, GOLD, GREEN, HUES, INK, OLD_GOLD, RED, SLATE};

pub(crate) const LOGO_ROWS: i32 = 9;
pub(crate) const EMBLEM_ROWS: i32 = 4;
pub(crate) const BANNER_ROWS: i32 = 3;

/// 连, in pixels, so that it needs no font.
const LIAN: &str = "
    .#.....#.....
    ..#....#.....
    ..#.#########
    ......#......
    .....#..#....
    ###.#...#....
    ..#.########.
    ..#.....#....
    ..#.#########
    ..#.....#....
    ..#.....#....
    .#.#.........
    #...#########";

/// 看.
const KAN: &str = "
    .###########.
    ......#......
    ..#########..
    .....#.......
    #############
    ...#.........
    ..#########..
    .##.......#..
    #.#########..
    ..#.......#..
    ..#########..
    ..#.......#..
    ..#########..";

/// The game's name on three tiles, the two equal ones linked.
pub(crate) fn logo(canvas: &mut Canvas<'_>, area: Area) {
    const WIDTH: i32 = 17;
    const PITCH: i32 = WIDTH + 2;
    let left = area.centred(2 * PITCH + WIDTH, 1).x;
    let link = ["┏", "┓"].join(&"━".repeat(PITCH as usize - 1));
    canvas.write(left + WIDTH / 2, area.y, &link, Pen::bold(GOLD));
    for ((character, hue), index) in [(LIAN, RED), (LIAN, RED), (KAN, GREEN)].into_iter().zip(0..) {
        let face = Area::new(left + index * PITCH, 2 * area.y + 2, WIDTH, 15);
        canvas.fill_pixels(face, canvas.theme.ivory);
        canvas.fill_pixels(Area { y: face.bottom(), height: 1, ..face }, OLD_GOLD);
        let ink = if canvas.depth == Depth::None { INK } else { hue.ink };
        canvas.stamp(face.x + 2, face.y + 1, character, ink);
    }
}

const STARS: &str = "
    ............#............
    ...........###...........
    ..#.....#########.....#..
    #####....#######....#####
    .###......#####......###.
    .#.#.....###.###.....#.#.
    .........##...##.........";

const HOURGLASS: &str = "
    #########
    .#.....#.
    ..#...#..
    ...#.#...
    ...###...
    ..#####..
    .#######.
    #########";

const CUP: &str = "
    ..#########..
    #############
    #.#########.#
    .###########.
    ...#######...
    .....###.....
    ......#......
    ...#######...";

/// A small picture above the title of a page that ends a game.
#[derive(Clone, Copy)]
pub(crate) struct Emblem(&'static str, Colour);

impl Emblem {
    pub(crate) fn of(kind: &ResultKind) -> Option<Self> {
        match kind {
            ResultKind::Cleared => Some(Self(STARS, GOLD)),
            ResultKind::Lost => Some(Self(HOURGLASS, CORAL)),
            ResultKind::Victory(_) => Some(Self(CUP, GOLD)),
            ResultKind::Placed => None,
        }
    }

    pub(crate) fn draw(self, canvas: &mut Canvas<'_>, area: Area) {
        let columns = self.0.split_whitespace().next().map_or(0, width);
        canvas.stamp(area.centred(columns, 1).x, 2 * area.y, self.0, self.1);
    }
}

/// A ribbon across the screen, whose text runs from right to left and then rests.
pub(crate) fn banner(canvas: &mut Canvas<'_>, banner: &Banner, area: Area) {
    const MS_PER_COLUMN: u32 = 60;
    let (cloth, letters) = if banner.grand { (RED.ink, GOLD) } else { (GOLD, INK) };
    canvas.fill(area, if banner.grand { GOLD } else { OLD_GOLD });
    canvas.fill_pixels(area.pixels().inset(0, 1), cloth);

    let stars = if banner.grand { "★ ★ ★" } else { "★" };
    let text = format!("{stars}  {}  {stars}", banner.text);
    let Some(scrolled) = banner.scrolled_ms else {
        return canvas.centre(area.row(1), &text, Pen::bold(letters));
    };
    let period = width(&text) + 12;
    let start = -((scrolled / MS_PER_COLUMN) as i32 % period);
    for x in (start..area.right()).step_by(period as usize) {
        canvas.write(x, area.y + 1, &text, Pen::bold(letters));
    }
}

/// Scraps that fall on either side of the `kept` columns for as long as the banner scrolls.
pub(crate) fn confetti(canvas: &mut Canvas<'_>, banner: &Banner, kept: Area) {
    let screen = canvas.screen;
    let ms = banner.scrolled_ms.unwrap_or(Banner::SCROLL_MS);
    let count = screen.width * screen.height / if banner.grand { 14 } else { 40 };
    for scrap in 1..=count as u32 {
        let noise = scrap.wrapping_mul(scrap).wrapping_mul(0x9e37_79b9) >> 8;
        let x = (noise >> 6) as i32 % screen.width;
        let y = (noise / 7 + ms / (180 + noise % 200)) as i32 % screen.height;
        if !(kept.x..kept.right()).contains(&x) {
            let symbol = ["*", "•", "+", "★", "·"][scrap as usize % 5];
            let colour = if banner.grand { HUES[scrap as usize % 7].side } else { GOLD };
            canvas.write(x, y, symbol, Pen::plain(colour));
        }
    }
}

/// A puzzle's cells as small squares, in the middle of an area.
pub(crate) fn thumbnail(canvas: &mut Canvas<'_>, thumbnail: &Thumbnail, area: Area) {
    let (columns, rows) = (thumbnail.grid.columns() as i32, thumbnail.grid.rows() as i32);
    canvas.fill(area, canvas.theme.felt);
    let space = area.pixels();
    let pitch = ((space.width - 1) / columns).min((space.height - 1) / rows).clamp(1, 5);
    let side = (pitch - 1).max(1);
    let whole = space.centred((columns - 1) * pitch + side, (rows - 1) * pitch + side);
    for (pos, cell) in thumbnail.grid.iter() {
        let (x, y) = (i32::from(pos.column) * pitch, i32::from(pos.row) * pitch);
        let square = Area::new(whole.x + x, whole.y + y, side, side);
        match cell {
            Cell::Empty => {}
            Cell::Stone if canvas.depth == Depth::None => {
                canvas.fill_pixels(square.centred(1, 1), SLATE);
            }
            Cell::Stone => canvas.fill_pixels(square, SLATE),
            Cell::Tile(kind) => {
                let hue = Face::of(kind, canvas.style).hue;
                let top = if thumbnail.solved { GOLD } else { canvas.theme.ivory };
                canvas.fill_pixels(square, top.tinted(hue.side, 22));
            }
        }
    }
}
