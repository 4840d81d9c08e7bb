//! How marks look: a short tag under a tile, which tells them apart without colour.

use app::BoardView;
use i18n::marks;
use rules::Mark;

use crate::canvas::{Canvas, Pen, Phrase};
use crate::theme::{CORAL, Colour, FROST, GOLD, LILAC, PINK, SKY, WOOD};

/// Keys and their locks differ in shape as well as colour.
const KEYS: [(&str, Colour); 3] = [("●", GOLD), ("▲", SKY), ("■", PINK)];
pub(crate) const CRATE: &str = "╬";
pub(crate) const VEIL: &str = "▒";

/// A mark's tag, at most three columns wide, and its colour.
pub(crate) fn tag(mark: Mark) -> (String, Colour) {
    let (shape, colour) = KEYS[mark.colour().map_or(0, |colour| colour.index())];
    match mark {
        Mark::Ice => ("//".into(), FROST),
        Mark::Lock(_) => (format!("∩{shape}"), colour),
        Mark::Key(_) => (format!("{shape}¬"), colour),
        Mark::Bomb(fuse) => (format!("¤{fuse}"), CORAL),
        Mark::Crate => (CRATE.into(), WOOD),
        Mark::Veil => (VEIL.into(), LILAC),
    }
}

/// The tag and the name of each sort of mark on the board. Of bombs it shows the shortest fuse.
pub(crate) fn legend(canvas: &Canvas<'_>, board: &BoardView) -> Phrase {
    let mut present: Vec<Mark> = board.tiles.iter().filter_map(|tile| tile.mark).collect();
    present.extend(board.crates.first().map(|_| Mark::Crate));
    present.sort_unstable();
    present.dedup_by_key(|mark| mark.name());
    let entry = |mark| {
        let name = match mark {
            Mark::Ice => marks::ICE,
            Mark::Crate => marks::CRATE,
            Mark::Lock(_) => marks::LOCK,
            Mark::Key(_) => marks::KEY,
            Mark::Bomb(_) => marks::BOMB,
            Mark::Veil => marks::VEIL,
        };
        let (tag, colour) = tag(mark);
        let name = name.get(canvas.style.locale).into();
        [(format!("  {tag} "), Pen::bold(colour)), (name, Pen::plain(canvas.theme.quiet))]
    };
    present.into_iter().flat_map(entry).collect()
}
