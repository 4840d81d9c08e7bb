//! Reads an `.ods` workbook (OpenDocument), which stores each cell's text as it is shown.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::xml::{Archive, Attributes, Item};
use super::{Builder, LONGEST_TEXT};
use crate::cell::clean;
use crate::read::raised::Position;
use crate::read::table::Sheet;
use crate::{ListError, MAX_CELLS};

#[derive(Clone, Copy, Default)]
struct Style {
    position: Position,
    is_bold: bool,
    hides_table: bool,
}

#[derive(Default)]
struct Cell {
    text: String,
    /// What to show if a program saved no text.
    value: Option<String>,
    repeats: usize,
    is_bold: bool,
    has_formula: bool,
}

#[derive(Default)]
struct Document {
    builder: Builder,
    styles: BTreeMap<String, Style>,
    /// The name of the style that is being defined.
    style: String,
    /// The name of the table that is being read, unless it is hidden.
    table: Option<String>,
    columns_described: usize,
    line: usize,
    row_repeats: usize,
    is_row_hidden: bool,
    column: usize,
    cell: Option<Cell>,
    /// Of the spans that are open.
    positions: Vec<Position>,
    is_in_paragraph: bool,
    is_in_comment: bool,
}

pub(super) fn sheets(archive: &mut Archive) -> Result<Vec<Sheet>, ListError> {
    let mut document = Document::default();
    archive.read("content.xml", |item| document.read(item).map(|()| true))?;
    Ok(document.builder.sheets)
}

fn is_hidden(it: Attributes) -> bool {
    it.get("visibility").is_some_and(|visibility| visibility != "visible")
}

impl Document {
    fn style_of(&self, it: Attributes) -> Style {
        it.get("style-name").and_then(|name| self.styles.get(&name).copied()).unwrap_or_default()
    }

    fn read(&mut self, item: Item) -> Result<(), ListError> {
        let repeats = |it: Attributes, name| it.number(name).unwrap_or(1).clamp(1, 1 << 20);
        match item {
            Item::Start("style", it) if self.styles.len() < MAX_CELLS => {
                self.style = it.get("name").unwrap_or_default()
            }
            Item::Start("text-properties", it) => {
                let style = self.styles.entry(self.style.clone()).or_default();
                style.is_bold = it.get("font-weight").is_some_and(|weight| weight == "bold");
                style.position =
                    match it.get("text-position").as_deref().and_then(|it| it.split(' ').next()) {
                        None | Some("0%" | "0") => Position::Normal,
                        Some(height) if height == "sub" || height.starts_with('-') => {
                            Position::Lowered
                        }
                        Some(_) => Position::Raised,
                    };
            }
            Item::Start("table-properties", it) => {
                self.styles.entry(self.style.clone()).or_default().hides_table =
                    it.get("display").is_some_and(|it| it == "false");
            }
            Item::Start("table", it) => {
                self.table = it.get("name").filter(|_| !self.style_of(it).hides_table);
                (self.line, self.columns_described) = (0, 0);
            }
            _ if self.table.is_none() => {}
            Item::End("table") => self.builder.end_sheet(&self.table.take().unwrap_or_default()),
            Item::Start("table-column", it) => {
                let first = self.columns_described;
                self.columns_described =
                    first.saturating_add(repeats(it, "number-columns-repeated"));
                self.builder
                    .hidden_columns
                    .extend(is_hidden(it).then(|| first..=self.columns_described - 1));
            }
            Item::Start("table-row", it) => {
                (self.row_repeats, self.is_row_hidden) =
                    (repeats(it, "number-rows-repeated"), is_hidden(it));
                self.column = 0;
            }
            // The copies of a row would only be left out as repeated.
            Item::End("table-row") => {
                self.builder.end_row(self.line.saturating_add(1), self.is_row_hidden);
                self.line = self.line.saturating_add(self.row_repeats);
            }
            Item::Start("table-cell" | "covered-table-cell", it) => {
                self.positions.clear();
                self.cell = Some(Cell {
                    text: String::new(),
                    value: ["value", "string-value", "date-value"]
                        .iter()
                        .find_map(|name| it.get(name)),
                    repeats: repeats(it, "number-columns-repeated"),
                    is_bold: self.style_of(it).is_bold,
                    has_formula: it.get("formula").is_some() && it.get("value-type").is_none(),
                });
            }
            Item::End("table-cell" | "covered-table-cell") => self.end_cell()?,
            Item::Start("annotation", _) => self.is_in_comment = true,
            Item::End("annotation") => self.is_in_comment = false,
            Item::Start("p", _) => self.is_in_paragraph = true,
            Item::End("p") => {
                self.write(" ");
                self.is_in_paragraph = false;
            }
            Item::Start("span", it) => self.positions.push(self.style_of(it).position),
            Item::End("span") => _ = self.positions.pop(),
            Item::Start("s" | "tab" | "line-break", _) => self.write(" "),
            Item::Text(text) => self.write(text),
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = self.cell.as_mut().filter(|cell| cell.text.len() < LONGEST_TEXT)
            && self.is_in_paragraph
            && !self.is_in_comment
        {
            let position = self.positions.last().copied().unwrap_or_default();
            position.write(&text[..text.floor_char_boundary(LONGEST_TEXT)], &mut cell.text);
        }
    }

    fn end_cell(&mut self) -> Result<(), ListError> {
        let Some(cell) = self.cell.take() else { return Ok(()) };
        let first = self.column;
        self.column = first.saturating_add(cell.repeats);
        let written = Some(cell.text).filter(|text| !text.trim().is_empty()).or(cell.value);
        match written {
            Some(text) => {
                let text: Rc<str> = clean(&text).into();
                let mut columns = (first..self.column).take_while(|_| !text.is_empty());
                columns
                    .try_for_each(|column| self.builder.cell(column, text.clone(), cell.is_bold))?;
            }
            None if cell.has_formula && !self.is_row_hidden => {
                self.builder.table.unsaved.push(first)
            }
            None => {}
        }
        Ok(())
    }
}
