//! The parts of the profile that are always in memory, each stored in a slot of its own.
//!
//! To add one, give it a name in [`slots`], implement [`Stored`] and [`Part`], and add a line to
//! the list below. It is then loaded, shared between tabs, exported and merged on import.

use rules::CodeError;
use rules::envelope::TooLong;

use crate::Slot;
use crate::codec::Stored;
use crate::storage::slots;

/// A stored value that starts at its default.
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

/// Declares [`ProfileData`] and the method that changes each part from one list, so that no part
/// can be left out of anything, or be changed without being stored.
macro_rules! parts {
    ($($slot:path => $field:ident: $part:ty $(, $update:ident)?;)*) => {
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

        impl super::Profile {
            $($(/// Changes the part as it is in the storage right now, and stores it.
            pub(crate) fn $update<T>(&mut self, change: impl FnOnce(&mut $part) -> T) -> T {
                self.refresh_slot($slot);
                let answer = change(&mut self.data.$field);
                self.write_part($slot);
                answer
            })?)*
        }
    };
}

parts! {
    slots::SETTINGS => settings: super::Settings, update_settings;
    slots::RESULTS => results: super::results::Results, update_results;
    slots::STARS => stars: super::stars::Stars, update_stars;
    slots::PUZZLES => puzzles: super::puzzles::PuzzleHistory, update_puzzles;
    slots::SHELF => shelf: super::shelf::Shelf, update_shelf;
    slots::PRACTICE => practice: super::Practice, update_practice;
    slots::REPORTS => gradebook: homework::Gradebook, update_gradebook;
    slots::RESULT_CARDS => result_cards: super::reports::ResultCards, update_result_cards;
    slots::HOMEWORK => homework: super::snapshots::Tries, update_homework;
    // See `Profile::change_album`.
    slots::PHOTOS => album: super::Album;
    slots::WORD_BOARD => word_board: super::snapshots::WordBoardSlot, update_word_board;
    slots::COMPUTER_RACE => computer_race: super::snapshots::RaceSlot, update_computer_race;
    slots::TWO_PLAYER_RACE => two_player_race: super::snapshots::RaceSlot, update_two_player_race;
    slots::REPLACED => replaced: super::replaced::Replaced, update_replaced;
}

impl ProfileData {
    pub(super) fn get(&mut self, slot: Slot) -> Option<&mut dyn PartText> {
        self.all().into_iter().find(|(own, _)| *own == slot).map(|(_, part)| part)
    }
}
