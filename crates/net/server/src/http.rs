//! Accepts connections, and routes their requests.

use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{self, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{interval, sleep, timeout};
use tower_service::Service;

use crate::flags::seconds;
use crate::hub::Hub;
use crate::quotas::{self, Resource};
use crate::{site, socket};

/// The default of 128 KiB would be most of a player's memory.
const FRAME_BUFFER: usize = 1024;
const REQUEST_BUFFER: usize = 32 << 10;
/// Ends a download that nobody reads. A WebSocket is not held to it.
const LONGEST_VISIT: Duration = Duration::from_secs(600);
const FORGET_EVERY: Duration = Duration::from_secs(60);
const AFTER_FAILURE: Duration = Duration::from_millis(250);
/// With this header a proxy looks for the server where a room is `open`, or one that takes a `new` one.
const WANTED_ROOM: &str = "x-room";

pub(crate) fn router(hub: &Arc<Hub>, site: Option<&Path>) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .route("/rooms/{code}", get(room))
        .fallback_service(site::router(site, &hub.flags.embed_in))
        .with_state(hub.clone())
}

/// `axum::serve` would wait for ever on a client that never finishes its request.
pub(crate) async fn accept(listener: TcpListener, router: Router, hub: Arc<Hub>) {
    let mut forgetting = interval(FORGET_EVERY);
    loop {
        tokio::select! {
            _ = forgetting.tick() => hub.quotas.forget_idle_addresses(),
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => _ = tokio::spawn(answer(stream, peer.ip(), router.clone(), hub.clone())),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(AFTER_FAILURE).await;
                }
            },
        }
    }
}

async fn answer(stream: TcpStream, peer: IpAddr, router: Router, hub: Arc<Hub>) {
    let claim = hub.quotas.claim(peer, Resource::Requests, 1);
    if claim.is_none() && !hub.flags.proxy.contains(&peer.to_canonical()) {
        return;
    }
    _ = stream.set_nodelay(true);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        router.clone().call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(seconds(hub.flags.limits.greeting_seconds))
        .max_buf_size(REQUEST_BUFFER)
        .serve_connection(TokioIo::new(stream), service);
    _ = timeout(LONGEST_VISIT, connection.with_upgrades()).await;
}

async fn health(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    match hub.is_draining() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    hub.metrics.rooms.set(hub.room_count() as i64);
    ([(header::CONTENT_TYPE, crate::metrics::CONTENT_TYPE)], hub.metrics.text())
}

/// Even a refusal comes over the socket, since a page cannot read why a handshake failed. Only a
/// proxy that has other servers to try is turned away before it.
async fn room(
    State(hub): State<Arc<Hub>>,
    extract::Path(code): extract::Path<String>,
    Extension(peer): Extension<IpAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let (code, address) = (code.parse(), quotas::sender(peer, &headers, &hub.flags.proxy));
    match headers.get(WANTED_ROOM).map(HeaderValue::as_bytes) {
        Some(b"open") if code.is_ok_and(|code| hub.may_report_missing(code, address)) => {
            return StatusCode::NOT_FOUND.into_response();
        }
        Some(b"new") if hub.is_draining() => {
            return StatusCode::SERVICE_UNAVAILABLE.into_response();
        }
        _ => {}
    }
    let longest = hub.flags.limits.longest_message().get() as usize;
    upgrade
        .read_buffer_size(FRAME_BUFFER)
        .write_buffer_size(FRAME_BUFFER)
        .max_frame_size(longest)
        .max_message_size(longest)
        .on_upgrade(move |frames| socket::run(frames, hub, code, address))
}
