//! Gives the screens' targets to screen readers, through AccessKit.

use eframe::egui::accesskit::{self, Action, Node, NodeId, Toggled};
use eframe::egui::{Context, Id, Rect, accesskit_root_id};
use screens::{Driver, Role, Target};

pub(crate) fn publish(driver: &Driver, ctx: &Context) {
    // Asking for the root, which is there anyway, tells whether a tree is being built.
    if ctx.has_accesskit_node(accesskit_root_id()) {
        for target in driver.targets() {
            ctx.accesskit_node_builder(Id::unique(target.id), |node| describe(target, node));
        }
    }
}

pub(crate) fn target_of(driver: &Driver, node: NodeId) -> Option<u64> {
    let mut ids = driver.targets().into_iter().map(|target| target.id);
    ids.find(|id| Id::unique(id).accesskit_id() == node)
}

fn describe(target: Target, node: &mut Node) {
    node.set_role(match target.role {
        Role::Button => accesskit::Role::Button,
        Role::Switch => accesskit::Role::Switch,
        Role::Heading => accesskit::Role::Heading,
        Role::Label => accesskit::Role::Label,
    });
    let Rect { min, max } = target.rect;
    node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
    if target.role == Role::Label {
        // A label is read by its value alone.
        node.set_value([target.name, target.value].join(" ").trim_end());
    } else {
        node.set_label(target.name);
        if !target.value.is_empty() {
            node.set_value(target.value);
        }
    }
    if !target.description.is_empty() {
        node.set_description(target.description);
    }
    if let Some(toggled) = target.toggled {
        node.set_toggled(Toggled::from(toggled));
    }
    if !target.enabled {
        node.set_disabled();
    }
    if matches!(target.role, Role::Button | Role::Switch) {
        node.add_action(Action::Click);
    }
}
