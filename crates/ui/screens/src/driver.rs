//! The game's loop: time, input, thinking, drawing, and when to wake again.

use app::{App, Effect, Entry, Input, Screen, View};
use ecolor::Color32;
use emath::{Rect, Vec2};

use crate::keys::KeyCommand;
use crate::pads::{Pads, Push};
use crate::paint::Window;
use crate::pointer::Pointers;
use crate::presenter::Presenter;
use crate::target::{Pointing, Press};
use crate::{Backend, Event, Font, Key, Pad, Shape, TableArea, Target, board_screen, keys};

const NOTICE_SECONDS: f64 = 7.0;
/// How often to look again for pictures that are on their way.
const WAITING_SECONDS: f64 = 0.1;

/// One picture of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// What to paint, from the back to the front.
    pub shapes: Vec<Shape>,
    /// How many seconds the frontend may sleep if nothing happens; `None` is for ever.
    pub wake: Option<f64>,
    /// Whether the mouse is over something that a click would press.
    pub points_at_button: bool,
    /// The text field, if the screen has one.
    pub field: Option<Field>,
    /// The table, if the screen has one.
    pub table: Option<TableArea>,
    /// The colour for whatever frames the window, such as a browser's bars.
    pub edge_colour: Color32,
}

/// A line of text that the frontend lets the player edit, answering with [`Input::Text`]. The frame
/// holds only the box around it.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Where the text goes.
    pub rect: Rect,
    /// What it holds.
    pub entry: Entry,
    /// How it is set.
    pub font: Font,
    /// The colour of the text and the caret.
    pub ink: Color32,
    /// The colour of the prompt.
    pub hint: Color32,
    /// The colour behind selected text.
    pub selection: Color32,
}

/// The app's clock: the frontend's, less the time in which a board was up but could not be seen.
#[derive(Default)]
struct Clock {
    frontend_ms: Option<u64>,
    withheld_ms: u64,
    is_held: bool,
}

impl Clock {
    fn advance(&mut self, seconds: f64) -> u64 {
        let now = (seconds * 1000.0) as u64;
        let before = self.frontend_ms.replace(now).unwrap_or(now);
        if self.is_held {
            self.withheld_ms += now.saturating_sub(before);
        }
        now.saturating_sub(self.withheld_ms)
    }
}

/// The game with its screens. Times are in seconds, on any clock that does not follow the calendar.
pub struct Driver {
    app: App,
    presenter: Presenter,
    pointers: Pointers,
    pads: Pads,
    held_keys: Vec<Key>,
    clock: Clock,
    /// The window's size, its safe part and its pixel ratio, as the frontend last gave them.
    window: (Vec2, Rect, f32),
    /// The size of text, and whether two play, when the window was last taken up.
    fitted_for: (u16, bool),
    /// What the app was last told about the board's space.
    space: Vec2,
    /// The frontend's notice, and when it ends.
    notice: Option<(String, f64)>,
    effects: Vec<Effect>,
}

/// What in a view decides how much space a board has.
fn needs(view: &View) -> (u16, bool) {
    let is_shared =
        matches!(&view.screen, Screen::Board(screen) if screen.second_player().is_some());
    (view.style.text_percent, is_shared)
}

impl Driver {
    /// Takes over an app. Call [`Driver::resize`] next.
    pub fn new(app: App) -> Self {
        Self {
            window: (Vec2::ZERO, Rect::ZERO, 1.0),
            fitted_for: needs(&app.view()),
            app,
            presenter: Presenter::default(),
            pointers: Pointers::default(),
            pads: Pads::default(),
            held_keys: Vec::new(),
            clock: Clock::default(),
            space: Vec2::ZERO,
            notice: None,
            effects: Vec::new(),
        }
    }

