//! A screen with a board on it: a game, the lesson, a replay or the editor.

use play::Winnability;
use rules::{Cell, Mark};

use super::{BoardView, Contest, Fact};
use crate::Action;

/// A board with its bar and buttons. Which parts are present stays the same while one board is up,
/// so a layout built on them never jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardScreen {
    /// What the board is for.
    pub purpose: Purpose,
    /// Such as "Level 3", or a player's title of up to 60 characters.
    pub heading: String,
    /// The name of the gravity as it lies on the screen, unless there is none.
    pub gravity: Option<String>,
    /// The score.
    pub score: Option<Fact>,
    /// The pairs left.
    pub pairs: Fact,
    /// How many pairs can be joined right now. Where room is short, it matters more than the score.
    pub open_pairs: Option<Fact>,
    /// The editor's measure of the board.
    pub difficulty: Option<Fact>,
    /// The timer.
    pub clock: Option<Clock>,
    /// The Journey's stars, and which can still be earned.
    pub stars: Option<[bool; 3]>,
    /// The run of quick matches, while it can be extended. Unlike the other parts it comes and goes.
    pub combo: Option<Combo>,
    /// The quiet indicator.
    pub outlook: Option<Outlook>,
    /// The pace against a ghost.
    pub race: Option<Race>,
    /// How a replay went. It is never there beside a race, and the caption says it in words.
    pub timeline: Option<Timeline>,
    /// The rivals in a room.
    pub contest: Option<Box<Contest>>,
    /// The board of a second player at the same screen, who has the mouse or the far side. Send
    /// what is pressed on it inside [`Input::SecondPlayer`](crate::Input::SecondPlayer).
    pub neighbour: Option<Box<BoardScreen>>,
    /// A sentence or two of instruction, to be wrapped.
    pub caption: Option<String>,
    /// The board.
    pub board: BoardView,
    /// The editor's brushes.
    pub palette: Option<Palette>,
    /// At most six.
    pub buttons: Vec<Button>,
}

/// What a board is on screen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A game.
    Play,
    /// The lesson.
    Lesson,
    /// A replay, which takes no taps.
    Replay,
    /// The editor: show the empty cells, and send drags.
    Editor,
}

/// The timer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// Such as "5:42", with its label.
    pub time: Fact,
    /// How full the bar is, from 1000 down to 0; `None` where the clock counts up.
    pub left_permille: Option<u16>,
    /// These are the last ten seconds.
    pub urgent: bool,
}

/// A run of quick matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combo {
    /// How many so far.
    pub count: u32,
    /// What the last one's points were multiplied by: 1 where combos do not score.
    pub multiplier: u32,
    /// The time left for the next.
    pub left_ms: u32,
    /// The time that each is given.
    pub window_ms: u32,
}

/// Whether the board can still be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The verdict, for a colour and a shape.
    pub standing: Winnability,
    /// The verdict in two or three words.
    pub text: String,
}

/// Two runs over the same board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    /// Each runner's name and how much it has cleared, from 0 to 1000: the player, then the ghost.
    pub lanes: [(String, u16); 2],
    /// Such as "2 pairs ahead".
    pub lead: String,
}

/// A recorded game from its start to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    /// The start, and then one for each event. Never empty.
    pub moments: Vec<Moment>,
    /// The index of the one on the board.
    pub shown: usize,
}

/// One position of a recorded game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Whether it could be won.
    pub winnability: Winnability,
    /// The move that was played in it lost the board.
    pub is_mistake: bool,
    /// It is one of those that the player thought over longest.
    pub is_long_pause: bool,
}

/// A large round button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// What to send, and which icon to draw.
    pub action: Action,
    /// Its short name.
    pub label: String,
    /// A badge: how many are left, or a replay's speed.
    pub count: Option<u32>,
    /// Draw it dim if not; a press still gets an answer that says why.
    pub enabled: bool,
    /// It asks for attention, because the player seems stuck.
    pub is_suggested: bool,
}

/// What the editor can paint with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The gap, the stone, the marks and the 64 kinds. Keep the selected one in sight.
    pub brushes: Vec<Brush>,
    /// The index of the one in hand.
    pub selected: usize,
}

/// One thing to paint with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brush {
    /// What it paints.
    pub cell: Cell,
    /// The mark that it puts on such a cell instead, after [`Input::MarkBrush`](crate::Input::MarkBrush).
    pub mark: Option<Mark>,
    /// Its accessible name.
    pub name: &'static str,
    /// The board has an odd number of these.
    pub odd: bool,
}
