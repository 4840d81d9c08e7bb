//! A game's events, kept short enough that endless play needs bounded memory and a bounded code.
//!
//! Shortening changes neither the board that the log leads to, nor its aids, nor its combos.

use alloc::vec::Vec;

use crate::{Action, Aids, Event};

/// The most tiles that a log's shuffles may list in all. One shuffle before each move on the
/// largest board lists 640,800, and no shortened log has more.
const MAX_SHUFFLED: usize = 700_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Log {
    events: Vec<Event>,
    aids: Aids,
    /// How many tiles its shuffles list in all.
    shuffled: usize,
}

impl Log {
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn aids(&self) -> Aids {
        self.aids
    }

    /// Adds an event that the rules have accepted, on a board of this many cells.
    pub(crate) fn record(&mut self, event: Event, cells: usize) {
        self.aids = self.aids + event.action.aids();
        self.shuffled += shuffled(&event);
        self.events.push(event);
        // Four shuffles in a row become one, or a held key could grow the log by a board with each
        // repeat.
        let repeats = self.events.iter().rev().map_while(|event| event.action.shuffled()).nth(3);
        if repeats.is_some() || self.events.len() > 4 * cells + 16 || self.shuffled > MAX_SHUFFLED {
            self.shorten();
        }
    }

    /// Keeps the events that the board depends on, and a sign of where help ended a combo.
    fn shorten(&mut self) {
        let mut kept: Vec<Event> = Vec::new();
        // When help was last taken since the last move.
        let mut helped_ms = None;
        for event in self.events.drain(..) {
            match event.action {
                Action::Play(_) => {
                    note_help(&mut kept, helped_ms.take());
                    kept.push(event);
                    continue;
                }
                Action::Rescue(_) => {}
                _ => helped_ms = Some(event.at_ms),
            }
            match (event.action, kept.last_mut().map(|last| &mut last.action)) {
                (Action::Undo(moves), _) => {
                    for _ in 0..moves {
                        kept.pop();
                        kept.pop_if(|event| matches!(event.action, Action::Forgotten(_)));
                    }
                }
                (
                    Action::Shuffle(kinds) | Action::Rescue(kinds),
                    Some(Action::Shuffle(earlier) | Action::Rescue(earlier)),
                ) => *earlier = kinds,
                (action @ (Action::Shuffle(_) | Action::Rescue(_)), _) => {
                    kept.push(Event { at_ms: event.at_ms, action });
                }
                _ => {}
            }
        }
        note_help(&mut kept, helped_ms);
        let shuffles_kept: u32 = kept.iter().map(|event| event.action.aids().shuffles).sum();
        let forgotten = Aids { shuffles: self.aids.shuffles - shuffles_kept, ..self.aids };
        kept.insert(0, Event { at_ms: 0, action: Action::Forgotten(forgotten) });
        self.shuffled = kept.iter().map(shuffled).sum();
        self.events = kept;
    }
}

fn shuffled(event: &Event) -> usize {
    event.action.shuffled().map_or(0, <[_]>::len)
}

/// Logs that help at `helped_ms` ended the combo, unless the log is empty or ends in a paid
/// shuffle, which ends a combo itself.
fn note_help(kept: &mut Vec<Event>, helped_ms: Option<u32>) {
    if let (Some(at_ms), Some(last)) = (helped_ms, kept.last())
        && !matches!(last.action, Action::Shuffle(_))
    {
        let at_ms = at_ms.max(last.at_ms);
        kept.push(Event { at_ms, action: Action::Forgotten(Aids::default()) });
    }
}
