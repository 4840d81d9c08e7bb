//! The arguments of `puzzles`.

use clap::Args;

use super::Format;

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
