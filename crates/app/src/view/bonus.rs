//! The flowers and seasons of a Mahjong set.

use rules::Kind;

use crate::text::Text;

/// The kinds of the flowers, and of the seasons.
const KINDS: [usize; 2] = [34, 35];
const PER_KIND: usize = 4;

/// One of four flowers that match each other, or of four seasons that do. To the rules each four
/// are one kind, and this is only the face that a tile of it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bonus(u8);

impl Bonus {
    /// The face of a kind's tile that has this many of its kind before it.
    pub(crate) fn of(kind: Kind, before: usize) -> Option<Self> {
        let group = KINDS.iter().position(|&index| index == kind.index())?;
        Some(Self((group * PER_KIND + before % PER_KIND) as u8))
    }

    /// Plum, orchid, chrysanthemum and bamboo are 0 to 3, and spring to winter 4 to 7.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn name(self) -> Text {
        i18n::shisen::BONUSES[self.index()]
    }
}