    /// The game behind the picture.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Takes up the window's size, the part of it that no notch covers, and how many pixels make a
    /// point.
    pub fn resize(&mut self, window: Vec2, safe: Rect, pixel_ratio: f32) {
        self.window = (window, safe, pixel_ratio);
        let (text_percent, is_shared) = self.fitted_for;
        self.presenter.window = Window::new(window, safe, pixel_ratio, text_percent);
        let space =
            board_screen::space(self.presenter.window, is_shared) * self.presenter.window.scale;
        if std::mem::replace(&mut self.space, space) != space {
            self.app.handle(Input::BoardArea { width: space.x as u32, height: space.y as u32 });
        }
    }

    /// Acts on an event at once, and says whether it is one that the game uses.
    pub fn event(&mut self, event: Event, now: f64) -> bool {
        let is_unseen = self.advance(now);
        let inputs = match event {
            Event::Key { .. } if is_unseen => Vec::new(),
            Event::Key { key, modifiers, repeat } => {
                if !self.held_keys.contains(&key) {
                    self.held_keys.push(key);
                }
                let Some(command) = keys::read(key, modifiers, &self.presenter) else {
                    return false;
                };
                self.carry_out(command, repeat);
                return true;
            }
            // Shift may have changed what the key types since it went down.
            Event::KeyUp(key) => {
                let is_character = |key| matches!(key, Key::Character { .. });
                self.held_keys
                    .retain(|&held| held != key && !(is_character(held) && is_character(key)));
                return false;
            }
            _ => {
                if event == Event::FocusLost {
                    self.held_keys.clear();
                    self.pads.let_go();
                }
                self.pointers.read(event, now, &mut self.presenter)
            }
        };
        self.pass_on(inputs);
        true
    }

    /// Takes up a gamepad's new state, or with `None` that it is unplugged. The id lasts as long as
    /// it is plugged in.
    pub fn pad(&mut self, id: usize, state: Option<Pad>, now: f64) {
        let is_unseen = self.advance(now);
        let pushes = self.pads.update(id, state, now);
        if !is_unseen {
            self.push_buttons(pushes);
        }
    }

    /// Acts at once on something from outside: a file, a link, the date, the text of a field.
    pub fn handle(&mut self, input: Input, now: f64) {
        self.advance(now);
        // The frontend has been telling how far it is with them.
        self.notice.take_if(|_| matches!(input, Input::Photos(_)));
        self.pass_on(vec![input]);
    }

    /// Calls the app in a way that no input does, and takes up the screen that results.
    pub fn change_app(&mut self, change: impl FnOnce(&mut App), now: f64) {
        self.advance(now);
        change(&mut self.app);
        self.follow(&self.app.view());
    }

    /// Presses one of the [`Driver::targets`], as a screen reader does.
    pub fn press(&mut self, id: u64, now: f64) {
        self.advance(now);
        let press =
            self.targets().into_iter().find(|target| target.id == id).and_then(|it| it.press);
        let input = press.and_then(|press| self.presenter.activate(&press));
        self.pass_on(input.into_iter().collect());
    }

