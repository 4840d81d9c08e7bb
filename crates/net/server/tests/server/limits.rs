//! Every limit says why it refuses, and no other room notices.

use std::io::{Read, Write};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Server, create, join};

fn padded(mut message: Value, bytes: usize) -> Value {
    message["padding"] = json!("");
    message["padding"] = json!("x".repeat(bytes - message.to_string().len()));
    message
}

#[test]
fn a_message_has_4_kib_and_a_laden_create_256() {
    let server = Server::start(&[]);
    server.beside_a_race(|| {
        let too_big = ("too-big".to_owned(), 1009);
        let mut host = server.create("AAAAAA", json!({}));
        host.say(padded(json!({"type": "ping"}), 4096)).hear("pong");
        assert_eq!(host.say(padded(json!({"type": "ping"}), 4097)).ending(), too_big);
        for greeting in [create(), join()] {
            assert_eq!(server.connect("BBBBBB").say(padded(greeting, 4097)).ending(), too_big);
        }
        let mut laden = create();
        laden["words"] = json!([["a", "1"], ["b", "2"]]);
        server.connect("BBBBBB").say(padded(laden, 256 << 10)).hear("welcome");

        // A frame's header is enough: the rest is never read.
        let mut boaster = server.connect("CCCCCC");
        let header = [&[0x81, 0xff][..], &((256_u64 << 10) + 1).to_be_bytes(), &[0; 4]].concat();
        boaster.socket.get_mut().write_all(&header).unwrap();
        assert_eq!(boaster.ending(), too_big);
    });
}

#[test]
fn only_text_is_read() {
    let server = Server::start(&[]);
    let (mut binary, mut broken) = (server.connect("AAAAAA"), server.connect("AAAAAA"));
    binary.socket.send(Message::binary(create().to_string())).unwrap();
    broken.socket.get_mut().write_all(&[0x81, 0x81, 0, 0, 0, 0, 0xff]).unwrap();
    assert_eq!([binary.ending().0, broken.ending().0], ["bad-message"; 2]);
}

#[test]
fn a_flood_of_messages_or_of_pings_ends_its_connection() {
    let server = Server::start(&[]);
    server.beside_a_race(|| {
        let request = Message::text(json!({"type": "ping"}).to_string());
        for (code, message) in [("AAAAAA", request), ("BBBBBB", Message::Ping(<_>::default()))] {
            let mut flooder = server.create(code, json!({}));
            (0..48).for_each(|_| flooder.socket.write(message.clone()).unwrap());
            flooder.say(json!({"type": "lock", "locked": true}));
            while flooder.hear("lobby")["locked"] != true {}
            (0..500).for_each(|_| flooder.socket.write(message.clone()).unwrap());
            flooder.socket.flush().unwrap();
            assert_eq!(flooder.ending().0, "too-fast");
        }
    });
}

