//! Pupils' names: how they compare, and how a class's are read from a paste.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use wordlist::{clean, fold};

/// The most characters in a name.
pub const MAX_NAME_CHARS: usize = 40;
/// The most names in a class.
pub const MAX_PUPILS: usize = 500;
/// Room for a register of that many, with all its other columns.
const MAX_BYTES: usize = 1 << 20;

/// What stands above a column of whole names, or of one part of them, as [`name_key`] gives it.
const HEADINGS: &str = "name names fullname student students studentname pupil pupils pupilname firstname \
lastname givenname familyname surname forename first last vorname nachname schüler nom prénom élève nombre \
nombres apellido apellidos alumno nome sobrenome aluno nama namalengkap namasiswa họvàtên họtên tên имя \
фамилия фио ученик 姓名 名字 学生 學生 学生姓名 學生姓名 名单 名單 氏名 名前 이름 성명";

/// The pupils of one class, as their teacher gave them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// Random, so that it names the same class on every device.
    pub id: u32,
    /// Such as "3A".
    pub name: String,
    /// No two have the same [`name_key`].
    pub pupils: Vec<String>,
    /// A name that someone typed, and whose the teacher says it is.
    pub aliases: Vec<[String; 2]>,
}

impl Class {
    /// Such as "Ann, Bo, Cy…".
    pub fn first_names(&self) -> String {
        let first = &self.pupils[..self.pupils.len().min(3)];
        clean(&first.join(", ")) + if first.len() < self.pupils.len() { "…" } else { "" }
    }

    /// Its name, or its first pupils' while it has none.
    pub fn label(&self) -> String {
        if self.name.is_empty() { self.first_names() } else { clean(&self.name) }
    }

    /// Adds the names that it lacks, and counts them. Past [`MAX_PUPILS`] it adds none.
    pub fn add(&mut self, mut names: Vec<String>) -> Result<usize, NamesError> {
        let mut known = BTreeSet::from_iter(self.pupils.iter().map(|name| name_key(name)));
        names.retain(|name| known.insert(name_key(name)));
        if known.len() > MAX_PUPILS {
            return Err(NamesError::TooMany);
        }
        self.pupils.extend_from_slice(&names);
        Ok(names.len())
    }

    /// Says whose a typed name is.
    pub fn set_alias(&mut self, typed: &str, pupil: &str) {
        self.aliases.retain(|[other, _]| name_key(other) != name_key(typed));
        self.aliases.push([typed.into(), pupil.into()]);
    }
}

/// Why a text gives no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NamesError {
    /// It holds none.
    None,
    /// It holds more than [`MAX_PUPILS`].
    TooMany,
}

/// A name that is safe to show, if it shows anything and is not too long.
pub fn clean_name(typed: &str) -> Option<String> {
    let name = clean(typed);
    (!name.is_empty() && name.chars().count() <= MAX_NAME_CHARS).then_some(name)
}

/// Equal for names that differ only in letter case, width or spacing.
pub fn name_key(name: &str) -> String {
    fold(name).replace(char::is_whitespace, "")
}

/// Three digits from a random number, which can follow a name.
pub fn short_number(random: u64) -> u16 {
    100 + (random % 900) as u16
}

/// A name with its [`short_number`], as in "Ann #412".
pub fn numbered(name: &str, number: u16) -> String {
    format!("{name} #{number}")
}

/// A name without the number that a room or a class list gives the second of one name, as in "Ann (2)".
pub(crate) fn unnumbered(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(name, _)| name)
}

