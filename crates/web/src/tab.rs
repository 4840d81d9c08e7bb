//! Stands between eframe and the [`Gui`], to add to what goes in and to keep what comes out.

use std::any::Any;

use eframe::egui::accesskit::TreeUpdate;
use eframe::egui::{Context, Event, FullOutput, RawInput, Ui, Visuals};
use eframe::{App, Frame};
use gui::Gui;

pub(crate) struct Tab {
    pub(crate) ctx: Context,
    pub(crate) gui: Gui,
    /// What the last frame showed.
    pub(crate) tree: Option<TreeUpdate>,
    /// Events for the next frame.
    pub(crate) pending: Vec<Event>,
}

impl Tab {
    pub(crate) fn new(ctx: &Context, gui: Gui) -> Self {
        Self { ctx: ctx.clone(), gui, tree: None, pending: Vec::new() }
    }
}

impl App for Tab {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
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
