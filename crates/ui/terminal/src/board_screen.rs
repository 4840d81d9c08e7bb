//! The screen with a board on it: two rows above the board, and two below.

use app::{
    Action, BoardScreen, Button, Combo, Fact, GhostRace, Input, Outlook, Timeline, Winnability,
};
use i18n::{Text, tui};

use crate::board::Viewport;
use crate::canvas::{Area, Canvas, Pen, Phrase, phrase_width, shortened, width, wrapped};
use crate::theme::{CORAL, GOLD, INK, MINT, SKY};
use crate::{contest, marks, stars};

/// The rows that the bars take from the board.
pub(crate) const BAR_ROWS: i32 = 4;
const COMBO_COLUMNS: i32 = 36;
const CAPTION_COLUMNS: i32 = 70;

pub(crate) fn draw(canvas: &mut Canvas<'_>, screen: &BoardScreen, viewport: &mut Viewport) {
    let area = canvas.screen;
    header(canvas, screen, area.row(0));
    if let Some(clock) = &screen.clock
        && let Some(left) = clock.left_permille
    {
        canvas.gauge(area.row(1), left, if clock.urgent { CORAL } else { GOLD });
    }

    let mut space = area.inset(0, BAR_ROWS / 2);
    if let Some(caption) = &screen.caption {
        let lines = wrapped(caption, CAPTION_COLUMNS);
        for (line, index) in lines.iter().zip(0..) {
            canvas.centre(space.row(index), line, Pen::bold(canvas.theme.ivory));
        }
        // The same for most captions, so that the board stays put when one follows another.
        let rows = (lines.len() as i32).max(if screen.is_only_shown() { 2 } else { 3 });
        space = Area { y: space.y + rows, height: space.height - rows, ..space };
    }
    let replayed = screen.board.links.last().filter(|_| screen.is_only_shown());
    let watched = replayed.and_then(|line| line.path.first().copied());
    let mut combo_row = area.row(1);
    match screen.contest().filter(|contest| !contest.rivals.is_empty()) {
        Some(class) if class.hides_boards => contest::bars(canvas, class, space.inset(1, 0)),
        Some(race) => {
            if let Some(panel) = contest::take_panel(&mut space, &screen.board) {
                contest::panel(canvas, race, panel);
                combo_row.width = space.width;
            } else {
                contest::bars(canvas, race, area.row(1).inset(1, 0));
                combo_row = Area { width: COMBO_COLUMNS, ..area.row(area.height - 2) };
            }
            viewport.draw(canvas, &screen.board, space, watched);
        }
        None => viewport.draw(canvas, &screen.board, space, watched),
    }
    if let Some(race) = screen.contest() {
        contest::over_board(canvas, race, space);
    }
    if let Some(run) = screen.combo {
        combo(canvas, run, combo_row);
    }

    status(canvas, screen, area.row(area.height - 2).inset(1, 0));
    buttons(canvas, &screen.buttons, area.row(area.height - 1));
}

fn header(canvas: &mut Canvas<'_>, screen: &BoardScreen, row: Area) {
    let theme = canvas.theme;
    canvas.fill(row, theme.bar);
    let fact = |fact: &Fact, colour| {
        let label = (format!("   {} ", fact.label), Pen::plain(theme.quiet));
        [label, (fact.value.clone(), Pen::bold(colour))]
    };
    let time =
        screen.clock.iter().map(|c| fact(&c.time, if c.urgent { CORAL } else { theme.ivory }));
    // In a class race, `screen.score` already holds the place.
    let place = screen.contest().into_iter().filter(|it| !it.hides_boards).flat_map(|it| &it.place);
    let counts = place.chain(&screen.score).chain(&screen.solo().open_pairs).chain([&screen.pairs]);
    let counts = counts.map(|count| fact(count, theme.ivory));
    let stars = screen.solo().stars.into_iter().flat_map(|in_reach| stars::small(canvas, in_reach));
    let facts: Phrase = stars.chain(counts.chain(time).flatten()).collect();
    let facts_x = row.right() - 1 - phrase_width(&facts);
    canvas.phrase(facts_x, row.y, &facts);

    let x = canvas.write(1, row.y, &shortened(&screen.heading, facts_x - 1), Pen::bold(GOLD));
    if let Some(gravity) = &screen.gravity {
        canvas.write(x + 2, row.y, &shortened(gravity, facts_x - x - 2), Pen::plain(theme.quiet));
    }
}

fn combo(canvas: &mut Canvas<'_>, combo: Combo, row: Area) {
    let mut text = i18n::marks::COMBO.fill(canvas.style.locale, &[&combo.count]);
    if combo.multiplier > 1 {
        text += &format!("  ×{}", combo.multiplier);
    }
    let badge = row.centred(width(&text) + 2 * combo.count.min(10) as i32, 1);
    canvas.fill(badge, if combo.count < 6 { MINT } else { CORAL });
    canvas.centre(badge, &text, Pen::bold(INK));
}

