//! Learning from a game: why a move lost, where a replay went wrong, and lessons in technique.
//!
//! A first game needs none of this. What is said during a game is in `solo`.

mod lessons;
mod technique;
mod timeline;
mod why;

pub(crate) use technique::Technique;
pub(crate) use timeline::GameReview;
pub(crate) use why::Why;
