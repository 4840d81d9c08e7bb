//! A screen of rows. Its parts are listed in the order to draw them, and most are often empty.

use rules::{Grid, Kind};

use super::{BoardView, Detail, Fact};

/// A screen of rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    /// What sort of screen it is, for decoration.
    pub page: Page,
    /// The label of the button that sends [`Input::Back`](crate::Input::Back), if there is one.
    pub back: Option<String>,
    /// The victory's scrolling banner.
    pub banner: Option<Banner>,
    /// The heading.
    pub title: String,
    /// A level's three stars: the goals before it, and the result after it.
    pub stars: Vec<Star>,
    /// A result's score, to be counted up.
    pub score: Option<FinalScore>,
    /// A few words each on what is special about a result, such as a new best.
    pub achievements: Vec<String>,
    /// The first of a race, up to three: each a name, and a time or what was left.
    pub podium: Vec<Fact>,
    /// A small board, perhaps moving, that illustrates the page.
    pub figure: Option<BoardView>,
    /// The [id](super::Photo::id) of the photo that the page is about.
    pub photo: Option<u32>,
    /// Paragraphs, to be wrapped.
    pub body: Vec<String>,
    /// Up to five headline figures.
    pub facts: Vec<Fact>,
    /// A table of at most twelve lines.
    pub table: Option<TextTable>,
    /// A link for phones to scan. It gets as much of the screen as the rest leaves.
    pub qr: Option<super::Qr>,
    /// A text field.
    pub entry: Option<Entry>,
    /// The calendar's seven weekdays, or the map's worlds with their stars.
    pub headings: Vec<Fact>,
    /// What can be chosen. Keep the selected one in sight.
    pub rows: Vec<Row>,
    /// The index of the selected row.
    pub selected: usize,
}

/// What sort of screen a menu is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    /// The first screen: show the logo. The first row is the obvious way to play.
    Title,
    /// Nothing special.
    #[default]
    Plain,
    /// A board is about to start.
    Intro,
    /// A game waits with its tiles hidden.
    Paused,
    /// A board was cleared.
    Cleared,
    /// The time ran out.
    Lost,
    /// The last level was cleared.
    Victory,
    /// Every row has a thumbnail, and they lie in a grid.
    Picker {
        /// How many lie side by side.
        columns: u8,
    },
    /// The Journey: a row for each [level](Detail::Level), and then perhaps a button or two.
    Map,
    /// A month of daily boards: a row for each [day](Detail::Day), among others.
    Calendar,
}

/// One of a level's stars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Star {
    /// What earns it, in a few words.
    pub label: String,
    /// Whether the player has it.
    pub earned: bool,
    /// Whether it was earned just now, for the first time.
    pub is_new: bool,
}

/// A result's score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalScore {
    /// Such as "Score".
    pub label: String,
    /// How much.
    pub points: u32,
}

/// The victory's banner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    /// What it says.
    pub text: String,
    /// The hardest campaign earns more splendour.
    pub grand: bool,
    /// How long it has scrolled, or `None` once it rests in the middle.
    pub scrolled_ms: Option<u32>,
}

impl Banner {
    /// How long it scrolls before it rests.
    pub const SCROLL_MS: u32 = 12_000;
}

/// A table of texts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextTable {
    /// The heading of each column.
    pub header: Vec<String>,
    /// The lines, each as long as the header.
    pub lines: Vec<Vec<String>>,
}

/// One line of text that has the keyboard. Send each change as [`Input::Text`](crate::Input::Text).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What it holds, which may be far too long to show.
    pub text: String,
    /// What to show while it is empty, and its accessible name.
    pub prompt: String,
}

/// One thing to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Its name.
    pub label: String,
    /// Its setting or, on a button, a quiet remark. Often empty.
    pub value: String,
    /// One short line on what it leads to, for frontends with room. Often empty.
    pub about: String,
    /// A picture to know it by, from [`TileSet::Pictures`](crate::TileSet::Pictures).
    pub emblem: Option<Kind>,
    /// How it works.
    pub control: Control,
    /// A row that is not enabled can be selected, but does nothing.
    pub enabled: bool,
    /// The picture on a picker.
    pub thumbnail: Option<Thumbnail>,
    /// What it stands for, where a frontend can draw that.
    pub detail: Option<Detail>,
}

/// How a row works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The page's main button.
    Primary,
    /// Any other button.
    Button,
    /// A value between two arrows. A click steps forward, and the left arrow back.
    Stepper,
    /// A switch, on or off.
    Switch(bool),
}

/// A puzzle in small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thumbnail {
    /// Its cells.
    pub grid: Grid,
    /// Whether the player has cleared it.
    pub solved: bool,
}
