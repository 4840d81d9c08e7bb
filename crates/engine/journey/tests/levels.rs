//! What the Journey promises of its levels.

use std::collections::{BTreeSet, HashSet};

use lianliankan_journey::{DESIGNED, Level, World, has_new_gravity, new_mark};
use rules::{Board, Cell, Gravity, Mark, Title};

/// The sorts of mark on a board, of which a key is one with its lock.
fn sorts(board: &Board) -> BTreeSet<&'static str> {
    board.marks().map(|(_, mark)| mark.name()).filter(|&name| name != "key").collect()
}

/// An id with a digest of its board and par.
fn pin(level: &Level) -> String {
    let facts = format!("{} {}", level.board().code(&Title::default()), level.par_ms());
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{} {:08x}", level.id(), facts.bytes().fold(0x811c_9dc5, mix))
}

#[test]
fn every_number_keeps_its_id_board_and_par() {
    let numbers = (1..=DESIGNED + 35).chain([1000, 65_536, u32::MAX]);
    let pins: Vec<String> = numbers.map(|number| pin(&Level::new(number).unwrap())).collect();
    let pinned: Vec<&str> = include_str!("pinned.txt").lines().collect();
    assert_eq!(pins.len(), pinned.len(), "\n{}\n", pins.join("\n"));
    for (pin, pinned) in pins.iter().zip(pinned) {
        assert_eq!(pin, pinned, "players keep results of this level");
    }
}

#[test]
fn designed_and_endless_levels_are_won_by_their_lines_and_fit_a_phone() {
    assert_eq!(Level::new(0), None);
    let mut boards = HashSet::new();
    for level in (1..=DESIGNED + 350).map(|number| Level::new(number).unwrap()) {
        let (id, grid) = (level.id(), level.board().grid());
        assert!(level.board().is_won_by(level.solution()), "{id}");
        assert!(grid.columns() <= 8 && grid.rows() <= 12, "{id}");
        assert!(grid.tiles().all(|(_, kind)| kind.index() < 24), "{id}");
        assert!(level.par_ms() >= 900 * level.solution().len() as u32, "{id}");
        assert!(boards.insert(level.board().clone()), "{id} repeats a board");
    }
}

#[test]
fn each_world_holds_the_levels_named_after_it() {
    for world in World::ALL {
        for level in world.levels().filter_map(Level::new) {
            assert_eq!((level.world(), level.id().split('-').next()), (world, Some(world.name())));
        }
    }
}

#[test]
fn each_mark_is_taught_alone_on_a_small_board_and_comes_in_thirty_levels() {
    let levels: Vec<Level> = Level::designed().collect();
    for &name in Mark::NAMES.iter().filter(|&&name| name != "key") {
        let boards: Vec<&Board> =
            levels.iter().map(Level::board).filter(|board| sorts(board).contains(name)).collect();
        assert!(boards.len() >= 30, "{name} is in {} levels", boards.len());
        assert_eq!((sorts(boards[0]).len(), boards[0].gravity()), (1, Gravity::None), "{name}");
        assert!(boards[0].grid().tile_count() <= 24, "{name}");
    }
}

#[test]
fn there_are_a_hundred_shapes_and_every_gravity_meets_marks() {
    let levels: Vec<Level> = Level::designed().collect();
    let outline = |level: &Level| -> Vec<bool> {
        level.board().grid().cells().iter().map(|&cell| cell == Cell::Empty).collect()
    };
    assert!(levels.iter().map(outline).collect::<HashSet<_>>().len() >= 100);
    let marked = levels.iter().map(Level::board).filter(|board| board.has_marks());
    assert_eq!(marked.map(Board::gravity).collect::<HashSet<_>>().len(), Gravity::ALL.len());
}

#[test]
fn what_is_called_new_is_new() {
    let (mut marks, mut gravities) = (BTreeSet::new(), HashSet::from([Gravity::None]));
    for level in Level::designed() {
        let (number, board) = (level.number(), level.board());
        let new = sorts(board).into_iter().find(|&sort| marks.insert(sort));
        assert_eq!(new_mark(number).map(Mark::name), new, "{number}");
        assert_eq!(has_new_gravity(number), gravities.insert(board.gravity()), "{number}");
    }
}
