//! A SCORM 1.2 package: a zip of the page and a manifest. `web/src/scorm.js` does the reporting.

use std::io::{self, Cursor, Write};

use quick_xml::escape::escape;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::release::Read;
use crate::{Bundle, page};

const PAGE: &str = "index.html";

pub(crate) fn package(bundle: &Bundle, read: Read) -> io::Result<Vec<u8>> {
    let files = [
        ("imsmanifest.xml", manifest(bundle.id, &bundle.title)),
        (PAGE, page::with_list(bundle, read)?),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(content.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The item's identifier is the same for every list, since a learning system keeps results under it,
/// and a teacher may replace a package to correct a word.
fn manifest(id: u32, title: &str) -> String {
    // XML has no way to write these.
    let title = title.replace(|it: char| it < ' ' || matches!(it, '\u{fffe}' | '\u{ffff}'), "?");
    let title = escape(&title);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="lianliankan-{id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="list" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
