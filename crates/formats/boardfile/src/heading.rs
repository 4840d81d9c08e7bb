//! Tells a title, or a line that gives the size, from the grid's first row.
//!
//! A line that may be a row is a row, so that a first row with a slip in it is reported and never
//! dropped. Every line that is taken for something else gets a note.

use alloc::string::String;
use alloc::vec::Vec;

use crate::names::Form;
use crate::rows::Line;
use crate::symbols::{closes, numbers, opens, separates, words};
use crate::table::{Cut, Table};
use crate::{Note, Options, ReadError, array};

/// The most lines above a grid: a title, and a few more such as an author and a date.
const MAX_LINES: usize = 4;

/// How many lines of prose stand above the grid.
pub(crate) fn length(lines: &[Line], first_setting: usize, options: &Options) -> usize {
    let with = |count: usize| {
        let count = count + lines[count..].iter().take_while(|line| line.is_blank()).count();
        let table = grid(&lines[count..], options).ok().filter(|table| table.width() > 0)?;
        let mut written = lines[..count].iter().filter(|line| !line.is_blank()).peekable();
        written.peek()?;
        written.all(|line| is_title(line, &table, first_setting, options)).then_some(count)
    };
    // Nothing is taken from the top of a board that is already whole.
    let is_whole = |&count: &usize| {
        grid(&lines[count..], options)
            .is_ok_and(|table| pairs_up(table.tiles(options)) && table.rectangle().is_ok())
    };
    let prose = lines.iter().take_while(|line| line.is_blank() || is_prose(line)).count();
    let most = prose.min(MAX_LINES).min(lines.len().saturating_sub(1));
    let most = (0..most).find(is_whole).unwrap_or(most);
    (1..=most).rev().find_map(with).unwrap_or(0)
}

/// The table in these lines, less one or two at the top that give its true size.
pub(crate) fn grid(lines: &[Line], options: &Options) -> Result<Table, ReadError> {
    let all = Table::of(lines)?;
    let sized = |count: usize| {
        let (above, below) = lines.split_at_checked(count)?;
        let is_numeral = |c: char| c.is_ascii_digit() || separates(c) || ":×*".contains(c);
        above.iter().all(|line| line.text.chars().all(is_numeral)).then_some(())?;
        let given: Vec<usize> = above.iter().flat_map(|line| numbers(&line.text)).collect();
        let mut table = Table::of(below).ok()?;
        table.rows.first_mut()?.after_blank = false;
        let rows = table.clone().rectangle().ok()?;
        let size = (rows.len(), rows.first()?.cells.len());
        let is_true = match given[..] {
            [side] => size == (side, side),
            // A third number counts the kinds.
            [one, other] | [one, other, _] => size == (one, other) || size == (other, one),
            _ => false,
        };
        let may_be_row = all.clone().rectangle().is_ok()
            && (!pairs_up(table.tiles(options))
                || table.cut != Cut::Characters && pairs_up(all.tiles(options)));
        table.notes.extend(above.iter().map(|line| Note::SizeLine(line.number)));
        (is_true && !may_be_row).then_some(table)
    };
    Ok(sized(1).or_else(|| sized(2)).unwrap_or(all))
}

/// Whether a line has letters, and is no part of an array.
fn is_prose(line: &Line) -> bool {
    let text = line.text.trim_matches(separates);
    let is_array = text.starts_with(opens) && text.contains(',')
        || text.matches(opens).count() > text.matches(closes).count()
        || text.ends_with('=')
        || array::is_assigned(line);
    !is_array && text.contains(char::is_alphabetic)
}

/// Whether a line above the grid is a title and not its first row. `first_setting` is the line number
/// of the file's first setting, below which a line as long as a row is a row.
fn is_title(line: &Line, table: &Table, first_setting: usize, options: &Options) -> bool {
    let mut cells = table.cut.cells(&line.text);
    let fits = cells.iter().rposition(|cell| !cell.is_empty()) == Some(table.width() - 1);
    cells.retain(|cell| options.is_tile(cell));
    let tiles = || table.tiles(options);
    let forms: Vec<Form> = tiles().map(|name| Form::of(name)).collect();
    let is_unlike = |name: &String| !forms.contains(&Form::of(name));
    let is_word = |name: &str| Form::of(name) == Form::Word;
    let words: Vec<&str> = words(&line.text).collect();

    if fits && line.number > first_setting || pairs_up(tiles().chain(&cells)) {
        return false;
    } else if words.len() > 1 && table.cut == Cut::Characters {
        return words.into_iter().any(is_word);
    } else if words.len() > 1 && !cells.iter().any(|cell| is_unlike(cell) || is_word(cell)) {
        return false;
    }
    // A stranger is a name that does not belong in the grid. Any word or picture may be a kind, so
    // it is a stranger only if no row has it.
    let is_new = |name: &String| {
        matches!(Form::of(name), Form::Word | Form::Picture) && !tiles().any(|tile| tile == name)
    };
    let strangers = cells.iter().filter(|cell| is_unlike(cell) || is_new(cell)).count();
    if !fits {
        return strangers > 0;
    }
    // A line as long as a row is a row with a typo, unless it is mere words or the board is whole
    // without it.
    let is_mere_words = cells.iter().filter(|cell| !is_unlike(cell)).count() <= 1
        && cells.iter().any(|cell| is_unlike(cell) && is_word(cell));
    is_mere_words
        || cells.iter().all(is_unlike)
        || strangers > 1 && table.rows.len() > 1 && pairs_up(tiles())
}

/// Whether every name comes an even number of times, but for `0`, which may be an empty cell.
pub(crate) fn pairs_up<'a>(names: impl Iterator<Item = &'a String>) -> bool {
    let mut names: Vec<&String> = names.filter(|name| *name != "0").collect();
    names.sort_unstable();
    names.chunks(2).all(|pair| pair.first() == pair.get(1))
}
