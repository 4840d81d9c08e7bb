//! Every spelling of a board that the manual promises, and every refusal.

use lianliankan_boardfile::{BoardFile, Cause, MAX_BYTES, Note, Options, file_name, is_code};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::{Cell, Edge, Gravity, Grid, Kind, Title};

#[track_caller]
fn read(text: &str) -> BoardFile {
    BoardFile::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn all_read_as(sketch: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text).grid.to_string(), sketch, "{text:?}");
    }
}

#[track_caller]
fn refusal(text: &str) -> (Option<usize>, Cause) {
    let error = BoardFile::parse(text).expect_err(text);
    (error.line, error.cause)
}

#[test]
fn separators_brackets_quotes_and_padding_change_nothing() {
    all_read_as(
        "AB.A\nC#BC",
        &[
            "A B . A\nC # B C",
            "AB-A\r\nC#BC\r\n",
            "AB_A\rC#BC",
            "A\tB\t\tA\nC\t#\tB\tC",
            "\tA B . A\n\tC # B C",
            "A,B,,A\nC,#,B,C",
            "A;B;;A;\nC;#;B;C;",
            "sep=;\nA;B;;A\nC;#;B;C",
            "1,2,0,1,,\n3,-1,2,3,,\n,,,,,\n",
            "\n\n  01  02  00  01\n  03  -1  02  03\n\n",
            "1.0,2.0,0.0,1.0\n3.0,-1.0,2.0,3.0",
            "1.00e+00 2.00e+00 0.00e+00 0.10E+01\n3.00e+00 -1.00e+00 2.00e+00 3.00e+00",
            "\t{1,2,0,1},\n\t{3,-1,2,3}",
            "{{1,2,0,1},{3,-1,2,3},};",
            "int map[2][4] = {\n {1,2,0,1}, // top\n {3,-1,2,3}\n};",
            "[[1 2 0 1]\n [3 -1 2 3]]",
            "[\n [\n 1,\n 2,\n 0,\n 1\n ],\n [\n 3,\n -1,\n 2,\n 3,\n ],\n]",
            "[1] [2] [0] [1]\n[3] [#] [2] [3]",
            "(1, 2, 0, 1)\n(3, -1, 2, 3)",
            "\"A\",\"B\",\"\",\"A\"\n'C','#','B','C'",
            "\"A\" \"B\" \"\" \"A\"\n\"C\" \"#\" \"B\" \"C\"",
            "\"A B . A\"\n\"C # B C\"",
            "[\n\"AB.A\",\n\"C#BC\",\n]",
            "[AB.A]\n[C#BC]",
            "```text\nAB.A\nC#BC\n```",
            "１，２，０，１\n３，－１，２，３",
            "Ａ\u{3000}Ｂ\u{3000}。\u{3000}Ａ\nＣ、＃、Ｂ、Ｃ",
            "\u{feff}// note: down\nAB.A // top\n// between\nC#BC",
            "一二.一\n四#二四",
            "ant bee . ant\ncat # bee cat",
            "101 243 0 101\n999 -1 243 999",
        ],
    );
}

#[track_caller]
fn all_noted(sketch: &str, note: Note, texts: &[&str]) {
    all_read_as(sketch, texts);
    texts.iter().for_each(|text| assert!(read(text).notes.contains(&note), "{text:?}"));
}

#[test]
fn a_name_may_hold_spaces_and_quoted_delimiters() {
    all_noted(
        "BA\nBA",
        Note::Words,
        &[
            "\"ice cream\",\"cat\"\n\"ice cream\",\"cat\"",
            "sea lion, owl\nsea lion, owl",
            "sea lion\towl\nsea lion\towl",
            "sea lion;owl;\nsea lion;owl;",
            "\"ice cream\" cat\n\"ice cream\"  cat",
            "\"a; b, c\", \"cat\"\n\"a; b, c\", \"cat\"",
            "[['ice cream', 'cat'],\n ['ice cream', 'cat']]",
            "o'clock,owl\no'clock,owl",
            "| sea lion | owl |\n| sea lion | owl |",
        ],
    );
    all_read_as("ABA\nBCC", &["1, 2 1\n2, 3, 3"]);
}

