//! Clean lists in their many spellings, and what is left out of them.

use lianliankan_wordlist::{Choice, List, MAX_BYTES, MAX_PAIRS};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::envelope::Envelope;
use rules::{CodeError, Title};

use crate::{all_read_as, notes, read, read_with, sketch};

const FRUIT: &str = "apple=苹果 ice cream=冰淇淋 T-shirt=T恤";

#[test]
fn any_separator_that_people_type_gives_the_same_pairs() {
    for mark in [
        "\t", ",", ", ", ";", "，", "|", " | ", " - ", " – ", "—", "——", "/", " / ", ":", ": ",
        "：", "=", " = ", " -> ", "→", "   ", "\u{3000}", " ",
    ] {
        all_read_as(
            FRUIT,
            &[&format!("apple{mark}苹果\r\nice cream{mark}冰淇淋\r\nT-shirt{mark}T恤")],
        );
    }
    all_read_as(
        FRUIT,
        &[
            "apple - 苹果\nice cream/冰淇淋\nT-shirt：T恤",
            "apple,苹果\nice cream，冰淇淋\nT-shirt,T恤",
        ],
    );
    all_read_as("苹果=apple 梨=pear", &["苹果apple\n梨pear", "苹果-apple\n梨-pear"]);
    all_read_as("ice cream=冰淇淋 run=v.跑", &["ice cream冰淇淋\nrun v.跑"]);
    all_read_as(
        "dog=Hund cat=Katze",
        &["dog Hund\ncat Katze", "dog-Hund\ncat-Katze", "dog/Hund\ncat/Katze"],
    );
}

#[test]
fn what_stands_around_a_list_is_left_out() {
    all_read_as(
        FRUIT,
        &[
            "\u{feff}英文,中文\napple,苹果\n,\nice cream,冰淇淋\nT-shirt,T恤\n,\n",
            "Unit 1;;\n;;\nNo.;Term;Definition\n1;apple;苹果\n2;ice cream;冰淇淋\n3;T-shirt;T恤",
            "Class 3,2 May\nEnglish word,中文释义\napple,苹果\nice cream,冰淇淋\nT-shirt,T恤",
            "序号\t名\t义\n1\tapple\t苹果\n2\tice cream\t冰淇淋\n3\tT-shirt\tT恤",
            "# Exported,2 May\n# By,Ann\napple,苹果\nice cream,冰淇淋\nT-shirt,T恤",
            "apple - 苹果\nice\u{a0}cream\u{a0}-\u{a0}冰淇淋\nT-shirt - T恤",
            "sep=;\n;apple;;苹果;\n;ice cream;;冰淇淋;\n;T-shirt;;T恤;",
            "Unit 1: Things\n\n1. apple - 苹果\n2. ice cream - 冰淇淋\n3. T-shirt - T恤",
            "1、apple 苹果\n2、ice cream 冰淇淋\n3、T-shirt T恤",
            "- apple: 苹果\n- ice cream: 冰淇淋\n- T-shirt: T恤",
            "| Word | Meaning |\n|---|:--|\n| apple | 苹果 |\n| ice cream | 冰淇淋 |\n| T-shirt | T恤 |",
            "//Book 3/Unit 1\napple\t苹果\tx\n//Book 3/Unit 2\nice cream\t冰淇淋\ty\nT-shirt\tT恤\tz",
            "\"apple\", \"苹果\"\n\"ice\ncream\", \"冰淇淋\"\n\"T-shirt\", \"T恤\"",
            "apple,苹果;ice cream,冰淇淋;T-shirt,T恤;",
            "#separator:Pipe\n#deck column:1\nA|apple|苹果[sound:a.mp3]\nA|ice cream|冰淇淋\nA|T-shirt|T恤",
        ],
    );
}

#[test]
fn a_separator_may_stand_inside_a_side() {
    all_read_as("5 - 3=2 1/2=0.5", &["5 - 3 = 2\n1/2 = 0.5", "5 - 3,2\n1/2,0.5"]);
    all_read_as(
        "big=large, huge cup=mug, glass",
        &["big - large, huge\ncup - mug, glass", "big;large, huge\ncup;mug, glass"],
    );
    all_read_as("a=b, c d=e f=g", &["a,b, c\nd,e\nf,g", "a,\"b, c\"\nd,e\nf,g"]);
    all_read_as("1,5=eins 2,5=zwei", &["1,5;eins\n2,5;zwei"]);
    all_read_as("\"Hi=a b=c \"Oh\" no=d", &["\"Hi\ta\nb\tc\n\"Oh\" no\td"]);
}

#[test]
fn a_pair_is_never_taken_for_a_header_or_a_number() {
    all_read_as("word=单词 pear=梨", &["word,单词\npear,梨"]);
    all_read_as("pear=梨 question=答案", &["pear,梨\nquestion,答案"]);
    all_read_as("back=后面 pear=梨 cat=猫", &["back,后面\npear,梨\ncat,猫"]);
    all_read_as("word1=meaning1 word2=meaning2", &["word1,meaning1\nword2,meaning2"]);
    all_read_as("1=one 2=two 3=three", &["1,one\n2,two\n3,three"]);
    all_read_as("1.5=a 2.5=b", &["1.5,a\n2.5,b"]);
    all_read_as("3+5=8 2+2=4", &["Sum,Total\n3+5,8\n2+2,4", "Aufgaben,Zahl\n3+5,8\n2+2,4"]);
}

