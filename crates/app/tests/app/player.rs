//! A player who sees only the view and gives only inputs.

use lianliankan_app::{
    Action, App, BoardScreen, Config, Date, Effect, Input, MemoryStorage, Menu, Platform, Point,
    Screen, Sound, Storage,
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::{Board, Cell, Edge, Gravity, Grid, Pair, Pos, Title};

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) storage: MemoryStorage,
    pub(crate) config: Config,
    pub(crate) now: u64,
    random: Pcg32,
}

pub(crate) fn config(seed: u64) -> Config {
    let mut config = Config::new(Platform::Desktop, seed);
    config.today = Date::new(2027, 3, 1);
    config
}

pub(crate) fn board(sketch: &str, gravity: Gravity, edge: Edge) -> Board {
    Board::new(sketch.parse().unwrap(), gravity, edge)
}

impl Player {
    /// On the title screen, with the lesson skipped.
    pub(crate) fn new(seed: u64) -> Self {
        let mut player = Self::start(config(seed), MemoryStorage::default());
        player.press("Skip");
        player
    }

    pub(crate) fn start(config: Config, storage: MemoryStorage) -> Self {
        Self::behind(config, storage.clone(), Box::new(storage))
    }

    /// With the storage behind something that can fail.
    pub(crate) fn behind(config: Config, storage: MemoryStorage, front: Box<dyn Storage>) -> Self {
        let mut app = App::new(config.clone(), front);
        app.tick(0);
        Self { app, storage, random: Pcg32::seed_from_u64(config.seed), config, now: 0 }
    }

    /// Another copy of the game on the same storage. This one gets no chance to save.
    pub(crate) fn restarted(&self) -> Self {
        let mut config = self.config.clone();
        config.seed += 1_000_003;
        Self::start(config, self.storage.clone())
    }

    /// In the first level of an easy campaign.
    pub(crate) fn in_campaign(seed: u64) -> Self {
        let mut player = Self::new(seed);
        player.follow(&["Classics", "Campaign", "New game", "Start"]);
        player
    }

    /// Playing a board that came as a code.
    pub(crate) fn on_board(board: &Board) -> Self {
        let mut player = Self::new(1);
        player.open(&board.code(&Title::default()));
        player.press("Start");
        player
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.app.handle(input);
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.send(Input::Action(action));
    }

    pub(crate) fn open(&mut self, text: &str) {
        self.send(Input::Open(text.into()));
    }

    /// Lets time pass in steps as short as a frontend's.
    pub(crate) fn wait(&mut self, ms: u64) {
        let until = self.now + ms;
        while self.now < until {
            self.now = until.min(self.now + 1000);
            self.app.tick(self.now);
        }
    }

    pub(crate) fn think(&mut self) {
        while self.app.think() {}
    }

    pub(crate) fn is_on_board(&self) -> bool {
        matches!(self.app.view().screen, Screen::Board(_))
    }

    #[track_caller]
    pub(crate) fn menu(&self) -> Menu {
        match self.app.view().screen {
            Screen::Menu(menu) => *menu,
            Screen::Handheld(screen) => panic!("a menu should show, not {:?}", screen.title),
            Screen::Board(shown) => panic!("a menu should show, not {:?}", shown.heading),
        }
    }

    #[track_caller]
    pub(crate) fn board_screen(&self) -> BoardScreen {
        match self.app.view().screen {
            Screen::Board(shown) => *shown,
            Screen::Handheld(screen) => panic!("a board should show, not {:?}", screen.title),
            Screen::Menu(menu) => {
                panic!("a board should show, not {:?}: {:?}", menu.title, menu.body)
            }
        }
    }

    /// The heading on the drawn handheld.
    #[track_caller]
    pub(crate) fn handheld_title(&self) -> String {
        let Screen::Handheld(screen) = self.app.view().screen else { panic!("no handheld shows") };
        screen.title
    }

    /// Presses A on the drawn handheld, after moving so many rows down each time.
    pub(crate) fn choose_on_handheld(&mut self, rows_down: &[usize]) {
        for &rows in rows_down {
            (0..rows).for_each(|_| self.send(Input::Direction(rules::Direction::Down)));
            self.send(Input::Confirm);
        }
    }

    /// Continues the drawn handheld's campaign from the first screen, and gives what that saves.
    pub(crate) fn continue_handheld_campaign(&mut self) -> play::Session {
        self.follow(&["Classics", "Handheld"]);
        self.choose_on_handheld(&[2, 0, 0]);
        let session = play::Session::decode(&self.storage.get("pocket").unwrap()).unwrap();
        assert_eq!(self.handheld_title(), session.heading(lianliankan_app::Locale::ENGLISH));
        self.go_home();
        session
    }

    pub(crate) fn notice(&self) -> String {
        self.app.view().notice.unwrap_or_default()
    }

    pub(crate) fn labels(&self) -> Vec<String> {
        self.menu().rows.into_iter().map(|row| row.label).collect()
    }

    pub(crate) fn offers(&self, label: &str) -> bool {
        self.labels().iter().any(|row| row == label)
    }

    #[track_caller]
    pub(crate) fn row(&self, label: &str) -> usize {
        let labels = self.labels();
        labels
            .iter()
            .position(|row| row == label)
            .unwrap_or_else(|| panic!("no {label:?} in {labels:?}"))
    }

    #[track_caller]
    pub(crate) fn value(&self, label: &str) -> String {
        self.menu().rows[self.row(label)].value.clone()
    }

