//! The `words` command. The spellings of a list are tested in its own crate.

use serde_json::json;

use crate::support::run;

const LIST: &str = "No.,Word,Pinyin,Meaning\n1,猫,māo,cat\n2,狗,gǒu,dog\n3,鱼,yú,\n";

#[test]
fn a_list_is_printed_with_its_notes_and_reads_back_from_its_code() {
    let record = run(&["words", "-", "--columns", "2,4", "--json"], LIST).record();
    assert_eq!(record["pairs"], json!([["猫", "cat"], ["狗", "dog"]]));
    assert!(record["notes"][1].as_str().unwrap().starts_with("line 4 is left out"));
    let link = format!("https://example.org/#{}", record["code"].as_str().unwrap());
    assert_eq!(run(&["words", &link], "").out, "猫\tcat\n狗\tdog\n");
    assert_eq!(run(&["words", "-"], LIST).out, "猫\tcat\n狗\tdog\n");
}

#[test]
fn a_column_gets_pictures_however_it_is_typed_and_a_word_with_none_is_named() {
    for text in [
        "apple\nbecause\nice cream\nhot dog\n",
        "\u{feff}Word\r\napple\r\n\r\nbecause\r\nice cream\r\nhot dog\r\napple\r\n",
        "Unit 3:\n1. apple\n2. because\n3. ice cream\n4. hot dog",
        "apple, because, ice cream, hot dog",
        "apple,,\nbecause,,\nice cream,,\nhot dog,,\n",
        "苹果\tapple\n因为\tbecause\n冰淇淋\tice cream\n热狗\thot dog\n",
    ] {
        let record = run(&["words", "-", "--pictures", "en", "--json"], text).record();
        let pairs = json!([["🍎", "apple"], ["🍦", "ice cream"], ["🌭", "hot dog"]]);
        assert_eq!(
            (&record["pairs"], &record["languages"]),
            (&pairs, &json!([null, "en"])),
            "{text}"
        );
        let note = json!("left out for lack of a good picture: because");
        assert_eq!(record["notes"].as_array().unwrap().last(), Some(&note));
        let again = run(&["words", record["code"].as_str().unwrap(), "--json"], "").record();
        assert_eq!(again["pairs"], pairs);
    }
    assert_eq!(
        run(&["words", "-", "--pictures", "zh"], "蘋果、貓、飛機").out,
        "🍎\t蘋果\n🐈\t貓\n✈️\t飛機\n"
    );
}

#[test]
fn words_that_make_no_picture_list_are_refused_by_cause() {
    let pictures = |language, text: &str| run(&["words", "-", "--pictures", language], text);
    pictures("it", "mela\npera\n").refuses(2, "pictures have names in en, es");
    pictures("de", "apple\npear\n").refuses(1, "there is none for apple, pear");
    pictures("en", "apple\n").refuses(1, "write two or more");
}

#[test]
fn what_gives_no_list_is_refused_by_cause() {
    run(&["words", "-"], "aller\nvenir\n").refuses(1, "only one column");
    run(&["words", "-"], "aller\nvenir\n").refuses(1, "with --pictures LANG");
    run(&["words", "-", "--columns", "2,5"], LIST).refuses(1, "no column 5: the list has 4");
    run(&["words", "-", "--columns", "2,2"], LIST).refuses(2, "two different columns");
    run(&["words", "-", "--sheet", "Two"], LIST).refuses(1, "has no sheets");
    run(&["words", "-"], "{\\rtf1 a - b}").refuses(1, "rich text (RTF)");
    run(&["words", "-"], vec![b'a'; 11 << 20]).refuses(1, "10 MB");
}

#[test]
fn an_unclear_list_is_refused_with_the_flags_that_settle_it() {
    let text = "one,two,ten\nun,deux,dix\n";
    let refusal = run(&["words", "-"], text);
    refusal.refuses(1, "unclear which way the list runs");
    refusal.refuses(1, r#"--separator comma --layout across reads "one" with "un""#);
    let across = run(&["words", "-", "--separator", "comma", "--layout", "across"], text);
    assert_eq!(across.out, "one\tun\ntwo\tdeux\nten\tdix\n");
}

#[test]
fn flags_overrule_the_guesses() {
    let words = |flag: &str, value: &str, text: &[u8]| run(&["words", "-", flag, value], text).out;
    assert_eq!(words("--header", "no", b"front,back\nup,down"), "front\tback\nup\tdown\n");
    assert_eq!(words("--row-numbers", "no", b"1. Mai - a\n2. Juni - b"), "1. Mai\ta\n2. Juni\tb\n");
    assert_eq!(words("--markup", "no", b"<b>a</b>,b\nc,d"), "<b>a</b>\tb\nc\td\n");
    assert_eq!(words("--separator", "-", b"a b-c\nd-e f"), "a b\tc\nd\te f\n");
    assert_eq!(words("--encoding", "koi8-r", b"a,\xc4\xc1\nb,\xce\xd5"), "a\tда\nb\tну\n");
}

#[test]
fn a_command_for_boards_says_what_another_file_seems_to_be() {
    let xml = "<?xml version=\"1.0\"?>\n<level>\n  <row>1 2 2 1</row>\n</level>\n";
    for command in ["solve", "play", "words"] {
        run(&[command, "-"], xml).refuses(1, "this is XML");
    }
    run(&["solve", "-"], "cat - chat\nice cream - glace\ndog - chien\n")
        .refuses(1, "a list of word pairs");
}

#[test]
fn languages_are_guessed_or_given_and_read_back_from_the_code() {
    let text = "le chat,cat\nle chien,dog\n";
    assert_eq!(run(&["words", "-", "--json"], text).record()["languages"], json!(["fr", "en"]));
    let given = run(&["words", "-", "--languages", "oc,en_gb", "--json"], text).record();
    let read = run(&["words", given["code"].as_str().unwrap(), "--json"], "").record();
    assert_eq!([&given["languages"], &read["languages"]], [&json!(["oc", "en-GB"]); 2]);
    run(&["words", "-", "--languages", "French,en"], text).refuses(2, "two language tags");
}
