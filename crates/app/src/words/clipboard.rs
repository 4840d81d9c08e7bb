//! Cells as spreadsheets copy them: a tab between cells, and a line for each row.
//!
//! This is not CSV. An empty line is an empty cell, and quotes are ordinary text unless they hold
//! a line break.

/// The cells of each row.
pub(super) fn rows(mut text: &str) -> impl Iterator<Item = Vec<String>> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let mut cells = Vec::new();
        loop {
            let (cell, rest) = quoted_cell(text).unwrap_or_else(|| plain_cell(text));
            cells.push(cell);
            let Some(next) = rest.strip_prefix('\t') else {
                let rest = rest.strip_prefix('\r').unwrap_or(rest);
                text = rest.strip_prefix('\n').unwrap_or(rest);
                return Some(cells);
            };
            text = next;
        }
    })
}

const CELL_ENDS: [char; 3] = ['\t', '\r', '\n'];

fn plain_cell(text: &str) -> (String, &str) {
    let (cell, rest) = text.split_at(text.find(CELL_ENDS).unwrap_or(text.len()));
    (cell.into(), rest)
}

fn quoted_cell(text: &str) -> Option<(String, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let (cell, rest) = (&inside[..end], &inside[end + 1..]);
    let is_whole = rest.is_empty() || rest.starts_with(CELL_ENDS);
    (is_whole && cell.contains(['\r', '\n'])).then(|| (cell.replace("\"\"", "\""), rest))
}
