//! What lets a frontend draw a row as a picture. The row's texts still say all of it.

use rules::Mark;

use super::World;

/// What a row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A way to play, on the [first screen](super::Page::Title).
    Card(Card),
    /// A level on the [map](super::Page::Map).
    Level(Stop),
    /// A trial on a side path of the map. These rows follow the levels.
    Trial(TrialStop),
    /// A day of the [calendar](super::Page::Calendar).
    Day(Day),
    /// The player's photo with this [id](super::Photo::id).
    Photo(u32),
    /// The emoji of a word, or the empty place for one.
    Picture(Option<&'static str>),
}

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// The game that was left.
    Continue,
    /// The Journey.
    Journey {
        /// Where the player is.
        world: World,
        /// How many of its levels are cleared.
        cleared: u16,
        /// How many it has.
        levels: u16,
    },
    /// Today's board.
    Daily {
        /// The day of the month.
        day: u8,
        /// How many days in a row have been won.
        streak: u32,
        /// Whether today is one of them.
        done: bool,
    },
    /// The classic campaign.
    Campaign {
        /// How many levels of the saved one are cleared.
        cleared: u16,
        /// How many it has.
        levels: u16,
    },
    /// Anything else, known by its row's [emblem](super::Row::emblem).
    Other,
}

/// A level on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    /// From 1.
    pub number: u32,
    /// Where it lies.
    pub world: World,
    /// Which stars it has earned.
    pub stars: [bool; 3],
    /// How far the player has come with it.
    pub reach: Reach,
    /// The mark that it introduces.
    pub teaches: Option<Mark>,
    /// Whether it is its world's set piece.
    pub is_finale: bool,
}

/// A trial on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrialStop {
    /// The number of the level that its path leaves from.
    pub level: u32,
    /// The stars that open it.
    pub stars_needed: u32,
    /// Locked, open or cleared.
    pub reach: Reach,
}

/// How far the player has come with a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// It cannot be played yet.
    Locked,
    /// It was passed over.
    Open,
    /// It is the next to play.
    Current,
    /// It has been cleared.
    Cleared,
}

/// A day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// The day of the month.
    pub number: u8,
    /// Under which of the seven [weekdays](super::Page::Calendar) it lies.
    pub column: u8,
    /// Whether it is today.
    pub is_today: bool,
    /// What became of its board.
    pub standing: Played,
    /// How many stars it earned, once it is cleared.
    pub stars: u8,
}

/// What became of a day's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// Nothing yet.
    No,
    /// It is in progress.
    Begun,
    /// It was cleared on its day, and counts for the streak.
    OnTheDay,
    /// It was cleared afterwards.
    Later,
}
