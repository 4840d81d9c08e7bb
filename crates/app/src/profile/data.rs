//! The parts of the profile that are always in memory, each stored in a slot of its own.
//!
//! To add one, give it a name in [`slots`], implement [`Stored`] and [`Part`], and add a line to
//! the list below. It is then loaded, shared between tabs, exported and merged on import.

use rules::CodeError;
use rules::envelope::TooLong;

use crate::Slot;
use crate::codec::Stored;
use crate::storage::slots;

/// A stored value that starts at its default. Change it through [`super::Profile::update`].
pub(crate) trait Part: Stored + Clone + Default {
    /// Whether play can bring it back to its default, which is stored as an empty slot. Any other
    /// part loses its slot only by accident, and is written again from memory with its next change.
    const CAN_BE_EMPTIED: bool = false;

    /// Takes in the same part of an imported file. Importing a file again must add nothing.
    fn merge(&mut self, theirs: Self);

    /// What an export holds of it. A default value is left out of the file.
    fn exported(&self) -> Self {
        self.clone()
    }
}

/// Any [`Part`], as the text of its slot.
pub(super) trait PartText {
    /// An empty text gives the default. Changes nothing on failure.
    fn read(&mut self, text: &str) -> Result<(), CodeError>;

    /// Empty while the part is at its default.
    fn text(&self) -> Result<String, TooLong>;

    fn exported_text(&self) -> Result<String, TooLong>;

    fn can_be_emptied(&self) -> bool;
}

impl<T: Part> PartText for T {
    fn read(&mut self, text: &str) -> Result<(), CodeError> {
        *self = if text.is_empty() { T::default() } else { T::open(text)? };
        Ok(())
    }

    fn text(&self) -> Result<String, TooLong> {
        let envelope = self.envelope();
        if envelope == T::default().envelope() { Ok(String::new()) } else { envelope.try_seal() }
    }

    fn exported_text(&self) -> Result<String, TooLong> {
        self.exported().text()
    }

    fn can_be_emptied(&self) -> bool {
        T::CAN_BE_EMPTIED
    }
}

/// Declares [`ProfileData`] from one list, so that no part can be left out of anything.
macro_rules! parts {
    ($($slot:path => $field:ident: $part:ty,)*) => {
        #[derive(Clone, Default)]
        pub(crate) struct ProfileData {
            $(pub(crate) $field: $part,)*
        }

        impl ProfileData {
            pub(super) fn all(&mut self) -> Vec<(Slot, &mut dyn PartText)> {
                vec![$(($slot, &mut self.$field),)*]
            }

            /// Takes in the parts that an imported file has, which are those in `slots`.
            pub(super) fn merge(&mut self, theirs: Self, slots: &[Slot]) {
                $(if slots.contains(&$slot) {
                    Part::merge(&mut self.$field, theirs.$field);
                })*
            }
        }
    };
}

parts! {
    slots::SETTINGS => settings: super::Settings,
    slots::RESULTS => results: super::results::Results,
    slots::STARS => stars: super::stars::Stars,
    slots::PUZZLES => puzzles: super::puzzles::PuzzleHistory,
    slots::SHELF => shelf: super::shelf::Shelf,
    slots::PRACTICE => practice: super::Practice,
    slots::REPORTS => reports: homework::Gradebook,
    slots::RESULT_CARDS => result_cards: super::reports::ResultCards,
    slots::HOMEWORK => homework: super::snapshots::Tries,
    slots::PHOTOS => album: super::Album,
    slots::WORD_BOARD => word_board: super::snapshots::WordBoardSlot,
    slots::COMPUTER_RACE => computer_race: super::snapshots::RaceSlot,
    slots::TWO_PLAYER_RACE => two_player_race: super::snapshots::RaceSlot,
    slots::REPLACED => replaced: super::replaced::Replaced,
}

impl ProfileData {
    pub(super) fn get(&mut self, slot: Slot) -> Option<&mut dyn PartText> {
        self.all().into_iter().find(|(own, _)| *own == slot).map(|(_, part)| part)
    }
}
