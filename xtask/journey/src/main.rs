//! Turns the design into `crates/engine/journey/levels.txt`, the curve in `docs/images` and contact sheets
//! in `target/journey`: `cargo run -p xtask-journey [ID...]`.
//!
//! Players keep results, so a level keeps its board and par until its design no longer fits them
//! or its id is given. The start of an id will do.

extern crate alloc;

mod choose;
#[cfg(test)]
#[path = "../../../crates/app/src/modes/daily/dealer.rs"]
mod daily;
#[path = "../../../crates/engine/journey/src/dealer.rs"]
mod dealer;
mod design;
mod person;
mod pictures;
#[path = "../../../crates/engine/journey/src/record.rs"]
mod record;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rules::Board;

use design::Design;
use person::Measure;
use record::Record;

const LEVELS: &str = "crates/engine/journey/levels.txt";
const HEADING: &str = "// Made by xtask/journey. src/record.rs explains the fields.\n";

/// A level as designed, dealt and measured.
struct Made {
    design: Design,
    record: Record,
    measure: Measure,
}

fn main() -> Result<()> {
    let again: Vec<String> = std::env::args().skip(1).collect();
    let stored = fs::read_to_string(root().join(LEVELS)).unwrap_or_default();
    let (mut levels, mut faults) = (Vec::new(), Vec::new());
    for design in designs()? {
        let stays = !again.iter().any(|start| design.id.starts_with(start));
        match kept(&design, &stored).filter(|_| stays).map_or_else(|| choose::choose(&design), Ok) {
            Ok(record) => levels.push(Made { measure: judge(&record.board), design, record }),
            Err(fault) => faults.push(format!("{}: {fault}", design.id)),
        }
    }
    let lines: String =
        levels.iter().map(|made| choose::write(&made.design, &made.record)).collect();
    fs::write(root().join(LEVELS), format!("{HEADING}{lines}"))?;
    report(&levels);
    ensure!(faults.is_empty(), faults.join("\n"));

    fs::write(root().join("docs/images/journey-curve.svg"), pictures::curve(&levels))?;
    let folder = root().join("target/journey");
    fs::create_dir_all(&folder)?;
    for (world, sheet) in pictures::sheets(&levels) {
        fs::write(folder.join(world).with_extension("svg"), sheet)?;
    }
    Ok(())
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn designs() -> Result<Vec<Design>> {
    design::read(&root().join("xtask/journey/design"))
}

/// Measures a board on tries that had no part in choosing it.
fn judge(board: &Board) -> Measure {
    person::measure(board, 200, 0)
}

fn kinds(board: &Board) -> usize {
    board.grid().tiles().map(|(_, kind)| kind).collect::<BTreeSet<_>>().len()
}

/// The stored level of this design, if it still fits.
fn kept(design: &Design, stored: &str) -> Option<Record> {
    let line = stored.lines().find(|line| line.split(' ').next() == Some(&design.id))?;
    let record = Record::read(line.split(' ').collect::<Vec<_>>().try_into().ok()?)?;
    let (board, shape) = (&record.board, &design.shape);
    let fits = (board.gravity(), board.edge()) == (shape.gravity(), shape.edge())
        && design.kinds.contains(&kinds(board))
        && choose::write(design, &record).trim_end() == line;
    fits.then_some(record)
}

fn report(levels: &[Made]) {
    println!("id                        tiles kinds   aim seconds   par  lost shuffles");
    for Made { design: Design { id, aim, .. }, record, measure } in levels {
        let Measure { seconds, lost, shuffles, .. } = measure;
        let (tiles, kinds) = (record.board.grid().tile_count(), kinds(&record.board));
        let par = record.par_seconds;
        println!(
            "{id:25} {tiles:5} {kinds:5} {aim:5} {seconds:7.0} {par:5} {lost:5.2} {shuffles:8.2}"
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored() -> Vec<(Design, Record)> {
        let text = fs::read_to_string(root().join(LEVELS)).unwrap();
        let with_record = |design: Design| {
            let record = kept(&design, &text).unwrap_or_else(|| panic!("{} is stale", design.id));
            (design, record)
        };
        designs().unwrap().into_iter().map(with_record).collect()
    }

    #[test]
    fn the_levels_are_those_of_the_design_in_its_order() {
        let lines: String =
            stored().iter().map(|(design, record)| choose::write(design, record)).collect();
        let file = fs::read_to_string(root().join(LEVELS)).unwrap();
        assert!(file.lines().skip(1).eq(lines.lines()));
    }

    #[test]
    fn a_daily_par_is_the_models_for_that_weekday() {
        let weekdays = (20_000..20_007).map(|first| {
            let boards = (0..8).map(|week| daily::deal(first + 7 * week).0);
            let model = boards.map(|board| person::measure(&board, 15, 9).par_seconds).sum::<u32>();
            (daily::par_ms(first) / 1000, model / 8)
        });
        let pars: Vec<_> = weekdays.collect();
        assert!(pars.iter().all(|(par, model)| par.abs_diff(*model) <= 10), "{pars:?}");
    }

    #[test]
    fn the_model_finds_a_breather_after_each_hard_level_and_later_worlds_harder() {
        let seconds: Vec<f64> = stored()
            .iter()
            .map(|(_, record)| person::measure(&record.board, 20, 9).seconds)
            .collect();
        for hard in (4..seconds.len() - 1).step_by(5) {
            assert!(seconds[hard + 1] < 0.75 * seconds[hard], "after level {}", hard + 1);
        }
        let worlds: Vec<f64> = seconds.chunks(30).map(|world| world.iter().sum()).collect();
        let rises = |three: &[f64]| three[1] > 0.95 * three[0] && three[2] > three[0];
        assert!(worlds.windows(3).all(rises), "{worlds:?}");
    }
}
