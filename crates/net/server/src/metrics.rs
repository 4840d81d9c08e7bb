//! What `/metrics` says, in the OpenMetrics text format of Prometheus.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::{Metric, Registry};
use room::{Cause, RoomError};

pub(crate) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Debug)]
pub(crate) struct Metrics {
    pub(crate) rooms: Gauge,
    pub(crate) connections: Gauge,
    pub(crate) races: Counter,
    pub(crate) moves: Counter,
    pub(crate) messages: Counter,
    pub(crate) sent_bytes: Counter,
    errors: Family<[(&'static str, String); 1], Counter>,
    registry: Registry,
}

/// A cause as the protocol spells it.
pub(crate) fn cause_name(cause: Cause) -> String {
    serde_json::json!(cause).as_str().unwrap_or_default().into()
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut registry = Registry::with_prefix("lianliankan");
        Self {
            rooms: add(&mut registry, "rooms", "Open rooms"),
            connections: add(&mut registry, "connections", "Open WebSockets"),
            races: add(&mut registry, "races", "Races begun"),
            moves: add(&mut registry, "moves", "Moves played"),
            messages: add(&mut registry, "received_messages", "Messages from clients"),
            sent_bytes: add(&mut registry, "sent_bytes", "Bytes that rooms sent"),
            errors: add(&mut registry, "errors", "Errors sent"),
            registry,
        }
    }

    pub(crate) fn count_error(&self, error: &RoomError) {
        self.errors.get_or_create(&[("cause", cause_name(error.cause))]).inc();
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
