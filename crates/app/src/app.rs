//! The app: a stack of scenes, with the menu handling that they share.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use rules::{Direction, Pair};

use crate::context::Context;
use crate::form::{Command, Form, Step};
use crate::menus::{self, Knob, Message, Place};
use crate::progress::Trouble;
use crate::scene::{Next, Scene};
use crate::text::{self, menu, trouble};
use crate::{
    Action, Config, Control, Effect, Input, Menu, Page, Screen, Sound, Storage, View, opening,
};

/// A scene, and where the player is in its menu.
struct Layer {
    scene: Box<dyn Scene>,
    /// The title of the menu that `selected` belongs to.
    menu_title: Option<String>,
    selected: usize,
}

impl Layer {
    fn new(scene: Box<dyn Scene>) -> Self {
        Self { scene, menu_title: None, selected: 0 }
    }
}

/// The whole game, less its looks.
///
/// ```
/// use lianliankan_app::{App, Config, Input, MemoryStorage, Platform, Screen};
///
/// let mut app = App::new(Config::new(Platform::Desktop, 7), Box::new(MemoryStorage::default()));
/// app.handle(Input::Confirm); // takes the lesson that the first start offers
/// assert!(matches!(app.view().screen, Screen::Table(_)));
/// ```
pub struct App {
    cx: Context,
    title: Layer,
    above: Vec<Layer>,
    /// The face's time at the last tick.
    last_tick: Option<u64>,
    /// The menu title and row that a screen reader heard last.
    spoken: (String, String),
}

impl App {
    /// Loads what the storage holds and opens on the title, or on an offer of the lesson.
    pub fn new(config: Config, storage: Box<dyn Storage>) -> Self {
        let cx = Context::new(config, storage);
        let first_start = !cx.progress.settings.welcomed && !cx.is_handheld();
        let title = Layer::new(Box::new(menus::Title));
        let mut app =
            Self { cx, title, above: Vec::new(), last_tick: None, spoken: Default::default() };
        let next =
            if first_start { Next::Push(Place::Welcome.scene(&mut app.cx)) } else { Next::Stay };
        app.go(next);
        app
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
        self.notice_new_menu();
    }

    /// Acts on an input at once.
    pub fn handle(&mut self, input: Input) {
        self.note(&input);
        let next = match &input {
            Input::Room { .. } | Input::Today(_) => return,
            Input::Open(bytes) if !self.cx.is_device() => return self.open(bytes),
            _ => self
                .with_top(|scene, cx| scene.input(&input, cx))
                .unwrap_or_else(|| self.navigate(&input)),
        };
        if input == Input::Hidden {
            self.cx.progress.vault.flush();
        }
        self.go(next);
    }

    /// Gives the solver one short slice of time, and says whether it wants more.
    pub fn think(&mut self) -> bool {
        if self.top().scene.is_thinking() {
            self.with_top(|scene, cx| scene.think(cx));
            self.notice_new_menu();
        }
        self.top().scene.is_thinking()
    }

