//! The command line. `cargo xtask dist` makes the manual page and completions from this file, so it
//! uses nothing else of this crate.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint, value_parser};
use rules::{Edge, Gravity, Grid, Kind};

const OVERVIEW: &str = "\
Examples:
  lianliankan                          Play, in a window if there is one
  lianliankan play --face terminal     Play in this terminal
  lianliankan deal --size 8x4 > a.txt  Deal a board into a file
  lianliankan solve a.txt              Find out whether it can be won

Board files:
  // One row a line, where . is empty and # is a stone.
  title: First steps
  gravity: down
  A B . A
  C # B C

Environment:
  LIANLIANKAN_HOME  The folder for saves and settings
  NO_COLOR          Turns colour off in the terminal

Exit status:
  0  Any answer, \"lost\" included
  1  Unusable input
  2  Wrong usage";

/// Lianliankan (Onet, Shisen-Sho): every deal can be won, every hint is safe
///
/// Clear the board by joining equal tiles with a line that runs through empty cells and turns at
/// most twice.
#[derive(Parser)]
#[command(name = "lianliankan", version, after_help = OVERVIEW)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play, on a given board or face
    #[command(after_help = "\
Examples:
  lianliankan play my-board.txt --gravity down
  lianliankan play 'https://example.org/#LLK880...'
  lianliankan play --face handheld
  lianliankan play exported-progress.txt")]
    Play(Play),
    /// Deal boards that can be won
    #[command(after_help = "\
Examples:
  lianliankan deal --size 10x6 --kinds 15 --gravity down --seed 7
  lianliankan deal --count 100 --json | lianliankan solve - --json")]
    Deal(Deal),
    /// List every legal pair, once
    #[command(after_help = "\
Examples:
  lianliankan moves my-board.txt
  echo '[[1,2,1],[0,2,0]]' | lianliankan moves - --edge closed --json")]
    Moves(Moves),
    /// Say whether a board is winnable, lost or unknown, with the winning line
    #[command(after_help = "\
Examples:
  lianliankan solve my-board.txt --gravity down
  lianliankan solve boards.jsonl --budget-ms 100 --json")]
    Solve(Solve),
    /// Rearrange the same tiles over the same cells so that they can be won
    #[command(after_help = "\
Examples:
  lianliankan shuffle stuck.txt > winnable.txt
  lianliankan shuffle stuck.txt --seed 7 --json")]
    Shuffle(Shuffle),
    /// Check a saved game or replay move by move, and print its result
    #[command(after_help = "\
Examples:
  lianliankan replay ~/.local/share/lianliankan/campaign.save
  lianliankan replay LLKA80... --json")]
    Replay(Replay),
}

const BOARD_HELP: &str = "A file, a share code, a share link, or - for standard input";

#[derive(Args, Default)]
pub(crate) struct Play {
    #[arg(help = BOARD_HELP, value_hint = ValueHint::FilePath)]
    pub(crate) board: Option<PathBuf>,
    /// Where to show the game [default: window, or terminal where there is no display]
    #[arg(long, ignore_case = true)]
    pub(crate) face: Option<Face>,
    #[command(flatten)]
    pub(crate) reading: Reading,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Face {
    Window,
    Terminal,
    Handheld,
}

#[derive(Args)]
pub(crate) struct Deal {
    /// Columns x rows, each at most 40
    #[arg(long, default_value = "16x9", value_parser = size)]
    pub(crate) size: Size,
    /// How many kinds of tile, at most 64, spread as evenly as pairs allow
    #[arg(long, value_name = "N", default_value_t = 36)]
    #[arg(value_parser = value_parser!(u8).range(1..=Kind::COUNT as i64))]
    pub(crate) kinds: u8,
    /// Where tiles slide after each pair
    #[arg(long, default_value = "none", ignore_case = true, value_parser = gravities())]
    pub(crate) gravity: Gravity,
    /// Whether lines may run just outside the board
    #[arg(long, default_value = "open", ignore_case = true, value_parser = edges())]
    pub(crate) edge: Edge,
    #[command(flatten)]
    pub(crate) seed: Seed,
    /// How many boards to deal
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct Moves {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub(crate) boards: Boards,
    /// Milliseconds to spend on each board before answering "unknown"
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    pub(crate) budget_ms: u64,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct Shuffle {
    #[command(flatten)]
    pub(crate) boards: Boards,
    #[command(flatten)]
    pub(crate) seed: Seed,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct Replay {
    /// A saved game, a replay's file, code or link, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct Boards {
    #[arg(help = BOARD_HELP, value_hint = ValueHint::FilePath)]
    pub(crate) board: PathBuf,
    #[command(flatten)]
    pub(crate) reading: Reading,
}

#[derive(Args, Default)]
#[group(requires = "board", multiple = true)]
pub(crate) struct Reading {
    /// Where tiles slide, whatever the board says
    #[arg(long, ignore_case = true, value_parser = gravities())]
    pub(crate) gravity: Option<Gravity>,
    /// Whether lines may run just outside the board, whatever the board says
    #[arg(long, ignore_case = true, value_parser = edges())]
    pub(crate) edge: Option<Edge>,
    /// Read cells with this name as empty, such as 0 among letters; may be repeated
    #[arg(long, value_name = "NAME", allow_negative_numbers = true)]
    pub(crate) empty: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Seed {
    /// The same seed gives the same result, within one release [default: random]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Format {
    /// Print one JSON object a line, one for each board
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
}

fn size(text: &str) -> Result<Size, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|n| (1..=Grid::MAX_SIDE).contains(n));
    text.split_once(['x', 'X', '×', '*'])
        .and_then(|(columns, rows)| Some(Size { columns: side(columns)?, rows: side(rows)? }))
        .ok_or(format!("write columns x rows, each from 1 to {}, such as 16x9", Grid::MAX_SIDE))
}

fn gravities() -> impl TypedValueParser<Value = Gravity> {
    let value = |gravity: Gravity| {
        PossibleValue::new(gravity.name()).aliases((gravity == Gravity::Center).then_some("centre"))
    };
    PossibleValuesParser::new(Gravity::ALL.map(value)).try_map(|name| name.parse())
}

fn edges() -> impl TypedValueParser<Value = Edge> {
    PossibleValuesParser::new([Edge::Open, Edge::Closed].map(Edge::name))
        .try_map(|name| name.parse())
}
