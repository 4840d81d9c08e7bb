use lianliankan_search::{Loss, Solver, Verdict, deal};
use rules::{Board, Edge, Gravity, Kind, Pair, Pos};

use crate::boards::{Dice, full, hard_positions};
use crate::sketch;
use crate::small::{naively_winnable, small_board};

pub(crate) const AMPLE: u32 = 20_000_000;

/// Whether the verdict is a win, after checking its line.
pub(crate) fn answer(board: &Board, verdict: Verdict) -> Option<bool> {
    match verdict {
        Verdict::Winnable(line) => {
            let mut played = board.clone();
            line.iter().for_each(|&pair| drop(played.play(pair).unwrap()));
            assert!(played.is_won());
            Some(true)
        }
        Verdict::Lost(_) => Some(false),
        Verdict::Unknown => None,
    }
}

pub(crate) fn in_tiny_steps(mut solver: Solver) -> Verdict {
    (0..AMPLE).map(|_| solver.step(1)).find(|verdict| *verdict != Verdict::Unknown).unwrap()
}

#[test]
fn verdicts_agree_with_a_naive_search_on_small_boards() {
    let mut lost_later = 0;
    for seed in 0..8000 {
        let board = small_board(seed, 64);
        let expected = Some(naively_winnable(&board));
        let verdict = Solver::new(&board).step(AMPLE);
        lost_later += usize::from(verdict == Verdict::Lost(Loss::Exhausted));
        assert_eq!(in_tiny_steps(Solver::new(&board)), verdict, "seed {seed}");
        assert_eq!(answer(&board, verdict), expected, "seed {seed}: {board:?}");
        let cramped = in_tiny_steps(Solver::with_memory(&board, 0));
        assert_eq!(answer(&board, cramped), expected, "seed {seed}: {board:?}");
    }
    assert!(lost_later > 500, "only {lost_later} losses took a search");
}

#[test]
fn no_hard_position_is_judged_wrongly_and_most_are_decided() {
    let mut decided = 0;
    for (board, winnable) in hard_positions() {
        if let Some(verdict) = answer(&board, Solver::new(&board).step(100_000)) {
            assert_eq!(verdict, winnable, "{board:?}");
            decided += 1;
        }
    }
    assert!(decided >= 60, "only {decided} of 75 were decided");
}

#[test]
fn endgames_of_up_to_48_tiles_are_decided() {
    let mut dice = Dice::new(0);
    for gravity in Gravity::ALL.into_iter().cycle().take(260) {
        let board = dice.midgame(gravity, 48);
        assert!(answer(&board, Solver::new(&board).step(100_000)).is_some(), "{board:?}");
    }
}

#[test]
fn a_loss_says_why_and_a_cleared_board_is_won() {
    let verdict = |cells| Solver::new(&sketch(cells, Gravity::None, Edge::Open)).step(AMPLE);
    assert_eq!(verdict("ABB"), Verdict::Lost(Loss::OddKinds(vec![Kind::default()])));
    assert_eq!(verdict("AB BA"), Verdict::Lost(Loss::NoPairs));
    assert_eq!(verdict("ABC BAC"), Verdict::Lost(Loss::Exhausted));
    assert_eq!(verdict(".#"), Verdict::Winnable(Vec::new()));
}

#[test]
fn running_out_of_work_is_unknown_and_a_verdict_stays() {
    let mut solver = Solver::new(&deal(&full(16, 9, Gravity::Down), 36, 0).unwrap().board);
    assert_eq!([solver.step(0), solver.step(1)], [Verdict::Unknown, Verdict::Unknown]);
    let verdict = solver.step(u32::MAX);
    assert!(matches!(verdict, Verdict::Winnable(_)));
    assert_eq!(solver.step(0), verdict);
}

