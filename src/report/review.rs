//! What a review found, and reasons for a loss in words.

use rules::{Pair, Pos};
use search::{Cause, Reason};

use super::{count, listed, numbered};

#[derive(Default)]
pub(crate) struct Reviewed {
    /// The losing move, with its number from 1.
    pub(crate) fatal: Option<(usize, Pair)>,
    pub(crate) safe: Vec<Pair>,
    /// Why the board is lost after that move.
    pub(crate) reason: Option<Reason>,
    pub(crate) was_never_winnable: bool,
    pub(crate) undecided: bool,
}

impl Reviewed {
    pub(super) fn reason_in_words(&self) -> Option<String> {
        let words = in_words(self.reason.as_ref()?);
        let opening = if self.was_never_winnable {
            "the board was never winnable, so no move is to blame: "
        } else {
            ""
        };
        Some(format!("{opening}{words}"))
    }

    pub(super) fn text(&self) -> Vec<String> {
        let mut lines = Vec::new();
        match self.fatal {
            _ if self.was_never_winnable => lines.push("no move lost the board".into()),
            Some((number, pair)) => lines.push(format!("lost after move {number}: {pair}")),
            None if self.undecided || self.reason.is_some() => {}
            None => lines.push("no move lost the board".into()),
        }
        lines.extend(self.reason_in_words().map(|words| format!("reason: {words}")));
        lines.extend(self.reason.iter().flat_map(|reason| numbered(&reason.line)));
        if !self.safe.is_empty() {
            lines.push(format!("{} instead", count(self.safe.len(), "safe pair")));
            lines.extend(self.safe.iter().map(|pair| format!("  {pair}")));
        }
        if self.undecided {
            let open = if self.fatal.is_some() { "more pairs may be safe" } else { "not known" };
            lines.push(format!("{open}: a larger --budget-ms may decide it"));
        }
        lines
    }
}

pub(super) fn in_words(reason: &Reason) -> String {
    let names: Vec<String> = reason.cells.iter().map(Pos::to_string).collect();
    let (cells, s) = (listed(&names), if names.len() > 1 { "s" } else { "" });
    match reason.cause {
        Cause::Odd => format!("a kind has an odd number of tiles, at {cells}"),
        Cause::Blocked => format!("the tiles at {cells} block each other for good"),
        Cause::Locked => format!("a key is behind its own lock, among the tiles at {cells}"),
        Cause::Iced => format!("nothing can break the ice at {cells}"),
        Cause::Stranded => format!("no order of moves removes the tile{s} at {cells}"),
        Cause::Apart => format!("the last two tiles of a kind, at {cells}, can never meet"),
        Cause::Tangled => {
            format!("the tiles at {cells} could not all leave even if the others were gone")
        }
        Cause::Bomb => format!("the bomb at {cells} cannot be reached in time"),
        Cause::Fuses => format!("no line both takes the bomb{s} at {cells} in time and wins"),
        Cause::DeadEnd if reason.line.is_empty() => "no pair can be played".into(),
        Cause::DeadEnd => {
            format!(
                "every order of moves ends stuck, one after {}",
                count(reason.line.len(), "move")
            )
        }
    }
}
