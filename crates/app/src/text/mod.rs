//! The catalogue's texts, and the wording of the engine's own types.

pub(crate) mod emblem;
pub(crate) mod errors;
pub(crate) mod marks;

use std::fmt::Display;

pub(crate) use i18n::{Plural, Text, editor, game, help, menu, pairs};
use i18n::{families, kinds};
use journey::World;
pub(crate) use play::text::{clock, gravity_name};
use rules::{Edge, Kind};
use unicode_normalization::char::decompose_canonical;

use crate::{Locale, Picture, Style, TileSet};

const _: () = assert!(
    i18n::journey::WORLDS.len() == World::ALL.len()
        && families::PICTURES.len() == World::ALL.len() * World::PICTURES,
    "each world needs its name in journey.po, and its pictures' names in families.po"
);

pub(crate) fn edge_name(edge: Edge) -> Text {
    match edge {
        Edge::Open => menu::EDGE_OPEN,
        Edge::Closed => menu::EDGE_CLOSED,
    }
}

pub(crate) fn world_name(world: World) -> Text {
    i18n::journey::WORLDS[world.index()]
}

pub(crate) fn kind_name(kind: Kind, set: TileSet) -> Text {
    match set {
        TileSet::Pictures => kinds::PICTURES[kind.index()],
        TileSet::Mahjong => kinds::MAHJONG[kind.index()],
    }
}

fn shows_photo(kind: Kind, style: Style) -> bool {
    kind.index() < style.photo_tiles.into()
}

/// [`shown_name`], which also tells one photo from another.
pub(crate) fn tile_name(kind: Kind, style: Style) -> String {
    if shows_photo(kind, style) {
        return i18n::photos::NUMBERED.fill(style.locale, &[&(kind.index() + 1)]);
    }
    shown_name(kind, style).get(style.locale).into()
}

/// The name of what a kind shows in a style, which may be a world's own picture.
pub(crate) fn shown_name(kind: Kind, style: Style) -> Text {
    if shows_photo(kind, style) {
        return i18n::photos::PHOTO;
    } else if style.tile_set != TileSet::Pictures {
        return kind_name(kind, style.tile_set);
    }
    let picture = Picture::of(style.world, kind);
    match picture.world() {
        Some(world) => families::PICTURES[world.index() * World::PICTURES + picture.index()],
        None => kinds::PICTURES[picture.index()],
    }
}

/// Such as "cat, dog, bird".
pub(crate) fn list(items: impl IntoIterator<Item: Into<String>>, locale: Locale) -> String {
    let items: Vec<String> = items.into_iter().map(Into::into).collect();
    items.join(&menu::LIST.fill(locale, &[&"", &""]))
}

pub(crate) fn size(columns: impl Display, rows: impl Display) -> String {
    format!("{columns} × {rows}")
}

/// What a field for a name holds after an input.
pub(crate) fn typed_name(text: &str) -> String {
    rules::printable(text, Some(' ')).take(homework::MAX_NAME_CHARS).collect()
}

/// Orders a table's texts: "2 + 2" before "10 + 2", whatever their case, and "être" among the Es.
pub(crate) fn sort_key(text: &str) -> (u64, String, String) {
    let text = wordlist::fold(text);
    let digits = text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len());
    // `nfd` and `is_combining_mark` would bring their large tables into the site's download.
    let mut letters = String::new();
    text.chars().for_each(|letter| decompose_canonical(letter, |part| letters.push(part)));
    letters.retain(|part| !matches!(part, '\u{300}'..='\u{36f}'));
    (text[..digits].parse().unwrap_or(u64::MAX), letters, text)
}

/// The start of a typed or pasted text, of at most this many bytes, made [`plain`].
pub(crate) fn plain_start(text: &str, bytes: usize) -> String {
    plain(&text[..text.floor_char_boundary(bytes)])
}

/// Outside text, such as a path or a system's message, with nothing left that steers a terminal.
pub(crate) fn plain(text: &str) -> String {
    rules::printable(text, Some(' ')).collect()
}
