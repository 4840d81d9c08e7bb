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

pub(super) struct FromEditor;

impl ModeScreens for FromEditor {
    fn exit(&self) -> (Text, Next) {
        (game::TO_EDITOR, Next::Pop)
    }
}

pub(super) struct FromReplay;

impl ModeScreens for FromReplay {
    fn exit(&self) -> (Text, Next) {
        (game::REPLAY, Next::Pop)
    }
}
