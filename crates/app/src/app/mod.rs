//! The app: what a frontend calls, and the part of each input that is the same on every screen.

mod deferred;
mod menu;
mod save_retry;
mod stack;

use menu::Speaker;
use play::{Arrival, PressGuard, Shell};
use rules::Pair;
use save_retry::SaveRetry;
use stack::{Layer, Role};

use crate::context::Context;
use crate::menus::home::Home;
use crate::route::{Destination, Next};
use crate::text::{self, errors};
use crate::{
    Action, Config, Effect, Input, Menu, Screen, Sound, Storage, TableInput, View, setting,
};

/// The whole game, less its looks.
///
/// ```
/// use lianliankan_app::{App, Config, Input, MemoryStorage, Platform, Screen};
///
/// let mut app = App::new(Config::new(Platform::Desktop, 7), Box::new(MemoryStorage::default()));
/// app.handle(Input::Confirm); // takes the lesson that the first start offers
/// assert!(matches!(app.view().screen, Screen::Board(_)));
/// ```
pub struct App {
    cx: Context,
    home: Layer,
    above: Vec<Layer>,
    /// The frontend's time at the last tick.
    last_tick: Option<u64>,
    /// Counts the screens that have shown.
    screen_id: u32,
    guard: PressGuard,
    /// The stack has changed since the last look at the top.
    has_moved: bool,
    speaker: Speaker,
    deferred: Option<deferred::Deferred>,
    save_retry: SaveRetry,
}

impl App {
    /// Loads what the storage holds and opens on the home screen, or on an offer of the lesson.
    pub fn new(config: Config, storage: Box<dyn Storage>) -> Self {
        let mut app = Self::without_deferred(config, storage);
        app.cx.rated_puzzles = Some(puzzles::RATED.into());
        app.add_deferred();
        app
    }

    /// The same with only the scenes of a first game, for a frontend that downloads its code. Any other
    /// scene waits for `add_deferred`.
    pub fn without_deferred(config: Config, storage: Box<dyn Storage>) -> Self {
        let cx = Context::new(config, storage);
        let first = match cx.config.starts_in_handheld {
            true => Some(Destination::Handheld),
            false => (!cx.profile.settings.welcomed).then_some(Destination::Welcome),
        };
        let mut app = Self {
            cx,
            home: Layer::new(Box::new(Home), Role::Plain),
            above: Vec::new(),
            last_tick: None,
            screen_id: 0,
            guard: PressGuard::default(),
            has_moved: false,
            speaker: Speaker::default(),
            deferred: None,
            save_retry: SaveRetry::default(),
        };
        app.go(first.map_or(Next::Stay, |first| Next::Push(first.into())));
        // No screen came before this one.
        app.guard = PressGuard::default();
        app
    }

    /// The [`View::id`] of what shows now, without the cost of a view. If a tick changes it, the
    /// frontend must drop the presses that it holds, as they were aimed at the screen before.
    pub fn screen_id(&self) -> u32 {
        self.screen_id
    }

    /// Lends the game a way to rooms. It contacts nothing until the player asks, or reloads a page
    /// that was in a room. Tick whenever the network has a signal.
    pub fn set_network(&mut self, network: Box<dyn room::Network>) {
        let returns = network.was_in_room() && self.cx.profile.last_seat().is_some();
        self.cx.network = Some(network);
        if returns {
            self.go(Next::Push(Destination::BackToRoom.into()));
        }
    }

    /// Goes to the place that a launcher's shortcut names: `journey`, `daily`, `words` or `together`.
    pub fn open_shortcut(&mut self, name: &str) {
        let place = match name {
            "journey" => Some(Destination::Map),
            "daily" => self.cx.config.today.map(Destination::Day),
            "words" => Some(Destination::Pairs),
            "together" => Some(Destination::Together),
            _ => None,
        };
        if let Some(place) = place {
            self.go_from_outside(Next::Visit(place.into()));
        }
    }

    /// Names what to wake, from any thread, when the network has a signal.
    pub fn set_waker(&mut self, waker: std::task::Waker) {
        if let Some(network) = &mut self.cx.network {
            network.set_waker(waker);
        }
    }

