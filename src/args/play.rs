//! The arguments of `play`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::words::ListFlags;
use super::{BOARD_HELP, BoardFlags};

/// Play, perhaps on a given board
#[derive(Args, Default)]
#[command(after_help = "\
Examples:
  lianliankan play my-board.txt --gravity down
  lianliankan play 'https://example.org/#LLK880...'
  lianliankan play --words unit-3.xlsx
  lianliankan play --face handheld
  lianliankan play exported-progress.txt")]
pub(crate) struct Play {
    #[arg(help = BOARD_HELP, value_hint = ValueHint::FilePath)]
    pub(crate) board: Option<PathBuf>,
    /// A list of word pairs to play, as the words command reads it
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "board")]
    pub(crate) words: Option<PathBuf>,
    /// Where to show the game [default: window, or terminal where there is no display]
    #[arg(long = "face", value_name = "FACE", ignore_case = true)]
    pub(crate) frontend: Option<Frontend>,
    #[command(flatten)]
    pub(crate) board_flags: BoardFlags,
    #[command(flatten)]
    pub(crate) list_flags: ListFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Frontend {
    Window,
    Terminal,
    Handheld,
}
