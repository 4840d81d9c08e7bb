use rules::Grid;

use super::*;
use crate::random::Random;

/// Four of each kind and a few empty cells, scattered and then let fall.
fn scattered(gravity: Gravity, random: &mut Random) -> Board {
    let (columns, rows) = (2 + random.below(15), 2 + random.below(8));
    let tiles = (columns * rows - random.below(4)) / 2 * 2;
    let cell = |index: usize| match Kind::new(index / 4) {
        Some(kind) if index < tiles => Cell::Tile(kind),
        _ => Cell::Empty,
    };
    let mut cells: Vec<_> = (0..columns * rows).map(cell).collect();
    random.shuffle(&mut cells);
    Board::new(Grid::from_cells(columns, rows, &cells).unwrap(), gravity, Edge::Open)
}

fn in_order(pairs: impl Iterator<Item = Pair>) -> Vec<(Pos, Pos)> {
    let mut pairs: Vec<_> = pairs.map(|Pair(a, b)| (a.min(b), a.max(b))).collect();
    pairs.sort();
    pairs
}

#[test]
fn it_lists_the_moves_of_the_rules_through_whole_games_and_back() {
    let (mut random, mut positions) = (Random::new(1), 0);
    for gravity in Gravity::ALL.into_iter().cycle().take(3900) {
        let mut board = scattered(gravity, &mut random);
        let Some(mut packed) = Packed::new(&board) else { continue };
        let (mut moves, mut base, mut undos) = (Vec::new(), 0, Vec::new());
        packed.list(&mut moves);
        loop {
            let listed = in_order(moves[base..].iter().map(|&tiles| packed.pair(tiles)));
            assert_eq!(listed, in_order(board.pairs().into_iter()), "{board:?}");
            positions += 1;
            let Some(&tiles) = moves.get(base + random.below(moves.len() - base)) else { break };
            board.play(packed.pair(tiles)).unwrap();
            let (undo, earlier) = (packed.play(tiles), core::mem::replace(&mut base, moves.len()));
            packed.relist(&undo, &mut moves, earlier);
            undos.push((undo, listed));
        }
        for (undo, listed) in undos.into_iter().rev() {
            packed.undo(&undo);
            moves.clear();
            packed.list(&mut moves);
            assert_eq!(in_order(moves.iter().map(|&tiles| packed.pair(tiles))), listed);
        }
    }
    assert!(positions > 20_000, "{positions}");
}
