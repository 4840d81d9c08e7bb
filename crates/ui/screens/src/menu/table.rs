//! The frame around a table: its title above, and its buttons below. The frontend fills the middle.

use app::{DataTable, Focus, Menu};
use ecolor::Color32;
use emath::{Align, Align2, Rect, vec2};

use super::{CORNER, Spacing, draw_back, draw_header, rows};
use crate::Font;
use crate::paint::{Canvas, TextStyle};
use crate::target::Target;
use crate::theme::{BODY, BONE, GAP, GOLD, INK, IVORY, RADIUS, SMALL, THUMB};

const WIDEST: f32 = 880.0;
/// What a button needs to share a line with the others.
const BUTTON_WIDTH: f32 = 145.0;
/// With text this large, two buttons still share a line on a phone.
const CROWDED_TEXT_SCALE: f32 = 1.2;

/// A table that the frontend shows in widgets of its own. The frame holds only the card under it.
#[derive(Clone, Debug, PartialEq)]
pub struct TableArea {
    /// Where it goes, with its search field.
    pub rect: Rect,
    /// What it holds.
    pub table: DataTable,
    /// How its cells are set.
    pub font: Font,
    /// The height of every row.
    pub row_height: f32,
    /// The colour of the text and the caret.
    pub ink: Color32,
    /// The colour of prompts and row numbers.
    pub hint: Color32,
    /// The colour of the lines between cells.
    pub lines: Color32,
    /// The colour behind the headings.
    pub header: Color32,
    /// The colour around the focused cell, and behind selected text.
    pub selection: Color32,
}

/// Gives the table's place, and those of the buttons.
pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    menu: &Menu,
    table: &DataTable,
) -> (TableArea, Vec<Rect>) {
    canvas.fill(canvas.window().expand(1.0), 0.0, canvas.theme.well.gamma_multiply(0.9));
    let (header, below) = area.split_top_bottom_at_y(area.top() + CORNER);
    draw_header(canvas, header, &menu.title);
    canvas.add_target(Target::heading(header, &menu.title));
    let width = (area.width() - 2.0 * GAP).min(WIDEST);
    let space = Align2::CENTER_TOP.align_size_within_rect(vec2(width, below.height() - GAP), below);

    let buttons = draw_buttons(canvas, space, menu, table);
    let mut card = space.with_max_y(buttons.first().map_or(space.bottom(), |it| it.top() - GAP));
    let row_height = THUMB.max(2.0 * BODY * canvas.text_scale());
    for words in menu.body.iter().rev() {
        let style = TextStyle::regular(SMALL * canvas.text_scale().min(1.5), canvas.theme.text);
        let text = canvas.paragraph(words, &style, width, Align::Center);
        // The search field, the headings and one row matter more.
        if card.height() - text.size.y - GAP >= 3.0 * row_height {
            let drawn = canvas.draw_text(card.center_bottom(), Align2::CENTER_BOTTOM, &text);
            canvas.add_target(Target::label(drawn, words));
            card.max.y = drawn.top() - GAP;
        }
    }
    canvas.fill(card, RADIUS, IVORY);

    draw_back(canvas, area, menu);

    let scale = canvas.window.scale;
    let table = TableArea {
        rect: card.shrink(5.0) * scale,
        table: table.clone(),
        font: Font { size: BODY * canvas.text_scale() * scale, bold: false, forms: None },
        row_height: (row_height * scale).round(),
        ink: INK,
        hint: BONE.quiet_text,
        lines: BONE.side,
        header: BONE.bottom,
        selection: GOLD,
    };
    (table, buttons)
}

/// Gives their places. Large print shrinks here if the buttons would crowd the table out.
fn draw_buttons(canvas: &mut Canvas, space: Rect, menu: &Menu, table: &DataTable) -> Vec<Rect> {
    let (wanted, mut buttons) = (canvas.text_scale(), place_buttons(canvas, space, menu));
    let is_crowded = buttons.first().is_some_and(|first| first.top() <= space.center().y);
    if is_crowded && wanted > CROWDED_TEXT_SCALE {
        canvas.set_text_scale(CROWDED_TEXT_SCALE);
        buttons = place_buttons(canvas, space, menu);
    }
    // No button looks selected while Enter belongs to the table.
    let selected = if table.focus == Focus::Buttons { menu.selected } else { usize::MAX };
    let shown = Menu { selected, ..menu.clone() };
    for (index, &rect) in buttons.iter().enumerate() {
        rows::draw(canvas, rect, &shown, index);
    }
    canvas.set_text_scale(wanted);
    buttons
}

/// At the foot of `space`, on as few lines as they fit.
fn place_buttons(canvas: &Canvas, space: Rect, menu: &Menu) -> Vec<Rect> {
    let mut stack = rows::Stack::new(canvas, menu, space.width(), Spacing::Compact);
    let count = menu.rows.len();
    let fits = |across: &usize| stack.share(*across) >= BUTTON_WIDTH * canvas.text_scale();
    // Three buttons go one above two, as the first is the main one.
    let even = |lines| count.div_ceil(lines);
    match (1..=count / 2).map(even).find(fits) {
        Some(across) => stack.add_side_by_side(across),
        None => stack.add_rows(count),
    }
    let controls = stack.finish();
    let corner = space.left_bottom().to_vec2() - vec2(0.0, controls.height);
    controls.rows.iter().map(|row| row.translate(corner)).collect()
}
