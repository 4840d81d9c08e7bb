//! Project chores.

mod assets;
mod catalogue;
mod dist;
mod firmware;
mod fonts;
mod pixel_font;
mod shell;
mod web;

use clap::Parser;

/// Builds what `cargo build` does not.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Remakes the fonts from the characters that the game's texts use
    Assets(assets::Options),
    /// Makes the downloads for each system, in target/dist
    Dist(dist::Options),
    /// Builds the static site into target/site
    Web(web::Options),
    /// Builds the site and the server, and serves the site and rooms
    Serve(web::Serving),
    /// Builds the handheld's firmware into target/lianliankan.uf2
    Firmware(firmware::Options),
    /// Checks that every language has every text, and every character a glyph
    Words,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Assets(options) => assets::make(&options),
        Task::Dist(options) => dist::build(&options),
        Task::Web(options) => web::build(&options),
        Task::Serve(serving) => web::serve(&serving),
        Task::Firmware(options) => firmware::make(&options),
        Task::Words => catalogue::check(),
    }
}
