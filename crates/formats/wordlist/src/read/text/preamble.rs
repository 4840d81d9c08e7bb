//! What the lines at the top of a file say about it: Anki's `#html:true`, and Excel's `sep=;`.

use std::collections::BTreeSet;

use crate::Separator;

#[derive(Default)]
pub(super) struct Preamble {
    pub(super) lines: usize,
    pub(super) separator: Option<Separator>,
    pub(super) is_html: Option<bool>,
    /// The columns of Anki's own data.
    pub(super) reserved: BTreeSet<usize>,
}

impl Preamble {
    pub(super) fn of(text: &str) -> Self {
        let mut preamble = Self::default();
        for line in text.lines() {
            let anki = line.strip_prefix('#').and_then(|line| line.split_once(':'));
            let excel = line.split_once('=').filter(|(key, _)| *key == "sep");
            let Some((key, value)) = anki.or(excel) else { break };
            // A spreadsheet pads each line with its empty cells.
            let word = value.trim_end_matches(['\t', ',', ';']).trim().to_ascii_lowercase();
            match &*key.trim().to_ascii_lowercase() {
                "separator" | "sep" => {
                    let name = if word.is_empty() { value.get(..1) } else { Some(word.as_str()) };
                    preamble.separator = name.and_then(|name| name.parse().ok());
                }
                "html" => preamble.is_html = Some(word == "true"),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    preamble
                        .reserved
                        .extend(word.parse().ok().and_then(|n: usize| n.checked_sub(1)));
                }
                "columns" | "deck" | "notetype" | "tags" | "if matches" => {}
                _ => break,
            }
            preamble.lines += 1;
        }
        preamble
    }
}
