//! A list on its way to a class: as a QR code, a link, or a file.

use boardfile::file_name;
use rules::Title;
use wordlist::List;

use super::name;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Next;
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::pairs;
use crate::{Effect, Page, Qr};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Copy,
    Save,
}

pub(super) struct Handout {
    title: Title,
    /// The link to the list, or its bare code where there is no site.
    link: String,
    qr: Option<Qr>,
}

impl Handout {
    pub(super) fn new(list: List, cx: &Context) -> Self {
        let link = cx.config.site.as_ref().map(|site| format!("{site}#{}", list.code()));
        let qr = link.as_deref().and_then(Qr::of);
        Self { link: link.unwrap_or_else(|| list.code()), qr, title: list.title }
    }
}

impl Scene for Handout {
    type Choice = Choice;

    fn show(&self, cx: &Context) -> Shown<Choice> {
        let mut form = Form::new(Page::Plain, name(&self.title, cx), cx).with_back();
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
        form.button(pairs::SAVE_FILE, Command::Own(Choice::Save));
        form.into()
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        let link = self.link.clone();
        cx.emit(match choice {
            Choice::Copy => Effect::Copy(link),
            Choice::Save => {
                Effect::SaveFile { name: file_name(&self.title, "-list.txt"), text: link + "\n" }
            }
        });
        Next::Stay
    }
}
