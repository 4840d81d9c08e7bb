//! Writes each target's first inputs into a folder: real saves and codes, made by playing.

use std::path::PathBuf;
use std::{env, fs, io};

use app::{App, Config, Date, Input, MemoryStorage, Platform};
// It is built with the same coverage hooks as the targets, and this crate defines them.
use lianliankan_fuzz::{SLOTS, input, unseal};
use libfuzzer_sys as _;
use rules::Title;

const BOARDS: [&str; 7] = [
    "title: First steps\ngravity: down\nedge = closed\nA B . A // top\nC # B C\n",
    "A level\r\n\r\nAB-0\r\n0_BA",
    "int map[2][2] = {\n{01, 2.0},\n{-1, 0},\n};",
    "sep=;\n\"title: a; b\";;\n猫;;狗\n狗;＃;猫\n;;\n",
    "```\n👨‍👩‍👧❤️\n❤👨‍👩‍👧\n```",
    "{\"rows\": [[1, null], [\"a\", 0]], \"gravity\": \"centre\", \"title\": \"\\u001b\"}",
    "[[10],\n [10]]",
];

const LISTS: [&str; 8] = [
    "Unit 1\n1. apple - 苹果\n2. ice cream/冰淇淋\n",
    "sep=;\nNo.;Term;Definition\n1;\"a; \"\"b\"\"\nc\";d\n2;e;f\n",
    "#separator:tab\n#html:true\n#guid column:1\nx\t<b>a</b>&amp;\tb[sound:c]\ny\td\te\n",
    "| Word | 释义 |\n|---|---|\n| a | 猫 |\n| b | 狗 |\n",
    "[{\"word\": \"a\", \"meaning\": [\"b\"]}, {\"word\": \"c\", \"meaning\": 1}]",
    "<table><tr><th>a<td colspan=2>2<sup>3</sup></tr><tr><td>{{c1::b}}<td>c</tr></table>",
    "Q: a [ə] n. 猫\nA: 0,5\n\nQ: **b**\nA: 7:15\n",
    "1×2=2 2×2=4\n- 3+2=-1; 4:2=2\n",
];

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).expect("a folder to write to"));
    let write = |target: &str, name: &str, bytes: &[u8]| {
        fs::create_dir_all(folder.join(target))?;
        fs::write(folder.join(target).join(name), bytes)
    };
    for (number, board) in BOARDS.iter().enumerate() {
        write("board", &number.to_string(), board.as_bytes())?;
    }
    for (number, list) in LISTS.iter().enumerate() {
        write("words", &number.to_string(), list.as_bytes())?;
    }
    let homework = include_str!("../../../crates/formats/homework/tests/homework-v1.txt");
    let result = include_str!("../../../crates/formats/homework/tests/result-v1.txt");
    write("homework", "codes", &unseal(&[homework, result].concat()))?;
    write("homework", "chat", format!("Ann: {result}> Bo: {}", &result[..30]).as_bytes())?;
    write("homework", "names", "No.;Name\n1;Ann Lee\n2;王小明\n".as_bytes())?;
    let requests = include_str!("../../../crates/net/room/tests/fixtures/requests-v1.jsonl");
    write("room", "requests", requests.as_bytes())?;
    write(
        "room",
        "events",
        include_bytes!("../../../crates/net/room/tests/fixtures/events-v1.jsonl"),
    )?;

    let mut random = 1_u32;
    let mut replay = String::new();
    for run in 0..400 {
        let storage = MemoryStorage::default();
        let mut config = Config::new(Platform::Desktop, run);
        config.today = Date::new(2030, 1, 1);
        config.starts_in_handheld = run % 10 == 1;
        let mut app = App::new(config, Box::new(storage.clone()));
        // Random keys seldom get far from the first row of the first screen.
        match run % 10 {
            1 => {}
            2 => app.handle(Input::Open(BOARDS[0].into())),
            3 => app.handle(Input::Open(replay.clone().into())),
            4 => app.handle(Input::Open(LISTS[0].into())),
            _ => [1, 2, run as usize / 10 % 9]
                .into_iter()
                .for_each(|row| app.handle(Input::Row(row))),
        }
        let mut keys = Vec::new();
        for step in 0..60 {
            random = random.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
            let choices = b"\0\x01\x02\x03\x04\x05\x06\x07\x08556855HSUDT";
            keys.push(choices[(random >> 16) as usize % choices.len()]);
            app.tick(step * 700);
            app.handle(input(keys[step as usize]));
            for pos in
                app.safe_pair().filter(|_| step % 4 == 0).iter().flat_map(|pair| [pair.0, pair.1])
            {
                app.handle(Input::Tap(app::Point::of(pos)));
            }
        }
        app.handle(Input::Hidden);
        for (slot, number) in SLOTS.iter().zip(0..) {
            let Some(text) = storage.get(slot).filter(|text| !text.is_empty()) else { continue };
            let name = format!("{slot}-{run}");
            write("save", &name, &[&[number], &keys[..8], &unseal(&text)].concat())?;
            if let Ok((_, game)) = app::read_saved_game(&text) {
                let code = game.start().code(&Title::new("A title"));
                write("code", &name, &unseal(&game.code(&Title::default())))?;
                if game.outcome().is_some() {
                    replay = game.code(&Title::default());
                }
                write("code", &format!("{slot}-board"), &unseal(&code))?;
                write("code", "link", format!("https://example.org/#{code}").as_bytes())?;
            }
        }
    }
    Ok(())
}
