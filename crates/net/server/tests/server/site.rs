//! The site's files.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use flate2::read::GzDecoder;

use crate::harness::Server;

const PROGRAM: &str = "/0123456789abcdef/game_bg.wasm";

fn write_site(folder: &Path) {
    fs::create_dir_all(folder.join("0123456789abcdef")).unwrap();
    for name in ["index.html", "licences.txt", ".secret", "../secret", &PROGRAM[1..]] {
        fs::write(folder.join(name), name.repeat(100)).unwrap();
    }
}

#[test]
fn the_site_goes_out_compressed_and_cannot_be_framed_and_nothing_else_does() {
    let top = tempfile::tempdir().unwrap();
    let site = top.path().join("site");
    write_site(&site);
    let server = Server::start(&["--site", site.to_str().unwrap()]);

    let (head, page) = server.get("/", "");
    assert_eq!(page, "index.html".repeat(100).as_bytes());
    for header in ["policy: frame-ancestors 'none'\r\n", "nosniff", "cache-control: no-cache"] {
        assert!(head.contains(header), "{head}");
    }
    let (head, packed) = server.get(PROGRAM, "Accept-Encoding: gzip, br\r\n");
    assert!(head.contains("application/wasm") && head.contains("immutable"), "{head}");
    let mut unpacked = String::new();
    GzDecoder::new(&packed[..]).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, PROGRAM[1..].repeat(100));

    fs::write(site.join("index.html.br"), "smaller").unwrap();
    let (head, body) = server.get("/", "Accept-Encoding: gzip, br\r\n");
    assert!(head.contains("content-encoding: br") && body == b"smaller", "{head}");

    for path in
        ["/../secret", "/%2e%2e/secret", "/.secret", "/%2esecret", "//0123456789abcdef", "/none"]
    {
        assert!(server.get(path, "").0.contains(" 404 "), "{path}");
    }
}

#[test]
fn the_program_of_each_download_finds_its_site() {
    let prefix = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = prefix.path().join("bin/server.exe");
    fs::create_dir(prefix.path().join("bin")).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_lianliankan-server"), &program).unwrap();
    let page = || {
        let mut command = Command::new(&program);
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        String::from_utf8(Server::of(command).get("/", "").1).unwrap()
    };
    assert!(page().contains("no web page"));
    for place in ["share/lianliankan/site", "bin/site", "Resources/site"] {
        write_site(&prefix.path().join(place));
        assert!(page().starts_with("index.html"), "{place}");
        fs::remove_dir_all(prefix.path().join(place)).unwrap();
    }
}
