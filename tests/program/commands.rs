//! What each command answers, and what it refuses.

use rules::{Action, Board, Edge, Game, Gravity, Terms, Title};
use serde_json::json;

use crate::support::{board_of, is_won_by_its_solution, run};

#[test]
fn a_deal_is_sixteen_by_nine_with_four_of_each_kind_and_can_be_won() {
    let dealt = run(&["deal", "--json"], "").record();
    let board = board_of(&dealt);
    assert_eq!((board.grid().columns(), board.grid().rows()), (16, 9));
    assert_eq!((board.gravity(), board.edge()), (Gravity::None, Edge::Open));
    let mut counts = [0; 36];
    board.grid().tiles().for_each(|(_, kind)| counts[kind.index()] += 1);
    assert_eq!(counts, [4; 36]);
    assert!(is_won_by_its_solution(&dealt));
}

#[test]
fn each_deal_names_the_seed_that_repeats_it() {
    let deal = ["deal", "--size", "6X4", "--gravity", "CENTRE", "--edge", "closed", "--json"];
    let dealt = run(&[&deal[..], &["--count", "3"]].concat(), "").records();
    assert!(dealt.len() == 3 && dealt[0]["rows"] != dealt[2]["rows"]);
    let again = run(&[&deal[..], &["--seed", &dealt[2]["seed"].to_string()]].concat(), "");
    assert_eq!(again.record(), dealt[2]);
    assert_eq!((&dealt[2]["gravity"], &dealt[2]["edge"]), (&json!("center"), &json!("closed")));
}

#[test]
fn a_deal_by_difficulty_repeats_by_its_seed_or_says_that_the_size_has_none() {
    let deal = ["deal", "--size", "8x6", "--difficulty", "HARD", "--seed", "5", "--json"];
    let dealt = run(&deal, "").record();
    assert!(is_won_by_its_solution(&dealt) && dealt["seed"] == 5);
    assert_eq!(run(&deal, "").record(), dealt);
    run(&["deal", "--size", "2x2", "--difficulty", "expert"], "").refuses(1, "no expert board");
}

#[test]
fn puzzles_lists_the_rated_ones_and_five_trials_for_each_world() {
    let all = run(&["puzzles", "--json"], "").records();
    let is_whole =
        |it| is_won_by_its_solution(it) && it["rating"].is_u64() && it["theme"].is_string();
    assert!(all.iter().all(|it| is_whole(it) && it["marks"].is_array()));
    let (rated, trials) = all.split_at(all.len() - 50);
    assert!(rated.len() >= 1000 && rated.iter().all(|it| it["world"].is_null()));
    assert!(trials.iter().enumerate().all(|(index, it)| it["world"] == index / 5 + 1));
    assert_eq!((&rated[0]["id"], &trials[0]["id"]), (&json!("puzzle-1"), &json!("garden-trial-1")));
}

#[test]
fn moves_gives_each_pair_once_with_its_turns_and_path() {
    let board = "A B A\n# B .";
    assert_eq!(
        run(&["moves", "-", "--json"], board).record()["moves"],
        json!([
            {"pair": [0, 0, 0, 2], "turns": 2, "path": [[0, 0], [-1, 0], [-1, 2], [0, 2]]},
            {"pair": [0, 1, 1, 1], "turns": 0, "path": [[0, 1], [1, 1]]},
        ])
    );
    assert_eq!(
        run(&["moves", "-", "--edge", "closed"], board).out,
        "gravity: none\nedge: closed\n// A B C\n   A B A  // 1\n   # B .  // 2\n\n\
         // 1 legal pair\n//   B1 B2      0 turns  kind B\n"
    );
}

#[test]
fn rows_come_back_settled_and_in_the_numbers_they_were_given() {
    let answer = run(&["moves", "-", "--json", "--gravity", "down"], "gravity: up\n243 243\n0 -1");
    assert_eq!(answer.record()["rows"], json!([[0, 243], [243, -1]]));
}

#[test]
fn solve_answers_winnable_lost_or_unknown_with_status_zero() {
    let solve = |board: &str| run(&["solve", "-", "--json"], board).record();
    let won = solve("ABAB");
    assert!(won["verdict"] == "winnable" && won["ms"].is_number() && is_won_by_its_solution(&won));
    let lost = solve("AB\nBA");
    assert!(lost["verdict"] == "lost" && lost["reason"].is_string() && lost["solution"].is_null());

    let large = run(&["deal", "--size", "40x40", "--kinds", "64", "--seed", "1"], "").out;
    let hurried = run(&["solve", "-", "--json", "--budget-ms", "0"], large).record();
    assert_eq!(hurried["verdict"], "unknown");
}

