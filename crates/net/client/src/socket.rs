//! One WebSocket, on a thread of its own.

use std::error::Error;
use std::task::Waker;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use room::Signal;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

/// A server is not trusted: these two bound the memory that it can take.
const LONGEST_MESSAGE: usize = 1 << 20;
const WAITING_SIGNALS: usize = 256;
/// The client gives up sooner. This only ends the thread.
const PATIENCE: Duration = Duration::from_secs(15);
const LINGER: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub(crate) struct Socket {
    texts: Option<mpsc::UnboundedSender<String>>,
    signals: mpsc::Receiver<Signal>,
    thread: JoinHandle<()>,
}

impl Socket {
    pub(crate) fn open(address: String, waker: Waker) -> Self {
        let (texts, to_send) = mpsc::unbounded_channel();
        let (heard, signals) = mpsc::channel(WAITING_SIGNALS);
        let thread = thread::spawn(move || {
            let tell = async |signal| {
                _ = heard.send(signal).await;
                waker.wake_by_ref();
            };
            if let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_all().build()
            {
                // Whatever the cause, the client does the same: it tries again, and then gives up.
                _ = runtime.block_on(converse(&address, to_send, tell));
                runtime.shutdown_background();
            }
            _ = heard.blocking_send(Signal::Closed);
            waker.wake();
        });
        Self { texts: Some(texts), signals, thread }
    }

    pub(crate) fn send(&self, text: &str) {
        self.texts.iter().for_each(|texts| _ = texts.send(text.into()));
    }

    pub(crate) fn signal(&mut self) -> Option<Signal> {
        self.signals.try_recv().ok()
    }

    pub(crate) fn close(&mut self) {
        self.texts = None;
        self.signals.close();
    }

    pub(crate) fn linger(self) {
        let start = Instant::now();
        while !self.thread.is_finished() && start.elapsed() < LINGER {
            thread::sleep(LINGER / 40);
        }
    }
}

async fn converse(
    address: &str,
    mut to_send: mpsc::UnboundedReceiver<String>,
    tell: impl AsyncFn(Signal),
) -> Result<(), Box<dyn Error>> {
    let longest = Some(LONGEST_MESSAGE);
    let config = WebSocketConfig::default().max_message_size(longest).max_frame_size(longest);
    let connect = connect_async_with_config(address, Some(config), true);
    let (mut frames, _) = timeout(PATIENCE, connect).await??;
    tell(Signal::Opened).await;
    loop {
        tokio::select! {
            text = to_send.recv() => match text {
                Some(text) => timeout(PATIENCE, frames.send(Message::text(text))).await??,
                None => return Ok(timeout(PATIENCE, frames.close(None)).await??),
            },
            frame = frames.next() => match frame.transpose()? {
                Some(Message::Text(text)) => tell(Signal::Text(text.as_str().into())).await,
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
