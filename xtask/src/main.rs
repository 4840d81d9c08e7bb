//! Project chores.

mod assets;
mod shell;

use clap::Parser;

/// Builds what `cargo build` does not.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Remakes the Chinese font from the characters that the game's strings use
    Assets(assets::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Assets(options) => assets::make(&options),
    }
}
