//! The least that a server of rooms can do: it copies each frame, unread, to everyone in its room.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tower_service::Service;

type Members = Arc<Mutex<Vec<mpsc::UnboundedSender<Message>>>>;
type Rooms = Arc<Mutex<HashMap<String, Members>>>;

pub(crate) async fn run() {
    let router = Router::new().route("/rooms/{code}", get(enter)).with_state(Rooms::default());
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("listening on http://{}", listener.local_addr().unwrap());
    while let Ok((stream, _)) = listener.accept().await {
        stream.set_nodelay(true).unwrap();
        let router = router.clone();
        let service = service_fn(move |request| router.clone().call(request));
        tokio::spawn(
            http1::Builder::new().serve_connection(TokioIo::new(stream), service).with_upgrades(),
        );
    }
}

async fn enter(
    State(rooms): State<Rooms>,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let members = rooms.lock().unwrap().entry(code).or_default().clone();
    let (member, queue) = mpsc::unbounded_channel();
    members.lock().unwrap().push(member);
    upgrade.read_buffer_size(1024).on_upgrade(|socket| relay(socket, members, queue))
}

async fn relay(
    mut socket: WebSocket,
    members: Members,
    mut queue: mpsc::UnboundedReceiver<Message>,
) {
    loop {
        tokio::select! {
            biased;
            Some(message) = queue.recv() => drop(socket.send(message).await),
            frame = socket.recv() => {
                let Some(Ok(message)) = frame else { return };
                members.lock().unwrap().iter().for_each(|member| _ = member.send(message.clone()));
            }
        }
    }
}
