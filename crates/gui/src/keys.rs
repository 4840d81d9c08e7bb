//! Turns the keyboard's events into the app's inputs, and into zooming and scrolling.

use app::{Action, Input};
use eframe::egui::{Event, Key, Modifiers, vec2};
use rules::Direction;

use crate::board::Use;
use crate::console::Console;
use crate::stage::{Showing, Stage};
use crate::table::ZOOM_STEP;

/// How far Page Up and Page Down scroll, in design points.
const PAGE: f32 = 260.0;

#[derive(Default)]
pub(crate) struct Keys {
    /// Whether the last key event was a repeat, and so the text that follows it is one too.
    repeating: bool,
}

impl Keys {
    pub(crate) fn read(&mut self, event: &Event, stage: &mut Stage) -> Option<Input> {
        let is_typing = stage.layout.field.is_some();
        let input = match event {
            Event::Key { key, pressed, repeat, modifiers, .. } => {
                self.repeating = *pressed && *repeat;
                pressed.then(|| read_key(*key, *modifiers, stage))??
            }
            Event::Text(text) if !is_typing => read_character(text.chars().next()?, stage)?,
            Event::Paste(text) if !is_typing => {
                return Some(Input::Open(text.clone().into_bytes()));
            }
            _ => return None,
        };
        if self.repeating && !may_repeat(&input) {
            return None;
        }
        match Console::button_for(&input) {
            Some(button) if stage.showing == Showing::Handheld => stage.console.press(button),
            // To the app, the button beside the selected one is the next row or the one before.
            _ if stage.layout.partner.map(Input::Direction).as_ref() == Some(&input) => {
                let is_next = stage.layout.partner == Some(Direction::Right);
                Some(Input::Direction(if is_next { Direction::Down } else { Direction::Up }))
            }
            _ => Some(input),
        }
    }
}

/// A key that is held too long must not spend every hint, or run through several menus.
fn may_repeat(input: &Input) -> bool {
    use Action::{NextBrush, PreviousBrush, Redo, StepBack, StepForward, Undo};
    matches!(
        input,
        Input::Direction(_)
            | Input::Action(Undo | Redo | StepBack | StepForward | PreviousBrush | NextBrush)
    )
}

fn read_key(key: Key, modifiers: Modifiers, stage: &mut Stage) -> Option<Input> {
    Some(match key {
        Key::F11 => Input::Action(Action::FullScreen),
        Key::Enter if modifiers.alt => Input::Action(Action::FullScreen),
        Key::Enter => Input::Confirm,
        Key::Escape | Key::BrowserBack => Input::Back,
        Key::ArrowUp | Key::ArrowDown if stage.showing == Showing::Reading => {
            stage.scroll.wheel(vec2(0.0, if key == Key::ArrowUp { PAGE } else { -PAGE }) / 4.0);
            return None;
        }
        Key::ArrowUp => Input::Direction(Direction::Up),
        Key::ArrowDown => Input::Direction(Direction::Down),
        Key::Tab if stage.showing == Showing::Menu && !modifiers.alt && !modifiers.command => {
            Input::Direction(if modifiers.shift { Direction::Up } else { Direction::Down })
        }
        Key::PageUp | Key::PageDown => {
            let by = vec2(0.0, if key == Key::PageUp { PAGE } else { -PAGE });
            stage.scroll.wheel(by);
            stage.camera.pan(by);
            return None;
        }
        _ if stage.layout.field.is_some() => return None,
        Key::Backspace => Input::Back,
        Key::ArrowLeft => Input::Direction(Direction::Left),
        Key::ArrowRight => Input::Direction(Direction::Right),
        Key::Z if modifiers.command && !modifiers.shift => Input::Action(Action::Undo),
        Key::Z | Key::Y if modifiers.command => Input::Action(Action::Redo),
        _ => return None,
    })
}

fn read_character(character: char, stage: &mut Stage) -> Option<Input> {
    let zoom = match (stage.showing, character.to_ascii_uppercase()) {
        (Showing::Handheld, 'A') => return Some(Input::Confirm),
        (Showing::Handheld, 'B') => return Some(Input::Back),
        // In a replay `+` sets the speed, so only its twin on the same key zooms in.
        (Showing::Board(Use::Watching, _), '+') => return Input::for_key(character),
        (Showing::Board(..), '+' | '=') if stage.camera.can_zoom() => ZOOM_STEP,
        (Showing::Board(..), '-') => 1.0 / ZOOM_STEP,
        _ => return Input::for_key(character),
    };
    stage.camera.step_zoom(zoom);
    None
}
