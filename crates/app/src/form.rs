//! A menu together with what each of its rows does.

use std::convert::Infallible;
use std::fmt::Display;

use play::Shell;

use crate::context::Context;
use crate::profile::{Field, Saved, SnapshotKind, field};
use crate::route::Destination;
use crate::setting::Setting;
use crate::text::{Text, menu};
use crate::{Control, Entry, Locale, Menu, Page, Qr, Row};

/// What a row does. `C` is what only its own scene can do.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Command<C = Infallible> {
    Own(C),
    Back,
    Go(Destination),
    Set(Setting),
    Export,
    /// Asks for a file that must be exported progress.
    Import,
    PickFile,
    Quit,
}

pub(crate) struct Form<C = Infallible> {
    pub(crate) menu: Menu,
    /// One for each row.
    pub(crate) commands: Vec<Command<C>>,
    locale: Locale,
}

impl<C> Form<C> {
    /// A page with no back button.
    pub(crate) fn new(page: Page, title: String, cx: &Context) -> Self {
        Self { menu: Menu::of(page, title), commands: Vec::new(), locale: cx.locale() }
    }

    /// A plain page with a back button.
    pub(crate) fn titled(title: Text, cx: &Context) -> Self {
        Self::new(Page::Plain, cx.say(title).into(), cx).with_back()
    }

    pub(crate) fn with_back(mut self) -> Self {
        self.menu.back = Some(menu::BACK.get(self.locale).into());
        self
    }

    /// Makes it a page with a text field.
    pub(crate) fn text_entry(&mut self, text: &str, prompt: Text) {
        let entry = Entry { text: text.into(), prompt: prompt.get(self.locale).into() };
        self.menu.page = Page::TextEntry { entry, photo: None };
    }

    /// Makes it a page with a QR code, if there is one.
    pub(crate) fn share(&mut self, qr: Option<&Qr>) {
        self.menu.page = qr.cloned().map_or(Page::Plain, Page::Share);
    }

    pub(crate) fn paragraph(&mut self, text: Text) {
        self.menu.body.push(text.get(self.locale).into());
    }

    /// Adds a button that is the page's main one if it is the first row.
    pub(crate) fn lead(&mut self, label: Text, command: Command<C>) -> &mut Row {
        let control = if self.commands.is_empty() { Control::Primary } else { Control::Button };
        self.row(label.get(self.locale), control, command)
    }

    pub(crate) fn button(&mut self, label: Text, command: Command<C>) -> &mut Row {
        self.row(label.get(self.locale), Control::Button, command)
    }

    /// Asks before something that cannot be taken back. Cancel comes first.
    pub(crate) fn confirm(&mut self, question: Text, label: Text, choice: C) {
        self.paragraph(question);
        self.lead(menu::CANCEL, Command::Back);
        self.button(label, Command::Own(choice)).is_final = true;
    }

    /// Adds a way to play, with its picture and a line on what it is.
    pub(crate) fn offer(
        &mut self,
        label: Text,
        about: Text,
        emblem: Option<rules::Kind>,
        destination: Destination,
    ) -> &mut Row {
        let about = about.get(self.locale).into();
        let row = self.button(label, Command::Go(destination));
        (row.about, row.emblem) = (about, emblem);
        row
    }

    pub(crate) fn stepper(&mut self, label: Text, value: &dyn Display, command: Command<C>) {
        self.row(label.get(self.locale), Control::Stepper, command).value = value.to_string();
    }

    /// A stepper that goes on stepping while it is held.
    pub(crate) fn number_stepper(
        &mut self,
        label: Text,
        value: &dyn Display,
        command: Command<C>,
    ) -> &mut Row {
        let row = self.row(label.get(self.locale), Control::Stepper, command);
        (row.value, row.repeats) = (value.to_string(), true);
        row
    }

    pub(crate) fn switch(&mut self, label: Text, on: bool, command: Command<C>) -> &mut Row {
        let value = if on { menu::ON } else { menu::OFF }.get(self.locale);
        let row = self.row(label.get(self.locale), Control::Switch(on), command);
        row.value = value.into();
        row
    }

    pub(crate) fn row(&mut self, label: &str, control: Control, command: Command<C>) -> &mut Row {
        self.commands.push(command);
        self.menu.add(label, control)
    }

    /// A switch for a setting, such as `field!(relaxed)`.
    pub(crate) fn setting_switch(
        &mut self,
        label: Text,
        field: Field<bool>,
        cx: &Context,
    ) -> &mut Row {
        self.switch(label, (field.get)(&cx.profile.settings), Command::Set(Setting::Switch(field)))
    }

    /// Each language goes by its own name, to be found by those who read no other.
    pub(crate) fn language_row(&mut self) {
        self.stepper(menu::LANGUAGE, &self.locale.name(), Command::Set(Setting::Language));
    }

    pub(crate) fn relaxed_row(&mut self, cx: &Context) {
        let row = self.setting_switch(menu::RELAXED, field!(relaxed), cx);
        row.about = cx.say(menu::RELAXED_IS).into();
    }

    pub(crate) fn text_size_row(&mut self, cx: &Context) {
        if cx.can().window {
            let size = format!("{}%", cx.text_percent());
            self.stepper(menu::TEXT_SIZE, &size, Command::Set(Setting::TextSize));
        }
    }

    pub(crate) fn large_tiles_row(&mut self, cx: &Context) -> &mut Row {
        let command = Command::Set(Setting::LargeTiles);
        let row = self.switch(menu::LARGE_TILES, cx.has_large_tiles(), command);
        row.about = cx.say(menu::LARGE_TILES_IS).into();
        row
    }

    /// Adds a row that continues a saved word board or race, if there is one of this kind.
    pub(crate) fn snapshot_row(&mut self, kind: SnapshotKind, cx: &Context) -> Option<&mut Row> {
        let title = cx.profile.snapshot(kind)?.title.as_str();
        let row = self.lead(menu::CONTINUE, Command::Go(Destination::Resume(kind)));
        row.value = if title.is_empty() { cx.say(kind.name()) } else { title }.into();
        Some(row)
    }

    /// A row that continues a saved game, and names it.
    pub(crate) fn continue_row(&mut self, saved: &Saved) -> &mut Row {
        let name = saved.name(self.locale);
        let row = self.lead(menu::CONTINUE, Command::Go(Destination::Continue(saved.slot)));
        row.value = name;
        row
    }
}

// These are not on the generic `Form`, so that they are compiled once and not for each scene.
impl Menu {
    fn of(page: Page, title: String) -> Self {
        Self { page, title, ..Self::default() }
    }

    fn add(&mut self, label: &str, control: Control) -> &mut Row {
        self.rows.push_mut(Row {
            label: label.into(),
            value: String::new(),
            about: String::new(),
            emblem: None,
            control,
            enabled: true,
            repeats: false,
            is_final: false,
            thumbnail: None,
            detail: None,
        })
    }
}
