//! Drives the real widgets, with no display.

#![allow(unreachable_pub, reason = "a test has no public items")]

mod direction;
mod fit;
mod keyboard;
mod layout;
mod mouse;
mod outlook;
mod outside;
mod player;
mod reader;
mod scenes;
#[allow(dead_code, reason = "the gallery and the benchmark use the rest")]
mod script;
mod touch;
mod tour;
mod unsaved;
