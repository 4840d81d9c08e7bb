//! Gamepads, as both the window and the page report them.

use app::{App, BoardScreen, Config, Input, MemoryStorage, Menu, Platform, Screen};
use lianliankan_screens::emath::{Pos2, Rect, vec2};
use lianliankan_screens::{Backend, Driver, Font, Pad};
use rules::Pos;

struct Typewriter;

impl Backend for Typewriter {
    fn measure(&mut self, line: &str, font: Font) -> f32 {
        line.chars().count() as f32 * font.size * 0.55
    }
}

struct Couch {
    driver: Driver,
    now: f64,
}

impl Couch {
    fn new() -> Self {
        let app = App::new(Config::new(Platform::Desktop, 7), Box::new(MemoryStorage::default()));
        let (mut driver, window) = (Driver::new(app), vec2(1120.0, 700.0));
        driver.resize(window, Rect::from_min_size(Pos2::ZERO, window), 1.0);
        let mut couch = Self { driver, now: 0.0 };
        couch.wait(0.5);
        couch.choose("Skip");
        couch
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..4 {
            self.now += seconds / 4.0;
            self.driver.think(self.now, || true);
            self.driver.frame(self.now, &mut Typewriter);
        }
    }

    fn hold(&mut self, id: usize, buttons: u16, stick: [f32; 2]) {
        let mut pad = Pad::default();
        (pad.buttons, pad.stick) = (buttons, stick.into());
        self.driver.pad(id, Some(pad), self.now);
    }

    fn press(&mut self, id: usize, button: u16) {
        self.hold(id, button, [0.0; 2]);
        self.hold(id, 0, [0.0; 2]);
        self.wait(1.0);
    }

    fn choose(&mut self, label: &str) {
        let row = self.menu().rows.iter().position(|row| row.label.starts_with(label));
        let row = row.unwrap_or_else(|| panic!("no {label} in {:?}", self.menu().rows));
        self.driver.handle(Input::Hover(row), self.now);
        self.press(0, Pad::SOUTH);
    }

    fn menu(&self) -> Menu {
        let Screen::Menu(menu) = self.driver.app().view().screen else { panic!("a board is up") };
        *menu
    }

    fn board_screen(&self) -> BoardScreen {
        let Screen::Board(screen) = self.driver.app().view().screen else { panic!("a menu is up") };
        *screen
    }

    fn on_board(board: &str) -> Self {
        let mut couch = Self::new();
        couch.driver.handle(Input::Open(board.into()), couch.now);
        couch.wait(1.0);
        couch.choose("Start");
        couch
    }

    fn in_race_for_two() -> Self {
        let mut couch = Self::new();
        ["Play together", "Two on one screen", "Start"]
            .into_iter()
            .for_each(|row| couch.choose(row));
        (0..5).for_each(|_| couch.wait(1.0));
        couch
    }

    fn cursors(&self) -> [Option<u8>; 2] {
        let screen = self.board_screen();
        [screen.board.cursor, screen.second_player().unwrap().board.cursor]
            .map(|it| Some(it?.column))
    }
}

#[test]
fn a_trigger_takes_a_hidden_cursor_to_the_bottom() {
    let mut couch = Couch::on_board("AA\nBB\nCC");
    couch.driver.handle(Input::Tap(app::Point::of(Pos::new(0, 0))), couch.now);
    assert_eq!(couch.board_screen().board.cursor, None);
    couch.press(0, Pad::RIGHT_TRIGGER);
    assert_eq!(couch.board_screen().board.cursor.map(|it| it.row), Some(2));
}

#[test]
fn a_pad_matches_undoes_hints_and_pauses() {
    let mut couch = Couch::on_board("AABB");
    [Pad::SOUTH, Pad::RIGHT, Pad::SOUTH].into_iter().for_each(|it| couch.press(0, it));
    assert_eq!(couch.board_screen().board.tiles.len(), 2);
    [Pad::LEFT_SHOULDER, Pad::WEST].into_iter().for_each(|it| couch.press(0, it));
    let tiles = couch.board_screen().board.tiles;
    assert_eq!((tiles.len(), tiles.iter().filter(|tile| tile.hinted).count()), (4, 2));
    couch.press(0, Pad::START);
    couch.press(0, Pad::DOWN);
    assert_eq!((&*couch.menu().title, couch.menu().selected), ("Paused", 1));
}

#[test]
fn a_leaning_stick_repeats_without_stumbling_until_its_pad_is_pulled_out() {
    let mut couch = Couch::on_board("AABBCCDDEEFF");
    for stick in [[0.7, 0.0], [0.5, 0.0], [0.7, 0.0], [0.7, 0.8]] {
        couch.hold(0, 0, stick);
    }
    assert_eq!(couch.board_screen().board.cursor, Some(Pos::new(0, 1)));
    couch.wait(0.8);
    assert_eq!(couch.board_screen().board.cursor, Some(Pos::new(0, 4)));
    couch.driver.pad(0, None, couch.now);
    couch.wait(0.8);
    assert_eq!(couch.board_screen().board.cursor, Some(Pos::new(0, 4)));
}

#[test]
fn a_lone_pad_is_the_second_players_and_two_keep_their_boards_when_one_is_replugged() {
    let mut couch = Couch::in_race_for_two();
    couch.press(0, Pad::RIGHT);
    assert_eq!(couch.cursors(), [Some(0), Some(1)]);
    [1, 1, 0].into_iter().for_each(|pad| couch.press(pad, Pad::RIGHT));
    assert_eq!(couch.cursors(), [Some(1), Some(3)]);
    couch.driver.pad(0, None, couch.now);
    [1, 2].into_iter().for_each(|pad| couch.press(pad, Pad::LEFT));
    assert_eq!(couch.cursors(), [Some(0), Some(2)]);

    let chosen =
        |screen: &BoardScreen| screen.board.tiles.iter().filter(|tile| tile.chosen).count();
    for (button, theirs) in [(Pad::SOUTH, 1), (Pad::EAST, 0)] {
        couch.press(1, button);
        assert_eq!(
            (chosen(&couch.board_screen()), chosen(couch.board_screen().second_player().unwrap())),
            (0, theirs)
        );
    }
}

#[test]
fn in_the_editor_the_triggers_change_the_brush() {
    let mut couch = Couch::new();
    ["More ways to play", "Editor"].into_iter().for_each(|row| couch.choose(row));
    let before = couch.board_screen().palette().cloned();
    couch.press(0, Pad::RIGHT_TRIGGER);
    assert_ne!(couch.board_screen().palette().cloned(), before);
    couch.press(0, Pad::LEFT_TRIGGER);
    assert_eq!(couch.board_screen().palette().cloned(), before);
}
