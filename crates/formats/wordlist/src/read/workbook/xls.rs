//! Reads an `.xls` workbook of Excel 97 or later (BIFF8, as [MS-XLS] describes it).

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};
use std::rc::Rc;

use super::number::Formats;
use super::{Builder, truth};
use crate::cell::clean;
use crate::read::raised::Position;
use crate::read::table::Sheet;
use crate::{ListError, MAX_BYTES, MAX_CELLS};

const FORMULA: u16 = 0x0006;
const EOF: u16 = 0x000a;
const DATE_1904: u16 = 0x0022;
const FILE_PASS: u16 = 0x002f;
const FONT: u16 = 0x0031;
const CONTINUE: u16 = 0x003c;
const COL_INFO: u16 = 0x007d;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const XF: u16 = 0x00e0;
const SST: u16 = 0x00fc;
const LABEL_SST: u16 = 0x00fd;
const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
const BOOL_ERR: u16 = 0x0205;
const STRING: u16 = 0x0207;
const ROW: u16 = 0x0208;
const RK: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
const BOF: u16 = 0x0809;
const BIFF8: usize = 0x0600;

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let mut stream = Vec::new();
    let mut file =
        cfb::CompoundFile::open(Cursor::new(bytes)).or(Err(ListError::BrokenWorkbook))?;
    let read = file
        .open_stream("Workbook")
        .and_then(|it| it.take(MAX_BYTES as u64).read_to_end(&mut stream));
    read.or(Err(ListError::BrokenWorkbook))?;

    let mut book = Workbook::default();
    let visible = book.read_globals(&stream).ok_or(ListError::BrokenWorkbook)?;
    let mut builder = Builder::default();
    let starts = BTreeSet::from_iter(visible.iter().map(|(start, _)| *start));
    if starts.len() < visible.len() {
        return Err(ListError::BrokenWorkbook);
    }
    for (start, name) in visible {
        let end = starts.range(start + 1..).next().copied().unwrap_or(stream.len());
        let grid = stream.get(start..end).and_then(|records| book.read_sheet(records));
        let grid = grid.ok_or(ListError::BrokenWorkbook)?;
        for (row, cells) in grid.rows {
            for (column, (text, is_bold)) in cells {
                builder.cell(column, text, is_bold)?;
            }
            builder.end_row(row + 1, grid.hidden_rows.contains(&row));
        }
        builder.hidden_columns = grid.hidden_columns;
        builder.table.unsaved = grid.unsaved;
        builder.end_sheet(&name);
    }
    Ok(builder.sheets)
}

/// The data of one record, and of those that continue it.
struct Record<'a> {
    data: &'a [u8],
    /// The rest of the stream.
    after: &'a [u8],
}

impl<'a> Record<'a> {
    /// The kind and the data of the record that starts a stream.
    fn first(stream: &'a [u8]) -> Option<(u16, Self)> {
        let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
        let (data, after) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
        Some((u16::from_le_bytes([a, b]), Self { data, after }))
    }

    fn go_on(&mut self) -> Option<()> {
        *self = Self::first(self.after).filter(|(kind, _)| *kind == CONTINUE)?.1;
        Some(())
    }

    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            while self.data.is_empty() {
                self.go_on()?;
            }
            *byte = *self.data.split_off_first()?;
        }
        Some(bytes)
    }

    fn byte(&mut self) -> Option<u8> {
        self.bytes().map(u8::from_le_bytes)
    }

    fn short(&mut self) -> Option<usize> {
        self.bytes().map(|bytes| u16::from_le_bytes(bytes).into())
    }

    fn long(&mut self) -> Option<usize> {
        self.bytes().map(|bytes| u32::from_le_bytes(bytes) as usize)
    }

    /// A string of this many UTF-16 units, and where each run of one font starts.
    fn string(&mut self, length: usize) -> Option<(Vec<u16>, Vec<[usize; 2]>)> {
        let mut flags = self.byte()?;
        let runs = if flags & 8 != 0 { self.short()? } else { 0 };
        let phonetics = if flags & 4 != 0 { self.long()? } else { 0 };
        let mut units = Vec::new();
        while units.len() < length {
            // Each continuing record says anew whether its characters take one byte or two.
            if self.data.is_empty() {
                flags = self.byte()?;
            }
            units.push(if flags & 1 != 0 { self.short()? as u16 } else { self.byte()?.into() });
        }
        let runs =
            (0..runs).map(|_| Some([self.short()?, self.short()?])).collect::<Option<_>>()?;
        (0..phonetics).try_for_each(|_| self.byte().map(drop))?;
        Some((units, runs))
    }

    fn text(&mut self) -> Option<String> {
        let length = self.short()?;
        Some(String::from_utf16_lossy(&self.string(length)?.0))
    }
}

#[derive(Default)]
struct Workbook {
    formats: Formats,
    /// Where each font stands, and whether it is bold.
    fonts: Vec<(Position, bool)>,
    /// The font and the number format of each style.
    styles: Vec<[usize; 2]>,
    strings: Vec<Rc<str>>,
}

#[derive(Default)]
struct Grid {
    /// Each cell's text, and whether it is bold.
    rows: BTreeMap<usize, BTreeMap<usize, (Rc<str>, bool)>>,
    hidden_rows: BTreeSet<usize>,
    hidden_columns: Vec<std::ops::RangeInclusive<usize>>,
    unsaved: Vec<usize>,
}

