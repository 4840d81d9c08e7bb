//! A month of daily boards.

use app::{Day, Detail, Menu, Played, Row};
use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::rows::{self, Stack};
use super::{Controls, Spacing};
use crate::paint::{Canvas, Icon, TextStyle};
use crate::target::Press;
use crate::theme::{BODY, BONE, CORAL, GILT, GOLD, IVORY, MINT, Material, SMALL, THUMB};

const COLUMNS: f32 = 7.0;
const HEADINGS_HEIGHT: f32 = 30.0;
const RADIUS: f32 = 11.0;

fn day_of(row: &Row) -> Option<Day> {
    if let Some(Detail::Day(day)) = row.detail { Some(day) } else { None }
}

pub(super) fn place(canvas: &Canvas, menu: &Menu, width: f32, spacing: Spacing) -> Controls {
    let first = menu.rows.iter().take_while(|row| day_of(row).is_none()).count();
    let days: Vec<_> = menu.rows[first..].iter().map_while(day_of).collect();
    let mut stack = Stack::new(canvas, menu, width, spacing);
    stack.add_rows(first);

    let cell = vec2(width / COLUMNS, spacing.pick(56.0, THUMB + 2.0));
    let mut week = 0.0;
    let places = days.iter().enumerate().map(|(index, day)| {
        week += f32::from(index > 0 && day.column <= days[index - 1].column);
        Rect::from_min_size(
            pos2(f32::from(day.column) * cell.x, HEADINGS_HEIGHT + week * cell.y),
            cell,
        )
    });
    let places: Vec<_> = places.collect();
    // Every month takes six weeks, so that nothing moves when the page is turned.
    let grid = stack.add_block(HEADINGS_HEIGHT + 6.0 * cell.y + 4.0, &places);
    stack.add_rows(menu.rows.len());
    Controls { grid: Some(grid), ..stack.finish() }
}

pub(super) fn draw_grid(canvas: &Canvas, grid: Rect, weekdays: &[String], menu: &Menu) {
    canvas.well(grid.expand2(vec2(4.0, 0.0)));
    let width = grid.width() / COLUMNS;
    for (column, weekday) in weekdays.iter().enumerate() {
        let style = TextStyle::bold(SMALL * canvas.text_scale().min(1.3), canvas.theme.quiet_text);
        let at = grid.min + vec2((column as f32 + 0.5) * width, HEADINGS_HEIGHT / 2.0 + 1.0);
        canvas.draw_text(at, Align2::CENTER_CENTER, &canvas.fitted(weekday, &style, width - 4.0));
    }
    draw_trophy(canvas, grid, menu);
}

/// The month's trophy, and the days towards it. No month reaches the last cells of the grid.
fn draw_trophy(canvas: &Canvas, grid: Rect, menu: &Menu) {
    let days = || menu.rows.iter().filter_map(day_of);
    let is_done = |day: &Day| matches!(day.standing, Played::OnTheDay | Played::Later);
    let (done, all) = (days().filter(is_done).count(), days().count());
    let colour = if done == all { GOLD } else { canvas.theme.quiet_text.gamma_multiply(0.7) };
    let centre = grid.right_bottom() - vec2(grid.width() / COLUMNS / 2.0, 26.0);
    if done == all {
        canvas.glow(centre, 34.0, GOLD.gamma_multiply(0.6));
    }
    canvas.icon(Icon::Trophy, centre, 34.0, colour);
    let count = canvas.text(&format!("{done} / {all}"), &TextStyle::bold(BODY, colour));
    canvas.draw_text(centre - vec2(26.0, 0.0), Align2::RIGHT_CENTER, &count);
}

pub(super) fn draw_day(canvas: &mut Canvas, cell: Rect, menu: &Menu, index: usize, day: Day) {
    let rect = cell.shrink(2.5);
    let (material, sign) = match day.standing {
        Played::OnTheDay => (GILT, Some(Icon::Star)),
        Played::Later => (Material { quiet_text: MINT, ..canvas.theme.button }, Some(Icon::Star)),
        _ if day.is_today => (BONE, (day.standing == Played::Begun).then_some(Icon::Dots)),
        Played::Begun => (canvas.theme.button, Some(Icon::Dots)),
        _ => (canvas.theme.button, None),
    };
    let (face, ink) = if menu.rows[index].enabled {
        let is_held = canvas.is_held(&Press::row(index));
        (canvas.slab(rect, RADIUS, material, is_held), material.text)
    } else {
        (rect, canvas.theme.quiet_text.gamma_multiply(0.55))
    };
    let style = TextStyle::bold(BODY * canvas.text_scale().min(1.3), ink);
    let number = canvas.text(&day.number.to_string(), &style);
    let raised = sign.map_or(0.0, |_| face.height() * 0.15);
    canvas.draw_text(face.center() - vec2(0.0, raised), Align2::CENTER_CENTER, &number);
    if let Some(sign) = sign {
        let count = if day.standing == Played::Begun { 1 } else { day.stars };
        let side = (face.height() * 0.33).min(face.width() * 0.29);
        for index in 0..count {
            let away = (f32::from(index) - f32::from(count - 1) / 2.0) * side;
            let centre = face.lerp_inside(vec2(0.5, 0.76)) + vec2(away, 0.0);
            canvas.icon(sign, centre, side, material.quiet_text);
        }
    }
    if day.is_today {
        let corner = face.right_top() + Vec2::new(-3.0, 3.0);
        canvas.disc(corner, 6.0, IVORY);
        canvas.disc(corner, 4.5, CORAL);
    }
    if index == menu.selected {
        rows::draw_ring(
            canvas,
            rect,
            RADIUS,
            if day.standing == Played::OnTheDay { IVORY } else { GOLD },
        );
    }
    canvas.add_target(rows::target(cell, menu, index));
}
