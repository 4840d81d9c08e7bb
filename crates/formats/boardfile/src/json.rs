//! Reads a board written as a JSON object, or as a bare array of arrays.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use rules::{Grid, Mark, Pos};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::rows::RowText;
use crate::settings::{Key, Settings};
use crate::symbols::{is_remark, plain};
use crate::table::{self, Row, Table};
use crate::{BoardFile, Cause, Options, ReadError, marks, names};

/// Reads the text, unless it is not meant as JSON.
pub(crate) fn read(text: &str, options: &Options) -> Option<Result<BoardFile, ReadError>> {
    let lines: Vec<&str> =
        text.lines().map(|line| if is_remark(line) { "" } else { line }).collect();
    let text = &lines.join("\n");
    if is_object(text) {
        return Some(object(text, options));
    }
    let list: Vec<&RawValue> = serde_json::from_str(text).ok()?;
    if list.first().is_some_and(|first| is_object(first.get())) {
        let second = list.get(1).unwrap_or(&list[0]);
        return Some(Err(Cause::SeveralBoards.at(line_of(text, second))));
    }
    let nested = list.iter().all(|row| row.get().starts_with('['));
    nested.then(|| names::assign(&rows(text, &list, options)?, Settings::default(), options))
}

/// Tells `{"rows": …` from a row in braces, such as `{"A", "B"}`.
fn is_object(text: &str) -> bool {
    let after_key = || {
        let key = text.trim_start().strip_prefix('{')?.trim_start().strip_prefix(['"', '\''])?;
        Some(key.split_once(['"', '\''])?.1.trim_start())
    };
    after_key().is_some_and(|rest| rest.starts_with(':'))
}

/// The line on which a part of the text starts.
fn line_of(text: &str, part: &RawValue) -> usize {
    let offset = part.get().as_ptr().addr() - text.as_ptr().addr();
    text[..offset].matches('\n').count() + 1
}

fn object(text: &str, options: &Options) -> Result<BoardFile, ReadError> {
    let broken = |error: serde_json::Error| {
        Cause::BrokenJson { column: error.column().max(1) }.at(error.line())
    };
    let mut values = serde_json::Deserializer::from_str(text.trim_end()).into_iter();
    let fields: BTreeMap<String, &RawValue> =
        values.next().ok_or(ReadError::from(Cause::NoBoard))?.map_err(broken)?;
    let end = values.byte_offset();
    if values.next().transpose().map_err(broken)?.is_some() {
        let start = text.len() - text[end..].trim_start().len();
        return Err(Cause::SeveralBoards.at(text[..start].matches('\n').count() + 1));
    }

    let mut settings = Settings::default();
    for (name, value) in fields.iter().filter(|(_, value)| value.get() != "null") {
        if let Some(key) = Key::named(name) {
            let string = serde_json::from_str(value.get()).unwrap_or_else(|_| value.to_string());
            settings.set(key, &string).map_err(|cause| cause.at(line_of(text, value)))?;
        }
    }
    let field = |wanted: &str| {
        let found = fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.map(|(_, value)| *value).filter(|value| value.get() != "null")
    };
    let list = field("rows").ok_or(ReadError::from(Cause::BadRows))?;
    let list: Vec<&RawValue> =
        serde_json::from_str(list.get()).map_err(|_| Cause::BadRows.at(line_of(text, list)))?;
    let file = names::assign(&rows(text, &list, options)?, settings, options)?;
    let marks = field("marks").map(|list| marks_in(text, list)).transpose()?;
    marks::apply(file, &marks.unwrap_or_default())
}

/// Reads a list such as `[{"at": [0, 1], "mark": "key", "colour": 1}]`.
fn marks_in(text: &str, list: &RawValue) -> Result<Vec<marks::Written>, ReadError> {
    let mark = |entry: &Value| {
        // A number too large for a place becomes one that is off every board, and is refused as that.
        let side = |side: &Value| side.as_u64().map(|side| side.try_into().unwrap_or(u8::MAX - 1));
        let [row, column] = &entry.get("at")?.as_array()?[..] else { return None };
        let pos = Pos::new(side(row)?, side(column)?);
        let name = entry.get("mark")?.as_str()?;
        let keys =
            if name.eq_ignore_ascii_case("bomb") { &["fuse"][..] } else { &["colour", "color"] };
        let number = keys.iter().find_map(|key| entry.get(key).filter(|number| !number.is_null()));
        let mark = Mark::named(name, number.map(|number| number.as_i64().unwrap_or(-1)));
        Some(mark.map(|mark| (pos, mark)).map_err(Cause::Mark))
    };
    let line = line_of(text, list);
    let entries: Vec<Value> = serde_json::from_str(list.get()).or(Err(Cause::BadMarks.at(line)))?;
    let marks = entries.iter().map(|entry| mark(entry).unwrap_or(Err(Cause::BadMarks)));
    marks
        .map(|mark| mark.map(|(pos, mark)| (line, pos, mark)).map_err(|cause| cause.at(line)))
        .collect()
}

/// Rows that are all arrays of cells, or all strings such as `"AB.A"`.
fn rows(text: &str, list: &[&RawValue], options: &Options) -> Result<Vec<Row>, ReadError> {
    // A 0 is an empty cell, unless the options give it another meaning or leave nothing empty.
    let keeps_zero =
        options.empty.iter().any(|name| name == Options::NONE) || !options.is_tile("0");
    let cell = |value: Value| match value {
        Value::Null => Some(String::new()),
        Value::Number(number) if number.as_u64() == Some(0) && !keeps_zero => Some(String::new()),
        Value::Number(number) => Some(number.to_string()),
        Value::String(name) => Some(plain(&name).trim().into()),
        _ => None,
    };
    let (mut arrays, mut strings) = (Vec::new(), Vec::new());
    for row in list.iter().take(Grid::MAX_SIDE + 1) {
        let line = line_of(text, row);
        match serde_json::from_str(row.get()) {
            Ok(Value::Array(values)) if strings.is_empty() => {
                let cells = values.into_iter().map(cell).collect::<Option<_>>();
                let cells = cells.ok_or(Cause::BadRows.at(line))?;
                arrays.push(Row { line, cells, after_blank: false });
            }
            Ok(Value::String(row)) if arrays.is_empty() => {
                strings.push(RowText { line, text: plain(&row), ..RowText::default() });
            }
            _ => return Err(Cause::BadRows.at(line)),
        }
    }
    if arrays.is_empty() {
        return Table::of_rows(&strings).rectangle();
    }
    let widths = || arrays.iter().map(|row| row.cells.len());
    let usual = widths().rev().max_by_key(|&width| widths().filter(|&w| w == width).count());
    table::check(&arrays, usual.unwrap_or(0))?;
    Ok(arrays)
}
