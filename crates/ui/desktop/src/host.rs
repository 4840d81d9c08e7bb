//! What differs between a desktop window and a browser page.

use app::{App, Input, Sound, View, Volume};
use eframe::egui::{Context, ViewportCommand, epaint::MarginF32};

/// The world around a [`Gui`](crate::Gui).
///
/// A host that has something new to tell asks for a frame with [`Context::request_repaint`].
pub trait Host {
    /// What arrived from outside since the last call: files, links, the date and so on. It is
    /// asked while the game is hidden too.
    ///
    /// Keys, pointers and pasted text are not the host's business. In a browser focus is, since a
    /// page has other things to focus on.
    fn take_inputs(&mut self, ctx: &Context) -> Vec<Input>;

    /// A passing message of the host's own, in the language of the last view.
    fn take_notice(&mut self) -> Option<String> {
        None
    }

    /// Plays a sound.
    fn play(&mut self, sound: Sound, volume: Volume);

    /// Says this to a screen reader.
    fn announce(&mut self, text: &str);

    /// Gives the player a file, and later answers with [`Input::FileSaved`].
    fn save_file(&mut self, name: &str, text: &str);

    /// Lets the player pick a file, and later answers with [`Input::Open`].
    fn pick_file(&mut self);

    /// Lets the player pick photos, and later answers with [`Input::Photos`].
    fn pick_photos(&mut self) {}

    /// Puts text on the clipboard.
    fn copy(&mut self, ctx: &Context, text: String) {
        ctx.copy_text(text);
    }

    /// Enters or leaves full screen.
    fn set_full_screen(&mut self, ctx: &Context, full_screen: bool) {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(full_screen));
    }

    /// How far notches and rounded corners reach in from each side, in points.
    fn insets(&self) -> MarginF32 {
        MarginF32::ZERO
    }

    /// A look at each frame once it is drawn. Where its tiles and buttons lie is in egui's
    /// AccessKit tree: each is a labelled node that takes a click.
    fn drawn(&mut self, _ctx: &Context, _app: &App, _view: &View) {}
}
