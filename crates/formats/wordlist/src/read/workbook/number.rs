//! Shows a number in its cell's format, as `.xlsx` and `.xls` both give it.

use std::collections::BTreeMap;

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Excel's own limit on a format's code.
const LONGEST_CODE: usize = 255;
/// The serial number of the day after 9999-12-31.
const END_OF_DATES: f64 = 2_958_466.0;

#[derive(Default)]
pub(super) struct Formats {
    /// The workbook's own codes, by their numbers.
    codes: BTreeMap<usize, String>,
    parsed: BTreeMap<usize, Option<NumberFormat>>,
    options: FormatOptions,
}

impl Formats {
    pub(super) fn define(&mut self, number: usize, code: String) {
        if code.chars().count() <= LONGEST_CODE {
            self.codes.insert(number, code);
        }
    }

    pub(super) fn count_days_from_1904(&mut self) {
        self.options.date_system = DateSystem::Date1904;
    }

    pub(super) fn show(&mut self, value: f64, number: usize) -> String {
        let code = self.codes.get(&number).map(String::as_str).or_else(|| built_in(number));
        let Some(code) = code.filter(|code| !code.eq_ignore_ascii_case("general") && *code != "@")
        else {
            return general(value);
        };
        let format = self.parsed.entry(number).or_insert_with(|| NumberFormat::parse(code).ok());
        // Excel allows no more, and `ssfmt` overflows past it.
        let fits = |format: &&NumberFormat| match format.is_date_format() {
            true => (0.0..END_OF_DATES).contains(&value) && !code.contains(".0000"),
            false => value.abs() < 1e15 || code.contains("E+"),
        };
        let shown = format
            .as_ref()
            .filter(fits)
            .and_then(|format| format.try_format(value, &self.options).ok());
        shown.unwrap_or_else(|| general(value))
    }
}

/// Where a built-in format depends on the reader's country, this takes one that all can read.
fn built_in(number: usize) -> Option<&'static str> {
    match number {
        5 | 6 | 41 | 42 => Some("#,##0"),
        7 | 8 | 43 | 44 => Some("#,##0.00"),
        14 | 27..=31 | 36 | 50..=54 | 57 | 58 => Some("yyyy-mm-dd"),
        22 => Some("yyyy-mm-dd h:mm"),
        32..=35 | 55 | 56 => Some("h:mm"),
        47 => Some("mm:ss.0"),
        _ => ssfmt::format_code_from_id(number.try_into().ok()?),
    }
}

/// A spreadsheet shows ten digits of a fraction, so 0.1 + 0.2 is 0.3.
fn general(value: f64) -> String {
    let rounded =
        if value.fract() == 0.0 { value } else { format!("{value:.9e}").parse().unwrap_or(value) };
    if rounded == 0.0 || (1e-9..1e15).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:E}")
    }
}
