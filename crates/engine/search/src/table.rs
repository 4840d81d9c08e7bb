//! Remembers positions that are lost.
//!
//! The table grows by linear hashing, one page at a time, so it never pauses to rehash. It may
//! forget a position, which costs only time. Mistaking one for another takes a match of about 47
//! random bits.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::{BitXor, BitXorAssign};

use rules::{Pos, Slide};

const WAYS: usize = 8;
const PAGE_BUCKETS: usize = 128;

type Bucket = [u64; WAYS];

/// A Zobrist hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PositionHash {
    /// Chooses the page, and is stored.
    check: u64,
    /// Chooses the bucket.
    slot: u32,
}

impl PositionHash {
    /// The random bits for one feature. They are computed, as a handheld has no room to store them.
    pub(crate) fn of(feature: u32) -> Self {
        let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let mixed = stir(stir((u64::from(feature) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        Self { check: mixed ^ mixed >> 32, slot: (stir(mixed) >> 32) as u32 }
    }

    pub(crate) fn of_cell(label: u16, pos: Pos) -> Self {
        Self::of(u32::from(label) << 16 | u32::from(u16::from_le_bytes([pos.row, pos.column])))
    }

    pub(crate) fn of_step(label: u16, step: Slide) -> Self {
        Self::of_cell(label, step.from) ^ Self::of_cell(label, step.to)
    }

    /// Spreads a long hash, whose low bits may be poor, over both halves.
    #[cfg(feature = "packed")]
    pub(crate) fn of_wide(hash: u128) -> Self {
        let mixed = (hash ^ hash >> 64).wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645);
        Self { check: (mixed >> 64) as u64, slot: (mixed >> 32) as u32 }
    }

    #[cfg(feature = "packed")]
    pub(crate) fn bits(self) -> u64 {
        self.check
    }

    /// Never 0, which marks a free entry.
    fn entry(self) -> u64 {
        self.check | 1 << 63
    }
}

impl BitXor for PositionHash {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self { check: self.check ^ other.check, slot: self.slot ^ other.slot }
    }
}

impl BitXorAssign for PositionHash {
    fn bitxor_assign(&mut self, other: Self) {
        *self = *self ^ other;
    }
}

#[derive(Clone, Debug)]
pub(crate) struct LostPositions {
    pages: Vec<Box<[Bucket]>>,
    /// The buckets in a page: a power of two.
    buckets: usize,
    max_pages: usize,
    stored: usize,
}

impl LostPositions {
    /// An empty table that will grow to at most `bytes`, or to one bucket if that is more.
    pub(crate) fn new(bytes: usize) -> Self {
        // Sixteen bytes a page in the list of pages, three times over while that list grows.
        const LISTED: usize = 48;
        let buckets = 1 << (bytes / size_of::<Bucket>() / 2).clamp(1, PAGE_BUCKETS).ilog2();
        let max_pages = (bytes / (buckets * size_of::<Bucket>() + LISTED)).max(1);
        Self { pages: Vec::new(), buckets, max_pages, stored: 0 }
    }

    pub(crate) fn contains(&self, hash: PositionHash) -> bool {
        self.pages.get(self.page(hash.check)).is_some_and(|page| {
            page[self.bucket(hash)]
                .iter()
                .fold(false, |found, &entry| found | (entry == hash.entry()))
        })
    }

    /// How many positions were ever put in.
    pub(crate) fn stored(&self) -> usize {
        self.stored
    }

    /// Whether the table can still grow, and so has forgotten next to nothing.
    pub(crate) fn has_room(&self) -> bool {
        self.pages.len() < self.max_pages
    }

    pub(crate) fn insert(&mut self, hash: PositionHash) {
        let crowded = self.stored >= self.pages.len() * self.buckets * WAYS * 3 / 8;
        if crowded && self.has_room() {
            self.grow();
        }
        self.stored = self.stored.saturating_add(1);
        let (page, bucket) = (self.page(hash.check), self.bucket(hash));
        let bucket = &mut self.pages[page][bucket];
        let way = bucket.iter().position(|&entry| entry == 0 || entry == hash.entry());
        bucket[way.unwrap_or((hash.slot >> 24) as usize % WAYS)] = hash.entry();
    }

    fn bucket(&self, hash: PositionHash) -> usize {
        hash.slot as usize & (self.buckets - 1)
    }

    fn page(&self, check: u64) -> usize {
        let span = self.pages.len().next_power_of_two();
        let page = check as usize & (span - 1);
        if page < self.pages.len() { page } else { page - span / 2 }
    }

    /// Adds a page, and moves to it the entries that now belong there.
    fn grow(&mut self) {
        let mut fresh = vec![[0; WAYS]; self.buckets].into_boxed_slice();
        if let Some(level) = self.pages.len().checked_ilog2() {
            let sibling = self.pages.len() - (1 << level);
            let old_entries = self.pages[sibling].as_flattened_mut();
            for (old, new) in old_entries.iter_mut().zip(fresh.as_flattened_mut()) {
                *new = *old * (*old >> level & 1);
                *old ^= *new;
            }
        }
        self.pages.push(fresh);
    }
}
