//! A page of the handheld: a heading, a little content, and rows.

use alloc::string::String;
use alloc::vec::Vec;

use play::{Aid, BoardView, Mode, NextGame};

/// How long the victory's banner scrolls before it rests.
pub(crate) const BANNER_SCROLL_MS: u32 = 12_000;

/// A page of rows.
#[derive(Clone, Debug)]
pub struct Menu {
    /// What sort of page it is.
    pub page: Page,
    /// The heading.
    pub title: String,
    /// A small board that shows a gravity.
    pub figure: Option<BoardView>,
    /// Paragraphs, to be wrapped.
    pub body: Vec<String>,
    /// Headline figures.
    pub facts: Vec<Fact>,
    /// What can be chosen.
    pub rows: Vec<Row>,
    /// The index of the selected row.
    pub selected: usize,
    /// How long a victory's banner has still to scroll.
    pub(crate) banner_left_ms: u32,
}

/// What sort of page a menu is, which decides its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The first screen, with the logo.
    Title,
    /// Nothing special.
    Plain,
    /// A board is about to start.
    Intro,
    /// A game waits.
    Paused,
    /// A board was cleared.
    Cleared,
    /// The time ran out.
    Lost,
    /// The last level was cleared.
    Victory,
}

/// A labelled value.
#[derive(Clone, Debug)]
pub struct Fact {
    /// Such as "Score".
    pub label: &'static str,
    /// Such as "1230".
    pub value: String,
}

/// One thing to choose.
#[derive(Clone, Debug)]
pub struct Row {
    /// Its name.
    pub label: &'static str,
    /// Its setting, or a quiet remark. Often empty.
    pub value: String,
    pub(crate) control: Control,
    pub(crate) enabled: bool,
    pub(crate) command: Command,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Button,
    /// A value between two arrows.
    Stepper,
    Switch(bool),
}

/// What a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    NewGame(Mode),
    /// The saved game of this mode's slot.
    Continue(Mode),
    /// Starts the new game that waits for an answer, in place of the saved one.
    Replace,
    /// Starts or resumes the clock.
    Resume,
    Use(Aid),
    PlayOn(NextGame),
    OpenSettings,
    OpenHelp,
    Change(Setting),
    /// Closes the page, the game or the handheld, whichever is on top.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Relaxed,
    Sound,
    Volume,
    Indicator,
    ReducedMotion,
}

impl Menu {
    pub(crate) fn new(page: Page, title: impl Into<String>) -> Self {
        Self {
            page,
            title: title.into(),
            figure: None,
            body: Vec::new(),
            facts: Vec::new(),
            rows: Vec::new(),
            selected: 0,
            banner_left_ms: 0,
        }
    }

    pub(crate) fn add(&mut self, label: &'static str, command: Command) -> &mut Row {
        let (value, control) = (String::new(), Control::Button);
        self.rows.push_mut(Row { label, value, control, enabled: true, command })
    }
}