#[test]
fn the_code_around_an_array_is_left_out_with_a_note() {
    all_noted(
        "AB.\n.BA",
        Note::Code(1),
        &[
            "cells := [][]int{\n\t{1, 2, 0},\n\t{0, 2, 1},\n}",
            "var cells = [2][3]int{[3]int{1, 2, 0}, {0, 2, 1}}",
            "int[][] cells = new int[][]{\n  {1, 2, 0},\n  {0, 2, 1},\n};",
            "int[][] cells = { new int[] {1, 2, 0}, new int[] {0, 2, 1} };",
            "int[,] cells = new int[2, 3]\n{\n{1, 2, 0},\n{0, 2, 1}\n};",
            "const CELLS: [[i32; 3]; 2] = [[1, 2, 0], [0, 2, 1]];",
            "let cells = vec![\n    vec![1, 2, 0],\n    vec![0, 2, 1],\n];",
            "val cells = arrayOf(intArrayOf(1, 2, 0), intArrayOf(0, 2, 1))",
            "array([[1, 2, 0],\n       [0, 2, 1]], dtype=int8)",
            "cells = [[1, 2, 0],  # top\n         [0, 2, 1]]  # bottom",
            "const cells =\n  [[1, 2, 0], [0, 2, 1]];",
            "std::vector<std::vector<int>> cells{{1, 2, 0}, {0, 2, 1}};",
            "2:3:[\n  01, 02, 00,\n  00, 02, 01\n]",
            "m = [1 2 0;\n     0 2 1];",
        ],
    );
    assert_eq!(read("[[1, 1],\n [2, 2]];").notes, []);
    assert_eq!(refusal("a = [[1, 1]]\nb = [[2, 2]]"), (Some(2), Cause::SeveralBoards));
}

#[test]
fn one_line_may_hold_several_rows() {
    all_noted(
        "AB.\n.BA",
        Note::SeveralRows(1),
        &[
            "m = [1 2 0; 0 2 1];",
            "[1,2,0;0,2,1]",
            "1 2 0; 0 2 1",
            "[\"AB.\", \".BA\"]",
            "String[] rows = {\"AB.\", \".BA\"};",
            "['1 2 0', '0 2 1']",
            "[\"120\", \"021\"]",
            "int map[2][3] = {1, 2, 0, 0, 2, 1};",
            "2:3:[01, 02, 00, 00, 02, 01]",
        ],
    );
    all_read_as(
        "ABBA",
        &["[\"A\", \"B\", \"B\", \"A\"]", "['cat', 'dog', 'dog', 'cat']", "[1;2;2;1]"],
    );
}

#[test]
fn bars_and_rules_are_a_tables_borders() {
    all_noted(
        "AB.\n.BA",
        Note::Borders,
        &[
            "|1|2|0|\n|0|2|1|",
            "A | B | .\n. | B | A",
            "| A | B |   |\n|---|:-:|---|\n|   | B | A |",
            "| | | |\n|-|-|-|\n|A|B|-|\n|-|B|A|",
            "| a | b | c |\n|---|---|---|\n| 1 | 2 | 0 |\n| 0 | 2 | 1 |",
            "+---+---+---+\n| 1 | 2 | 0 |\n+---+---+---+\n| 0 | 2 | 1 |\n+---+---+---+",
            "┌─┬─┬─┐\n│A│B│.│\n├─┼─┼─┤\n│.│B│A│\n└─┴─┴─┘",
            "|AB.|\n|.BA|",
            "| A B . |\n| . B A |",
        ],
    );
}

#[test]
fn a_first_line_that_gives_the_true_size_is_no_row() {
    let sized = ["2 3\nAB.\n.BA", "3,2\n1,2,0\n0,2,1", "2\n3\nAB.\n.BA", "2 3 2\n\n1 2 0\n0 2 1"];
    all_noted("AB.\n.BA", Note::SizeLine(1), &sized);
    all_noted("AB\nBA", Note::SizeLine(2), &["My board\n2 2\nAB\nBA", "\n2\nA B\nB A"]);
    all_read_as("BB\nAA\nCC", &["2 2\n1 1\n3 3"]);
    assert_eq!(refusal("2 4\n1 2 0\n0 2 1").0, Some(1));
}

#[test]
fn stones_and_zero_are_read_as_the_options_say() {
    let with = |text, stone: &str, empty: &str| {
        let options = Options { stone: vec![stone.into()], empty: vec![empty.into()] };
        let file = BoardFile::parse_with(text, &options).unwrap();
        assert_eq!(file.notes, [], "{text}");
        file.grid.to_string()
    };
    assert_eq!(with("P**P", "*", ""), "P##P");
    assert_eq!(with("WWW\n101", "W", ""), "###\nA.A");
    assert_eq!(with("[[1,9,0,1]]", "09", ""), "A#.A");
    assert_eq!(with("[[0,1],\n[1,0]]", "*", "none"), "AB\nBA");
    assert_eq!(with("1 none 0 1", "*", "none"), "A..A");
}

