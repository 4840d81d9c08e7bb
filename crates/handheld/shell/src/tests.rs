//! The handheld, played by its buttons.

use alloc::string::String;

use i18n::Locale;
use play::{BoardView, Point};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::{Edge, Pos};

use crate::draw::Colour;
use crate::{Button, Handheld, Host, Menu, Page, Settings, Standalone, WIDTH};

const LOCALES: [Locale; 2] = [Locale::ENGLISH, Locale::CHINESE];
/// The rows of a new player's title screen.
const ARCADE: usize = 0;
const CAMPAIGN: usize = 1;
const SETTINGS: usize = 2;
const HELP: usize = 3;

struct Player {
    handheld: Handheld,
    host: Standalone,
}

impl Player {
    fn new(locale: Locale) -> Self {
        let mut player = Self::from_save(&[]);
        player.host.set_settings(Settings { locale, ..player.host.settings() });
        player.wait(0);
        player
    }

    fn from_save(save: &[u8]) -> Self {
        Self { handheld: Handheld::default(), host: Standalone::new(5, save, 8000) }
    }

    fn rebooted(&mut self) -> Self {
        Self::from_save(&self.host.take_save().unwrap())
    }

    fn think(&mut self) {
        while self.handheld.is_thinking() {
            self.handheld.think(&mut self.host);
        }
    }

    fn wait(&mut self, ms: u64) {
        self.host.now += ms;
        self.handheld.tick(ms, &mut self.host);
        self.think();
        self.handheld.draw(&mut self.host);
    }

    /// Boards are drawn only by `wait`, which keeps whole campaigns quick.
    fn press(&mut self, button: Button) {
        self.handheld.press(button, &mut self.host);
        if self.menu().is_some() {
            self.wait(700);
        }
    }

    fn menu(&self) -> Option<Menu> {
        self.handheld.menu(&self.host)
    }

    fn page(&self) -> Page {
        self.menu().unwrap().page
    }

    fn board(&self) -> Option<BoardView> {
        let game = self.handheld.game().filter(|game| game.shows_board())?;
        Some(game.controller().view(game.session().game.board(), &self.host))
    }

    fn choose_row(&mut self, row: usize) {
        while self.menu().unwrap().selected != row {
            self.press(Button::Down);
        }
        self.press(Button::A);
    }

    fn row(&self, label: &str) -> Option<(usize, String)> {
        let mut rows = self.menu().unwrap().rows.into_iter().enumerate();
        rows.find(|(_, row)| row.label == label).map(|(index, row)| (index, row.value))
    }

    fn choose(&mut self, label: &str) {
        self.choose_row(self.row(label).unwrap().0);
    }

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
        self.think();
        let pair = self.handheld.game().unwrap().safe_pair(&self.host).unwrap();
        self.pick(pair.0);
        self.pick(pair.1);
    }

    fn clear_board(&mut self) {
        while self.board().is_some_and(|board| !board.tiles.is_empty()) {
            self.match_pair();
        }
        self.wait(1000);
        self.wait(700);
    }

    fn run_out_of_time(&mut self) {
        while self.menu().is_none() {
            self.wait(4000);
        }
    }

    /// How many pixels of a cell of a 10 × 7 board have this colour.
    fn count(&self, cell: Pos, colour: Colour) -> usize {
        let lines = self.handheld.screen().indices().chunks(WIDTH);
        let lines = lines.skip(16 * usize::from(cell.row)).take(16);
        let pixels = lines.flat_map(|line| &line[16 * usize::from(cell.column)..][..16]);
        pixels.filter(|&&pixel| pixel == colour.0).count()
    }

    fn assert_nothing_was_clipped(&self) {
        assert_eq!(self.handheld.screen().clipped(), [""; 0]);
    }
}

#[test]
fn the_pad_and_a_win_both_modes_and_every_page_on_the_way_fits() {
    for (locale, mode) in LOCALES.into_iter().flat_map(|it| [(it, ARCADE), (it, CAMPAIGN)]) {
        let (mut player, mut levels) = (Player::new(locale), 0);
        player.choose_row(mode);
        while player.page() != Page::Victory {
            let page = player.menu().unwrap();
            assert_eq!(player.handheld.screen().scroll_limit(), 0, "{} scrolls", page.title);
            player.press(Button::A);
            if let Some(board) = player.board() {
                assert_eq!((board.columns, board.rows), (10, 7));
                assert_eq!(board.edge == Edge::Closed, mode == ARCADE);
                assert!(board.tiles.iter().all(|tile| tile.kind.index() < 7));
                player.clear_board();
                levels += 1;
            }
        }
        assert_eq!(levels, if mode == ARCADE { 10 } else { 12 });
        player.wait(20_000);
        player.press(Button::B);
        assert_eq!(player.page(), Page::Title);
        player.assert_nothing_was_clipped();
        let rows = player.rebooted().menu().unwrap().rows;
        assert!(!rows[mode].value.is_empty(), "the best score is kept");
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
            assert_eq!(player.menu().unwrap().selected, row);
        }
        player.start(ARCADE);
        player.press(Button::B);
        assert_eq!(player.page(), Page::Paused);
        (0..player.menu().unwrap().rows.len()).for_each(|_| player.press(Button::Down));
        player.press(Button::Menu);
        player.run_out_of_time();
        assert_eq!(player.page(), Page::Lost);
        player.assert_nothing_was_clipped();
    }
}

