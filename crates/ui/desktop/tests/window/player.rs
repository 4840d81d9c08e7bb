//! Someone in front of the real widgets, with a mouse, a keyboard and fingers.

use std::cell::RefCell;
use std::rc::Rc;

use app::{BoardScreen, Input, Locale, Menu, Sound, View, Volume};
use eframe::egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase,
    Vec2, ViewportId, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use lianliankan_desktop::{Gui, Peripherals};
use rules::Pos;

use crate::scenes::Scene;
use crate::script::{self, Script};

pub const DESKTOP: Vec2 = vec2(1120.0, 700.0);
pub const PHONE: Vec2 = vec2(390.0, 844.0);
const FRAME_SECONDS: f64 = 0.05;

/// What passes between the game and its peripherals.
#[derive(Default)]
pub struct World {
    pub inputs: Vec<Input>,
    pub notice: Option<String>,
    pub sounds: Vec<Sound>,
    pub announced: Vec<String>,
    pub saved: Vec<(String, String)>,
    pub picks: usize,
    pub full_screen: bool,
}

struct Shared(Rc<RefCell<World>>);

impl Peripherals for Shared {
    fn take_inputs(&mut self, _: &Context) -> Vec<Input> {
        std::mem::take(&mut self.0.borrow_mut().inputs)
    }
    fn take_notice(&mut self) -> Option<String> {
        self.0.borrow_mut().notice.take()
    }
    fn play(&mut self, sound: Sound, _: Volume) {
        self.0.borrow_mut().sounds.push(sound);
    }
    fn announce(&mut self, text: &str) {
        self.0.borrow_mut().announced.push(text.into());
    }
    fn save_file(&mut self, name: &str, text: &str) {
        self.0.borrow_mut().saved.push((name.into(), text.into()));
    }
    fn pick_file(&mut self) {
        self.0.borrow_mut().picks += 1;
    }
    fn set_full_screen(&mut self, _: &Context, full_screen: bool) {
        self.0.borrow_mut().full_screen = full_screen;
    }
}

pub struct Player {
    pub harness: Harness<'static, Gui>,
    pub world: Rc<RefCell<World>>,
    seconds: f64,
}

pub fn button(at: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos: at, button, pressed, modifiers: Modifiers::NONE }
}

pub fn click(at: Pos2) -> [Event; 3] {
    let [down, up] = [true, false].map(|pressed| button(at, PointerButton::Primary, pressed));
    [Event::PointerMoved(at), down, up]
}

pub fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

impl Player {
    pub fn at(scene: Scene, window: Vec2) -> Self {
        let mut script = Script::new(Locale::ENGLISH, window);
        scene(&mut script);

        let world = Rc::<RefCell<World>>::default();
        let builder = Harness::builder().with_size(window).with_max_steps(0).with_step_dt(0.001);
        let harness = builder.build_eframe(|creation| {
            Gui::new(&creation.egui_ctx, script.app, Shared(world.clone()))
        });
        let mut player = Self { harness, world, seconds: 0.0 };
        player.frame([]);
        player
    }

    /// One frame, in which all these events arrive.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.seconds += FRAME_SECONDS;
        self.harness.input_mut().time = Some(self.seconds);
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    pub fn wait(&mut self, seconds: f64) {
        self.seconds += seconds - FRAME_SECONDS;
        self.frame([]);
    }

    pub fn resize(&mut self, window: Vec2) {
        self.harness.set_size(window);
        self.frame([]);
    }

    /// How long the window would now sleep, once it has drawn what it still wants to.
    pub fn sleep_seconds(&mut self) -> f64 {
        for _ in 0..400 {
            self.frame([]);
            let delay = self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
            if !delay.is_zero() {
                return delay.as_secs_f64();
            }
        }
        0.0
    }

    pub fn rect(&self, label: &str) -> Rect {
        use eframe::egui::Role::{Button, Switch, TextInput};
        let found = [Button, Switch, TextInput]
            .into_iter()
            .find_map(|role| self.harness.query_by_role_and_label(role, label));
        found.unwrap_or_else(|| panic!("no {label} in {:#?}", self.harness.root())).rect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn click(&mut self, label: &str) {
        self.frame(click(self.rect(label).center()));
        self.wait(0.6);
    }

    pub fn press(&mut self, pressed: Key) {
        self.frame([key(pressed, true), key(pressed, false)]);
    }

    pub fn write(&mut self, text: &str) {
        self.frame([Event::Text(text.into())]);
    }

    pub fn view(&self) -> View {
        self.harness.state().app().view()
    }

    pub fn board_screen(&self) -> Box<BoardScreen> {
        script::board_screen(self.harness.state().app()).expect("a board is up")
    }

    pub fn menu(&self) -> Box<Menu> {
        script::menu(self.harness.state().app()).expect("a menu is up")
    }

    pub fn tiles(&self) -> usize {
        self.board_screen().board.tiles.len()
    }

    pub fn chosen(&self) -> Option<Pos> {
        self.board_screen().board.tiles.iter().find(|tile| tile.chosen).map(|tile| tile.cell)
    }

    /// Where the tile of a cell is drawn, found by its accessible name.
    pub fn tile(&self, cell: Pos) -> Rect {
        let tile = self.board_screen().board.tiles.into_iter().find(|tile| tile.cell == cell);
        self.rect(&self.view().style.tile_name(&tile.expect("the cell has a tile")))
    }

    /// The centres of the two tiles of a safe move, while there is one.
    pub fn safe_pair(&self) -> Option<[Pos2; 2]> {
        let pair = self.harness.state().app().safe_pair()?;
        Some([pair.0, pair.1].map(|cell| self.tile(cell).center()))
    }
}