    /// Gives the time on any clock that does not follow the calendar.
    ///
    /// A running game wakes every second, so a gap of over five means that the machine slept: the
    /// game pauses and the gap costs nothing. A clock that jumps back costs nothing either.
    pub fn tick(&mut self, now_ms: u64) {
        let passed = self.last_tick.replace(now_ms).map_or(0, |last| now_ms.saturating_sub(last));
        let passed = passed.min(u32::MAX.into());
        self.cx.now += passed;
        self.with_top(|scene, cx| scene.tick(passed, cx));
        if self.save_retry.tick(&mut self.cx) {
            self.settle(Arrival::Unasked);
        } else {
            self.settle_unasked();
        }
    }

    /// Acts on an input at once.
    ///
    /// A press that comes within a moment of a change of screen was meant for the screen before,
    /// and is dropped. Tiles take every press. So does a screen for which no time has passed,
    /// which lets a program drive the game.
    pub fn handle(&mut self, input: Input) {
        if self.is_meant_for_screen_before(&input) {
            return;
        }
        self.note(&input);
        let next = match &input {
            Input::BoardArea { .. } | Input::Today(_) => return,
            Input::Open(bytes) => return self.open(bytes),
            Input::OpenFile(name, bytes) => {
                self.cx.file_name.clone_from(name);
                self.open(bytes);
                return self.cx.file_name.clear();
            }
            Input::Quit => {
                self.handle(Input::Hidden);
                // Asking twice is an answer.
                if self.top().role == Role::Quitting {
                    return self.cx.emit(Effect::Quit);
                }
                crate::scene::quit(&mut self.cx)
            }
            Input::Photos(files) => {
                crate::photos::take_in(files, &mut self.cx);
                // Anywhere else the player is in the middle of something.
                if self.is_at_top() && self.cx.can().window {
                    Next::Push(Destination::Photos.into())
                } else {
                    Next::Stay
                }
            }
            _ => self
                .with_top(|scene, cx| scene.input(&input, cx))
                .unwrap_or_else(|| self.navigate(&input)),
        };
        if input == Input::Hidden {
            self.cx.profile.flush();
        } else if matches!(input, Input::Table(TableInput::Delete(_))) {
            // The next row's button has moved under the pointer.
            self.guard = PressGuard::new(Arrival::Unasked, self.cx.now);
        }
        self.go(next);
    }

    /// The solver's share of a frame. It is most of one while the player can only wait.
    pub fn thinking_seconds(&self) -> f64 {
        if self.top().scene.is_awaited() { 0.012 } else { 0.003 }
    }

    /// Gives the solver one short slice of time, and says whether it wants more.
    pub fn think(&mut self) -> bool {
        if self.top().scene.is_thinking() {
            self.with_top(|scene, cx| scene.think(cx));
            match self.with_top(|scene, cx| scene.after_thinking(cx)) {
                Some(next) => self.go(next),
                None => self.settle_unasked(),
            }
        }
        self.top().scene.is_thinking()
    }

