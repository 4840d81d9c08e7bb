//! The rules, checked against known answers and against naive second implementations.

mod boards;
mod codes;
mod game;
mod gravity;
mod links;
