//! The tables of a Markdown document, and the text that one line of it shows.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::table::{Content, MAX_ROWS, Row, Sheet, Style, Table};
use super::{document, html};
use crate::{ListError, MAX_CELLS, MAX_CHARS};

/// A cell without its emphasis, code marks and links. `None` if it has none.
pub(super) fn inline(cell: &str) -> Option<String> {
    let is_marked = cell.contains(['*', '_', '`', '~']) || cell.contains("](");
    // `2*3*4` is a sum, and `__init__` a name.
    let is_times = |three: &[u8]| {
        three[1] == b'*' && three[0].is_ascii_alphanumeric() && three[2].is_ascii_alphanumeric()
    };
    if !is_marked || cell.len() > 16 * MAX_CHARS || cell.as_bytes().windows(3).any(is_times) {
        return None;
    }
    // The letter keeps a leading `1.` or `-` from starting a list.
    let line = format!("x {cell}");
    let (mut shown, mut is_formatted) = (String::new(), false);
    for event in Parser::new_ext(&line, Options::ENABLE_STRIKETHROUGH) {
        is_formatted |= matches!(
            event,
            Event::Code(_)
                | Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. })
        );
        write(&event, &mut shown);
    }
    is_formatted.then(|| text_of(shown.get(2..).unwrap_or_default()))
}

/// Appends an inline event as HTML, whose own tags may then be read.
fn write(event: &Event, html: &mut String) {
    match event {
        Event::Text(text) | Event::Code(text) => {
            html.push_str(&text.replace('&', "&amp;").replace('<', "&lt;"))
        }
        Event::InlineHtml(tag) => html.push_str(tag),
        Event::SoftBreak | Event::HardBreak => html.push(' '),
        _ => {}
    }
}

/// A tag that is not formatting, such as a lone `<b>`, stays as it is written.
fn text_of(html: &str) -> String {
    if html::is_formatted(html) && !html::is_bare_tag(html) {
        html::plain(html)
    } else {
        html.replace("&lt;", "<").replace("&amp;", "&")
    }
}

/// The tables of a document, and the lines around them. `None` if it has no table.
pub(super) fn sheets(
    text: &str,
    is_formatting: Option<bool>,
) -> Option<Result<Vec<Sheet>, ListError>> {
    let is_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
    };
    text.lines().any(is_rule).then_some(())?;
    // The parser builds the whole document before it gives any of it.
    if text.lines().filter(|line| line.contains('|')).count() > 4 * MAX_ROWS {
        Some(Err(ListError::TooManyRows))
    } else if text.matches('|').count() > MAX_CELLS {
        Some(Err(ListError::TooManyCells))
    } else {
        parse(text, is_formatting).map(Ok)
    }
}

fn parse(text: &str, is_formatting: Option<bool>) -> Option<Vec<Sheet>> {
    let starts = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
    let line_of = |offset: usize| starts.partition_point(|&end| end < offset) + 1;
    let mut around = Vec::from_iter(text.lines());
    let (mut tables, mut cells, mut cell) = (Vec::<Table>::new(), Vec::new(), String::new());
    for (event, place) in
        Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
            .into_offset_iter()
    {
        match event {
            Event::Start(Tag::Table(_)) => {
                around.get_mut(line_of(place.start) - 1..line_of(place.end - 1))?.fill("");
                tables.push(Table::default());
            }
            Event::Start(Tag::TableCell) => cell.clear(),
            Event::End(TagEnd::TableCell) => {
                let written = text.get(place)?.trim();
                let shown = text_of(&cell);
                let is_sum = written.contains('*') && inline(written).is_none();
                let table = tables.last_mut()?;
                if shown.trim() != written && !is_sum {
                    table.markup = Some(is_formatting != Some(false));
                }
                cells.push(if is_sum || is_formatting == Some(false) {
                    written.into()
                } else {
                    shown
                });
            }
            Event::End(end @ (TagEnd::TableHead | TagEnd::TableRow)) => {
                let style = if end == TagEnd::TableHead { Style::Emphasised } else { Style::Plain };
                tables
                    .last_mut()?
                    .push(Row::new(line_of(place.start), cells.drain(..)).with(style));
            }
            _ => write(&event, &mut cell),
        }
    }
    if tables.is_empty() {
        return None;
    }
    let mut sheets = document::sheets(tables, around.join("\n"));
    let written = (1..).zip(&around).filter(|(_, line)| line.contains(char::is_alphanumeric));
    if let [Sheet { content: Content::Cells(table), .. }] = &mut sheets[..] {
        table.outside = written.map(|(number, _)| number).collect();
    }
    Some(sheets)
}
