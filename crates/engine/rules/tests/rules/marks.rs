use lianliankan_rules::{
    Action, Board, Edge, Game, GameError, Gravity, Kind, Mark, MarkError, MoveError, Pair,
    Playfield, Pos, Terms,
};
use proptest::prelude::*;
use serde_json::Value;

use crate::boards::{cases, grid_of, marked_boards, seeded, sketch};

fn at(name: &str) -> Pos {
    Pos::new(name[1..].parse::<u8>().unwrap() - 1, name.as_bytes()[0] - b'A')
}

fn pair(a: &str, b: &str) -> Pair {
    Pair(at(a), at(b))
}

/// Reads `ice A1, bomb 3 B2`.
fn marks(list: &str) -> Vec<(Pos, Mark)> {
    let read = |item: &str| {
        let words: Vec<&str> = item.split(' ').collect();
        (at(words[words.len() - 1]), Mark::named(words[0], words[1].parse().ok()).unwrap())
    };
    list.split(", ").map(read).collect()
}

pub(crate) fn marked(cells: &str, list: &str, gravity: Gravity, edge: Edge) -> Board {
    Board::with_marks(cells.parse().unwrap(), marks(list), gravity, edge).unwrap()
}

fn marks_of(case: &Value) -> Vec<(Pos, Mark)> {
    let read = |item: &Value| {
        let [row, column] = serde_json::from_value(item["at"].clone()).unwrap();
        let mark = match item["fuse"].as_u64() {
            Some(fuse) => Mark::Bomb(fuse as u8),
            None => Mark::named(item["mark"].as_str().unwrap(), item["colour"].as_i64()).unwrap(),
        };
        (Pos::new(row, column), mark)
    };
    case["marks"].as_array().unwrap().iter().map(read).collect()
}

#[test]
fn the_worked_cases_have_their_pairs_and_their_board_after_a_move() {
    for case in cases(include_str!("../fixtures/marks.jsonl")) {
        let gravity = case["gravity"].as_str().unwrap().parse().unwrap();
        let edge = case["edge"].as_str().unwrap().parse().unwrap();
        let mut board =
            Board::with_marks(grid_of(&case["rows"]), marks_of(&case), gravity, edge).unwrap();
        let moves: Vec<[u8; 4]> = serde_json::from_value(case["moves"].clone()).unwrap();
        let moves: Vec<Pair> =
            moves.iter().map(|&[a, b, c, d]| Pair(Pos::new(a, b), Pos::new(c, d))).collect();
        let mut pairs = board.pairs();
        pairs.sort();
        assert_eq!(pairs, moves, "{case}");
        if let Some(&first) = moves.first() {
            board.play(first).unwrap();
            assert_eq!(board.grid(), &grid_of(&case["after_first"]["rows"]), "{case}");
            assert_eq!(board.marks().collect::<Vec<_>>(), marks_of(&case["after_first"]), "{case}");
        }
    }
}

#[test]
fn a_mark_that_does_not_fit_is_refused_by_cause() {
    let refusal = |list| sketch("A#.A", Gravity::None, Edge::Open).marked(marks(list)).unwrap_err();
    assert_eq!(refusal("ice A2"), MarkError::Outside(at("A2")));
    assert_eq!(refusal("ice A1, veil A1"), MarkError::Twice(at("A1")));
    assert_eq!(refusal("crate A1").to_string(), "the crate at A1 must be on a stone");
    assert_eq!(refusal("key 1 C1").to_string(), "the key at C1 must be on a tile");
    assert_eq!(Mark::named("bomb", Some(0)), Err(MarkError::Fuse));
    assert_eq!(Mark::named("bomb", Some(257)), Err(MarkError::Fuse));
    assert_eq!(Mark::named("lock", None), Err(MarkError::Colour));
    assert_eq!(Mark::named("ice", Some(1)), Err(MarkError::Number));
    assert_eq!(Mark::named("fire", None), Err(MarkError::Unknown));
}

