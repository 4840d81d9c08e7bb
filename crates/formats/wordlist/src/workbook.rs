//! Reads the sheets of an `.xlsx` workbook.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::ZipArchive;

use crate::book::{MAX_COLUMNS, Sheet};
use crate::cell::clean;
use crate::{MAX_BYTES, Refusal};

/// Sheets past this are never read. They could all name the same large part.
const MAX_SHEETS: usize = 100;

pub(crate) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Refusal> {
    if unpacked_size(bytes).or(Err(Refusal::BrokenWorkbook))? > MAX_BYTES as u64 {
        return Err(Refusal::TooLarge);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).or(Err(Refusal::BrokenWorkbook))?;
    let shown = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let names: Vec<String> = shown.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect();
    // No cell takes fewer bytes than `<c/>`.
    let mut cells_left = MAX_BYTES / 4;
    let sheets = names.iter().map(|name| sheet(&mut workbook, name, &mut cells_left));
    let sheets = sheets.collect::<Result<_, _>>().or(Err(Refusal::BrokenWorkbook))?;
    if cells_left == 0 { Err(Refusal::TooLarge) } else { Ok(sheets) }
}

/// Counted by unpacking, since the archive's own figures may be false, and only up to the limit.
fn unpacked_size(bytes: &[u8]) -> io::Result<u64> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut size = 0;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index)?.take(MAX_BYTES as u64 + 1 - size);
        size += io::copy(&mut part, &mut io::sink())?;
    }
    Ok(size)
}

/// Goes cell by cell: a whole range would be as large as its farthest cell.
fn sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    cells_left: &mut usize,
) -> Result<Sheet, XlsxError> {
    let mut sheet = Sheet { name: clean(name), ..Sheet::default() };
    let mut reader = workbook.worksheet_cells_reader(name)?;
    let (mut line, mut cells) = (0, Vec::new());
    while *cells_left > 0
        && !sheet.is_overfull
        && let Some(cell) = reader.next_cell()?
    {
        *cells_left -= 1;
        let (row, column) = cell.get_position();
        let (row, column) = ((row as usize).saturating_add(1), column as usize);
        if row != line {
            sheet.push(core::mem::replace(&mut line, row), core::mem::take(&mut cells));
        }
        if column < MAX_COLUMNS {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text(cell.get_value());
        }
    }
    sheet.push(line, cells);
    Ok(sheet)
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::SharedString(text) => clean(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            clean(text)
        }
        DataRef::Int(number) => number.to_string(),
        // A spreadsheet shows 15 digits, so 0.1 + 0.2 is 0.3.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::DateTime(moment) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            match moment.as_f64() < 1.0 {
                true => format!("{hour}:{minute:02}"),
                false => format!("{year}-{month:02}-{day:02}"),
            }
        }
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}
