//! The screens of rows. A menu's parts are stacked in the middle, as loosely as the height allows.

use app::{Control, Entry, Fact, GameResult, Input, Menu, Page, ResultKind, TextTable};
use i18n::tui;

use crate::board::Placement;
use crate::board_screen::{key_button, key_hints};
use crate::canvas::{Area, Canvas, Pen, ending, phrase_width, shortened, width, wrapped};
use crate::ornaments::Emblem;
use crate::theme::{CORAL, GOLD, MINT, OLD_GOLD};
use crate::{map, ornaments, podium, qr, rows, stars, table};

/// The widest that anything but the banner gets.
const COLUMNS: i32 = 76;
/// The tallest that a menu gets.
const ROWS: i32 = 35;
const TEXT_COLUMNS: i32 = 68;
/// The columns between facts, and between a table's columns where there is space.
const GUTTER: i32 = 4;

/// One of the things that are stacked.
enum Part<'a> {
    Logo,
    Banner(&'a app::Banner),
    Emblem(Emblem),
    Podium(&'a [Fact]),
    Title,
    Stars,
    /// The score, with what is special about it.
    Result(&'a GameResult),
    Figure(&'a app::BoardView),
    Paragraph(Vec<String>),
    Facts(&'a [Fact]),
    TextTable(&'a TextTable),
    Entry(&'a Entry),
    /// The rows, so many apart.
    Rows(i32),
    /// What the selected row leads to.
    About,
}

/// `first_row` is where a list that does not fit is scrolled to.
pub(crate) fn draw(canvas: &mut Canvas<'_>, menu: &Menu, first_row: &mut usize) {
    if let Some(data) = menu.data_table() {
        let top = table::draw(canvas, menu, data, first_row);
        return title(canvas, menu, top);
    }
    let screen = canvas.screen;
    let above_footer = Area { height: screen.height - 1, ..screen };
    let space = above_footer.centred(COLUMNS, above_footer.height.min(ROWS));
    let space = menu.qr().map_or(space, |code| qr::draw(canvas, code, above_footer, space));
    if let Some(banner) = menu.banner() {
        ornaments::confetti(canvas, banner, space.inset(10, 0));
    }
    if matches!(menu.page, Page::Picker { .. }) {
        picker(canvas, menu, space, first_row);
    } else if matches!(menu.page, Page::Map { .. }) {
        let top = map::draw(canvas, menu, space);
        title(canvas, menu, top);
    } else {
        for (part, area) in stack(canvas, menu, space) {
            draw_part(canvas, menu, &part, area, first_row);
        }
    }
    footer(canvas, menu, screen.row(screen.height - 1));
}

/// Each part with its place.
fn stack<'a>(canvas: &Canvas<'_>, menu: &'a Menu, space: Area) -> Vec<(Part<'a>, Area)> {
    let figure_rows =
        |board, height| Placement::fit(canvas, board, Area { height, ..space }).frame.height;
    let mut parts = Vec::new();
    parts.extend((menu.page == Page::Title).then_some((Part::Logo, ornaments::LOGO_ROWS)));
    parts.extend(menu.banner().map(|banner| (Part::Banner(banner), ornaments::BANNER_ROWS)));
    let places = menu.result().map(|result| &*result.podium).filter(|places| !places.is_empty());
    parts.extend(places.map(|places| (Part::Podium(places), podium::ROWS)));
    parts.push((Part::Title, 1));
    parts.extend((!menu.stars().is_empty()).then_some((Part::Stars, 1)));
    if let Some(result) = menu.result() {
        let rows = i32::from(result.score.is_some()) + result.achievements.len() as i32;
        parts.extend((rows > 0).then_some((Part::Result(result), rows)));
    }
    parts.extend(menu.figure.iter().map(|board| (Part::Figure(board), figure_rows(board, 0))));
    for paragraph in &menu.body {
        let lines = wrapped(paragraph, TEXT_COLUMNS.min(space.width));
        let height = lines.len() as i32;
        parts.push((Part::Paragraph(lines), height));
    }
    parts.extend((!menu.facts.is_empty()).then_some((Part::Facts(&menu.facts), 2)));
    parts.extend(
        menu.table.iter().map(|table| (Part::TextTable(table), table.lines.len() as i32 + 1)),
    );
    parts.extend(menu.entry().map(|entry| (Part::Entry(entry), 3)));
    parts.push((Part::Rows(1), menu.rows.len() as i32));
    parts.extend(menu.rows.iter().any(|row| !row.about.is_empty()).then_some((Part::About, 1)));

    // What is left over goes to gaps, then to an emblem, then to spacing the rows, then to a larger figure.
    let mut spare = space.height - parts.iter().map(|part| part.1).sum::<i32>();
    let gapless = spare - parts.len() as i32;
    if let Some((_, height)) = parts.iter_mut().find(|(part, _)| matches!(part, Part::Stars)) {
        if gapless >= stars::PICTURE_ROWS && menu.figure.is_none() {
            *height += stars::PICTURE_ROWS;
            spare -= stars::PICTURE_ROWS;
        }
    } else if let Some(emblem) = menu.result_kind().and_then(Emblem::of)
        && places.is_none()
        && gapless >= ornaments::EMBLEM_ROWS
    {
        parts.insert(
            usize::from(menu.banner().is_some()),
            (Part::Emblem(emblem), ornaments::EMBLEM_ROWS),
        );
        spare -= ornaments::EMBLEM_ROWS;
    }
    // A stepper that turns pages stays put under the pointer, a row above the bottom.
    let paged = menu.is_plain()
        && menu.rows.first().is_some_and(|row| row.control == Control::Stepper)
        && parts.len() > 2;
    spare -= i32::from(paged && spare > 0);
    let mut gaps = vec![0; parts.len()];
    let mut by_need: Vec<usize> = (1..parts.len()).rev().collect();
    by_need.sort_by_key(|&index| {
        matches!(parts[index - 1].0, Part::Paragraph(_)) && index + 1 < parts.len()
    });
    for index in by_need.into_iter().take(spare.max(0) as usize) {
        gaps[index] = 1;
        spare -= 1;
    }
    for (part, height) in parts.iter_mut().rev() {
        let before = *height;
        match part {
            Part::Rows(_) if spare < 0 => *height = (before + spare).max(before.min(3)),
            Part::Rows(pitch) if !paged && before > 0 && spare > before + 1 => {
                (*pitch, *height) = (2, 2 * before + 1);
            }
            Part::Figure(board) if spare > 2 => *height = figure_rows(board, before + spare - 2),
            _ => {}
        }
        spare -= *height - before;
    }

    let mut y = space.y + spare.max(0) / 2;
    if let Some(gap) = gaps.last_mut().filter(|_| paged) {
        *gap += (spare.max(0) + 1) / 2;
    }
    let place = |((part, height), gap)| {
        let area = Area { y: y + gap, height, ..space };
        y = area.bottom();
        (part, area)
    };
    parts.into_iter().zip(gaps).map(place).collect()
}

fn draw_part(
    canvas: &mut Canvas<'_>,
    menu: &Menu,
    part: &Part<'_>,
    area: Area,
    first_row: &mut usize,
) {
    match *part {
        Part::Logo => ornaments::logo(canvas, area),
        Part::Banner(banner) => {
            ornaments::banner(canvas, banner, Area { x: 0, width: canvas.screen.width, ..area });
        }
        Part::Emblem(emblem) => emblem.draw(canvas, area),
        Part::Podium(places) => podium::draw(canvas, places, area),
        Part::Title => title(canvas, menu, area),
        Part::Stars => stars::draw(canvas, menu.stars(), area),
        Part::Result(result) => {
            let score = result
                .score
                .iter()
                .map(|score| (format!("{} {}", score.label, score.points), GOLD));
            let achievements =
                result.achievements.iter().map(|achievement| (achievement.clone(), MINT));
            for ((text, colour), index) in score.chain(achievements).zip(0..) {
                canvas.centre(area.row(index), &text, Pen::bold(colour));
            }
        }
        Part::Figure(board) => Placement::fit(canvas, board, area).draw(canvas, board),
        Part::Paragraph(ref lines) => {
            for (line, index) in lines.iter().zip(0..) {
                canvas.centre(area.row(index), line, Pen::plain(canvas.theme.ivory));
            }
        }
        Part::About => {
            let about = menu.rows.get(menu.selected).map_or("", |row| &row.about);
            canvas.centre(area, about, Pen::plain(canvas.theme.quiet));
        }
        Part::Facts(list) => facts(canvas, list, area),
        Part::TextTable(table) => text_table(canvas, table, area),
        Part::Entry(field) => entry(canvas, field, area.centred(TEXT_COLUMNS, area.height)),
        Part::Rows(pitch) => {
            let width = rows::natural_width(&menu.rows).min(area.width - 4);
            let list = area.centred(width, area.height).inset(0, pitch - 1);
            rows::draw(canvas, menu, list, pitch, first_row);
        }
    }
}

/// The list, and beside it the selected row's picture.
fn picker(canvas: &mut Canvas<'_>, menu: &Menu, space: Area, first_row: &mut usize) {
    const LIST_COLUMNS: i32 = 32;
    title(canvas, menu, space.row(1));
    let facts = menu.facts.iter().map(|fact| format!("{} {}", fact.label, fact.value));
    for (line, row) in menu.body.iter().cloned().chain(facts).zip(2..4) {
        canvas.centre(space.row(row), &line, Pen::plain(canvas.theme.quiet));
    }

    let below = Area { y: space.y + 4, height: space.height - 5, ..space };
    rows::draw(canvas, menu, Area { width: LIST_COLUMNS, ..below }, 1, first_row);
    if let Some(thumbnail) = menu.rows.get(menu.selected).and_then(|row| row.thumbnail.as_ref()) {
        let x = below.x + LIST_COLUMNS + 3;
        let frame = Area { x, width: below.right() - x, ..below };
        ornaments::thumbnail(canvas, thumbnail, frame);
        canvas.on_click(frame, Input::Confirm);
    }
}

fn title(canvas: &mut Canvas<'_>, menu: &Menu, row: Area) {
    const RULE: i32 = 8;
    let colour = match menu.result_kind() {
        Some(ResultKind::Lost) => CORAL,
        Some(ResultKind::Cleared) => MINT,
        Some(ResultKind::Victory(_) | ResultKind::Placed) | None => GOLD,
    };
    let text = shortened(&menu.title, row.width);
    let middle = row.centred(width(&text), 1);
    canvas.centre(row, &text, Pen::bold(colour));
    if middle.width + 2 * (RULE + 2) <= row.width {
        let rule = "─".repeat(RULE as usize - 1);
        canvas.write(middle.x - RULE - 2, row.y, &format!("{rule}•"), Pen::plain(OLD_GOLD));
        canvas.write(middle.right() + 2, row.y, &format!("•{rule}"), Pen::plain(OLD_GOLD));
    }
}

/// Each figure above its label, side by side.
fn facts(canvas: &mut Canvas<'_>, facts: &[Fact], area: Area) {
    let widths = facts.iter().map(|fact| width(&fact.label).max(width(&fact.value))).collect();
    for (fact, column) in facts.iter().zip(columns(widths, area)) {
        canvas.centre(column.row(0), &fact.value, Pen::bold(GOLD));
        canvas.centre(column.row(1), &fact.label, Pen::plain(canvas.theme.quiet));
    }
}

fn text_table(canvas: &mut Canvas<'_>, table: &TextTable, area: Area) {
    let theme = canvas.theme;
    let lines = || [&table.header].into_iter().chain(&table.lines);
    let widest =
        |index| lines().filter_map(|line| line.get(index)).map(|text: &String| width(text)).max();
    let widths = (0..table.header.len()).map(|index| widest(index).unwrap_or(0)).collect();
    let columns = columns(widths, area);
    let (Some(first), Some(last)) = (columns.first(), columns.last()) else { return };
    let card = Area { x: first.x, width: last.right() - first.x, ..area }.inset(-2, 0);
    canvas.fill(card, theme.felt);
    canvas.fill(card.row(0), theme.bar);
    for (line, index) in lines().zip(0..) {
        let pen = if index == 0 { Pen::bold(theme.quiet) } else { Pen::plain(theme.ivory) };
        for (text, column) in line.iter().zip(&columns) {
            canvas.write(column.x, area.y + index, &shortened(text, column.width), pen);
        }
    }
}

/// Lays columns side by side in the middle. To fit, the gutters narrow, and then the widest column.
fn columns(mut widths: Vec<i32>, area: Area) -> Vec<Area> {
    let gutters = (widths.len() as i32 - 1).max(1);
    let gutter = ((area.width - widths.iter().sum::<i32>()) / gutters).clamp(2, GUTTER);
    let total = |widths: &[i32]| widths.iter().map(|width| width + gutter).sum::<i32>() - gutter;
    while total(&widths) > area.width
        && let Some(widest) = widths.iter_mut().max()
    {
        *widest -= 1;
    }
    let mut x = area.centred(total(&widths), 1).x;
    let place = |width| {
        x += width + gutter;
        Area { x: x - width - gutter, width, ..area }
    };
    widths.into_iter().map(place).collect()
}

/// The field shows the end of its text, where the typing is.
fn entry(canvas: &mut Canvas<'_>, entry: &Entry, area: Area) {
    let theme = canvas.theme;
    canvas.fill_pixels(area.pixels().inset(0, 1), theme.felt);
    let line = area.row(1).inset(3, 0);
    canvas.write(area.x + 1, line.y, ">", Pen::bold(GOLD));
    let tail = ending(&entry.text, line.width - 1);
    let x = canvas.write(line.x, line.y, tail, Pen::bold(theme.ivory));
    canvas.fill(Area::new(x, line.y, 1, 1), GOLD);
    if entry.text.is_empty() {
        let prompt = shortened(&entry.prompt, line.width - 2);
        canvas.write(x + 2, line.y, &prompt, Pen::plain(theme.quiet));
    }
}

fn footer(canvas: &mut Canvas<'_>, menu: &Menu, row: Area) {
    let stepper = menu.rows.get(menu.selected).is_some_and(|row| row.control == Control::Stepper);
    let mut keys = Vec::new();
    let arrows = if matches!(menu.page, Page::Map { .. }) { "←↑↓→" } else { "↑↓" };
    keys.extend((menu.rows.len() > 1).then_some((arrows, tui::MOVE)));
    keys.extend(menu.entry().is_some().then_some(("Ctrl-U", tui::CLEAR)));
    keys.push(if stepper { ("←→", tui::CHANGE) } else { ("Enter", tui::CHOOSE) });
    keys.push(("Ctrl-C", tui::QUIT));
    draw_footer(canvas, row, menu, &keys);
}

/// The way back on the left, and what these keys do on the right.
pub(crate) fn draw_footer(
    canvas: &mut Canvas<'_>,
    row: Area,
    menu: &Menu,
    keys: &[(&str, i18n::Text)],
) {
    canvas.fill(row, canvas.theme.bar);
    if let Some(back) = &menu.back {
        key_button(canvas, (1, row.y), ("Esc", back), true, Input::Back);
    }
    let hints = key_hints(canvas, keys);
    canvas.phrase(row.right() - 1 - phrase_width(&hints), row.y, &hints);
}
