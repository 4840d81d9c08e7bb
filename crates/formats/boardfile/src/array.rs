//! Unwraps an array copied from a program: the innermost brackets hold the rows, and all around
//! them is code.

use alloc::string::String;
use alloc::vec::Vec;

use crate::heading::pairs_up;
use crate::names::Form;
use crate::rows::{Line, RowText};
use crate::symbols::{closes, is_quote, numbers, opens, separates, words};
use crate::{Cause, Note, ReadError};

/// Whether brackets enclose rows, as in `{1, 2}`, rather than cells, as in `[1] [2]`.
pub(crate) fn is_array(lines: &[Line]) -> bool {
    let symbols = || lines.iter().flat_map(|line| line.text.chars().chain([' ']));
    if symbols().filter(|&symbol| !separates(symbol)).take(2).filter(|&c| opens(c)).count() == 2
        || lines.iter().any(is_assigned)
    {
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

/// Whether an array is given a name here.
pub(crate) fn is_assigned(line: &Line) -> bool {
    assignment(&line.text).is_some_and(|(_, value)| value.trim_start().starts_with(opens))
}

/// The two sides of `int map[2][2] = …`.
fn assignment(text: &str) -> Option<(&str, &str)> {
    text.split_once('=').filter(|(name, _)| {
        name.matches(opens).count() == name.matches(closes).count()
            && !name.trim_start().starts_with(|symbol| opens(symbol) || is_quote(symbol))
    })
}

#[derive(Default)]
struct Array {
    /// The rows so far, each with the bracket that encloses it.
    rows: Vec<(RowText, Option<char>)>,
    /// The text since the last bracket or line end.
    piece: RowText,
    /// The brackets that are open, with their lines.
    open: Vec<(char, usize)>,
    code: String,
    first_code: Option<usize>,
}

impl Array {
    fn leave_out(&mut self, code: &str, line: usize) {
        if code.contains(|symbol| !separates(symbol)) {
            self.code.extend([code, " "]);
            self.first_code = Some(self.first_code.map_or(line, |first| first.min(line)));
        }
    }

    fn end_code(&mut self) {
        let piece = core::mem::take(&mut self.piece);
        self.leave_out(&piece.text, piece.line);
    }

    fn end_row(&mut self, is_enclosed: bool) {
        let row = RowText { nested: self.is_nested(), ..core::mem::take(&mut self.piece) };
        if row.text.contains(|symbol| !separates(symbol) || is_enclosed && symbol == ',') {
            self.rows.push((row, self.open.last().map(|&(bracket, _)| bracket)));
        }
    }

    /// Whether this is a list in a list, rather than a list given to a function.
    fn is_nested(&self) -> bool {
        matches!(self.open[..], [.., (outer, _), (inner, _)] if outer != '(' || inner == '(')
    }

    fn is_finished(&self) -> bool {
        self.open.is_empty() && self.rows.last().is_some_and(|(row, _)| row.nested)
    }
}

pub(crate) fn unwrap(lines: &[Line], notes: &mut Vec<Note>) -> Result<Vec<RowText>, ReadError> {
    let mut array = Array::default();
    let mut just_opened = false;
    for line in lines {
        let mut text = line.text.as_str();
        if array.is_finished() && text.contains(|symbol| !separates(symbol) && !closes(symbol)) {
            return Err(Cause::SeveralBoards.at(line.number));
        } else if let Some((name, value)) = assignment(text).filter(|_| array.open.is_empty()) {
            for (row, _) in core::mem::take(&mut array.rows) {
                array.leave_out(&row.text, row.line);
            }
            array.leave_out(name, line.number);
            text = value;
        }
        let mut after_row = false;
        for symbol in text.chars() {
            if opens(symbol) && array.is_finished() {
                return Err(Cause::SeveralBoards.at(line.number));
            } else if opens(symbol) {
                array.end_code();
                array.open.push((symbol, line.number));
                (just_opened, after_row, array.piece.line) = (true, false, line.number);
            } else if closes(symbol) {
                if after_row {
                    array.end_code()
                } else {
                    array.end_row(just_opened)
                }
                array.open.pop();
                (just_opened, after_row) = (false, true);
            } else {
                if array.piece.line == 0 {
                    array.piece.line = line.number;
                }
                array.piece.text.push(symbol);
            }
        }
        match after_row {
            true => array.end_code(),
            // A list in a list may run over several lines.
            false if just_opened && array.is_nested() => array.piece.text.push(' '),
            false => array.end_row(false),
        }
    }
    if let Some(&(_, line)) = array.open.last() {
        return Err(Cause::Unclosed.at(line));
    }

    // Where braces hold the rows, square brackets belong to the type, as in `[2][3]int{`.
    let in_braces = array.rows.last().is_some_and(|&(_, bracket)| bracket == Some('{'));
    let mut rows = Vec::new();
    for (row, bracket) in core::mem::take(&mut array.rows) {
        match bracket {
            Some('[') if in_braces && rows.is_empty() => array.leave_out(&row.text, row.line),
            _ => rows.push(row),
        }
    }
    notes.extend(array.first_code.map(Note::Code));
    if let [row] = &rows[..]
        && !row.nested
        && let Some(texts) = unfold(&row.text, &array.code)
    {
        return Ok(several(row.line, texts, notes));
    }
    Ok(rows)
}

pub(crate) fn several(line: usize, texts: Vec<String>, notes: &mut Vec<Note>) -> Vec<RowText> {
    notes.push(Note::SeveralRows(line));
    texts.into_iter().map(|text| RowText { line, text, ..RowText::default() }).collect()
}

/// Splits a flat list into rows, if its strings, semicolons or declared size show several.
fn unfold(text: &str, code: &str) -> Option<Vec<String>> {
    strings(text).or_else(|| at_semicolons(text)).or_else(|| {
        // `int map[2][3] = {1, 2, 3, 1, 2, 3}`
        let cells: Vec<&str> = words(text).collect();
        let [.., rows @ 2..=usize::MAX, columns @ 2..=usize::MAX] =
            numbers(code).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        (rows.checked_mul(columns) == Some(cells.len()))
            .then(|| cells.chunks(columns).map(|row| row.join(",")).collect())
    })
}

/// `1 2 0; 0 2 1`, as MATLAB writes it.
pub(crate) fn at_semicolons(text: &str) -> Option<Vec<String>> {
    let rows: Vec<String> =
        text.trim_matches(separates).split(';').map(|row| row.trim().into()).collect();
    (rows.len() > 1 && rows.iter().all(|row| row.contains(separates))).then_some(rows)
}

/// `"AB.", ".BA"`, unless the strings are the names of kinds, as in `"cat", "cat"`.
fn strings(text: &str) -> Option<Vec<String>> {
    text.split(is_quote).step_by(2).all(|between| between.chars().all(separates)).then_some(())?;
    let strings: Vec<String> = text.split(is_quote).skip(1).step_by(2).map(String::from).collect();
    let is_row = |text: &String| {
        Form::of(text) == Form::Word
            && text.contains(|c: char| c.is_uppercase() || ".#_".contains(c))
            && !text.chars().skip(1).all(char::is_lowercase)
    };
    let length = |text: &String| text.chars().count();
    let are_alike =
        strings.iter().all(|text| length(text) > 1 && length(text) == length(&strings[0]));
    let is_listed = |text: &String| {
        text.contains(separates) && text.split(separates).all(|cell| Form::of(cell) != Form::Word)
    };
    let symbols: Vec<String> = strings.concat().chars().map(String::from).collect();
    let are_rows = strings.iter().any(|text| is_row(text) || is_listed(text))
        || are_alike && !pairs_up(strings.iter()) && pairs_up(symbols.iter());
    (strings.len() > 1 && are_rows).then_some(strings)
}
