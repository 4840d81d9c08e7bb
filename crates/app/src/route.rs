//! Where a scene can send the player. The router makes the scene for each.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use rules::{Board, Game, Title};

use crate::Slot;
use crate::draft::Draft;
use crate::mode::Mode;
use crate::session::Session;
use crate::text::Text;

/// What follows an input.
pub(crate) enum Next {
    Stay,
    /// Back to the scene below.
    Pop,
    Home,
    /// Over this scene.
    Push(Route),
    /// In place of this scene.
    Swap(Route),
    /// From the home screen, by the way that a player would take.
    Visit(Route),
    /// The same, with a message over it to be read first.
    VisitAfter(Route, Route),
}

/// A route that needs little to be named, so that a row can hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// A new game, but never over a saved one without asking.
    New(Mode),
    /// The saved game in a slot.
    Continue(Slot),
    Settings,
    Help,
    Welcome,
    /// From the welcome, so that it leads on to a game.
    FirstLesson,
    Lesson,
    Map,
    Campaign,
    Calendar,
    /// The result of a daily board that was cleared, or else the board.
    Day(crate::Date),
    Together,
    Rivals,
    RaceRivals,
    TwoPlayers,
    RaceNeighbour,
    Friends,
    /// The room whose seat was not given up.
    BackToRoom,
    More,
    FreePlay,
    Shisen,
    Puzzles,
    Editor,
    Open,
    Records,
    BringBack,
    Backup,
    /// The offer of an export, while progress is unsaved.
    Quitting,
    About,
    /// The shelf of word lists.
    Pairs,
    Photos,
    ClassReports,
}

pub(crate) enum Route {
    To(Place),
    /// This game, but never over a saved one without asking.
    Begin(Box<Session>),
    /// This game, whatever is saved.
    Start(Box<Session>),
    /// A title and paragraphs to read.
    Message(Text, Vec<String>),
    /// Why something could not be opened. The next attempt takes its place.
    Refusal(String),
    #[cfg(feature = "full")]
    Share(Box<Offer>),
    /// A heading, and the game to watch.
    #[cfg(feature = "full")]
    Replay(String, Box<Game>, crate::stage::Scoring),
    /// Asks for a name before a room.
    #[cfg(feature = "full")]
    Doorstep(Door),
    #[cfg(feature = "full")]
    Room(Door),
    /// Asks where to open a classroom for this list.
    #[cfg(feature = "full")]
    Class(Box<wordlist::List>),
    #[cfg(feature = "full")]
    Classroom(Door, Box<wordlist::List>),
    /// A friend's run.
    #[cfg(feature = "full")]
    Invitation(Title, Box<Game>),
    /// The editor, with this drawing.
    #[cfg(feature = "full")]
    Edit(Box<Draft>),
    #[cfg(feature = "full")]
    Import(Box<crate::progress::Bundle>),
    #[cfg(feature = "full")]
    List(Box<ListRoute>),
}

/// A way into a room with friends.
#[cfg(feature = "full")]
#[derive(Clone)]
pub(crate) enum Door {
    Create(room::Server),
    /// A new room on a server inside this game.
    Host,
    Join(room::Server, room::Code),
    Watch(room::Server, room::Code),
}

/// A board to pass on.
pub(crate) struct Offer {
    pub(crate) title: Title,
    pub(crate) board: Board,
    /// A finished game.
    pub(crate) run: Option<Game>,
    /// How it went, in words.
    pub(crate) result: Option<String>,
}

impl Route {
    /// The screen that a [visit](Next::Visit) passes through.
    pub(crate) fn parent(&self) -> Option<Place> {
        match self {
            Self::To(Place::Puzzles) => Some(Place::More),
            #[cfg(feature = "full")]
            Self::List(_) => Some(Place::Pairs),
            _ => None,
        }
    }
}

impl From<Place> for Route {
    fn from(place: Place) -> Self {
        Self::To(place)
    }
}

/// The screens of one word list.
#[cfg(feature = "full")]
pub(crate) enum ListRoute {
    /// Types a new list, or edits this one.
    Type(Option<wordlist::List>),
    /// Checks how a file was read. Its bytes are read again when a guess is overruled.
    Preview(Vec<u8>, Box<wordlist::Reading>),
    /// Puts it first on the shelf, and shows it.
    Keep(wordlist::List),
    BuiltIn(crate::pairs::BuiltIn),
    HandOut(wordlist::List),
    Play(wordlist::List),
}

#[cfg(feature = "full")]
impl From<ListRoute> for Route {
    fn from(route: ListRoute) -> Self {
        Self::List(route.into())
    }
}
