//! A board or a run on its way to a friend.

use boardfile::{BoardFile, file_name};
use play::Shell;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Next, Shareable};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::menu;
use crate::verdict::BoardVerdict;
use crate::{Effect, Winnability};

/// A way to pass something on.
#[derive(Clone, Copy)]
pub(crate) enum Way {
    CopyResult,
    CopyRace,
    CopyBoard,
    SaveReplay,
    SaveBoard,
}

pub(crate) struct Sharing {
    offer: Shareable,
    verdict: BoardVerdict,
}

impl Sharing {
    pub(crate) fn new(offer: Shareable, cx: &Context) -> Self {
        Self { verdict: BoardVerdict::of(&offer.board, cx), offer }
    }
}

impl Scene for Sharing {
    type Choice = Way;

    fn show(&self, cx: &Context) -> Shown<Way> {
        let run = self.offer.run.as_ref();
        let mut form = Form::titled(menu::SHARE, cx);
        let form_of_code =
            cx.say(if cx.config.site.is_some() { menu::AS_LINK } else { menu::AS_CODE });
        let [race, outcome, board] = if cx.can().share_sheet {
            [menu::SEND_RACE, menu::SEND_RESULT, menu::SEND_BOARD]
        } else {
            [menu::COPY_RACE, menu::COPY_RESULT, menu::COPY_BOARD]
        };
        let leads_with_result = self.offer.emoji.is_some();
        if leads_with_result {
            form.lead(outcome, Command::Own(Way::CopyResult));
        }
        if run.is_some() {
            form.lead(race, Command::Own(Way::CopyRace)).value = form_of_code.into();
        }
        form.menu.body.extend(self.offer.result.clone());
        if self.offer.result.is_some() && !leads_with_result {
            form.lead(outcome, Command::Own(Way::CopyResult));
        }
        form.paragraph(match self.verdict.winnability {
            Winnability::Lost => menu::SHARE_UNWINNABLE,
            _ if run.is_some() => menu::SHARE_RUN_BODY,
            _ => menu::SHARE_BODY,
        });
        form.lead(board, Command::Own(Way::CopyBoard)).value = form_of_code.into();
        if run.is_some() {
            form.button(menu::SAVE_REPLAY, Command::Own(Way::SaveReplay));
        }
        form.button(menu::SAVE_BOARD, Command::Own(Way::SaveBoard));
        form.into()
    }

    fn choose(&mut self, way: Way, _: Step, cx: &mut Context) -> Next {
        let Shareable { title, board, run, result, emoji } = &self.offer;
        let link = |code: String| match &cx.config.site {
            Some(site) => format!("{site}#{code}"),
            None => code,
        };
        let file = |ending, text| Effect::SaveFile { name: file_name(title, ending), text };
        let effect = match (way, run) {
            (Way::CopyBoard, _) => cx.share_or_copy(link(board.code(title))),
            (Way::SaveBoard, _) => file(".txt", BoardFile::of(title.clone(), board).to_string()),
            (Way::CopyResult, _) => {
                let site = cx.config.site.as_deref().filter(|_| emoji.is_some());
                let lines = [result.as_deref(), emoji.as_deref(), site].into_iter().flatten();
                cx.share_or_copy(Vec::from_iter(lines).join("\n"))
            }
            (Way::CopyRace, Some(game)) => cx.share_or_copy(link(game.code(title))),
            (Way::SaveReplay, Some(game)) => file("-replay.txt", game.code(title) + "\n"),
            (Way::CopyRace | Way::SaveReplay, None) => return Next::Stay,
        };
        cx.emit(effect);
        Next::Stay
    }

    fn is_thinking(&self) -> bool {
        self.verdict.is_thinking()
    }

    fn think(&mut self, cx: &mut Context) {
        self.verdict.think(cx);
        if self.verdict.winnability == Winnability::Lost {
            cx.announce(cx.say(menu::SHARE_UNWINNABLE));
        }
    }
}
