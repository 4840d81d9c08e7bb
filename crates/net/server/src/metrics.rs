//! What `/metrics` says, in Prometheus's text format.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use room::{Cause, RoomError};

use crate::hub::lock;

#[derive(Debug, Default)]
pub(crate) struct Count(AtomicU64);

impl Count {
    pub(crate) fn add(&self, more: u64) {
        self.0.fetch_add(more, Relaxed);
    }

    pub(crate) fn take_one(&self) {
        self.0.fetch_sub(1, Relaxed);
    }

    pub(crate) fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Metrics {
    pub(crate) connections: Count,
    pub(crate) races: Count,
    pub(crate) moves: Count,
    pub(crate) messages: Count,
    pub(crate) sent_bytes: Count,
    errors: Mutex<BTreeMap<String, u64>>,
}

/// A cause as the protocol spells it.
pub(crate) fn name(cause: Cause) -> String {
    serde_json::json!(cause).as_str().unwrap_or_default().into()
}

impl Metrics {
    pub(crate) fn refuse(&self, error: &RoomError) {
        *lock(&self.errors).entry(name(error.cause)).or_default() += 1;
    }

    pub(crate) fn text(&self, rooms: usize) -> String {
        let one = |count: u64| vec![(String::new(), count)];
        let by_cause = |(cause, &count): (&String, &u64)| (format!("{{cause=\"{cause}\"}}"), count);
        let mut text = String::new();
        for (name, help, samples) in [
            ("rooms", "Open rooms.", one(rooms as u64)),
            ("connections", "Open WebSockets.", one(self.connections.get())),
            ("races_total", "Races begun.", one(self.races.get())),
            ("moves_total", "Moves played.", one(self.moves.get())),
            ("received_messages_total", "Messages from clients.", one(self.messages.get())),
            ("sent_bytes_total", "Bytes that rooms sent.", one(self.sent_bytes.get())),
            ("errors_total", "Errors sent.", lock(&self.errors).iter().map(by_cause).collect()),
        ] {
            let sort = if name.ends_with("_total") { "counter" } else { "gauge" };
            _ = writeln!(
                text,
                "# HELP lianliankan_{name} {help}\n# TYPE lianliankan_{name} {sort}"
            );
            for (labels, count) in samples {
                _ = writeln!(text, "lianliankan_{name}{labels} {count}");
            }
        }
        text
    }
}