/// A name's words in any order, so that "Lee, Ann" has those of "Ann Lee".
pub(crate) fn name_words(name: &str) -> BTreeSet<String> {
    let is_gap = |symbol: char| symbol.is_whitespace() || ",.()·・".contains(symbol);
    fold(name).split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Reads a class's names: one a line, a row of them, or a register with numbers and other columns.
/// The second pupil of one name gets a number, as in a race.
///
/// ```
/// # use lianliankan_homework::read_names;
/// assert_eq!(read_names("1. Ann Lee\n2. Bo"), read_names("Ann Lee, Bo"));
/// ```
pub fn read_names(text: &str) -> Result<Vec<String>, NamesError> {
    if text.len() > MAX_BYTES {
        return Err(NamesError::TooMany);
    }
    let rows = rows(text);
    let names = by_headings(&rows).unwrap_or_else(|| without_headings(rows));
    let mut counts = BTreeMap::new();
    let numbered = |name: String| {
        let count = counts.entry(name_key(&name)).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 { format!("{name} ({count})") } else { name }
    };
    let names = Vec::from_iter(names.iter().filter_map(|name| clean_name(name)).map(numbered));
    match names.len() {
        0 => Err(NamesError::None),
        1..=MAX_PUPILS => Ok(names),
        _ => Err(NamesError::TooMany),
    }
}

/// The cells of each row that has any.
fn rows(text: &str) -> Vec<Vec<String>> {
    let text = text.trim_start_matches('\u{feff}').replace(['，', '、'], ",").replace('；', ";");
    let lines_with = |sign: u8| text.lines().filter(|line| line.as_bytes().contains(&sign)).count();
    // A stray one in a file of commas is no separator.
    let delimiter = b"\t;|".iter().copied().find(|&sign| 2 * lines_with(sign) > lines_with(b','));
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    let cells = |row: csv::StringRecord| Vec::from_iter(row.iter().map(bare));
    let has_text =
        |cells: &Vec<String>| cells.iter().any(|cell| cell.contains(char::is_alphanumeric));
    rows.map(cells).filter(|cells| has_text(cells) && cells[0] != "sep=").collect()
}

/// A cell without its bullet or number, and without an address after the name.
fn bare(cell: &str) -> String {
    let cell = cell.split_once('<').filter(|(_, rest)| rest.contains('@')).map_or(cell, |it| it.0);
    let cell = cell.trim().trim_start_matches(['-', '*', '•', '·', '–', '(', '（', ' ']);
    let name = cell.trim_start_matches(char::is_numeric);
    let name = name.trim_start_matches(['.', ')', '．', '）', ':', ',', ' ', '\t']);
    // In "3A" the number is no count.
    let is_counted =
        !cell[..cell.len() - name.len()].ends_with(char::is_numeric) || name.starts_with(is_wide);
    clean(if is_counted && name.contains(char::is_alphabetic) { name } else { cell })
}

/// Chinese, Japanese or Korean, whose names need no space inside.
fn is_wide(symbol: char) -> bool {
    ('\u{3040}'..='\u{d7af}').contains(&symbol)
}

/// The columns that a row near the top names, as one name for each row below.
fn by_headings(rows: &[Vec<String>]) -> Option<Vec<String>> {
    let is_heading = |cell: &String| {
        let key = name_key(cell).replace(|symbol: char| !symbol.is_alphabetic(), "");
        HEADINGS.split(' ').any(|heading| heading == key)
    };
    let top = rows.iter().take(6).position(|row| row.iter().any(is_heading))?;
    let name = |row: &Vec<String>| {
        let cells = row.iter().zip(&rows[top]).filter(|(_, heading)| is_heading(heading));
        let parts = Vec::from_iter(cells.map(|(cell, _)| cell.as_str()));
        // Below a single heading, a comma belongs to the name.
        if rows[top].len() == 1 { row.join(" ") } else { parts.join(" ") }
    };
    Some(rows[top + 1..].iter().filter(|row| **row != rows[top]).map(name).collect())
}

fn without_headings(mut rows: Vec<Vec<String>>) -> Vec<String> {
    rows.retain(|row| !(row.len() == 1 && row[0].ends_with([':', '：'])));
    // A column with few values holds a class or a sex.
    for column in 0..rows.iter().map(Vec::len).min().filter(|&it| it > 1).unwrap_or(0) {
        let values = BTreeSet::from_iter(rows.iter().map(|row| &row[column])).len();
        if values <= 2 && rows.len() > 2 * values {
            rows.iter_mut().for_each(|row| row[column].clear());
        }
    }
    let is_name = |cell: &String| {
        let is_short = cell.chars().count() == 1;
        cell.contains(char::is_alphabetic)
            && !is_short
            && !cell.contains(|it: char| it == '@' || it.is_numeric())
    };
    for row in &mut rows {
        // A class may go by numbers alone.
        let has_name = row.iter().any(is_name);
        row.retain(|cell| if has_name { is_name(cell) } else { !cell.is_empty() });
    }
    let is_whole = |cell: &String| cell.contains(' ') || cell.contains(is_wide);
    let has_parts = rows.len() > 1
        && rows.iter().all(|row| row.len() <= 2)
        && !rows.iter().flatten().all(is_whole);
    let names = match has_parts {
        true => Vec::from_iter(rows.iter().map(|row| row.join(" "))),
        false => rows.concat(),
    };
    names.iter().flat_map(|name| split_at_spaces(name)).collect()
}

/// Several names with only spaces between, where the script or the length shows that.
fn split_at_spaces(text: &str) -> Vec<String> {
    let words = Vec::from_iter(text.split(' '));
    let is_wide_name = |word: &&str| word.chars().all(is_wide) && word.chars().count() > 1;
    let are_several = words.len() > 2 && words.iter().all(is_wide_name) || words.len() > 6;
    if are_several { words.into_iter().map(String::from).collect() } else { vec![text.into()] }
}
