//! The lists that come with the game.
//!
//! In the list of the classic pictures, each is one character of Unicode's last private plane, and
//! not its emoji: players' practice and links are stored under those characters.

use emoji::Emoji;
use play::Shell;
use rules::{Kind, Title};
use wordlist::List;

use crate::context::Context;
use crate::route::BuiltIn;
use crate::text::{Text, kind_name, pairs};
use crate::{Locale, TileSet};

const FIRST_PICTURE: u32 = 0x10_0000;
const PHOTO: char = '\u{10f000}';

/// The picture that a side of the built-in list stands for.
pub(super) fn classic_picture(side: &str) -> Option<Emoji> {
    let symbol: char = side.parse().ok()?;
    let classic = emoji::CLASSIC.get(u32::from(symbol).checked_sub(FIRST_PICTURE)? as usize)?;
    Emoji::parse(&classic.to_string())
}

/// A side that shows one of the player's photos.
fn photo_side(photo: &crate::Photo) -> String {
    format!("{PHOTO}{:x} {}", photo.id, photo.name)
}

/// The id and the name of the photo that a side stands for.
pub(crate) fn photo(side: &str) -> Option<(u32, &str)> {
    let (id, name) = side.strip_prefix(PHOTO)?.split_once(' ')?;
    Some((u32::from_str_radix(id, 16).ok()?, name))
}

/// A side as a text, in which a picture is its emoji.
pub(crate) fn shown(side: &str, locale: Locale) -> String {
    if let Some((_, name)) = photo(side) {
        return pairs::PICTURE_OF.fill(locale, &[&name]);
    }
    classic_picture(side).map_or(side, |emoji| emoji.text()).into()
}

impl BuiltIn {
    pub(crate) fn name(self, locale: Locale) -> String {
        let text: Text = match self {
            Self::Pictures(language) => {
                return pairs::PICTURE_NAMES.fill(locale, &[&language.name()]);
            }
            Self::Adding => pairs::ADDING,
            Self::TakingAway => pairs::TAKING_AWAY,
            Self::TimesTables => pairs::TIMES_TABLES,
        };
        text.get(locale).into()
    }

    pub(crate) fn list(self, locale: Locale) -> List {
        let numbers = |least: u8, most: u8| {
            (least..=most).flat_map(move |b| (least..=b).map(move |a| (a, b)))
        };
        let sum =
            |a: u8, sign: char, b: u8, result: u8| [format!("{a} {sign} {b}"), result.to_string()];
        let named = |kind: Kind, language| {
            let symbol = char::from_u32(FIRST_PICTURE + kind.index() as u32).unwrap_or_default();
            [symbol.into(), kind_name(kind, TileSet::Pictures).get(language).into()]
        };
        let pairs: Vec<[String; 2]> = match self {
            Self::Pictures(language) => Kind::all().map(|kind| named(kind, language)).collect(),
            Self::Adding => numbers(1, 10).map(|(a, b)| sum(b, '+', a, a + b)).collect(),
            Self::TakingAway => numbers(1, 10).map(|(a, b)| sum(a + b, '−', b, a)).collect(),
            Self::TimesTables => numbers(2, 9).map(|(a, b)| sum(a, '×', b, a * b)).collect(),
        };
        let mut list = List::new(Title::new(&self.name(locale)), pairs)
            .expect("built-in lists are within the limits");
        if let Self::Pictures(language) = self {
            list.languages[1] = language.tag().parse().ok();
        }
        list
    }
}

/// Each photo against its name, or else against itself. A board needs two that differ.
pub(crate) fn photo_list(with_names: bool, cx: &Context) -> Option<List> {
    let photos = cx.profile.album.kept();
    let pair = |photo: &crate::Photo| {
        let side = photo_side(photo);
        [side.clone(), if with_names { photo.name.clone() } else { side }]
    };
    let differ =
        photos.iter().any(|photo| wordlist::fold(&photo.name) != wordlist::fold(&photos[0].name));
    let list =
        List::new(Title::new(i18n::photos::MY_PHOTOS.get(cx.locale())), photos.iter().map(pair));
    list.ok().filter(|_| differ || !with_names)
}
