//! The command line. `cargo xtask dist` makes the manual page and completions from this module, so
//! it uses nothing else of this crate.

pub(crate) mod boards;
pub(crate) mod deal;
pub(crate) mod device;
pub(crate) mod play;
pub(crate) mod results;
pub(crate) mod words;

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use rules::{Edge, Gravity};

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
  LIANLIANKAN_SITE  The address of the game's web page, for links and QR codes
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
#[command(name = "lianliankan", bin_name = "lianliankan", version, after_help = OVERVIEW)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

// Each command's help stands with its arguments.
#[derive(Subcommand)]
pub(crate) enum Command {
    Play(play::Play),
    Deal(deal::Deal),
    Moves(boards::Moves),
    Solve(boards::Solve),
    Shuffle(boards::Shuffle),
    Replay(boards::Replay),
    Review(boards::Review),
    Levels(boards::Levels),
    Puzzles(boards::Puzzles),
    Words(words::Words),
    Results(results::Results),
    Device(device::Device),
    Serve(server::Flags),
}

const BOARD_HELP: &str = "A file, a share code, a share link, or - for standard input";

#[derive(Args)]
pub(crate) struct Boards {
    #[arg(help = BOARD_HELP, value_hint = ValueHint::FilePath)]
    pub(crate) board: PathBuf,
    #[command(flatten)]
    pub(crate) board_flags: BoardFlags,
}

#[derive(Args, Default)]
#[group(requires = "board", multiple = true)]
pub(crate) struct BoardFlags {
    /// Where tiles slide, whatever the board says
    #[arg(long, ignore_case = true, value_parser = gravities())]
    pub(crate) gravity: Option<Gravity>,
    /// Whether lines may run just outside the board, whatever the board says
    #[arg(long, ignore_case = true, value_parser = edges())]
    pub(crate) edge: Option<Edge>,
    /// Read cells with this name as empty, such as 0 among letters; may be repeated. With "none", 0
    /// is a kind on a board of numbers
    #[arg(long, value_name = "NAME", allow_negative_numbers = true)]
    pub(crate) empty: Vec<String>,
    /// Read cells with this name as stones; may be repeated
    #[arg(long, value_name = "NAME", allow_negative_numbers = true)]
    pub(crate) stone: Vec<String>,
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
