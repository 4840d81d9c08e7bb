//! A QR code, with one pixel for each module.

use app::Qr;

use crate::canvas::{Area, Canvas};
use crate::theme::Theme;

/// What the menu beside it needs.
const MENU_COLUMNS: i32 = 40;

/// Draws the code beside a menu if both fit, and gives the menu's space.
pub(crate) fn draw(canvas: &mut Canvas<'_>, qr: &Qr, whole: Area, usual: Area) -> Area {
    let side = qr.side() as i32;
    let columns = (whole.width - side - 3).min(usual.width);
    if columns < MENU_COLUMNS || side > 2 * whole.height {
        return usual;
    }
    let both = whole.centred(columns + side + 3, (side + 1) / 2);
    let corner = Area { x: both.right() - side - 1, ..both }.pixels();
    let Theme { background: black, ivory: white, .. } = Theme::HIGH_CONTRAST;
    for (row, y) in qr.rows().zip(corner.y..) {
        for (&is_dark, x) in row.iter().zip(corner.x..) {
            canvas.fill_pixels(Area::new(x, y, 1, 1), if is_dark { black } else { white });
        }
    }
    Area { x: both.x + 1, width: columns, ..usual }
}
