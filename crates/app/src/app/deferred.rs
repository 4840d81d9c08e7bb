//! The deferred code: every scene beyond a first game's, and the opening of files and links.
//!
//! Only [`App::add_deferred`] names that code, and all else reaches it through the pointers that it
//! stores. So the site can start without it, and calls `add_deferred` once it has been downloaded.

use i18n::page;
use import::{Import, Options};
use play::Shell;
use wordlist::{List, Note};

use super::{App, Layer, Role};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::modes::deferred::is_rated_puzzle;
use crate::route::{Next, Route};
use crate::scene::{AnyScene, Fixed};
use crate::text::menu;
use crate::{Effect, Page, opening, router};

#[derive(Clone, Copy)]
pub(super) struct Deferred {
    scene: fn(Route, &mut Context) -> Option<Box<dyn AnyScene>>,
    open: fn(&[u8], &mut Context) -> Next,
}

impl App {
    /// Adds what [`App::without_deferred`] left out, and shows the scene that was waiting for it.
    pub fn add_deferred(&mut self) {
        self.deferred = Some(Deferred { scene: router::scene, open: opening::open });
        self.end_waiting(|route, _| route);
    }

    /// Lends the game the readers of files, for a frontend that is built without `import`'s own.
    pub fn set_reader(&mut self, reader: impl Fn(&[u8], &Options) -> Import + 'static) {
        self.cx.reader = Some(Box::new(reader));
    }

    /// Opens what the frontend has read itself, with the notes on a board.
    pub fn open_import(&mut self, import: Import) {
        let content = opening::content(import, &[], &self.cx);
        let next = opening::follow(content, &mut self.cx);
        self.go_from_outside(next);
    }

    /// Puts a list that the frontend has read on the shelf, and shows the notes on it.
    pub fn open_list(&mut self, list: List, notes: &[Note]) {
        let next = opening::keep_list(list, notes, &mut self.cx);
        self.go_from_outside(next);
    }

    /// Tells a player who is waiting for the deferred code that it could not be fetched.
    pub fn fail_deferred(&mut self) {
        self.end_waiting(|_, cx| missing(cx));
    }

    /// Takes the file of rated puzzles, or its absence, and shows the scene that was waiting for it.
    pub fn add_puzzles(&mut self, file: Option<Vec<u8>>) {
        let file = file.and_then(|bytes| String::from_utf8(bytes).ok());
        match file.filter(|text| text.contains("\npuzzle-1 ") && text.ends_with('\n')) {
            Some(text) => {
                self.cx.rated_puzzles = Some(text.into());
                self.end_waiting(|route, _| route);
            }
            None => self.fail_deferred(),
        }
    }

    /// The route's scene, or one that waits for it.
    pub(super) fn deferred_layer(&mut self, route: Route) -> Option<Layer> {
        let lacks_puzzles = self.cx.rated_puzzles.is_none() && is_rated_puzzle(&route);
        let Some(deferred) = self.deferred.filter(|_| !lacks_puzzles) else {
            let has_code = self.deferred.is_some();
            self.cx.emit(if has_code { Effect::FetchPuzzles } else { Effect::FetchDeferred });
            let waiting = Layer::new(Box::new(Fixed(loading)), Role::Plain);
            return Some(Layer { awaited: Some(route), ..waiting });
        };
        (deferred.scene)(route, &mut self.cx).map(|scene| Layer::new(scene, Role::Plain))
    }

    /// A frontend fetches the deferred code before it opens anything, so without it the fetch has failed.
    pub(super) fn open_deferred(&mut self, bytes: &[u8]) -> Next {
        match self.deferred {
            Some(deferred) => (deferred.open)(bytes, &mut self.cx),
            None => Next::Push(missing(&self.cx)),
        }
    }

    /// Replaces each waiting scene by that of the route that `replacement` gives for its own.
    fn end_waiting(&mut self, replacement: fn(Route, &Context) -> Route) {
        if self.above.iter().all(|layer| layer.awaited.is_none()) {
            return;
        }
        for layer in std::mem::take(&mut self.above) {
            match layer.awaited {
                Some(route) => self.push(replacement(route, &self.cx)),
                None => self.above.push(layer),
            }
        }
        self.has_moved = true;
        self.go(Next::Stay);
    }
}

fn loading(cx: &Context) -> Form {
    let mut form = Form::new(Page::Plain, cx.say(page::LOADING).into(), cx);
    form.button(menu::BACK, Command::Back);
    form
}

fn missing(cx: &Context) -> Route {
    Route::Refusal(cx.say(page::NO_PART).into())
}
