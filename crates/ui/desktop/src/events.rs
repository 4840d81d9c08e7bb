//! egui's events as the screens take them.
//!
//! egui reports the first finger as a mouse too, so the mouse is ignored while a finger is down.

use eframe::egui::{self, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase};
use rules::Direction;
use screens::{Event, Key, Modifiers, MouseButton, Pointer};

/// How far one notch of a wheel scrolls.
const NOTCH: f32 = 50.0;

#[derive(Default)]
pub(crate) struct Translator {
    /// The ids of the fingers that are down.
    fingers: Vec<u64>,
    is_mouse_down: bool,
    /// The key that the next text comes from.
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy, Default)]
struct Stroke {
    physical: Option<char>,
    modifiers: Modifiers,
    repeat: bool,
}

impl Stroke {
    fn of(self, key: Key) -> Event {
        Event::Key { key, modifiers: self.modifiers, repeat: self.repeat }
    }
}

impl Translator {
    pub(crate) fn translate(&mut self, event: &egui::Event) -> Option<Event> {
        let pointer = Pointer::Mouse;
        Some(match *event {
            egui::Event::Key { key, physical_key, pressed, repeat, modifiers, .. } => {
                let egui::Modifiers { shift, alt, command, ctrl, .. } = modifiers;
                let modifiers = Modifiers { shift, alt, command: command || ctrl };
                let stroke =
                    Stroke { physical: physical_key.and_then(character), modifiers, repeat };
                self.stroke = pressed.then_some(stroke);
                let typed = |typed| Key::Character { typed, physical: stroke.physical };
                match named(key).or_else(|| character(key).map(typed))? {
                    key if !pressed => Event::KeyUp(key),
                    // Its text follows, unless Ctrl is held.
                    Key::Character { .. } if !modifiers.command => return None,
                    key => stroke.of(key),
                }
            }
            egui::Event::Text(ref text) => {
                let stroke = self.stroke.take().unwrap_or_default();
                stroke.of(Key::Character { typed: text.chars().next()?, physical: stroke.physical })
            }
            egui::Event::Touch { id, phase, pos, .. } => self.touch(id.0, phase, pos),
            egui::Event::WindowFocused(false) => {
                *self = Self::default();
                Event::FocusLost
            }
            egui::Event::PointerGone => Event::Cancel(pointer),
            _ if !self.fingers.is_empty() => return None,
            egui::Event::PointerMoved(at) => Event::Move { pointer, at },
            egui::Event::PointerButton { pos: at, button, pressed: true, .. } => {
                let button = mouse_button(button)?;
                if std::mem::replace(&mut self.is_mouse_down, true) {
                    return None;
                }
                Event::Down { pointer, at, button }
            }
            egui::Event::PointerButton { pos: at, .. } => {
                self.is_mouse_down = false;
                Event::Up { pointer, at }
            }
            egui::Event::MouseWheel { unit, delta, source, modifiers, .. } => {
                let by = match unit {
                    MouseWheelUnit::Point => delta,
                    MouseWheelUnit::Line => delta * NOTCH,
                    MouseWheelUnit::Page => delta * NOTCH * 8.0,
                };
                let glides =
                    matches!(source, MouseWheelSource::Trackpad | MouseWheelSource::Momentum);
                Event::Wheel { by, pans: (glides || modifiers.shift) && !modifiers.command }
            }
            egui::Event::Zoom(factor) => Event::Zoom(factor),
            _ => return None,
        })
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, at: Pos2) -> Event {
        if phase != TouchPhase::Move {
            self.fingers.retain(|&other| other != id);
        }
        let pointer = Pointer::Finger(id);
        match phase {
            TouchPhase::Start => {
                self.fingers.push(id);
                Event::Down { pointer, at, button: MouseButton::Primary }
            }
            TouchPhase::Move => Event::Move { pointer, at },
            TouchPhase::End => Event::Up { pointer, at },
            TouchPhase::Cancel => Event::Cancel(pointer),
        }
    }
}

fn mouse_button(button: PointerButton) -> Option<MouseButton> {
    Some(match button {
        PointerButton::Primary => MouseButton::Primary,
        PointerButton::Secondary => MouseButton::Secondary,
        PointerButton::Middle => MouseButton::Middle,
        PointerButton::Extra1 => MouseButton::Back,
        PointerButton::Extra2 => return None,
    })
}

fn named(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::ArrowUp => Key::Arrow(Direction::Up),
        egui::Key::ArrowDown => Key::Arrow(Direction::Down),
        egui::Key::ArrowLeft => Key::Arrow(Direction::Left),
        egui::Key::ArrowRight => Key::Arrow(Direction::Right),
        egui::Key::Enter => Key::Enter,
        egui::Key::Escape | egui::Key::BrowserBack => Key::Escape,
        egui::Key::Backspace => Key::Backspace,
        egui::Key::Tab => Key::Tab,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::PageUp => Key::PageUp,
        egui::Key::PageDown => Key::PageDown,
        egui::Key::F11 => Key::F11,
        _ => return None,
    })
}

fn character(key: egui::Key) -> Option<char> {
    match key {
        egui::Key::Space => Some(' '),
        egui::Key::Minus => Some('-'),
        _ => key.symbol_or_name().to_ascii_lowercase().parse().ok().filter(char::is_ascii),
    }
}
