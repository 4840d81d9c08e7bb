//! Project chores.

mod assets;
mod shell;
mod web;

use clap::Parser;

/// Builds what `cargo build` does not.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Remakes the Chinese font from the characters that the game's strings use
    Assets(assets::Options),
    /// Builds the static site into target/site
    Web(web::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Assets(options) => assets::make(&options),
        Task::Web(options) => web::build(&options),
    }
}
