//! The eight pixels under the board: time, gravity, outlook and score.

use alloc::vec::Vec;

use app::{BoardView, Table, Winnability};

use crate::art::{self, Sprite};
use crate::canvas::{self, Canvas, WIDTH, rect};
use crate::palette::Colour;

pub(crate) const HEIGHT: i32 = 8;
const TOP: i32 = canvas::HEIGHT - HEIGHT;
const GAUGE_LEFT: i32 = 33;
const GAUGE_WIDTH: i32 = 70;

pub(crate) fn draw(canvas: &mut Canvas, table: &Table) {
    canvas.fill(rect(0, TOP, WIDTH, HEIGHT), Colour::NIGHT);
    let y = TOP + 1;
    let gauge_right = draw_gravity(canvas, &table.board);
    if let Some(clock) = &table.clock {
        canvas.sprite(art::HOURGLASS, 2, y);
        let colour = if clock.urgent { Colour::RED } else { Colour::IVORY };
        for (figure, x) in figures(&clock.time.value, 10) {
            canvas.stamp(figure, x, y, colour);
        }
        if let Some(left) = clock.left_permille {
            gauge(canvas, gauge_right - GAUGE_LEFT, left.into(), clock.urgent);
        }
    }
    if let Some(outlook) = &table.outlook {
        let sign = match outlook.standing {
            Winnability::Winnable => art::TICK,
            Winnability::Lost => art::CROSS,
            Winnability::Unknown => art::DOTS,
        };
        canvas.sprite(sign, GAUGE_LEFT + GAUGE_WIDTH + 5, y);
    }
    if let Some(score) = &table.score {
        let left = WIDTH - 2 - figures_width(&score.value);
        canvas.sprite(art::COIN, left - 9, y);
        for (figure, x) in figures(&score.value, left) {
            canvas.stamp(figure, x, y, Colour::GOLD);
        }
    }
}

/// Draws an arrow for each way that tiles slide, in the board's order, and returns their left edge.
fn draw_gravity(canvas: &mut Canvas, board: &BoardView) -> i32 {
    let mut right = GAUGE_LEFT + GAUGE_WIDTH;
    let mut drawn = Vec::new();
    loop {
        let others = board.arrows.iter().filter(|arrow| !drawn.contains(&arrow.pull));
        let Some(last) = others.max_by_key(|arrow| arrow.at.x + arrow.at.y) else {
            return if drawn.is_empty() { right } else { right - 2 };
        };
        let sprite = art::arrow(last.pull);
        right -= sprite.width() + 1;
        canvas.stamp(sprite, right + 1, TOP + 4 - sprite.height() / 2, Colour::GOLD);
        drawn.push(last.pull);
    }
}

fn gauge(canvas: &mut Canvas, room: i32, left_permille: i32, urgent: bool) {
    let (face, side) = match left_permille {
        _ if urgent => (Colour::RED, Colour::WINE),
        ..300 => (Colour::GOLD, Colour::BRONZE),
        _ => (Colour::GREEN, Colour::FOREST),
    };
    let width = ((room - 2) * left_permille + 999) / 1000;
    canvas.plate(rect(GAUGE_LEFT, TOP + 1, room, 6), Colour::PATTERN);
    canvas.fill(rect(GAUGE_LEFT + 1, TOP + 2, width, 3), face);
    canvas.fill(rect(GAUGE_LEFT + 1, TOP + 5, width, 1), side);
}

/// The small digits and colons of a text, each with its left edge.
pub(crate) fn figures(text: &str, left: i32) -> impl Iterator<Item = (Sprite, i32)> {
    let sprites = text.bytes().filter_map(|byte| match byte {
        b'0'..=b'9' => Some(art::DIGITS[usize::from(byte - b'0')]),
        b':' => Some(art::COLON),
        _ => None,
    });
    sprites.scan(left, |next, figure| {
        let x = *next;
        *next += figure.width() + 1;
        Some((figure, x))
    })
}

pub(crate) fn figures_width(text: &str) -> i32 {
    figures(text, 0).last().map_or(0, |(figure, x)| x + figure.width())
}
