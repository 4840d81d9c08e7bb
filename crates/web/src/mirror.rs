//! Hands egui's accessibility tree to the page, as eframe does not.

use eframe::egui::Event;
use eframe::egui::accesskit::{
    Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class in `web/src/mirror.js`.
    #[wasm_bindgen(typescript_type = "import('../../../web/src/mirror.js').Mirror")]
    pub type Mirror;

    #[wasm_bindgen(method)]
    fn put(this: &Mirror, id: u64, role: &str, text: &[JsValue], state: &[JsValue], bounds: &[f64]);
}

impl Mirror {
    /// Puts each named node, in reading order.
    pub(crate) fn show(&self, update: &TreeUpdate) {
        let mut waiting: Vec<_> = update.tree.iter().map(|tree| tree.root).collect();
        while let Some(id) = waiting.pop() {
            if let Some((_, node)) = update.nodes.iter().find(|(other, _)| *other == id) {
                self.show_node(id, node);
                waiting.extend(node.children().iter().rev());
            }
        }
    }

    fn show_node(&self, id: NodeId, node: &Node) {
        let Some(bounds) = node.bounds() else { return };
        let role = match node.role() {
            // The window's own live region would only repeat the page's.
            _ if node.live().is_some() => return,
            Role::TextRun => return,
            Role::TextInput => "textbox",
            Role::Switch | Role::CheckBox => "switch",
            Role::Heading => "heading",
            _ if node.supports_action(Action::Click) => "button",
            _ => "paragraph",
        };
        let text = [node.label(), node.value()].map(|text| text.unwrap_or_default());
        if text == ["", ""] {
            return;
        }
        let on = node.toggled().map(|toggled| toggled == Toggled::True);
        let state = [node.is_disabled().into(), on.into(), node.is_selected().into()];
        let bounds = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
        self.put(id.0, role, &text.map(JsValue::from), &state, &bounds);
    }
}

/// What a screen reader on a desktop would send.
pub(crate) fn click(id: u64) -> Event {
    Event::AccessKitActionRequest(ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id),
        data: None,
    })
}
