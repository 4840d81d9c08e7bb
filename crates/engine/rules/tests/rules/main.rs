//! The rules, checked against known answers and against naive second implementations.

mod boards;
mod codes;
mod combos;
mod game;
mod gravity;
mod links;
mod marks;
