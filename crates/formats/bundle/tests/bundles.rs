//! Bundles of a tiny site on disk. The browser tests play real ones.

use std::fs;
use std::io::{self, Cursor};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use lianliankan_bundle::{Bundle, FILE_NAMES, Format, TEMPLATE, release_in};
use tempfile::TempDir;
use zip::ZipArchive;

const HOSTILE: &str = "</title><!-- files --><script>\"&'猫\u{ffff}";
const PROGRAM: &[u8] = b"\0asm</script>\xff";

fn site() -> TempDir {
    let site = tempfile::tempdir().unwrap();
    fs::write(site.path().join("index.html"), r#"<script src="new/main.js"></script>"#).unwrap();
    for (release, program) in [("early", &b"of an earlier release"[..]), ("new", PROGRAM)] {
        let folder = site.path().join(release);
        fs::create_dir_all(folder.join("parts")).unwrap();
        fs::write(folder.join(TEMPLATE), "<title>Game</title><body><!-- files --></body>").unwrap();
        fs::write(folder.join(FILE_NAMES), "game.wasm\n").unwrap();
        fs::write(folder.join("game.wasm"), program).unwrap();
    }
    site
}

fn write(format: Format, site: &Path) -> io::Result<Vec<u8>> {
    let (title, code) = (HOSTILE.into(), "LLK\">".into());
    Bundle { format, id: 7, title, code, extra_files: Vec::new() }.write(release_in(site)?)
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
fn a_page_holds_the_current_release_and_its_title_as_text() {
    let page = String::from_utf8(write(Format::Page, site().path()).unwrap()).unwrap();
    let title = between(&page, "<title>", "</title>");
    assert_eq!(quick_xml::escape::unescape(title).unwrap(), HOSTILE);
    assert_eq!(between(&page, r#"name="list" content=""#, "\""), "LLK&quot;&gt;");
    assert_eq!(page.matches("<script").count(), 1);

    let compressed = BASE64_STANDARD.decode(between(&page, r#""game.wasm">"#, "<")).unwrap();
    let mut program = Vec::new();
    io::copy(&mut GzDecoder::new(&compressed[..]), &mut program).unwrap();
    assert_eq!(program, PROGRAM);
}

#[test]
fn a_package_holds_a_manifest_and_the_page_that_it_names() {
    let mut zip =
        ZipArchive::new(Cursor::new(write(Format::Scorm, site().path()).unwrap())).unwrap();
    let mut read = |name| io::read_to_string(zip.by_name(name).unwrap()).unwrap();
    let manifest = read("imsmanifest.xml");
    let title = quick_xml::escape::unescape(between(&manifest, "<title>", "<")).unwrap();
    assert_eq!(title, HOSTILE.replace('\u{ffff}', "?"));
    let page = read(between(&manifest, r#"scormtype="sco" href=""#, "\""));
    assert_eq!(between(&page, r#"name="scorm" content=""#, "\""), "7");
}

#[test]
fn a_site_that_lacks_a_file_is_refused_with_its_name() {
    let site = site();
    fs::remove_file(site.path().join("new/game.wasm")).unwrap();
    let error = write(Format::Page, site.path()).unwrap_err();
    assert!(error.to_string().contains("game.wasm"), "{error}");
}
