//! Runs the screens in eframe: events in, shapes and effects out.

use std::sync::mpsc::Receiver;
use std::time::Instant;

use app::{App, DataTable, Effect, Entry, Input, Locale};
use eframe::egui::accesskit::Action;
use eframe::egui::{
    Color32, Context, CursorIcon, Event, Id, InputState, Key, RawInput, Theme, Ui, ViewportCommand,
    Visuals,
};
use screens::{Driver, Frame, Pad};

use crate::backend::{Renderer, Ruler, install_fonts};
use crate::events::Translator;
use crate::table::{self, TableWidget};
use crate::{Peripherals, access, field};

/// The game as an [`eframe::App`].
pub struct Gui {
    driver: Driver,
    peripherals: Box<dyn Peripherals>,
    renderer: Renderer,
    events: Translator,
    /// Each gamepad's id and new state, or `None` when it is unplugged.
    pub(crate) pads: Option<Receiver<(usize, Option<Pad>)>>,
    /// When the last frame began, by egui's clock.
    last_frame: f64,
    /// The language that the fonts are ordered for.
    locale: Locale,
    full_screen: bool,
    is_typing: bool,
    table: TableWidget,
    /// What the table of the last frame held.
    shown_table: Option<DataTable>,
    /// Events that wait for the next frame, because the focus may move before them.
    waiting_events: Vec<Event>,
    /// The app has agreed to close.
    has_quit: bool,
    edge_colour: Color32,
}

