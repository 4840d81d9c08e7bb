//! The rules, checked against known answers and against naive second implementations.

mod boards;
mod gravity;
mod links;
