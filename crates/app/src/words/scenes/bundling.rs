//! Saving a list together with the game, for a class that has no site to visit.

use boardfile::file_name;
use bundle::{Bundle, Format};
use homework::Homework;
use play::Shell;

use crate::Effect;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::text::pairs;
use crate::words::pictures;

/// Adds a button for each format, where the frontend has the site's files.
pub(super) fn add_rows<C>(form: &mut Form<C>, choice: fn(Format) -> C, cx: &Context) {
    let rows = [
        (Format::Page, pairs::SAVE_PAGE, pairs::SAVE_PAGE_IS),
        (Format::Scorm, pairs::SAVE_SCORM, pairs::SAVE_SCORM_IS),
    ];
    for (format, label, about) in rows.into_iter().filter(|_| cx.can().bundles) {
        form.button(label, Command::Own(choice(format))).about = cx.say(about).into();
    }
}

pub(super) fn save(format: Format, homework: &Homework, cx: &mut Context) -> Effect {
    let (list, code) = (&homework.list, homework.code());
    cx.notify(cx.say(pairs::MAKING_FILE));
    let extra_files = pictures::files_of(list, cx).into_iter().map(emoji::File::path).collect();
    let title = super::list_name(&list.title, cx);
    let bundle = Bundle { format, id: list.id(), title, code, extra_files };
    Effect::SaveBundle { name: file_name(&list.title, format.ending()), bundle }
}
