//! One frame: time, input, thinking, effects, drawing, and when to wake again.

use std::time::Duration;

use app::{App, Effect, Input, Screen, View};
use eframe::egui::accesskit::Action;
use eframe::egui::{
    Context, CursorIcon, Event, RawInput, Theme, Ui, Vec2, ViewportCommand, Visuals,
};
use web_time::Instant;

use crate::keys::Keys;
use crate::paint::{install_fonts, theme};
use crate::pointer::Pointer;
use crate::stage::Stage;
use crate::target::Press;
use crate::{Host, field};

/// The solver's share of a frame.
const THINKING: Duration = Duration::from_millis(3);
const NOTICE_SECONDS: f64 = 7.0;

/// The game as an [`eframe::App`].
pub struct Gui {
    app: App,
    host: Box<dyn Host>,
    stage: Stage,
    pointer: Pointer,
    keys: Keys,
    /// What the app was last told about the board's room.
    room: Vec2,
    last_frame: Instant,
    full_screen: bool,
    /// The host's notice, and when it ends.
    notice: Option<(String, f64)>,
}

impl Gui {
    /// Gives `ctx` the game's fonts and options.
    pub fn new(ctx: &Context, app: App, host: impl Host + 'static) -> Self {
        install_fonts(ctx);
        ctx.set_theme(Theme::Dark);
        // The interface scales itself with the window.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Self {
            app,
            host: Box::new(host),
            stage: Stage::default(),
            pointer: Pointer::default(),
            keys: Keys::default(),
            room: Vec2::ZERO,
            last_frame: Instant::now(),
            full_screen: false,
            notice: None,
        }
    }

    /// The game behind the picture.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Takes an input between frames and carries out its effects at once, for when no further frame
    /// may come, as in a tab that is closing.
    pub fn handle(&mut self, ctx: &Context, input: Input) {
        // egui's clock stands still between frames.
        self.app.tick((ctx.time() * 1000.0) as u64 + self.last_frame.elapsed().as_millis() as u64);
        self.app.handle(input);
        self.carry_out_effects(ctx);
        ctx.request_repaint();
    }

    fn carry_out_effects(&mut self, ctx: &Context) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Sound(sound, volume) => self.host.play(sound, volume),
                Effect::Announce(text) => self.host.announce(&text),
                Effect::Copy(text) => self.host.copy(ctx, text),
                Effect::SaveFile { name, text } => self.host.save_file(&name, &text),
                Effect::PickFile => self.host.pick_file(),
                Effect::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
                _ => {}
            }
        }
    }

    /// Hands this frame's events to the app one by one, in their order.
    fn read_events(&mut self, ui: &Ui) {
        let now = ui.ctx().time();
        let mut is_stale = false;
        for event in ui.input(|input| input.events.clone()) {
            // An input may have brought up another screen, which the next event is meant for.
            if is_stale
                && (Pointer::presses(&event)
                    || matches!(event, Event::Text(_) | Event::Key { pressed: true, .. }))
            {
                let mut unseen = ui.painter().clone();
                unseen.set_invisible();
                self.stage.draw(unseen, &self.app.view(), &self.pointer.pointing());
                is_stale = false;
            }
            let mut inputs = self.pointer.read(&event, now, &mut self.stage);
            inputs.extend(self.keys.read(&event, &mut self.stage));
            match event {
                Event::AccessKitActionRequest(request) if request.action == Action::Click => {
                    let press = self.stage.targets.of_node(request.target_node).cloned();
                    inputs.extend(press.and_then(|press| self.stage.activate(&press)));
                }
                Event::WindowFocused(focused) if cfg!(not(target_arch = "wasm32")) => {
                    inputs.push(if focused { Input::Shown } else { Input::Hidden });
                }
                _ => {}
            }
            for input in inputs {
                is_stale |= !matches!(input, Input::Hover(_) | Input::Drag(_));
                self.app.handle(input);
            }
        }
        for input in self.pointer.wait(now, &mut self.stage) {
            self.app.handle(input);
        }
    }

    fn view(&mut self, now: f64) -> View {
        if let Some(notice) = self.host.take_notice() {
            self.host.announce(&notice);
            self.notice = Some((notice, now + NOTICE_SECONDS));
        }
        self.notice.take_if(|(_, end)| *end <= now);
        let mut view = self.app.view();
        view.notice = view.notice.or_else(|| Some(self.notice.clone()?.0));
        view
    }

    fn draw(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let view = self.view(ctx.time());
        let pointing = self.pointer.pointing();
        self.stage.draw(ui.painter().clone(), &view, &pointing);
        self.stage.targets.publish(&ctx);
        let hovered = pointing.mouse.and_then(|at| self.stage.targets.under(at).next());
        if hovered.is_some_and(|press| !matches!(press, Press::Board | Press::Scroll)) {
            ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        if let (Some(rect), Screen::Menu(menu)) = (self.stage.layout.field, &view.screen)
            && let Some(entry) = &menu.entry
            && let Some(text) = field::show(ui, rect, self.stage.targets.scale, entry)
        {
            self.app.handle(Input::Text(text));
        }
        if std::mem::replace(&mut self.full_screen, view.style.full_screen) != self.full_screen {
            self.host.set_full_screen(&ctx, self.full_screen);
        }
        self.host.drawn(&ctx, &self.app, &view);
    }

    fn plan_next_frame(&self, ctx: &Context) {
        let app = self.app.wake_in_ms().map(|ms| f64::from(ms) / 1000.0);
        let own = [self.pointer.due(), self.notice.as_ref().map(|(_, end)| *end)];
        let own = own.into_iter().flatten().map(|time| time - ctx.time());
        match own.chain(app).reduce(f64::min) {
            None => {}
            Some(..=0.0) => ctx.request_repaint(),
            // egui wakes one frame early, which would be a frame in which nothing is due yet.
            Some(wait) => {
                ctx.request_repaint_after_secs(wait as f32 + ctx.input(|input| input.predicted_dt))
            }
        }
    }
}

impl eframe::App for Gui {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.app.tick((ctx.time() * 1000.0) as u64);
        for input in self.host.take_inputs(ctx) {
            self.app.handle(input);
        }
        self.carry_out_effects(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.last_frame = Instant::now();
        let room = self.stage.begin_frame(&ctx, self.host.insets());
        if std::mem::replace(&mut self.room, room) != room {
            self.app.handle(Input::Room { width: room.x as u32, height: room.y as u32 });
        }
        // A text field takes its keys while it is drawn, and they must come before an Enter.
        let is_typing = self.stage.layout.field.is_some();
        if !is_typing {
            self.read_events(ui);
        }
        let start = Instant::now();
        while self.app.think() && start.elapsed() < THINKING {}
        self.carry_out_effects(&ctx);
        self.draw(ui);
        if is_typing && ui.input(|input| !input.events.is_empty()) {
            self.read_events(ui);
            self.carry_out_effects(&ctx);
            ctx.request_repaint();
        }
        self.plan_next_frame(&ctx);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        // egui makes its glyph texture as wide as it may, which would cost 16 MB for nothing.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.handle(Input::Hidden);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        theme::JADE.ground[1].to_normalized_gamma_f32()
    }
}
