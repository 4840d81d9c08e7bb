//! Rooms behind the proxies of `deploy/`, which a script in `.ci/checks` has started.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use room::{Cause, Code, Request, Status};

use crate::{Player, guest, host, is_refused, is_seated, now, play, until};

/// `cargo test` has built it.
const SERVER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../target/debug/lianliankan-server");
/// Enough that each of three servers gets some.
const ROOMS: u64 = 24;

/// The proxy's port, and after it those of its servers.
fn port(offset: u16) -> u16 {
    env::var("PROXY_PORT").unwrap().parse::<u16>().unwrap() + offset
}

fn signal(name: &str, process: &str) {
    let kill = Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status();
    assert!(kill.unwrap().success());
}

struct Server {
    process: Child,
    port: u16,
}

impl Server {
    fn start(port: u16) -> Self {
        let mut command = Command::new(SERVER);
        command.args(["--listen", &format!("127.0.0.1:{port}")]);
        // Every player of the test has the same address.
        command.args(["--wrong-codes-per-minute", "1000", "--connections-per-address", "1000"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next();
        assert!(greeting.is_some(), "nothing listens on port {port}");
        Self { process, port }
    }

    /// Parts players into those whose room is here, and the rest.
    fn part(&self, players: Vec<Player>) -> (Vec<Player>, Vec<Player>) {
        players.into_iter().partition(|player| {
            let (_, code) = player.socket.rsplit_once('/').unwrap();
            let mut scout = [guest(format!("ws://127.0.0.1:{}/rooms/{code}", self.port))];
            until(&mut scout, |client| client.status() != &Status::Connecting);
            let is_here = is_seated(&mut scout[0].client);
            scout[0].client.leave();
            until(&mut scout, |_| true);
            is_here
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// The hosts of new rooms, with a race running in each.
fn races(batch: u64) -> Vec<Player> {
    let codes = (0..ROOMS).map(|number| Code::new(number * 43_000_003 + batch));
    let mut hosts: Vec<_> =
        codes.map(|code| host(format!("wss://127.0.0.1:{}/rooms/{code}", port(0)))).collect();
    until(&mut hosts, is_seated);
    hosts.iter_mut().for_each(|host| host.client.ask(Request::Start));
    until(&mut hosts, |client| client.board().is_some());
    hosts
}

/// Cuts each player's line, and waits until all have their own seats back.
fn reconnect(players: &mut [Player]) {
    let tokens = |players: &[Player]| -> Vec<_> {
        players.iter().map(|player| player.client.token().cloned()).collect()
    };
    let before = tokens(players);
    for Player { client, network, .. } in &mut *players {
        room::Network::close(network);
        client.disconnected(now());
    }
    until(players, is_seated);
    assert_eq!(tokens(players), before);
}

/// A newcomer gets into each room, with its code spelt another way.
fn visit(hosts: &[Player]) {
    let respelt = |host: &Player| {
        let (server, code) = host.socket.rsplit_once('/').unwrap();
        format!("{server}/{}", code.to_lowercase().replace('0', "o").replace('1', "L"))
    };
    let mut guests: Vec<_> = hosts.iter().map(respelt).map(guest).collect();
    until(&mut guests, is_seated);
    guests.iter_mut().for_each(|guest| guest.client.leave());
    until(&mut guests, |_| true);
}

/// Names a third server to nginx, and waits until its old worker takes no more visitors.
fn add_to_nginx(port: u16) {
    let folder = env::var("NGINX_FOLDER").unwrap();
    let read = |name| fs::read_to_string(format!("{folder}/{name}")).unwrap();
    let third = format!("consistent; server 127.0.0.1:{port} max_fails=0;");
    fs::write(format!("{folder}/nginx.conf"), read("nginx.conf").replace("consistent;", &third))
        .unwrap();
    signal("HUP", read("pid").trim());
    let start = now();
    while !read("log").contains("gracefully shutting down") {
        assert!(now() - start < 60_000, "{}", read("log"));
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

#[test]
#[ignore = ".ci/checks/nginx runs it"]
fn behind_nginx_adding_or_restarting_a_server_strands_nobody() {
    let (mut first, second) = (Server::start(port(1)), Server::start(port(2)));
    let mut impostor = [guest(format!("wss://localhost:{}/rooms/000000", port(0)))];
    until(&mut impostor, |client| client.status() == &Status::Lost);

    // A server is added. It takes new rooms, and the old ones are found where they are.
    let mut old = races(0);
    add_to_nginx(port(3));
    let third = Server::start(port(3));
    reconnect(&mut old);
    visit(&old);
    until(&mut old, play);
    drop(old);
    let (on_third, others) = third.part(races(1));
    let (mut on_first, on_second) = first.part(others);
    assert!(![&on_first, &on_second, &on_third].iter().any(|players| players.is_empty()));

    // A server drains. Its players still reach it, and new rooms go elsewhere.
    let mut lobby = [host(format!("ws://127.0.0.1:{}/rooms/ZZZZZZ", first.port))];
    until(&mut lobby, is_seated);
    signal("TERM", &first.process.id().to_string());
    until(&mut lobby, |client| is_refused(client, Cause::Closing));
    let mut meanwhile = races(2);
    reconnect(&mut on_first);
    until(&mut on_first, play);
    until(&mut on_first, |client| is_refused(client, Cause::Closing));
    assert!(first.process.wait().unwrap().success());

    // It stays away, and comes back.
    reconnect(&mut meanwhile);
    let _first = Server::start(port(1));
    reconnect(&mut meanwhile);
    visit(&meanwhile);

    // A server dies, and takes only its own rooms.
    let (mut doomed, mut spared) = second.part(meanwhile);
    assert!(!doomed.is_empty() && !spared.is_empty());
    drop(second);
    until(&mut doomed, |client| is_refused(client, Cause::NoRoom) && client.board().is_some());
    until(&mut spared, play);
    let mut again: Vec<_> = doomed.into_iter().map(|player| host(player.socket)).collect();
    until(&mut again, is_seated);
}

#[test]
#[ignore = ".ci/checks/caddy runs it"]
fn behind_caddy_friends_race_and_reconnect() {
    let socket = format!("wss://localhost:{}/rooms/AAAAAA", port(0));
    let mut players = [host, guest].map(|player| player(socket.clone()));
    until(&mut players[..1], is_seated);
    until(&mut players, is_seated);
    players[0].client.ask(Request::Start);
    until(&mut players, |client| client.board().is_some());
    reconnect(&mut players);
    until(&mut players, play);
    assert_eq!(players[0].client.results(), players[1].client.results());
}
