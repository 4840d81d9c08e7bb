//! Assembles and serves the static site.

fn main() {}