impl Workbook {
    /// Gives the place and the name of each visible worksheet.
    fn read_globals(&mut self, mut stream: &[u8]) -> Option<Vec<(usize, String)>> {
        let mut sheets = Vec::new();
        loop {
            let (kind, mut record) = Record::first(stream)?;
            match kind {
                BOF if record.short()? != BIFF8 => return None,
                FILE_PASS => return None,
                EOF => return Some(sheets),
                DATE_1904 if record.short()? == 1 => self.formats.count_days_from_1904(),
                FORMAT => self.formats.define(record.short()?, record.text()?),
                XF => self.styles.push([record.short()?, record.short()?]),
                FONT => {
                    record.bytes::<6>()?;
                    let is_bold = record.short()? >= 700;
                    let position = [Position::Normal, Position::Raised, Position::Lowered]
                        .get(record.short()?)
                        .copied();
                    // No font has the number 4.
                    self.fonts.extend((self.fonts.len() == 4).then_some((Position::Normal, false)));
                    self.fonts.push((position.unwrap_or_default(), is_bold));
                }
                BOUND_SHEET => {
                    let (start, [state, kind, length]) = (record.long()?, record.bytes()?);
                    let name = String::from_utf16_lossy(&record.string(length.into())?.0);
                    sheets.extend(
                        (state & 3 == 0 && kind == 0).then_some((start.min(MAX_BYTES), name)),
                    );
                }
                SST => {
                    record.long()?;
                    for _ in 0..record.long()?.min(MAX_CELLS) {
                        let Some(text) = self.rich_text(&mut record) else { break };
                        self.strings.push(clean(&text).into());
                    }
                }
                _ => {}
            }
            stream = record.after;
        }
    }

    fn rich_text(&self, record: &mut Record) -> Option<String> {
        let length = record.short()?;
        let (units, runs) = record.string(length)?;
        let (mut text, mut start, mut position) = (String::new(), 0, Position::Normal);
        for [end, font] in runs.into_iter().chain([[length, 0]]) {
            let end = end.clamp(start, length);
            position.write(&String::from_utf16_lossy(&units[start..end]), &mut text);
            (start, position) = (end, self.fonts.get(font).copied().unwrap_or_default().0);
        }
        Some(text)
    }

    fn read_sheet(&mut self, mut stream: &[u8]) -> Option<Grid> {
        let (mut grid, mut depth) = (Grid::default(), 0);
        // The row, the column and the style of the latest cell.
        let mut place = [0; 3];
        loop {
            let (kind, mut record) = Record::first(stream)?;
            if matches!(kind, FORMULA | MUL_RK | LABEL_SST | NUMBER | LABEL | BOOL_ERR | RK) {
                place = [record.short()?, record.short()?, record.short()?];
            }
            let mut text: Option<Rc<str>> = None;
            match kind {
                BOF => depth += 1,
                EOF if depth <= 1 => return Some(grid),
                EOF => depth -= 1,
                // A chart inside the sheet has cells of its own.
                _ if depth > 1 => {}
                ROW => {
                    let row = record.short()?;
                    grid.hidden_rows.extend((record.bytes::<11>()?[10] & 0x20 != 0).then_some(row));
                }
                COL_INFO => {
                    let columns = record.short()?..=record.short()?;
                    grid.hidden_columns
                        .extend((record.bytes::<5>()?[4] & 1 != 0).then_some(columns));
                }
                LABEL_SST => text = Some(self.strings.get(record.long()?)?.clone()),
                LABEL | STRING => text = Some(clean(&record.text()?).into()),
                NUMBER => text = self.number(f64::from_le_bytes(record.bytes()?), place),
                BOOL_ERR => {
                    text = Some(record.bytes()?)
                        .filter(|[_, is_error]| *is_error == 0)
                        .map(|[value, _]| truth(value != 0))
                }
                RK | MUL_RK => loop {
                    let number = self.number(packed(record.bytes()?), place);
                    self.put(number, place, &mut grid);
                    if record.data.len() < 6 {
                        break;
                    }
                    place = [place[0], place[1] + 1, record.short()?];
                },
                FORMULA => match record.bytes::<8>()? {
                    [1, _, value, .., 0xff, 0xff] => text = Some(truth(value != 0)),
                    // A program that cannot work out formulas saves an empty text, and no chain.
                    [3, .., 0xff, 0xff] if record.bytes::<6>()? == [0; 6] => {
                        grid.unsaved.push(place[1])
                    }
                    // A text follows in a record of its own.
                    [.., 0xff, 0xff] => {}
                    bytes => text = self.number(f64::from_le_bytes(bytes), place),
                },
                _ => {}
            }
            self.put(text, place, &mut grid);
            stream = record.after;
        }
    }

    fn number(&mut self, value: f64, [.., style]: [usize; 3]) -> Option<Rc<str>> {
        let [_, format] = self.styles.get(style).copied().unwrap_or_default();
        value.is_finite().then(|| clean(&self.formats.show(value, format)).into())
    }

    fn put(&self, text: Option<Rc<str>>, [row, column, style]: [usize; 3], grid: &mut Grid) {
        if let Some(text) = text {
            let font = self.styles.get(style).and_then(|[font, _]| self.fonts.get(*font));
            grid.rows
                .entry(row)
                .or_default()
                .insert(column, (text, font.is_some_and(|font| font.1)));
        }
    }
}

/// An `RkNumber`: thirty bits of an integer or of a float, perhaps times a hundred.
fn packed(bytes: [u8; 4]) -> f64 {
    let bits = u32::from_le_bytes(bytes);
    let value = match bits & 2 {
        0 => f64::from_bits(u64::from(bits & !3) << 32),
        _ => f64::from(bits.cast_signed() >> 2),
    };
    if bits & 1 == 0 { value } else { value / 100.0 }
}
