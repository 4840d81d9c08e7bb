//! A race against other people or computers.

use rules::Grid;

use super::Fact;

/// Who else is racing, and what is happening to the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contest {
    /// The player's place as things stand, such as "2 / 4". A watcher has none.
    pub place: Option<Fact>,
    /// The others, in an order that stays. There are up to 8, or 50 in a classroom, where only
    /// watchers are shown them.
    pub rivals: Vec<Rival>,
    /// The seconds until the start. The board is empty until then.
    pub countdown: Option<u8>,
    /// Why the board takes no moves just now, to be shown over it.
    pub alert: Option<String>,
    /// The alert is of a freeze.
    pub is_frozen: bool,
    /// Show only how far each rival is: in a classroom their tiles are words.
    pub hides_boards: bool,
    /// The view's notice is for this player, and not only for the other at the same screen.
    pub shows_notice: bool,
}

/// One of the others in a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// Up to 24 characters of a stranger's text.
    pub name: String,
    /// From 1, once the race is on.
    pub place: Option<u8>,
    /// Their board, turned as the player's is.
    pub grid: Grid,
    /// How much of it is cleared, from 0 to 1000.
    pub cleared_permille: u16,
    /// In a race of teams, 0 or 1.
    pub team: Option<u8>,
    /// A word on what they just said or met, or that they are away. Often empty.
    pub remark: String,
    /// All of that in one sentence, for a screen reader.
    pub spoken: String,
}
