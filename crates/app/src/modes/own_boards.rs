//! Boards that the player brings: from a file or a code, from the editor, or from a replay.

use i18n::{Text, game};
use play::Session;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Next;
use crate::solo::{Choice, ModeScreens};

pub(super) struct Shared;

impl ModeScreens for Shared {
    fn add_to_intro(&self, form: &mut Form<Choice>, _: &Session, cx: &Context) {
        if cx.can().window {
            form.button(game::EDIT, Command::Own(Choice::Edit));
        }
    }
}

/// A game over the editor or a replay, with the label of the row that goes back there.
pub(super) struct GoesBack(pub(super) Text);

impl ModeScreens for GoesBack {
    fn exit(&self) -> (Text, Next) {
        (self.0, Next::Pop)
    }
}
