//! What each sort of file is taken for.

use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use lianliankan_import::{Format, Import, ImportError, Options, Wanted, read};

fn wanting(wanted: Wanted, bytes: impl AsRef<[u8]>) -> Import {
    let import = read(bytes.as_ref(), &Options { wanted, ..Options::default() });
    // The site's readers hand over just what the desktop's return.
    let crossed: Import = postcard::from_bytes(&postcard::to_allocvec(&import).unwrap()).unwrap();
    assert_eq!(crossed, import);
    import
}

fn pairs(import: &Import) -> String {
    let Import::List(reading) = import else { panic!("{import:?}") };
    let pairs = reading.list.as_ref().unwrap().pairs().iter().map(|pair| pair.sides().join("="));
    Vec::from_iter(pairs).join(" ")
}

#[test]
fn a_file_that_is_no_board_is_called_what_it_seems_to_be() {
    let files: [(&[u8], Format); 14] = [
        (b"<?xml version=\"1.0\"?>\n<level>\n  <row>1 2</row>\n</level>", Format::Xml),
        (b"<level>\n<tile x=\"1\"/>\n</level>\n", Format::Xml),
        (b"<a><b/></a>", Format::Xml),
        (b"<!DOCTYPE html>\n<html><body><p>Hello</p></body></html>", Format::WebPage),
        (b"{\"width\": 4}", Format::Json),
        (b"cat - chat\nice cream - glace\ndog - chien", Format::WordList),
        (b"Dear class,\n\nplease bring your books on Monday.\nWe start at nine, and stop soon.\nBye for now", Format::Prose),
        (b"import sys\n\ndef main():\n    print(sys.argv)\n", Format::Prose),
        (b"{\\rtf1\\ansi cat - chat}", Format::RichText),
        (b"%PDF-1.7\n", Format::Pdf),
        (b"\x89PNG\r\n\x1a\n\0\0", Format::Picture),
        (b"PK\x03\x04..word/document.xml..PK\x05\x06", Format::Document),
        (b"PK\x03\x04..xl/workbook.xml..PK\x05\x06", Format::Workbook),
        (b"PK\x03\x04..collection.anki2..PK\x05\x06", Format::AnkiPackage),
    ];
    for (bytes, format) in files {
        let expected = Import::Refused(ImportError::Other(format));
        assert_eq!(wanting(Wanted::Board, bytes), expected, "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_board_with_a_slip_stays_a_board() {
    for text in [
        "A B C\nA B",
        "1,2\n3,4",
        "猫,狗\n狗,鱼",
        "cat dog owl\ndog cat\nowl hen hen",
        "title: My own board\ngravity: down\nAAB",
        "ice: C1\nveil: B7\nAA",
        "bomb 4: A1\nkey 1: B1\nlock 1: B2\nA B #\nB A .",
        "< > <\n> <",
        "<mahjongg>\n</mahjongg>",
    ] {
        let import = wanting(Wanted::Either, text);
        assert!(
            matches!(import, Import::Board(_) | Import::Refused(ImportError::Board(_))),
            "{text}"
        );
    }
    for text in [
        "cat,猫\ndog,狗",
        "3+5 = 8\n4+4 = 8",
        "猫 māo\n狗 gǒu",
        "<b>cat</b>\t<b>猫</b>\ndog\t<b>狗</b>",
        r#"{"cat": "猫", "dog": "狗"}"#,
    ] {
        assert!(matches!(wanting(Wanted::Either, text), Import::List(_)), "{text}");
    }
}

#[test]
fn the_games_own_texts_are_known_whatever_is_wanted() {
    let Import::Board(file) = wanting(Wanted::Board, "AA") else { panic!() };
    let Import::List(reading) = wanting(Wanted::List, "a,b\nc,d") else { panic!() };
    let (code, list) = (file.board().code(&file.title), reading.list.unwrap());
    let (room, export) = ("Come: https://example.org/#room=K70112", "lianliankan progress 1\nend");
    for wanted in [Wanted::Either, Wanted::Board, Wanted::List] {
        assert_eq!(wanting(wanted, &code), Import::Code(code.clone()));
        assert_eq!(wanting(wanted, list.code()), Import::SharedList(list.clone()));
        assert_eq!(wanting(wanted, room), Import::Room(room.into()));
        assert_eq!(wanting(wanted, export), Import::Export(export.into()));
    }
}

#[test]
fn an_older_encoding_is_guessed_with_the_players_language_and_named() {
    let korean = "water,물\nschool,학교\nfriend,친구\nbook,책\nhouse,집\nteacher,선생님";
    let files: [(&str, &'static Encoding, &str); 6] = [
        ("en", EUC_KR, korean),
        ("ko", EUC_KR, "water,물\nbook,책"),
        ("zh-Hans", GBK, "cat,猫\ndog,狗"),
        ("ja", SHIFT_JIS, "cat,猫\ndog,犬"),
        ("ru", WINDOWS_1251, "cat,кот\nhouse,дом"),
        ("en", WINDOWS_1252, "été,summer\nthé,tea"),
    ];
    for (language, encoding, text) in files {
        let options = Options { language: language.into(), ..Options::default() };
        let import = read(&encoding.encode(text).0, &options);
        assert_eq!(pairs(&import), text.replace(',', "=").replace('\n', " "));
        assert!(format!("{import:?}").contains(encoding.name()));
    }
    let options = Options {
        language: "zh-Hans".into(),
        encoding: Some("euc-kr".into()),
        ..Options::default()
    };
    assert!(pairs(&read(&EUC_KR.encode(korean).0, &options)).starts_with("water=물"));

    let options = Options { language: "zh-Hans".into(), ..Options::default() };
    let Import::Board(file) = read(&GBK.encode("猫,狗\n狗,猫").0, &options) else { panic!() };
    assert!(file.to_string().contains('猫') && file.notes[0].to_string().contains("GBK"));
}

#[test]
fn utf16_needs_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(order));
        assert_eq!(
            pairs(&wanting(Wanted::Either, wide("\u{feff}cat,猫\r\ndog,狗"))),
            "cat=猫 dog=狗"
        );
        assert_eq!(
            wanting(Wanted::Either, wide("cat,猫\r\ndog,狗")),
            Import::Refused(ImportError::UnmarkedUtf16)
        );
    }
    assert_eq!(
        wanting(Wanted::Either, b"\x7fELF\x02\x01\0\0\0\0"),
        Import::Refused(ImportError::NotText)
    );
}
