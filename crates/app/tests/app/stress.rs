//! Random inputs in every mode, with clock jumps and restarts.

use std::collections::BTreeSet;

use lianliankan_app::{
    Action, Date, Input, MemoryStorage, PhotoFault, Platform, Point, ResultKind, Screen, View,
    Winnability,
};
use rules::{Cell, Direction, Kind, Pair};

use crate::fixtures::VERSION_1;
use crate::player::{Player, config};

const ACTIONS: [Action; 28] = {
    use Action::*;
    [
        Hint,
        Shuffle,
        Undo,
        Redo,
        Rewind,
        Pause,
        Highlight,
        Volume,
        Mute,
        FullScreen,
        Close,
        Run,
        StepBack,
        StepForward,
        Speed,
        Options,
        Fill,
        Try,
        PreviousBrush,
        NextBrush,
        Wand,
        Shield,
        Mirror,
        Fog,
        Freeze,
        Frost,
        NewDeal,
        NextAlike,
    ]
};

const SLOTS: [&str; 15] = [
    "campaign", "pocket", "arcade", "free", "shisen", "daily", "puzzle", "shared", "race", "trial",
    "journey", "stars", "shelf", "practice", "photos",
];

/// Chance alone would seldom get this far, so some rounds start here. A frontend may lack a row.
const OUTINGS: [&[&str]; 5] = [
    &["Journey"],
    &["Play together", "Against the computer", "Start"],
    &["Play together", "Two on one screen", "Start"],
    &["Word pairs", "Times tables", "Play"],
    &["More ways to play", "My photos", "Match photos with names"],
];

fn set_out(player: &mut Player, labels: &[&str]) {
    for label in labels {
        player.wait(700);
        if !player.is_on_board() && player.offers(label) {
            player.press(label);
        }
    }
}

fn random_photo(number: usize) -> Input {
    let bytes = [&b"\xff\xd8\xff"[..], &number.to_le_bytes()[..1]].concat();
    let file = if number.is_multiple_of(5) { Err(PhotoFault::Broken) } else { Ok(bytes) };
    Input::Photos(vec![(format!("<\x1b{}.jpg", number % 7), file)])
}

fn random_input(player: &mut Player) -> Input {
    let mut point =
        || Point { x: player.below(5000) as i32 - 300, y: player.below(3000) as i32 - 300 };
    let (first, far) = (point(), Point { x: i32::MIN, y: i32::MAX });
    let number = player.below(1 << 20);
    match player.below(100) {
        0..15 => Input::Direction(
            [Direction::Up, Direction::Down, Direction::Left, Direction::Right][number % 4],
        ),
        15..27 => Input::Confirm,
        27..29 => Input::SecondPlayer(Box::new(random_input(player))),
        29 if number.is_multiple_of(4) => random_photo(number / 4),
        29 => Input::Copied(number.is_multiple_of(3)),
        30..50 => Input::Row(number % 12),
        50..52 => Input::Previous(number % 12),
        52..54 => Input::Hover(number % 50),
        54..64 => Input::Tap(if number.is_multiple_of(50) { far } else { first }),
        64..67 => Input::Drag(first),
        67..69 => Input::Highlight(first),
        69..86 => Input::Action(ACTIONS[number % ACTIONS.len()]),
        86..88 => Input::Back,
        88..92 => Input::Leave,
        92 => Input::Brush(Kind::new(number % 70).map_or(Cell::Stone, Cell::Tile)),
        93 => Input::Text(["", "LLK", "\x1b[31m<b>{0}", "连连看 "][number % 4].into()),
        94 if number.is_multiple_of(4) => {
            let texts = [
                "A B\nB A",
                "gravity: up\nA # B\nB . A",
                "A B C",
                "",
                "ice: A1\nbomb 2: B1\nveil: C2\nA B B\nA C C",
                "cat - 猫\ndog - 狗\n=1+1 - \x1b[2J",
                VERSION_1[number / 4 % VERSION_1.len()].1,
            ];
            Input::Open(texts[number / 64 % texts.len()].into())
        }
        94 | 95 => Input::BoardArea {
            width: [0, 390, 1920, u32::MAX][number % 4],
            height: [0, 844, 1080][number / 4 % 3],
        },
        96 => Input::Hidden,
        97 => Input::Shown,
        98 => Input::FileSaved(Err("\x1b[2J".into())),
        _ => Input::Today(Date::new(2027, 3, 1 + number as u32 % 28).unwrap()),
    }
}

fn check(view: &View, safe: Option<Pair>, player: &Player) {
    assert!(!view.notice.as_ref().is_some_and(|notice| notice.contains(char::is_control)));
    match &view.screen {
        Screen::Menu(menu) => {
            assert!(menu.selected < menu.rows.len(), "{menu:?}");
            assert!(
                !menu.body.iter().chain([&menu.title]).any(|text| text.contains(char::is_control))
            );
            assert!(
                menu.table
                    .iter()
                    .all(|sheet| sheet.lines.iter().all(|line| line.len() == sheet.header.len()))
            );
        }
        Screen::Handheld(screen) => assert_eq!(screen.pixels.len(), 160 * 120),
        Screen::Board(shown) => {
            let board = &shown.board;
            assert!(
                board.cursor.is_none_or(|pos| pos.row < board.rows && pos.column < board.columns)
            );
            assert!(board.tiles.iter().filter(|tile| tile.chosen).count() <= 1);
            // Cards count themselves instead, as in "1 / 11".
            if !shown.pairs.value.contains('/') {
                assert_eq!(shown.pairs.value, (board.tiles.len() / 2).to_string());
            }
            if shown.is_game() && !board.tiles.is_empty() {
                assert!(player.hinted().is_none_or(|pair| Some(pair) == safe.map(Pair::sorted)));
                assert!(safe.is_none_or(|pair| player.pairs().contains(&pair.sorted())));
                assert!(
                    shown.outlook.iter().all(
                        |outlook| (outlook.standing == Winnability::Winnable) == safe.is_some()
                    )
                );
            }
        }
    }
}

