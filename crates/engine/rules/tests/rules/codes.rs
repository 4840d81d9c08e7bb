use lianliankan_rules::envelope::Envelope;
use lianliankan_rules::{
    Action, Aids, Board, Cell, CodeError, Combo, Edge, Game, GameError, Gravity, Grid, Kind, Mark,
    MoveError, Outcome, Pair, Pos, Share, Shared, Terms, Title, WhenStuck,
};
use proptest::prelude::*;

use crate::boards::{boards, games, marked_boards, seeded, sketch};
use crate::marks::marked;

// Players hold codes like these. Never regenerate them.
const BOARD_V1: &str = include_str!("../fixtures/board-v1.txt").trim_ascii();
const REPLAY_V1: &str = include_str!("../fixtures/replay-v1.txt").trim_ascii();
const BOARD_V2: &str = include_str!("../fixtures/board-v2.txt").trim_ascii();
const REPLAY_V2: &str = include_str!("../fixtures/replay-v2.txt").trim_ascii();

fn resealed(code: &str, change: impl FnOnce(&mut Envelope)) -> Result<Share, CodeError> {
    let mut envelope = Envelope::open(code).unwrap();
    change(&mut envelope);
    Share::read(&envelope.seal())
}

#[test]
fn a_version_1_board_still_opens() {
    let share = Share::read(BOARD_V1).unwrap();
    assert_eq!(share.title.as_str(), "连连看 1");
    assert_eq!(
        share.content,
        Shared::Board(sketch(".A&B# CA&BC", Gravity::GatherVertical, Edge::Closed))
    );
}

#[test]
fn a_version_1_replay_still_opens_with_the_same_result() {
    let Shared::Replay(game) = Share::read(REPLAY_V1).unwrap().content else { panic!("no replay") };
    assert_eq!(game.start(), &sketch("CCD ABD BA#", Gravity::Down, Edge::Open));
    assert_eq!(game.terms(), Terms { limit_ms: Some(360_000), when_stuck: WhenStuck::Shuffle });
    assert_eq!((game.outcome(), game.score(), game.elapsed_ms()), (Some(Outcome::Won), 40, 15_000));
    assert_eq!(game.aids(), Aids { hints: 2, shuffles: 3, undos: 4 });
    assert_eq!((game.log()[2].at_ms, &game.log()[2].action), (4500, &Action::Undo(1)));
}

fn every_mark() -> Board {
    let marks = "ice A1, key 2 A2, bomb 3 B2, crate C2, lock 2 D2, veil D1";
    marked("BCCD AA#B ...D", marks, Gravity::Up, Edge::Open)
}

#[test]
fn a_version_2_board_still_opens() {
    let share = Share::read(BOARD_V2).unwrap();
    assert_eq!((share.title.as_str(), share.content), ("连连看 2", Shared::Board(every_mark())));
}

#[test]
fn a_version_2_replay_still_opens_with_the_same_result() {
    let Shared::Replay(game) = Share::read(REPLAY_V2).unwrap().content else { panic!("no replay") };
    assert_eq!(game.start(), &every_mark());
    assert_eq!((game.outcome(), game.score(), game.elapsed_ms()), (Some(Outcome::Won), 50, 4000));
    assert_eq!(game.combo(Combo::WINDOW_MS).score(), 80);
}

#[test]
fn only_marks_need_version_2() {
    for code in [BOARD_V1, REPLAY_V1, BOARD_V2, REPLAY_V2] {
        assert_eq!(code_of(&Share::read(code).unwrap()), code);
    }
    let mut board = marked("AABB", "ice C1", Gravity::None, Edge::Open);
    board.play(board.pairs()[0]).unwrap();
    assert_eq!(Envelope::open(&board.code(&Title::default())).unwrap().version, 1);
}

