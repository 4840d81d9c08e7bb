//! A screen of rows: what all such screens share, and what each kind adds.

use rules::{Grid, Kind};

use super::{BoardView, DataTable, Detail, Fact, Qr};

/// A screen of rows. Its parts are listed in the order to draw them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    /// What kind of screen it is, with what only that kind has.
    pub page: Page,
    /// The label of the button that sends [`Input::Back`](crate::Input::Back), if there is one.
    pub back: Option<String>,
    /// The heading.
    pub title: String,
    /// A small board, perhaps moving, that illustrates the page.
    pub figure: Option<BoardView>,
    /// Paragraphs, to be wrapped.
    pub body: Vec<String>,
    /// Up to five headline figures.
    pub facts: Vec<Fact>,
    /// A table of at most twelve lines.
    pub table: Option<TextTable>,
    /// What can be chosen. Keep the selected one in sight.
    pub rows: Vec<Row>,
    /// The index of the selected row.
    pub selected: usize,
}

/// The kinds of menu.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Page {
    /// The first screen: show the logo. The first row is the obvious way to play.
    Title,
    /// A list of rows, perhaps below some text.
    #[default]
    Plain,
    /// A board is about to start.
    Intro {
        /// The stars to play for, on the Journey.
        goals: Vec<Star>,
    },
    /// A game waits with its tiles hidden.
    Paused,
    /// A game has ended.
    Result(GameResult),
    /// Every row has a thumbnail, and they lie in a grid.
    Picker {
        /// How many lie side by side.
        columns: u8,
    },
    /// The Journey: a row for each [level](Detail::Level), and then perhaps a button or two.
    Map {
        /// Each world's name, and its stars.
        worlds: Vec<Fact>,
    },
    /// A month of daily boards: a row for each [day](Detail::Day), among others.
    Calendar {
        /// The headings of its seven columns.
        weekdays: Vec<String>,
    },
    /// A text field lies above the rows.
    TextEntry {
        /// The field.
        entry: Entry,
        /// The [id](super::Photo::id) of the photo that is being named.
        photo: Option<u32>,
    },
    /// A link for phones to scan. It gets as much of the screen as the rest leaves.
    Share(Qr),
    /// A table fills the screen, and the rows are buttons below it.
    Table(DataTable),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// How well.
    pub kind: ResultKind,
    /// The three stars of a level of the Journey.
    pub stars: Vec<Star>,
    /// The score, where it is to be counted up.
    pub score: Option<FinalScore>,
    /// A few words each on what is special about it, such as a new best.
    pub achievements: Vec<String>,
    /// The first of a race, up to three: each a name, and a time or what was left.
    pub podium: Vec<Fact>,
}

/// How well a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResultKind {
    /// The board was cleared.
    Cleared,
    /// The last level was cleared.
    Victory(Banner),
    /// The time ran out, or the ghost was faster.
    Lost,
    /// A race was drawn, or a rival won it.
    Placed,
}

impl GameResult {
    pub(crate) fn new(kind: ResultKind) -> Self {
        Self { kind, stars: Vec::new(), score: None, achievements: Vec::new(), podium: Vec::new() }
    }
}

impl From<ResultKind> for Page {
    fn from(kind: ResultKind) -> Self {
        Self::Result(GameResult::new(kind))
    }
}

impl Menu {
    /// Whether it is a plain list, with or without a field, a code or a table beside it.
    pub fn is_plain(&self) -> bool {
        match self.page {
            Page::Plain | Page::TextEntry { .. } | Page::Share(_) | Page::Table(_) => true,
            Page::Title
            | Page::Intro { .. }
            | Page::Paused
            | Page::Result(_)
            | Page::Picker { .. }
            | Page::Map { .. }
            | Page::Calendar { .. } => false,
        }
    }

    /// The result, if it shows one.
    pub fn result(&self) -> Option<&GameResult> {
        if let Page::Result(result) = &self.page { Some(result) } else { None }
    }

    /// How well the game ended, if it shows a result.
    pub fn result_kind(&self) -> Option<&ResultKind> {
        self.result().map(|result| &result.kind)
    }

    /// The banner, if it shows a victory.
    pub fn banner(&self) -> Option<&Banner> {
        if let ResultKind::Victory(banner) = self.result_kind()? { Some(banner) } else { None }
    }

    /// A level's stars: the goals before it, or the result after it.
    pub fn stars(&self) -> &[Star] {
        if let Page::Intro { goals } = &self.page {
            return goals;
        }
        self.result().map_or(&[], |result| &result.stars)
    }

    /// The worlds, if it is the map.
    pub fn worlds(&self) -> &[Fact] {
        if let Page::Map { worlds } = &self.page { worlds } else { &[] }
    }

    /// The text field, if it has one.
    pub fn entry(&self) -> Option<&Entry> {
        if let Page::TextEntry { entry, .. } = &self.page { Some(entry) } else { None }
    }

    /// The QR code, if it shares one.
    pub fn qr(&self) -> Option<&Qr> {
        if let Page::Share(qr) = &self.page { Some(qr) } else { None }
    }

    /// The table, if one fills it.
    pub fn data_table(&self) -> Option<&DataTable> {
        if let Page::Table(table) = &self.page { Some(table) } else { None }
    }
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

/// A few lines of text in columns, to be read only.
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

impl Entry {
    /// Whether a paste is text for a field. Several lines are a file, which no one line holds.
    pub fn takes(paste: &str) -> bool {
        !paste.trim().contains(['\r', '\n'])
    }
}

/// One thing to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Its name.
    pub label: String,
    /// Its setting or, on a button, a quiet remark. Often empty.
    pub value: String,
    /// One short line on what it leads to, for frontends with space. Often empty.
    pub about: String,
    /// A picture to know it by, from [`TileSet::Pictures`](crate::TileSet::Pictures).
    pub emblem: Option<Kind>,
    /// How it works.
    pub control: Control,
    /// A row that is not enabled can be selected, but does nothing.
    pub enabled: bool,
    /// It is a stepper of numbers, which goes on stepping while it is held. One of names would only
    /// spin.
    pub repeats: bool,
    /// What it does cannot be taken back, so a pointer reaches it only once its page could be read.
    pub is_final: bool,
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
