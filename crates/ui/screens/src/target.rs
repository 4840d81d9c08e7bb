//! What a drawn frame offers to fingers, the mouse and screen readers.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use app::Input;
use emath::{Pos2, Rect};

use crate::Key;

/// What pressing something does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Press {
    /// Sent on release, since the finger may turn out to scroll. Only a release counts as a gesture
    /// in a browser, so whatever copies or picks a file is one of these.
    Click(Input),
    /// Sent at once.
    Button(Input),
    /// One of the drawn handheld's buttons.
    Pad(handheld::Button),
    /// Zooms the board by this factor.
    Zoom(f32),
    /// The board, which reads presses by their place.
    Board,
    /// Something that a drag or the wheel scrolls.
    Scroll,
}

impl Press {
    pub(crate) fn row(index: usize) -> Self {
        Self::Click(Input::Row(index))
    }
}

/// What a target is to a screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It can be pressed.
    Button,
    /// It can be pressed, and is on or off.
    Switch,
    /// The screen's title, or a part's.
    Heading,
    /// Any other text.
    Label,
}

/// Something on the screen that can be read or pressed.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// It follows the name, so it lasts while other targets come and go.
    pub id: u64,
    /// What it is.
    pub role: Role,
    /// Where it lies, which may be out of sight.
    pub rect: Rect,
    /// What it is called.
    pub name: String,
    /// Its setting or count. Often empty.
    pub value: String,
    /// What it leads to. Often empty.
    pub description: String,
    /// Whether a switch is on, or a tile or brush is chosen.
    pub toggled: Option<bool>,
    /// Whether it is drawn as able to act.
    pub enabled: bool,
    /// Whether Enter would press it.
    pub selected: bool,
    /// Only the part inside this can be pressed.
    pub(crate) clip: Rect,
    pub(crate) press: Option<Press>,
}

impl Target {
    pub(crate) fn button(rect: Rect, name: &str, press: Press) -> Self {
        Self { press: Some(press), role: Role::Button, ..Self::label(rect, name) }
    }

    /// A region that only pointers know of.
    pub(crate) fn area(rect: Rect, press: Press) -> Self {
        Self::button(rect, "", press)
    }

    pub(crate) fn heading(rect: Rect, text: &str) -> Self {
        Self { role: Role::Heading, ..Self::label(rect, text) }
    }

    pub(crate) fn label(rect: Rect, text: &str) -> Self {
        Self {
            id: 0,
            role: Role::Label,
            rect,
            name: text.into(),
            value: String::new(),
            description: String::new(),
            toggled: None,
            enabled: true,
            selected: false,
            clip: Rect::EVERYTHING,
            press: None,
        }
    }
}

/// The targets of one frame, from the back to the front, in design points.
#[derive(Default)]
pub(crate) struct Targets(pub(crate) Vec<Target>);

impl Targets {
    /// The frontmost thing that can be pressed at a place.
    pub(crate) fn under(&self, at: Pos2) -> Option<&Press> {
        let is_hit = |target: &&Target| target.rect.contains(at) && target.clip.contains(at);
        self.0.iter().rev().filter(is_hit).find_map(|target| target.press.as_ref())
    }
}

/// Gives each target its id, and its place in the window's points.
pub(crate) fn publish(targets: &mut [Target], scale: f32) {
    let mut twins = HashMap::new();
    for target in targets {
        let name = hash(&target.name);
        target.id = hash((name, *twins.entry(name).and_modify(|it| *it += 1).or_insert(0_u32)));
        target.rect = target.rect * scale;
    }
}

/// The same number for the same value, in every run.
pub(crate) fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// What the pointers and keys are doing, as far as it changes the look of things.
#[derive(Default)]
pub(crate) struct Pointing {
    /// Where the mouse hovers, if there is one.
    pub(crate) mouse: Option<Pos2>,
    /// What is held down.
    pub(crate) held: Vec<Press>,
    pub(crate) keys: Vec<Key>,
}
