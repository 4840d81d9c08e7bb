//! Word pairs: boards sized for a screen, their tiles, worksheets and the built-in lists.

mod built_in;
mod cards;
mod clipboard;
mod deal;
mod keeping;
mod languages;
mod pair_table;
mod pictures;
mod proposal;
pub(crate) mod scenes;
mod worksheet;

pub(crate) use built_in::{photo, photo_list, shown};
pub(crate) use deal::{Deal, SavedDeal, word_tile};
pub(crate) use pictures::{name_pictures, picture};
