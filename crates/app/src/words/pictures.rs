//! Pictures in lists: which sides are pictures, what they are called, and the files that they need.

use std::collections::BTreeSet;

use emoji::{Emoji, Language, Missing, Names};
use play::Shell;
use wordlist::{List, Pair};

use super::built_in::{classic_picture, shown};
use crate::context::Context;
use crate::text::pairs;
use crate::{Effect, WordTile};

pub(super) fn emoji(side: &str) -> Option<Emoji> {
    classic_picture(side).or_else(|| Emoji::parse(side))
}

/// The emoji that a side shows, if it is a picture.
pub(crate) fn picture(side: &str) -> Option<&'static str> {
    emoji(side).map(Emoji::text)
}

/// The side that is a picture in every row.
pub(super) fn picture_side(list: &List) -> Option<usize> {
    (0..2).find(|&side| list.pairs().iter().all(|pair| emoji(pair.sides()[side]).is_some()))
}

pub(super) fn player_language(cx: &Context) -> Language {
    Language::from_tag(cx.locale().tag()).unwrap_or_default()
}

/// The value, or else nothing until its file has been fetched.
pub(super) fn or_fetch<T>(value: Result<T, Missing>, cx: &mut Context) -> Option<T> {
    value.map_err(|Missing(file)| cx.emit(Effect::FetchEmoji(file))).ok()
}

/// The files that draw and name a list's pictures. The program itself draws the built-in list's.
pub(super) fn files_of(list: &List, cx: &Context) -> BTreeSet<emoji::File> {
    let mut sides = list.pairs().iter().flat_map(Pair::sides);
    let mut files = BTreeSet::from_iter(sides.clone().filter_map(Emoji::parse).map(Emoji::sheet));
    let has_pictures = sides.any(|side| emoji(side).is_some());
    files.extend(has_pictures.then(|| emoji::File::Names(player_language(cx))));
    files
}

/// Fetches all of a list's pictures, so that later boards and its worksheet need no network.
pub(super) fn fetch_pictures(list: &List, cx: &mut Context) {
    for file in files_of(list, cx).into_iter().filter(|file| !file.is_at_hand()) {
        cx.emit(Effect::FetchEmoji(file));
    }
}

/// A side for use in a sentence, where a picture cannot be drawn.
pub(super) fn in_words(side: &str, cx: &Context) -> String {
    let name = emoji(side).and_then(|it| Names::of(player_language(cx)).ok()?.name(it));
    name.map_or_else(|| shown(side, cx.locale()), |name| cx.fill(pairs::PICTURE_OF, &[&name]))
}

/// Names a board's pictures for a screen reader. A name that would give away a word on the board is
/// replaced by clues. Call it at each tick, as a page may get the names after the board is dealt.
pub(crate) fn name_pictures(tiles: &mut [WordTile], cx: &mut Context) {
    let is_unnamed =
        |tile: &WordTile| tile.picture.is_some_and(|it| picture(&tile.text) == Some(it));
    if !tiles.iter().any(is_unnamed) {
        return;
    }
    let Some(names) = or_fetch(Names::of(player_language(cx)), cx) else { return };
    let words = tiles.iter().filter(|tile| tile.picture.is_none()).map(|tile| tile.text.clone());
    let words = Vec::from_iter(words);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    for tile in tiles.iter_mut().filter(|tile| is_unnamed(tile)) {
        let Some(emoji) = emoji(&tile.text) else { continue };
        let name = names.name_apart_from(emoji, &words);
        let clues = name.map_or_else(|| names.clues(emoji, &words), |name| vec![name]);
        let clues = if clues.is_empty() { vec![emoji.text()] } else { clues };
        tile.text = cx.fill(pairs::PICTURE_OF, &[&crate::text::list(clues, cx.locale())]);
    }
}