#[test]
fn kinds_with_an_odd_count_are_named_as_written() {
    let (board, named) = ("cat dog ox ox", "kinds cat and dog have an odd number of tiles");
    assert_eq!(
        run(&["moves", "-", "--json"], board).record()["moves"][0]["pair"],
        json!([0, 2, 0, 3])
    );
    assert_eq!(run(&["solve", "-", "--json"], board).record()["reason"], named);
    run(&["shuffle", "-"], board).refuses(1, named);
    run(&["play", "-"], board).refuses(1, named);
}

#[test]
fn a_shuffle_keeps_the_tiles_and_cells_and_can_be_won() {
    let shuffled = run(&["shuffle", "-", "--json", "--seed", "1"], "5 9 #\n9 5 0").record();
    let mut cells: Vec<Vec<i64>> = serde_json::from_value(shuffled["rows"].clone()).unwrap();
    assert_eq!((cells[0].pop(), cells[1].pop()), (Some(-1), Some(0)));
    let mut tiles = cells.concat();
    tiles.sort_unstable();
    assert_eq!(tiles, [5, 5, 9, 9]);
    assert!(is_won_by_its_solution(&shuffled));
    run(&["shuffle", "-", "--edge", "closed"], "o#o").refuses(1, "impossible to win");
}

#[test]
fn what_is_printed_for_people_reads_back_in() {
    let board = "title: Two // rows\ngravity: left\nedge: closed\n猫 . 猫 #\n狗 狗 . .";
    let code = |text: &str| run(&["moves", "-", "--json"], text).record()["code"].clone();
    for command in ["moves", "solve"] {
        assert_eq!(code(&run(&[command, "-"], board).out), code(board));
    }
    let dealt = run(&["deal", "--seed", "1"], "").out;
    assert_eq!(code(&dealt), run(&["deal", "--seed", "1", "--json"], "").record()["code"]);
}

#[test]
fn zero_among_letters_is_a_kind_with_a_note() {
    let noted = run(&["moves", "-", "--json"], "A00A");
    assert_eq!(board_of(&noted.record()).grid().tile_count(), 4);
    assert!(noted.errors.contains("--empty 0"));
    let told = run(&["moves", "-", "--json", "--empty", "0"], "A00A");
    assert_eq!((&told.record()["rows"], &*told.errors), (&json!([[1, 0, 0, 1]]), ""));
}

#[test]
fn a_board_may_be_a_file_a_code_or_a_link() {
    let dealt = run(&["deal", "--json", "--gravity", "down"], "").record();
    let code = dealt["code"].as_str().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("LLK88.txt");
    std::fs::write(&file, format!("{}\n{}\n", &code[..70], &code[70..])).unwrap();
    let link = format!("https://example.org/play/#{}", code.to_lowercase());
    for board in [code, &link, file.to_str().unwrap()] {
        assert_eq!(board_of(&run(&["moves", board, "--json"], "").record()), board_of(&dealt));
    }
    run(&["moves", &code[..60]], "").refuses(1, "cut off");
    run(&["moves", &format!("{}U{}", &code[..30], &code[31..])], "").refuses(1, "typo");
    run(&["moves", "no-such-board.txt"], "").refuses(1, "no-such-board.txt: there is no such file");
}

#[test]
fn replay_scores_a_game_by_playing_its_moves() {
    let board = Board::new("ABBA".parse().unwrap(), Gravity::None, Edge::Closed);
    let mut game = Game::new(board.clone(), Terms::default());
    game.apply(Action::Hint).unwrap();
    for outcome in ["unfinished", "won"] {
        game.pass_time(1500);
        game.play(game.board().pairs()[0]).unwrap();
        let result = run(&["replay", "-", "--json"], game.code(&Title::default())).record();
        assert_eq!(board_of(&result), board);
        assert_eq!(
            json!([result["outcome"], result["score"], result["elapsed_ms"], result["hints"]]),
            json!([outcome, game.score(), game.elapsed_ms(), 1])
        );
    }
    let code = game.code(&Title::default());
    assert!(run(&["replay", &code], "").out.contains("// score: 20\n// time: 0:03\n"));
    run(&["replay", &board.code(&Title::default())], "").refuses(1, "not a saved game or a replay");
}

