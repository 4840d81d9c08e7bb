//! The game's own client, through real servers.

use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, thread};

use lianliankan_client::Native;
use room::{Cause, Client, Code, Greeting, Network, Options, Status};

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
    players[0].client.start();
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

#[test]
#[ignore = ".ci/checks/nginx runs it"]
fn nginx_spreads_rooms_and_a_killed_server_takes_only_its_own() {
    let (port, second) = (env::var("NGINX_PORT").unwrap(), env::var("SECOND_SERVER").unwrap());
    let (second, process) = second.split_once(' ').unwrap();
    let codes = || (0..24).map(|number| Code::new(number * 43_000_003).to_string());
    let proxied = |code: String| format!("wss://127.0.0.1:{port}/rooms/{code}");
    let respelt = |code: String| code.to_lowercase().replace('0', "o").replace('1', "L");

    let mut impostor = [guest(format!("wss://localhost:{port}/rooms/000000"))];
    until(&mut impostor, |client| client.status() == &Status::Lost);

    let mut hosts: Vec<_> = codes().map(proxied).map(host).collect();
    until(&mut hosts, is_seated);
    let mut guests: Vec<_> = codes().map(respelt).map(proxied).map(guest).collect();
    until(&mut guests, is_seated);
    guests.iter_mut().for_each(|guest| guest.client.leave());
    until(&mut guests, |_| true);

    let mut scouts: Vec<_> =
        codes().map(|code| guest(format!("ws://{second}/rooms/{code}"))).collect();
    until(&mut scouts, |client| client.status() != &Status::Connecting);
    let (mut doomed, mut spared) = (Vec::new(), Vec::new());
    for (mut host, mut scout) in hosts.into_iter().zip(scouts) {
        host.client.start();
        until(std::slice::from_mut(&mut host), |_| true);
        if is_seated(&mut scout.client) { &mut doomed } else { &mut spared }.push(host);
    }
    assert!(!doomed.is_empty() && !spared.is_empty());
    until(&mut doomed, |client| client.board().is_some());

    let kill = Command::new("sh").args(["-c", &format!("kill -KILL {process}")]).status();
    assert!(kill.unwrap().success());
    until(&mut doomed, |client| is_refused(client, Cause::NoRoom) && client.board().is_some());
    until(&mut spared, play);
    let mut again: Vec<_> = doomed.into_iter().map(|player| host(player.socket)).collect();
    until(&mut again, is_seated);
}
