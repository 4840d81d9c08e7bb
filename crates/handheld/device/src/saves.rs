//! Progress in two blocks of flash, written in turn.
//!
//! A block holds `LLK1`, a CRC-32 of all that follows it, a sequence number, a length (each
//! little-endian, four bytes) and that many bytes. The whole block with the higher number is the save.
//! It is never touched while the other is written, so a power cut at any moment keeps one of them.
//! Writing goes step by step, so that play carries on meanwhile.

use alloc::vec::Vec;

use crc::{CRC_32_ISO_HDLC, Crc};

/// What the flash erases at once.
pub const BLOCK: usize = 8192;
/// What the flash writes at once.
pub const PAGE: usize = 512;
/// The most that a save may hold.
pub const CAPACITY: usize = BLOCK - HEADER;

const HEADER: usize = 16;
const MAGIC: [u8; 4] = *b"LLK1";
const CHECKED_FROM: usize = 8;
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// One of the two blocks. No other place can be named, so no other can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// The one at the lower address.
    Lower,
    /// The one above it.
    Upper,
}

/// The flash. Anything but `is_ready` is called only when it is ready.
pub trait Flash {
    /// Whether the last erase or write has ended.
    fn is_ready(&mut self) -> bool;
    /// What the lower block and the upper one hold.
    fn read(&mut self) -> [&[u8]; 2];
    /// Starts to erase a block.
    fn erase(&mut self, block: Block);
    /// Starts to write an erased page of a block.
    fn write(&mut self, block: Block, page: usize, bytes: &[u8; PAGE]);
}

/// A save did not read back as it was written. The one before it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WriteFailed;

/// The sequence number and the content of a block that is whole.
fn open(block: &[u8]) -> Option<(u32, &[u8])> {
    let [magic, crc, sequence, length] = *block.as_chunks().0.first_chunk()?;
    let end = HEADER.checked_add(u32::from_le_bytes(length) as usize)?;
    let whole = magic == MAGIC && CRC.checksum(block.get(CHECKED_FROM..end)?).to_le_bytes() == crc;
    whole.then(|| (u32::from_le_bytes(sequence), &block[HEADER..end]))
}

/// The latest save.
#[derive(Clone, Copy, Debug)]
pub struct Latest<'a> {
    /// Empty if neither block holds a save.
    pub content: &'a [u8],
    sequence: u32,
    spare: Block,
}

/// Picks the save out of what the lower block and the upper one hold.
pub fn latest(blocks: [&[u8]; 2]) -> Latest<'_> {
    let saves =
        blocks.into_iter().zip([Block::Upper, Block::Lower]).filter_map(|(block, spare)| {
            open(block).map(|(sequence, content)| Latest { content, sequence, spare })
        });
    let none = Latest { content: &[], sequence: 0, spare: Block::Lower };
    saves.max_by_key(|save| save.sequence).unwrap_or(none)
}

#[derive(Debug)]
struct Job {
    image: Vec<u8>,
    pages_left: usize,
}

/// The two blocks.
#[derive(Debug)]
pub struct Saves<F> {
    flash: F,
    /// The block that does not hold the latest save.
    spare: Block,
    sequence: u32,
    job: Option<Job>,
}

impl<F: Flash> Saves<F> {
    /// Finds the latest save, and returns it too; it is empty if there is none.
    pub fn open(mut flash: F) -> (Self, Vec<u8>) {
        let Latest { content, sequence, spare } = latest(flash.read());
        let content = content.to_vec();
        (Self { flash, spare, sequence, job: None }, content)
    }

    /// Does the next step, if the flash is ready for one. Between saves it asks `next` for another,
    /// of at most [`CAPACITY`] bytes.
    pub fn step(&mut self, next: impl FnOnce() -> Option<Vec<u8>>) -> Result<(), WriteFailed> {
        let Some(job) = &mut self.job else {
            return next().map_or(Ok(()), |content| self.start(&content));
        };
        if !self.flash.is_ready() {
            return Ok(());
        }
        // The header goes last, so that a block cut short is seen as such without reading it.
        if let Some(page) = job.pages_left.checked_sub(1) {
            self.flash.write(self.spare, page, &job.image.as_chunks().0[page]);
            job.pages_left = page;
            return Ok(());
        }
        let written = self.flash.read()[self.spare as usize].starts_with(&job.image);
        self.job = None;
        if !written {
            return Err(WriteFailed);
        }
        self.sequence += 1;
        self.spare = if self.spare == Block::Lower { Block::Upper } else { Block::Lower };
        Ok(())
    }

