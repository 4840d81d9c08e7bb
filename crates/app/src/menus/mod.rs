//! The menus around the games, and the commands that mean the same on all of them.

mod dialogs;
mod help;
mod modes;
mod records;
mod settings;
mod sharing;
mod title;

use alloc::boxed::Box;

pub(crate) use dialogs::{Message, Question, Replace};
pub(crate) use settings::{Knob, edge_name, shortcut};
pub(crate) use sharing::{Invitation, Offering, Sharing, file_name};
pub(crate) use title::{Title, note_welcomed};

use crate::context::Context;
use crate::editor::Editor;
use crate::form::{Command, Form, Step};
use crate::scene::{Next, Scene};
use crate::text::menu;
use crate::{Effect, Face, game};

/// A screen that a row can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Welcome,
    More,
    FreePlay,
    Shisen,
    Puzzles,
    Editor,
    Open,
    Records,
    Settings,
    Help,
    About,
}

/// A menu with no state of its own.
struct Fixed(fn(&Context) -> Form);

impl Scene for Fixed {
    fn form(&self, cx: &Context) -> Option<Form> {
        Some(self.0(cx))
    }
}

impl Place {
    pub(crate) fn scene(self, cx: &mut Context) -> Box<dyn Scene> {
        match self {
            Self::Settings => Box::new(Fixed(settings::page)),
            Self::Help => Box::new(help::Help::new(cx)),
            _ if !crate::EVERY_MODE => Box::new(Title),
            Self::Welcome => Box::new(title::Welcome),
            Self::More => Box::new(Fixed(modes::more)),
            Self::FreePlay => Box::new(Fixed(modes::free_play)),
            Self::Shisen => Box::new(Fixed(modes::shisen)),
            Self::Puzzles => Box::new(Fixed(modes::puzzles)),
            Self::Editor => Box::new(Editor::new(cx)),
            Self::Open => Box::new(sharing::Open::default()),
            Self::Records => Box::new(records::RecordsPage::default()),
            Self::About => Box::new(Fixed(help::about)),
        }
    }
}

pub(crate) fn run(command: Command, step: Step, cx: &mut Context) -> Next {
    match command {
        Command::Back => return Next::Pop,
        Command::Show(place) => return Next::Push(place.scene(cx)),
        Command::New(plan) => return Next::Push(game::begin(plan.session(cx), cx)),
        Command::Continue(slot) => return game::resume(slot, cx).map_or(Next::Stay, Next::Push),
        Command::Wear(face) => {
            cx.config.face = face;
            if face == Face::Handheld {
                cx.notify(cx.say(menu::HANDHELD_HOW));
            }
            return Next::Home;
        }
        Command::Set(knob) => knob.turn(step, cx),
        Command::Export if crate::EVERY_MODE => {
            let text = cx.progress.export();
            cx.emit(Effect::SaveFile { name: "lianliankan-progress.txt".into(), text });
        }
        Command::PickFile => cx.emit(Effect::PickFile),
        Command::Quit => {
            cx.progress.vault.flush();
            cx.emit(Effect::Quit);
        }
        _ => {}
    }
    Next::Stay
}