#[test]
fn a_layered_layout_is_refused_as_one() {
    assert_eq!(refusal("kmahjongg-layout-v1.1\nw2\nh2\nd1\n12\n43"), (Some(1), Cause::Layered));
}

#[test]
fn any_title_makes_a_short_and_plain_file_name() {
    assert_eq!(file_name(&Title::new("../a: b?"), ".txt"), "lianliankan-a-b.txt");
    let name = file_name(&Title::new(&"𠀀".repeat(60)), "-replay.txt");
    assert!(name.len() <= 120 && name.ends_with("𠀀-replay.txt"), "{name}");
}

#[test]
fn empty_spreadsheet_cells_keep_their_rows_and_columns() {
    all_read_as("AA.\n.BB", &["A,A,\n,B,B", "A\tA\t\n\tB\tB"]);
    all_read_as("AA.\n.BB", &["My board,,\n,,\nA,A,\n,B,B"]);
    all_read_as("AB\n..\nBA", &["A,B\n,\nB,A"]);
    all_read_as("....\n.AA.\n....", &[",,,\n,A,A,\n,,,"]);
}

#[test]
fn brackets_keep_the_numbers_of_a_single_column_whole() {
    all_read_as("#\n.\n#\nJ", &["[[#],\n [.],\n [#],\n [10]]"]);
}

#[test]
fn a_line_above_the_grid_is_its_title() {
    for (title, grid) in [
        ("First steps", "A B\nB A"),
        ("Level 1", "1 2\n2 1"),
        ("Level 1: the start (easy)", "{1,2},\n{2,1}"),
        ("Diamond", "AB\nBA"),
        ("MY BOARD", "AB\nBA"),
        ("第一关", "一二\n二一"),
        ("第一关", "1,2\n2,1"),
        ("棋盘", "一二\n二一"),
        ("My zoo", "ant bee\nbee ant"),
        ("My zoo board", "ant bee\nbee ant"),
    ] {
        for gap in ["\n", "\n\n", ",,\n,,\n", "\ngravity: none\n"] {
            let file = read(&format!("{title}{gap}{grid}"));
            assert_eq!((file.title.as_str(), &*file.grid.to_string()), (title, "AB\nBA"));
        }
    }
    assert_eq!(read("First steps\nA B\nB A").notes, [Note::TitleLine(1)]);
    assert_eq!(read("Easy one\nby Ann\nAB\nBA").notes, [Note::TitleLine(1), Note::LeftOut(2)]);
}

#[test]
fn a_first_row_is_never_mistaken_for_a_title() {
    for text in ["A B\nA B C\nC D D", "AB\nABC\nCDD", "1 1\n2 2 3\n3 4 4", "一二\n一二三\n三四四"]
    {
        assert_eq!(refusal(text), (Some(1), Cause::Ragged { row: 1, found: 2, expected: 3 }));
    }
    assert_eq!(refusal("猫猫\n狗狗鱼\n鱼鸟鸟").0, Some(1));
    assert_eq!(refusal("猫,虎\n狗,狗,鱼\n鱼,鸟,鸟").0, Some(1));
    for text in
        ["猫,狗,,猫\n鸟,#,狗,鸟\n鱼,,鱼,", "猫,狗,,虎\n鸟,#,狗,鸟\n鱼,,鱼,", "ox,ox\nbee,bee\n1,1"]
    {
        assert_eq!(read(text).grid.rows(), 3, "{text}");
    }
    assert_eq!(read("about 1,2,1\n2,3,3\n4,4,0").grid.rows(), 3);
    assert_eq!(read("oops 1 1\n2 3 3\n2 4 4").grid.rows(), 3);
    assert_eq!(read("aabb\nAABB").grid.rows(), 2);
    assert_eq!(read("1 x 2\n1 3 2").grid.rows(), 2);
}

#[test]
fn settings_take_any_case_and_punctuation() {
    for text in [
        "title: A, b\ngravity: center\nedge: closed\nAA",
        "TITLE：A, b\nGravity ＝ CENTRE // why not\nAA\nEdge: \"Closed\"",
        "\"title: A, b\",\ngravity:,center\nedge,closed\nA,A",
    ] {
        let file = read(text);
        assert_eq!(
            (file.title.as_str(), file.gravity, file.edge, file.grid.tile_count()),
            ("A, b", Gravity::Center, Edge::Closed, 2)
        );
    }
}

