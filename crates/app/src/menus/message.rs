//! A page that only tells something.

use play::Shell;

use crate::Page;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::scene::{Nothing, Scene, Shown};
use crate::text::{Text, menu};

pub(crate) struct Message {
    pub(crate) title: Text,
    pub(crate) body: Vec<String>,
}

impl Scene for Message {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        let mut form = Form::new(Page::Plain, cx.say(self.title).into(), cx);
        form.menu.body.clone_from(&self.body);
        form.lead(menu::OK, Command::Back);
        form.into()
    }
}