/// Sends random inputs, checking each view, and returns the screens that showed.
pub(crate) fn hammer(player: &mut Player, inputs: usize) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    for _ in 0..inputs {
        player.now = match player.below(400) {
            0 => player.now / 2,
            1 => player.now + 86_400_000,
            _ => player.now + player.below(900) as u64,
        };
        player.app.tick(player.now);
        // Pure chance would hardly ever clear a board.
        match player.app.safe_pair().filter(|_| player.below(3) > 0 && player.is_on_board()) {
            Some(pair) => player.play(pair),
            None => {
                let input = random_input(player);
                player.send(input);
            }
        }
        for _ in 0..player.below(3) {
            player.app.think();
        }
        player.app.take_effects();
        let view = player.app.view();
        check(&view, player.app.safe_pair(), player);
        seen.insert(match view.screen {
            Screen::Menu(menu) if menu.result_kind() == Some(&ResultKind::Cleared) => {
                "Cleared".into()
            }
            Screen::Menu(menu) => variant_name(&menu.page),
            Screen::Handheld(_) => "Handheld".into(),
            Screen::Board(screen) if screen.second_player().is_some() => "Two".into(),
            Screen::Board(screen) if screen.contest().is_some() => "Rivals".into(),
            Screen::Board(screen) if !screen.board.word_tiles.is_empty() => "Words".into(),
            Screen::Board(screen) => variant_name(&screen.purpose),
        });
    }
    seen
}

fn variant_name(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Closes the game, and checks that the next copy opens all it left with the same board in play.
fn restart(player: &mut Player) {
    player.send(Input::Hidden);
    let before = SLOTS.map(|slot| player.storage.get(slot));
    *player = player.restarted();
    assert_eq!(SLOTS.map(|slot| player.storage.get(slot)), before, "a save was set aside");
    assert!(player.menu().rows.len() > 1, "{:?}", player.menu().body);
}

/// Returns the screens that showed and the modes that were played.
fn stress(rounds: usize, inputs_a_round: usize) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    for (platform, seed) in
        [Platform::Desktop, Platform::Web, Platform::Terminal, Platform::Desktop]
            .into_iter()
            .zip(1..)
    {
        let mut setup = lianliankan_app::Config::new(platform, seed);
        setup.today = config(seed).today;
        let mut player = Player::start(setup, MemoryStorage::default());
        let mut held = Vec::new();
        for round in 0..rounds {
            let memory = allocation_counter::measure(|| {
                let early = player.below(inputs_a_round);
                seen.append(&mut hammer(&mut player, early));
                restart(&mut player);
                set_out(&mut player, OUTINGS.get(round % 10).unwrap_or(&&[][..]));
                seen.append(&mut hammer(&mut player, inputs_a_round - early));
            });
            held.push(held.last().unwrap_or(&0) + memory.bytes_current);
        }
        let (early, late) = held.split_at(rounds / 2);
        let [early, late] = [early, late].map(|half| *half.iter().max().unwrap() / 1024);
        println!(
            "{platform:?}: at most {early} KiB held in the first half, {late} KiB in the second"
        );
        assert!(late < 2048, "{platform:?}");
        seen.extend(
            SLOTS.into_iter().filter(|slot| player.storage.get(slot).is_some()).map(String::from),
        );
    }
    let tables = ["Solo", "Lesson", "Replay", "Editor", "Two", "Rivals", "Words"];
    for screen in tables.into_iter().chain(["Paused", "Cleared", "Intro", "Map"]) {
        assert!(seen.contains(screen), "{screen} never showed: {seen:?}");
    }
    seen
}

#[test]
fn random_inputs_break_nothing() {
    stress(10, 500);
}

#[test]
#[ignore = "takes a minute: run with --release"]
fn a_million_random_inputs_break_nothing() {
    let seen = stress(100, 2500);
    assert!(SLOTS.iter().all(|&mode| seen.contains(mode)), "{seen:?}");
}

#[test]
fn endless_undo_and_shuffle_need_no_more_memory() {
    let mut player = Player::new(1);
    player.follow(&["More ways to play", "Free play", "Start"]);
    let mut churn = || {
        for round in 0..600 {
            player.play_safely(1);
            player.act(if round % 50 == 0 { Action::Shuffle } else { Action::Hint });
            player.act(Action::Undo);
            player.app.take_effects();
        }
    };
    churn();
    let growth = allocation_counter::measure(|| (0..2).for_each(|_| churn())).bytes_current;
    assert!(growth < 16 * 1024, "grew by {growth} bytes");
}
