//! The top of a menu: the logo, a result, the victory's banner or a plain band.

use i18n::Locale;
use rules::Kind;

use super::Style;
use super::art::{self, Sprite};
use super::board::{self, CELL};
use super::canvas::{Canvas, WIDTH, rect};
use super::palette::Colour;
use super::text::Pen;
use crate::menu::{Menu, Page};

const BAND: i32 = 16;
const TALL_BAND: i32 = 30;
const BANNER: i32 = 30;
const CONFETTI: [Colour; 5] =
    [Colour::RED, Colour::GOLD, Colour::BLUE, Colour::GREEN, Colour::VIOLET];
const LOGO: &str = "连连看";
/// The banner's speed, which divides its time to scroll, so that it comes to rest with no jump.
const BANNER_MS_A_PIXEL: u32 = 20;

/// Draws the heading, large if the page has `spare` lines for that, and returns its height.
pub(crate) fn draw(canvas: &mut Canvas, menu: &Menu, style: Style, spare: i32) -> i32 {
    let (colour, emblem) = match menu.page {
        Page::Title => return draw_logo(canvas, &menu.title, style),
        Page::Victory => {
            draw_banner(canvas, menu.banner_left_ms, style);
            let pen = Pen::new(Colour::GOLD).bold().shadowed(Colour::NIGHT);
            flanked(canvas, &menu.title, pen, BANNER + 4, BANNER + 9, Some(art::TROPHY));
            return BANNER + BAND;
        }
        Page::Cleared => (Colour::GOLD, Some(art::STAR)),
        Page::Lost => (Colour::PINK, Some(art::SPENT_HOURGLASS)),
        Page::Plain | Page::Intro | Page::Paused => (Colour::GOLD, None),
    };
    let pen = Pen::new(colour).bold();
    let large =
        pen.doubled().shadowed(if colour == Colour::GOLD { Colour::BRONZE } else { Colour::WINE });
    let is_event = emblem.is_some() || menu.page == Page::Intro;
    let is_large = is_event && spare >= TALL_BAND && large.width(&menu.title) <= WIDTH - 6;
    let (pen, y, height) = if is_large { (large, 3, TALL_BAND) } else { (pen, 2, BAND) };
    canvas.fill(rect(0, 0, WIDTH, height - 1), Colour::NIGHT);
    canvas.fill(rect(0, height - 1, WIDTH, 1), Colour::JADE);
    flanked(canvas, &menu.title, pen, y, height / 2 - 1, emblem);
    height
}

/// A title, with an emblem on each side where there is space.
fn flanked(
    canvas: &mut Canvas,
    title: &str,
    pen: Pen,
    y: i32,
    middle: i32,
    emblem: Option<Sprite>,
) {
    pen.centre(canvas, title, y);
    let Some(emblem) = emblem else { return };
    let left = (WIDTH - pen.width(title)) / 2 - 5 - emblem.width();
    if left >= 1 {
        for x in [left, WIDTH - left - emblem.width()] {
            canvas.sprite(emblem, x, middle - emblem.height() / 2);
        }
    }
}

/// The name on three large tiles, of which the two equal ones are linked.
fn draw_logo(canvas: &mut Canvas, title: &str, style: Style) -> i32 {
    const SIDE: i32 = 28;
    const PITCH: i32 = SIDE + 2;
    const TOP: i32 = 10;
    let left = (WIDTH - 2 * PITCH - SIDE) / 2;
    for (spread, colour) in [(1, Colour::BRONZE), (0, Colour::GOLD)] {
        let x = left + SIDE / 2 - 1;
        for part in [rect(x, 4, 2, 8), rect(x, 4, PITCH + 2, 2), rect(x + PITCH, 4, 2, 8)] {
            canvas.plate(part.offset(spread), colour);
        }
    }
    let colours = [Colour::RED, Colour::RED, Colour::NAVY];
    for ((index, character), colour) in (0..).zip(LOGO.chars()).zip(colours) {
        let x = left + index * PITCH;
        canvas.plate(rect(x + 1, TOP + 2, SIDE, SIDE + 1), Colour::NIGHT);
        canvas.slab(rect(x, TOP, SIDE, SIDE + 2), Colour::IVORY, Colour::TAN);
        Pen::new(colour).doubled().write(
            canvas,
            character.encode_utf8(&mut [0; 4]),
            x + 3,
            TOP + 3,
        );
    }
    let scattered = [(4, 6), (16, 25), (WIDTH - 19, 6), (WIDTH - 31, 25)];
    for ((x, y), kind) in scattered.into_iter().zip(Kind::all().skip(1)) {
        canvas.plate(rect(x + 1, y + 1, CELL - 1, CELL - 1), Colour::NIGHT);
        board::draw_tile(canvas, kind, rect(x, y, CELL - 1, CELL - 1), Colour::IVORY);
    }
    let bottom = TOP + SIDE + 3;
    // In Chinese the three tiles already spell the name.
    if style.locale == Locale::CHINESE {
        return bottom;
    }
    Pen::new(Colour::GOLD).bold().shadowed(Colour::NIGHT).centre(canvas, title, bottom);
    bottom + 10
}

fn draw_banner(canvas: &mut Canvas, left_ms: u32, style: Style) {
    let text = i18n::game::BANNER.get(style.locale);
    let to_go = (left_ms / BANNER_MS_A_PIXEL) as i32;
    canvas.fill(rect(0, 0, WIDTH, BANNER), Colour::WINE);
    for y in [1, BANNER - 2] {
        canvas.fill(rect(0, y, WIDTH, 1), Colour::GOLD);
    }
    let small = Pen::new(Colour::LEMON).bold().shadowed(Colour::INK);
    let (pen, y) = match small.doubled().width(text) {
        width if width > WIDTH - 4 && to_go == 0 => (small, 9),
        _ => (small.doubled(), 3),
    };
    let width = pen.width(text);
    if to_go == 0 {
        pen.centre(canvas, text, y);
    } else {
        let period = width + WIDTH / 2;
        let x = ((WIDTH - width) / 2 + to_go) % period;
        for x in [x - period, x, x + period] {
            pen.write(canvas, text, x, y);
        }
    }
    let drift = if style.reduced_motion { 0 } else { to_go / 2 };
    for (piece, colour) in (0..16).zip(CONFETTI.iter().cycle()) {
        let y = BANNER + (piece * piece * 7 + piece * 23 - drift * (1 + piece % 2)).rem_euclid(90);
        let x = (piece * 67 + 3) % WIDTH;
        // Once the confetti stops, keep it to the margins, or it would hide words for good.
        if to_go > 0 || !(16..WIDTH - 18).contains(&x) {
            canvas.fill(rect(x, y, 2, 2), *colour);
        }
    }
}