impl Gui {
    /// Gives `ctx` the game's fonts and options.
    pub fn new(ctx: &Context, app: App, peripherals: impl Peripherals + 'static) -> Self {
        let locale = app.view().style.locale;
        install_fonts(ctx, locale);
        ctx.set_theme(Theme::Dark);
        // The screens leave out what is out of sight, so egui need not walk every mesh for that.
        ctx.tessellation_options_mut(|options| options.coarse_tessellation_culling = false);
        // The interface scales itself with the window.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Self {
            driver: Driver::new(app),
            peripherals: Box::new(peripherals),
            renderer: Renderer::default(),
            events: Translator::default(),
            pads: None,
            last_frame: 0.0,
            locale,
            full_screen: false,
            is_typing: false,
            table: TableWidget::default(),
            shown_table: None,
            waiting_events: Vec::new(),
            has_quit: false,
            edge_colour: Color32::BLACK,
        }
    }

    /// The game behind the picture.
    pub fn app(&self) -> &App {
        self.driver.app()
    }

    fn carry_out_effects(&mut self, ctx: &Context) {
        for effect in self.driver.take_effects() {
            match effect {
                Effect::Sound(sound, volume) => self.peripherals.play(sound, volume),
                Effect::Announce(text) => self.peripherals.announce(&text),
                Effect::Copy(text) => ctx.copy_text(text),
                Effect::SaveFile { name, text } => self.peripherals.save_file(&name, &text),
                Effect::SaveBundle { name, bundle } => self.peripherals.save_bundle(&name, bundle),
                Effect::PickFile => self.peripherals.pick_file(),
                Effect::PickPhotos => self.peripherals.pick_photos(),
                Effect::Quit => {
                    self.has_quit = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
                // Only a page offers these.
                Effect::Share(_)
                | Effect::Print(_)
                | Effect::Finished { .. }
                | Effect::Buzz(_)
                | Effect::Speak(_)
                | Effect::FetchPuzzles
                | Effect::LoadLanguage(_)
                | Effect::FetchEmoji(_)
                | Effect::FetchDeferred => {}
            }
        }
    }

    /// Hands this frame's events over one by one, in their order.
    fn read_events(&mut self, ctx: &Context) {
        let now = ctx.time();
        for event in ctx.input(|input| input.events.clone()) {
            if let Some(event) = self.events.translate(&event) {
                self.driver.event(event, now);
            }
            match event {
                Event::Paste(text) => {
                    if let Some(input) = self.pasted(&text) {
                        self.driver.handle(input, now);
                    }
                }
                Event::AccessKitActionRequest(request) if request.action == Action::Click => {
                    if let Some(id) = access::target_of(&self.driver, request.target_node) {
                        self.driver.press(id, now);
                    }
                }
                Event::WindowFocused(focused) => {
                    self.driver.handle(if focused { Input::Shown } else { Input::Hidden }, now);
                }
                _ => {}
            }
        }
    }

    /// What a paste means, unless the focused field takes it.
    fn pasted(&self, text: &str) -> Option<Input> {
        match &self.shown_table {
            Some(table) => table.paste(text),
            None => (!self.is_typing || !Entry::takes(text)).then(|| Input::Open(text.into())),
        }
    }

    /// Shows the frame's field or table, and gives what the player did there.
    fn show_widgets(&mut self, ui: &mut Ui, frame: &Frame) -> Vec<Input> {
        let mut inputs = Vec::new();
        match &frame.table {
            Some(area) => inputs = self.table.show(ui, area),
            None => self.table = TableWidget::default(),
        }
        if let Some(field) = &frame.field {
            inputs.extend(field::show(ui, field, Id::unique(&field.entry.prompt)).map(Input::Text));
        }
        let is_taken =
            |event: &Event| matches!(event, Event::Paste(text) if self.pasted(text).is_some());
        // egui's field also acts on a paste and on Ctrl-Z. Where the app does, its edit is dropped.
        let is_undo = |event: &Event| match event {
            Event::Key { key: Key::Z, pressed: true, modifiers, .. } => modifiers.command,
            _ => false,
        };
        let undoes =
            |input: &InputState| self.shown_table.is_some() && input.events.iter().any(is_undo);
        if ui.input(|input| input.events.iter().any(is_taken) || undoes(input)) {
            inputs.retain(|input| !matches!(input, Input::Text(_)));
        }
        inputs
    }

    fn draw(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let frame = self.driver.frame(ctx.time(), &mut Ruler(ui.painter()));
        let photos = self.driver.view().map_or(&[][..], |view| &view.photos);
        self.renderer.paint(ui.painter(), &frame.shapes, photos);
        access::publish(&self.driver, &ctx);
        if frame.points_at_button {
            ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        self.is_typing = frame.field.is_some() || frame.table.is_some();
        self.shown_table = frame.table.as_ref().map(|area| area.table.clone());
        self.edge_colour = frame.edge_colour;
        for input in self.show_widgets(ui, &frame) {
            self.driver.handle(input, ctx.time());
            ctx.request_repaint();
        }
        self.carry_out_effects(&ctx);
        if let Some(view) = self.driver.view() {
            if std::mem::replace(&mut self.full_screen, view.style.full_screen) != self.full_screen
            {
                self.peripherals.set_full_screen(&ctx, self.full_screen);
            }
            if std::mem::replace(&mut self.locale, view.style.locale) != self.locale {
                install_fonts(&ctx, self.locale);
                ctx.request_repaint();
            }
            self.peripherals.drawn(&ctx, view);
        }
        match frame.wake {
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
        for input in self.peripherals.take_inputs(ctx) {
            self.driver.handle(input, ctx.time());
        }
        // Every program hears a pad, and the player may be steering another.
        let is_focused = ctx.input(|input| input.focused);
        for (id, pad) in self.pads.iter().flat_map(Receiver::try_iter) {
            let pad = pad.map(|pad| if is_focused { pad } else { Pad::default() });
            self.driver.pad(id, pad, ctx.time());
        }
        if let Some(notice) = self.peripherals.take_notice() {
            self.driver.notify(notice, ctx.time());
        }
        let is_closing = !self.has_quit && ctx.input(|input| input.viewport().close_requested());
        if is_closing {
            self.driver.handle(Input::Quit, ctx.time());
        }
        self.carry_out_effects(ctx);
        if is_closing && !self.has_quit {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.last_frame = ctx.time();
        let safe = ctx.content_rect();
        self.driver.resize(ctx.viewport_rect().size(), safe, ctx.pixels_per_point());
        self.driver.set_dropping(ctx.input(|input| !input.raw.hovered_files.is_empty()));
        // A text field takes its keys while it is drawn, and they must come before an Enter.
        let was_typing = self.is_typing;
        if !was_typing {
            self.read_events(&ctx);
        }
        let (start, share) = (Instant::now(), self.driver.app().thinking_seconds());
        self.driver.think(ctx.time(), || start.elapsed().as_secs_f64() < share);
        self.draw(ui);
        if was_typing && ui.input(|input| !input.events.is_empty()) {
            self.read_events(&ctx);
            self.carry_out_effects(&ctx);
            ctx.request_repaint();
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.splice(..0, self.waiting_events.drain(..));
        // An event that may move the focus gets a frame to itself, so that typing lands where it was aimed.
        if self.shown_table.is_some()
            && let Some(index) = input.events.iter().position(table::may_move_focus)
        {
            self.waiting_events = input.events.split_off(index.max(1));
            ctx.request_repaint();
        }
        // egui makes its glyph texture as wide as it may, which would cost 16 MB for nothing.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.driver.handle(Input::Hidden, self.last_frame);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        self.edge_colour.to_normalized_gamma_f32()
    }
}