#[test]
fn unusable_input_has_status_one_and_wrong_usage_two() {
    run(&["solve", "-"], "AA\nBB\nC").refuses(1, "standard input: line 3: ragged rows");
    run(&["solve", "-"], "").refuses(1, "no board");
    run(&["deal", "--size", "3x3"], "").refuses(1, "odd number of cells");
    run(&["deal", "--size", "41x2"], "").refuses(2, "from 1 to 40");
    run(&["deal", "--kinds", "65"], "").refuses(2, "--kinds");
    run(&["solve", "-", "--gravity", "sideways"], "").refuses(2, "down-up");
    run(&["play", "--gravity", "down"], "").refuses(2, "BOARD");
    run(&["solve"], "").refuses(2, "BOARD");
}

#[test]
fn every_help_has_examples() {
    for command in ["help", "play", "deal", "moves", "solve", "shuffle", "replay", "serve"] {
        let help = run(&[command, "--help"][usize::from(command == "help")..], "");
        assert!(
            help.status == Some(0) && help.out.contains("Examples:\n  lianliankan"),
            "{help:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_and_no_terminal_it_points_to_help() {
    run(&[], "").refuses(1, "--help");
    run(&["play", "--face", "terminal"], "").refuses(1, "needs a terminal");
    run(&["play", "--face", "window"], "").refuses(1, "no display");
}

#[test]
fn escapes_in_titles_names_and_arguments_never_reach_the_terminal() {
    let escape = "\x1b]0;x\x07\u{9b}2J\u{202e}";
    for answer in [
        run(&["solve", "-"], format!("title: {escape}\n\x1bc \x07\n")),
        run(&["moves", "-", "--json"], format!("title: {escape}\nAA")),
        run(&["shuffle", "-"], "\x1bc \x07\n"),
        run(&["moves", "-"], format!("edge: {escape}\nAA")),
        run(&["moves", escape], ""),
        run(&["deal", "--gravity", escape], ""),
        run(&[escape], ""),
    ] {
        let said = answer.out + &answer.errors;
        assert!(
            said.contains('?') && !said.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{said:?}"
        );
    }
}

#[test]
fn stones_and_zero_are_read_as_the_options_say() {
    let stones = run(&["moves", "-", "--stone", "*", "--json"], "edge: closed\nP**P").record();
    assert_eq!((&stones["rows"], &stones["moves"]), (&json!([[16, -1, -1, 16]]), &json!([])));
    let zeros = run(&["moves", "-", "--empty", "none", "--json"], "0 1\n0 1").record();
    assert_eq!(zeros["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn marks_are_printed_as_they_stand_after_settling() {
    let file = "gravity: down\nbomb 4: A1\ncrate: C2\nA A .\n. . #";
    let record = run(&["solve", "-", "--json"], file).record();
    let marks = json!([{"at": [1, 0], "mark": "bomb", "fuse": 4}, {"at": [1, 2], "mark": "crate"}]);
    assert_eq!(record["marks"], marks);
    assert!(is_won_by_its_solution(&record));
    run(&["solve", "-"], "ice: C1\nAA").refuses(1, "line 1: the mark at C1 is outside the board");
}

#[test]
fn a_deal_has_as_many_of_each_mark_as_were_asked_for() {
    let marks = ["--ice", "3", "--crates", "2", "--locks", "2", "--bombs", "1", "--veils", "4"];
    let deal =
        ["deal", "--size", "8x6", "--kinds", "12", "--gravity", "down", "--seed", "1", "--json"];
    let record = run(&[&deal[..], &marks].concat(), "").record();
    let board = board_of(&record);
    let count = |name| board.marks().filter(|(_, mark)| mark.name() == name).count();
    assert_eq!(["ice", "crate", "lock", "key", "bomb", "veil"].map(count), [3, 2, 2, 1, 1, 4]);
    assert!(is_won_by_its_solution(&record));
    run(&["deal", "--size", "2x2", "--veils", "5"], "").refuses(1, "marks");
}

#[test]
fn levels_lists_the_journey_with_a_line_that_wins_each_level() {
    let levels = run(&["levels", "--json"], "").records();
    assert_eq!(levels.len(), 300);
    assert!(levels.iter().all(is_won_by_its_solution));
    let (first, last) = (&levels[0], &levels[299]);
    assert_eq!([&first["id"], &first["marks"]], [&json!("garden-sprout"), &json!([])]);
    assert_eq!([&last["number"], &last["world"]], [300, 10]);
    assert!(first["par_ms"].as_u64() < last["par_ms"].as_u64());

    let text = run(&["levels"], "").out;
    let (_, from_last_board) = text.rsplit_once("gravity:").unwrap();
    let read = run(&["moves", "-", "--json"], format!("gravity:{from_last_board}")).record();
    assert_eq!(read["marks"], last["marks"]);
}
