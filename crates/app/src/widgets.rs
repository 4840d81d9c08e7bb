//! Parts of views that several scenes show.

use play::levels::{PUZZLES, Puzzle};
use play::{BoardController, Category, LAST_SECONDS, Layout, Scoring, Shell, Totals};
use rules::{Aids, Board, Game, Gravity, Pair, Pos};

use crate::context::Context;
use crate::text::{self, Text, game, menu};
use crate::{Action, BoardScreen, BoardView, Button, Clock, Combo, Fact, Purpose};

impl BoardScreen {
    /// A board with a heading and none of the optional parts.
    pub(crate) fn bare(
        purpose: Purpose,
        heading: String,
        layout: &dyn Layout,
        controller: &BoardController,
        cx: &Context,
    ) -> Self {
        let (board, gravity) = (controller.view(layout, cx), layout.gravity());
        let orientation = controller.orientation(layout.grid(), cx);
        let gravity_name = cx.say(text::gravity_name(gravity, orientation));
        Self {
            purpose,
            heading,
            gravity: (gravity != Gravity::None).then(|| gravity_name.into()),
            score: None,
            pairs: cx.fact(game::PAIRS, &(board.tiles.len() / 2)),
            clock: None,
            combo: None,
            outlook: None,
            caption: None,
            board,
            buttons: Vec::new(),
        }
    }
}

pub(crate) fn button(action: Action, label: Text, enabled: bool, cx: &Context) -> Button {
    Button { action, label: cx.say(label).into(), count: None, enabled, is_suggested: false }
}

/// Puts a cross on a losing pair, as it lies on the screen. A choice, hint or highlight shows instead.
pub(crate) fn cross_out(pair: Pair, view: &mut BoardView) {
    for tile in view.tiles.iter_mut().filter(|tile| tile.cell == pair.0 || tile.cell == pair.1) {
        tile.refused |= !tile.chosen && !tile.hinted && !tile.highlighted;
    }
}

/// Tells a screen reader of the tiles that a sentence has just pointed at.
pub(crate) fn name_cells(
    cells: impl IntoIterator<Item = Pos>,
    board: &Board,
    controller: &BoardController,
    cx: &mut Context,
) {
    for pos in cells {
        let name = crate::speech::cell(&controller.describe(pos, board, cx), cx.style());
        cx.announce(&format!("{name}."));
    }
}

pub(crate) fn clock(game: &Game, cx: &Context) -> Clock {
    let label = if game.remaining_ms().is_some() { game::TIME_LEFT } else { game::TIME };
    Clock {
        time: cx.fact(label, &play::text::game_clock(game)),
        left_permille: play::text::time_left_permille(game),
        urgent: game.remaining_ms().is_some_and(|left| left <= LAST_SECONDS * 1000),
    }
}

/// The combo to show, while it can be extended. One match is no combo yet.
pub(crate) fn combo(combo: &rules::Combo, multiplier: u32, now_ms: u32) -> Option<Combo> {
    let (count, left_ms, window_ms) =
        (combo.count(), combo.remaining_ms(now_ms), combo.window_ms());
    (count > 1 && left_ms > 0).then_some(Combo { count, multiplier, left_ms, window_ms })
}

pub(crate) fn game_combo(game: &Game, scoring: Scoring) -> Option<Combo> {
    let run = game.combo(scoring.window_ms);
    combo(&run, scoring.multiplier(&run), game.elapsed_ms())
}

/// The aids used, such as "2 hints, 1 undo". Having `seen` the board before is listed too.
pub(crate) fn help_taken(aids: Aids, seen: bool, cx: &Context) -> String {
    let counts = [
        (aids.hints, game::HINTS_USED),
        (aids.shuffles, game::SHUFFLES_USED),
        (aids.undos, game::UNDOS_USED),
    ];
    let used = counts.into_iter().filter(|(count, _)| *count > 0);
    let mut help: Vec<String> = used.map(|(count, text)| cx.count(text, count as usize)).collect();
    help.extend(seen.then(|| cx.say(game::SEEN).into()));
    if help.is_empty() { cx.say(game::NO_HELP).into() } else { text::list(&help, cx.locale()) }
}

/// The score and time, and the pairs left if there are any.
pub(crate) fn outcome_facts(totals: Totals, game: &Game, cx: &Context) -> Vec<Fact> {
    let mut facts = Vec::from([
        cx.fact(game::SCORE, &totals.score),
        cx.fact(game::TIME, &text::clock(totals.ms)),
    ]);
    if !game.board().is_won() {
        facts.push(cx.fact(game::PAIRS, &(game.board().grid().tile_count() / 2)));
    }
    facts
}

/// A racer's time, or else what they had left.
pub(crate) fn race_outcome(ms: Option<u64>, pairs_left: u16, cx: &Context) -> String {
    match ms {
        Some(ms) => format!("{}.{}", text::clock(ms as u32), ms / 100 % 10),
        None => cx.count(game::PAIRS_LEFT, pairs_left.into()),
    }
}

/// A time or a score, whichever a category ranks by.
pub(crate) fn merit(value: u32, category: Category) -> String {
    if category.ranks_by_time() { text::clock(value) } else { value.to_string() }
}

/// A result as it is sent to a friend.
pub(crate) fn result_line(name: &str, totals: Totals, seen: bool, cx: &Context) -> String {
    let (time, help) = (text::clock(totals.ms), help_taken(totals.aids, seen, cx));
    cx.fill(menu::RESULT_LINE, &[&name, &totals.score, &time, &help])
}

pub(crate) fn with_remark(line: String, remark: Option<String>) -> String {
    remark.into_iter().fold(line, |line, remark| format!("{line} · {remark}"))
}

pub(crate) fn streak(cx: &Context) -> u32 {
    cx.profile.results.calendar.streak(cx.config.today)
}

/// Such as "3 / 36".
pub(crate) fn puzzles_solved(cx: &Context) -> String {
    let is_solved =
        |puzzle: &&Puzzle| cx.profile.results.best(Category::Puzzle(puzzle.id)).is_some();
    cx.fill(menu::OF, &[&PUZZLES.iter().filter(is_solved).count(), &PUZZLES.len()])
}
