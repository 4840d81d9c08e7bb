//! Links, files and parts of the site on their way into the game.

use std::cell::RefCell;

use app::{App, Input};
use import::{Import, ImportError, Options};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::page::now;
use crate::parts::EmojiCode;

#[wasm_bindgen]
extern "C" {
    /// The exports of `crates/ui/importer`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Importer;

    #[wasm_bindgen(method, catch)]
    fn read(this: &Importer, bytes: &[u8], options: &[u8]) -> Result<Vec<u8>, JsValue>;
}

thread_local! {
    /// It is kept once it has come, since a preview reads its file again when a guess is overruled.
    static IMPORTER: RefCell<Option<Importer>> = const { RefCell::new(None) };
}

/// Reads a file with the importer. A link needs none, and may come before it.
fn read(bytes: &[u8], options: &Options) -> Import {
    IMPORTER.with_borrow(|importer| {
        let Some(importer) = importer else { return import::read(bytes, options) };
        let answer = || {
            let answer = importer.read(bytes, &postcard::to_allocvec(options).ok()?).ok()?;
            postcard::from_bytes(&answer).ok()
        };
        answer().unwrap_or(Import::Refused(ImportError::NotText))
    })
}

#[wasm_bindgen]
impl Game {
    /// Opens the code in an address.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: String) {
        self.handle(Input::Open(link.into_bytes()));
    }

    /// Goes where a shortcut in the manifest leads.
    #[wasm_bindgen(js_name = openShortcut)]
    pub fn open_shortcut(&mut self, name: &str) {
        self.driver.change_app(|app| app.open_shortcut(name), now());
        self.settle();
    }

    /// Enough of any file for the game to open it, or to refuse it as too large.
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read(&self) -> usize {
        Input::MAX_OPEN_BYTES + 1
    }

    /// Opens what was picked, dropped or pasted. The importer is absent if it could not be fetched.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: String, content: Vec<u8>, importer: Option<Importer>) {
        let Some(importer) = importer else { return self.report_missing_part() };
        IMPORTER.set(Some(importer));
        self.handle(Input::OpenFile(name, content));
    }

    /// Says whether a file hovers over the window.
    #[wasm_bindgen(js_name = setDropping)]
    pub fn set_dropping(&mut self, is_dropping: bool) {
        self.driver.set_dropping(is_dropping);
        self.settle();
    }

    /// Opens the way to the program's second half, which must have been instantiated.
    ///
    /// That half is whatever only this export can reach: see `xtask/site/src/split.rs`.
    #[wasm_bindgen(js_name = addDeferred)]
    pub fn add_deferred(&mut self) {
        self.painter.parts.emoji = Some(EmojiCode::new());
        self.driver.change_app(|app| app.set_reader(read), now());
        self.driver.change_app(App::add_deferred, now());
        self.settle();
    }

    /// The program's second half could not be fetched.
    #[wasm_bindgen(js_name = failDeferred)]
    pub fn fail_deferred(&mut self) {
        self.driver.change_app(App::fail_deferred, now());
        self.settle();
    }

    /// Takes a part that the game asked for. The content is absent if it could not be fetched.
    pub fn receive(&mut self, name: &str, content: Option<Vec<u8>>) {
        if name == crate::parts::PUZZLES {
            self.driver.change_app(|app| app.add_puzzles(content), now());
            self.settle();
        } else if self.painter.parts.receive(name, content, now()) {
            self.report_missing_part();
        }
        self.repaint();
    }

    /// Tells the player that a part could not be fetched.
    #[wasm_bindgen(js_name = reportMissingPart)]
    pub fn report_missing_part(&mut self) {
        self.driver.notify(i18n::page::NO_PART.get(self.locale()).into(), now());
        self.settle();
    }
}
