//! The dealer, the solver and the rating, through their public interface.

mod bands;
mod boards;
mod dealing;
mod marks;
mod rating;
mod reviewing;
mod reviews;
mod small;
mod solving;

use rules::{Board, Edge, Gravity};

fn sketch(cells: &str, gravity: Gravity, edge: Edge) -> Board {
    Board::new(cells.parse().unwrap(), gravity, edge)
}
