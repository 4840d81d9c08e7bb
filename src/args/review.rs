//! The arguments of `review`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{BoardFlags, Format};

/// Find the move that lost a game, why it did, and the pairs that were safe instead
#[derive(Args)]
#[command(after_help = "\
Examples:
  lianliankan review ~/.local/share/lianliankan/shisen.save
  echo '{\"rows\": [[1,1,1,2], [0,0,2,1]], \"played\": [[0,0,0,1]]}' | lianliankan review - --json")]
pub(crate) struct Review {
    /// A saved game, a replay's file, code or link, a JSON board with "played", or - for standard
    /// input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) board: PathBuf,
    #[command(flatten)]
    pub(crate) board_flags: BoardFlags,
    /// Milliseconds to spend on each game before answering "undecided"
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    pub(crate) budget_ms: u64,
    #[command(flatten)]
    pub(crate) format: Format,
}
