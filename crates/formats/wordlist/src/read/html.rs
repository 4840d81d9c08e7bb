//! The text that HTML shows: of one cell, or of a page and its tables.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::document;
use super::raised::Position;
use super::table::{MAX_ROWS, Row, Sheet, Style, Table};
use crate::MAX_CELLS;

/// The elements that do not part the words around them.
const INLINE: &str =
    "a abbr b big code em font i mark rb ruby s small span strike strong sub sup u";
const BLOCKS: &str = "div p ul ol li h1 h2 h3 h4 blockquote pre center table tbody tr td th";
/// Their content is not shown on the line. `rt` holds the reading above a ruby's base.
const UNSEEN: &str = "script style title rt rp";
/// These have no end tag.
const VOID: &str = "br hr img wbr";

fn is_among(names: &str, name: &[u8]) -> bool {
    names.split(' ').any(|known| known.as_bytes() == name)
}

fn tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// Gathers the text of tokens.
#[derive(Default)]
struct Writer {
    text: String,
    position: Position,
    is_unseen: bool,
}

impl Writer {
    /// `gap` stands for the edge of a block.
    fn write(&mut self, token: &Token, gap: char) {
        let (name, opens) = match token {
            Token::StartTag(tag) => (&tag.name[..], true),
            Token::EndTag(tag) => (&tag.name[..], false),
            Token::String(words) if !self.is_unseen => {
                let words = String::from_utf8_lossy(words).replace(['\n', '\t'], " ");
                return self.position.write(&words, &mut self.text);
            }
            _ => return,
        };
        match name {
            b"sup" if opens => self.position = Position::Raised,
            b"sub" if opens => self.position = Position::Lowered,
            b"sup" | b"sub" => self.position = Position::Normal,
            b"ruby" => self.is_unseen = false,
            _ if is_among(UNSEEN, name) => self.is_unseen = opens,
            _ if is_among(INLINE, name) || self.text.ends_with(gap) => {}
            _ => self.text.push(gap),
        }
    }
}

pub(super) fn plain(html: &str) -> String {
    let mut writer = Writer::default();
    tokens(html).for_each(|token| writer.write(&token, ' '));
    writer.text
}

/// Whether a cell has entities or tags, and its tags are all known and closed.
pub(super) fn is_formatted(cell: &str) -> bool {
    if !(cell.contains('<') && cell.contains('>') || cell.contains('&') && cell.contains(';')) {
        return false;
    }
    let (mut open, mut tags) = (0, 0);
    for token in tokens(cell) {
        let (name, step) = match &token {
            Token::StartTag(tag) => (&tag.name[..], 1),
            Token::EndTag(tag) => (&tag.name[..], -1),
            _ => continue,
        };
        if [INLINE, BLOCKS, UNSEEN].iter().any(|names| is_among(names, name)) {
            open += step;
        } else if !is_among(VOID, name) {
            return false;
        }
        tags += 1;
    }
    open == 0 && (tags > 0 || plain(cell) != cell)
}

/// Whether a cell is one tag or entity with no words and no attributes, such as `<b>` or `&amp;`.
pub(super) fn is_bare_tag(cell: &str) -> bool {
    let is_tag = cell.starts_with('<') && cell.ends_with('>') && !cell.contains('=');
    is_tag && plain(cell).trim().is_empty()
        || cell.starts_with('&') && cell.ends_with(';') && plain(cell).chars().count() == 1
}

/// The tables of a page, or else its lines. `None` unless the text is a page or a part of one.
pub(super) fn sheets(text: &str) -> Option<Vec<Sheet>> {
    let start = text.trim_start();
    let start = start[..start.floor_char_boundary(16)].to_ascii_lowercase();
    let has = |tag: &str| text.contains(tag) || text.contains(&tag.to_ascii_uppercase());
    let is_page =
        ["<!doctype html", "<html", "<meta", "<?xml"].iter().any(|tag| start.starts_with(tag));
    if !(is_page && has("</")
        || start.starts_with('<') && (has("</tr>") || has("</li>") && !text.contains('\t')))
    {
        return None;
    }
    let mut page = Page::default();
    for token in tokens(text) {
        page.read(&token);
        if page.cells > MAX_CELLS || page.rows > 4 * MAX_ROWS {
            page.tables.iter_mut().for_each(|table| table.is_overfull = true);
            break;
        }
    }
    page.end_row();
    Some(document::sheets(page.tables, page.outside.text.trim_start().into()))
}

#[derive(Default)]
struct Page {
    tables: Vec<Table>,
    /// The text around the tables.
    outside: Writer,
    row: Vec<String>,
    /// The cell that is open, and how many columns and rows it spans.
    cell: Option<(Writer, [usize; 2])>,
    has_data_cell: bool,
    /// For each column, how many more rows a cell above covers.
    covered: Vec<usize>,
    rows: usize,
    cells: usize,
}

impl Page {
    fn read(&mut self, token: &Token) {
        match token {
            Token::StartTag(tag) if matches!(&tag.name[..], b"td" | b"th") => {
                self.end_cell();
                self.has_data_cell |= &tag.name[..] == b"td";
                self.cell =
                    Some((Writer::default(), [span(tag, b"colspan"), span(tag, b"rowspan")]));
            }
            Token::StartTag(tag) if &tag.name[..] == b"table" => {
                self.end_row();
                self.covered.clear();
                self.tables.push(Table::default());
            }
            Token::StartTag(tag) if &tag.name[..] == b"tr" => self.end_row(),
            Token::EndTag(tag) if matches!(&tag.name[..], b"tr" | b"table") => self.end_row(),
            _ => match &mut self.cell {
                Some((writer, _)) => writer.write(token, ' '),
                None => self.outside.write(token, '\n'),
            },
        }
    }

    fn end_cell(&mut self) {
        let Some((writer, [columns, rows])) = self.cell.take() else { return };
        while self.covered.get(self.row.len()).is_some_and(|&rows| rows > 0) {
            self.row.push(String::new());
        }
        let start = self.row.len();
        if start < MAX_ROWS {
            self.row.push(writer.text);
            self.row.resize(start + columns, String::new());
            self.covered.resize(self.covered.len().max(self.row.len()), 0);
            self.covered[start..start + columns].fill(rows);
        }
    }

    fn end_row(&mut self) {
        self.end_cell();
        if self.row.is_empty() {
            return;
        }
        self.covered.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
        self.rows += 1;
        self.cells += self.row.len().max(self.covered.len());
        let style =
            if std::mem::take(&mut self.has_data_cell) { Style::Plain } else { Style::Emphasised };
        if self.tables.is_empty() {
            self.tables.push(Table::default());
        }
        let row = Row::new(self.rows, self.row.drain(..)).with(style);
        self.tables.last_mut().into_iter().for_each(|table| table.push(row.clone()));
    }
}

fn span(tag: &StartTag<()>, name: &[u8]) -> usize {
    let value = tag.attributes.get(name).and_then(|value| str::from_utf8(value).ok()?.parse().ok());
    value.unwrap_or(1_usize).clamp(1, 100)
}
