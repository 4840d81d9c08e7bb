//! The eight pixels under the board: time, gravity, outlook and score.

use alloc::string::ToString;
use alloc::vec::Vec;

use play::{BoardView, LAST_SECONDS, Session, Winnability};

use super::art::{self, Sprite};
use super::canvas::{self, Canvas, WIDTH, rect};
use super::palette::Colour;

pub(crate) const HEIGHT: i32 = 8;
const TOP: i32 = canvas::HEIGHT - HEIGHT;
const GAUGE_LEFT: i32 = 33;
const GAUGE_WIDTH: i32 = 70;

pub(crate) fn draw(canvas: &mut Canvas, session: &Session, board: &BoardView, shows_verdict: bool) {
    canvas.fill(rect(0, TOP, WIDTH, HEIGHT), Colour::NIGHT);
    let (y, game) = (TOP + 1, &session.game);
    let gauge_right = draw_gravity(canvas, board);
    let is_urgent = game.remaining_ms().is_some_and(|left| left <= LAST_SECONDS * 1000);
    canvas.sprite(art::HOURGLASS, 2, y);
    for (figure, x) in figures(&play::text::game_clock(game), 10) {
        canvas.stamp(figure, x, y, if is_urgent { Colour::RED } else { Colour::IVORY });
    }
    if let Some(left) = play::text::time_left_permille(game) {
        gauge(canvas, gauge_right - GAUGE_LEFT, left.into(), is_urgent);
    }
    if shows_verdict {
        let sign = match session.winnability() {
            Winnability::Winnable => art::TICK,
            Winnability::Lost => art::CROSS,
            Winnability::Unknown => art::DOTS,
        };
        canvas.sprite(sign, GAUGE_LEFT + GAUGE_WIDTH + 5, y);
    }
    let score = session.totals().score.to_string();
    let left = WIDTH - 2 - figures_width(&score);
    canvas.sprite(art::COIN, left - 9, y);
    for (figure, x) in figures(&score, left) {
        canvas.stamp(figure, x, y, Colour::GOLD);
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

fn gauge(canvas: &mut Canvas, space: i32, left_permille: i32, urgent: bool) {
    let (face, side) = match left_permille {
        _ if urgent => (Colour::RED, Colour::WINE),
        ..300 => (Colour::GOLD, Colour::BRONZE),
        _ => (Colour::GREEN, Colour::FOREST),
    };
    let width = ((space - 2) * left_permille + 999) / 1000;
    canvas.plate(rect(GAUGE_LEFT, TOP + 1, space, 6), Colour::PATTERN);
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
