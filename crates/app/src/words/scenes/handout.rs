//! A list on its way to a class: as a QR code, a link, or a file.

use boardfile::file_name;
use bundle::{Bundle, Format};
use homework::Homework;
use i18n::together;
use play::Shell;

use super::{link_to, list_form, list_name};
use crate::context::Context;
use crate::form::Command;
use crate::route::{ListRoute, Next, ReportRoute};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::pairs;
use crate::words::pictures::files_of;
use crate::{Effect, Qr};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Copy,
    Save,
    Bundle(Format),
    SetHomework,
    Report(u64),
}

pub(super) struct Handout {
    homework: Homework,
    key: homework::Key,
    /// The link to the list, or its bare code where there is no site.
    link: String,
    qr: Option<Qr>,
}

impl Handout {
    pub(super) fn new(homework: Homework, cx: &Context) -> Self {
        let link = link_to(&homework.code(), cx);
        let qr = cx.config.site.as_ref().and_then(|_| Qr::of(&link));
        Self { link, qr, key: homework.key(), homework }
    }

    /// Saves the list together with the game, for a class that has no site to visit.
    fn bundle(&self, format: Format, cx: &mut Context) -> Effect {
        let (list, code) = (&self.homework.list, self.homework.code());
        cx.notify(cx.say(pairs::MAKING_FILE));
        let extra_files = files_of(list, cx).into_iter().map(emoji::File::path).collect();
        let title = list_name(&list.title, cx);
        let bundle = Bundle { format, id: list.id(), title, code, extra_files };
        Effect::SaveBundle { name: file_name(&list.title, format.ending()), bundle }
    }
}

impl Scene for Handout {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form = list_form(&self.homework.list.title, cx);
        let has_site = cx.config.site.is_some();
        match &self.qr {
            _ if !has_site => form.paragraph(pairs::NO_SITE),
            _ if !cx.can().window => {}
            Some(_) => form.paragraph(pairs::SCAN),
            None => form.paragraph(pairs::TOO_LONG_FOR_QR),
        }
        form.share(self.qr.as_ref());
        form.lead(
            if has_site { pairs::COPY_LINK } else { pairs::COPY_CODE },
            Command::Own(Choice::Copy),
        );
        if self.homework.number == 0 {
            form.button(i18n::homework::SET, Command::Own(Choice::SetHomework));
        } else {
            form.menu.facts.push(cx.fact(i18n::homework::PAIRS, &self.key.pairs));
        }
        form.menu.facts.extend(self.homework.due.map(|due| cx.fact(i18n::homework::DUE, &due)));
        if let Some(task) = cx.profile.gradebook.task_of(self.key) {
            form.button(together::REPORT, Command::Own(Choice::Report(task.id)));
        }
        form.button(pairs::SAVE_FILE, Command::Own(Choice::Save));
        let bundles = [
            (Format::Page, pairs::SAVE_PAGE, pairs::SAVE_PAGE_IS),
            (Format::Scorm, pairs::SAVE_SCORM, pairs::SAVE_SCORM_IS),
        ];
        for (format, label, about) in bundles.into_iter().filter(|_| cx.can().bundles) {
            form.button(label, Command::Own(Choice::Bundle(format))).about = cx.say(about).into();
        }
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let link = self.link.clone();
        let effect = match choice {
            Choice::SetHomework => {
                return Next::Swap(ListRoute::SetHomework(self.homework.list.clone()).into());
            }
            Choice::Report(task) => return Next::Visit(ReportRoute::Table(task).into()),
            Choice::Copy => Effect::Copy(link),
            Choice::Save => Effect::SaveFile {
                name: file_name(&self.homework.list.title, "-list.txt"),
                text: link + "\n",
            },
            Choice::Bundle(format) => self.bundle(format, cx),
        };
        cx.emit(effect);
        Next::Stay
    }
}
