//! The page's way to rooms.

use room::{Network, Server, Signal};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class in `web/src/socket.js`.
    pub(crate) type Socket;

    #[wasm_bindgen(method, getter)]
    fn server(this: &Socket) -> String;
    #[wasm_bindgen(method, getter, js_name = wasOpen)]
    fn was_open(this: &Socket) -> bool;
    #[wasm_bindgen(method)]
    fn connect(this: &Socket, address: &str);
    #[wasm_bindgen(method)]
    fn say(this: &Socket, text: &str);
    #[wasm_bindgen(method, js_name = hangUp)]
    fn hang_up(this: &Socket);
    #[wasm_bindgen(method)]
    fn take(this: &Socket) -> JsValue;
}

impl Network for Socket {
    fn open(&mut self, address: &str) {
        self.connect(address);
    }

    fn send(&mut self, text: &str) {
        self.say(text);
    }

    fn close(&mut self) {
        self.hang_up();
    }

    fn was_in_room(&self) -> bool {
        self.was_open()
    }

    fn signal(&mut self) -> Option<Signal> {
        let heard = self.take();
        let state = |is_open| if is_open { Signal::Opened } else { Signal::Closed };
        heard.as_string().map(Signal::Text).or_else(|| heard.as_bool().map(state))
    }

    fn home(&self) -> Option<Server> {
        self.server().parse().ok()
    }
}
