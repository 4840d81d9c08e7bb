//! Lianliankan in a browser page: the half in WebAssembly. The other half is in `web/src`.
//!
//! The page calls [`start`] and tells the [`Game`] what happens; the game asks the page for
//! whatever only a page can do. On other targets this crate is empty.

#![cfg(target_arch = "wasm32")]

mod host;
mod mirror;
mod storage;
mod tab;

use std::cell::RefCell;
use std::rc::Rc;

use app::{Action, App, Config, Input, Language, Platform};
use eframe::egui::Context;
use eframe::{WebOptions, WebRunner};
use gui::Gui;
use wasm_bindgen::prelude::*;

use host::{Page, PageHost};
use mirror::Mirror;
use storage::LocalStorage;
use tab::Tab;

/// Starts the game on the page's canvas.
#[wasm_bindgen]
pub async fn start(page: Page) -> Result<Game, JsValue> {
    let mut config = Config::new(Platform::Web, page.seed() as u64);
    config.language = Language::for_locale(&page.locale());
    config.reduced_motion = page.reduced_motion();
    config.today = page.date();
    config.site = Some(page.site());
    let app = App::new(config, Box::new(LocalStorage));

    let canvas = page.canvas();
    let inbox = Rc::default();
    let host = PageHost::new(page, Rc::clone(&inbox));
    let runner = WebRunner::new();
    let create: eframe::AppCreator = Box::new(|creation| {
        let ctx = &creation.egui_ctx;
        ctx.enable_accesskit();
        Ok(Box::new(Tab::new(ctx, Gui::new(ctx, app, host))))
    });
    runner.start(canvas, WebOptions::default(), create).await?;
    let ctx = runner.app_mut::<Tab>().ok_or("the game did not start")?.ctx.clone();
    Ok(Game { runner, ctx, inbox })
}

/// The running game.
#[wasm_bindgen]
pub struct Game {
    runner: WebRunner,
    ctx: Context,
    inbox: Rc<RefCell<Vec<Input>>>,
}

#[wasm_bindgen]
impl Game {
    /// Pauses and saves at once, since a closing tab gets no further frame.
    pub fn hide(&self) {
        match self.runner.app_mut::<Tab>() {
            Some(mut tab) => tab.gui.handle(&self.ctx, Input::Hidden),
            None => self.inbox.borrow_mut().push(Input::Hidden),
        }
        self.redraw();
    }

    /// The tab is in front again, or another tab has saved something.
    pub fn show(&self) {
        self.send(Input::Shown);
    }

    /// The browser's back button.
    pub fn back(&self) {
        self.send(Input::Leave);
    }

    /// A link, or the content of a file.
    pub fn open(&self, content: Vec<u8>) {
        self.send(Input::Open(content));
    }

    /// The whole new text of the menu's entry.
    pub fn enter(&self, text: String) {
        self.send(Input::Text(text));
    }

    /// The browser has left full screen, or would not enter it.
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen(&self) {
        self.send(Input::Action(Action::FullScreen));
    }

    /// Something that the page will be asked about has changed.
    pub fn redraw(&self) {
        self.ctx.request_repaint();
    }

    /// Tells the mirror what the last frame showed.
    pub fn describe(&self, mirror: &Mirror) {
        if let Some(tree) = self.runner.app_mut::<Tab>().as_ref().and_then(|tab| tab.tree.as_ref())
        {
            mirror.show(tree);
        }
    }

    /// Clicks a control that the mirror was told of.
    pub fn press(&self, id: u64) {
        if let Some(mut tab) = self.runner.app_mut::<Tab>() {
            tab.pending.push(mirror::click(id));
        }
        self.redraw();
    }

    fn send(&self, input: Input) {
        self.inbox.borrow_mut().push(input);
        self.redraw();
    }
}