    /// What the frontend has been asked to do since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.cx.take_effects()
    }

    /// What to draw now.
    pub fn view(&self) -> View {
        let notice = self.cx.notices.text(self.cx.now).map(String::from);
        let (screen, mut style) = (self.screen(), self.cx.style());
        // The handheld has beeps of its own.
        style.music.take_if(|_| matches!(screen, Screen::Handheld(_)));
        View {
            id: self.screen_id,
            screen,
            notice,
            unsaved: self.save_retry.at().map(|_| self.cx.say(errors::UNSAVED)),
            style,
            photos: self.cx.profile.album.all(),
        }
    }

    /// How long the frontend may sleep if no input comes: 0 while something moves or the solver works,
    /// and `None` for ever.
    pub fn wake_in_ms(&self) -> Option<u32> {
        let scene = &self.top().scene;
        let wakes = [
            scene.is_thinking().then_some(0),
            scene.wake_at(&self.cx),
            self.cx.notices.ends_at(self.cx.now),
            self.save_retry.at(),
        ];
        wakes.into_iter().flatten().min().map(|at| at.saturating_sub(self.cx.now) as u32)
    }

    /// Whether the first screen of the frontend shows.
    pub fn is_at_top(&self) -> bool {
        self.above.is_empty()
    }

    /// The next move of a known winning line, as on the screen. It spends nothing: it is for bots.
    pub fn safe_pair(&self) -> Option<Pair> {
        self.top().scene.safe_pair(&self.cx)
    }

    fn open(&mut self, bytes: &[u8]) {
        let message = self.above.pop_if(|layer| layer.role != Role::Plain);
        self.has_moved = true;
        self.handle(Input::Hidden);
        let taken = self.with_top(|scene, cx| scene.open(bytes, cx));
        let next = taken.unwrap_or_else(|| self.open_deferred(bytes));
        self.go_beneath(message.filter(|layer| layer.role == Role::Report), next);
    }

    fn is_meant_for_screen_before(&mut self, input: &Input) -> bool {
        // A button and its key give the same input, and keys are pressed in a row on purpose.
        let may_be_pointer = !self.cx.keyboard_in_use && self.cx.can().window;
        let shows_menu = self.top().selected.is_some();
        let is_final = |row: usize| {
            self.menu().is_some_and(|menu| menu.rows.get(row).is_some_and(|it| it.is_final))
        };
        let is_press = match input {
            Input::Row(row) | Input::Hover(row)
                if self.guard.blocks_final_press(self.cx.now) && is_final(*row) =>
            {
                return true;
            }
            Input::Row(_) | Input::Previous(_) | Input::Table(TableInput::Delete(_)) => true,
            Input::Confirm => shows_menu,
            Input::Back => shows_menu && may_be_pointer,
            Input::Action(Action::Volume | Action::Mute | Action::FullScreen) => false,
            Input::Action(_) => !shows_menu && may_be_pointer,
            Input::Direction(_) | Input::Text(_) | Input::Table(_) => {
                self.guard.note_steering();
                false
            }
            _ => false,
        };
        is_press && self.guard.blocks(self.cx.now)
    }

    /// The top scene's screen, with the player's selection.
    fn screen(&self) -> Screen {
        let top = self.top();
        let mut screen = top.scene.view(&self.cx);
        if let (Screen::Menu(menu), Some(selected)) = (&mut screen, top.selected) {
            menu.selected = selected.min(menu.rows.len().saturating_sub(1));
        }
        screen
    }

    fn menu(&self) -> Option<Box<Menu>> {
        if let Screen::Menu(menu) = self.screen() { Some(menu) } else { None }
    }

    /// Does the part of an input that is the same on every screen.
    fn note(&mut self, input: &Input) {
        let cx = &mut self.cx;
        match input {
            Input::Direction(_) | Input::Confirm | Input::Action(Action::NextAlike) => {
                cx.keyboard_in_use = true
            }
            Input::Tap(_) | Input::Row(_) => cx.keyboard_in_use = false,
            Input::BoardArea { width, height } => cx.board_area = (*width, *height),
            Input::Today(date) => cx.config.today = Some(*date),
            Input::Shown => cx.profile.refresh(),
            Input::Action(action @ (Action::Volume | Action::Mute | Action::FullScreen)) => {
                setting::shortcut(*action, cx)
            }
            Input::FileSaved(Ok(place)) => {
                cx.notify(&cx.fill(text::menu::SAVED_TO, &[&text::plain(place)]))
            }
            Input::FileSaved(Err(cause)) => {
                cx.warn(&cx.fill(errors::FILE_NOT_SAVED, &[&text::plain(cause)]))
            }
            Input::Copied(true) => cx.notify(cx.say(text::menu::COPIED)),
            Input::Copied(false) => cx.warn(cx.say(errors::NOT_COPIED)),
            _ => {}
        }
    }

    /// Applies an input to the menu that shows, if one does.
    fn navigate(&mut self, input: &Input) -> Next {
        if matches!(input, Input::Back | Input::Leave) {
            return self.with_top(|scene, cx| scene.back(cx));
        }
        let Some(menu) = self.menu() else { return Next::Stay };
        let Some((row, step)) = menu::aim(&menu, input) else { return Next::Stay };
        self.top_mut().selected = Some(row);
        match step {
            Some(step) if menu.rows[row].enabled => {
                let next = self.with_top(|scene, cx| scene.press(row, step, cx));
                self.cx.sound(Sound::Choose);
                return next;
            }
            Some(_) => self.cx.sound(Sound::Refuse),
            None => {}
        }
        Next::Stay
    }
}
