//! Writes a board as a file.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use rules::{Cell, Kind};

use crate::names::{self, Style};
use crate::{BoardFile, settings, symbols};

impl fmt::Display for BoardFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = self.title.as_str();
        if settings::title(title) != title {
            writeln!(out, "title: \"{}\"", title.replace('"', "\"\""))?;
        } else if !title.is_empty() {
            writeln!(out, "title: {title}")?;
        }
        let rules = format!("gravity: {}\nedge: {}\n", self.gravity, self.edge);

        // The names as written are kept unless they would read back as something else.
        if !self.names.is_empty() {
            let text = rules.clone() + &self.rows(|kind| self.name(kind));
            if Self::parse(&text).is_ok_and(|read| read.grid == self.grid) {
                return out.write_str(&text);
            }
        }
        let style = Style::of(&self.grid);
        let rows = self.rows(|kind| names::usual(kind, style));
        if self.grid.columns() == 1 && matches!(style, Style::Numbers) {
            // Without brackets, a lone `27` would be a 2 and a 7.
            let rows: Vec<&str> = rows.lines().collect();
            return writeln!(out, "{rules}[[{}]]", rows.join("],\n ["));
        }
        write!(out, "{rules}{rows}")
    }
}

impl BoardFile {
    /// The grid in aligned columns.
    fn rows(&self, name: impl Fn(Kind) -> String) -> String {
        let mut names: [Option<String>; Kind::COUNT] = [const { None }; Kind::COUNT];
        for (_, kind) in self.grid.tiles() {
            names[kind.index()].get_or_insert_with(|| name(kind));
        }
        let widest = names.iter().flatten().map(|name| width(name)).max().unwrap_or(1);
        let mut text = String::new();
        for row in self.grid.cells().chunks(self.grid.columns()) {
            for (column, cell) in row.iter().enumerate() {
                let name = match cell {
                    Cell::Empty => ".",
                    Cell::Stone => "#",
                    Cell::Tile(kind) => names[kind.index()].as_deref().unwrap_or_default(),
                };
                let padding = usize::from(column > 0) + widest.saturating_sub(width(name));
                text.extend(core::iter::repeat_n(' ', padding));
                text.push_str(name);
            }
            text.push('\n');
        }
        text
    }
}

/// The columns that a name takes in a terminal, where Chinese characters and emoji take two.
fn width(name: &str) -> usize {
    symbols::characters(name).map(|symbol| if symbol >= "\u{2e80}" { 2 } else { 1 }).sum()
}
