//! A table: its search field, the rows in sight, and its buttons.

use app::{DataTable, Focus, Input, Menu, TableInput};
use i18n::{game, pairs, tui};

use crate::canvas::{Area, Canvas, Pen, ending, shortened, width, wrapped};
use crate::menu;
use crate::theme::{CORAL, GOLD, INK};

const WIDEST: i32 = 110;
const NUMBER_COLUMNS: i32 = 6;
const DELETE_COLUMNS: i32 = 3;

/// Draws all but the title, and gives its place. `first_row` is where the table is scrolled to.
pub(crate) fn draw(
    canvas: &mut Canvas<'_>,
    menu: &Menu,
    table: &DataTable,
    first_row: &mut usize,
) -> Area {
    let screen = canvas.screen;
    let space = screen.centred(WIDEST.min(screen.width - 4), screen.height);
    let advice: Vec<_> = menu.body.iter().flat_map(|text| wrapped(text, space.width)).collect();
    let places = place_buttons(space, menu);
    let foot = places.first().map_or(space.height - 2, |button| button.y);
    let body = Area { y: 3, height: (foot - 3 - advice.len() as i32).max(1), ..space };
    for (line, y) in advice.iter().zip(body.bottom()..) {
        canvas.centre(space.row(y), line, Pen::plain(canvas.theme.quiet));
    }

    let x = canvas.write(space.x + 1, 1, &table.search.prompt, Pen::plain(canvas.theme.quiet)) + 1;
    let search = Area::new(x, 1, space.right() - x, 1);
    canvas.fill(search, canvas.theme.felt);
    text(canvas, search, &table.search.text, Focus::Search, table);
    header(canvas, space.row(2), table);

    let in_sight = body.height.max(1) as usize;
    if let Focus::Cell { row, .. } = table.focus {
        *first_row = (*first_row).clamp((row + 1).saturating_sub(in_sight), row);
    }
    *first_row = (*first_row).min(table.rows.len().saturating_sub(in_sight));
    canvas.fill(body, canvas.theme.felt);
    for (index, y) in (*first_row..table.rows.len()).zip(0..body.height) {
        row(canvas, body.row(y), table, index);
    }
    buttons(canvas, &places, menu, table.focus == Focus::Buttons);
    footer(canvas, screen.row(screen.height - 1), menu, table);
    space.row(0)
}

fn cell(line: Area, table: &DataTable, column: usize) -> Area {
    let (before, after) =
        if table.is_read_only { (0, 0) } else { (NUMBER_COLUMNS, DELETE_COLUMNS) };
    let space = (line.width - before - after) as f32;
    let [left, right] = table.span(column).map(|at| (at * space) as i32);
    Area { x: line.x + before + left, width: right - left - 1, ..line }
}

fn header(canvas: &mut Canvas<'_>, line: Area, table: &DataTable) {
    canvas.fill(line, canvas.theme.bar);
    for (column, heading) in table.headings.iter().enumerate() {
        let sort = table.sort.filter(|sort| sort.column == column);
        let arrow = sort.map_or("", |sort| if sort.is_descending { " ↓" } else { " ↑" });
        let cell = cell(line, table, column);
        let heading = shortened(heading, cell.width - 1 - width(arrow));
        canvas.write(cell.x + 1, cell.y, &format!("{heading}{arrow}"), Pen::bold(GOLD));
        canvas.on_click(cell, Input::Table(TableInput::Sort(column)));
    }
}

fn row(canvas: &mut Canvas<'_>, line: Area, table: &DataTable, index: usize) {
    let row = &table.rows[index];
    if table.is_read_only {
        for (column, content) in row.cells.iter().enumerate() {
            let (area, mut pen) = (cell(line, table, column), Pen::plain(canvas.theme.ivory));
            if table.focus == (Focus::Cell { row: index, column }) {
                canvas.fill(area, canvas.theme.ivory);
                pen = Pen::bold(INK);
            }
            canvas.write(area.x + 1, area.y, &shortened(content, area.width - 1), pen);
        }
        return canvas.on_click(line, Input::Table(TableInput::Choose(index)));
    }
    canvas.write(line.x, line.y, &format!("{:5}", row.number), Pen::plain(canvas.theme.quiet));
    for (column, content) in row.cells.iter().enumerate() {
        let focus = Focus::Cell { row: index, column };
        text(canvas, cell(line, table, column), content, focus, table);
    }
    if table.can_delete(index) {
        let button = Area { x: line.right() - DELETE_COLUMNS, width: DELETE_COLUMNS, ..line };
        canvas.centre(button, "×", Pen::bold(CORAL));
        canvas.on_click(button, Input::Table(TableInput::Delete(index)));
    }
}

/// With the focus it shows its end, where the typing is.
fn text(canvas: &mut Canvas<'_>, area: Area, text: &str, focus: Focus, table: &DataTable) {
    if table.focus == focus {
        canvas.fill(area, canvas.theme.ivory);
        let x = canvas.write(area.x + 1, area.y, ending(text, area.width - 2), Pen::bold(INK));
        canvas.write(x, area.y, "_", Pen::bold(INK));
    } else {
        let text = shortened(text, area.width - 1);
        canvas.write(area.x + 1, area.y, &text, Pen::plain(canvas.theme.ivory));
    }
    canvas.on_click(area, Input::Table(TableInput::Focus(focus)));
}

/// Above the footer, on as many lines as they need.
fn place_buttons(space: Area, menu: &Menu) -> Vec<Area> {
    let (mut places, mut x, mut y) = (Vec::new(), space.x, 0);
    for row in &menu.rows {
        let across = width(&row.label) + 4;
        if x > space.x && x + across > space.right() {
            (x, y) = (space.x, y + 1);
        }
        places.push(Area::new(x, y, across, 1));
        x += across + 2;
    }
    places.into_iter().map(|place| Area { y: place.y + space.height - 3 - y, ..place }).collect()
}

fn buttons(canvas: &mut Canvas<'_>, places: &[Area], menu: &Menu, has_focus: bool) {
    let theme = canvas.theme;
    for (index, (row, &button)) in menu.rows.iter().zip(places).enumerate() {
        let (background, ink) = match (has_focus && index == menu.selected, row.enabled) {
            (true, _) => (GOLD, INK),
            (false, true) => (theme.bar, theme.ivory),
            (false, false) => (theme.bar, theme.faint),
        };
        canvas.fill(button, background);
        canvas.centre(button, &row.label, Pen::bold(ink));
        canvas.on_click(button, Input::Row(index));
    }
}

fn footer(canvas: &mut Canvas<'_>, line: Area, menu: &Menu, table: &DataTable) {
    let keys =
        [("Tab", tui::MOVE), ("^F", pairs::SEARCH), ("^D", pairs::DELETE), ("^R", game::UNDO)];
    menu::draw_footer(canvas, line, menu, if table.is_read_only { &keys[..2] } else { &keys });
}
