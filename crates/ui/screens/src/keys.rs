//! Turns keys into the app's inputs, and into zooming and scrolling.

use app::{Action, DataTable, Focus, Input, TableInput};
use emath::vec2;
use rules::Direction;

use crate::board::BoardUse;
use crate::board_screen::ZOOM_STEP;
use crate::presenter::{Presenter, Showing};
use crate::{Key, Modifiers};

/// How far Page Up and Page Down scroll, in design points.
const PAGE: f32 = 260.0;

/// What a key asks for.
pub(crate) enum KeyCommand {
    Input(Input),
    /// Moves the content down by this much.
    Scroll(f32),
    Zoom(f32),
    /// Selects the next row or the one before, wherever it lies.
    InOrder(Direction),
    /// Takes the cursor to this side of the board.
    Jump(Direction),
}

impl KeyCommand {
    /// Does the presenter's share, and gives the app's.
    pub(crate) fn carry_out(self, repeat: bool, presenter: &mut Presenter) -> Vec<Input> {
        match self {
            Self::Input(input) if !repeat || may_repeat(&input) => {
                return adapt(input, presenter).into_iter().collect();
            }
            Self::Input(_) => {}
            Self::Scroll(by) => presenter.scroll.wheel(vec2(0.0, by)),
            Self::Zoom(factor) => presenter.cameras.own.step_zoom(factor),
            Self::InOrder(direction) => return vec![Input::Direction(direction)],
            Self::Jump(side) => return vec![Input::Direction(side); presenter.steps_to(side)],
        }
        Vec::new()
    }
}

fn adapt(input: Input, presenter: &mut Presenter) -> Option<Input> {
    match input {
        Input::Direction(direction) => {
            Some(presenter.navigation.neighbour(direction).map_or(input, Input::Hover))
        }
        _ => Some(input),
    }
}

/// Home, End, Page Up and Page Down: the keys that go as far as they can toward a side.
fn read_far(side: Direction, presenter: &Presenter) -> Option<KeyCommand> {
    let (rows, is_back) = (&presenter.navigation, matches!(side, Direction::Left | Direction::Up));
    let is_page = matches!(side, Direction::Up | Direction::Down);
    let way = if is_back { -1.0 } else { 1.0 };
    Some(match presenter.showing {
        Showing::Handheld => return None,
        _ if presenter.is_typing && !is_page => return None,
        Showing::Board(..) => KeyCommand::Jump(side),
        Showing::Reading => KeyCommand::Scroll(-way * if is_page { PAGE } else { 1000.0 * PAGE }),
        Showing::Menu if is_page => KeyCommand::Input(Input::Hover(rows.paged(way)?)),
        Showing::Menu => KeyCommand::Input(Input::Hover(if is_back {
            0
        } else {
            rows.rows.len().checked_sub(1)?
        })),
    })
}

/// A key that is held too long must not spend every hint, or run through several menus.
fn may_repeat(input: &Input) -> bool {
    use Action::{NextAlike, NextBrush, PreviousBrush, Redo, StepBack, StepForward, Undo};
    if let Input::SecondPlayer(input) = input {
        return may_repeat(input);
    }
    matches!(
        input,
        Input::Direction(_)
            | Input::Hover(_)
            | Input::Table(TableInput::Focus(_) | TableInput::NextCell | TableInput::PreviousCell)
            | Input::Action(
                Undo | Redo | StepBack | StepForward | PreviousBrush | NextBrush | NextAlike
            )
    )
}

