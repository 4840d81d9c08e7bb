//! JSON lines on standard error. If nobody reads them they are dropped, and no room waits.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

const WAITING_LINES: usize = 4096;
const LAST_LINES: Duration = Duration::from_secs(1);

/// `None` ends the log.
#[derive(Clone)]
struct Lines(SyncSender<Option<Vec<u8>>>);

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        _ = self.0.try_send(Some(line.into()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Waits a moment for the last lines when it is dropped.
pub(crate) struct Log(Lines, Receiver<()>);

impl Drop for Log {
    fn drop(&mut self) {
        _ = self.0.0.try_send(None);
        _ = self.1.recv_timeout(LAST_LINES);
    }
}

pub(crate) fn start() -> Log {
    let (lines, waiting) = sync_channel(WAITING_LINES);
    let (lines, (end, ended)) = (Lines(lines), sync_channel(1));
    thread::spawn(move || {
        waiting.iter().map_while(|line| line).for_each(|line| _ = io::stderr().write_all(&line));
        end.send(())
    });
    let writer = lines.clone();
    let json = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
    _ = json.with_writer(move || writer.clone()).try_init();
    Log(lines, ended)
}
