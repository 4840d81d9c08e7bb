//! The arguments of `deal`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use rules::{Edge, Gravity, Grid, Kind};
use search::Band;

use super::{Format, Seed, edges, gravities};

/// Deal boards that can be won
#[derive(Args)]
#[command(after_help = "\
Examples:
  lianliankan deal --size 10x6 --kinds 15 --gravity down --seed 7
  lianliankan deal --size 12x8 --kinds 24 --ice 6 --crates 4 --bombs 1
  lianliankan deal --size 18x8 --difficulty expert
  lianliankan deal --count 100 --json | lianliankan solve - --json")]
pub(crate) struct Deal {
    /// Columns x rows, each at most 40
    #[arg(long, default_value = "16x9", value_parser = size)]
    pub(crate) size: Size,
    /// How many kinds of tile, at most 64, spread as evenly as pairs allow [default: 36, and with
    /// --difficulty at most a quarter of the tiles]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u8).range(1..=Kind::COUNT as i64))]
    pub(crate) kinds: Option<u8>,
    /// How often a player who takes any legal pair at random should win
    #[arg(long, ignore_case = true, value_parser = bands())]
    pub(crate) difficulty: Option<Band>,
    /// Where tiles slide after each pair
    #[arg(long, default_value = "none", ignore_case = true, value_parser = gravities())]
    pub(crate) gravity: Gravity,
    /// Whether lines may run just outside the board
    #[arg(long, default_value = "open", ignore_case = true, value_parser = edges())]
    pub(crate) edge: Edge,
    #[command(flatten)]
    pub(crate) marks: Marks,
    #[command(flatten)]
    pub(crate) seed: Seed,
    /// How many boards to deal
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Marks {
    /// How many tiles lie under ice
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) ice: usize,
    /// How many of the cells hold crates; an even number must be left for tiles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) crates: usize,
    /// How many tiles are locked; they bring their keys
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) locks: usize,
    /// How many tiles carry bombs
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) bombs: usize,
    /// How many tiles lie face down
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) veils: usize,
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

fn bands() -> impl TypedValueParser<Value = Band> {
    let value = |band: Band| {
        let (least, most) = band.percent_won().into_inner();
        PossibleValue::new(band.name()).help(format!("{least} to {most}% of games"))
    };
    let named = |name: &str| Band::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name));
    PossibleValuesParser::new(Band::ALL.map(value))
        .try_map(move |name| named(&name).ok_or("unknown difficulty"))
}
