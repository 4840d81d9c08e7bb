//! One screen's behaviour. The app keeps a stack of scenes and talks only to the top one.

use alloc::boxed::Box;

use boardfile::BoardFile;
use rules::Pair;

use crate::context::Context;
use crate::form::{Command, Form, Step};
use crate::text::Text;
use crate::{Input, Table, TileSet};

/// Where to go.
pub(crate) enum Next {
    Stay,
    /// Back to the scene below.
    Pop,
    /// Back to the title.
    Home,
    /// Over this scene.
    Push(Box<dyn Scene>),
    /// In place of this scene.
    Swap(Box<dyn Scene>),
    /// Straight over the title.
    Visit(Box<dyn Scene>),
}

impl Next {
    pub(crate) fn push(scene: impl Scene + 'static) -> Self {
        Self::Push(Box::new(scene))
    }

    pub(crate) fn swap(scene: impl Scene + 'static) -> Self {
        Self::Swap(Box::new(scene))
    }
}

/// At any moment a scene shows either a form or a table.
pub(crate) trait Scene {
    /// The menu, if that is what shows. The app moves its selection and runs its commands.
    fn form(&self, cx: &Context) -> Option<Form>;

    /// The board, if no form shows.
    fn table(&self, _cx: &Context) -> Option<Table> {
        None
    }

    /// Has the first look at each input, and returns `None` to leave it to the form.
    fn input(&mut self, _input: &Input, _cx: &mut Context) -> Option<Next> {
        None
    }

    /// Runs a row's command, or returns `None` if it is one that means the same everywhere.
    fn run(&mut self, _command: Command, _step: Step, _cx: &mut Context) -> Option<Next> {
        None
    }

    /// This much time has passed.
    fn tick(&mut self, _ms: u64, _cx: &mut Context) {}

    fn is_thinking(&self) -> bool {
        false
    }

    /// Does one slice of the work that [`Scene::is_thinking`] speaks of.
    fn think(&mut self, _cx: &mut Context) {}

    /// When the screen next changes by itself. A time that has passed means that it is moving.
    fn wake_at(&self, _cx: &Context) -> Option<u64> {
        None
    }

    /// The tiles that this scene and those over it show, unless the player chose a set.
    fn usual_tiles(&self) -> Option<TileSet> {
        None
    }

    /// Its title, if it is only a message.
    fn message(&self) -> Option<Text> {
        None
    }

    /// Takes an opened board for itself, if it has a use for one.
    fn take_board(&mut self, _file: &BoardFile, _cx: &mut Context) -> bool {
        false
    }

    /// The next move of a known winning line, as on the screen.
    fn safe_pair(&self, _cx: &Context) -> Option<Pair> {
        None
    }
}
