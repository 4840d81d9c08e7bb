//! What the game asks of its page. Each type is the class of that name in `web/src`.

use app::Date;
use wasm_bindgen::prelude::*;

use crate::mirror::Mirror;
use crate::photos::Photos;
use crate::socket::Socket;
use crate::surface::{Surface, bounds, css};

#[wasm_bindgen]
extern "C" {
    /// The class in `web/src/page.js`.
    #[wasm_bindgen(typescript_type = "import('../../../web/src/page.js').Page")]
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn site(this: &Page) -> Option<String>;
    #[wasm_bindgen(method, getter, catch)]
    pub(crate) fn storage(this: &Page) -> Result<Option<web_sys::Storage>, JsValue>;
    #[wasm_bindgen(method, getter, js_name = keyPrefix)]
    pub(crate) fn key_prefix(this: &Page) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn seed(this: &Page) -> f64;
    /// The browser's languages, with spaces between them.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn languages(this: &Page) -> String;
    #[wasm_bindgen(method, getter, js_name = reducedMotion)]
    pub(crate) fn reduced_motion(this: &Page) -> bool;
    #[wasm_bindgen(method, getter, js_name = textPercent)]
    pub(crate) fn text_percent(this: &Page) -> u16;
    #[wasm_bindgen(method, getter, js_name = canBuzz)]
    pub(crate) fn can_buzz(this: &Page) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasShareSheet)]
    pub(crate) fn has_share_sheet(this: &Page) -> bool;
    #[wasm_bindgen(method, getter, js_name = isProgressKept)]
    pub(crate) fn is_progress_kept(this: &Page) -> bool;
    #[wasm_bindgen(method, getter)]
    fn today(this: &Page) -> Vec<u32>;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn screen(this: &Page) -> Surface;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn mirror(this: &Page) -> Mirror;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn field(this: &Page) -> Field;
    #[wasm_bindgen(method, getter, js_name = fullScreen)]
    pub(crate) fn full_screen(this: &Page) -> FullScreen;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn frames(this: &Page) -> Frames;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn socket(this: &Page) -> Socket;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn photos(this: &Page) -> Photos;

    #[wasm_bindgen(method, js_name = keepProgress)]
    pub(crate) fn keep_progress(this: &Page);
    #[wasm_bindgen(method, js_name = pickFile)]
    pub(crate) fn pick_file(this: &Page);
    #[wasm_bindgen(method, js_name = saveFile)]
    pub(crate) fn save_file(this: &Page, name: &str, text: &str);
    #[wasm_bindgen(method)]
    pub(crate) fn print(this: &Page, html: &str);
    #[wasm_bindgen(method)]
    pub(crate) fn report(this: &Page, list: u32, right: u32, pairs: u32);
    /// The request is a `Bundle`, serialised by postcard.
    #[wasm_bindgen(method, js_name = saveBundle)]
    pub(crate) fn save_bundle(this: &Page, name: &str, request: &[u8]);
    #[wasm_bindgen(method, getter, js_name = canSpeak)]
    pub(crate) fn can_speak(this: &Page) -> bool;
    #[wasm_bindgen(method)]
    pub(crate) fn speak(this: &Page, text: &str, language: &str, interrupts: bool);
    #[wasm_bindgen(method, js_name = setLanguage)]
    pub(crate) fn set_language(this: &Page, tag: &str);
    #[wasm_bindgen(method, js_name = setSurroundings)]
    pub(crate) fn set_surroundings(this: &Page, points_at_button: bool, edge_colour: u32);
    #[wasm_bindgen(method)]
    pub(crate) fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub(crate) fn share(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub(crate) fn buzz(this: &Page, milliseconds: u16);
    #[wasm_bindgen(method, js_name = fetchPart)]
    pub(crate) fn fetch_part(this: &Page, name: &str);
    #[wasm_bindgen(method, js_name = fetchDeferred)]
    pub(crate) fn fetch_deferred(this: &Page);

    pub(crate) type Field;

    #[wasm_bindgen(method)]
    fn show(this: &Field, text: &str, prompt: &str, bounds: &[f32], size: f32, colours: &[u32]);
    #[wasm_bindgen(method)]
    fn hide(this: &Field);

    pub(crate) type FullScreen;

    #[wasm_bindgen(method, getter, js_name = isPossible)]
    pub(crate) fn is_possible(this: &FullScreen) -> bool;
    #[wasm_bindgen(method)]
    pub(crate) fn set(this: &FullScreen, is_wanted: bool);

    pub(crate) type Frames;

    #[wasm_bindgen(method, js_name = wakeIn)]
    pub(crate) fn wake_in(this: &Frames, seconds: f64);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// In seconds, on a clock that does not follow the calendar.
pub(crate) fn now() -> f64 {
    milliseconds() / 1000.0
}

impl Page {
    pub(crate) fn date(&self) -> Option<Date> {
        let [year, month, day] = self.today()[..] else { return None };
        Date::new(year.try_into().ok()?, month, day)
    }
}

impl Field {
    pub(crate) fn follow(&self, field: Option<&screens::Field>) {
        let Some(screens::Field { rect, entry, font, ink, hint, selection, .. }) = field else {
            return self.hide();
        };
        let colours = [*ink, *hint, *selection].map(css);
        self.show(&entry.text, &entry.prompt, &bounds(*rect), font.size, &colours);
    }
}