pub(crate) fn read(key: Key, modifiers: Modifiers, presenter: &Presenter) -> Option<KeyCommand> {
    if let Some(table) = presenter.table.as_ref().filter(|table| table.focus != Focus::Buttons)
        && key != Key::F11
    {
        return read_in_table(key, modifiers, table).map(KeyCommand::Input);
    }
    let is_reading = presenter.showing == Showing::Reading;
    Some(KeyCommand::Input(match key {
        Key::F11 => Input::Action(Action::FullScreen),
        Key::Enter if modifiers.alt => Input::Action(Action::FullScreen),
        Key::Character { .. } if presenter.is_typing => return None,
        Key::Character { typed, physical } => {
            return read_character(typed, physical, modifiers, presenter);
        }
        // Such chords belong to the system or the browser.
        _ if modifiers.alt || modifiers.command => return None,
        Key::Enter => Input::Confirm,
        Key::Escape => Input::Back,
        Key::Arrow(Direction::Up) if is_reading => return Some(KeyCommand::Scroll(PAGE / 4.0)),
        Key::Arrow(Direction::Down) if is_reading => return Some(KeyCommand::Scroll(-PAGE / 4.0)),
        Key::Arrow(direction @ (Direction::Up | Direction::Down)) => Input::Direction(direction),
        Key::Tab if presenter.showing == Showing::Menu => {
            return Some(KeyCommand::InOrder(if modifiers.shift {
                Direction::Up
            } else {
                Direction::Down
            }));
        }
        Key::Tab => return None,
        Key::Home => return read_far(Direction::Left, presenter),
        Key::End => return read_far(Direction::Right, presenter),
        Key::PageUp => return read_far(Direction::Up, presenter),
        Key::PageDown => return read_far(Direction::Down, presenter),
        Key::Backspace | Key::Arrow(_) if presenter.is_typing => return None,
        Key::Backspace => Input::Back,
        Key::Arrow(direction) => Input::Direction(direction),
    }))
}

/// Any other key belongs to the focused field.
fn read_in_table(key: Key, modifiers: Modifiers, table: &DataTable) -> Option<Input> {
    match key {
        _ if modifiers.alt => None,
        Key::Character { typed, physical } if modifiers.command && !modifiers.shift => {
            table.shortcut(if typed.is_ascii() { typed } else { physical? })
        }
        _ if modifiers.command => None,
        Key::Enter => Some(Input::Confirm),
        Key::Escape => Some(Input::Back),
        Key::Tab if modifiers.shift => Some(Input::Table(TableInput::PreviousCell)),
        Key::Tab => Some(Input::Table(TableInput::NextCell)),
        Key::Arrow(direction @ (Direction::Up | Direction::Down)) => {
            Some(Input::Direction(direction))
        }
        Key::Arrow(direction) if table.focused_text().is_none() => {
            Some(Input::Direction(direction))
        }
        Key::PageUp => table.jump(-DataTable::PAGE_ROWS),
        Key::PageDown => table.jump(DataTable::PAGE_ROWS),
        Key::Character { .. }
        | Key::Arrow(_)
        | Key::Backspace
        | Key::Home
        | Key::End
        | Key::F11 => None,
    }
}

fn read_character(
    typed: char,
    physical: Option<char>,
    modifiers: Modifiers,
    presenter: &Presenter,
) -> Option<KeyCommand> {
    // A keyboard with no Latin letters has them in the American places.
    let character = if typed.is_ascii() { typed } else { physical? }.to_ascii_uppercase();
    let action = |action| Some(KeyCommand::Input(Input::Action(action)));
    // Many keyboards type `[` or `#` only with AltGr, which Windows reports as Ctrl and Alt.
    let is_third_level = typed.is_ascii_punctuation() && Some(typed) != physical;
    match (modifiers, character) {
        (Modifiers { alt: true, .. }, _) if !is_third_level => return None,
        (Modifiers { alt: true, .. } | Modifiers { command: false, .. }, _) => {}
        (Modifiers { shift: false, .. }, 'Z') => return action(Action::Undo),
        (_, 'Z' | 'Y') => return action(Action::Redo),
        _ => return None,
    }
    Some(match (presenter.showing, character) {
        (Showing::Handheld, 'A') => KeyCommand::Input(Input::Confirm),
        (Showing::Handheld, 'B') => KeyCommand::Input(Input::Back),
        // In a replay `+` sets the speed, so only its twin on the same key zooms in.
        (Showing::Board(BoardUse::Watching, _), '+') => {
            KeyCommand::Input(Input::for_key(character)?)
        }
        (Showing::Board(..), '+' | '=') if presenter.cameras.own.can_zoom() => {
            KeyCommand::Zoom(ZOOM_STEP)
        }
        (Showing::Board(..), '-') => KeyCommand::Zoom(1.0 / ZOOM_STEP),
        _ => KeyCommand::Input(Input::for_key(character)?),
    })
}
