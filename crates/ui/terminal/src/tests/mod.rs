//! Plays the real app through key and mouse events, and reads the screen's cells.

mod boards;
mod menus;
mod races;

use app::{
    App, BoardScreen, Config, Date, Input, Locale, MemoryStorage, Menu, Platform, Point, Screen,
};
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use i18n::{Text, menu};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use rules::Pos;

use crate::canvas::{Target, width};
use crate::driver::Driver;
use crate::theme::Depth;

/// Someone at a terminal.
struct Player {
    driver: Driver,
    screen: Buffer,
    now_ms: u64,
}

impl Player {
    /// At the very first screen, in 80 × 24.
    fn newcomer(locale: Locale, depth: Depth) -> Self {
        let mut config = Config::new(Platform::Terminal, 7);
        (config.locale, config.today) = (locale, Date::new(2026, 3, 14));
        let driver = Driver::new(App::new(config, Box::new(MemoryStorage::default())), depth);
        let mut player = Self { driver, screen: Buffer::empty(Rect::new(0, 0, 80, 24)), now_ms: 0 };
        player.wait(0);
        player
    }

    /// At the title screen.
    fn with(locale: Locale, depth: Depth) -> Self {
        let mut player = Self::newcomer(locale, depth);
        player.go(&[menu::SKIP]);
        player
    }

    fn new() -> Self {
        Self::with(Locale::ENGLISH, Depth::True)
    }

    fn wait(&mut self, ms: u64) {
        self.now_ms += ms;
        self.driver.app.tick(self.now_ms);
        self.driver.resize(self.screen.area.as_size());
        if let Some(view) = self.driver.fresh_view() {
            self.screen.reset();
            self.driver.paint(view, &mut self.screen);
        }
    }

    fn send(&mut self, event: Event) {
        self.driver.handle(event);
        while self.driver.app.think() {}
        self.wait(0);
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.screen.resize(Rect::new(0, 0, columns, rows));
        self.wait(0);
    }

    fn press(&mut self, key: KeyCode) {
        self.send(Event::Key(key.into()));
    }

    fn type_in(&mut self, text: &str) {
        text.chars().for_each(|key| self.press(KeyCode::Char(key)));
    }

    fn mouse(&mut self, kind: MouseEventKind, (x, y): (i32, i32)) {
        let (column, row, modifiers) = (x as u16, y as u16, KeyModifiers::NONE);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers }));
    }

    fn click_at(&mut self, place: (i32, i32)) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), place);
        self.mouse(MouseEventKind::Up(MouseButton::Left), place);
    }

    fn click(&mut self, text: &str) {
        self.click_at(self.find(text));
    }

    /// Chooses the rows with these labels by keys, one menu after another.
    #[track_caller]
    fn go(&mut self, labels: &[Text]) {
        for label in labels {
            let label = label.get(self.driver.app.view().style.locale);
            let row = self.menu().unwrap().rows.iter().position(|row| row.label == label);
            let Some(row) = row else { panic!("no {label:?} on\n{}", self.text()) };
            while self.menu().unwrap().selected != row {
                self.press(KeyCode::Down);
            }
            self.press(KeyCode::Enter);
        }
    }

    /// Pastes a board file and starts it.
    fn open(&mut self, file: &str) {
        self.send(Event::Paste(file.into()));
        self.start();
    }

    /// Gets past a board's introduction and its deal.
    fn start(&mut self) {
        if self.menu().is_some() {
            self.press(KeyCode::Enter);
        }
        self.wait(2000);
        self.board_screen();
    }

    fn menu(&self) -> Option<Menu> {
        match self.driver.app.view().screen {
            Screen::Menu(menu) => Some(*menu),
            Screen::Board(_) | Screen::Handheld(_) => None,
        }
    }

    fn board_screen(&self) -> BoardScreen {
        match self.driver.app.view().screen {
            Screen::Board(screen) => *screen,
            Screen::Handheld(_) => panic!("a terminal has no handheld"),
            Screen::Menu(_) => panic!("no board on\n{}", self.text()),
        }
    }

    /// The character cell in the middle of a cell of the board.
    fn place(&self, pos: Pos) -> (i32, i32) {
        let board = self.driver.targets.iter().find_map(|(_, target)| match target {
            Target::Board(placement) => Some(placement),
            _ => None,
        });
        board.expect("a board is on screen").middle(Point::of(pos))
    }

    fn cell(&self, (x, y): (i32, i32)) -> &Cell {
        &self.screen[(x as u16, y as u16)]
    }

    fn choose_by_keys(&mut self, pos: Pos) {
        for _ in 0..100 {
            let cursor = self.board_screen().board.cursor.unwrap_or(Pos::new(u8::MAX, 0));
            self.press(match (pos.row.cmp(&cursor.row), pos.column.cmp(&cursor.column)) {
                (std::cmp::Ordering::Less, _) => KeyCode::Up,
                (std::cmp::Ordering::Greater, _) => KeyCode::Down,
                (_, std::cmp::Ordering::Less) => KeyCode::Left,
                (_, std::cmp::Ordering::Greater) => KeyCode::Right,
                _ => return self.press(KeyCode::Enter),
            });
        }
        panic!("the cursor never reached {pos}");
    }

    fn choose_by_mouse(&mut self, pos: Pos) {
        self.click_at(self.place(pos));
    }

    /// Follows the known winning line until a menu comes up.
    fn win(&mut self, choose: fn(&mut Self, Pos)) {
        while self.menu().is_none() {
            let pair = self.driver.app.safe_pair().expect("the board can be won");
            let tiles = self.board_screen().board.tiles.len();
            choose(self, pair.0);
            choose(self, pair.1);
            self.wait(if tiles == 2 { 3000 } else { 600 });
            assert!(self.menu().is_some() || self.board_screen().board.tiles.len() == tiles - 2);
        }
    }

    /// The same without the screen, for tests of what comes after.
    fn win_unseen(&mut self) {
        let app = &mut self.driver.app;
        while app.think() {}
        while let Some(pair) = app.safe_pair() {
            app.handle(Input::Tap(Point::of(pair.0)));
            app.handle(Input::Tap(Point::of(pair.1)));
            self.now_ms += 600;
            app.tick(self.now_ms);
            while app.think() {}
        }
        self.wait(3000);
    }

    fn lines(&self) -> Vec<String> {
        let buffer = &self.screen;
        let line = |cells: &[Cell]| {
            let (mut text, mut x) = (String::new(), 0);
            while let Some(cell) = cells.get(x) {
                text += cell.symbol();
                x += width(cell.symbol()).max(1) as usize;
            }
            text
        };
        buffer.content.chunks(buffer.area.width.into()).map(line).collect()
    }

    fn text(&self) -> String {
        self.lines().join("\n")
    }

    #[track_caller]
    fn find(&self, text: &str) -> (i32, i32) {
        let found = self
            .lines()
            .iter()
            .zip(0..)
            .find_map(|(line, y)| line.find(text).map(|start| (width(&line[..start]), y)));
        let Some(place) = found else { panic!("no {text:?} on\n{}", self.text()) };
        place
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        self.find(text);
    }
}
