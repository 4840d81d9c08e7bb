//! The offer of an export, before quitting would lose what could not be saved.

use play::Shell;

use crate::Effect;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::StoreError;
use crate::route::Next;
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{self, errors, menu};

pub(crate) struct Quitting;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// Copies the export to the clipboard, as a full disk may have no room for a file.
    Copy,
    Quit,
}

impl Scene for Quitting {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let unsaved = cx.profile.unsaved();
        let title = if unsaved.is_some() { errors::UNSAVED } else { errors::SAVED_AGAIN };
        let mut form = Form::titled(title, cx);
        if let Some(cause) = &unsaved {
            form.menu.body.push(match cause {
                StoreError::CannotSave(error) => {
                    cx.fill(errors::UNSAVED_CAUSE, &[&text::plain(&error.0)])
                }
                cause => cause.words(cx.locale()),
            });
            form.paragraph(errors::EXPORT_FIRST);
        }
        // The same rows show once a retried save succeeds, so that none moves under a finger.
        form.lead(menu::EXPORT, Command::Export);
        form.button(errors::COPY_PROGRESS, Command::Own(Choice::Copy));
        if cx.can().quit {
            let label = if unsaved.is_some() { errors::QUIT_ANYWAY } else { menu::QUIT };
            form.button(label, Command::Own(Choice::Quit));
        }
        form.button(menu::CANCEL, Command::Back);
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let effect = match choice {
            Choice::Copy => {
                let seed = cx.seed() as u32;
                Effect::Copy(cx.profile.export(seed))
            }
            Choice::Quit => Effect::Quit,
        };
        cx.emit(effect);
        Next::Stay
    }
}
