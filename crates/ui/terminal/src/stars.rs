//! The three stars of a level of the Journey. Earned ones differ in shape as well as colour.

use app::Star;

use crate::canvas::{Area, Canvas, Pen, Phrase};
use crate::theme::{GOLD, MINT};

/// The rows that pictures of the stars add above their labels.
pub(crate) const PICTURE_ROWS: i32 = 4;
const PICTURE_COLUMNS: i32 = 9;
/// The columns that each star has for its label.
const COLUMNS: i32 = 22;

const EARNED: &str = "....#.... ...###... ######### .#######. ..#####.. .###.###. .##...##.";
const MISSED: &str = "....#.... ...#.#... ###...### .#.....#. ..#...#.. .#..#..#. .##...##.";

fn sign(earned: bool) -> &'static str {
    if earned { "★" } else { "☆" }
}

/// One character for each.
pub(crate) fn small(canvas: &Canvas<'_>, stars: [bool; 3]) -> Phrase {
    let star =
        |earned| (sign(earned).into(), Pen::plain(if earned { GOLD } else { canvas.theme.faint }));
    stars.map(star).into()
}

/// Side by side, each over its label if the area has space for pictures.
pub(crate) fn draw(canvas: &mut Canvas<'_>, stars: &[Star], area: Area) {
    let all = area.centred(stars.len() as i32 * COLUMNS, area.height);
    for (star, index) in stars.iter().zip(0..) {
        let own = Area { x: all.x + index * COLUMNS, width: COLUMNS, ..all };
        if area.height > PICTURE_ROWS {
            let (picture, colour) =
                if star.earned { (EARNED, GOLD) } else { (MISSED, canvas.theme.faint) };
            canvas.stamp(own.centred(PICTURE_COLUMNS, 1).x, 2 * own.y, picture, colour);
        }
        let pen = match (star.is_new, star.earned) {
            (true, _) => Pen::bold(MINT),
            (_, true) => Pen::plain(GOLD),
            _ => Pen::plain(canvas.theme.quiet),
        };
        canvas.centre(
            own.row(area.height - 1),
            &format!("{} {}", sign(star.earned), star.label),
            pen,
        );
    }
}
