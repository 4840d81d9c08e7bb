//! Reads a board written as lines of text: settings, marks, perhaps a title line, and rows.

use alloc::vec::Vec;

use rules::{Grid, Title};

use crate::rows::{self, Line};
use crate::settings::{self, Settings};
use crate::symbols::{self, plain};
use crate::{BoardFile, Cause, Note, Options, ReadError, heading, marks, names};

/// The largest board with one cell a line, as some JSON printers write it, and room to spare.
const MAX_LINES: usize = 2 * Grid::MAX_SIDE * Grid::MAX_SIDE;
/// How the layouts of KMahjongg and GNOME Mahjongg start.
const LAYERED: [&str; 2] = ["kmahjongg-layout", "<mahjongg"];

pub(crate) fn read(text: &str, options: &Options) -> Result<BoardFile, ReadError> {
    let mut settings = Settings::default();
    let (mut lines, mut marks, mut notes) = (Vec::<Line>::new(), Vec::new(), Vec::new());
    let mut first_setting = usize::MAX;
    let mut after_blank = false;
    for (number, written) in symbols::lines(text) {
        let spelt = plain(written);
        let content = spelt.split("//").next().unwrap_or_default();
        if symbols::is_remark(&spelt) {
            continue;
        } else if content.trim_matches(' ').is_empty() {
            after_blank = true;
        } else if LAYERED.iter().any(|start| content.trim_start().starts_with(start)) {
            return Err(Cause::Layered.at(number));
        } else if let Some(found) = marks::parse(content) {
            let found = found.map_err(|cause| cause.at(number))?;
            marks.extend(found.into_iter().map(|(pos, mark)| (number, pos, mark)));
        } else if settings.take(written).map_err(|cause| cause.at(number))? {
            first_setting = first_setting.min(number);
        } else if lines.len() == MAX_LINES {
            return Err(Cause::TooTall.at(lines[Grid::MAX_SIDE].number));
        } else {
            let after_blank = core::mem::take(&mut after_blank);
            lines.push(Line { number, written, text: content.into(), after_blank });
        }
    }

    rows::remove_rules(&mut lines, &mut notes);
    let (above, grid) = lines.split_at(heading::length(&lines, first_setting, options));
    for line in above.iter().filter(|line| !line.is_blank()) {
        notes.push(if settings.title.is_some() {
            Note::LeftOut(line.number)
        } else {
            let title = settings::title(line.written.trim_start_matches(['#', ' ']));
            settings.title = Some(Title::new(&title));
            Note::TitleLine(line.number)
        });
    }
    let mut table = heading::grid(grid, options)?;
    notes.append(&mut table.notes);
    let mut file = names::assign(&table.rectangle()?, settings, options)?;
    file.notes.splice(..0, notes);
    marks::apply(file, &marks)
}
