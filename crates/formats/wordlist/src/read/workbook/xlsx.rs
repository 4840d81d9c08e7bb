//! Reads an `.xlsx` workbook (ECMA-376, part 1).

use std::collections::BTreeMap;
use std::rc::Rc;

use super::number::Formats;
use super::xml::{Archive, Attributes, Item};
use super::{Builder, LONGEST_TEXT, truth};
use crate::cell::clean;
use crate::read::raised::Position;
use crate::read::table::Sheet;
use crate::{ListError, MAX_CELLS};

pub(super) fn sheets(archive: &mut Archive) -> Result<Vec<Sheet>, ListError> {
    let root = relationships(archive, "")?.into_values().find(|(kind, _)| kind == "officeDocument");
    let (_, root) = root.ok_or(ListError::BrokenWorkbook)?;
    let parts = relationships(archive, &root)?;
    let mut book = Workbook::default();
    let mut visible = Vec::new();
    archive.read(&root, |item| {
        match item {
            Item::Start("sheet", it) if it.get("state").is_none_or(|state| state == "visible") => {
                visible.extend(it.get("name").zip(it.get("id")));
            }
            Item::Start("workbookPr", it) if it.is_set("date1904") => {
                book.formats.count_days_from_1904()
            }
            Item::Start("calcPr", it) => book.wants_calculating = it.is_set("fullCalcOnLoad"),
            _ => {}
        }
        Ok(true)
    })?;
    let part = |wanted: &str| parts.values().find(|(kind, _)| kind == wanted).map(|(_, path)| path);
    if let Some(path) = part("styles").filter(|path| archive.has(path)) {
        book.read_styles(archive, path)?;
    }
    if let Some(path) = part("sharedStrings").filter(|path| archive.has(path)) {
        book.read_strings(archive, path)?;
    }
    for (name, id) in visible {
        if let Some((_, path)) = parts.get(&id).filter(|(kind, _)| kind == "worksheet") {
            book.read_sheet(archive, path)?;
            book.builder.end_sheet(&name);
        }
    }
    Ok(book.builder.sheets)
}

/// The kind and path of each part that a part refers to, by its id.
fn relationships(
    archive: &mut Archive,
    part: &str,
) -> Result<BTreeMap<String, (String, String)>, ListError> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let mut found = BTreeMap::new();
    archive.read(&format!("{folder}_rels/{name}.rels"), |item| {
        if let Item::Start("Relationship", it) = item
            && let [Some(id), Some(kind), Some(target)] =
                ["Id", "Type", "Target"].map(|name| it.get(name))
        {
            let path =
                target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), String::from);
            found.insert(id, (kind.rsplit('/').next().unwrap_or_default().into(), path));
        }
        Ok(found.len() < MAX_CELLS)
    })?;
    Ok(found)
}

#[derive(Default)]
struct Workbook {
    builder: Builder,
    formats: Formats,
    /// The number format of each style, and whether it is bold.
    styles: Vec<(usize, bool)>,
    strings: Vec<Rc<str>>,
    /// Programs that cannot work out formulas ask for this, and some save 0 for each.
    wants_calculating: bool,
}

/// Gathers a text that may be made of runs.
#[derive(Default)]
struct RichText {
    text: String,
    run: Option<String>,
    position: Position,
    /// Inside the reading that Japanese Excel keeps with a text.
    is_phonetic: bool,
}

impl RichText {
    fn read(&mut self, item: &Item) {
        match item {
            Item::Start("r", _) => self.position = Position::Normal,
            Item::Start("vertAlign", it) => {
                self.position = match it.get("val").as_deref() {
                    Some("superscript") => Position::Raised,
                    Some("subscript") => Position::Lowered,
                    _ => Position::Normal,
                }
            }
            Item::Start("rPh", _) => self.is_phonetic = true,
            Item::End("rPh") => self.is_phonetic = false,
            Item::Start("t" | "v", _) if !self.is_phonetic => self.run = Some(String::new()),
            Item::Text(text) => {
                if let Some(run) = &mut self.run
                    && run.len() + self.text.len() < LONGEST_TEXT
                {
                    run.push_str(&text[..text.floor_char_boundary(LONGEST_TEXT)]);
                }
            }
            Item::End("t" | "v") => {
                self.position.write(&self.run.take().unwrap_or_default(), &mut self.text)
            }
            _ => {}
        }
    }

    fn take(&mut self) -> String {
        // Excel escapes a carriage return so.
        std::mem::take(self).text.replace("_x000D_", " ")
    }
}

/// The cell that is being read.
#[derive(Default)]
struct Cell {
    column: usize,
    kind: Option<String>,
    style: usize,
    has_formula: bool,
}

