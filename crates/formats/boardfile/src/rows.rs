//! Finds where each row starts and ends: at a line's end, or at its brackets.

use alloc::string::String;
use alloc::vec::Vec;

use crate::names::Form;
use crate::symbols::{closes, is_quote, opens, separates};
use crate::{Note, ReadError, array};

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

pub(crate) fn split(lines: &[Line], notes: &mut Vec<Note>) -> Result<Vec<RowText>, ReadError> {
    if array::is_array(lines) {
        return array::unwrap(lines, notes);
    } else if let [line] = lines
        && line.text.split(separates).all(|cell| Form::of(cell) != Form::Word)
        && let Some(rows) = array::at_semicolons(&line.text)
    {
        return Ok(array::several(line.number, rows, notes));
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

/// Removes the horizontal lines of a table that is drawn with bars, as Markdown's is.
pub(crate) fn remove_rules(lines: &mut Vec<Line>, notes: &mut Vec<Note>) {
    let Some(first) = lines.iter().position(|line| line.text.contains('|')) else { return };
    let is_drawn = |line: &Line| {
        let is_stroke = |symbol| "|+-=: ".contains(symbol) || ('─'..='╿').contains(&symbol);
        line.text.chars().all(is_stroke) && line.text.contains(['-', '=', '─', '═'])
    };
    // Single dashes are empty cells, except where Markdown has its rule, under the first row.
    if let Some(rule) =
        lines.get(first + 1).filter(|line| is_drawn(line) && line.text.contains('|'))
    {
        notes.extend((!rule.text.contains("--")).then_some(Note::LeftOut(rule.number)));
        lines.remove(first + 1);
        if lines[first].text.trim_matches(['|', ' ']).is_empty() {
            lines.remove(first);
        }
    }
    lines.retain(|line| !is_drawn(line) || line.text.contains('|') && !line.text.contains("---"));
}
