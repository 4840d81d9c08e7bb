//! What the editor shows: the drawing, its options and its title.

use i18n::marks;
use play::{Orientation, Shell};
use rules::Mark;

use super::{Choice, Editor, Tool};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::text::{self, editor, errors, game, menu};
use crate::widgets::button;
use crate::{Action, BoardScreen, Outlook, Page, Palette, Purpose};

impl Editor {
    fn heading(&self, cx: &Context) -> String {
        Some(self.draft.title.as_str())
            .filter(|title| !title.is_empty())
            .unwrap_or(cx.say(editor::UNTITLED))
            .into()
    }

    pub(super) fn verdict(&self, cx: &Context) -> &'static str {
        let has_tiles = self.draft.grid.tile_count() > 0;
        cx.say(if has_tiles {
            self.appraisal.verdict.winnability.name()
        } else {
            editor::NO_TILES_YET
        })
    }

    pub(super) fn drawing(&self, cx: &Context) -> BoardScreen {
        let draft = &self.draft;
        let (tiles, odd) = (draft.grid.tile_count(), draft.grid.odd_kinds());
        let board = draft.board();
        let locks = |marks: &mut dyn Iterator<Item = (_, Mark)>| {
            marks.filter(|(_, mark)| matches!(mark, Mark::Lock(_))).count()
        };
        let caption = match odd.len() {
            _ if tiles == 0 => cx.say(editor::BLANK).into(),
            _ if tiles % 2 == 1 => cx.say(errors::ODD_CELLS).into(),
            kinds @ 1.. => cx.count(editor::ODD, kinds),
            0 if locks(&mut board.marks()) < locks(&mut draft.marks().iter().copied()) => {
                cx.say(marks::NEEDS_KEY).into()
            }
            0 if *board.grid() != draft.grid => cx.say(editor::WILL_SETTLE).into(),
            0 => cx.say(editor::PAINT).into(),
        };
        let stars = self
            .appraisal
            .difficulty
            .as_ref()
            .map_or(0, |difficulty| usize::from(difficulty.stars()));
        let tools = Tool::all(self.fuse);
        let brushes = tools.iter().map(|tool| tool.brush(&odd, cx)).collect();
        let selected = tools.iter().position(|&tool| tool == self.tool).unwrap_or(0);
        let difficulty = cx.fact(menu::DIFFICULTY, &("★".repeat(stars) + &"☆".repeat(5 - stars)));
        let purpose = Purpose::Editor { palette: Palette { brushes, selected }, difficulty };
        BoardScreen {
            outlook: Some(Outlook {
                standing: self.appraisal.verdict.winnability,
                text: self.verdict(cx).into(),
            }),
            caption: Some(caption),
            buttons: [
                button(Action::Undo, game::UNDO, !self.undo.is_empty(), cx),
                button(Action::Redo, game::REDO, !self.redo.is_empty(), cx),
                button(Action::Fill, editor::FILL, true, cx),
                button(Action::Try, editor::TRY, tiles > 0 && odd.is_empty(), cx),
                button(Action::Options, editor::OPTIONS, true, cx),
                button(Action::Close, game::CLOSE, true, cx),
            ]
            .into(),
            ..BoardScreen::bare(purpose, self.heading(cx), draft, &self.controller, cx)
        }
    }

    pub(super) fn options(&self, cx: &Context) -> Form<Choice> {
        let draft = &self.draft;
        let gravity = text::gravity_name(draft.gravity, Orientation::AsDealt);
        let mut form = Form::titled(menu::EDITOR, cx);
        form.number_stepper(menu::COLUMNS, &draft.grid.columns(), Command::Own(Choice::Columns));
        form.number_stepper(menu::ROWS, &draft.grid.rows(), Command::Own(Choice::Rows));
        form.stepper(menu::GRAVITY, &cx.say(gravity), Command::Own(Choice::Gravity));
        form.stepper(menu::EDGE, &cx.say(text::edge_name(draft.edge)), Command::Own(Choice::Edge));
        form.number_stepper(editor::COPIES, &self.copies, Command::Own(Choice::Copies));
        form.number_stepper(marks::FUSE_LENGTH, &self.fuse, Command::Own(Choice::Fuse));
        form.button(editor::TITLE, Command::Own(Choice::Rename)).value = self.heading(cx);
        form.button(menu::SHARE, Command::Own(Choice::Share));
        form.button(menu::SAVE_BOARD, Command::Own(Choice::Save));
        form.button(menu::OPEN_FILE, Command::PickFile);
        form.button(editor::CLEAR, Command::Own(Choice::Clear));
        form.button(editor::LEAVE, Command::Own(Choice::Leave));
        form
    }
}

pub(super) fn asking(cx: &Context) -> Form<Choice> {
    let mut form = Form::new(Page::Plain, cx.say(game::EDIT).into(), cx);
    form.paragraph(editor::REPLACES_DRAFT);
    form.paragraph(menu::CAN_BRING_BACK);
    form.lead(game::EDIT, Command::Own(Choice::Accept));
    form.button(menu::CANCEL, Command::Back);
    form
}

pub(super) fn naming(typed: &str, cx: &Context) -> Form<Choice> {
    let mut form = Form::titled(editor::TITLE, cx);
    form.text_entry(typed, editor::TITLE);
    form.lead(editor::DONE, Command::Own(Choice::Accept));
    form
}
