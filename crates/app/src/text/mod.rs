//! The catalogue's texts, and the wording of the engine's own types.

pub(crate) mod emblem;
pub(crate) mod gravity;
pub(crate) mod marks;
pub(crate) mod trouble;

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use rules::{Edge, Kind};
pub(crate) use words::{Plural, Text, editor, help, menu, pairs, play};
use words::{families, kinds};

use crate::{Picture, Style, TileSet};

pub(crate) fn edge_name(edge: Edge) -> Text {
    match edge {
        Edge::Open => menu::EDGE_OPEN,
        Edge::Closed => menu::EDGE_CLOSED,
    }
}

pub(crate) fn kind_name(kind: Kind, set: TileSet) -> Text {
    match set {
        TileSet::Pictures => kinds::PICTURES[kind.index()],
        TileSet::Mahjong => kinds::MAHJONG[kind.index()],
    }
}

fn shows_photo(kind: Kind, style: Style) -> bool {
    cfg!(feature = "full") && kind.index() < style.photo_tiles.into()
}

/// [`shown_name`], which also tells one photo from another.
pub(crate) fn tile_name(kind: Kind, style: Style) -> String {
    if shows_photo(kind, style) {
        return words::photos::NUMBERED.fill(style.locale, &[&(kind.index() + 1)]);
    }
    shown_name(kind, style).get(style.locale).into()
}

/// The name of what a kind shows in a style, which may be a world's own picture.
pub(crate) fn shown_name(kind: Kind, style: Style) -> Text {
    use families::*;
    const FAMILIES: [&[Text]; 10] =
        [&GARDEN, &ORCHARD, &GLACIER, &HARBOUR, &PALACE, &MARKET, &VOLCANO, &JUNGLE, &DESERT, &SKY];
    if shows_photo(kind, style) {
        return words::photos::PHOTO;
    } else if !cfg!(feature = "full") || style.tile_set != TileSet::Pictures {
        return kind_name(kind, style.tile_set);
    }
    let picture = Picture::of(style.world, kind);
    picture.world().map_or(&kinds::PICTURES[..], |world| FAMILIES[world.index()])[picture.index()]
}

/// A duration as a clock shows it, rounded down to seconds.
pub(crate) fn clock(ms: u32) -> String {
    let seconds = ms / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub(crate) fn size(columns: impl Display, rows: impl Display) -> String {
    format!("{columns} × {rows}")
}

/// Outside text, such as a path or a system's message, with nothing left that steers a terminal.
pub(crate) fn plain(text: &str) -> String {
    rules::printable(text, Some(' ')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_show_hours_only_when_there_are_some() {
        assert_eq!([clock(999), clock(360_000), clock(3_723_000)], ["0:00", "6:00", "1:02:03"]);
    }
}
