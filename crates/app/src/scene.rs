//! One screen's behaviour, or a few that belong together. The app keeps a stack of scenes and
//! talks only to the top one.

use play::Shell;
use rules::Pair;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::Export;
use crate::route::{Destination, Next};
use crate::step::Step;
use crate::{BoardScreen, Effect, Input, Screen, TileSet, World};

/// The `Choice` of a scene whose rows use only the commands that all scenes share.
pub(crate) type Nothing = std::convert::Infallible;

pub(crate) enum Shown<C = Nothing> {
    /// A menu. The app moves its selection, speaks it and runs its commands.
    Form(Box<Form<C>>),
    Board(Box<BoardScreen>),
    Handheld(crate::HandheldScreen),
}

impl<C> From<Form<C>> for Shown<C> {
    fn from(form: Form<C>) -> Self {
        Self::Form(form.into())
    }
}

impl<C> From<BoardScreen> for Shown<C> {
    fn from(screen: BoardScreen) -> Self {
        Self::Board(screen.into())
    }
}

pub(crate) trait Scene {
    /// What its own rows ask for.
    type Choice: Copy
    where
        Self: Sized;

    /// Tells its screens apart. When this changes, the selection starts afresh, a screen reader
    /// hears the page, and presses that were meant for the screen before are dropped. A form and a
    /// board never share a number.
    fn screen(&self) -> u32 {
        0
    }

    fn show(&self, cx: &Context) -> Shown<Self::Choice>
    where
        Self: Sized;

    fn choose(&mut self, _choice: Self::Choice, _step: Step, _cx: &mut Context) -> Next
    where
        Self: Sized,
    {
        Next::Stay
    }

    /// Answers a form's Back, whether row, button or key.
    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::Pop
    }

    /// Has the first look at each input, and returns `None` to leave it to the form.
    fn input(&mut self, _input: &Input, _cx: &mut Context) -> Option<Next> {
        None
    }

    /// Takes what was dropped, pasted, picked or linked to, if it has a use for it.
    fn open(&mut self, _bytes: &[u8], _cx: &mut Context) -> Option<Next> {
        None
    }

    /// This much time has passed.
    fn tick(&mut self, _ms: u64, _cx: &mut Context) {}

    /// Whether it has work for the solver.
    fn is_thinking(&self) -> bool {
        false
    }

    /// Whether the player can only wait for that work.
    fn is_awaited(&self) -> bool {
        false
    }

    /// Does one slice of that work.
    fn think(&mut self, _cx: &mut Context) {}

    /// Where to go, if that slice has ended the scene's work.
    fn after_thinking(&mut self, _cx: &mut Context) -> Option<Next> {
        None
    }

    /// When the screen next changes by itself. A time that has passed means that it is moving.
    fn wake_at(&self, _cx: &Context) -> Option<u64> {
        None
    }

    /// The tiles that this scene and those over it show, unless the player chose a set.
    fn usual_tiles(&self) -> Option<TileSet> {
        None
    }

    /// The world of the Journey that this scene and those over it are in.
    fn world(&self, _cx: &Context) -> Option<World> {
        None
    }

    /// The next move of a known winning line, as on the screen.
    fn safe_pair(&self, _cx: &Context) -> Option<Pair> {
        None
    }
}

/// A scene with its `Choice` type erased, so that the stack can hold any.
pub(crate) trait AnyScene: Scene {
    fn view(&self, cx: &Context) -> Screen;

    fn press(&mut self, row: usize, step: Step, cx: &mut Context) -> Next;
}

impl<S: Scene> AnyScene for S {
    fn view(&self, cx: &Context) -> Screen {
        match self.show(cx) {
            Shown::Form(form) => Screen::Menu(form.menu.into()),
            Shown::Board(screen) => Screen::Board(screen),
            Shown::Handheld(screen) => Screen::Handheld(screen),
        }
    }

    fn press(&mut self, row: usize, step: Step, cx: &mut Context) -> Next {
        let Shown::Form(form) = self.show(cx) else { return Next::Stay };
        match form.commands.get(row).copied() {
            Some(Command::Own(choice)) => return self.choose(choice, step, cx),
            Some(Command::Back) => return self.back(cx),
            Some(Command::Go(place)) => return Next::Push(place.into()),
            Some(Command::Set(setting)) => setting.turn(step, cx),
            Some(Command::Export) => export(cx),
            Some(Command::Import) => {
                cx.awaits_import = true;
                cx.emit(Effect::PickFile);
            }
            Some(Command::PickFile) => cx.emit(Effect::PickFile),
            Some(Command::Quit) => return quit(cx),
            None => {}
        }
        Next::Stay
    }
}

/// A menu with no state of its own.
pub(crate) struct Fixed(pub(crate) fn(&Context) -> Form);

impl Scene for Fixed {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        self.0(cx).into()
    }
}

pub(crate) fn export(cx: &mut Context) {
    let seed = cx.seed() as u32;
    let text = cx.profile.export(seed);
    cx.emit(Effect::SaveFile { name: Export::FILE_NAME.into(), text });
}

/// Ends the program, unless that would lose progress.
pub(crate) fn quit(cx: &mut Context) -> Next {
    cx.profile.flush();
    if cx.profile.unsaved().is_some() {
        return Next::Push(Destination::Quitting.into());
    }
    cx.emit(Effect::Quit);
    Next::Stay
}
