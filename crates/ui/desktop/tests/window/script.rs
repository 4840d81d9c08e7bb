//! Walks an app to any screen with no frontend, for the tests, the gallery and the benchmark.

use app::{
    App, BoardScreen, Config, Date, Effect, Input, Locale, MemoryStorage, Menu, Page, Platform,
    Point, Screen, Sound, Volume,
};
use eframe::egui::{Context, Vec2};

/// No speaker, dialogs or screen reader.
pub struct Nowhere;

impl lianliankan_desktop::Peripherals for Nowhere {
    fn take_inputs(&mut self, _: &Context) -> Vec<Input> {
        Vec::new()
    }
    fn play(&mut self, _: Sound, _: Volume) {}
    fn announce(&mut self, _: &str) {}
    fn save_file(&mut self, _: &str, _: &str) {}
    fn pick_file(&mut self) {}
}

/// An app in any language, and an English twin that gets the same inputs and tells its rows by name.
pub struct Script {
    pub app: App,
    twin: App,
    storage: MemoryStorage,
    pub now_ms: u64,
}

pub fn board_screen(app: &App) -> Option<Box<BoardScreen>> {
    match app.view().screen {
        Screen::Board(screen) => Some(screen),
        Screen::Menu(_) | Screen::Handheld(_) => None,
    }
}

pub fn menu(app: &App) -> Option<Box<Menu>> {
    match app.view().screen {
        Screen::Menu(menu) => Some(menu),
        Screen::Board(_) | Screen::Handheld(_) => None,
    }
}

impl Script {
    /// A first start, in a window of this size.
    pub fn new(locale: Locale, window: Vec2) -> Self {
        let start = |locale, storage: MemoryStorage| {
            let mut config = Config::new(Platform::Desktop, 7);
            config.locale = locale;
            config.today = Date::new(2026, 3, 14);
            App::new(config, Box::new(storage))
        };
        let storage = MemoryStorage::default();
        let app = start(locale, storage.clone());
        let twin = start(Locale::ENGLISH, MemoryStorage::default());
        let mut script = Self { app, twin, storage, now_ms: 0 };
        script.send(Input::BoardArea { width: window.x as u32, height: window.y as u32 - 120 });
        script
    }

    /// Gives a way to step the language from a second window on the same storage. The app takes
    /// that up with [`Input::Shown`], and stays on its screen.
    pub fn language_switch(&self) -> impl FnMut() + use<> {
        let mut other = App::new(Config::new(Platform::Desktop, 8), Box::new(self.storage.clone()));
        let find = |app: &App, label| menu(app)?.rows.iter().position(|row| row.label == label);
        if let Some(row) = find(&other, "Settings") {
            other.handle(Input::Row(row));
        }
        let row = find(&other, "Language").expect("the walk began in English");
        move || other.handle(Input::Row(row))
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input.clone());
        self.app.take_effects();
        self.twin.handle(input);
        self
    }

    /// Lets time pass, and the solver finish.
    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now_ms + ms;
        while self.now_ms < end {
            self.now_ms = end.min(self.now_ms + 1000);
            for app in [&mut self.app, &mut self.twin] {
                app.tick(self.now_ms);
                while app.think() {}
            }
        }
        self
    }

    /// Clicks the rows with these English labels, one after another.
    pub fn choose(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            let menu = menu(&self.twin).unwrap_or_else(|| panic!("no menu for {label}"));
            let row = menu.rows.iter().position(|row| row.label == *label);
            self.send(Input::Row(row.unwrap_or_else(|| panic!("no {label} in {menu:#?}"))));
            self.wait(600);
        }
        self
    }

    /// Clicks a row, and gives what it copied.
    pub fn copy(&mut self, label: &str) -> String {
        let mut effects = self.choose(&[label]).twin.take_effects().into_iter().rev();
        let copied = |effect| if let Effect::Copy(text) = effect { Some(text) } else { None };
        effects.find_map(copied).expect("something was copied")
    }

    /// Starts the board whose introduction is up, if it has one.
    pub fn start(&mut self) -> &mut Self {
        while menu(&self.twin).is_some_and(|menu| matches!(menu.page, Page::Intro { .. })) {
            self.send(Input::Row(0)).wait(800);
        }
        self
    }

    /// Opens a board that is written out, and starts it.
    pub fn open(&mut self, board: &str) -> &mut Self {
        self.send(Input::Open(board.into())).wait(600).start()
    }

    /// Chooses the first tile of a safe pair, and gives the place of the second.
    pub fn choose_tile(&mut self) -> Point {
        let pair = self.twin.safe_pair().expect("a winning line is known");
        self.send(Input::Tap(Point::of(pair.0)));
        Point::of(pair.1)
    }

    /// Removes up to this many pairs.
    pub fn play(&mut self, pairs: usize) -> &mut Self {
        for _ in 0..pairs {
            if self.twin.safe_pair().is_some() {
                let second = self.choose_tile();
                self.send(Input::Tap(second)).wait(900);
            }
        }
        self
    }

    pub fn clear(&mut self) -> &mut Self {
        self.start().play(800).wait(1500)
    }
}
