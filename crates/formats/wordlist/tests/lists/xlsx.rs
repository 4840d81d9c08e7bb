//! Writes small `.xlsx` workbooks.

use std::io::{Cursor, Write};

/// The number formats of the styles from 1. The style after them is bold.
pub(crate) const FORMATS: [&str; 6] =
    ["# ?/?", "0%", "[$£-809]#,##0.00", "h:mm", "[h]:mm", "d mmm yyyy"];

/// A workbook of these sheets, each with the XML inside its `worksheet`.
pub(crate) fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, name: &str, path: &str| {
        format!(r#"<Relationship Id="{id}" Type="{kind}/{name}" Target="{path}"/>"#)
    };
    let (mut names, mut links, mut parts) =
        (String::new(), link("s", "styles", "styles.xml"), Vec::new());
    for (n, (name, xml)) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="{name}" r:id="r{n}"/>"#);
        links += &link(&format!("r{n}"), "worksheet", &format!("/xl/{n}.xml"));
        parts.push((format!("xl/{n}.xml"), format!("<worksheet>{xml}</worksheet>")));
    }
    let (mut formats, mut styles) = (String::new(), String::new());
    for (id, code) in (164..).zip(FORMATS) {
        formats += &format!(r#"<numFmt numFmtId="{id}" formatCode="{code}"/>"#);
        styles += &format!(r#"<xf numFmtId="{id}"/>"#);
    }
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{}</Relationships>", link("r", "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml".into(), format!(r#"<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), format!(r#"<styleSheet><numFmts>{formats}</numFmts><fonts><font/><font><b/></font></fonts><cellXfs><xf/>{styles}<xf fontId="1"/></cellXfs></styleSheet>"#)),
    ]);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
        archive.start_file(name, options).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The XML of rows of texts. A cell that starts with `<c` is XML already.
pub(crate) fn rows<'a>(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = &'a str>>,
) -> String {
    let cell = |text: &str| match text.starts_with("<c") {
        true => text.into(),
        false => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let rows = rows
        .into_iter()
        .map(|cells| format!("<row>{}</row>", String::from_iter(cells.into_iter().map(cell))));
    format!("<sheetData>{}</sheetData>", String::from_iter(rows))
}
