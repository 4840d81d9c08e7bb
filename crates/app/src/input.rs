//! What a frontend tells the app. Places and directions are always as the player sees them.

use play::{Aid, BoardInput};
use rules::{Cell, Direction, Mark};

use crate::{Date, Point};

/// Something the player or the frontend did. Any input is safe on any screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// An arrow key or the pad: moves the cursor or the menu selection, or steps a value.
    Direction(Direction),
    /// Enter or A: chooses the tile under the cursor, or the selected row.
    Confirm,
    /// Escape or B: releases the choice, pauses, or goes up a screen.
    Back,
    /// A browser's back button: pauses or goes up a screen, and never resumes.
    Leave,
    /// A click on a menu row.
    Row(usize),
    /// The pointer moved onto a menu row.
    Hover(usize),
    /// A click on the left arrow of a [stepper](crate::Control::Stepper) row.
    Previous(usize),
    /// A press on the board. While tiles slide it means the tile drawn there.
    Tap(Point),
    /// The pointer moved over the board while pressed. Only the editor cares.
    Drag(Point),
    /// A right-click or long press on the board: highlights all tiles of a kind.
    Highlight(Point),
    /// A button, or its key.
    Action(Action),
    /// A press on a replay's timeline, at this one of its [moments](crate::Timeline::moments).
    Seek(usize),
    /// A click on the editor's palette.
    Brush(Cell),
    /// A click on one of the palette's [marks](crate::Brush::mark).
    MarkBrush(Mark),
    /// The whole new text of the menu's [entry](crate::Menu::entry), or of its table's focus.
    Text(String),
    /// Something done to the menu's [table](crate::Page::Table).
    Table(crate::TableInput),
    /// Something dropped, pasted, picked or linked to: a board file, a code, a link or exported
    /// progress. More than [`Input::MAX_OPEN_BYTES`] is refused.
    Open(Vec<u8>),
    /// The same for a file, with its name. A word list with no title is named after it.
    OpenFile(String, Vec<u8>),
    /// Photos that were picked or dropped together: each file's name, and its middle as a
    /// [JPEG](crate::Photo::jpeg) that stands upright.
    Photos(Vec<(String, Result<Vec<u8>, crate::PhotoFault>)>),
    /// The result of [`Effect::SaveFile`](crate::Effect::SaveFile): where it went, or the cause.
    FileSaved(Result<String, String>),
    /// Whether [`Effect::Copy`](crate::Effect::Copy) worked.
    Copied(bool),
    /// The space that a board has, in any unit in which tiles are square. A board that fits much
    /// better the other way is shown turned, and new levels are dealt to suit.
    BoardArea {
        /// Across.
        width: u32,
        /// Down.
        height: u32,
    },
    /// Focus was lost, or the game was hidden or is about to close: pauses and saves.
    Hidden,
    /// The player wants to close the game. [`Effect::Quit`](crate::Effect::Quit) follows, unless
    /// progress is unsaved: then an export is offered first.
    Quit,
    /// Focus came back, or another copy wrote to the storage: takes up what that copy saved.
    Shown,
    /// The date, whenever it may have changed.
    Today(Date),
    /// What the second player at the screen did, on [their board](crate::BoardScreen::second_player).
    SecondPlayer(Box<Input>),
}

/// What a button or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Shows the next move of a winning line.
    Hint,
    /// Rearranges the tiles.
    Shuffle,
    /// Takes back a move, or a stroke in the editor.
    Undo,
    /// Takes back an undo.
    Redo,
    /// Goes back to before the move that lost the board.
    Rewind,
    /// Pauses a game or a replay, or resumes a paused game.
    Pause,
    /// Highlights all tiles of the kind under the cursor.
    Highlight,
    /// Steps the volume.
    Volume,
    /// Switches the sound off or on.
    Mute,
    /// Switches full screen.
    FullScreen,
    /// Leaves the lesson, a replay or the editor.
    Close,
    /// Lets a paused replay run.
    Run,
    /// Shows a replay one move earlier.
    StepBack,
    /// Shows a replay one move later.
    StepForward,
    /// Steps a replay's speed.
    Speed,
    /// Opens the editor's menu.
    Options,
    /// Fills the editor's shape with a winnable deal.
    Fill,
    /// Plays the editor's board.
    Try,
    /// Picks the brush before.
    PreviousBrush,
    /// Picks the brush after.
    NextBrush,
    /// In a race, removes a pair.
    Wand,
    /// In a race, turns away the next attack.
    Shield,
    /// Flips the leader's board.
    Mirror,
    /// Hides some of the leader's tiles.
    Fog,
    /// Stops the leader for a moment.
    Freeze,
    /// Ices some of the leader's tiles.
    Frost,
    /// An empty place in a racer's hand. It says how to fill it.
    NoItem,
    /// Gives up the board for a new one, in the modes that deal as the player likes.
    NewDeal,
    /// Takes the cursor to the next tile of the chosen kind, or of the kind under it.
    NextAlike,
    /// Shows why the crossed pair loses the board.
    Why,
    /// Takes a replay to its next losing move.
    Mistake,
    /// Plays on from the position that a replay shows, for no record.
    PlayFromHere,
}

