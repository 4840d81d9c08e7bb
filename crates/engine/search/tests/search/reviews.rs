//! Checks a review of a random game against a naive search, for the tests and the benchmark.

use std::collections::{BTreeSet, HashSet};

use lianliankan_search::{Cause, Reason, Review};
use rules::{Board, Cell, Pair, Pos};

use super::boards::Dice;
use super::small::{naively_winnable, small_board, small_marked_board};

/// Random moves until no pair is left.
pub(crate) fn random_game(start: &Board, dice: &mut Dice) -> Vec<Pair> {
    let mut board = start.clone();
    std::iter::from_fn(|| dice.play(&mut board)).collect()
}

pub(crate) fn finished(start: &Board, played: &[Pair], slice: u32) -> Review {
    let mut review = Review::new(start, played).unwrap();
    while !review.is_done() {
        review.step(slice);
    }
    review
}

fn after(board: &Board, moves: &[Pair]) -> Board {
    let mut board = board.clone();
    moves.iter().for_each(|&pair| drop(board.play(pair).unwrap()));
    board
}

/// Reviews one small game, and panics on any disagreement. For a game that a move lost, or that
/// was lost from the start, it gives the cause and which of the two it was.
pub(crate) fn check_small_game(seed: u64) -> Option<(Cause, bool)> {
    let start =
        if seed.is_multiple_of(3) { small_board(seed, 64) } else { small_marked_board(seed) };
    // Most random games are won, so the first of several that is lost is taken.
    let mut dice = Dice::new(seed);
    let mut games: Vec<_> = (0..8).map(|_| random_game(&start, &mut dice)).collect();
    games.sort_by_key(|game| 2 * game.len() == start.grid().tile_count());
    let played = &games[0][..games[0].len().saturating_sub(dice.below(2))];

    let review = finished(&start, played, 500);
    let fatal = (0..played.len()).find(|&at| !naively_winnable(&after(&start, &played[..=at])));
    assert_eq!(review.fatal(), fatal, "seed {seed}");
    let before = after(&start, &played[..fatal.unwrap_or(0)]);
    let mut safe = before.pairs();
    safe.retain(|&pair| fatal.is_some() && naively_winnable(&after(&before, &[pair])));
    safe.sort();
    assert_eq!(review.safe(), safe, "seed {seed}");

    let board = after(&start, &played[..fatal.map_or(played.len(), |at| at + 1)]);
    assert_eq!(review.reason().is_none(), naively_winnable(&board), "seed {seed}");
    let reason = review.reason()?;
    assert!(holds(reason, &board), "seed {seed}: {reason:?} on {board:?}");
    Some((reason.cause, !safe.is_empty()))
}

fn holds(reason: &Reason, board: &Board) -> bool {
    let Reason { cause, cells, line } = reason;
    let (leaving, nearest_dead_end) = explore(board);
    let keeping = |grid, marks: Vec<_>| {
        naively_winnable(&Board::with_marks(grid, marks, board.gravity(), board.edge()).unwrap())
    };
    let with_bombs = |kept: &[Pos]| {
        let marks = board.marks().filter(|(pos, mark)| mark.fuse().is_none() || kept.contains(pos));
        keeping(board.grid().clone(), marks.collect())
    };
    let has = |name| cells.iter().any(|&pos| board.mark(pos).is_some_and(|it| it.name() == name));
    let stay = !cells.is_empty() && cells.iter().all(|pos| !leaving.contains(pos));
    let ends_soonest = after(board, line).pairs().is_empty() && line.len() == nearest_dead_end;
    let alike =
        |&pos: &Pos| board.grid().iter().filter(move |it| Some(it.1) == board.grid().get(pos));
    match cause {
        Cause::Apart => {
            stay && ends_soonest
                && cells.len() == 2
                && alike(&cells[0]).map(|(pos, _)| pos).eq(cells.iter().copied())
        }
        Cause::Odd => !board.grid().odd_kinds().is_empty(),
        Cause::Blocked | Cause::Stranded => stay,
        Cause::Locked => stay && has("key") && has("lock"),
        Cause::Iced => stay && has("ice"),
        Cause::Bomb => stay && has("bomb"),
        Cause::Fuses => with_bombs(&[]) && !with_bombs(cells),
        Cause::Tangled => {
            let mut grid = board.grid().clone();
            for (pos, _) in board.grid().tiles().filter(|(pos, _)| !cells.contains(pos)) {
                grid.set(pos, Cell::Empty);
            }
            let marks =
                board.marks().filter(|(pos, it)| it.colour().is_some() && cells.contains(pos));
            !keeping(grid, marks.collect())
        }
        Cause::DeadEnd => ends_soonest,
    }
}

/// The tiles that some line removes, and the fewest moves that leave no pair.
fn explore(start: &Board) -> (BTreeSet<Pos>, usize) {
    let tiles: Vec<(Pos, Pos)> = start.grid().tiles().map(|(pos, _)| (pos, pos)).collect();
    let (mut leaving, mut nearest, mut seen) = (BTreeSet::new(), usize::MAX, HashSet::new());
    let mut waiting = vec![(start.clone(), tiles, 0)];
    while let Some((board, tiles, depth)) = waiting.pop() {
        if board.pairs().is_empty() {
            nearest = nearest.min(depth);
        }
        for pair in board.pairs() {
            let mut next = board.clone();
            let slides = next.play(pair).unwrap().slides;
            let (gone, mut left): (Vec<_>, Vec<_>) =
                tiles.iter().partition(|(_, at)| [pair.0, pair.1].contains(at));
            leaving.extend(gone.into_iter().map(|(origin, _): (Pos, Pos)| origin));
            for (_, at) in &mut left {
                *at = slides.iter().find(|slide| slide.from == *at).map_or(*at, |slide| slide.to);
            }
            if seen.insert((next.clone(), left.clone())) {
                waiting.push((next, left, depth + 1));
            }
        }
    }
    (leaving, nearest)
}