    #[track_caller]
    pub(crate) fn fact(&self, label: &str) -> String {
        self.menu().facts.into_iter().find(|fact| fact.label == label).unwrap().value
    }

    #[track_caller]
    pub(crate) fn press(&mut self, label: &str) {
        self.send(Input::Row(self.row(label)));
        self.wait_for_deal();
    }

    pub(crate) fn wait_for_deal(&mut self) {
        let title = i18n::rated::DEALING.get(self.app.view().style.locale);
        while matches!(self.app.view().screen, Screen::Menu(menu) if menu.title == title) {
            self.app.think();
        }
    }

    #[track_caller]
    pub(crate) fn follow(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    /// Steps a row until it shows a value.
    #[track_caller]
    pub(crate) fn set(&mut self, label: &str, value: &str) {
        for _ in 0..70 {
            if self.value(label) == value {
                return;
            }
            self.press(label);
        }
        panic!("{label} never shows {value}");
    }

    pub(crate) fn go_home(&mut self) {
        while !self.app.is_at_top() {
            self.send(Input::Leave);
        }
    }

    pub(crate) fn score(&self) -> u32 {
        self.board_screen().score.unwrap().value.parse().unwrap()
    }

    pub(crate) fn time(&self) -> String {
        self.board_screen().clock.unwrap().time.value
    }

    pub(crate) fn count(&self, action: Action) -> Option<u32> {
        self.board_screen()
            .buttons
            .into_iter()
            .find(|button| button.action == action)
            .unwrap()
            .count
    }

    pub(crate) fn chosen(&self) -> Vec<Pos> {
        self.board_screen()
            .board
            .tiles
            .iter()
            .filter(|tile| tile.chosen)
            .map(|tile| tile.cell)
            .collect()
    }

    pub(crate) fn hinted(&self) -> Option<Pair> {
        let mut cells = self
            .board_screen()
            .board
            .tiles
            .into_iter()
            .filter(|tile| tile.hinted)
            .map(|tile| tile.cell);
        Some(Pair(cells.next()?, cells.next()?))
    }

    /// The cells on the screen.
    pub(crate) fn grid(&self) -> Grid {
        let view = self.board_screen().board;
        let mut grid = Grid::filled(view.columns.into(), view.rows.into(), Cell::Empty).unwrap();
        for (pos, cell) in view.tiles.iter().map(|tile| (tile.cell, Cell::Tile(tile.kind))) {
            grid.set(pos, cell);
        }
        for &stone in &view.stones {
            grid.set(stone, Cell::Stone);
        }
        grid
    }

    pub(crate) fn pairs(&self) -> Vec<Pair> {
        Board::new(self.grid(), Gravity::None, self.board_screen().board.edge).pairs()
    }

    pub(crate) fn tap(&mut self, pos: Pos) {
        self.send(Input::Tap(Point::of(pos)));
    }

    /// Taps two tiles and waits for all to rest.
    pub(crate) fn play(&mut self, pair: Pair) {
        self.tap(pair.0);
        self.tap(pair.1);
        self.wait(500);
    }

    pub(crate) fn play_safely(&mut self, moves: usize) {
        for _ in 0..moves {
            self.think();
            self.play(self.app.safe_pair().expect("a winning line is known"));
        }
    }

    pub(crate) fn play_at_random(&mut self) {
        let pairs = self.pairs();
        let pair = pairs[self.below(pairs.len())];
        self.play(pair);
    }

    /// Plays the word list that shows, past its cards.
    pub(crate) fn play_list(&mut self) {
        self.press("Play");
        self.skip_cards();
    }

    pub(crate) fn skip_cards(&mut self) {
        if self.board_screen().pairs.label == "Cards" {
            self.act(Action::Run);
        }
    }

    pub(crate) fn clear_board(&mut self) {
        while self.is_on_board() {
            self.play_safely(1);
        }
    }

    /// Clears the board of a day in March, and returns the streak.
    pub(crate) fn win_daily(&mut self, year: i32, day: u32) -> String {
        self.send(Input::Today(Date::new(year, 3, day).unwrap()));
        self.follow(&["Daily board", "Start"]);
        self.clear_board();
        let streak = self.fact("Daily streak");
        self.go_home();
        streak
    }

    pub(crate) fn export(&mut self) -> String {
        self.go_home();
        self.press("Settings");
        let file = self.take("Export progress");
        self.go_home();
        file
    }

    pub(crate) fn import(&mut self, file: &str) {
        self.open(file);
        self.press("Import progress");
    }

    pub(crate) fn see_records(&mut self) {
        self.go_home();
        self.follow(&["Records"]);
    }

    pub(crate) fn sounds(&mut self) -> Vec<Sound> {
        let sound = |effect| if let Effect::Sound(sound, _) = effect { Some(sound) } else { None };
        self.app.take_effects().into_iter().filter_map(sound).collect()
    }

    pub(crate) fn heard(&mut self) -> String {
        let words = |effect| if let Effect::Announce(words) = effect { Some(words) } else { None };
        self.app.take_effects().into_iter().filter_map(words).collect()
    }

    /// Presses a row, and returns what that copied or saved.
    #[track_caller]
    pub(crate) fn take(&mut self, label: &str) -> String {
        self.app.take_effects();
        self.press(label);
        let text = |effect| match effect {
            Effect::Copy(text) | Effect::SaveFile { text, .. } => Some(text),
            _ => None,
        };
        self.app.take_effects().into_iter().find_map(text).unwrap()
    }
}
