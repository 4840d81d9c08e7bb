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
fn named_origins_may_frame_the_site_and_nothing_else_gets_into_the_header() {
    let top = tempfile::tempdir().unwrap();
    let site = top.path().join("site");
    write_site(&site);
    let origins = ["--embed-in=https://Moodle.example.org/", "--embed-in=http://localhost:81"];
    let server = Server::start(&[&["--site", site.to_str().unwrap()][..], &origins].concat());
    let head = server.get("/", "").0;
    let policy = "policy: frame-ancestors https://moodle.example.org http://localhost:81\r\n";
    assert!(head.contains(policy), "{head}");

    let hosts = ["*", "a.test; sandbox", "a.test *", "a.test\r\nx: y", "a.test/b", "a.test:+1", ""];
    let others = ["*", "a.test", "https:", "data://a.test"].map(String::from);
    for origin in hosts.map(|host| format!("https://{host}")).into_iter().chain(others) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan-server"));
        // If the origin were taken, the missing site would end the program.
        let output = command.args(["--site", "none", "--embed-in", &origin]).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.contains("a scheme and a host"), "{origin:?}: {error}");
    }
}

#[test]
fn the_picture_of_a_link_is_at_the_address_that_the_page_was_asked_for() {
    let site = tempfile::tempdir().unwrap();
    fs::write(site.path().join("index.html"), r#"<meta content="preview.jpg">"#).unwrap();
    let server = Server::start(&["--site", site.path().to_str().unwrap()]);
    for (headers, picture) in [
        ("Host: game.test:81\r\n", "http://game.test:81/preview.jpg"),
        ("Host: game.test\r\nX-Forwarded-Proto: https\r\n", "https://game.test/preview.jpg"),
        ("Host: a\"><script>\r\n", "preview.jpg"),
    ] {
        let page = String::from_utf8(server.get("/", headers).1).unwrap();
        assert_eq!(page, format!(r#"<meta content="{picture}">"#));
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
