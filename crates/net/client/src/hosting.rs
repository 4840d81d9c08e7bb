//! "Host on this network": the server, inside the game.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::thread;

use server::{Error, Flags, Server};
use tokio::sync::oneshot;

/// A running server, which drains when this is dropped.
#[derive(Debug)]
pub(crate) struct Hosting {
    address: SocketAddr,
    _running: oneshot::Sender<()>,
}

impl Hosting {
    /// Listens on the usual port, which friends need not type, or else on any.
    pub(crate) fn start(interface: IpAddr) -> Result<Self, String> {
        let mut flags = Flags::default();
        flags.listen.set_ip(interface);
        let server = Server::bind(&flags).or_else(|_| {
            flags.listen.set_port(0);
            Server::bind(&flags)
        });
        let server = server.map_err(|error| match error {
            Error::Listen(_, cause) | Error::System(cause) => cause.to_string(),
            error => error.to_string(),
        })?;
        let (address, (running, stopped)) = (server.address(), oneshot::channel());
        thread::spawn(move || server.run(async { _ = stopped.await }));
        Ok(Self { address, _running: running })
    }

    /// Where friends find it.
    pub(crate) fn server(&self) -> room::Server {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let running = interfaces.iter().filter(|interface| interface.is_oper_up());
            address.set_ip(likeliest(running.map(if_addrs::Interface::ip)).into());
        }
        format!("ws://{address}").parse().expect("a socket's address is a server's")
    }
}

/// The address on the home or school network. One that ends in 1 is as a rule this machine's end
/// of a network of its own, for containers or virtual machines.
fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Ipv4Addr {
    let four = addresses.filter_map(|address| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some(address),
        _ => None,
    });
    let doubt = |address: &Ipv4Addr| {
        let [first, .., last] = address.octets();
        (address.is_link_local(), last == 1, !address.is_private(), first != 192)
    };
    four.min_by_key(doubt).unwrap_or(Ipv4Addr::LOCALHOST)
}

#[test]
fn the_address_shown_is_the_one_that_friends_can_reach() {
    let pick = |all: &str| likeliest(all.split(' ').map(|one| one.parse().unwrap())).to_string();
    assert_eq!(pick("127.0.0.1 ::1 172.17.0.1 192.168.56.1 100.64.0.7 10.0.0.23"), "10.0.0.23");
    assert_eq!(pick("169.254.3.4 10.8.0.6 192.168.1.5"), "192.168.1.5");
    assert_eq!(pick("127.0.0.1"), "127.0.0.1");
}
