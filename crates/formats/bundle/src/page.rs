//! The web page: the release's template, with each of its files in an element.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use quick_xml::escape::escape;

use crate::release::{FILE_NAMES, Read, TEMPLATE, damaged, text};
use crate::{Bundle, Format};

const PLACE_OF_FILES: &str = "<!-- files -->";

/// The game with no list. `read` gives a file of the release by its name.
pub fn whole_game(
    extra_files: &[String],
    read: impl Fn(&str) -> io::Result<Vec<u8>>,
) -> io::Result<String> {
    with_files(&text(TEMPLATE, &read)?, extra_files, &read)
}

pub(crate) fn with_list(bundle: &Bundle, read: Read) -> io::Result<String> {
    let template = text(TEMPLATE, read)?;
    let (before, rest) = template.split_once("<title>").ok_or_else(|| damaged(TEMPLATE))?;
    let (_, after) = rest.split_once("</title>").ok_or_else(|| damaged(TEMPLATE))?;
    let meta =
        |name, content: &str| format!("\n<meta name=\"{name}\" content=\"{}\">", escape(content));
    let (title, list) = (escape(&bundle.title), meta("list", &bundle.code));
    let scorm = match bundle.format {
        Format::Page => String::new(),
        Format::Scorm => meta("scorm", &bundle.id.to_string()),
    };
    with_files(
        &format!("{before}<title>{title}</title>{list}{scorm}{after}"),
        &bundle.extra_files,
        read,
    )
}

fn with_files(template: &str, extra_files: &[String], read: Read) -> io::Result<String> {
    let (before, after) = template.split_once(PLACE_OF_FILES).ok_or_else(|| damaged(TEMPLATE))?;
    let mut page = before.to_owned();
    for name in text(FILE_NAMES, read)?.lines().chain(extra_files.iter().map(String::as_str)) {
        let mut compressed = GzEncoder::new(Vec::new(), Compression::default());
        compressed.write_all(&read(name)?)?;
        page += &format!("<script type=\"text/plain\" data-file=\"{}\">", escape(name));
        BASE64_STANDARD.encode_string(compressed.finish()?, &mut page);
        page += "</script>\n";
    }
    Ok(page + after)
}