    fn start(&mut self, content: &[u8]) -> Result<(), WriteFailed> {
        let sequence = self.sequence.checked_add(1).filter(|_| content.len() <= CAPACITY);
        let numbers = [0, sequence.ok_or(WriteFailed)?, content.len() as u32].map(u32::to_le_bytes);
        let pages = (HEADER + content.len()).div_ceil(PAGE);
        let mut image = Vec::with_capacity(pages * PAGE);
        for part in [&MAGIC, numbers.as_flattened(), content] {
            image.extend_from_slice(part);
        }
        let crc = CRC.checksum(&image[CHECKED_FROM..]);
        image[MAGIC.len()..CHECKED_FROM].copy_from_slice(&crc.to_le_bytes());
        image.resize(pages * PAGE, 0xff);
        self.flash.erase(self.spare);
        self.job = Some(Job { image, pages_left: pages });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

    /// Flash that changes so many bytes and then no more, as at a power cut or when worn out.
    #[derive(Clone)]
    struct Chip {
        blocks: [[u8; BLOCK]; 2],
        bytes_left: usize,
        erased: Vec<Block>,
    }

    impl Chip {
        fn filled(byte: u8) -> Self {
            Self { blocks: [[byte; BLOCK]; 2], bytes_left: usize::MAX, erased: Vec::new() }
        }

        fn change(&mut self, block: Block, start: usize, bytes: &[u8]) {
            let length = bytes.len().min(self.bytes_left);
            self.blocks[block as usize][start..][..length].copy_from_slice(&bytes[..length]);
            self.bytes_left -= length;
        }

        /// Starts up, as after a reboot, and saves each content in turn.
        fn save(&mut self, contents: &[&[u8]]) -> Result<(), WriteFailed> {
            let (mut saves, _) = Saves::open(self);
            contents.iter().try_for_each(|content| {
                let mut next = Some(content.to_vec());
                (0..BLOCK / PAGE + 2).try_for_each(|_| saves.step(|| next.take()))
            })
        }

        fn load(&mut self) -> Vec<u8> {
            Saves::open(self).1
        }
    }

    impl Flash for &mut Chip {
        fn is_ready(&mut self) -> bool {
            true
        }
        fn read(&mut self) -> [&[u8]; 2] {
            [&self.blocks[0], &self.blocks[1]]
        }
        fn erase(&mut self, block: Block) {
            self.erased.push(block);
            self.change(block, 0, &[0xff; BLOCK]);
        }
        fn write(&mut self, block: Block, page: usize, bytes: &[u8; PAGE]) {
            let old = &self.blocks[block as usize][page * PAGE..][..PAGE];
            assert!(self.bytes_left == 0 || old == [0xff; PAGE], "the page is not erased");
            self.change(block, page * PAGE, bytes);
        }
    }

    #[test]
    fn flash_that_holds_something_else_is_no_save() {
        for byte in [0, 0x4c, 0xff] {
            assert!(Chip::filled(byte).load().is_empty());
        }
    }

    #[test]
    fn saves_alternate_across_reboots_and_the_latest_is_loaded() {
        let mut chip = Chip::filled(0);
        chip.save(&[b"one", b"two", b"three"]).unwrap();
        assert_eq!(chip.load(), b"three");
        chip.save(&[b"four"]).unwrap();
        assert_eq!(chip.load(), b"four");
        assert_eq!(chip.erased, [Block::Lower, Block::Upper, Block::Lower, Block::Upper]);
    }

    #[test]
    fn a_power_cut_at_any_byte_keeps_the_earlier_save_or_the_new_one() {
        let (earlier, new) = (vec![1; 700], vec![2; 900]);
        let mut before = Chip::filled(0xff);
        before.save(&[b"oldest", &earlier]).unwrap();
        let total = BLOCK + 2 * PAGE;
        for bytes_left in (0..64).chain(BLOCK - 64..=total) {
            let mut chip = Chip { bytes_left, ..before.clone() };
            assert_eq!(chip.save(&[&new]).is_ok(), bytes_left == total);
            assert_eq!(&chip.load(), if bytes_left == total { &new } else { &earlier });
        }
    }

    #[test]
    fn a_failed_write_is_never_followed_by_one_to_the_good_block() {
        let mut chip = Chip::filled(0xff);
        chip.save(&[b"good"]).unwrap();
        chip.bytes_left = 0;
        let (mut saves, _) = Saves::open(&mut chip);
        let failures = (0..9).filter(|_| saves.step(|| Some(vec![7])).is_err()).count();
        assert_eq!(failures, 3);
        assert_eq!(chip.erased[1..], [Block::Upper; 3]);
    }

    #[test]
    fn a_save_may_fill_its_block_and_no_more() {
        let mut chip = Chip::filled(0xff);
        assert_eq!(chip.save(&[&[3; CAPACITY], &[4; CAPACITY + 1]]), Err(WriteFailed));
        assert_eq!(chip.load(), [3; CAPACITY]);
    }

    #[test]
    fn a_block_of_the_first_format_still_opens() {
        let block = include_bytes!("../tests/fixtures/block-v1.bin");
        let (sequence, content) = open(block).unwrap();
        assert_eq!(sequence, 7);
        assert_eq!(postcard::from_bytes(content), Ok(alloc::vec![("settings", "TEXT")]));
    }
}
