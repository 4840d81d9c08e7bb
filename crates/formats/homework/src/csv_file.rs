//! Sheets as a file for a spreadsheet, in which players' text stays text.

use csv::{Terminator, WriterBuilder};

use crate::Printout;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The first printout, and below it each other that has lines, with an empty line between.
pub fn csv_file(printouts: &[Printout]) -> String {
    let wanted = printouts
        .iter()
        .enumerate()
        .filter(|(at, printout)| *at == 0 || !printout.lines.is_empty());
    Vec::from_iter(wanted.map(|(_, printout)| table(printout))).join("\r\n")
}

fn table(printout: &Printout) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for line in [&printout.header].into_iter().chain(&printout.lines) {
        let cell = |(column, text): (usize, &String)| {
            let is_number = printout.name_columns.contains(&column) && may_be_number(text);
            inert(&if is_number { format!("'{text}") } else { text.clone() })
        };
        writer.write_record(line.iter().enumerate().map(cell)).expect("lines are equally long");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

/// Whether a spreadsheet may turn a name into a value, as it does `007`, `3-12`, `May 2` and `true`.
fn may_be_number(name: &str) -> bool {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let name = name.to_lowercase();
    let letters = name.replace(|symbol: char| !symbol.is_alphabetic(), "");
    let is_month = MONTHS.split(' ').any(|month| letters.starts_with(month));
    let is_unit = ["e", "a", "p", "am", "pm"].contains(&letters.as_str())
        || letters.chars().all(|letter| "年月日년월일".contains(letter));
    name.contains(char::is_numeric) && (is_unit || is_month)
        || ["true", "false"].contains(&name.as_str())
}

/// An apostrophe keeps a spreadsheet from reading a formula. Where the decimal sign is a comma, a
/// spreadsheet also starts a cell after each semicolon.
fn inert(text: &str) -> String {
    let counts = |it: char| {
        it.is_alphanumeric()
            || FORMULA_SIGNS.contains(&it)
            || it.is_ascii_punctuation() && it != '"'
    };
    let guard = |part: &str| {
        let is_formula =
            part.chars().find(|&it| counts(it)).is_some_and(|it| FORMULA_SIGNS.contains(&it));
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    let plain: String = rules::printable(text, Some(' ')).collect();
    Vec::from_iter(plain.split(';').map(guard)).join(";")
}
