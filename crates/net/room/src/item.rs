//! What players can use on each other, and say to each other.

use serde::{Deserialize, Serialize};

/// Something in a player's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    /// Shows the next pair of a winning line.
    Hint,
    /// Rearranges the tiles so that they can be won.
    Shuffle,
    /// Removes the next pair of a winning line.
    Wand,
    /// Turns away the next attack.
    Shield,
    /// The leader's board is shown flipped.
    Mirror,
    /// 40% of the leader's tiles are hidden.
    Fog,
    /// The leader cannot move.
    Freeze,
    /// Ices up to four of the leader's tiles.
    Frost,
}

impl Item {
    /// Every item.
    pub const ALL: &[Self] = &[
        Self::Hint,
        Self::Shuffle,
        Self::Wand,
        Self::Shield,
        Self::Mirror,
        Self::Fog,
        Self::Freeze,
        Self::Frost,
    ];

    /// Whether it is aimed at a rival.
    pub const fn is_attack(self) -> bool {
        matches!(self, Self::Mirror | Self::Fog | Self::Freeze | Self::Frost)
    }

    /// How long its effect lasts, or 0 if it is over at once.
    pub const fn lasts_ms(self) -> u64 {
        match self {
            Self::Mirror => 8000,
            Self::Fog => 4000,
            Self::Freeze => 2000,
            _ => 0,
        }
    }
}

/// All that can be said in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Emote {
    /// A wave.
    Hello,
    /// Applause.
    Bravo,
    /// Laughter.
    Laugh,
    /// Surprise.
    Wow,
    /// Dismay.
    Oops,
    /// "Good game."
    Thanks,
}

impl Emote {
    /// Every emote, each at the index that it casts to.
    pub const ALL: &[Self] =
        &[Self::Hello, Self::Bravo, Self::Laugh, Self::Wow, Self::Oops, Self::Thanks];
}