#[test]
fn the_pause_page_has_the_aids_and_counts_them_down() {
    let mut player = Player::new(Locale::ENGLISH);
    player.start(CAMPAIGN);
    let before = player.board().unwrap().tiles;
    for aid in ["Shuffle", "Hint"] {
        player.press(Button::B);
        player.choose(aid);
    }
    let after = player.board().unwrap().tiles;
    assert!(before.iter().zip(&after).any(|(old, new)| old.kind != new.kind));
    assert_eq!(after.iter().filter(|tile| tile.hinted).count(), 2);
    player.press(Button::B);
    assert_eq!(["Hint", "Shuffle"].map(|aid| player.row(aid).unwrap().1), ["× 3", "× 1"]);
}

#[test]
fn a_new_game_asks_before_it_replaces_one_in_progress() {
    let mut player = Player::new(Locale::ENGLISH);
    player.start(ARCADE);
    player.match_pair();
    player.press(Button::B);
    let mut player = player.rebooted();
    assert_eq!(player.row("Continue").unwrap().1, "Arcade 1");
    player.choose("Arcade");
    player.choose("Continue that game");
    assert_eq!(player.page(), Page::Paused);
    player.choose("Main menu");
    player.choose("Arcade");
    player.choose("Start the new one");
    assert_eq!(player.page(), Page::Intro);
}

#[test]
fn settings_outlast_a_reboot() {
    let mut player = Player::new(Locale::ENGLISH);
    player.choose("Settings");
    player.choose("Volume");
    [Button::Right, Button::Right, Button::Left].into_iter().for_each(|it| player.press(it));
    player.choose("Reduced motion");
    player.choose("Language");
    player.press(Button::B);
    let settings = player.rebooted().host.settings();
    assert_eq!((settings.volume.step(), settings.reduced_motion), (5, true));
    assert_eq!(settings.locale, Locale::CHINESE);
}

#[test]
fn a_press_that_was_meant_for_a_tile_does_not_dismiss_the_end_of_time() {
    let mut player = Player::new(Locale::ENGLISH);
    player.start(ARCADE);
    player.run_out_of_time();
    player.handheld.press(Button::A, &mut player.host);
    assert_eq!(player.page(), Page::Lost);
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
            let [column, row] = [point.x, point.y].map(|along| along.div_euclid(Point::CELL));
            let nearest = Pos::new(row.clamp(0, 6) as u8, column.clamp(0, 9) as u8);
            outside += usize::from(Point::of(nearest) != *point);
            assert!(player.count(nearest, Colour::BRONZE) > 0, "no line at {nearest}");
        }
        player.wait(1000);
    }
    assert!(outside > 0);
}

#[test]
fn a_long_page_scrolls_before_the_pad_reaches_its_rows() {
    let (player, mut screen) = (Player::new(Locale::ENGLISH), crate::Screen::default());
    let mut menu = crate::pages::help(&player.host);
    menu.body = (0..9).map(|line| alloc::format!("line {line}")).collect();
    screen.draw_menu(&menu, None, &player.host);
    let top = screen.indices().to_vec();
    let scrolls = (0..9).take_while(|_| screen.scrolls(Button::Down)).count();
    screen.draw_menu(&menu, None, &player.host);
    assert!(scrolls == 2 && screen.indices() != top);
    assert!((0..scrolls).all(|_| screen.scrolls(Button::Up)));
    screen.draw_menu(&menu, None, &player.host);
    assert!(screen.indices() == top && !screen.scrolls(Button::Up));
}

#[test]
fn any_presses_leave_a_picture_and_a_save_that_loads() {
    let (mut player, mut random) = (Player::new(Locale::CHINESE), Pcg32::seed_from_u64(5));
    for _ in 0..800 {
        player.press(Button::ALL[random.next_u32() as usize % Button::ALL.len()]);
        player.wait((random.next_u32() % 300).into());
    }
    assert!(player.handheld.screen().rgb().any(|rgb| rgb != [0; 3]));
    let mut host = player.rebooted().host;
    assert_eq!(play::Shell::notices(&mut host).text(0), None);
}
