//! What a frontend tells of pointers and keys. Places are in the window's points.

use emath::{Pos2, Vec2};
use rules::Direction;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// A button was pressed, or a finger landed, which counts as the primary button.
    Down { pointer: Pointer, at: Pos2, button: MouseButton },
    /// A pointer moved, pressed or not.
    Move { pointer: Pointer, at: Pos2 },
    /// A button was released, or a finger lifted.
    Up { pointer: Pointer, at: Pos2 },
    /// The system took a finger over, or the mouse left the window.
    Cancel(Pointer),
    /// Content is to move by this much. Over a board a wheel zooms instead, unless it `pans`.
    Wheel { by: Vec2, pans: bool },
    /// A pinch on a trackpad, by this factor.
    Zoom(f32),
    /// A key was pressed, or repeats because it is held.
    Key { key: Key, modifiers: Modifiers, repeat: bool },
    /// A key was released.
    KeyUp(Key),
    /// No release will come for what is held.
    FocusLost,
}

/// What points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The one pointer that hovers.
    Mouse,
    /// A finger or a pen, with a number that lasts while it is down.
    Finger(u64),
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    /// Chooses.
    Primary,
    /// Highlights a kind, or pans.
    Secondary,
    /// Pans.
    Middle,
    /// Goes back.
    Back,
}

/// The keys that mean something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named as on the keyboard")]
pub enum Key {
    Arrow(Direction),
    Enter,
    Escape,
    Backspace,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
    F11,
    /// What the key types, and what it would type on an American keyboard.
    Character {
        typed: char,
        physical: Option<char>,
    },
}

/// The keys that are held with another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Shift.
    pub shift: bool,
    /// Alt, Option or AltGr.
    pub alt: bool,
    /// Ctrl or Command.
    pub command: bool,
}
