//! `lianliankan serve` alone, for a machine that has no use for the game.

use std::process::ExitCode;

use clap::Parser;
use lianliankan_server::{Flags, serve};

#[derive(Parser)]
#[command(name = "lianliankan-server", version)]
struct Cli {
    #[command(flatten)]
    flags: Flags,
}

fn main() -> ExitCode {
    let Err(error) = serve(&Cli::parse().flags) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
