//! The real app, played by the handheld's buttons.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use app::{App, BoardView, Config, Face, Locale, MemoryStorage, Menu, Page, Platform};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::Pos;

use crate::palette::Colour;
use crate::{Button, Screen, WIDTH};

struct Player {
    app: App,
    screen: Screen,
    now_ms: u64,
}

impl Player {
    fn new(locale: Locale) -> Self {
        Self::wearing(Face::Handheld, locale)
    }

    fn wearing(face: Face, locale: Locale) -> Self {
        let mut config = Config::new(Platform::Desktop, 5);
        (config.face, config.locale) = (face, Some(locale));
        let app = App::new(config, Box::new(MemoryStorage::default()));
        let mut player = Self { app, screen: Screen::new(), now_ms: 0 };
        player.wait(0);
        player
    }

    fn wait(&mut self, ms: u64) {
        self.now_ms += ms;
        self.app.tick(self.now_ms);
        while self.app.think() {}
        self.screen.draw(&self.app.view());
    }

    /// Boards are drawn only by `wait`, which keeps whole campaigns quick.
    fn press(&mut self, button: Button) {
        if let Some(input) = self.screen.press(button) {
            self.app.handle(input);
        }
        if self.menu().is_some() {
            self.wait(0);
        }
    }

    fn menu(&self) -> Option<Box<Menu>> {
        let app::Screen::Menu(menu) = self.app.view().screen else { return None };
        Some(menu)
    }

    fn board(&self) -> Option<BoardView> {
        let app::Screen::Table(table) = self.app.view().screen else { return None };
        Some(table.board)
    }

    fn choose_row(&mut self, row: usize) {
        while self.menu().unwrap().selected != row {
            self.press(Button::Down);
        }
        self.press(Button::A);
    }

    /// Starts the mode in this row of a new player's title screen.
    fn start(&mut self, row: usize) {
        self.choose_row(row);
        self.press(Button::A);
        self.wait(1000);
    }

    fn pick(&mut self, cell: Pos) {
        let board = self.board().unwrap();
        let from = board.cursor.unwrap();
        let across = (cell.column + board.columns - from.column) % board.columns;
        let down = (cell.row + board.rows - from.row) % board.rows;
        (0..across).for_each(|_| self.press(Button::Right));
        (0..down).for_each(|_| self.press(Button::Down));
        self.press(Button::A);
    }

    fn match_pair(&mut self) {
        while self.app.think() {}
        let pair = self.app.safe_pair().unwrap();
        self.pick(pair.0);
        self.pick(pair.1);
    }

    fn clear_board(&mut self) {
        while self.board().is_some_and(|board| !board.tiles.is_empty()) {
            self.match_pair();
        }
        self.wait(1000);
    }

    /// How many pixels of a cell of a 10 × 7 board have this colour.
    fn count(&self, cell: Pos, colour: Colour) -> usize {
        let lines = self.screen.indices().chunks(WIDTH).skip(16 * usize::from(cell.row)).take(16);
        let pixels = lines.flat_map(|line| &line[16 * usize::from(cell.column)..][..16]);
        pixels.filter(|&&pixel| pixel == colour.0).count()
    }

    fn assert_nothing_was_clipped(&self) {
        assert_eq!(self.screen.canvas.clipped, Vec::<String>::new());
    }
}

const ARCADE: usize = 0;
const CAMPAIGN: usize = 1;
const SETTINGS: usize = 2;
const HELP: usize = 3;
const LOCALES: [Locale; 2] = [Locale::ENGLISH, Locale::CHINESE];

#[test]
fn the_pad_and_a_win_both_modes_and_every_page_on_the_way_fits() {
    for (locale, mode) in LOCALES.into_iter().flat_map(|l| [(l, ARCADE), (l, CAMPAIGN)]) {
        let mut player = Player::new(locale);
        player.choose_row(mode);
        while player.menu().unwrap().page != Page::Victory {
            let page = player.menu().unwrap();
            assert_eq!(player.screen.scroll.limit, 0, "{} needs scrolling", page.title);
            player.press(Button::A);
            if player.board().is_some() {
                player.clear_board();
            }
        }
        player.wait(20_000);
        player.press(Button::B);
        assert_eq!(player.menu().unwrap().page, Page::Title);
        player.assert_nothing_was_clipped();
    }
}

