//! The game's own client, through real servers.

mod proxies;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use lianliankan_client::Native;
use room::{Cause, Client, Code, Greeting, Network, Options, Request, Status};

struct Player {
    client: Client,
    network: Native,
    socket: String,
}

fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}

fn host(socket: String) -> Player {
    let (mut greeting, mut options) = (Greeting::new("Ann"), Options::default());
    options.size = (4, 4);
    greeting.options = Some(options);
    Player { client: Client::create(greeting, now()), network: Native::default(), socket }
}

fn guest(socket: String) -> Player {
    Player { client: Client::join(Greeting::new("Bo"), now()), network: Native::default(), socket }
}

/// Runs the players until this holds for all at once.
fn until(players: &mut [Player], mut holds: impl FnMut(&mut Client) -> bool) {
    let start = now();
    loop {
        let mut behind = Vec::new();
        for Player { client, network, socket } in &mut *players {
            client.exchange(network, socket, now());
            behind.extend((!holds(client)).then(|| client.status().clone()));
        }
        if behind.is_empty() {
            return;
        }
        assert!(now() - start < 60_000, "{behind:?}");
        thread::sleep(Duration::from_millis(10));
    }
}

fn is_seated(client: &mut Client) -> bool {
    client.status() == &Status::Open
}

fn is_refused(client: &Client, cause: Cause) -> bool {
    matches!(client.status(), Status::Refused(error) if error.cause == cause)
}

/// Makes a move, and says whether the race is over.
fn play(client: &mut Client) -> bool {
    if let Some(pair) = client.board().and_then(|board| board.pairs().pop()) {
        client.play(pair, now()).unwrap();
    }
    client.results().is_some()
}

#[test]
fn friends_race_on_a_server_inside_the_game_until_it_stops() {
    let mut hosting = Native::hosting_on(Ipv4Addr::LOCALHOST.into());
    let server = hosting.host().unwrap();
    assert_eq!(hosting.host().unwrap(), server);
    let mut players = [host, guest].map(|player| player(server.socket(Code::new(7))));
    until(&mut players[..1], is_seated);
    until(&mut players, is_seated);
    players[0].client.ask(Request::Start);
    until(&mut players, |client| client.board().is_some());

    players[1].network.close();
    players[1].client.disconnected(now());
    hosting.stop_hosting();
    until(&mut players, play);
    assert_eq!(players[0].client.results(), players[1].client.results());
    until(&mut players, |client| is_refused(client, Cause::Closing));
}

#[test]
fn a_server_that_hangs_up_is_given_up() {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || listener.incoming().for_each(drop));
    let mut players =
        ["ws", "wss"].map(|scheme| guest(format!("{scheme}://{address}/rooms/000000")));
    until(&mut players, |client| client.status() == &Status::Lost);
}
