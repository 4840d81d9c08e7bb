//! Serves [rooms](room) over WebSockets, and the site beside them.
//!
//! One thread carries every socket. Each connection and each room is a task, and a room never
//! waits for a connection. Only dealing and solving, which can take long, go to other threads.

mod embedding;
mod flags;
mod http;
mod hub;
mod link_preview;
mod log;
mod metrics;
mod quotas;
mod rate_limit;
mod room_task;
mod site;
mod socket;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};

pub use flags::Flags;
use hub::Hub;

/// Bounds what the system holds for a client that does not read.
const SEND_BUFFER: u32 = 64 << 10;
const BACKLOG: u32 = 1024;
const HELPER_THREADS: usize = 32;

/// Why a server does not start.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The address is taken, or not this machine's.
    #[error("cannot listen on {0}: {1}; choose another address with --listen")]
    Listen(SocketAddr, io::Error),
    /// The folder given as the site is none.
    #[error("{0:?} holds no index.html; `cargo xtask web` builds the site into target/site")]
    NoSite(PathBuf),
    /// The system refuses something else.
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
}

/// A server that listens, and has yet to run.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    router: Router,
    hub: Arc<Hub>,
    runtime: Runtime,
    /// How many files the process may open, where the system says.
    files: Option<u64>,
}

impl Server {
    /// Starts to listen, and lets the process open as many files as the system allows.
    pub fn bind(flags: &Flags) -> Result<Self, Error> {
        let site = site::find(flags.site.as_deref())?;
        // Each connection is a file, and macOS starts a process with a limit of 256.
        let files = rlimit::increase_nofile_limit(u64::MAX).ok();
        let runtime = Builder::new_current_thread()
            .max_blocking_threads(HELPER_THREADS)
            .enable_all()
            .build()?;
        let listener = runtime.block_on(async { listen(flags.listen) });
        let listener = listener.map_err(|error| Error::Listen(flags.listen, error))?;
        let hub = Arc::new(Hub::new(flags.clone()));
        let router = http::router(&hub, site.as_deref());
        Ok(Self { address: listener.local_addr()?, listener, router, hub, runtime, files })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` is ready, and then until the running races have ended.
    pub fn run(self, stop: impl Future<Output = ()>) {
        self.runtime.spawn(http::accept(self.listener, self.router, self.hub.clone()));
        self.runtime.block_on(async {
            stop.await;
            self.hub.drain().await;
        });
    }
}

/// The folder of the site that came with this program, if one did.
pub fn own_site() -> Option<PathBuf> {
    site::find(None).ok()?
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// The `serve` command: prints its address, logs to standard error, and drains on SIGTERM.
pub fn serve(flags: &Flags) -> Result<(), Error> {
    let _log = log::start();
    let server = Server::bind(flags)?;
    let terminated = server.runtime.block_on(async { terminated() })?;
    // A server is of use even if nobody reads its address.
    _ = writeln!(io::stdout(), "listening on http://{}", server.address);
    tracing::info!(address = %server.address, files = server.files, "listening");
    server.run(terminated);
    tracing::info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn terminated() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // A container's first process gets only the signals that it listens for.
    if std::process::id() == 1 {
        let mut interrupts = signal(SignalKind::interrupt())?;
        tokio::spawn(async move { interrupts.recv().await.map(|()| std::process::exit(130)) });
    }
    let mut signals = signal(SignalKind::terminate())?;
    Ok(async move { _ = signals.recv().await })
}

#[cfg(not(unix))]
fn terminated() -> io::Result<impl Future<Output = ()>> {
    Ok(std::future::pending())
}
