//! Deals each trial's design until a board shows its idea.

use anyhow::{Context, Result, bail};
use journey::Trial;
use puzzles::{Puzzle, Theme};
use rand_pcg::Pcg32;
use rules::{Board, Kind};
use search::Marking;

use crate::judge::{TRIAL, judge};
use crate::mine::{below, harden};

const DESIGNS: &str = include_str!("../trials.txt");
/// The best of so many boards is kept, if they turn up within so many deals.
const CANDIDATES: usize = 2;
const DEALS: usize = 8;

pub(crate) struct Design {
    pub(crate) idea: Theme,
    shape: Board,
    marking: Marking,
}

pub(crate) fn design(trial: Trial) -> Result<Design> {
    let id = trial.id();
    let fields = |line: &'static str| line.split(' ').collect::<Vec<_>>();
    let fields = DESIGNS.lines().map(fields).find(|fields| fields[0] == id).unwrap_or_default();
    let [_, idea, gravity, edge, shape, ref marks @ ..] = fields[..] else {
        bail!("{id} has no design");
    };
    let mut marking = Marking::default();
    for mark in marks {
        marking = match mark.split_once('=') {
            Some(("ice", count)) => marking.ice(count.parse()?),
            Some(("crates", count)) => marking.crates(count.parse()?),
            Some(("locks", count)) => marking.locks(count.parse()?),
            Some(("bombs", count)) => marking.bombs(count.parse()?),
            _ => bail!("{id} has the unknown marks {mark}"),
        };
    }
    let grid = shape.replace('/', "\n").parse()?;
    let shape = Board::new(grid, gravity.parse()?, edge.parse()?);
    Ok(Design { idea: Theme::named(idea).context("unknown idea")?, shape, marking })
}

/// The board nearest to a rating that rises along the Journey.
pub(crate) fn mine(trial: Trial, random: &mut Pcg32) -> Result<Puzzle> {
    let Design { idea, shape, marking } = design(trial)?;
    let aim = 1000 + 15 * u16::from(trial.number());
    let candidate = |_| {
        let first = below(random, 12);
        harden((&shape, marking), TRIAL.most_chance, random, |board| {
            let kinds = board.grid().tiles().filter_map(|(_, it)| Kind::new(it.index() + first));
            judge(&board.relabelled(kinds), TRIAL).filter(|puzzle| puzzle.theme == idea)
        })
    };
    let candidates = (0..DEALS).filter_map(candidate).take(CANDIDATES);
    let best = candidates.min_by_key(|puzzle| puzzle.rating.abs_diff(aim));
    let best = best.with_context(|| format!("no deal of {} shows its idea", trial.id()))?;
    Ok(Puzzle { id: trial.id(), ..best })
}