#[test]
fn a_whole_code_opens_whatever_stands_around_it() {
    let link = format!("https://example.org/#{BOARD_V1}");
    for code in [BOARD_V1, &link] {
        for before in ["", "(", "Well, look: ", "来玩", "see https://example.org/#top or\n", "LLK "]
        {
            for after in
                ["", ".", ")", "]。", " and tell me", "\nSent from my phone", "好玩", "?a=1"]
            {
                let text = format!("{before}{code}{after}");
                assert_eq!(Share::read(&text), Share::read(BOARD_V1), "{text}");
            }
        }
    }
    let cut = &BOARD_V1[..30];
    assert_eq!(Share::read(&format!("Try {cut}.")), Err(CodeError::CutOff));
    assert_eq!(Share::read(&format!("{cut}, sorry: {BOARD_V1}")), Share::read(BOARD_V1));
    assert_eq!(Envelope::open(&format!("Try {BOARD_V1}")), Err(CodeError::NotACode));
}

#[test]
fn the_longest_game_makes_a_code_within_the_limit() {
    let grid = Grid::filled(40, 40, Cell::Tile(Kind::default())).unwrap();
    let board = Board::new(grid, Gravity::None, Edge::Open);
    let veils = board.grid().tiles().map(|(pos, _)| (pos, Mark::Veil));
    let mut game = Game::new(board.marked(veils).unwrap(), Terms::default());
    let (title, mut longest) = (Title::new(&"𠀀".repeat(60)), 0);
    for number in 0..800_u16 {
        let shuffle = Action::Shuffle(vec![Kind::default(); game.board().grid().tile_count()]);
        for action in [shuffle.clone(), Action::Hint, shuffle.clone(), shuffle, Action::Hint] {
            game.pass_time(1_000_000);
            game.apply(action).unwrap();
        }
        let (row, column) = ((number / 20) as u8, (number % 20 * 2) as u8);
        game.play(Pair(Pos::new(row, column), Pos::new(row, column + 1))).unwrap();
        if number % 40 == 39 {
            longest = longest.max(game.code(&title).len());
        }
    }
    assert!((1 << 20..Share::MAX_CODE_BYTES).contains(&longest), "{longest}");
    assert!(Share::read(&game.code(&title)).unwrap().content == Shared::Replay(game));
}

#[test]
fn stored_gravities_keep_their_numbers() {
    let names = "none down up down-up left left-right split-horizontal split-vertical \
        gather-vertical gather-horizontal corners center right";
    for (number, name) in (0..).zip(names.split(' ')) {
        let code = sketch("A", name.parse().unwrap(), Edge::Open).code(&Title::default());
        assert_eq!(Envelope::open(&code).unwrap().payload, [0, 1, 1, number, 0, 1, 2]);
    }
}

#[test]
fn every_wrong_character_is_refused_as_a_typo() {
    for code in [BOARD_V1, REPLAY_V1] {
        for (index, right) in code.char_indices().skip(3) {
            for wrong in
                "0123456789ABCDEFGHJKMNPQRSTVWXYZU-#连".chars().filter(|&each| each != right)
            {
                let typed = format!("{}{wrong}{}", &code[..index], &code[index + 1..]);
                assert_eq!(Share::read(&typed), Err(CodeError::Typo), "{typed}");
            }
        }
        assert_eq!(Share::read(&format!("{code}0")), Err(CodeError::Typo));
    }
}

#[test]
fn every_truncation_is_refused_as_cut_off() {
    for code in [BOARD_V1, REPLAY_V1] {
        for length in 3..code.len() {
            assert_eq!(Share::read(&code[..length]), Err(CodeError::CutOff), "{length}");
        }
    }
}

#[test]
fn case_blanks_look_alikes_and_links_change_nothing() {
    let (head, tail) = BOARD_V1.split_at(20);
    for text in [
        BOARD_V1.to_lowercase(),
        format!("LLK{}", BOARD_V1[3..].replace('0', "O").replace('1', "l")),
        format!("\u{feff} {head}\r\n\t{tail}\n"),
        format!("#{BOARD_V1}"),
        format!("https://example.org/a/b?c=d#{head}%20{tail}"),
        format!("Try this: https://example.org/#{BOARD_V1}"),
    ] {
        assert_eq!(Share::read(&text), Ok(Share::read(BOARD_V1).unwrap()), "{text}");
    }
}