impl Workbook {
    fn read_styles(&mut self, archive: &mut Archive, path: &str) -> Result<(), ListError> {
        let (mut fonts, mut section) = (Vec::new(), String::new());
        archive.read(path, |item| {
            let Item::Start(name, it) = item else { return Ok(true) };
            match (section.as_str(), name) {
                (_, "numFmts" | "fonts" | "cellStyleXfs" | "cellXfs" | "dxfs") => {
                    section = name.into()
                }
                ("numFmts", "numFmt") => {
                    if let Some((number, code)) = it.number("numFmtId").zip(it.get("formatCode")) {
                        self.formats.define(number, code);
                    }
                }
                ("fonts", "font") => fonts.push(false),
                ("fonts", "b") => {
                    fonts.pop();
                    fonts.push(it.get("val").is_none() || it.is_set("val"));
                }
                ("cellXfs", "xf") => {
                    let is_bold =
                        it.number("fontId").and_then(|font| fonts.get(font)) == Some(&true);
                    self.styles.push((it.number("numFmtId").unwrap_or(0), is_bold));
                }
                _ => {}
            }
            Ok(self.styles.len() < MAX_CELLS)
        })
    }

    fn read_strings(&mut self, archive: &mut Archive, path: &str) -> Result<(), ListError> {
        let mut text = RichText::default();
        archive.read(path, |item| {
            match item {
                Item::End("si") => self.strings.push(clean(&text.take()).into()),
                _ => text.read(&item),
            }
            if self.strings.len() > MAX_CELLS { Err(ListError::TooManyCells) } else { Ok(true) }
        })
    }

    fn read_sheet(&mut self, archive: &mut Archive, path: &str) -> Result<(), ListError> {
        let (mut line, mut is_hidden, mut next_column) = (0, false, 0);
        let (mut cell, mut text) = (Cell::default(), RichText::default());
        let (mut zeros, mut has_result) = (Vec::new(), false);
        archive.read(path, |item| {
            match item {
                Item::Start("col", it) if it.is_set("hidden") => {
                    let [first, last] =
                        ["min", "max"].map(|end| it.number(end).unwrap_or(1).saturating_sub(1));
                    self.builder.hidden_columns.push(first..=last);
                }
                Item::Start("row", it) => {
                    (line, is_hidden, next_column) =
                        (it.number("r").unwrap_or(line + 1), it.is_set("hidden"), 0);
                }
                Item::End("row") => self.builder.end_row(line, is_hidden),
                Item::Start("c", it) => {
                    let column = column(it).unwrap_or(next_column);
                    cell = Cell {
                        column,
                        kind: it.get("t"),
                        style: it.number("s").unwrap_or(0),
                        has_formula: false,
                    };
                    next_column = column + 1;
                }
                Item::Start("f", _) => cell.has_formula = true,
                Item::End("c") => {
                    let value = text.take();
                    if cell.has_formula && !is_hidden {
                        match value.as_str() {
                            "" if cell.kind.as_deref() != Some("str") => {
                                self.builder.table.unsaved.push(cell.column)
                            }
                            "0" => zeros.push(cell.column),
                            _ => has_result = true,
                        }
                    }
                    if !value.is_empty() {
                        self.add(&cell, &value)?;
                    }
                }
                Item::End("sheetData") => return Ok(false),
                _ => text.read(&item),
            }
            Ok(!self.builder.table.is_overfull)
        })?;
        if self.wants_calculating && !has_result && zeros.len() > 1 {
            self.builder.table.unsaved.extend(zeros);
        }
        Ok(())
    }

    fn add(&mut self, cell: &Cell, value: &str) -> Result<(), ListError> {
        let (format, is_bold) = self.styles.get(cell.style).copied().unwrap_or_default();
        let shown = match (cell.kind.as_deref(), value.trim().parse::<f64>()) {
            (Some("s"), _) => {
                let index = value.trim().parse::<usize>().ok();
                index
                    .and_then(|index| self.strings.get(index))
                    .ok_or(ListError::BrokenWorkbook)?
                    .clone()
            }
            (Some("e"), _) => return Ok(()),
            (Some("b"), _) => truth(value != "0"),
            (None | Some("n"), Ok(number)) if number.is_finite() => {
                clean(&self.formats.show(number, format)).into()
            }
            _ => clean(value).into(),
        };
        self.builder.cell(cell.column, shown, is_bold)
    }
}

/// The column of a cell such as `AB12`, from 0.
fn column(cell: Attributes) -> Option<usize> {
    let name = cell.get("r")?;
    let letters = name.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1).checked_sub(1)
}