/// Each action's keys: the first is the one shown, and the rest are a phone keypad's and habits.
const KEYS: [(Action, &str); 31] = [
    (Action::Hint, "H#"),
    (Action::Shuffle, "S9"),
    (Action::Undo, "UZ1"),
    (Action::Redo, "Y"),
    (Action::Rewind, "R3"),
    (Action::Pause, "P*"),
    (Action::Highlight, "K0"),
    (Action::Volume, "V7"),
    (Action::Mute, "M"),
    (Action::FullScreen, "F"),
    (Action::Close, "X"),
    (Action::Run, "P"),
    (Action::StepBack, ","),
    (Action::StepForward, "."),
    (Action::Speed, "+="),
    (Action::Options, "O"),
    (Action::Fill, "D"),
    (Action::Try, "T"),
    (Action::PreviousBrush, "["),
    (Action::NextBrush, "]"),
    (Action::Wand, "W"),
    (Action::Shield, "E"),
    (Action::Mirror, "I"),
    (Action::Fog, "G"),
    (Action::Freeze, "Q"),
    (Action::Frost, "C"),
    (Action::NewDeal, "N"),
    (Action::NextAlike, "J"),
    (Action::Why, "A?"),
    (Action::Mistake, "B"),
    (Action::PlayFromHere, "L"),
];

impl From<Aid> for Action {
    fn from(aid: Aid) -> Self {
        match aid {
            Aid::Hint => Self::Hint,
            Aid::Shuffle => Self::Shuffle,
            Aid::Undo => Self::Undo,
            Aid::Redo => Self::Redo,
            Aid::Rewind => Self::Rewind,
        }
    }
}

impl Action {
    pub(crate) fn aid(self) -> Option<Aid> {
        let aids = [Aid::Hint, Aid::Shuffle, Aid::Undo, Aid::Redo, Aid::Rewind];
        aids.into_iter().find(|&aid| self == aid.into())
    }

    /// The key to show beside this action's button.
    pub fn key(self) -> Option<char> {
        self.keys().next()
    }

    pub(crate) fn keypad_key(self) -> Option<char> {
        self.keys().find(|key| matches!(key, '0'..='9' | '#' | '*'))
    }

    fn keys(self) -> impl Iterator<Item = char> {
        KEYS.iter().filter(move |(action, _)| *action == self).flat_map(|(_, keys)| keys.chars())
    }
}

/// What the keys from Q to the full stop give on other layouts.
const LATIN_KEYS: &str = "qwertyuiop[]asdfghjklzxcvbnm,.";
const OTHER_LAYOUTS: [&str; 4] = [
    "йцукенгшщзхъфывапролдячсмитьбю",
    "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЯЧСМИТЬБЮ",
    // Ukrainian.
    "йцукенгшщзхїфівапролдячсмитьбю",
    // Thai Kedmanee.
    "ๆไำพะ\u{e31}\u{e35}รนยบลฟหกดเ\u{e49}\u{e48}าสผปแอ\u{e34}\u{e37}ทมใ",
];

/// The Latin letter on the key that gives this character.
fn on_same_key(key: char) -> char {
    let mut layouts = OTHER_LAYOUTS.iter().flat_map(|keys| keys.chars().zip(LATIN_KEYS.chars()));
    layouts.find(|(other, _)| *other == key).map_or(key, |(_, latin)| latin)
}

impl Input {
    /// A frontend need read no more of a file than one byte past this.
    pub const MAX_OPEN_BYTES: usize = 64 << 20;

    /// What it means to a board, if anything.
    pub(crate) fn on_board(&self) -> Option<BoardInput> {
        Some(match *self {
            Self::Direction(direction) => BoardInput::Step(direction),
            Self::Confirm => BoardInput::Confirm,
            Self::Tap(point) => BoardInput::Tap(point),
            Self::Highlight(point) => BoardInput::Highlight(Some(point)),
            Self::Action(Action::Highlight) => BoardInput::Highlight(None),
            Self::Action(Action::NextAlike) => BoardInput::NextAlike,
            _ => return None,
        })
    }

    /// What a typed character means, unless a menu's [entry](crate::Menu::entry) takes it.
    pub fn for_key(key: char) -> Option<Self> {
        Some(match on_same_key(key).to_ascii_uppercase() {
            ' ' | '5' => Self::Confirm,
            '2' => Self::Direction(Direction::Up),
            '4' => Self::Direction(Direction::Left),
            '6' => Self::Direction(Direction::Right),
            '8' => Self::Direction(Direction::Down),
            key => Self::Action(KEYS.iter().find(|(_, keys)| keys.contains(key))?.0),
        })
    }
}
