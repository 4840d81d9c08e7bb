//! Tells formatting inside cells from words about it, and takes the formatting out.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::content::repeats;
use super::table::{Record, SAMPLE_ROWS, percent};
use super::{html, markdown};

/// What to do with the markup in a table's cells.
#[derive(Clone, Copy)]
pub(super) struct Markup {
    html: Html,
    is_markdown: bool,
    /// Whether any cell has what could be formatting.
    is_present: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Html {
    Text,
    /// Only cells whose tags are all known and closed are HTML: `List<String>` is not.
    WhereSound,
    Everywhere,
}

impl Markup {
    /// `is_html` is what the file or the player says, if either does.
    pub(super) fn of(records: &[Record], is_html: Option<bool>, is_markdown: bool) -> Self {
        let cells = || records.iter().flat_map(|(_, cells)| cells).map(|cell| cell.trim());
        let marked = || cells().filter(|cell| html::is_formatted(cell));
        // A list that teaches tags has cells that are nothing else, or that differ only by them.
        let teaches = || {
            let questions =
                || records.iter().take(SAMPLE_ROWS).filter_map(|(_, cells)| cells.first());
            let shown = Vec::from_iter(questions().map(|cell| html::plain(cell)));
            let sides = records.iter().flat_map(|(_, cells)| cells.iter().take(2));
            let bare = sides.filter(|cell| html::is_bare_tag(cell.trim())).count();
            4 * bare > marked().count()
                || repeats(shown.iter().map(String::as_str))
                    >= repeats(questions().map(String::as_str)) + 30
        };
        let has_html = marked().next().is_some();
        let html = match is_html {
            Some(true) => Html::Everywhere,
            None if has_html && !teaches() => Html::WhereSound,
            _ => Html::Text,
        };
        let has_markdown = cells().any(|cell| markdown::inline(cell).is_some());
        let is_present = has_html || has_markdown || is_html == Some(true);
        Self {
            html,
            is_markdown: has_markdown && (is_markdown || is_html == Some(true)),
            is_present,
        }
    }

    /// Whether formatting is taken out. `None` if there is none.
    pub(super) fn verdict(self) -> Option<bool> {
        self.is_present.then_some(self.html != Html::Text || self.is_markdown)
    }

    /// A cell as it is shown.
    pub(super) fn shown(self, cell: &str) -> Cow<'_, str> {
        let mut cell = Cow::Borrowed(cell);
        // Anki names a recording so.
        if cell.contains("[sound:") {
            let mut pieces = cell.split("[sound:");
            let first = pieces.next().into_iter();
            let rest = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, rest)| rest));
            cell = String::from_iter(first.chain(rest)).into();
        }
        let is_html = match self.html {
            Html::Text => false,
            Html::WhereSound => html::is_formatted(&cell),
            Html::Everywhere => cell.contains(['<', '&']),
        };
        match self.is_markdown.then(|| markdown::inline(cell.trim())).flatten() {
            Some(plain) => plain.into(),
            None if is_html => html::plain(&cell).into(),
            None => cell,
        }
    }
}

/// Whether a text has Markdown's headings or bullets, or bold words on most lines.
pub(super) fn is_markdown(text: &str) -> bool {
    let lines = || text.lines().map(str::trim_start).filter(|line| !line.is_empty());
    lines().any(|line| line.starts_with('#') && line.trim_start_matches('#').starts_with(' '))
        || percent(lines(), |line| line.starts_with("- ") || line.starts_with("* ")) > 50
        || percent(lines(), |line| line.matches("**").count() > 1) > 60
}

/// Blanks the settings that start a Markdown file, between two lines of dashes.
pub(super) fn without_front_matter(text: String) -> String {
    let parts = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    match parts {
        Some((matter, rest))
            if ["title:", "tags:", "date:"].iter().any(|key| matter.contains(key)) =>
        {
            "\n".repeat(matter.lines().count() + 2) + rest
        }
        _ => text,
    }
}

/// Resolves Anki's `{{c1::gaps}}`. A note that has no other side asks for its gaps.
pub(super) fn without_cloze(records: Vec<Record>, reserved: &BTreeSet<usize>) -> Vec<Record> {
    let mut resolved = Vec::with_capacity(records.len());
    for (line, mut cells) in records {
        let Some(column) = cells.iter().position(|cell| gaps(cell).next().is_some()) else {
            resolved.push((line, cells));
            continue;
        };
        let note = std::mem::take(&mut cells[column]);
        let back = (column + 1..).find(|column| !reserved.contains(column)).unwrap_or(column + 1);
        cells.resize(cells.len().max(back + 1), String::new());
        if !cells[back].trim().is_empty() && gaps(&note).all(|gap| gap.words != cells[back].trim())
        {
            cells[column] = fill(&note, None);
            resolved.push((line, cells));
            continue;
        }
        for number in BTreeSet::from_iter(gaps(&note).take(20).map(|gap| gap.number)) {
            let words = gaps(&note).filter(|gap| gap.number == number).map(|gap| gap.words);
            (cells[column], cells[back]) =
                (fill(&note, Some(number)), Vec::from_iter(words).join(", "));
            resolved.push((line, cells[..=back].to_vec()));
        }
    }
    resolved
}

struct Gap<'a> {
    /// All of it, with its braces.
    written: &'a str,
    number: u32,
    words: &'a str,
}

fn gaps(note: &str) -> impl Iterator<Item = Gap<'_>> {
    note.split_inclusive("}}").filter_map(|piece| {
        let written = &piece[piece.rfind("{{c")?..];
        let mut fields = written.strip_suffix("}}")?.get(3..)?.split("::");
        Some(Gap { written, number: fields.next()?.parse().ok()?, words: fields.next()? })
    })
}

/// A note with the words of its gaps, but for those with one number.
fn fill(note: &str, open: Option<u32>) -> String {
    let piece = |piece: &'_ str| match gaps(piece).next() {
        Some(gap) => {
            piece.replace(gap.written, if open == Some(gap.number) { "___" } else { gap.words })
        }
        None => piece.into(),
    };
    note.split_inclusive("}}").map(piece).collect()
}
