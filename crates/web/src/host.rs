//! The page, as the world around the window's own drawing.

use std::cell::RefCell;
use std::rc::Rc;

use app::{App, Date, Input, Sound, View, Volume};
use eframe::egui::Context;
use eframe::egui::epaint::MarginF32;
use sound::Speaker;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class in `web/src/page.js`.
    #[wasm_bindgen(typescript_type = "import('../../../web/src/page.js').Page")]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn canvas(this: &Page) -> web_sys::HtmlCanvasElement;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn seed(this: &Page) -> f64;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn locale(this: &Page) -> String;
    #[wasm_bindgen(method, getter, js_name = reducedMotion)]
    pub(crate) fn reduced_motion(this: &Page) -> bool;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn site(this: &Page) -> String;
    #[wasm_bindgen(method, getter)]
    fn today(this: &Page) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn insets(this: &Page) -> Vec<f32>;

    #[wasm_bindgen(method)]
    fn announce(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = saveFile)]
    fn save_file(this: &Page, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Page);
    #[wasm_bindgen(method, js_name = setFullScreen)]
    fn set_full_screen(this: &Page, full_screen: bool);
    #[wasm_bindgen(method)]
    fn drawn(this: &Page, language: &str, at_top: bool);
}

impl Page {
    pub(crate) fn date(&self) -> Option<Date> {
        let [year, month, day] = self.today()[..] else { return None };
        Date::new(year.try_into().ok()?, month, day)
    }
}

pub(crate) struct PageHost {
    page: Page,
    inbox: Rc<RefCell<Vec<Input>>>,
    speaker: Speaker,
    today: Option<Date>,
}

impl PageHost {
    pub(crate) fn new(page: Page, inbox: Rc<RefCell<Vec<Input>>>) -> Self {
        Self { page, inbox, speaker: Speaker::new(), today: None }
    }
}

impl gui::Host for PageHost {
    fn take_inputs(&mut self, _: &Context) -> Vec<Input> {
        let mut inputs = self.inbox.take();
        let today = self.page.date();
        if today != self.today {
            self.today = today;
            inputs.extend(today.map(Input::Today));
        }
        inputs
    }

    fn play(&mut self, sound: Sound, volume: Volume) {
        self.speaker.play(sound, volume);
    }

    fn announce(&mut self, text: &str) {
        self.page.announce(text);
    }

    fn save_file(&mut self, name: &str, text: &str) {
        self.page.save_file(name, text);
        // A page never learns where its download went.
        self.inbox.borrow_mut().push(Input::FileSaved(Ok(name.into())));
    }

    fn pick_file(&mut self) {
        self.page.pick_file();
    }

    fn copy(&mut self, _: &Context, text: String) {
        self.page.copy(&text);
    }

    fn set_full_screen(&mut self, _: &Context, full_screen: bool) {
        self.page.set_full_screen(full_screen);
    }

    fn insets(&self) -> MarginF32 {
        let [left, right, top, bottom] = self.page.insets().try_into().unwrap_or_default();
        MarginF32 { left, right, top, bottom }
    }

    fn drawn(&mut self, ctx: &Context, app: &App, view: &View) {
        self.page.drawn(view.style.language.tag(), app.is_at_top());
        if !self.inbox.borrow().is_empty() {
            ctx.request_repaint();
        }
    }
}
