//! The table of keys and values in which a UF2 bootloader describes its board.

use alloc::vec::Vec;

/// The first address after the bootloader.
pub(crate) const BOOTLOADER_END: u32 = 0x4000;
const POINTER: u32 = BOOTLOADER_END - 16;
const MAGIC: [u32; 2] = [0x1e9e_10f1, 0x2022_7a79];
/// The magic, then a count and a capacity, which MakeCode and the bootloader both ignore.
const HEADER_BYTES: u32 = 16;

/// The keys that the game reads, as MakeCode numbers and names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are MakeCode's own")]
pub enum Key {
    ButtonA = 4,
    ButtonB = 5,
    SpeakerAmp = 26,
    DisplaySck = 32,
    DisplayMosi = 34,
    DisplayCs = 35,
    DisplayDc = 36,
    DisplayWidth = 37,
    DisplayHeight = 38,
    DisplayCfg0 = 39,
    DisplayCfg1 = 40,
    DisplayCfg2 = 41,
    DisplayRst = 43,
    DisplayBl = 44,
    ButtonLeft = 47,
    ButtonRight = 48,
    ButtonUp = 49,
    ButtonDown = 50,
    ButtonMenu = 51,
    SpeakerVolume = 59,
    ButtonMuxLatch = 71,
    ButtonMuxClock = 72,
    ButtonMuxData = 73,
    Vibration = 76,
    PowerEnable = 77,
    DisplayType = 78,
    Family = 209,
    AnalogButtonThreshold = 213,
}

/// A board's description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description(pub(crate) Vec<(u32, u32)>);

impl Description {
    /// Reads the table, if there is a whole one. `word_at` is asked only for aligned addresses
    /// inside the bootloader.
    pub fn find(word_at: impl Fn(u32) -> u32) -> Option<Self> {
        let start = word_at(POINTER);
        let in_bootloader = (1..BOOTLOADER_END - HEADER_BYTES).contains(&start);
        if !in_bootloader || !start.is_multiple_of(4) {
            return None;
        }
        if [word_at(start), word_at(start + 4)] != MAGIC {
            return None;
        }
        let mut entries = Vec::new();
        for address in (start + HEADER_BYTES..BOOTLOADER_END - 4).step_by(8) {
            match word_at(address) {
                0 => return Some(Self(entries)),
                key => entries.push((key, word_at(address + 4))),
            }
        }
        None
    }

    /// Every key and value, in the bootloader's order.
    pub(crate) fn entries(&self) -> &[(u32, u32)] {
        &self.0
    }

    /// The key's value. All ones mean that the board has no such thing.
    pub fn get(&self, key: Key) -> Option<u32> {
        let (_, value) = self.0.iter().find(|entry| entry.0 == key as u32)?;
        Some(*value).filter(|&value| value != u32::MAX)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

    fn find(pointer: u32, words: &[u32], fill: u32) -> Option<Description> {
        let mut flash = vec![fill; BOOTLOADER_END as usize / 4];
        flash[0x3000 / 4..][..words.len()].copy_from_slice(words);
        flash[POINTER as usize / 4] = pointer;
        Description::find(|address| {
            assert_eq!(address % 4, 0);
            flash[address as usize / 4]
        })
    }

    const WORDS: [u32; 9] = [MAGIC[0], MAGIC[1], 2, 100, 4, 13, 76, u32::MAX, 0];

    #[test]
    fn values_are_found_by_key() {
        let table = find(0x3000, &WORDS, u32::MAX).unwrap();
        assert_eq!(table.get(Key::ButtonA), Some(13));
        assert_eq!(table.get(Key::ButtonB), None);
        assert_eq!(table.get(Key::Vibration), None);
    }

    #[test]
    fn a_wrong_pointer_is_never_followed_out_of_the_bootloader() {
        for pointer in [0, 0x3001, 0x3004, 0x3ffc, 0x4000, 0x2000_0000, u32::MAX] {
            assert_eq!(find(pointer, &WORDS, 0), None, "{pointer:#x}");
        }
    }

    #[test]
    fn a_table_with_no_end_is_refused() {
        assert_eq!(find(0x3000, &WORDS[..8], u32::MAX), None);
    }
}
