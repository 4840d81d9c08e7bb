//! Where a scene can send the player. The router makes the scene for each.

use play::{Mode, Session};
use rules::{Board, Game, Pair, Title};

use crate::draft::Draft;
use crate::text::Text;
use crate::{Locale, Slot};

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
    /// Returns to the home screen and opens this from there, over its parent menu if it has one.
    Visit(Route),
    /// The same, with a message over it to be read first.
    VisitAfter(Route, Route),
}

/// A route that is `Copy`, so that a menu's row can hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// A new game, but never over a saved one without asking.
    New(Mode),
    /// A mode's own page, or a new game if it has none.
    Setup(Mode),
    /// The saved game in a slot.
    Continue(Slot),
    /// A saved word board or race.
    Resume(crate::profile::SnapshotKind),
    Settings,
    SettingsGroup(SettingsGroup),
    Help,
    Welcome,
    /// From the welcome, so that it leads on to a game.
    FirstLesson,
    Lesson,
    Technique,
    Map,
    /// The unfinished rated puzzle, or else the next.
    RatedPuzzle,
    Calendar,
    /// The result of a daily board that was cleared, or else the board.
    Day(crate::Date),
    Together,
    /// The ladder of computer rivals.
    Ladder,
    RaceLadder,
    /// The rules of a race against computers.
    Rivals,
    RaceRivals,
    TwoPlayers,
    RaceTwoPlayers,
    Friends,
    /// Rejoins the room in which the player still has a seat.
    BackToRoom,
    Classics,
    More,
    Handheld,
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

/// A page of the settings that are seldom needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SettingsGroup {
    Display,
    Sound,
}

pub(crate) enum Route {
    To(Destination),
    /// This game, but never over a saved one without asking.
    Begin(Box<Session>),
    /// This game, whatever is saved.
    Start(Box<Session>),
    /// A mode's next game, whatever is saved, where its screens cannot deal one at once.
    Deal(Mode),
    /// A title and paragraphs to read.
    Message(Text, Vec<String>),
    /// Why something could not be opened. The next attempt takes its place.
    Refusal(String),
    Share(Box<Shareable>),
    /// A heading, and the game to watch.
    Replay(String, Box<Game>, play::Scoring),
    /// Why a move loses.
    Why(Box<Mistake>),
    /// A position to play for no record, and a pair that is proved to lose it.
    Practice(Box<Board>, Option<Pair>),
    /// Asks for a name before a room.
    AskName(RoomEntry),
    Room(RoomEntry),
    /// Asks where to open a classroom for this list.
    Class(Box<wordlist::List>),
    Classroom(RoomEntry, Box<wordlist::List>),
    /// A friend's run.
    Invitation(Title, Box<Game>),
    /// The editor, with this drawing.
    Edit(Box<Draft>),
    Import(Box<crate::profile::Export>),
    List(Box<ListRoute>),
    Report(Box<ReportRoute>),
}

/// A way into a room with friends.
#[derive(Clone)]
pub(crate) enum RoomEntry {
    Create(room::Server),
    /// A new room on a server inside this game.
    Host,
    Join(room::Server, room::Code),
    Watch(room::Server, room::Code),
}

/// A move that is proved to lose a board.
pub(crate) struct Mistake {
    /// The position before it.
    pub(crate) board: Board,
    pub(crate) pair: Pair,
    /// What shows that position.
    pub(crate) controller: play::BoardController,
    /// Set while a countdown is paused, so that the player cannot study the rest of the board.
    pub(crate) hides_other_tiles: bool,
}

/// A board to pass on.
pub(crate) struct Shareable {
    pub(crate) title: Title,
    pub(crate) board: Board,
    /// A finished game.
    pub(crate) run: Option<Game>,
    /// How it went, in words.
    pub(crate) result: Option<String>,
    /// The same in emoji, for a board that friends have too. It is then the result that is offered
    /// first, since a ghost race would show them the moves.
    pub(crate) emoji: Option<String>,
}

impl Shareable {
    pub(crate) fn of_board(title: Title, board: Board) -> Self {
        Self { title, board, run: None, result: None, emoji: None }
    }
}

impl Route {
    /// The screen that a [visit](Next::Visit) passes through.
    pub(crate) fn parent(&self) -> Option<Destination> {
        match self {
            Self::To(Destination::Setup(Mode::Puzzle(_))) => Some(Destination::More),
            Self::List(_) | Self::Report(_) | Self::To(Destination::ClassReports) => {
                Some(Destination::Pairs)
            }
            _ => None,
        }
    }
}

impl From<Destination> for Route {
    fn from(place: Destination) -> Self {
        Self::To(place)
    }
}

/// The screens of one word list.
pub(crate) enum ListRoute {
    /// Types a new list, or edits the one with this key.
    Type(Option<crate::profile::ListKey>),
    /// Checks how a file was read. Its bytes are read again when a guess is overruled.
    Preview(Vec<u8>, Box<wordlist::Reading>),
    /// Proposes a picture for each of these words.
    PicturesForWords(wordlist::WordColumn),
    /// Changes this list's pictures, or makes a version of it with pictures.
    Pictures(wordlist::List),
    /// Puts a list that was handed out first on the shelf, and shows its latest revision.
    Keep(wordlist::List),
    /// Puts a list that the player has made first on the shelf, and shows it.
    KeepOwn(wordlist::List),
    /// Shows a list that is on the shelf.
    Show(wordlist::List),
    BuiltIn(BuiltIn),
    HandOut(homework::Homework),
    SetHomework(wordlist::List),
    /// The page that a pupil's link opens.
    Pupil(homework::Homework),
    /// That page for a homework that was begun here, whatever has become of its list since.
    Begun(homework::Homework),
    PlayHomework(homework::Homework),
    Card(crate::profile::reports::ResultCard),
    MyResults,
    Play(wordlist::List),
    /// Plays it on small boards where every right pair joins.
    PlayEasy(wordlist::List),
    Cards(wordlist::List),
    /// Chooses lists to revise together.
    Revise,
    PlayMix(Mix),
}

/// The screens of a class table, which is named by the id of any of its tasks.
pub(crate) enum ReportRoute {
    Table(u64),
    /// The row with this name.
    Pupil(u64, String),
    /// Asks which of the class a name is.
    WhoIs(u64, String),
    Names(u64),
    Manage(u64),
    /// Asks for result codes.
    Add,
}

impl From<ReportRoute> for Route {
    fn from(route: ReportRoute) -> Self {
        Self::Report(route.into())
    }
}

/// Pairs from several lists.
pub(crate) struct Mix {
    pub(crate) list: wordlist::List,
    /// The rows to ask. The rest only fill boards up.
    pub(crate) due: Vec<usize>,
    /// The first row from each list, and that list's languages.
    pub(crate) languages: Vec<(usize, wordlist::Languages)>,
}

/// A word list that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    /// The game's pictures against their names in this language.
    Pictures(Locale),
    Adding,
    TakingAway,
    TimesTables,
}

impl From<ListRoute> for Route {
    fn from(route: ListRoute) -> Self {
        Self::List(route.into())
    }
}
