//! What went wrong, in the player's words.

use boardfile::{Cause, Note, ReadError};
pub(crate) use i18n::trouble::*;
use i18n::{boardfile as file, lists, pairs};
use import::{Format, ImportError};
use rules::{CodeError, Gravity, MarkError};
use wordlist::{Doubt, ListError};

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
        Cause::Layered => say(file::LAYERED),
        Cause::MarkPlace(place) => file::MARK_PLACE.fill(locale, &[place]),
        Cause::Mark(MarkError::Outside(pos)) => file::MARK_OUTSIDE.fill(locale, &[pos]),
        Cause::Mark(MarkError::WrongCell(pos, _)) => file::MARK_WRONG_CELL.fill(locale, &[pos]),
        Cause::Mark(MarkError::Twice(pos)) => file::MARK_TWICE.fill(locale, &[pos]),
        Cause::Mark(_) | Cause::BadMarks => say(file::BAD_MARK),
    }
}

pub(crate) fn of_import(error: &ImportError, locale: Locale) -> String {
    let say = |text: Text| text.get(locale).into();
    match error {
        ImportError::TooLarge => TOO_MUCH.fill(locale, &[&(import::MAX_BYTES >> 20)]),
        ImportError::NotText | ImportError::WrongEncoding(_) => say(NOT_TEXT),
        ImportError::UnmarkedUtf16 => say(file::UNMARKED_UTF16),
        ImportError::Other(format) => match format {
            Format::RichText => file::IS_DOCUMENT.fill(locale, &[&"RTF"]),
            Format::Document => file::IS_DOCUMENT.fill(locale, &[&".docx/.doc/.odt"]),
            Format::Pdf => file::IS_DOCUMENT.fill(locale, &[&"PDF"]),
            Format::Picture => say(file::IS_PICTURE),
            Format::AnkiPackage => say(file::IS_ANKI),
            Format::Archive => say(file::IS_ARCHIVE),
            Format::Xml => file::HOLDS_NEITHER.fill(locale, &[&"XML"]),
            Format::WebPage => file::HOLDS_NEITHER.fill(locale, &[&"HTML"]),
            Format::Json => file::HOLDS_NEITHER.fill(locale, &[&"JSON"]),
            Format::Prose => say(file::IS_PROSE),
            // The game takes a list wherever it takes a board.
            Format::Workbook | Format::WordList => say(NO_BOARD),
        },
        ImportError::Board(ReadError { line: None, cause }) => of_cause(cause, locale),
        ImportError::Board(ReadError { line: Some(line), cause }) => {
            AT_LINE.fill(locale, &[line, &of_cause(cause, locale)])
        }
    }
}

pub(crate) fn of_note(note: &Note, locale: Locale) -> String {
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
        Note::Encoding(name) => file::ENCODING.fill(locale, &[name]),
    }
}

pub(crate) fn of_list(error: &ListError, locale: Locale) -> String {
    let text = match error {
        ListError::TooLarge => pairs::TOO_LARGE,
        ListError::TooManyCells => lists::TOO_MANY_CELLS,
        ListError::TooManyRows => pairs::TOO_MANY_ROWS,
        ListError::TooLong => pairs::TOO_LONG,
        ListError::BrokenWorkbook | ListError::NoSuchSheet(_) => pairs::NOT_A_LIST,
        ListError::UnsavedFormulas => lists::UNSAVED_FORMULAS,
        ListError::BrokenJson(line) => return lists::BROKEN_JSON.fill(locale, &[line]),
        ListError::Prose => file::IS_PROSE,
        ListError::OneColumn | ListError::NoSuchColumn { .. } => pairs::ONE_COLUMN,
        ListError::TooFew => pairs::TOO_FEW,
        ListError::Unclear(Doubt::Sheet) => lists::DOUBT_SHEET,
        ListError::Unclear(Doubt::Separator) => lists::DOUBT_SEPARATOR,
        ListError::Unclear(Doubt::Layout) => lists::DOUBT_LAYOUT,
        ListError::Unclear(Doubt::Columns) => lists::DOUBT_COLUMNS,
        ListError::Unclear(Doubt::RowNumbers) => lists::DOUBT_NUMBERS,
    };
    text.get(locale).into()
}

pub(crate) fn of_list_note(note: &wordlist::Note, locale: Locale) -> String {
    use wordlist::Note;
    match note {
        Note::Encoding(name) => lists::NOTE_ENCODING.fill(locale, &[name]),
        Note::Title(line) => pairs::NOTE_TITLE.fill(locale, &[line]),
        Note::Header(lines) => pairs::NOTE_HEADER.fill(locale, &[lines]),
        Note::Numbered => pairs::NOTE_NUMBERED.get(locale).into(),
        Note::OneSided(lines) => pairs::NOTE_ONE_SIDED.fill(locale, &[lines]),
        Note::TooLong(lines) => pairs::NOTE_TOO_LONG.fill(locale, &[lines]),
        Note::Repeated(lines) => pairs::NOTE_REPEATED.fill(locale, &[lines]),
        Note::NoPair(lines) => lists::NOTE_NO_PAIR.fill(locale, &[lines]),
        Note::Hidden(lines) => lists::NOTE_HIDDEN.fill(locale, &[lines]),
        Note::Continued(lines) => lists::NOTE_CONTINUED.fill(locale, &[lines]),
        Note::Columns(columns) => lists::NOTE_COLUMNS.fill(locale, &[columns]),
        Note::Sheets { left_out, .. } => lists::NOTE_SHEETS.fill(locale, &[&left_out.join(", ")]),
        Note::SideBySide => lists::NOTE_SIDE_BY_SIDE.get(locale).into(),
        Note::Across => lists::NOTE_ACROSS.get(locale).into(),
        Note::Markup => lists::NOTE_MARKUP.get(locale).into(),
        Note::NoPicture(words) => {
            i18n::pictures::NONE_FOR.fill(locale, &[&super::list(words, locale)])
        }
    }
}