/// The outlook, and beside it the race, what the marks' tags mean, or the keys that have no button.
fn status(canvas: &mut Canvas<'_>, screen: &BoardScreen, row: Area) {
    if let Some(Outlook { standing, text, .. }) = &screen.outlook {
        let (sign, colour) = match standing {
            Winnability::Winnable => ("● ", MINT),
            Winnability::Lost => ("▲ ", CORAL),
            Winnability::Unknown => ("○ ", canvas.theme.quiet),
        };
        canvas.write(row.x, row.y, &[sign, text].concat(), Pen::plain(colour));
    }
    let legend = marks::legend(canvas, &screen.board);
    if let Some(moments) = screen.timeline() {
        timeline(canvas, moments, row);
    } else if let Some(ghost_race) = &screen.solo().ghost {
        let outlook = if screen.outlook.is_some() { 20 } else { 0 };
        race(canvas, ghost_race, Area { x: row.x + outlook, width: row.width - outlook, ..row });
    } else if !legend.is_empty() {
        let taken = screen.outlook.as_ref().map_or(0, |outlook| 2 + width(&outlook.text));

        canvas.phrase((row.right() - phrase_width(&legend)).max(row.x + taken), row.y, &legend);
    } else if !screen.is_only_shown() {
        let can_highlight = screen.contest().is_none() && screen.board.word_tiles.is_empty();
        let mark = Action::Highlight.key().map(String::from).unwrap_or_default();
        let keys = [("←↑↓→", tui::MOVE), ("Enter", tui::CHOOSE), (&mark, tui::MARK)];
        let hints = key_hints(canvas, &keys[..2 + usize::from(can_highlight)]);
        canvas.phrase(row.right() - phrase_width(&hints), row.y, &hints);
    }
}

/// Thick where the board could be won, with a cross at each mistake and bars at a long pause.
fn timeline(canvas: &mut Canvas<'_>, timeline: &Timeline, row: Area) {
    let (count, columns) = (timeline.moments.len(), row.width.max(1) as usize);
    for column in 0..columns {
        let first = column * count / columns;
        let span = first..((column + 1) * count / columns).max(first + 1);
        // A moment that spans several columns has its sign in the last of them.
        let is_last = (column + 1) * count / columns > first;
        let moments = &timeline.moments[span.clone()];
        let (sign, colour) = match moments[0].winnability {
            _ if is_last && moments.iter().any(|it| it.is_mistake) => ("x", CORAL),
            _ if is_last && moments.iter().any(|it| it.is_long_pause) => ("║", SKY),
            Winnability::Winnable => ("━", MINT),
            Winnability::Lost => ("─", CORAL),
            Winnability::Unknown => ("·", canvas.theme.quiet),
        };
        let cell = Area::new(row.x + column as i32, row.y, 1, 1);
        let mistake = moments.iter().position(|it| it.is_mistake);
        canvas.on_click(cell, Input::Seek(first + mistake.unwrap_or(0)));
        let is_shown = is_last && span.contains(&timeline.shown);
        if is_shown {
            canvas.fill(cell, GOLD);
        }
        canvas.write(cell.x, cell.y, sign, Pen::bold(if is_shown { INK } else { colour }));
    }
}

fn race(canvas: &mut Canvas<'_>, race: &GhostRace, row: Area) {
    const LEAD_COLUMNS: i32 = 16;
    let lane_width = (row.width - LEAD_COLUMNS) / 2;
    for (((name, cleared), colour), index) in race.lanes.iter().zip([GOLD, SKY]).zip(0..) {
        let start = row.x + index * lane_width;
        let x = canvas.write(start, row.y, &shortened(name, lane_width / 2), Pen::plain(colour));
        canvas.gauge(Area::new(x + 1, row.y, start + lane_width - x - 3, 1), *cleared, colour);
    }
    let lead = shortened(&race.lead, LEAD_COLUMNS);
    canvas.write(row.right() - width(&lead), row.y, &lead, Pen::bold(canvas.theme.ivory));
}

fn buttons(canvas: &mut Canvas<'_>, buttons: &[Button], row: Area) {
    let theme = canvas.theme;
    canvas.fill(row, theme.bar);
    let text = |button: &Button| match (button.action, button.count) {
        (Action::Speed, Some(speed)) => format!("{} {speed}×", button.label),
        (_, Some(count)) => format!("{} {count}", button.label),
        (_, None) => button.label.clone(),
    };
    let total: i32 = buttons.iter().map(|button| KEY_COLUMNS + width(&text(button))).sum();
    let gaps = buttons.len() as i32 - 1;
    let gap = ((row.width - total) / (gaps + 1).max(1)).clamp(1, 4);
    let mut x = row.centred(total + gap * gaps, 1).x;
    for button in buttons {
        let key = button.action.key().map(String::from).unwrap_or_default();
        let input = Input::Action(button.action);
        x = key_button(canvas, (x, row.y), (&key, &text(button)), button.enabled, input) + gap;
    }
}

/// What a button's key adds to the width of its label.
const KEY_COLUMNS: i32 = 4;

/// A key's cap with a label, which can be clicked too. Returns the column after.
pub(crate) fn key_button(
    canvas: &mut Canvas<'_>,
    (x, y): (i32, i32),
    (key, label): (&str, &str),
    enabled: bool,
    input: Input,
) -> i32 {
    let theme = canvas.theme;
    let (cap, letter, text) =
        if enabled { (GOLD, INK, theme.ivory) } else { (theme.felt, theme.faint, theme.faint) };
    let area = Area::new(x, y, width(key) + 2, 1);
    canvas.fill(area, cap);
    canvas.centre(area, key, Pen::bold(letter));
    let end = canvas.write(area.right() + 1, y, label, Pen::plain(text));
    canvas.on_click(Area { width: end - x, ..area }, input);
    end
}

/// Keys with what they do.
pub(crate) fn key_hints(canvas: &Canvas<'_>, keys: &[(&str, Text)]) -> Phrase {
    let hint = |(key, meaning): &(&str, Text)| {
        let meaning = format!(" {}", meaning.get(canvas.style.locale));
        [
            (format!("  {key}"), Pen::bold(canvas.theme.quiet)),
            (meaning, Pen::plain(canvas.theme.quiet)),
        ]
    };
    keys.iter().flat_map(hint).collect()
}