    /// What the frontend has been asked to do since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.append(&mut self.app.take_effects());
        std::mem::take(&mut self.effects)
    }

    /// Shows and speaks a passing message of the frontend's own.
    pub fn notify(&mut self, text: String, now: f64) {
        self.effects.push(Effect::Announce(text.clone()));
        self.notice = Some((text, now + NOTICE_SECONDS));
    }

    /// Says whether a file hovers over the window.
    pub fn set_dropping(&mut self, is_dropping: bool) {
        self.presenter.is_dropping = is_dropping;
    }

    /// Measures all text anew, because a font has arrived.
    pub fn forget_measures(&mut self) {
        self.presenter.forget_measures();
    }

    /// Gives the time, and lets the solver work for as long as `has_time` allows.
    pub fn think(&mut self, now: f64, mut has_time: impl FnMut() -> bool) {
        self.advance(now);
        while self.app.think() && has_time() {}
    }

    /// Lays out and paints what shows now.
    pub fn frame(&mut self, now: f64, backend: &mut dyn Backend) -> Frame {
        self.advance(now);
        let inputs = self.pointers.wait(now, &mut self.presenter);
        self.pass_on(inputs);
        let repeats = self.pads.repeats(now);
        self.push_buttons(repeats);
        self.notice.take_if(|(_, end)| *end <= now);
        let mut view = self.app.view();
        view.notice = view.notice.or_else(|| Some(self.notice.clone()?.0));
        self.follow(&view);

        let pointing = Pointing { keys: self.held_keys.clone(), ..self.pointers.pointing() };
        let painted = self.presenter.draw(view, &pointing, now, backend);
        // Painting a board for the first time may be slow, so its clock waits for the next frame.
        self.clock.is_held = self.presenter.is_board_unseen();

        let app = self.app.wake_in_ms().map(|ms| f64::from(ms) / 1000.0);
        let own = [self.pointers.due(), self.pads.due(), self.notice.as_ref().map(|(_, end)| *end)];
        let own = own.into_iter().flatten().map(|time| (time - now).max(0.0));
        let wake = if self.presenter.is_waiting() {
            Some(WAITING_SECONDS)
        } else if self.clock.is_held {
            Some(0.0)
        } else {
            own.chain(app).chain(painted.wake).reduce(f64::min)
        };
        let hovered = pointing.mouse.and_then(|at| self.presenter.targets.under(at));
        Frame {
            shapes: painted.shapes,
            wake,
            points_at_button: hovered.is_some_and(|it| !matches!(it, Press::Board | Press::Scroll)),
            field: painted.field,
            table: painted.table,
            edge_colour: painted.edge_colour,
        }
    }

    /// What the last frame showed.
    pub fn view(&self) -> Option<&View> {
        self.presenter.view()
    }

    /// Whether the window should fill the screen, as of the last event.
    pub fn wants_full_screen(&self) -> bool {
        self.app.view().style.full_screen
    }

    /// All that a screen reader can read or press in the last frame, in reading order.
    pub fn targets(&self) -> Vec<Target> {
        self.presenter.named_targets()
    }

    fn push_buttons(&mut self, pushes: Vec<Push>) {
        for push in pushes {
            if let Some(command) = push.command(&self.presenter) {
                self.carry_out(command, push.is_repeat);
            }
        }
    }

    fn carry_out(&mut self, command: KeyCommand, is_repeat: bool) {
        // A hidden cursor must show before its way to a side can be counted.
        if let KeyCommand::Jump(side) = command
            && self.presenter.hides_cursor()
        {
            self.pass_on(vec![Input::Direction(side)]);
        }
        let inputs = command.carry_out(is_repeat, &mut self.presenter);
        self.pass_on(inputs);
    }

    /// Gives the app the time, and says whether that brought another screen.
    fn advance(&mut self, now: f64) -> bool {
        let before = self.app.screen_id();
        self.app.tick(self.clock.advance(now));
        let is_new = self.app.screen_id() != before;
        if is_new {
            self.follow(&self.app.view());
        }
        is_new
    }

    fn pass_on(&mut self, inputs: Vec<Input>) {
        let may_change = inputs.iter().any(|it| !matches!(it, Input::Drag(_)));
        let mut inputs = inputs.into_iter().peekable();
        while let Some(input) = inputs.next() {
            // Of a jump across the board, only its end is worth speaking.
            let is_passing = matches!(input, Input::Direction(_)) && inputs.peek() == Some(&input);
            self.effects.append(&mut self.app.take_effects());
            self.app.handle(input);
            if is_passing {
                self.app.take_effects();
            }
        }
        if may_change {
            self.follow(&self.app.view());
        }
    }

    /// Once another screen is up, nothing that was aimed at the one before may land.
    fn follow(&mut self, view: &View) {
        if std::mem::replace(&mut self.fitted_for, needs(view)) != self.fitted_for {
            let (size, safe, pixel_ratio) = self.window;
            self.resize(size, safe, pixel_ratio);
        }
        if self.presenter.follow(view) {
            self.pointers.let_go();
            self.pads.let_go();
            self.clock.is_held = self.presenter.is_board_unseen();
        }
    }
}