#[test]
fn the_other_pages_fit() {
    for locale in LOCALES {
        let mut player = Player::new(locale);
        for row in [SETTINGS, HELP] {
            player.choose_row(row);
            (0..8).for_each(|_| player.press(Button::Down));
            player.press(Button::B);
        }
        player.start(ARCADE);
        player.press(Button::B);
        assert_eq!(player.menu().unwrap().page, Page::Paused);
        (0..player.menu().unwrap().rows.len()).for_each(|_| player.press(Button::Down));
        player.press(Button::Menu);
        while player.menu().is_none() {
            player.wait(4000);
        }
        assert_eq!(player.menu().unwrap().page, Page::Lost);
        player.assert_nothing_was_clipped();
    }
}

#[test]
fn the_cursor_is_drawn_where_it_wraps_to() {
    let mut player = Player::new(Locale::ENGLISH);
    player.start(CAMPAIGN);
    let (from, corner) = (player.board().unwrap().cursor.unwrap(), Pos::new(6, 9));
    let gold = |player: &Player| [from, corner].map(|cell| player.count(cell, Colour::GOLD));
    let before = gold(&player);
    (0..=from.column).for_each(|_| player.press(Button::Left));
    (0..=from.row).for_each(|_| player.press(Button::Up));
    player.wait(0);
    let after = gold(&player);
    assert!(after[0] < before[0] && after[1] > before[1]);
}

#[test]
fn a_chosen_tile_has_a_red_box_until_it_is_released() {
    let mut player = Player::new(Locale::ENGLISH);
    player.start(CAMPAIGN);
    let cell = Pos::new(3, 4);
    let picture = player.count(cell, Colour::RED);
    player.pick(cell);
    player.wait(0);
    assert!(player.count(cell, Colour::RED) >= picture + 60);
    player.press(Button::B);
    player.wait(0);
    assert_eq!(player.count(cell, Colour::RED), picture);
}

#[test]
fn every_corner_of_every_link_shows_even_outside_the_board() {
    let mut player = Player::new(Locale::ENGLISH);
    player.start(CAMPAIGN);
    let mut outside = 0;
    for _ in 0..30 {
        player.match_pair();
        player.wait(50);
        for point in &player.board().unwrap().links[0].path {
            let [column, row] = [point.x, point.y].map(|along| along.div_euclid(app::Point::CELL));
            let nearest = Pos::new(row.clamp(0, 6) as u8, column.clamp(0, 9) as u8);
            outside += usize::from(app::Point::of(nearest) != *point);
            assert!(player.count(nearest, Colour::BRONZE) > 0, "no line at {nearest}");
        }
        player.wait(1000);
    }
    assert!(outside > 0);
}

#[test]
fn a_long_page_scrolls_before_the_pad_reaches_the_app() {
    let mut player = Player::new(Locale::ENGLISH);
    player.choose_row(HELP);
    let mut view = player.app.view();
    let app::Screen::Menu(menu) = &mut view.screen else { panic!("help is a menu") };
    menu.body = (0..9).map(|line| alloc::format!("line {line}")).collect();
    let screen = &mut player.screen;
    screen.draw(&view);
    let top = screen.indices().to_vec();
    let scrolls = (0..9).take_while(|_| screen.press(Button::Down).is_none()).count();
    screen.draw(&view);
    assert!(scrolls == 2 && screen.indices() != top);
    assert!((0..scrolls).all(|_| screen.press(Button::Up).is_none()));
    screen.draw(&view);
    assert!(screen.indices() == top && screen.press(Button::Up).is_some());
}

#[test]
fn any_view_draws_without_a_panic_even_one_meant_for_a_window() {
    let mut random = Pcg32::seed_from_u64(5);
    for face in [Face::Handheld, Face::Full] {
        let mut player = Player::wearing(face, Locale::CHINESE);
        for _ in 0..400 {
            player.press(Button::ALL[random.next_u32() as usize % Button::ALL.len()]);
            player.wait((random.next_u32() % 300).into());
        }
        assert!(player.screen.rgb().any(|rgb| rgb != [0; 3]));
    }
}
