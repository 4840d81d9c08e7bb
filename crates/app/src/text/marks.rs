//! The names of marks.

use i18n::{marks, menu};
use rules::Mark;

use super::Text;
use crate::Locale;

/// A mark's name, without a bomb's fuse.
pub(crate) fn name(mark: Mark) -> Text {
    match mark {
        Mark::Ice => marks::ICE,
        Mark::Crate => marks::CRATE,
        Mark::Lock(colour) => marks::LOCKS[colour.index()],
        Mark::Key(colour) => marks::KEYS[colour.index()],
        Mark::Bomb(_) => marks::BOMB,
        Mark::Veil => marks::VEIL,
    }
}

/// The sentence that teaches a mark, on the level that introduces it.
pub(crate) fn lesson(mark: Mark) -> Text {
    match mark {
        Mark::Ice => i18n::journey::ICE_LESSON,
        Mark::Crate => i18n::journey::CRATE_LESSON,
        Mark::Lock(_) | Mark::Key(_) => i18n::journey::LOCK_LESSON,
        Mark::Bomb(_) => i18n::journey::BOMB_LESSON,
        Mark::Veil => i18n::journey::VEIL_LESSON,
    }
}

/// What a cell holds and its mark, either of which may be missing: "cat, round lock".
pub(crate) fn with_mark(what: Option<&str>, mark: Option<Mark>, locale: Locale) -> String {
    let mark = mark.map(|mark| match mark.fuse() {
        Some(fuse) => marks::FUSE.fill(locale, fuse.into(), &[]),
        None => name(mark).get(locale).into(),
    });
    match (what, mark) {
        (Some(what), Some(mark)) => menu::LIST.fill(locale, &[&what, &mark]),
        (Some(what), None) => what.into(),
        (None, mark) => mark.unwrap_or_default(),
    }
}
