//! The arguments of `results`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

/// Find pupils' result codes in any text, and print the class table as CSV
#[derive(Args)]
#[command(after_help = "\
Examples:
  lianliankan results unit-3.csv chat.txt
  lianliankan results homework-link.txt monday.txt tuesday.txt --names 3a.txt --bom > 3a.csv")]
pub(crate) struct Results {
    /// The list's file, code or link, or the homework's link
    #[arg(value_name = "LIST", value_hint = ValueHint::FilePath)]
    pub(crate) list: PathBuf,
    /// A text such as a chat log, a result's code or link, or - for standard input
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    pub(crate) files: Vec<PathBuf>,
    /// The class's names, to show who is missing
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) names: Option<PathBuf>,
    /// Print one JSON object, with the pupils, the hardest pairs and the refused codes
    #[arg(long)]
    pub(crate) json: bool,
    /// Start with a byte order mark, without which Excel does not read UTF-8
    #[arg(long, conflicts_with = "json")]
    pub(crate) bom: bool,
}
