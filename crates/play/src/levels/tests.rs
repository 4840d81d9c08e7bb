use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use boardfile::BoardFile;
use i18n::Locale;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::{Board, Edge, Gravity};
use search::{Solver, Verdict, difficulty};

use super::{ARCADE, PUZZLES, built_in};

fn read(file: &str) -> BoardFile {
    BoardFile::parse(file).unwrap_or_else(|error| panic!("{error} in\n{file}"))
}

fn board(file: &str) -> Board {
    read(file).board()
}

/// The English name and the file of every designed board.
fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    let arcade = ARCADE.iter().map(|level| (level.name.get(Locale::ENGLISH), level.file));
    arcade.chain(PUZZLES.iter().map(|puzzle| (puzzle.name.get(Locale::ENGLISH), puzzle.file)))
}

fn verdict(board: &Board) -> Verdict {
    Solver::with_memory(board, 8 << 20).step(1_000_000)
}

#[test]
fn every_board_can_be_won() {
    for (name, file) in all() {
        let board = board(file);
        let Verdict::Winnable(line) = verdict(&board) else { panic!("{name}") };
        assert!(board.is_won_by(&line), "{name}");
    }
}

#[test]
fn the_game_reads_every_board_as_the_commands_do() {
    for (name, file) in all() {
        assert_eq!(built_in(file), board(file), "{name}");
    }
}

#[test]
fn every_board_is_at_rest_as_drawn_and_bears_its_name() {
    for (name, file) in all() {
        let file = read(file);
        assert_eq!(file.board().grid(), &file.grid, "{name}");
        assert_eq!(file.title.as_str(), name);
    }
}

#[test]
fn arcade_levels_suit_the_handheld() {
    assert!(ARCADE.len() >= 8);
    for level in ARCADE {
        let board = board(level.file);
        assert_eq!(
            (board.grid().columns(), board.grid().rows()),
            (10, 7),
            "{}",
            level.name.get(Locale::ENGLISH)
        );
        assert_eq!((board.gravity(), board.edge()), (Gravity::None, Edge::Closed));
        let kinds: BTreeSet<usize> = board.grid().tiles().map(|tile| tile.1.index()).collect();
        assert_eq!(kinds, (0..7).collect(), "{}", level.name.get(Locale::ENGLISH));
    }
}

#[test]
fn arcade_levels_rise_in_difficulty() {
    let scores: Vec<u32> = ARCADE.iter().map(|l| difficulty(&board(l.file)).score()).collect();
    assert!(scores.is_sorted_by(|earlier, later| earlier < later), "{scores:?}");
}

#[test]
fn the_countdown_tightens_but_leaves_five_seconds_a_pair() {
    assert!(ARCADE.is_sorted_by(|earlier, later| earlier.seconds > later.seconds));
    let pairs = |file| board(file).grid().tile_count() as u32 / 2;
    let ms_a_pair: Vec<u32> = ARCADE.iter().map(|l| 1000 * l.seconds / pairs(l.file)).collect();
    assert!(ms_a_pair.is_sorted_by(|earlier, later| earlier > later), "{ms_a_pair:?}");
    assert!(ms_a_pair.iter().all(|&ms| ms >= 5000), "{ms_a_pair:?}");
}

#[test]
fn puzzles_are_ordered_by_difficulty() {
    let scores: Vec<u32> = PUZZLES.iter().map(|p| difficulty(&board(p.file)).score()).collect();
    assert!(scores.is_sorted(), "{scores:?}");
}

#[test]
fn random_play_often_fails_a_puzzle_but_not_always() {
    for puzzle in PUZZLES {
        let stuck = difficulty(&board(puzzle.file)).stuck_percent;
        assert!((30..=90).contains(&stuck), "{}: {stuck}% stuck", puzzle.name.get(Locale::ENGLISH));
    }
}

#[test]
fn every_puzzle_has_a_legal_move_that_turns_a_win_into_a_loss() {
    let mut random = Pcg32::seed_from_u64(1);
    for puzzle in PUZZLES {
        let fatal = (0..64).any(|_| {
            let mut board = board(puzzle.file);
            while matches!(verdict(&board), Verdict::Winnable(_)) && !board.is_won() {
                let pairs = board.pairs();
                board.play(pairs[random.next_u32() as usize % pairs.len()]).unwrap();
            }
            matches!(verdict(&board), Verdict::Lost(_))
        });
        assert!(fatal, "{}", puzzle.name.get(Locale::ENGLISH));
    }
}

#[test]
fn puzzles_have_distinct_ids() {
    let ids: BTreeSet<u16> = PUZZLES.iter().map(|puzzle| puzzle.id).collect();
    assert_eq!(ids.len(), PUZZLES.len());
    assert!(ids.len() >= 30);
}
