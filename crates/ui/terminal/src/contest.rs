//! A race: the rivals, the countdown, and what stops the board.

use app::{BoardView, Contest, Rival};
use rules::Cell;

use crate::canvas::{Area, Canvas, Pen, shortened, width};
use crate::theme::{CORAL, Colour, FROST, GOLD, INK, MINT, SKY, SLATE};
use crate::tile::Scale;

const PANEL_COLUMNS: i32 = 24;
const DIGITS: [&str; 3] =
    [".##. ###. .##. .##. ####", "###. ...# .##. #... ####", "###. ...# .##. ...# ###."];

fn colour(rival: &Rival) -> Colour {
    match rival.team {
        Some(0) => CORAL,
        None if rival.cleared_permille >= 1000 => MINT,
        _ => SKY,
    }
}

/// Takes a panel for the rivals out of the board's space, if the board can spare it.
pub(crate) fn take_panel(space: &mut Area, board: &BoardView) -> Option<Area> {
    let needed = i32::from(board.columns) * Scale::SMALLEST.columns + 4;
    (space.width - PANEL_COLUMNS >= needed).then(|| {
        space.width -= PANEL_COLUMNS;
        Area { x: space.right(), width: PANEL_COLUMNS - 1, ..*space }
    })
}

/// The rivals below each other, with their boards if all of those fit.
pub(crate) fn panel(canvas: &mut Canvas<'_>, contest: &Contest, area: Area) {
    let count = contest.rivals.len().max(1) as i32;
    let grid = contest.rivals.first().map(|rival| &rival.grid);
    let (columns, rows) = grid.map_or((0, 0), |it| (it.columns() as i32, it.rows() as i32));
    let height = |dot: i32| 2 + (rows * dot + 1) / 2;
    let fits = |&dot: &i32| columns * dot <= area.width && height(dot) * count <= area.height;
    let dot = [2, 1].into_iter().find(fits).unwrap_or(0);
    let pitch = (area.height / count).min(height(dot) + 1);
    let top = area.centred(area.width, pitch * count).y;
    for (rival, index) in contest.rivals.iter().zip(0..) {
        let card = Area { y: top + index * pitch, ..area };
        name(canvas, rival, card.row(0));
        canvas.gauge(card.row(1), rival.cleared_permille, colour(rival));
        let corner = card.row(2).centred(columns * dot, 1).pixels();
        for (pos, cell) in rival.grid.iter().filter(|(_, cell)| dot > 0 && *cell != Cell::Empty) {
            let (x, y) = (i32::from(pos.column) * dot, i32::from(pos.row) * dot);
            let paint = if cell == Cell::Stone { SLATE } else { colour(rival) };
            canvas.fill_pixels(Area::new(corner.x + x, corner.y + y, dot, dot), paint);
        }
    }
}

/// Each rival's name and gauge on one row, in as many columns as it takes.
pub(crate) fn bars(canvas: &mut Canvas<'_>, contest: &Contest, area: Area) {
    let count = contest.rivals.len().max(1) as i32;
    let across = (count + area.height - 1) / area.height;
    let down = (count + across - 1) / across;
    let pitch = (area.width / across, (area.height / down).min(2));
    let top = area.centred(area.width, (down - 1) * pitch.1 + 1).y;
    for (rival, index) in contest.rivals.iter().zip(0..) {
        let (x, y) = (area.x + index / down * pitch.0, top + index % down * pitch.1);
        let label = Area::new(x, y, (pitch.0 * 3 / 5).min(28), 1);
        name(canvas, rival, label);
        let gauge = Area::new(label.right(), y, pitch.0 - label.width - 1, 1);
        canvas.gauge(gauge, rival.cleared_permille, colour(rival));
    }
}

/// The place and the name, and what the rival just said or met.
fn name(canvas: &mut Canvas<'_>, rival: &Rival, row: Area) {
    let place = rival.place.map(|place| format!("{place} ")).unwrap_or_default();
    let x = canvas.write(row.x, row.y, &place, Pen::bold(GOLD));
    let remark = shortened(&rival.remark, row.width / 2);
    let end = row.right() - width(&remark);
    let ink = if rival.team.is_some() { colour(rival) } else { canvas.theme.ivory };
    canvas.write(x, row.y, &shortened(&rival.name, end - x - 1), Pen::plain(ink));
    canvas.write(end, row.y, &remark, Pen::bold(GOLD));
}

/// The countdown, or why the board takes no moves.
pub(crate) fn over_board(canvas: &mut Canvas<'_>, contest: &Contest, space: Area) {
    let digit = contest.countdown.and_then(|it| DIGITS.get(usize::from(it).checked_sub(1)?));
    if let Some(digit) = digit {
        let card = space.centred(14, 7);
        canvas.fill(card, canvas.theme.bar);
        let corner = card.inset(3, 1).pixels();
        for (row, y) in digit.split(' ').zip(0..) {
            for (_, x) in row.bytes().zip(0..).filter(|&(dot, _)| dot == b'#') {
                canvas.fill_pixels(Area::new(corner.x + 2 * x, corner.y + 2 * y, 2, 2), GOLD);
            }
        }
    }
    if let Some(alert) = &contest.alert {
        let card = space.centred(width(alert) + 8, 3);
        canvas.fill(card, if contest.is_frozen { FROST } else { MINT });
        canvas.centre(card.row(1), alert, Pen::bold(INK));
    }
}