    /// What the face has been asked to do since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.cx.take_effects()
    }

    /// What to draw now.
    pub fn view(&self) -> View {
        let screen = match self.form() {
            Some(form) => Screen::Menu(Box::new(form.menu)),
            None => {
                let table = self.top().scene.table(&self.cx);
                Screen::Table(Box::new(table.expect("a scene with no form shows a table")))
            }
        };
        let notice = self.cx.notice().map(|notice| notice.words.clone());
        View { screen, notice, style: self.cx.style() }
    }

    /// How long the face may sleep if no input comes: 0 while something moves or the solver works,
    /// and `None` for ever.
    pub fn wake_in_ms(&self) -> Option<u32> {
        let scene = &self.top().scene;
        let wakes = [
            scene.is_thinking().then_some(0),
            scene.wake_at(&self.cx),
            self.cx.notice().map(|notice| notice.until),
        ];
        wakes.into_iter().flatten().min().map(|at| at.saturating_sub(self.cx.now) as u32)
    }

    /// Whether the title shows, so that there is no screen to go back to.
    pub fn is_at_top(&self) -> bool {
        self.above.is_empty()
    }

    /// The next move of a known winning line, as on the screen. It spends nothing: it is for bots.
    pub fn safe_pair(&self) -> Option<Pair> {
        self.top().scene.safe_pair(&self.cx)
    }

    /// An earlier refusal gives way, but a report of lost data stays on top until it is read.
    fn open(&mut self, bytes: &[u8]) {
        let message = self.above.pop_if(|layer| layer.scene.message().is_some());
        self.handle(Input::Hidden);
        let next = self.with_top(|scene, cx| opening::open(bytes, scene, cx));
        self.go(next);
        if let Some(report) =
            message.filter(|layer| layer.scene.message() == Some(trouble::SAVED_DATA))
        {
            self.go(Next::Push(report.scene));
        }
    }

    fn top(&self) -> &Layer {
        self.above.last().unwrap_or(&self.title)
    }

    fn top_mut(&mut self) -> &mut Layer {
        self.above.last_mut().unwrap_or(&mut self.title)
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn Scene, &mut Context) -> T) -> T {
        act(self.above.last_mut().unwrap_or(&mut self.title).scene.as_mut(), &mut self.cx)
    }

    /// The top scene's form, with the player's selection.
    fn form(&self) -> Option<Form> {
        let top = self.top();
        let mut form = top.scene.form(&self.cx)?;
        if top.menu_title.as_ref() == Some(&form.menu.title) {
            form.menu.selected = top.selected.min(form.commands.len() - 1);
        }
        Some(form)
    }

    /// Does the part of an input that is the same on every screen.
    fn note(&mut self, input: &Input) {
        let cx = &mut self.cx;
        match input {
            Input::Direction(_) | Input::Confirm => cx.keyboard_in_use = true,
            Input::Tap(_) | Input::Row(_) => cx.keyboard_in_use = false,
            Input::Room { width, height } => cx.room = (*width, *height),
            Input::Today(date) => cx.config.today = Some(*date),
            Input::Shown => cx.progress.refresh(),
            Input::FileSaved(Ok(place)) => {
                cx.notify(&cx.fill(menu::SAVED_TO, &[&text::plain(place)]))
            }
            Input::FileSaved(Err(cause)) => {
                cx.warn(&cx.fill(trouble::FILE_NOT_SAVED, &[&text::plain(cause)]))
            }
            Input::Action(action @ (Action::Volume | Action::Mute | Action::FullScreen)) => {
                menus::shortcut(*action, cx)
            }
            _ => {}
        }
    }

    /// Applies an input to the menu that shows, if one does.
    fn navigate(&mut self, input: &Input) -> Next {
        let Some(Form { menu, commands, .. }) = self.form() else { return Next::Stay };
        let has_value = |row: usize| {
            menu.rows
                .get(row)
                .is_some_and(|row| matches!(row.control, Control::Stepper | Control::Switch(_)))
        };
        let (row, step) = match *input {
            Input::Back | Input::Leave => return Next::Pop,
            Input::Confirm => (menu.selected, Some(Step::Forward)),
            Input::Row(row) => (row, Some(Step::Forward)),
            Input::Previous(row) if has_value(row) => (row, Some(Step::Back)),
            Input::Hover(row) => (row, None),
            Input::Direction(Direction::Left) if has_value(menu.selected) => {
                (menu.selected, Some(Step::Back))
            }
            Input::Direction(Direction::Right) if has_value(menu.selected) => {
                (menu.selected, Some(Step::Forward))
            }
            Input::Direction(direction) => (neighbour(&menu, direction), None),
            _ => return Next::Stay,
        };
        let Some(&command) = commands.get(row) else { return Next::Stay };
        self.top_mut().selected = row;
        match step {
            Some(step) if menu.rows[row].enabled => {
                let next = self.with_top(|scene, cx| {
                    scene.run(command, step, cx).unwrap_or_else(|| menus::run(command, step, cx))
                });
                self.cx.sound(Sound::Choose);
                // It is the same menu, even if it is now in another language.
                if command == Command::Set(Knob::Language) {
                    self.top_mut().menu_title = self.form().map(|form| form.menu.title);
                }
                return next;
            }
            Some(_) => self.cx.sound(Sound::Refuse),
            None => {}
        }
        Next::Stay
    }

    fn go(&mut self, next: Next) {
        if !matches!(next, Next::Stay) {
            self.cx.leave_screen();
        }
        if matches!(next, Next::Pop | Next::Home) {
            self.cx.progress.vault.flush();
        }
        if matches!(next, Next::Home | Next::Visit(_)) {
            self.above.clear();
            self.title.menu_title = None;
        }
        if matches!(next, Next::Pop | Next::Swap(_)) {
            self.above.pop();
        }
        if let Next::Push(scene) | Next::Swap(scene) | Next::Visit(scene) = next {
            self.above.push(Layer::new(scene));
        }
        let mut wishes = self.above.iter().rev().filter_map(|layer| layer.scene.usual_tiles());
        self.cx.usual_tiles = wishes.next().unwrap_or_default();
        self.settle();
    }

    /// Time and the solver only ever lead from a board to a menu.
    fn notice_new_menu(&mut self) {
        if self.top().menu_title.is_none() {
            self.settle();
        }
    }

    /// Reports troubles, remembers the selection and speaks what changed.
    fn settle(&mut self) {
        self.report_troubles();
        let menu = self.form().map(|form| form.menu);
        match &menu {
            Some(menu) if self.cx.is_graphical() => self.speak(menu),
            _ => self.spoken = Default::default(),
        }
        let (title, selected) = menu.map_or((None, 0), |menu| (Some(menu.title), menu.selected));
        if self.top().menu_title != title {
            self.cx.leave_screen();
        }
        self.cx.settle_notice();
        let top = self.top_mut();
        (top.menu_title, top.selected) = (title, selected);
    }

    /// Lost data gets a page that waits to be read, unless a board is up.
    fn report_troubles(&mut self) {
        let mut page = Vec::new();
        for trouble in self.cx.progress.vault.take_troubles() {
            let words = trouble::of_storage(&trouble, &self.cx);
            if matches!(trouble, Trouble::Unreadable { .. }) && self.form().is_some() {
                page.push(words);
            } else {
                self.cx.warn(&words);
            }
        }
        if !page.is_empty() {
            self.above
                .push(Layer::new(Box::new(Message { title: trouble::SAVED_DATA, body: page })));
        }
    }

    fn speak(&mut self, menu: &Menu) {
        let with_value = |label: &str, value: &str| match value {
            "" => label.into(),
            _ => self.cx.fill(menu::LIST, &[&label, &value]),
        };
        let row = with_value(&menu.rows[menu.selected].label, &menu.rows[menu.selected].value);
        let mut words = Vec::new();
        if self.spoken.0 != menu.title {
            words.push(menu.title.clone());
            words.extend(menu.body.iter().cloned());
            words.extend(menu.facts.iter().map(|fact| with_value(&fact.label, &fact.value)));
        }
        if !words.is_empty() || self.spoken.1 != row {
            let stop = self.cx.say(menu::FULL_STOP);
            for sentence in words {
                let ends = sentence.ends_with(['.', '!', '?', '。', '！', '？']);
                self.cx.announce(&(sentence + if ends { "" } else { stop }));
            }
            self.cx.announce(&row);
        }
        self.spoken = (menu.title.clone(), row);
    }
}

/// The row that an arrow key leads to, wrapping at the ends.
fn neighbour(menu: &Menu, direction: Direction) -> usize {
    let count = menu.rows.len();
    let (across, down) = match menu.page {
        Page::Picker { columns } => (1, usize::from(columns) % count),
        _ => (0, 1),
    };
    let offset = match direction {
        Direction::Right => across,
        Direction::Down => down,
        Direction::Left => count - across,
        Direction::Up => count - down,
    };
    (menu.selected + offset) % count
}
