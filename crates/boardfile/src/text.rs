//! Reads a board written as lines of text: settings, perhaps a title line, and rows.

use alloc::vec::Vec;

use rules::{Grid, Title};

use crate::rows::Line;
use crate::settings::{self, Settings};
use crate::symbols::{self, plain};
use crate::table::Table;
use crate::{BoardFile, Cause, Note, Options, ReadError, heading, names};

/// The largest board with one cell a line, as some JSON printers write it, and room to spare.
const MAX_LINES: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;

pub(crate) fn read(text: &str, options: &Options) -> Result<BoardFile, ReadError> {
    let mut settings = Settings::default();
    let mut lines: Vec<Line> = Vec::new();
    let mut first_setting = usize::MAX;
    let mut after_blank = false;
    for (number, written) in symbols::lines(text) {
        let spelt = plain(written);
        let content = spelt.split("//").next().unwrap_or_default();
        if symbols::is_remark(&spelt) {
            continue;
        } else if content.trim_matches(' ').is_empty() {
            after_blank = true;
        } else if settings.take(written).map_err(|cause| cause.at(number))? {
            first_setting = first_setting.min(number);
        } else if lines.len() == MAX_LINES {
            return Err(Cause::TooTall.at(lines[Grid::MAX_SIDE].number));
        } else {
            let after_blank = core::mem::take(&mut after_blank);
            lines.push(Line { number, written, text: content.into(), after_blank });
        }
    }

    let heading = heading::find(&lines, first_setting);
    let (above, grid) = lines.split_at(heading.lines);
    if let Some(line) = above.iter().find(|line| !line.is_blank()) {
        let title = settings::title(line.written.trim_start_matches(['#', ' ']));
        settings.title.get_or_insert(Title::new(&title));
    }
    let table = Table::of(grid)?;
    let mut file = names::assign(&table.rectangle()?, settings, options)?;
    file.notes.extend(heading.doubtful.map(Note::TitleLine));
    Ok(file)
}
