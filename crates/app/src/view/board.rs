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
    /// The timer.
    pub clock: Option<Clock>,
    /// The run of quick matches, while it can be extended. Unlike the other parts it comes and goes.
    pub combo: Option<Combo>,
    /// The quiet indicator.
    pub outlook: Option<Outlook>,
    /// A sentence or two of instruction, to be wrapped.
    pub caption: Option<String>,
    /// The board.
    pub board: BoardView,
    /// At most six.
    pub buttons: Vec<Button>,
}

/// What a board is on screen for, with the parts that only such a board has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A game alone, on pictures or words.
    Solo(SoloParts),
    /// A race in a room.
    Race {
        /// The rivals.
        contest: Box<Contest>,
        /// The player has no board in it, and is shown the leader's.
        is_watching: bool,
        /// The board of a second player at the same screen, who has the mouse or the far side. Send
        /// what is pressed on it inside [`Input::SecondPlayer`](crate::Input::SecondPlayer).
        second_player: Option<Box<BoardScreen>>,
    },
    /// A lesson that the player plays.
    Lesson,
    /// Moves that the game shows, to explain a loss.
    Explanation,
    /// A recorded game, and how it went. The caption says that in words.
    Replay(Timeline),
    /// The editor: show the empty cells, and send drags.
    Editor {
        /// The brushes.
        palette: Palette,
        /// The measure of the board.
        difficulty: Fact,
    },
}

/// What a mode may add to the bar of a solo game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SoloParts {
    /// How many pairs can be joined right now. Where room is short, it matters more than the score.
    pub open_pairs: Option<Fact>,
    /// The Journey's stars, and which can still be earned.
    pub stars: Option<[bool; 3]>,
    /// The pace against a ghost.
    pub ghost: Option<GhostRace>,
}

impl BoardScreen {
    /// Whether this is a game or a race that the player is playing.
    pub fn is_game(&self) -> bool {
        matches!(self.purpose, Purpose::Solo(_) | Purpose::Race { is_watching: false, .. })
    }

    /// Whether the board takes no taps.
    pub fn is_only_shown(&self) -> bool {
        match self.purpose {
            Purpose::Race { is_watching, .. } => is_watching,
            Purpose::Explanation | Purpose::Replay(_) => true,
            Purpose::Solo(_) | Purpose::Lesson | Purpose::Editor { .. } => false,
        }
    }

    /// The parts of a solo game, all empty on any other board.
    pub fn solo(&self) -> &SoloParts {
        const NONE: &SoloParts = &SoloParts { open_pairs: None, stars: None, ghost: None };
        if let Purpose::Solo(parts) = &self.purpose { parts } else { NONE }
    }

    /// The rivals in a room.
    pub fn contest(&self) -> Option<&Contest> {
        if let Purpose::Race { contest, .. } = &self.purpose { Some(contest) } else { None }
    }

    /// The board of a second player at the same screen.
    pub fn second_player(&self) -> Option<&Self> {
        let Purpose::Race { second_player, .. } = &self.purpose else { return None };
        second_player.as_deref()
    }

    /// How a replay went.
    pub fn timeline(&self) -> Option<&Timeline> {
        if let Purpose::Replay(timeline) = &self.purpose { Some(timeline) } else { None }
    }

    /// The editor's brushes.
    pub fn palette(&self) -> Option<&Palette> {
        if let Purpose::Editor { palette, .. } = &self.purpose { Some(palette) } else { None }
    }

    /// The editor's measure of the board.
    pub fn difficulty(&self) -> Option<&Fact> {
        if let Purpose::Editor { difficulty, .. } = &self.purpose { Some(difficulty) } else { None }
    }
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
pub struct GhostRace {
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
