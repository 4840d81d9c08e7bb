//! The speaker, the file dialogs and the screen reader, behind a trait so that tests need none.

use app::{Input, Sound, View, Volume};
use eframe::egui::{Context, ViewportCommand};

/// All that a [`Gui`](crate::Gui) uses beyond its window.
///
/// To be asked for inputs, request a frame with [`Context::request_repaint`].
pub trait Peripherals {
    /// What arrived since the last call, such as files and the date. It is asked while the game is
    /// hidden too.
    fn take_inputs(&mut self, ctx: &Context) -> Vec<Input>;

    /// A passing message, such as why a dialog failed, in the language of the last view.
    fn take_notice(&mut self) -> Option<String> {
        None
    }

    /// Plays a sound.
    fn play(&mut self, sound: Sound, volume: Volume);

    /// Says this to a screen reader.
    fn announce(&mut self, text: &str);

    /// Gives the player a file, and later answers with [`Input::FileSaved`].
    fn save_file(&mut self, name: &str, text: &str);

    /// The same for a list together with the game.
    fn save_bundle(&mut self, _name: &str, _bundle: bundle::Bundle) {}

    /// Lets the player pick a file, and later answers with [`Input::OpenFile`].
    fn pick_file(&mut self);

    /// Lets the player pick photos, and later answers with [`Input::Photos`].
    fn pick_photos(&mut self) {}

    /// Enters or leaves full screen.
    fn set_full_screen(&mut self, ctx: &Context, full_screen: bool) {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(full_screen));
    }

    /// Follows the view that was just drawn, for its music, language and announcements.
    fn drawn(&mut self, _ctx: &Context, _view: &View) {}
}
