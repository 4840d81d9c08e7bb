//! Writes a board as a file.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use rules::{Cell, Kind, Mark, Pos, Title};

use crate::names::{self, Style};
use crate::{BoardFile, settings, symbols};

/// A name for a file, such as `lianliankan-First-steps.txt`, that any file system takes.
pub fn file_name(title: &Title, ending: &str) -> String {
    // Most allow 255 bytes, and encrypted folders 143. A browser or a second copy adds a few.
    const MAX_BYTES: usize = 120;
    let words = title.as_str().split(|symbol: char| !symbol.is_alphanumeric());
    let words: Vec<&str> =
        ["lianliankan"].into_iter().chain(words).filter(|word| !word.is_empty()).collect();
    let stem = words.join("-");
    let stem = &stem[..stem.floor_char_boundary(MAX_BYTES.saturating_sub(ending.len()))];
    [stem.trim_end_matches('-'), ending].concat()
}

/// The alternate form, `{:#}`, also names the columns and rows, in comments.
impl fmt::Display for BoardFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = self.title.as_str();
        if settings::title(title) != title {
            writeln!(out, "title: \"{}\"", title.replace('"', "\"\""))?;
        } else if !title.is_empty() {
            writeln!(out, "title: {title}")?;
        }
        let mut rules = format!("gravity: {}\nedge: {}\n", self.gravity, self.edge);
        let mut places: BTreeMap<Mark, String> = BTreeMap::new();
        for (pos, mark) in &self.marks {
            places.entry(*mark).or_default().push_str(&format!(" {pos}"));
        }
        rules.extend(places.iter().map(|(mark, places)| format!("{mark}:{places}\n")));

        // The names as written are kept unless they would read back as something else.
        if !self.names.is_empty() {
            let text = rules.clone() + &self.rows(out.alternate(), |kind| self.name(kind));
            if Self::parse(&text).is_ok_and(|read| read.grid == self.grid) {
                return out.write_str(&text);
            }
        }
        let style = Style::of(&self.grid);
        // Without brackets, a lone `27` would be a 2 and a 7.
        let bracketed = self.grid.columns() == 1 && matches!(style, Style::Numbers);
        let rows = self.rows(out.alternate() && !bracketed, |kind| names::usual(kind, style));
        if bracketed {
            let rows: Vec<&str> = rows.lines().collect();
            return writeln!(out, "{rules}[[{}]]", rows.join("],\n ["));
        }
        write!(out, "{rules}{rows}")
    }
}

impl BoardFile {
    /// The grid in aligned columns.
    fn rows(&self, with_rulers: bool, name: impl Fn(Kind) -> String) -> String {
        let mut names: [Option<String>; Kind::COUNT] = [const { None }; Kind::COUNT];
        for (_, kind) in self.grid.tiles() {
            names[kind.index()].get_or_insert_with(|| name(kind));
        }
        let letters = |column| Pos::new(0, column).to_string().replace('1', "");
        let ruler: Vec<String> = (0..self.grid.columns() as u8).map(letters).collect();
        let ruler = with_rulers.then_some(ruler);
        let shown = names.iter().flatten().chain(ruler.iter().flatten());
        let widest = shown.map(|name| width(name)).max().unwrap_or(1);
        let pad = |name: &str| " ".repeat(widest.saturating_sub(width(name))) + name;
        let cell = |cell: &Cell| match cell {
            Cell::Empty => pad("."),
            Cell::Stone => pad("#"),
            Cell::Tile(kind) => pad(names[kind.index()].as_deref().unwrap_or_default()),
        };
        let rows = self.grid.cells().chunks(self.grid.columns());
        let rows = rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" "));
        let Some(ruler) = ruler else { return rows.map(|row| row + "\n").collect() };
        let ruler: Vec<String> = ruler.iter().map(|letters| pad(letters)).collect();
        let rows: String = rows.zip(1..).map(|(row, n)| format!("   {row}  // {n}\n")).collect();
        format!("// {}\n{rows}", ruler.join(" "))
    }
}

/// The columns that a name takes in a terminal, where Chinese characters and emoji take two.
fn width(name: &str) -> usize {
    symbols::characters(name).map(|symbol| if symbol >= "\u{2e80}" { 2 } else { 1 }).sum()
}