#[test]
fn silence_ends_a_request_a_socket_and_a_seated_player() {
    let server = Server::start(&["--greeting-seconds", "2", "--silence-seconds", "1"]);
    let (mut request, mut socket) = (server.stream(), server.connect("AAAAAA"));
    let mut player = server.create("BBBBBB", json!({}));
    request.write_all(b"GET /health HTTP/1.1\r\n").unwrap();
    assert_eq!(socket.ending().0, "too-slow");
    request.read_to_end(&mut Vec::new()).unwrap();
    // Read past the library, which would answer the pings.
    let mut heard = Vec::new();
    player.socket.get_mut().read_to_end(&mut heard).unwrap();
    assert!(String::from_utf8_lossy(&heard).contains(r#""cause":"too-slow""#));
}

#[test]
fn an_address_has_200_connections_and_only_a_proxy_is_believed_about_another() {
    let server = Server::start(&["--greeting-seconds", "600", "--proxy", "192.0.2.7"]);
    server.beside_a_race(|| {
        let mut crowd: Vec<_> = (1..200).map(|_| server.connect("AAAAAA")).collect();
        crowd.last_mut().unwrap().say(create()).hear("welcome");
        assert_eq!(server.connect_for("AAAAAA", Some("192.0.2.1")).ending().0, "too-many");
        assert_eq!(crowd[0].say(json!({})).ending().0, "bad-message");
        server.join("AAAAAA");
    });
}

#[test]
fn a_proxy_on_this_machine_is_believed_about_its_own_peer_only() {
    let server = Server::start(&["--connections-per-address", "1"]);
    let mut first = server.connect_for("AAAAAA", Some("192.0.2.1"));
    first.say(create()).hear("welcome");
    let mut second = server.connect_for("AAAAAA", Some("192.0.2.1, 2001:db8::1"));
    second.say(join()).hear("welcome");
    for forwarded in ["192.0.2.9, 192.0.2.1", "2001:db8::2", "::ffff:192.0.2.1"] {
        assert_eq!(server.connect_for("AAAAAA", Some(forwarded)).ending().0, "too-many");
    }
}

#[test]
fn a_guesser_of_codes_is_stopped_but_keeps_their_seat() {
    let server = Server::start(&["--wrong-codes-per-minute", "2"]);
    server.beside_a_race(|| {
        let host = server.create("AAAAAA", json!({}));
        let guesses =
            [("000000", join()), ("AAAAAA", create()), ("000001", join()), ("AAAAAA", join())];
        let causes = guesses.map(|(code, greeting)| server.connect(code).say(greeting).ending().0);
        assert_eq!(causes, ["no-room", "taken", "too-fast", "too-fast"]);
        let back = json!({"type": "join", "version": 1, "token": host.welcome["token"]});
        server.connect("AAAAAA").say(back).hear("welcome");
    });
}

#[test]
fn a_whole_class_may_be_sent_on_to_another_server_but_a_guesser_learns_little() {
    let server = Server::start(&["--wrong-codes-per-minute", "2"]);
    let _host = server.create("AAAAAA", json!({}));
    assert_eq!([server.seek("aaaaaa", "open"), server.seek("BBBBBB", "new")], [101; 2]);
    assert!((0..50).all(|_| server.seek("BBBBBB", "open") == 404));
    let guesses = ["000000", "000001", "AAAAAA", "BBBBBB"].map(|code| server.seek(code, "open"));
    assert_eq!(guesses, [404, 101, 101, 404]);
}

#[test]
fn a_class_that_returns_to_a_closed_room_is_not_taken_for_a_guesser() {
    let server = Server::start(&["--wrong-codes-per-minute", "1"]);
    let _host = server.create("AAAAAA", json!({}));
    let back = json!({"type": "join", "version": 1, "token": "stale"});
    let causes = ["000000", "000000", "AAAAAA"]
        .map(|code| server.connect(code).say(back.clone()).ending().0);
    assert_eq!(causes, ["no-room", "bad-token", "bad-token"]);
    server.join("AAAAAA");
}

#[test]
fn rooms_are_counted_for_the_server_and_for_an_address() {
    for (flag, cause) in [("--rooms", "full"), ("--rooms-per-address", "too-many")] {
        let server = Server::start(&[flag, "2"]);
        server.beside_a_race(|| {
            let mut host = server.create("AAAAAA", json!({}));
            assert_eq!(server.connect("BBBBBB").say(create()).ending().0, cause);
            host.say(json!({"type": "leave"}));
            while host.socket.read().is_ok() {}
            server.create("AAAAAA", json!({}));
        });
    }
}

#[test]
fn a_seat_lasts_until_its_room_is_idle() {
    let server = Server::start(&["--idle-seconds", "3", "--seat-seconds", "1"]);
    let mut host = server.create("AAAAAA", json!({}));
    drop(server.join("AAAAAA"));
    while host.hear("lobby")["members"][1]["away"] != true {}
    assert_eq!(host.hear("lobby")["members"].as_array().unwrap().len(), 2);
    assert_eq!(host.ending(), ("idle".into(), 1001));
    assert_eq!(server.connect("AAAAAA").say(join()).ending().0, "no-room");
}

#[test]
fn a_client_that_never_reads_is_dropped_and_its_room_goes_on() {
    let flags = ["--queue", "64", "--messages-per-second", "1000000", "--silence-seconds", "600"];
    let server = Server::start(&flags);
    server.beside_a_race(|| {
        // A large shape makes each lobby long.
        let mut host = server.create("AAAAAA", json!({"shape": {"rows": vec![[1; 30]; 30]}}));
        let _deaf = server.join("AAAAAA");
        let is_dropped = (0..20_000).any(|_| {
            host.say(json!({"type": "lock", "locked": true})).hear("lobby")["members"][1]["away"]
                == true
        });
        assert!(is_dropped);
        host.say(json!({"type": "ping"})).hear("pong");
    });
}
