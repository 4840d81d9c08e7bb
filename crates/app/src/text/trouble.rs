//! What went wrong, in the player's words.

use boardfile::{Cause, Note, Reason, Refusal};
use i18n::boardfile as file;
pub(crate) use i18n::trouble::*;
use rules::{CodeError, Gravity, MarkError};

use super::Text;
use crate::Locale;

pub(crate) fn of_code(error: CodeError, locale: Locale) -> String {
    let text = match error {
        CodeError::Illegal { number, .. } => return ILLEGAL.fill(locale, &[&number]),
        CodeError::NotACode => NOT_A_CODE,
        CodeError::CutOff => CUT_OFF,
        CodeError::Typo => TYPO,
        CodeError::Newer => NEWER,
        CodeError::OtherContent => OTHER_CONTENT,
        _ => DAMAGED,
    };
    text.get(locale).into()
}

fn of_cause(cause: &Cause, locale: Locale) -> String {
    let say = |text: Text| text.get(locale).into();
    match cause {
        Cause::TooLarge => say(TOO_LARGE),
        Cause::NotText => say(NOT_TEXT),
        Cause::NoBoard => say(NO_BOARD),
        Cause::Ragged { row, found, expected } => RAGGED.fill(locale, *found, &[row, expected]),
        Cause::TooWide => say(TOO_WIDE),
        Cause::TooTall => say(TOO_TALL),
        Cause::TooManyKinds => say(TOO_MANY_KINDS),
        Cause::UnknownGravity(name) => {
            let known = Gravity::ALL.map(Gravity::name).join(", ");
            file::UNKNOWN_GRAVITY.fill(locale, &[name, &known])
        }
        Cause::UnknownEdge(name) => UNKNOWN_EDGE.fill(locale, &[name]),
        Cause::UnknownSetting(name) => UNKNOWN_SETTING.fill(locale, &[name]),
        Cause::RepeatedSetting(name) => REPEATED_SETTING.fill(locale, &[name]),
        Cause::SplitGrid => say(SPLIT_GRID),
        Cause::SeveralBoards => say(SEVERAL_BOARDS),
        Cause::Unclosed => say(UNCLOSED),
        Cause::BrokenJson { column } => BROKEN_JSON.fill(locale, &[column]),
        Cause::BadRows => say(BAD_ROWS),
    }
}

pub(crate) fn of_file(error: &Refusal, locale: Locale) -> String {
    let cause = match &error.reason {
        Reason::File(cause) => of_cause(cause, locale),
        Reason::Layered => file::LAYERED.get(locale).into(),
        Reason::MarkPlace(place) => file::MARK_PLACE.fill(locale, &[place]),
        Reason::Mark(MarkError::Outside(pos)) => file::MARK_OUTSIDE.fill(locale, &[pos]),
        Reason::Mark(MarkError::WrongCell(pos, _)) => file::MARK_WRONG_CELL.fill(locale, &[pos]),
        Reason::Mark(MarkError::Twice(pos)) => file::MARK_TWICE.fill(locale, &[pos]),
        _ => file::BAD_MARK.get(locale).into(),
    };
    match error.line {
        Some(line) => AT_LINE.fill(locale, &[&line, &cause]),
        None => cause,
    }
}

pub(crate) fn of_note(note: Note, locale: Locale) -> String {
    match note {
        Note::ZeroIsKind => file::ZERO_IS_KIND.get(locale).into(),
        Note::TitleLine(line) => file::TITLE_LINE.fill(locale, &[&line]),
        Note::SizeLine(line) => file::SIZE_LINE.fill(locale, &[&line]),
        Note::LeftOut(line) => file::LEFT_OUT.fill(locale, &[&line]),
        Note::Code(line) => file::CODE.fill(locale, &[&line]),
        Note::SeveralRows(line) => file::SEVERAL_ROWS.fill(locale, &[&line]),
        Note::Borders => file::BORDERS.get(locale).into(),
        Note::Words => file::WORDS.get(locale).into(),
        Note::OpenLock => file::OPEN_LOCK.get(locale).into(),
        Note::Encoding(charset) => file::ENCODING.fill(locale, &[&charset]),
    }
}

pub(crate) fn of_list(refusal: &wordlist::Refusal) -> Text {
    use i18n::pairs;
    use wordlist::Refusal;
    match refusal {
        Refusal::TooLarge => pairs::TOO_LARGE,
        Refusal::TooManyRows => pairs::TOO_MANY_ROWS,
        Refusal::TooLong => pairs::TOO_LONG,
        Refusal::OneColumn => pairs::ONE_COLUMN,
        Refusal::TooFew => pairs::TOO_FEW,
        _ => pairs::NOT_A_LIST,
    }
}
