//! The `lianliankan` program: its commands, the choice of frontend, and files on disk.

mod args;
mod budget;
mod charset;
mod commands;
mod console;
mod disk;
mod failure;
mod input;
mod lines;
mod report;
mod seeds;
#[cfg(windows)]
mod windows;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use failure::Failure;

fn main() -> ExitCode {
    #[cfg(windows)]
    windows::attach_to_console();
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return explain_usage(&error),
    };
    match commands::run(&cli.command.unwrap_or(Command::Play(args::play::Play::default()))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            console::say(&format!("error: {failure}"));
            #[cfg(windows)]
            windows::alert(&windows::for_a_player(&failure));
            ExitCode::FAILURE
        }
    }
}

/// Prints help, the version, or what is wrong with the arguments.
fn explain_usage(error: &clap::Error) -> ExitCode {
    // The message quotes the arguments, so it is made from a copy that is safe to print.
    let safe = std::env::args_os().map(|argument| console::printable(&argument.to_string_lossy()));
    match Cli::try_parse_from(safe) {
        Err(safe) => drop(safe.print()),
        Ok(_) => console::say(&format!("error: {}", error.kind())),
    }
    #[cfg(windows)]
    if error.use_stderr() {
        windows::alert(&error.to_string());
    }
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}
