//! What a platform lends a client: one WebSocket at a time.

use alloc::string::String;
use core::task::Waker;

use crate::{Client, Event, Server, SocketCommand};

/// What a [`Network`]'s socket did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    /// It is open.
    Opened,
    /// A text frame came.
    Text(String),
    /// It has ended, or could not be opened.
    Closed,
}

/// A platform's way to a server. It contacts nothing until asked, and no method waits.
pub trait Network {
    /// Opens a socket, in place of any other.
    fn open(&mut self, address: &str);

    /// Sends a text frame.
    fn send(&mut self, text: &str);

    /// Closes the socket after what was sent. No more signals come from it.
    fn close(&mut self);

    /// The oldest signal not yet taken.
    fn signal(&mut self) -> Option<Signal>;

    /// Names what to wake when there is a signal. A platform that wakes its frontend itself ignores it.
    fn set_waker(&mut self, _waker: Waker) {}

    /// The server to use unless the player names one.
    fn home(&self) -> Option<Server> {
        None
    }

    /// Whether this run replaces one that was in a room, as after the reload of a page.
    fn was_in_room(&self) -> bool {
        false
    }

    /// Whether [`Network::host`] can work.
    fn can_host(&self) -> bool {
        false
    }

    /// Starts a server inside the game, unless one runs, and gives its address on the local network.
    ///
    /// # Errors
    /// The system's own words for why not.
    fn host(&mut self) -> Result<Server, String> {
        Err(String::new())
    }

    /// Stops that server, once its running races have ended.
    fn stop_hosting(&mut self) {}
}

impl Client {
    /// Takes what the network has heard, [ticks](Client::tick), and carries out the client's orders.
    /// `socket` is the room's [address](Server::socket).
    pub fn exchange(&mut self, network: &mut dyn Network, socket: &str, now: u64) {
        // First, so that a new client hears nothing from an earlier one's socket.
        self.run_commands(network, socket);
        while let Some(signal) = network.signal() {
            match signal {
                Signal::Opened => self.connected(now),
                Signal::Text(text) => self.receive(Event::read(&text), now),
                Signal::Closed => self.disconnected(now),
            }
            self.run_commands(network, socket);
        }
        self.tick(now);
        self.run_commands(network, socket);
    }

    fn run_commands(&mut self, network: &mut dyn Network, socket: &str) {
        for command in self.take_commands() {
            match command {
                SocketCommand::Connect => network.open(socket),
                SocketCommand::Send(request) => network.send(&request.write()),
                SocketCommand::Disconnect => network.close(),
            }
        }
    }
}
