//! The offer of an export, where a browser may clear what the game stores.

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Next;
use crate::scene::{self, Scene, Shown};
use crate::step::Step;
use crate::text::menu;

const WINS_BETWEEN_OFFERS: u32 = 30;

pub(crate) struct Backup;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer {
    Export,
    Later,
}

impl Scene for Backup {
    type Choice = Answer;

    fn show(&self, cx: &Context) -> Shown<Answer> {
        let mut form = Form::titled(menu::BACKUP, cx);
        form.paragraph(menu::BACKUP_BODY);
        form.paragraph(menu::BACKUP_APP);
        form.lead(menu::EXPORT, Command::Own(Answer::Export));
        form.button(menu::NOT_NOW, Command::Own(Answer::Later));
        form.into()
    }

    fn choose(&mut self, answer: Answer, _: Step, cx: &mut Context) -> Next {
        cx.profile.update_settings(|settings| settings.wins_until_backup = WINS_BETWEEN_OFFERS);
        if answer == Answer::Export {
            scene::export(cx);
        }
        Next::Pop
    }
}
