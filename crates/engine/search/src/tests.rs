//! Annealing wins most small boards before a complete search gets a turn, which would hide a wrong
//! proof. Here each part that can call a board lost runs alone.

#[expect(dead_code, reason = "shared with the integration tests")]
#[path = "../tests/search/boards.rs"]
mod boards;
#[path = "../tests/search/small.rs"]
mod small;

use rules::{Board, Edge, Gravity};

use crate::exhaust::Exhaust;
use crate::pairing::Pairing;
use crate::position::Position;
use crate::random::Random;
use crate::regions;
use crate::solver::Progress;
use crate::table::{LostPositions, PositionHash};
use crate::thaw::Thaw;
use crate::{Marking, deal_marked};
use boards::{Dice, tile};
use small::{naively_winnable, small_board, small_marked_board};

fn wins(board: &Board, mut advance: impl FnMut(&mut Position, &mut Random) -> Progress) -> bool {
    let (mut position, mut random) = (Position::new(board), Random::new(0));
    while position.left() > 0 {
        if advance(&mut position, &mut random) == Progress::Lost {
            return false;
        }
    }
    assert!(board.is_won_by(&position.pairs_played()));
    true
}

fn wins_by_exhausting(board: &Board, bytes: usize) -> bool {
    let mut search = Exhaust::new(&Position::new(board), bytes);
    search.restart();
    wins(board, |position, random| search.advance(position, random))
}

fn wins_by_pairing(board: &Board) -> Option<bool> {
    let mut search = Pairing::new(&Position::new(board), 1 << 20)?;
    Some(wins(board, |position, random| search.advance(position, random)))
}

fn stays_frozen(board: &Board) -> bool {
    let mut position = Position::new(board);
    let mut thaw = Thaw::new(&mut position);
    core::iter::repeat_with(|| thaw.advance(&mut position, |_| true)).flatten().next().unwrap()
}

#[test]
fn each_proof_alone_agrees_with_a_naive_search() {
    let (mut frozen, mut walled) = (0, 0);
    for board in (10_000..20_000).flat_map(|seed| [small_board(seed, 64), small_marked_board(seed)])
    {
        let winnable = naively_winnable(&board);
        assert_eq!(wins_by_exhausting(&board, 1 << 20), winnable, "{board:?}");
        // Marks can hide a loss until the last move, which takes a table to prove in good time.
        if !board.has_marks() || board.grid().tile_count() <= 12 {
            assert_eq!(wins_by_exhausting(&board, 0), winnable, "{board:?}");
        }
        assert!(wins_by_pairing(&board).is_none_or(|wins| wins == winnable), "{board:?}");
        assert!(!(winnable && (stays_frozen(&board) || regions::any_is_odd(&board))), "{board:?}");
        assert!(!(winnable && Position::new(&board).is_doomed()), "{board:?}");
        frozen += usize::from(stays_frozen(&board));
        walled += usize::from(regions::any_is_odd(&board));
    }
    assert!(frozen > 500 && walled > 100, "{frozen} frozen, {walled} walled in");
}

#[test]
fn the_complete_searches_agree_on_boards_too_large_for_a_naive_one() {
    let mut verdicts = [0; 2];
    for seed in 0..1500 {
        let family = [4, 4, 6][seed as usize % 3];
        let cells = (0..48).map(|index| tile(index / family)).collect();
        let board = Board::new(Dice::new(seed).scatter(cells, 8), Gravity::None, Edge::Closed);
        let wins = wins_by_exhausting(&board, 1 << 20);
        assert_eq!(wins_by_pairing(&board), Some(wins), "{board:?}");
        verdicts[usize::from(wins)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}

#[cfg(feature = "packed")]
#[test]
fn the_packed_search_agrees_with_the_general_one() {
    let mut verdicts = [0; 2];
    for (seed, gravity) in (0..2600).zip(Gravity::ALL.into_iter().cycle()) {
        let kind = |index: usize| if index < 24 { index / 2 } else { 6 + index / 4 };
        let cells = (0..40).map(|index| tile(kind(index))).collect();
        let columns = [4, 5, 8, 10][seed as usize % 4];
        let board = Board::new(Dice::new(seed).scatter(cells, columns), gravity, Edge::Open);
        if let Some(mut dive) = crate::packed::Dive::new(&Position::new(&board), 1 << 20) {
            let wins = wins(&board, |position, random| dive.advance(position, random));
            assert_eq!(wins, wins_by_exhausting(&board, 1 << 20), "{board:?}");
            verdicts[usize::from(wins)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}

#[test]
fn the_complete_searches_agree_on_larger_boards_with_marks() {
    let mut verdicts = [0; 2];
    for seed in 0..600 {
        let marking = Marking::default().ice(6).crates(4).locks(4);
        let shape = Board::new(
            boards::full(8, 6, Gravity::None).grid().clone(),
            Gravity::None,
            Edge::Closed,
        );
        let (mut board, mut dice) =
            (deal_marked(&shape, 11, marking, seed).unwrap().board, Dice::new(seed));
        (0..seed % 16).for_each(|_| _ = dice.play(&mut board));
        let wins = wins_by_exhausting(&board, 1 << 20);
        assert_eq!(wins_by_pairing(&board), Some(wins), "{board:?}");
        verdicts[usize::from(wins)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 10), "{verdicts:?}");
}

#[test]
fn moves_listed_in_batches_are_the_whole_list() {
    let mut position = Position::new(&boards::full(8, 6, Gravity::None));
    let (mut whole, mut batched) = (Vec::new(), Vec::new());
    assert!(!position.list(0, 10_000, &mut whole));
    while position.list(batched.len(), 7, &mut batched) {}
    assert_eq!((batched.len(), batched), (position.start().pairs().len(), whole));
}

#[test]
fn a_growing_table_keeps_nearly_all_and_invents_nothing() {
    let mut table = LostPositions::new(64 << 20);
    (0..100_000).for_each(|number| table.insert(PositionHash::of(number)));
    let found = |numbers: core::ops::Range<u32>| {
        numbers.filter(|&n| table.contains(PositionHash::of(n))).count()
    };
    assert!(found(0..100_000) > 97_000, "{}", found(0..100_000));
    assert_eq!(found(100_000..200_000), 0);
}
