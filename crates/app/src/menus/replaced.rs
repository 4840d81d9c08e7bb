//! The games and drawings that were replaced, to be brought back.

use play::Shell;

use crate::Control;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::ReplacedItem;
use crate::route::{Destination, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{self, editor, game, menu};

pub(crate) struct BringBack(Vec<ReplacedItem>);

impl BringBack {
    pub(crate) fn new(cx: &Context) -> Self {
        Self(cx.profile.replaced())
    }
}

impl Scene for BringBack {
    /// A place in the list.
    type Choice = usize;

    fn show(&self, cx: &Context) -> Shown<usize> {
        let mut form = Form::titled(menu::BRING_BACK, cx);
        form.paragraph(menu::BRING_BACK_BODY);
        for (index, kept) in self.0.iter().enumerate() {
            let (name, about) = match kept {
                ReplacedItem::Game(session) => {
                    let left = cx.count(game::PAIRS_LEFT, session.pairs_left());
                    let time = text::clock(session.totals().ms);
                    (session.full_name(cx.locale()), [left, time].join(" · "))
                }
                ReplacedItem::Drawing(draft) => {
                    let name = [cx.say(editor::DRAWING), draft.title.as_str()];
                    let name = name[..if name[1].is_empty() { 1 } else { 2 }].join(" · ");
                    (name, text::size(draft.grid.columns(), draft.grid.rows()))
                }
            };
            form.row(&name, Control::Button, Command::Own(index)).about = about;
        }
        form.button(menu::CANCEL, Command::Back);
        form.into()
    }

    fn choose(&mut self, index: usize, _: Step, cx: &mut Context) -> Next {
        let place = match &mut self.0[index] {
            ReplacedItem::Game(session) => {
                cx.profile.bring_back(session);
                Destination::Continue(session.spec().slot)
            }
            ReplacedItem::Drawing(draft) => {
                cx.profile.replace_draft(draft);
                Destination::Editor
            }
        };
        Next::Visit(place.into())
    }
}
