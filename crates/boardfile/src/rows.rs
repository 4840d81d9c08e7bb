//! Finds where each row starts and ends: at a line's end, or at its brackets.

use alloc::string::String;
use alloc::vec::Vec;

use crate::symbols::{closes, is_quote, opens, separates};
use crate::{Cause, ReadError};

/// A line that is neither blank, a comment nor a setting.
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) written: &'a str,
    /// In plain spelling, without its comment.
    pub(crate) text: String,
    pub(crate) after_blank: bool,
}

impl Line<'_> {
    /// Whether it holds only a spreadsheet's empty cells.
    pub(crate) fn is_blank(&self) -> bool {
        self.text.chars().all(|symbol| separates(symbol) || is_quote(symbol))
    }
}

/// One row's text, without brackets.
#[derive(Default)]
pub(crate) struct RowText {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) after_blank: bool,
    /// Whether it is a list in a list, as in `[[10], [10]]`.
    pub(crate) nested: bool,
}

pub(crate) fn split(lines: &[Line]) -> Result<Vec<RowText>, ReadError> {
    if brackets_hold_rows(lines) {
        return split_at_brackets(lines);
    }
    let row = |line: &Line| RowText {
        line: line.number,
        text: line.text.replace(|symbol| opens(symbol) || closes(symbol), " "),
        after_blank: line.after_blank,
        nested: false,
    };
    let only_brackets = |line: &&Line| {
        !line.is_blank() && line.text.chars().all(|c| opens(c) || closes(c) || separates(c))
    };
    Ok(lines.iter().filter(|line| !only_brackets(line)).map(row).collect())
}

/// Whether brackets enclose rows, as in `{1, 2}`, rather than cells, as in `[1] [2]`.
fn brackets_hold_rows(lines: &[Line]) -> bool {
    let symbols = || lines.iter().flat_map(|line| line.text.chars().chain([' ']));
    if symbols().filter(|&symbol| !separates(symbol)).take(2).filter(|&c| opens(c)).count() == 2 {
        return true;
    }
    // The words since an opening bracket, if no other bracket came between.
    let mut words = None;
    let mut in_word = false;
    symbols().any(|symbol| {
        let was_in_word = core::mem::take(&mut in_word);
        if opens(symbol) {
            words = Some(0);
        } else if closes(symbol) {
            return words.take() > Some(1);
        } else if !separates(symbol) {
            in_word = true;
            words = words.map(|words: usize| words + usize::from(!was_in_word));
        }
        false
    })
}

fn split_at_brackets(lines: &[Line]) -> Result<Vec<RowText>, ReadError> {
    let mut rows: Vec<RowText> = Vec::new();
    let mut row = RowText::default();
    // The line of each bracket that is open.
    let mut open: Vec<usize> = Vec::new();
    let mut just_opened = false;
    let mut finished = false;
    let mut end_row = |row: &mut RowText, enclosed: bool| {
        let row = core::mem::take(row);
        // A declaration such as `int map[2][2] =` is no row, and nor is anything before it.
        if row.text.trim_end().ends_with('=') {
            rows.clear();
        } else if row.text.contains(|symbol| !separates(symbol) || enclosed && symbol == ',') {
            rows.push(row);
        }
        rows.last().is_some_and(|row| row.nested)
    };
    for line in lines {
        for symbol in line.text.chars() {
            if finished && !separates(symbol) && !closes(symbol) {
                return Err(Cause::SeveralBoards.at(line.number));
            } else if opens(symbol) {
                end_row(&mut row, false);
                open.push(line.number);
                just_opened = true;
                row.line = line.number;
            } else if closes(symbol) {
                let nested = end_row(&mut row, core::mem::take(&mut just_opened));
                open.pop();
                finished = nested && open.is_empty();
            } else {
                if row.line == 0 {
                    row.line = line.number;
                }
                row.nested = open.len() > 1;
                row.text.push(symbol);
            }
        }
        // A list in a list may run over several lines.
        if just_opened && open.len() > 1 {
            row.text.push(' ');
        } else {
            end_row(&mut row, false);
        }
    }
    open.last().map_or(Ok(rows), |&line| Err(Cause::Unclosed.at(line)))
}