#[test]
fn the_largest_boards_are_solved_with_few_kinds_or_many() {
    for (seed, gravity) in (0..).zip(Gravity::ALL) {
        let board = deal(&full(40, 40, gravity), [1, 32][seed as usize % 2], seed).unwrap().board;
        assert_eq!(answer(&board, Solver::new(&board).step(1_000_000)), Some(true), "{gravity}");
    }
}

#[test]
fn following_the_line_keeps_the_rest_of_it() {
    for (seed, gravity) in (0..).zip(Gravity::ALL) {
        let dealt = deal(&full(16, 9, gravity), 36, seed).unwrap();
        let mut board = dealt.board.clone();
        for moves in 0..dealt.solution.len() {
            let (played, rest) = dealt.solution.split_at(moves);
            let mut solver = Solver::new(&board).guided_by(&dealt.board, &dealt.solution, played);
            assert_eq!(solver.step(200), Verdict::Winnable(rest.to_vec()));
            board.play(rest[0]).unwrap();
        }
    }
}

#[test]
fn a_guide_makes_detours_quicker_to_decide() {
    let (mut dice, mut guided, mut unguided) = (Dice::new(0), 0, 0);
    for seed in 0..100 {
        let dealt = deal(&full(16, 9, Gravity::Left), 36, seed).unwrap();
        let mut board = dealt.board.clone();
        let played = [dice.play(&mut board).unwrap()];
        let won = |mut solver: Solver| usize::from(answer(&board, solver.step(150)) == Some(true));
        guided += won(Solver::new(&board).guided_by(&dealt.board, &dealt.solution, &played));
        unguided += won(Solver::new(&board));
    }
    assert!(guided >= 70 && guided > unguided + 20, "{guided} against {unguided}");
}

#[test]
fn a_guide_that_does_not_fit_changes_no_verdict() {
    let off_board = Pair(Pos::new(200, 0), Pos::new(0, 200));
    for seed in 0..1000 {
        let (board, other) = (small_board(seed, 2), small_board(seed + 1, 2));
        let expected = answer(&board, Solver::new(&board).step(AMPLE));
        let (mut dice, mut scratch) = (Dice::new(seed), other.clone());
        let line = Vec::from_iter(std::iter::from_fn(|| dice.play(&mut scratch)));
        for (earlier, played) in
            [(&other, &[][..]), (&board, &line[..line.len() / 2]), (&other, &[off_board])]
        {
            let mut solver = Solver::new(&board).guided_by(earlier, &line, played);
            assert_eq!(answer(&board, solver.step(AMPLE)), expected, "seed {seed}");
        }
    }
}

fn peak_bytes(solver: impl FnOnce() -> Solver, work: u32) -> usize {
    allocation_counter::measure(|| drop(solver().step(work))).bytes_max as usize
        + size_of::<Solver>()
}

#[test]
fn memory_stays_within_its_limit() {
    let mut dice = Dice::new(0);
    for limit in [24 << 10, 32 << 10, 200 << 10] {
        let mut most = 0;
        for gravity in Gravity::ALL {
            let board = dice.plain_shuffle(gravity);
            most = most.max(peak_bytes(|| Solver::with_memory(&board, limit), 20_000));

            let dealt = deal(&board, 36, 0).unwrap();
            let solver = || Solver::with_memory(&dealt.board, limit);
            most = most
                .max(peak_bytes(|| solver().guided_by(&dealt.board, &dealt.solution, &[]), 1000));
        }
        assert!((limit / 2..=limit).contains(&most), "{most} bytes with a limit of {limit}");
    }
}

#[test]
fn memory_is_taken_only_as_needed() {
    let board = Dice::new(0).plain_shuffle(Gravity::Left);
    assert!(peak_bytes(|| Solver::new(&board), 0) < 12 << 10);
    let largest = deal(&full(40, 40, Gravity::Left), 64, 0).unwrap().board;
    assert!(peak_bytes(|| Solver::with_memory(&largest, 0), 200_000) < 320 << 10);
}
