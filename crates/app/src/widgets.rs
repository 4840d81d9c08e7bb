//! Parts of views that several scenes show.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use rules::{Aids, Board, Game, Gravity};

use crate::context::Context;
use crate::controller::BoardController;
use crate::levels::{PUZZLES, Puzzle};
use crate::mode::Category;
use crate::orientation::Orientation;
use crate::session::Totals;
use crate::text::{self, Text, game, menu};
use crate::{Action, BoardView, Button, Clock, Fact, Purpose, Table};

pub(crate) const LAST_SECONDS: u32 = 10;

impl Table {
    /// A board with a heading and none of the optional parts.
    pub(crate) fn bare(
        purpose: Purpose,
        heading: String,
        board: BoardView,
        (gravity, orientation): (Gravity, Orientation),
        cx: &Context,
    ) -> Self {
        let gravity_name = cx.say(text::gravity::name(gravity, orientation));
        Self {
            purpose,
            heading,
            gravity: (gravity != Gravity::None).then(|| gravity_name.into()),
            score: None,
            pairs: cx.fact(game::PAIRS, &(board.tiles.len() / 2)),
            open_pairs: None,
            difficulty: None,
            clock: None,
            stars: None,
            combo: None,
            outlook: None,
            race: None,
            contest: None,
            neighbour: None,
            caption: None,
            board,
            palette: None,
            buttons: Vec::new(),
        }
    }
}

/// A bare table for a board in play, turned to suit the screen.
pub(crate) fn bare_table(
    purpose: Purpose,
    heading: String,
    board: &Board,
    controller: &BoardController,
    cx: &Context,
) -> Table {
    let orientation = cx.orientation(board.grid());
    let view = controller.view(board, orientation, cx);
    Table::bare(purpose, heading, view, (board.gravity(), orientation), cx)
}

pub(crate) fn button(action: Action, label: Text, enabled: bool, cx: &Context) -> Button {
    Button { action, label: cx.say(label).into(), count: None, enabled, beckons: false }
}

/// A countdown rounds up, so that it shows zero only when the time is out.
pub(crate) fn clock(game: &Game, cx: &Context) -> Clock {
    match game.remaining_ms().zip(game.terms().limit_ms) {
        Some((left, limit)) => Clock {
            time: cx.fact(game::TIME_LEFT, &text::clock(left.saturating_add(999))),
            left_permille: Some((u64::from(left) * 1000).div_ceil(limit.max(1).into()) as u16),
            urgent: left <= LAST_SECONDS * 1000,
        },
        None => Clock {
            time: cx.fact(game::TIME, &text::clock(game.elapsed_ms())),
            left_permille: None,
            urgent: false,
        },
    }
}

/// Such as "2 hints, 1 undo". Knowing the board is a help too.
pub(crate) fn help_taken(aids: Aids, seen: bool, cx: &Context) -> String {
    [
        (aids.hints, game::HINTS_USED),
        (aids.shuffles, game::SHUFFLES_USED),
        (aids.undos, game::UNDOS_USED),
    ]
    .into_iter()
    .filter(|(count, _)| *count > 0)
    .map(|(count, text)| cx.count(text, count as usize))
    .chain(seen.then(|| cx.say(game::SEEN).into()))
    .reduce(|list, next| cx.fill(menu::LIST, &[&list, &next]))
    .unwrap_or_else(|| cx.say(game::NO_HELP).into())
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

/// A time or a score, whichever a category ranks by.
pub(crate) fn merit(value: u32, category: Category) -> String {
    if category.ranks_by_time() { text::clock(value) } else { value.to_string() }
}

/// A result as it is sent to a friend.
pub(crate) fn result_line(name: &str, totals: Totals, seen: bool, cx: &Context) -> String {
    let (time, help) = (text::clock(totals.ms), help_taken(totals.aids, seen, cx));
    cx.fill(menu::RESULT_LINE, &[&name, &totals.score, &time, &help])
}

/// Adds the streak that a date's board made, if it made one.
pub(crate) fn with_streak(line: String, date: crate::Date, cx: &Context) -> String {
    match cx.progress.history.calendar.streak_on(date) {
        Some(days) => [line, cx.fill(menu::STREAK_DAYS, &[&days])].join(" · "),
        None => line,
    }
}

pub(crate) fn streak(cx: &Context) -> u32 {
    cx.progress.history.calendar.streak(cx.config.today)
}

/// Such as "3 / 36".
pub(crate) fn puzzles_solved(cx: &Context) -> String {
    let is_solved = |puzzle: &&Puzzle| cx.progress.best(Category::Puzzle(puzzle.id)).is_some();
    cx.fill(menu::OF, &[&PUZZLES.iter().filter(is_solved).count(), &PUZZLES.len()])
}
