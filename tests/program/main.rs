//! Runs the real program. It is one test binary, because each one takes long to link.

mod commands;
#[cfg(target_os = "linux")]
mod full_disk;
#[cfg(target_os = "linux")]
mod kills;
#[cfg(target_os = "linux")]
mod pty;
mod released;
mod results;
mod review;
mod streams;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod words;
