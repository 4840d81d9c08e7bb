//! The [`Network`] of the window and the terminal: `ws` and `wss` sockets, and a server inside the
//! game. Each runs on a thread of its own, which exists only once the player has asked for it.

mod hosting;
mod socket;

use std::net::{IpAddr, Ipv4Addr};
use std::task::Waker;

use hosting::Hosting;
use room::{Network, Server, Signal};
use socket::Socket;

/// A desktop's way to rooms.
#[derive(Debug)]
pub struct Native {
    socket: Option<Socket>,
    /// The last socket to be closed, which may still be saying goodbye.
    closing: Option<Socket>,
    hosting: Option<Hosting>,
    interface: IpAddr,
    waker: Waker,
}

impl Default for Native {
    /// Hosts on every interface.
    fn default() -> Self {
        Self::hosting_on(Ipv4Addr::UNSPECIFIED.into())
    }
}

impl Native {
    /// A network whose server, if it is asked for, listens on this address.
    pub fn hosting_on(interface: IpAddr) -> Self {
        Self { socket: None, closing: None, hosting: None, interface, waker: Waker::noop().clone() }
    }
}

impl Network for Native {
    fn open(&mut self, address: &str) {
        self.close();
        self.socket = Some(Socket::open(address.into(), self.waker.clone()));
    }

    fn send(&mut self, text: &str) {
        self.socket.iter().for_each(|socket| socket.send(text));
    }

    fn close(&mut self) {
        if let Some(mut socket) = self.socket.take() {
            socket.close();
            self.closing = Some(socket);
        }
    }

    fn signal(&mut self) -> Option<Signal> {
        self.socket.as_mut()?.signal()
    }

    fn set_waker(&mut self, waker: Waker) {
        self.waker = waker;
    }

    fn can_host(&self) -> bool {
        true
    }

    fn host(&mut self) -> Result<Server, String> {
        let running = self.hosting.take().map_or_else(|| Hosting::start(self.interface), Ok)?;
        Ok(self.hosting.insert(running).server())
    }

    fn stop_hosting(&mut self) {
        self.hosting = None;
    }
}

impl Drop for Native {
    /// Gives a last `leave` a moment to go out before the process ends.
    fn drop(&mut self) {
        self.close();
        self.closing.take().into_iter().for_each(Socket::linger);
    }
}