#[test]
fn zero_among_letters_is_a_kind_unless_told_otherwise() {
    let file = read("A00A");
    assert_eq!((file.grid.tile_count(), &file.notes[..]), (4, &[Note::ZeroIsKind][..]));
    let mut options = Options::default();
    options.empty.push("0".into());
    let file = BoardFile::parse_with("A00A", &options).unwrap();
    assert_eq!((&*file.grid.to_string(), file.notes.len()), ("A..A", 0));
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    let kinds = |range: std::ops::Range<u32>| range.map(|n| format!("{n} ")).collect::<String>();
    for (text, line, cause) in [
        ("// a\nA B\nA B\nA", 4, Cause::Ragged { row: 3, found: 1, expected: 2 }),
        ("A,B\nA,B,C,\nA,B", 2, Cause::Ragged { row: 2, found: 3, expected: 2 }),
        ("\ngravity: side\x1bways\nAA", 2, Cause::UnknownGravity("side?ways".into())),
        ("edge: ajar\nAA", 1, Cause::UnknownEdge("ajar".into())),
        ("gravty: down\nAA", 1, Cause::UnknownSetting("gravty".into())),
        ("edge: open\nedge: closed\nAA", 2, Cause::RepeatedSetting("edge".into())),
        ("AA\nBB\n\nCC", 3, Cause::SplitGrid),
        ("[[1,1]]\n[[2,2]]", 2, Cause::SeveralBoards),
        ("[[1,1],\n[2,2", 2, Cause::Unclosed),
        (&"A".repeat(41), 1, Cause::TooWide),
        (&"1,".repeat(400_000), 1, Cause::TooWide),
        (&"AA\n".repeat(41), 41, Cause::TooTall),
        (&"AA\n".repeat(300_000), 41, Cause::TooTall),
        (&format!("{}\n{}", kinds(1..34), kinds(34..67)), 2, Cause::TooManyKinds),
    ] {
        assert_eq!(refusal(text), (Some(line), cause));
    }
    assert_eq!(refusal("// nothing\n"), (None, Cause::NoBoard));
    assert_eq!(refusal(&" ".repeat(MAX_BYTES + 1)), (None, Cause::TooLarge));
}

#[test]
fn names_are_kept_as_written_and_safe_to_print() {
    let file = read("243 7\n7 243");
    assert_eq!(file.to_string(), "gravity: none\nedge: open\n243   7\n  7 243\n");
    let file = read("a\x1bb a\x1bb");
    assert_eq!(file.name(Kind::default()), "a?b");
    assert!(!file.to_string().contains('\x1b'));
}

#[test]
fn codes_are_told_from_grids() {
    let file = read("AB\nBA");
    let code = file.board().code(&file.title);
    let typo = format!("{}Z{}", &code[..4], &code[5..]);
    let link = format!("https://example.org/#{code}");
    for text in [&code, &code.to_lowercase(), &code[..9], &typo, &link, &format!("Try {link}")] {
        assert!(is_code(text), "{text}");
    }
    for text in ["LLKK", "L L K\nK A B", "LLK\nKA", "LLK88\nK00AA", &format!("AB\n// {link}")] {
        assert!(!is_code(text), "{text}");
    }
}

#[cfg(feature = "files")]
mod files {
    use super::*;

