//! What a drawn frame offers to fingers, the mouse and screen readers.

use app::Input;
use eframe::egui::accesskit::{self, Toggled};
use eframe::egui::{Context, Id, Pos2, Rect, Role};

/// What pressing something does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Press {
    /// Sent on release, since the finger may turn out to scroll.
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

/// Something on the screen, in design points.
pub(crate) struct Target {
    pub(crate) rect: Rect,
    /// Only the part inside this can be pressed.
    pub(crate) clip: Rect,
    pub(crate) press: Option<Press>,
    pub(crate) role: Role,
    /// Without one, screen readers are not told of it.
    pub(crate) name: String,
    pub(crate) value: String,
    pub(crate) description: String,
    pub(crate) toggled: Option<bool>,
    pub(crate) enabled: bool,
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
            rect,
            clip: Rect::EVERYTHING,
            press: None,
            role: Role::Label,
            name: text.into(),
            value: String::new(),
            description: String::new(),
            toggled: None,
            enabled: true,
        }
    }

    fn contains(&self, at: Pos2) -> bool {
        self.rect.contains(at) && self.clip.contains(at)
    }

    fn describe(&self, node: &mut accesskit::Node, scale: f32) {
        node.set_role(self.role);
        let Rect { min, max } = self.rect * scale;
        node.set_bounds(accesskit::Rect::new(
            min.x.into(),
            min.y.into(),
            max.x.into(),
            max.y.into(),
        ));
        if self.role == Role::Label {
            node.set_value(self.name.as_str());
        } else {
            node.set_label(self.name.as_str());
        }
        if !self.value.is_empty() {
            node.set_value(self.value.as_str());
        }
        if !self.description.is_empty() {
            node.set_description(self.description.as_str());
        }
        if let Some(toggled) = self.toggled {
            node.set_toggled(Toggled::from(toggled));
        }
        if !self.enabled {
            node.set_disabled();
        }
        if self.press.is_some() {
            node.add_action(accesskit::Action::Click);
        }
    }
}

/// The targets of one frame, from the back to the front.
#[derive(Default)]
pub(crate) struct Targets {
    pub(crate) list: Vec<Target>,
    /// egui's points in a design point.
    pub(crate) scale: f32,
    /// Whether a screen reader, a page or a test reads the AccessKit tree.
    pub(crate) read_aloud: bool,
}

impl Targets {
    /// What can be pressed at a place, frontmost first.
    pub(crate) fn under(&self, at: Pos2) -> impl Iterator<Item = &Press> {
        let targets = self.list.iter().rev().filter(move |target| target.contains(at));
        targets.filter_map(|target| target.press.as_ref())
    }

    /// The named targets. An id follows the name, so it lasts while others come and go.
    fn named(&self) -> impl Iterator<Item = (Id, &Target)> {
        let mut seen = std::collections::HashMap::new();
        self.list.iter().filter(|target| !target.name.is_empty()).map(move |target| {
            let twins = seen.entry(target.name.as_str()).and_modify(|twins| *twins += 1);
            (Id::unique((&target.name, *twins.or_insert(0_u32))), target)
        })
    }

    pub(crate) fn publish(&self, ctx: &Context) {
        if self.read_aloud {
            for (id, target) in self.named() {
                ctx.accesskit_node_builder(id, |node| target.describe(node, self.scale));
            }
        }
    }

    pub(crate) fn of_node(&self, node: accesskit::NodeId) -> Option<&Press> {
        self.named().find(|(id, _)| id.accesskit_id() == node)?.1.press.as_ref()
    }
}

/// What the pointers are doing, as far as it changes the look of things.
#[derive(Default)]
pub(crate) struct Pointing {
    /// Where the mouse hovers, if there is one.
    pub(crate) mouse: Option<Pos2>,
    /// What is held down.
    pub(crate) held: Vec<Press>,
}