#[test]
fn a_lock_opens_with_the_last_key_of_its_colour() {
    let list = "key 1 A1, key 1 C1, lock 1 E1, lock 2 F1";
    let mut board = marked("AABBCC", list, Gravity::None, Edge::Open);
    assert_eq!(board.mark(at("F1")), None);
    assert_eq!(board.play(pair("A1", "B1")).unwrap().cleared, marks("key 1 A1"));
    assert_eq!(board.link(pair("F1", "E1")), Err(MoveError::Locked(at("E1"))));
    assert_eq!(board.play(pair("C1", "D1")).unwrap().cleared, marks("key 1 C1, lock 1 E1"));
    assert_eq!(board, sketch("....CC", Gravity::None, Edge::Open));
}

#[test]
fn ice_holds_tiles_over_a_gap_until_it_breaks() {
    let mut board = marked("C. BA .A .# CB", "veil A1, ice A2", Gravity::Down, Edge::Open);
    assert_eq!(board.link(pair("A2", "B5")), Err(MoveError::Iced(at("A2"))));
    let played = board.play(pair("B2", "B3")).unwrap();
    assert_eq!((played.cleared, played.slides.len()), (marks("ice A2"), 2));
    assert_eq!(board, marked(".. .. C. B# CB", "veil A3", Gravity::Down, Edge::Open));
}

#[test]
fn a_blown_bomb_leaves_only_the_way_back() {
    let start = marked("AABB", "bomb 1 D1", Gravity::None, Edge::Open);
    let mut game = Game::new(start.clone(), Terms::default());
    game.play(pair("A1", "B1")).unwrap();
    assert!(game.board().is_blown() && game.board().pairs().is_empty() && game.outcome().is_none());
    let kinds = vec![Kind::new(1).unwrap(); 2];
    for action in
        [Action::Play(pair("C1", "D1")), Action::Shuffle(kinds.clone()), Action::Rescue(kinds)]
    {
        assert_eq!(game.apply(action), Err(GameError::Move(MoveError::Blown)));
    }
    game.apply(Action::Undo(1)).unwrap();
    assert_eq!(game.board(), &start);
    assert!(start.is_won_by(&[pair("C1", "D1"), pair("A1", "B1")]));
}

#[test]
fn a_shuffle_leaves_marks_in_their_cells() {
    let board = |cells| marked(cells, "ice A1, bomb 2 D1", Gravity::Left, Edge::Open);
    let mut game = Game::new(board("AABB"), Terms::default());
    let kinds = board("BAAB").grid().tiles().map(|tile| tile.1).collect();
    game.apply(Action::Shuffle(kinds)).unwrap();
    assert_eq!(game.board(), &board("BAAB"));
}

fn shows(field: &Playfield, board: &Board) -> bool {
    let same = |(pos, cell)| field.get(pos) == cell && field.mark(pos) == board.mark(pos);
    let mut pairs = Vec::new();
    field.clone().visit_pairs(|pair| {
        pairs.push(pair);
        std::ops::ControlFlow::Continue(())
    });
    let shortest = board.marks().filter_map(|(_, mark)| mark.fuse()).min();
    board.grid().iter().all(same) && pairs == board.pairs() && field.shortest_fuse() == shortest
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_playfield_follows_a_board_there_and_back(mut board in marked_boards(7), roll: usize) {
        let (mut field, mut history) = (Playfield::new(&board), Vec::new());
        while let pairs @ [_, ..] = &board.pairs()[..] {
            let (pair, before) = (pairs[roll % pairs.len()], board.clone());
            let (mut steps, mut cleared) = (Vec::new(), Vec::new());
            field.remove(pair, |step| steps.push(step), |pos, mark| cleared.push((pos, mark)));
            let played = board.play(pair).unwrap();
            prop_assert!(shows(&field, &board) && cleared == played.cleared);
            prop_assert_eq!(&board.marked([]).unwrap(), &board, "not at rest");
            history.push((before, pair, played.kind, steps, cleared));
        }
        for (before, pair, kind, steps, cleared) in history.into_iter().rev() {
            field.take_back(pair, kind, &steps, &cleared);
            prop_assert!(shows(&field, &before));
        }
    }
}
