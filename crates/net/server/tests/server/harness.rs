//! A server's process, and clients that know only JSON.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use room::Event;
use rules::Board;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) address: String,
}

pub(crate) fn command(flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan-server"));
    command.args(flags).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

impl Server {
    pub(crate) fn start(flags: &[&str]) -> Self {
        Self::of(command(flags))
    }

    pub(crate) fn of(mut command: Command) -> Self {
        // Tests hold hundreds of sockets, and macOS starts a process with a limit of 256 files.
        _ = rlimit::increase_nofile_limit(4096);
        let mut process = command.args(["--listen", "127.0.0.1:0"]).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.strip_prefix("listening on http://").unwrap().into() }
    }

    pub(crate) fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The head, in lower case, and the body.
    pub(crate) fn get(&self, path: &str, headers: &str) -> (String, Vec<u8>) {
        let (mut stream, mut answer) = (self.stream(), Vec::new());
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let body =
            answer.split_off(answer.windows(4).position(|at| at == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(answer).unwrap().to_lowercase(), body)
    }

    pub(crate) fn metric(&self, name: &str) -> u64 {
        let text = String::from_utf8(self.get("/metrics", "").1).unwrap();
        let sample =
            text.lines().find_map(|line| line.strip_prefix(&format!("lianliankan_{name} ")));
        sample.map_or(0, |sample| sample.parse().unwrap())
    }

    pub(crate) fn connect(&self, code: &str) -> Peer {
        self.connect_for(code, None)
    }

    pub(crate) fn connect_for(&self, code: &str, forwarded: Option<&str>) -> Peer {
        let mut request =
            format!("ws://{}/rooms/{code}", self.address).into_client_request().unwrap();
        if let Some(forwarded) = forwarded {
            request.headers_mut().insert("x-forwarded-for", forwarded.parse().unwrap());
        }
        let socket = tungstenite::client(request, self.stream()).unwrap().0;
        Peer { socket, welcome: Value::Null, board: None, n: 0 }
    }

    /// The status of a handshake in which a proxy says what sort of room it wants.
    pub(crate) fn seek(&self, code: &str, wanted: &str) -> u16 {
        let mut request =
            format!("ws://{}/rooms/{code}", self.address).into_client_request().unwrap();
        request.headers_mut().insert("x-room", wanted.parse().unwrap());
        match tungstenite::client(request, self.stream()) {
            Ok((_, answer)) => answer.status().into(),
            Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                answer.status().into()
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub(crate) fn create(&self, code: &str, options: Value) -> Peer {
        let mut peer = self.connect(code);
        peer.say(json!({"type": "create", "version": 1, "name": "Annabel", "options": options}));
        peer.welcome = peer.hear("welcome");
        peer
    }

    pub(crate) fn join(&self, code: &str) -> Peer {
        let mut peer = self.connect(code);
        peer.say(join());
        peer.welcome = peer.hear("welcome");
        peer
    }

    /// Does something while another room races, and checks that this one noticed nothing.
    pub(crate) fn beside_a_race(&self, disturb: impl FnOnce()) {
        let mut bystander = self.create("BYSTND", json!({"size": "4x2"}));
        bystander.say(json!({"type": "start"}));
        disturb();
        bystander.hear("board");
        assert_eq!(bystander.clear()["places"][0]["left"], 0);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub(crate) fn create() -> Value {
    json!({"type": "create", "version": 1, "name": "Annabel"})
}

pub(crate) fn join() -> Value {
    json!({"type": "join", "version": 1, "name": "Bonifaz"})
}

pub(crate) struct Peer {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) welcome: Value,
    board: Option<Board>,
    n: u32,
}

impl Peer {
    pub(crate) fn say(&mut self, message: Value) -> &mut Self {
        self.socket.send(Message::text(message.to_string())).unwrap();
        self
    }

    /// The next message of a sort. An error on the way fails the test.
    pub(crate) fn hear(&mut self, sort: &str) -> Value {
        loop {
            let Message::Text(text) = self.socket.read().unwrap() else { continue };
            match Event::read(&text) {
                Event::Board(own) if self.welcome["seat"] == own.seat => {
                    (self.board, self.n) = (Some(own.board), own.n);
                }
                Event::Moved { seat, n, pair, .. } if self.welcome["seat"] == seat => {
                    self.board.as_mut().unwrap().play(pair).unwrap();
                    self.n = n;
                }
                _ => {}
            }
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == sort {
                return message;
            }
            assert_ne!(message["type"], "error", "{message} came in place of {sort}");
        }
    }

    /// The cause that the connection is ended with, and its close code.
    pub(crate) fn ending(&mut self) -> (String, u16) {
        let cause = self.hear("error")["cause"].as_str().unwrap().to_owned();
        let mut frames = std::iter::repeat_with(|| self.socket.read().unwrap());
        let Some(Message::Close(Some(frame))) = frames.find(|frame| !frame.is_pong()) else {
            panic!("it stays open")
        };
        assert_eq!(frame.reason.as_str(), cause);
        (cause, frame.code.into())
    }

    /// The next move, on a board that was shuffled first if it had to be.
    pub(crate) fn next_move(&mut self) -> Value {
        loop {
            if let Some(&rules::Pair(a, b)) = self.board.as_ref().unwrap().pairs().first() {
                let pair = [[a.row, a.column], [b.row, b.column]];
                return json!({"type": "move", "n": self.n + 1, "pair": pair});
            }
            self.hear("board");
        }
    }

    /// Makes a move, and returns its echo.
    pub(crate) fn play(&mut self) -> Value {
        let (next, n) = (self.next_move(), self.n);
        self.say(next);
        loop {
            let moved = self.hear("moved");
            if self.n > n {
                return moved;
            }
        }
    }

    /// Clears the board, and waits for the result.
    pub(crate) fn clear(&mut self) -> Value {
        while self.play()["left"] != 0 {}
        self.hear("result")
    }
}