    #[test]
    fn json_objects_and_arrays_are_read() {
        all_read_as(
            "AB.A\nC#BC",
            &[
                r#"{"extra": {"rows": 1}, "rows": [[1,2,0,1],[3,-1,2,3]], "edge": null}"#,
                r#"{"rows": ["AB.A", "C#BC"]}"#,
                "// remark\n{\"rows\": [[1,2,0,1],[3,-1,2,3]]}",
                r##"[["\u0041","B",null,"A"],["C","#","B","C"]]"##,
            ],
        );
        all_read_as("J\n#\nJ", &["[[10],[-1],[10]]"]);
        let file = read(r#"{"rows": [[1,1]], "Gravity": "Down", "title": "x"}"#);
        assert_eq!((file.gravity, file.title.as_str()), (Gravity::Down, "x"));
    }

    #[test]
    fn json_refusals_name_the_line() {
        let ragged = Cause::Ragged { row: 2, found: 1, expected: 2 };
        assert_eq!(refusal("{\"rows\": [\n[1,1],\n[2]]}"), (Some(3), ragged));
        assert_eq!(refusal("{\"rows\":\n[[1,1]"), (Some(2), Cause::BrokenJson { column: 6 }));
        assert_eq!(refusal("{\"rows\": [[true]]}"), (Some(1), Cause::BadRows));
        assert_eq!(refusal("{\"rows\":[[1]]}\n{\"rows\":[[1]]}"), (Some(2), Cause::SeveralBoards));
    }

    #[test]
    fn an_emoji_of_several_characters_is_one_cell() {
        assert_eq!(read("👨‍👩‍👧🇨🇳❤️\n❤🇨🇳👨‍👩‍👧").grid.odd_kinds(), []);
        assert_eq!(read("👨‍👩‍👧🇨🇳❤️\n❤🇨🇳👨‍👩‍👧").grid.columns(), 3);
    }
}

fn grids() -> impl Strategy<Value = Grid> {
    (1..8_usize, 1..8_usize, 1..=Kind::COUNT).prop_flat_map(|(columns, rows, kinds)| {
        let cell = (0..kinds + 2).prop_map(|number| match number {
            0 => Cell::Empty,
            1 => Cell::Stone,
            _ => Cell::Tile(Kind::new(number - 2).unwrap()),
        });
        prop::collection::vec(cell, columns * rows)
            .prop_map(move |cells| Grid::from_cells(columns, rows, &cells).unwrap())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(
        grid in grids(),
        title in "[a \",;:/=#：连\\[]{0,8}",
        gravity in prop::sample::select(&Gravity::ALL[..]),
    ) {
        let file = BoardFile::new(Title::new(&title), grid, gravity, Edge::Closed);
        let back = read(&file.to_string());
        prop_assert_eq!(&read(&format!("{file:#}")), &back);
        prop_assert_eq!(
            (back.title, back.grid, back.gravity, back.edge),
            (file.title, file.grid, gravity, Edge::Closed)
        );
    }

    #[test]
    fn any_mix_of_spellings_gives_the_same_grid(
        grid in grids().prop_filter("a lone number is its digits", |grid| grid.columns() > 1),
        separator in "( |  |\t|,|, |;|，)",
        (open, close) in prop::sample::select(&[("", ""), ("", ","), ("[", "],"), ("  {", "}")][..]),
        quote in "[\"']?",
        above in "(|\n|A fine board\n|// remark\n)",
        ending in "(\n|\r\n|\r)",
        digits in 1..4_usize,
    ) {
        let cell = |cell: &Cell| match cell {
            Cell::Empty => format!("{quote}0{quote}"),
            Cell::Stone => format!("{quote}-1{quote}"),
            Cell::Tile(kind) => format!("{quote}{:0digits$}{quote}", kind.index() + 1),
        };
        let row = |cells: &[Cell]| {
            let cells: Vec<String> = cells.iter().map(cell).collect();
            format!("{open}{}{close}{ending}", cells.join(&separator))
        };
        let rows: String = grid.cells().chunks(grid.columns()).map(row).collect();
        prop_assert_eq!(read(&(above + &rows)).grid, grid);
    }

    #[test]
    fn no_row_is_dropped_without_a_word_whatever_the_kinds_are_called(
        grid in grids().prop_filter("a lone word is its letters", |grid| grid.columns() > 1),
        names in prop::sample::select(&["猫 狗 鸟 鱼 虎", "ant bee cat dog elk", "A b 3 猫 elk"][..]),
        separator in "( |,|\t)",
    ) {
        let names: Vec<&str> = names.split(' ').collect();
        let name = |cell: &Cell| cell.kind().map_or(".", |kind| names[kind.index() % names.len()]);
        let row = |cells: &[Cell]| cells.iter().map(name).collect::<Vec<_>>().join(&separator) + "\n";
        let file = read(&grid.cells().chunks(grid.columns()).map(row).collect::<String>());
        prop_assert!(file.grid.rows() == grid.rows() || !file.notes.is_empty());
    }

    #[test]
    fn any_text_is_read_or_refused_in_plain_words(
        text in "([AB01#.,; \t\n\n\"\\[\\]{}:=/连\x1b-]|title:|edge:|\\{\"rows\":|LLK){0,30}",
    ) {
        is_code(&text);
        let said = match BoardFile::parse(&text) {
            Ok(file) => {
                prop_assert_eq!(&read(&file.to_string()).grid, &file.grid);
                file.to_string()
            }
            Err(error) => error.to_string(),
        };
        prop_assert!(!said.contains('\x1b'));
    }
}
