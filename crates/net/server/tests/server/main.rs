//! The real program, over real sockets on loopback.

mod harness;
mod life;
mod limits;
mod play;
mod site;
