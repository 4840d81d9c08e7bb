//! Puts what happens on a board into sentences for a screen reader.

use i18n::{game, marks, menu};
use play::{CellInfo, Speech};
use rules::Cell;

use crate::{Style, text};

/// A shorter combo is not worth a listener's time.
const SPOKEN_COMBO: u32 = 3;

/// The sentence for something that happened, in the pictures and language of a style.
pub(crate) fn sentence(speech: Speech, style: Style) -> String {
    let locale = style.locale;
    let name = |info: &CellInfo| cell(info, style);
    match speech {
        Speech::Sentence(words) => words.into(),
        Speech::Word(word) => word.text.clone(),
        Speech::Text(text) => text.get(locale).into(),
        Speech::Cell(info) => name(&info),
        Speech::Chosen(info) => game::SAID_CHOSEN.fill(locale, &[&name(&info)]),
        Speech::Hint([first, second]) => {
            game::SAID_HINT.fill(locale, &[&name(&first), &name(&second)])
        }
        Speech::Unveiled(info) => marks::SAID_UNVEILED.fill(locale, &[&name(&info)]),
        Speech::Matched { points, pairs_left, combo } => {
            let matched = game::SAID_MATCH.fill(locale, pairs_left, &[&points]);
            match combo {
                SPOKEN_COMBO.. => format!("{matched} {}", marks::COMBO.fill(locale, &[&combo])),
                _ => matched,
            }
        }
    }
}

/// Such as "cat, C4" or "cat, ice, C4".
pub(crate) fn cell(info: &CellInfo, style: Style) -> String {
    let say = |text: i18n::Text| String::from(text.get(style.locale));
    let content = info.word.clone().or_else(|| match info.cell? {
        Cell::Empty => Some(say(game::EMPTY)),
        // A crate is named by its mark alone.
        Cell::Stone => info.mark.is_none().then(|| say(game::STONE)),
        Cell::Tile(kind) => Some(match info.bonus {
            Some(bonus) if kind.index() >= style.photo_tiles.into() => say(bonus.name()),
            _ => text::tile_name(kind, style),
        }),
    });
    let what = text::marks::with_mark(content.as_deref(), info.mark, style.locale);
    menu::LIST.fill(style.locale, &[&what, &info.pos])
}