#[test]
fn every_row_that_is_left_out_is_named() {
    let long = "x".repeat(81);
    let reading = read(format!(
        "Pets\nTerm,Definition\ncat,猫\ndog,\n,鱼\nowl,\n\"a\nb\",c\nCAT,猫\n{long},长\nTerm,Definition\n{},短",
        &long[1..]
    ));
    assert_eq!(reading.lines, [3, 7, 12]);
    assert_eq!(reading.list.as_ref().unwrap().title.as_str(), "Pets");
    assert_eq!(
        notes(&reading),
        [
            "line 1 is read as the title",
            "lines 2, 11 are left out as a header",
            "lines 4-6 are left out for lack of a question or an answer",
            "line 10 is left out as too long: a cell has at most 80 characters",
            "line 9 is left out as repeated",
        ]
    );
}

#[test]
fn columns_and_lines_can_be_chosen() {
    let text = "Front,Back,Pinyin\n一,one,yī\n二,two,èr\n三,three,sān";
    let mut choice = Choice { columns: Some([2, 0]), ..Choice::default() };
    assert_eq!(sketch(&read_with(text, &choice)), "yī=一 èr=二 sān=三");
    choice.lines = Some(1..=2);
    assert_eq!(sketch(&read_with(text, &choice)), "Pinyin=Front yī=一");
}

#[test]
fn what_is_no_list_is_refused_by_cause() {
    let rows = |count| String::from_iter((0..count).map(|row| format!("q{row},a{row}\n")));
    all_read_as("OneColumn", &["aller\nvenir\nse lever\nabstenir (s')\nfinir"]);
    all_read_as("TooFew", &["", "cat,猫", "cat;chat", "cat,猫\nCat,猫"]);
    all_read_as("TooLong", &[&format!("a,{0}\nb,{0}", "x".repeat(100_000))]);
    all_read_as("TooManyRows", &[&rows(MAX_PAIRS + 1), &rows(20_000)]);
    assert_eq!(read(format!("Term,Meaning\n{}", rows(MAX_PAIRS))).lines.len(), MAX_PAIRS);
    all_read_as("TooManyCells", &[&format!("[{}[]]", "[1,2,3,4],".repeat(130_000))]);
    all_read_as("TooManyRows", &[&"a|b\n-|-\n".repeat(20_000)]);
    all_read_as("TooLarge", &[&" ".repeat(MAX_BYTES + 1)]);
    let prose = "It was late, and the rain had not stopped since the morning.\nNobody came to the door, so we went home by the long road.";
    all_read_as("Prose", &[prose]);
}

#[test]
fn a_code_of_the_first_version_opens_and_a_bomb_does_not() {
    let list = List::new(Title::new("Pets"), [["cat", "猫"], ["dog", "狗"]]).unwrap();
    let link = format!("Play (https://example.org/#{}).", include_str!("../list-v1.txt").trim());
    assert_eq!(List::from_code(&link), Ok(list));
    let payload = miniz_oxide::deflate::compress_to_vec(&vec![b'\n'; 4 << 20], 1);
    let code = |version| Envelope { tag: List::TAG, version, payload: payload.clone() }.seal();
    assert_eq!(List::from_code(&code(1)), Err(CodeError::Damaged));
    assert_eq!(List::from_code(&code(2)), Err(CodeError::Damaged));
    assert_eq!(List::from_code(&code(3)), Err(CodeError::Newer));
}

#[test]
fn a_code_of_the_second_version_has_languages_and_stays_the_same_list() {
    let first = List::from_code(include_str!("../list-v1.txt")).unwrap();
    assert_eq!(first.pack().version, 1);
    let mut list = List::new(Title::new("Animals"), [["chat", "猫"], ["chien", "犬"]]).unwrap();
    list.languages = ["fr-CA", "ja"].map(|tag| tag.parse().ok());
    list.identity = Some(first.next_identity(7));
    assert_eq!(list.id(), first.id());
    assert_eq!(List::from_code(&list.code()).as_ref(), Ok(&list));
    assert_eq!(List::from_code(include_str!("../list-v2.txt")), Ok(list));
}

#[test]
fn letters_with_separate_accents_are_the_same_letters() {
    all_read_as("mā=妈 mǎ=马", &["ma\u{304},妈\nmā,妈\nmǎ,马"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_or_gives_a_safe_list_that_a_code_carries(
        text in "([ab1猫.,;: \t\n\n\"|/=\x1b\u{202e}-]|#html:true\n|word|<b>|[{(\\[\\])}]|\\*\\*|1\\. |é|Q: ){0,40}",
    ) {
        if let Ok(list) = read(&text).list {
            let sides = list.pairs().iter().flat_map(|pair| pair.sides());
            let is_safe = !String::from_iter(sides).contains(['\x1b', '\u{202e}', '\n', '\t']);
            prop_assert!(is_safe);
            prop_assert_eq!(List::from_code(&list.code()), Ok(list));
        }
    }
}
