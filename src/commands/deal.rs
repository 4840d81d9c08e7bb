//! Deals boards that can be won.

use boardfile::BoardFile;
use rules::{Cell, Grid, Kind, Title};
use search::Marking;

use crate::args::deal::{Deal, Marks, Size};
use crate::console::Console;
use crate::failure::Failure;
use crate::report::Report;
use crate::seeds;

const USUAL_KINDS: usize = 36;

pub(super) fn run(args: &Deal) -> Result<(), Failure> {
    let Size { columns, rows } = args.size;
    let grid =
        Grid::filled(columns, rows, Cell::Tile(Kind::default())).expect("the size is checked");
    let file = BoardFile::new(Title::default(), grid, args.gravity, args.edge);
    let shape = file.board();
    let Marks { ice, crates, locks, bombs, veils } = args.marks;
    let marking = Marking::default().ice(ice).crates(crates).locks(locks).bombs(bombs).veils(veils);
    let kinds = match (args.kinds, args.difficulty) {
        (Some(kinds), _) => kinds.into(),
        (None, None) => USUAL_KINDS,
        // A kind needs four tiles before they can be paired wrongly.
        (None, Some(_)) => ((columns * rows).saturating_sub(crates) / 4).clamp(1, USUAL_KINDS),
    };
    let mut console = Console::new(args.format);
    for (done, seed) in (0..args.count).zip(seeds::starting_at(args.seed.seed)) {
        console.progress(|| format!("Dealt {done} of {} boards", args.count));
        let dealt = match args.difficulty {
            Some(band) => search::deal_in_band(&shape, kinds, marking, band, seed)?,
            None => search::deal_marked(&shape, kinds, marking, seed)?,
        };
        console.answer(&Report::of_deal(file.clone(), dealt, seed))?;
    }
    Ok(())
}
