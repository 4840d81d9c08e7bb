//! Word pairs: boards sized for a screen, their tiles, worksheets and the built-in lists.

mod built_in;
mod clipboard;
mod deal;
mod pair_table;
pub(crate) mod scenes;
mod worksheet;

pub(crate) use built_in::{photo, photo_list, picture, shown};
pub(crate) use deal::{Deal, Measure, SavedDeal, size_for_class};
pub(crate) use worksheet::worksheet;
