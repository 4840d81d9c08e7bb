//! A class report as a CSV file for a spreadsheet.

use csv::{Terminator, WriterBuilder};
use i18n::together::{BOARD, NAME, PAIRS_LEFT, PLACE, SECONDS};

use super::{cells, most_missed, say_all};
use crate::context::Context;
use crate::profile::reports::{PupilResult, Report};
use crate::text::pairs::{ANSWERS, MISTAKES, QUESTIONS};
use crate::{Effect, TextTable};

/// Three tables: every pupil on every board, every missed pair, and who missed which.
pub(in super::super) fn save(report: &Report, cx: &Context) -> Effect {
    let sheets = [places(report, cx), most_missed(report, cx), misses(report, cx)];
    let tables: Vec<String> = sheets.iter().filter(|it| !it.lines.is_empty()).map(table).collect();
    let date = report.date().map(|date| format!("-{date}")).unwrap_or_default();
    Effect::SaveFile {
        name: boardfile::file_name(&report.title(), &format!("-report{date}.csv")),
        // Excel reads UTF-8 only after a byte order mark.
        text: format!("\u{feff}{}", tables.join("\r\n")),
    }
}

fn places(report: &Report, cx: &Context) -> TextTable {
    let line = |result: &PupilResult| {
        Vec::from([
            result.board.to_string(),
            result.rank.map(|rank| rank.to_string()).unwrap_or_default(),
            result.pupil.clone(),
            result.ms.map(|ms| ms.div_ceil(1000).to_string()).unwrap_or_default(),
            result.pairs_left.to_string(),
            result.mistakes.to_string(),
        ])
    };
    TextTable {
        header: say_all(&[BOARD, PLACE, NAME, SECONDS, PAIRS_LEFT, MISTAKES], cx),
        lines: report.results.iter().map(line).collect(),
    }
}

fn misses(report: &Report, cx: &Context) -> TextTable {
    let mut lines = Vec::new();
    for result in &report.results {
        let who = [result.board.to_string(), result.pupil.clone()];
        lines.extend(result.missed.iter().map(|pair| [&who[..], &cells(pair, cx)].concat()));
    }
    TextTable { header: say_all(&[BOARD, NAME, QUESTIONS, ANSWERS, MISTAKES], cx), lines }
}

fn table(sheet: &TextTable) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for line in [&sheet.header].into_iter().chain(&sheet.lines) {
        writer.write_record(line.iter().map(|text| inert(text))).expect("lines are equally long");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

/// An apostrophe keeps a spreadsheet from reading a formula. Where the decimal sign is a comma, a
/// spreadsheet also starts a cell after each semicolon.
fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|it| room::is_invisible(it) || it == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    crate::text::plain(text).split(';').map(guard).collect::<Vec<_>>().join(";")
}
