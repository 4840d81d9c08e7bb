//! The arguments of the commands that read or list boards and games.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{BoardFlags, Boards, Format, Seed};

/// List every legal pair, once
#[derive(Args)]
#[command(after_help = "\
Examples:
  lianliankan moves my-board.txt
  echo '[[1,2,1],[0,2,0]]' | lianliankan moves - --edge closed --json")]
pub(crate) struct Moves {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[command(flatten)]
    pub(crate) format: Format,
}

/// Say whether a board is winnable, lost or unknown, with the winning line
#[derive(Args)]
#[command(after_help = "\
Examples:
  lianliankan solve my-board.txt --gravity down
  lianliankan solve boards.jsonl --budget-ms 100 --json")]
pub(crate) struct Solve {
    #[command(flatten)]
    pub(crate) boards: Boards,
    /// Milliseconds to spend on each board before answering "unknown"
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    pub(crate) budget_ms: u64,
    #[command(flatten)]
    pub(crate) format: Format,
}

/// Rearrange the same tiles over the same cells so that they can be won
#[derive(Args)]
#[command(after_help = "\
Examples:
  lianliankan shuffle stuck.txt > winnable.txt
  lianliankan shuffle stuck.txt --seed 7 --json")]
pub(crate) struct Shuffle {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[command(flatten)]
    pub(crate) seed: Seed,
    #[command(flatten)]
    pub(crate) format: Format,
}

/// Check a saved game or replay move by move, and print its result
#[derive(Args)]
#[command(after_help = "\
Examples:
  lianliankan replay ~/.local/share/lianliankan/campaign.save
  lianliankan replay LLKA80... --json")]
pub(crate) struct Replay {
    /// A saved game, a replay's file, code or link, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) format: Format,
}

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

/// List the levels of the Journey, in order
#[derive(Args)]
#[command(after_help = "\
Examples:
  lianliankan levels
  lianliankan levels --json | lianliankan solve -")]
pub(crate) struct Levels {
    #[command(flatten)]
    pub(crate) format: Format,
}

/// List the rated puzzles, and then the Journey's trials
#[derive(Args)]
#[command(after_help = "\
Ratings come from simulated players, not from people.

Examples:
  lianliankan puzzles
  lianliankan puzzles --json | lianliankan solve -")]
pub(crate) struct Puzzles {
    #[command(flatten)]
    pub(crate) format: Format,
}
