//! Tells the page's unseen elements, which screen readers use, what has changed on the canvas.

use std::collections::HashMap;

use screens::{Role, Target};
use wasm_bindgen::prelude::*;

use crate::surface::bounds;

#[wasm_bindgen]
extern "C" {
    /// The class in `web/src/mirror.js`.
    pub(crate) type Mirror;

    #[wasm_bindgen(method)]
    pub(crate) fn announce(this: &Mirror, text: &str);
    #[wasm_bindgen(method)]
    fn put(this: &Mirror, id: u64, role: &str, text: &[JsValue], state: &[JsValue], bounds: &[f32]);
    #[wasm_bindgen(method)]
    fn remove(this: &Mirror, id: u64);
    #[wasm_bindgen(method)]
    fn arrange(this: &Mirror, ids: &[u64]);
}

impl Mirror {
    pub(crate) fn update(&self, before: &[Target], now: &[Target]) {
        let mut gone: HashMap<_, _> = before.iter().map(|target| (target.id, target)).collect();
        let mut is_remade = false;
        for target in now {
            let old = gone.remove(&target.id);
            if old.is_some_and(|old| old.role != target.role) {
                self.remove(target.id);
                is_remade = true;
            }
            if old != Some(target) {
                self.show(target);
            }
        }
        gone.into_keys().for_each(|id| self.remove(id));
        let [old_order, order] =
            [before, now].map(|targets| targets.iter().map(|it| it.id).collect::<Vec<_>>());
        if is_remade || order != old_order {
            self.arrange(&order);
        }
    }

    fn show(&self, target: &Target) {
        let role = match target.role {
            Role::Button => "button",
            Role::Switch => "switch",
            Role::Heading => "heading",
            Role::Label => "paragraph",
        };
        let text = [&target.name, &target.value, &target.description].map(JsValue::from);
        let state = [target.enabled.into(), target.toggled.into(), target.selected.into()];
        self.put(target.id, role, &text, &state, &bounds(target.rect));
    }
}
