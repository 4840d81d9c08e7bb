//! The rest of the game: every scene beyond a first game's, and the opening of files and links.
//!
//! Only [`App::add_rest`] names that code, and all else reaches it through the pointers that it
//! stores. So the site can start without it, and calls `add_rest` once it has been downloaded.

use i18n::page;
use play::Shell;

use super::{App, Layer, Role};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Next, Route};
use crate::scene::{AnyScene, Fixed};
use crate::text::menu;
use crate::{Effect, Page, opening, router};

#[derive(Clone, Copy)]
pub(super) struct Rest {
    scene: fn(Route, &mut Context) -> Option<Box<dyn AnyScene>>,
    open: fn(&[u8], &mut Context) -> Next,
}

impl App {
    /// Adds what [`App::without_rest`] left out, and shows the scene that was waiting for it.
    pub fn add_rest(&mut self) {
        self.rest = Some(Rest { scene: router::scene, open: opening::open });
        self.end_waiting(|route, _| route);
    }

    /// Tells a player who is waiting for the rest that it could not be fetched.
    pub fn miss_rest(&mut self) {
        self.end_waiting(|_, cx| missing(cx));
    }

    /// The route's scene, or one that waits for it.
    pub(super) fn layer_from_rest(&mut self, route: Route) -> Option<Layer> {
        let Some(rest) = self.rest else {
            self.cx.emit(Effect::FetchRest);
            let waiting = Layer::new(Box::new(Fixed(loading)), Role::Plain);
            return Some(Layer { awaited: Some(route), ..waiting });
        };
        (rest.scene)(route, &mut self.cx).map(|scene| Layer::new(scene, Role::Plain))
    }

    /// A host fetches the rest before it opens anything, so without it the fetch has failed.
    pub(super) fn open_with_rest(&mut self, bytes: &[u8]) -> Next {
        match self.rest {
            Some(rest) => (rest.open)(bytes, &mut self.cx),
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
