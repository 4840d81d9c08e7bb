//! The pages of the player's photos: the album, the deleted ones, and one photo to rename or
//! delete.

use i18n::photos as text;
use play::Shell;
use rules::Title;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::field;
use crate::route::{ListRoute, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{pairs, plain};
use crate::{Control, Detail, Effect, Entry, Input, Page, Photo, photos};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Add,
    Play { with_names: bool },
    Deleted,
    Open(u32),
    BringBack(u32),
    Delete(u32),
}

#[derive(Default)]
pub(crate) enum AlbumPage {
    #[default]
    All,
    Deleted,
    /// One photo's id, and the name typed for it so far.
    One(u32, String),
}

fn photo_rows(form: &mut Form<Choice>, photos: &[Photo], choice: fn(u32) -> Choice) {
    for photo in photos {
        let row = form.row(&photo.name, Control::Button, Command::Own(choice(photo.id)));
        row.detail = Some(Detail::Photo(photo.id));
    }
}

fn all(cx: &Context) -> Form<Choice> {
    let (mut form, album) = (Form::titled(text::MY_PHOTOS, cx), &cx.profile.album);
    if album.kept().len() < 2 {
        form.paragraph(text::HOW_TO_ADD);
    } else {
        form.lead(text::MATCH, Command::Own(Choice::Play { with_names: false }));
        form.button(text::MATCH_NAMES, Command::Own(Choice::Play { with_names: true }));
    }
    form.lead(text::ADD, Command::Own(Choice::Add));
    if !album.kept().is_empty() {
        form.setting_switch(text::AS_TILES, field!(photo_tiles), cx);
    }
    photo_rows(&mut form, album.kept(), Choice::Open);
    if !album.deleted().is_empty() {
        form.button(text::DELETED_PHOTOS, Command::Own(Choice::Deleted));
    }
    form
}

impl AlbumPage {
    /// Goes to all photos, and keeps a name that was typed.
    fn close(&mut self, cx: &mut Context) {
        if let Self::One(id, name) = std::mem::take(self)
            && name.contains(char::is_alphanumeric)
        {
            photos::change(cx, &mut |album| album.rename(id, &Title::new(&name)));
        }
    }
}

impl Scene for AlbumPage {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self {
            Self::All => 0,
            Self::Deleted => 1,
            Self::One(..) => 2,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        match self {
            Self::All => all(cx).into(),
            Self::Deleted => {
                let mut form = Form::titled(text::DELETED_PHOTOS, cx);
                form.paragraph(pairs::BRING_BACK);
                photo_rows(&mut form, cx.profile.album.deleted(), Choice::BringBack);
                form.into()
            }
            Self::One(id, name) => {
                let mut form = Form::titled(text::NAME, cx);

                let prompt = cx.say(text::NAME).into();
                let entry = Entry { text: name.clone(), prompt };
                form.menu.page = Page::TextEntry { entry, photo: Some(*id) };
                form.lead(pairs::DONE, Command::Back);
                form.button(pairs::DELETE, Command::Own(Choice::Delete(*id)));
                form.into()
            }
        }
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        match choice {
            Choice::Add => cx.emit(Effect::PickPhotos),
            Choice::Play { with_names } => match crate::words::photo_list(with_names, cx) {
                Some(list) => return Next::Push(ListRoute::Play(list).into()),
                None => cx.refuse(text::NEEDS_TWO),
            },
            Choice::Deleted => *self = Self::Deleted,
            Choice::Open(id) => {
                let name = cx.profile.album.find(id).map(|photo| photo.name.clone());
                *self = Self::One(id, name.unwrap_or_default());
            }
            Choice::BringBack(id) => {
                let mut deleted = cx.profile.album.deleted().iter();
                let Some(photo) = deleted.find(|it| it.id == id).cloned() else {
                    return Next::Stay;
                };
                let mut has_room = true;
                photos::change(cx, &mut |album| has_room = album.keep(&photo));
                if !has_room {
                    cx.warn(&cx.fill(text::NO_ROOM, &[&photo.name]));
                }
                self.close(cx);
            }
            Choice::Delete(id) => {
                self.close(cx);
                if photos::change(cx, &mut |album| album.delete(id)) {
                    cx.notify(cx.say(text::DELETED));
                }
            }
        }
        Next::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        if matches!(self, Self::All) {
            return Next::Pop;
        }
        self.close(cx);
        Next::Stay
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        let (Self::One(_, name), Input::Text(text)) = (self, input) else { return None };
        *name = plain(text).chars().take(Title::MAX_CHARS).collect();
        Some(Next::Stay)
    }
}
