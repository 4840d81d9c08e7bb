//! A menu's rows.

use core::ops::Range;

use super::art;
use super::canvas::{Canvas, WIDTH, rect};
use super::palette::Colour;
use super::text::Pen;
use crate::menu::{Control, Menu, Row};

pub(crate) const HEIGHT: i32 = 15;
const PADDING: i32 = 5;
const GAP: i32 = 6;
const ARROW: i32 = 6;
const SWITCH: i32 = 16;
const NARROWEST: i32 = 96;
const WIDEST: i32 = WIDTH - 12;

/// Draws these rows, all as wide as the page's widest needs.
pub(crate) fn draw(canvas: &mut Canvas, menu: &Menu, shown: Range<usize>, top: i32) {
    let pen = Pen::new(Colour::IVORY);
    let needed = |row: &Row| pen.width(row.label) + GAP + value_width(row) + 2 * PADDING;
    let has_stepper = menu.rows.iter().any(|row| row.control == Control::Stepper);
    // A stepper's value changes, and the page should not change width with it.
    let widest = if has_stepper { WIDEST } else { menu.rows.iter().map(needed).max().unwrap_or(0) };
    let width = (widest.clamp(NARROWEST, WIDEST) + 1) & !1;
    let centred = menu.rows.iter().all(|row| value_width(row) == 0);
    for (place, index) in (0..).zip(shown) {
        let look = Look { width, centred, selected: index == menu.selected };
        draw_row(canvas, &menu.rows[index], top + place * HEIGHT, look);
    }
}

#[derive(Clone, Copy)]
struct Look {
    width: i32,
    centred: bool,
    selected: bool,
}

fn value_width(row: &Row) -> i32 {
    let text = Pen::new(Colour::IVORY).width(&row.value);
    match row.control {
        Control::Switch(_) => SWITCH,
        Control::Stepper => text + 2 * ARROW,
        Control::Button => text,
    }
}

fn draw_row(canvas: &mut Canvas, row: &Row, top: i32, look: Look) {
    let area = rect((WIDTH - look.width) / 2, top, look.width, HEIGHT - 1);
    let (face, side, label_colour, value_colour) = match (look.selected, row.enabled) {
        (true, true) => (Colour::GOLD, Colour::BRONZE, Colour::INK, Colour::WINE),
        (true, false) => (Colour::STONE, Colour::SLATE, Colour::INK, Colour::INK),
        (false, true) => (Colour::NIGHT, Colour::NIGHT, Colour::IVORY, Colour::MIST),
        (false, false) => (Colour::NIGHT, Colour::NIGHT, Colour::JADE, Colour::JADE),
    };
    canvas.slab(area, face, side);
    let (label, value) = (Pen::new(label_colour), Pen::new(value_colour));
    let (left, y) = (area.top_left.x + PADDING, top + 1);
    let right = left + look.width - 2 * PADDING;
    let label_width = label.width(row.label);
    if look.centred && label_width <= right - left {
        return label.centre(canvas, row.label, y);
    }
    let value_left = right - value_width(row);
    match row.control {
        Control::Switch(on) => draw_switch(canvas, value_left, top + 2, on),
        Control::Stepper => {
            canvas.stamp(art::LEFT, value_left, y + 3, value_colour);
            value.write(canvas, &row.value, value_left + ARROW, y);
            canvas.stamp(art::RIGHT, right - art::RIGHT.width(), y + 3, value_colour);
        }
        // A button's remark gives way to its label; a setting's value does not.
        Control::Button => {
            let space = right - left - label_width - GAP;
            if space >= value_width(row).min(4 * GAP) {
                value.write_within(canvas, &row.value, value_left.max(right - space), y, space);
            }
            return label.write_within(canvas, row.label, left, y, right - left);
        }
    }
    label.write_within(canvas, row.label, left, y, value_left - left - 3);
}

fn draw_switch(canvas: &mut Canvas, x: i32, y: i32, on: bool) {
    let (track, knob) = if on { (Colour::FOREST, x + SWITCH - 8) } else { (Colour::SLATE, x + 1) };
    canvas.plate(rect(x, y, SWITCH, 9), track);
    canvas.plate(rect(knob, y + 1, 7, 7), if on { Colour::WHITE } else { Colour::STONE });
}
