//! The lines that put marks on cells, such as `bomb 4: A1 C2`.

use alloc::vec::Vec;

use rules::{Board, Mark, MarkError, Pos};

use crate::error::quote;
use crate::settings::bare;
use crate::symbols::{is_quote, separates};
use crate::{BoardFile, Cause, Note, ReadError};

/// A mark, and the line that asks for it.
pub(crate) type Written = (usize, Pos, Mark);

/// The marks on a line in plain spelling, unless it is about something else.
pub(crate) fn parse(text: &str) -> Option<Result<Vec<(Pos, Mark)>, Cause>> {
    let (label, places) = text.split_once([':', '='])?;
    let label = bare(label);
    let (name, number) =
        label.split_at(label.find(|c: char| !c.is_alphabetic()).unwrap_or(label.len()));
    let name = Mark::NAMES.iter().copied().find(|known| {
        [name, name.trim_end_matches(['s', 'S'])]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(known))
    })?;
    let number = match bare(number) {
        "" => None,
        digits => Some(digits.parse().ok()?),
    };
    // "Ice: the frozen lake" is a title.
    places.contains(|symbol: char| symbol.is_ascii_digit()).then_some(())?;
    Some(Mark::named(name, number).map_err(Cause::Mark).and_then(|mark| {
        let places = places.split(|c| separates(c) || is_quote(c)).filter(|cell| !cell.is_empty());
        places
            .map(|cell| Ok((place(cell).ok_or_else(|| Cause::MarkPlace(quote(cell)))?, mark)))
            .collect()
    }))
}

/// The cell that a spreadsheet calls `B2`.
fn place(name: &str) -> Option<Pos> {
    let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    let column = letters.bytes().try_fold(0_u8, |column, letter| {
        column.checked_mul(26)?.checked_add(letter.to_ascii_uppercase() - b'A' + 1)
    })?;
    Some(Pos::new(digits.parse::<u8>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

/// Puts marks on a file's cells, if the rules allow each where it is.
pub(crate) fn apply(mut file: BoardFile, marks: &[Written]) -> Result<BoardFile, ReadError> {
    if marks.is_empty() {
        return Ok(file);
    }
    file.marks = marks.iter().map(|&(_, pos, mark)| (pos, mark)).collect();
    let board = Board::with_marks(file.grid.clone(), file.marks.clone(), file.gravity, file.edge)
        .map_err(|error| {
        let mut lines = marks.iter().rev().filter(|&&(_, at, _)| match error {
            MarkError::Outside(pos) | MarkError::WrongCell(pos, _) | MarkError::Twice(pos) => {
                at == pos
            }
            _ => false,
        });
        ReadError { line: lines.next().map(|&(line, ..)| line), cause: Cause::Mark(error) }
    })?;
    file.notes.extend((board.marks().count() < marks.len()).then_some(Note::OpenLock));
    file.marks.sort_unstable();
    Ok(file)
}
