//! What is the same on every menu: moving about it, and reading it aloud.

use play::Shell;
use rules::Direction;

use crate::context::Context;
use crate::step::Step;
use crate::text::menu;
use crate::{Control, Input, Menu, Page};

/// The row that an input selects, and which way it presses it, if it does.
pub(super) fn aim(menu: &Menu, input: &Input) -> Option<(usize, Option<Step>)> {
    let has_value = |row: usize| {
        let control = menu.rows.get(row).map(|row| row.control);
        matches!(control, Some(Control::Stepper | Control::Switch(_)))
    };
    let (row, step) = match *input {
        Input::Confirm => (menu.selected, Some(Step::Forward)),
        Input::Row(row) => (row, Some(Step::Forward)),
        Input::Previous(row) if has_value(row) => (row, Some(Step::Back)),
        Input::Hover(row) => (row, None),
        Input::Direction(Direction::Left) if has_value(menu.selected) => {
            (menu.selected, Some(Step::Back))
        }
        Input::Direction(Direction::Right) if has_value(menu.selected) => {
            (menu.selected, Some(Step::Forward))
        }
        Input::Direction(direction) => (neighbour(menu, direction), None),
        _ => return None,
    };
    (row < menu.rows.len()).then_some((row, step))
}

/// The row that an arrow key leads to, wrapping at the ends.
fn neighbour(menu: &Menu, direction: Direction) -> usize {
    let count = menu.rows.len().max(1);
    let (across, down) = if let Page::Picker { columns } = menu.page {
        (1, usize::from(columns) % count)
    } else {
        (usize::from(menu.data_table().is_some()), 1)
    };
    let offset = match direction {
        Direction::Right => across,
        Direction::Down => down,
        Direction::Left => count - across,
        Direction::Up => count - down,
    };
    (menu.selected + offset) % count
}

/// What a screen reader heard last, so that it hears only what changed.
#[derive(Default)]
pub(super) struct Speaker {
    /// The screen's id, and its title.
    page: (u32, String),
    row: String,
}

impl Speaker {
    pub(super) fn speak(&mut self, menu: &Menu, id: u32, cx: &mut Context) {
        let with_value = |label: &str, value: &str| match value {
            "" => label.into(),
            _ => cx.fill(menu::LIST, &[&label, &value]),
        };
        let row = menu.rows.get(menu.selected).map(|row| with_value(&row.label, &row.value));
        let (page, row) = ((id, menu.title.clone()), row.unwrap_or_default());
        let mut words = Vec::new();
        if self.page != page {
            words.push(menu.title.clone());
            words.extend(
                menu.stars()
                    .iter()
                    .filter(|star| star.is_new)
                    .map(|star| cx.fill(i18n::journey::NEW_STAR, &[&star.label])),
            );
            let result = menu.result();
            words.extend(result.iter().flat_map(|it| &it.achievements).chain(&menu.body).cloned());
            words.extend(
                result
                    .iter()
                    .flat_map(|it| &it.score)
                    .map(|it| with_value(&it.label, &it.points.to_string())),
            );
            words.extend(
                result
                    .iter()
                    .flat_map(|it| &it.podium)
                    .chain(&menu.facts)
                    .map(|fact| with_value(&fact.label, &fact.value)),
            );
        }
        if !words.is_empty() || self.row != row {
            let stop = cx.say(menu::FULL_STOP);
            for sentence in words {
                let ends = sentence.ends_with(['.', '!', '?', '。', '！', '？']);
                cx.announce(&(sentence + if ends { "" } else { stop }));
            }
            cx.announce(&row);
        }
        *self = Self { page, row };
    }
}