#[test]
fn other_text_is_not_a_code() {
    for text in ["", "LL", "A B\nB A", "连连看", "https://example.org/", "https://example.org/#top"]
    {
        assert_eq!(Share::read(text), Err(CodeError::NotACode), "{text}");
    }
}

#[test]
fn a_sound_envelope_with_other_content_says_what_is_wrong() {
    for code in [BOARD_V1, REPLAY_V1] {
        assert_eq!(resealed(code, |it| it.version = 3), Err(CodeError::Newer));
        assert_eq!(resealed(code, |it| it.version = 0), Err(CodeError::Damaged));
        assert_eq!(resealed(code, |it| it.tag = b'S'), Err(CodeError::OtherContent));
        assert_eq!(resealed(code, |it| it.payload.push(0)), Err(CodeError::Damaged));
        assert_eq!(resealed(code, |it| it.payload.truncate(20)), Err(CodeError::Damaged));
    }
}

#[test]
fn a_replay_with_an_illegal_move_names_it() {
    let mut game = Game::new(sketch("AAB", Gravity::None, Edge::Open), Terms::default());
    game.apply(Action::Hint).unwrap();
    game.play(game.board().pairs()[0]).unwrap();
    // The payload ends with the second tile's column, then the time.
    let forged = resealed(&game.code(&Title::default()), |it| {
        *it.payload.iter_mut().nth_back(1).unwrap() = 2
    });
    let cause = GameError::Move(MoveError::DifferentKinds);
    assert_eq!(forged, Err(CodeError::Illegal { number: 2, cause }));
}

#[test]
fn a_title_from_a_code_is_made_safe() {
    let code = sketch("AA", Gravity::None, Edge::Open).code(&Title::new("abcdefgh"));
    let forged =
        resealed(&code, |it| it.payload[1..9].copy_from_slice("\x1b[2J\n\u{202e}".as_bytes()));
    assert_eq!(forged.unwrap().title.as_str(), "?[2J ?");
}

fn code_of(share: &Share) -> String {
    match &share.content {
        Shared::Board(board) => Board::code(board, &share.title),
        Shared::Replay(game) => game.code(&share.title),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_board_and_its_title_come_back(board in prop_oneof![boards(20), marked_boards(20)], text in "(?s).{0,80}") {
        let title = Title::new(&text);
        prop_assert!(title.as_str().chars().count() <= Title::MAX_CHARS);
        prop_assert!(!title.as_str().contains(char::is_control));
        let code = board.code(&title);
        prop_assert!(code.bytes().all(|symbol| symbol.is_ascii_uppercase() || symbol.is_ascii_digit()));
        let share = Share::read(&code).unwrap();
        prop_assert_eq!((share.title, share.content), (title, Shared::Board(board)));
    }

    #[test]
    fn a_replay_comes_back_with_the_same_score_aids_and_clock(game in games()) {
        let share = Share::read(&game.code(&Title::default())).unwrap();
        prop_assert_eq!(share.content, Shared::Replay(game));
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_mutated_payload_is_refused_or_can_be_shared_again(
        code in prop::sample::select(&[BOARD_V1, REPLAY_V1, BOARD_V2, REPLAY_V2][..]),
        edits in prop::collection::vec((0..4, any::<usize>(), prop_oneof![0..8_u8, any::<u8>()]), 1..4),
    ) {
        let read = resealed(code, |it| {
            for (edit, index, byte) in edits {
                let index = index % it.payload.len();
                match edit {
                    0 => it.payload.insert(index, byte),
                    1 => drop(it.payload.remove(index)),
                    _ => it.payload[index] = byte,
                }
            }
        });
        if let Ok(share) = read {
            prop_assert_eq!(Share::read(&code_of(&share)), Ok(share));
        }
    }

    #[test]
    fn stray_text_is_refused(text in "(LLK|a://b#LLK|#)?[ -~\u{a0}连]{0,40}") {
        prop_assert!(Share::read(&text).is_err());
    }
}
