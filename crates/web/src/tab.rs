//! Stands between eframe and the [`Gui`], to mend what goes in and to keep what comes out.

use std::any::Any;

use eframe::egui::accesskit::TreeUpdate;
use eframe::egui::{Context, Event, FullOutput, Pos2, RawInput, Ui, Visuals};
use eframe::{App, Frame};
use gui::Gui;

pub(crate) struct Tab {
    pub(crate) ctx: Context,
    pub(crate) gui: Gui,
    /// What the last frame showed.
    pub(crate) tree: Option<TreeUpdate>,
    /// Events for the next frame.
    pub(crate) pending: Vec<Event>,
    /// Where the pointer last went down or up, and which.
    last_button: Option<(Pos2, bool)>,
}

impl Tab {
    pub(crate) fn new(ctx: &Context, gui: Gui) -> Self {
        Self { ctx: ctx.clone(), gui, tree: None, pending: Vec::new(), last_button: None }
    }

    /// eframe reports a finger twice, as a pointer and as a touch, which would choose a tile and
    /// release it again.
    fn is_echo(&mut self, event: &Event) -> bool {
        let &Event::PointerButton { pos, pressed, .. } = event else { return false };
        let last = self.last_button.replace((pos, pressed));
        last.is_some_and(|(at, was_pressed)| was_pressed == pressed && at.distance(pos) < 2.0)
    }
}

impl App for Tab {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.retain(|event| !self.is_echo(event));
        input.events.append(&mut self.pending);
        self.gui.raw_input_hook(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut Frame) {
        self.gui.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.gui.ui(ui, frame);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.gui.output_hook(ctx, output);
        self.tree = output.platform_output.accesskit_update.take();
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.gui.clear_color(visuals)
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
