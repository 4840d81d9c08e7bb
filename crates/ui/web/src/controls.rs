//! The browser's pointer and key events, as the screens know them.

use rules::Direction;
use screens::emath::{pos2, vec2};
use screens::{Event, Key, Modifiers, MouseButton, Pad, Pointer};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::page::now;

/// In each of these, `finger` is absent for the mouse.
#[wasm_bindgen]
impl Game {
    /// A finger landed, or a button was pressed.
    #[wasm_bindgen(js_name = pointerDown)]
    pub fn pointer_down(&mut self, finger: Option<u32>, x: f32, y: f32, button: i32) {
        let button = match button {
            0 => MouseButton::Primary,
            1 => MouseButton::Middle,
            2 => MouseButton::Secondary,
            // The browser itself goes back and forward.
            _ => return,
        };
        self.event(Event::Down { pointer: pointer(finger), at: pos2(x, y), button });
    }

    /// A pointer moved.
    #[wasm_bindgen(js_name = pointerMove)]
    pub fn pointer_move(&mut self, finger: Option<u32>, x: f32, y: f32) {
        self.event(Event::Move { pointer: pointer(finger), at: pos2(x, y) });
    }

    /// A finger lifted, or a button was released.
    #[wasm_bindgen(js_name = pointerUp)]
    pub fn pointer_up(&mut self, finger: Option<u32>, x: f32, y: f32) {
        self.event(Event::Up { pointer: pointer(finger), at: pos2(x, y) });
    }

    /// The system took a finger over, or the mouse left.
    #[wasm_bindgen(js_name = pointerGone)]
    pub fn pointer_gone(&mut self, finger: Option<u32>) {
        self.event(Event::Cancel(pointer(finger)));
    }

    /// Content is to move by this much.
    pub fn wheel(&mut self, x: f32, y: f32, pans: bool) {
        self.event(Event::Wheel { by: vec2(x, y), pans });
    }

    /// A pinch on a trackpad.
    pub fn zoom(&mut self, factor: f32) {
        self.event(Event::Zoom(factor));
    }

    /// Takes a key by its `key` and `code`, and says whether the game uses it.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(
        &mut self,
        name: &str,
        code: &str,
        shift: bool,
        alt: bool,
        command: bool,
        repeat: bool,
    ) -> bool {
        let modifiers = Modifiers { shift, alt, command };
        key(name, code).is_some_and(|key| self.event(Event::Key { key, modifiers, repeat }))
    }

    /// A gamepad's buttons, one bit for each, and its left stick.
    pub fn pad(&mut self, id: usize, buttons: u16, x: f32, y: f32) {
        let mut pad = Pad::default();
        // Some browsers tell every page of a pad, and the player may be steering another.
        if !self.is_away {
            (pad.buttons, pad.stick) = (buttons, vec2(x, y));
        }
        self.driver.pad(id, Some(pad), now());
        self.settle();
    }

    /// A gamepad was unplugged.
    #[wasm_bindgen(js_name = padGone)]
    pub fn pad_gone(&mut self, id: usize) {
        self.driver.pad(id, None, now());
    }

    /// A key was released.
    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, name: &str, code: &str) {
        if let Some(key) = key(name, code) {
            self.event(Event::KeyUp(key));
        }
    }
}

fn pointer(finger: Option<u32>) -> Pointer {
    finger.map_or(Pointer::Mouse, |id| Pointer::Finger(id.into()))
}

fn key(name: &str, code: &str) -> Option<Key> {
    Some(match name {
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Tab" => Key::Tab,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "F11" => Key::F11,
        _ => Key::Character { typed: name.parse().ok()?, physical: on_american_keyboard(code) },
    })
}

fn on_american_keyboard(code: &str) -> Option<char> {
    Some(match code {
        "BracketLeft" => '[',
        "BracketRight" => ']',
        "Comma" => ',',
        "Period" => '.',
        "Minus" => '-',
        "Equal" => '=',
        _ => {
            let name = code.strip_prefix("Key").or(code.strip_prefix("Digit"))?;
            name.parse::<char>().ok()?.to_ascii_lowercase()
        }
    })
}
