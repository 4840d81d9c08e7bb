//! Whether the firmware can drive a board, judged from the `CURRENT.UF2` on its bootloader's drive.
//!
//! That file is the whole flash from address 0, so it holds the table that the firmware would read.

use alloc::vec::Vec;
use core::fmt;

use handheld::Button;

use crate::cf2::{BOOTLOADER_END, Description, Key};
use crate::wiring::{Unusable, Wiring};

const BLOCK: usize = 512;
const MAGIC: [u32; 3] = [0x0a32_4655, 0x9e5d_5157, 0x0ab1_6f30];
const HAS_FAMILY: u32 = 0x2000;
const PAYLOAD: usize = 256;
const SAMD51: u32 = 0x5511_4460;
/// The flash needed, as saves lie at its top. Every SAMD51 with this much has enough RAM.
const NEEDED_FLASH: u32 = 512 << 10;
/// How much of the file holds the bootloader.
pub const ENOUGH_BYTES: u64 = BOOTLOADER_END as u64 * (BLOCK / PAYLOAD) as u64;

/// Why a file says nothing about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoDump {
    /// It has no UF2 block.
    #[error("this is not a UF2 file; give CURRENT.UF2 from the board's USB drive")]
    NotUf2,
    /// It starts after the bootloader.
    #[error("this is a program to load; give CURRENT.UF2 from the board's USB drive")]
    Program,
    /// Part of the bootloader is missing.
    #[error("the file is cut off or damaged; copy CURRENT.UF2 from the board again")]
    CutOff,
}

/// Why the firmware would not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Obstacle {
    /// The chip is no SAMD51. Holds its UF2 family.
    #[error("its chip is not a SAMD51 (its UF2 family is {0:#010x})")]
    OtherChip(u32),
    /// Neither the blocks nor the table give a family.
    #[error("its bootloader does not say that its chip is a SAMD51")]
    UnknownChip,
    /// The flash is too small. Holds its size in bytes.
    #[error("it has {} KiB of flash, and the game needs {} KiB", .0 >> 10, NEEDED_FLASH >> 10)]
    SmallFlash(u32),
    /// There is no CF2 table.
    #[error("its bootloader has no CF2 table, which would name its pins")]
    NoTable,
    /// The table lacks this key.
    #[error("its table lacks {0:?} (key {number})", number = *.0 as u32)]
    Missing(Key),
    /// The firmware cannot use this key's value.
    #[error(
        "its table has {1:#x} for {0:?} (key {number}), which the firmware cannot drive",
        number = *.0 as u32
    )]
    Unusable(Key, u32),
}

/// What a board's flash says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    table: Option<Description>,
    wiring: Result<Wiring, Obstacle>,
}

struct Block<'a> {
    address: u32,
    /// How many blocks the whole file has.
    count: u32,
    family: Option<u32>,
    payload: &'a [u8],
}

impl<'a> Block<'a> {
    fn read(bytes: &'a [u8; BLOCK]) -> Option<Self> {
        let word = |index: usize| u32::from_le_bytes(bytes.as_chunks().0[index]);
        ([0, 1, BLOCK / 4 - 1].map(word) == MAGIC).then(|| Self {
            address: word(3),
            count: word(6),
            family: (word(2) & HAS_FAMILY != 0).then(|| word(7)),
            payload: &bytes[32..][..PAYLOAD.min(word(4) as usize)],
        })
    }
}

impl Survey {
    /// Decides as the firmware does. The file's first [`ENOUGH_BYTES`] will do.
    pub fn of(uf2: &[u8]) -> Result<Self, NoDump> {
        let blocks: Vec<_> = uf2.as_chunks().0.iter().map_while(Block::read).collect();
        let first = blocks.first().ok_or(NoDump::NotUf2)?;
        let flash_bytes = first.count.saturating_mul(PAYLOAD as u32);
        // Other chips keep their bootloader elsewhere, or leave it out of the file.
        if let Some(family) = first.family.filter(|&family| family != SAMD51) {
            return Ok(Self { table: None, wiring: Err(Obstacle::OtherChip(family)) });
        } else if first.address != 0 {
            return Err(NoDump::Program);
        }
        let mut flash = Vec::new();
        for block in &blocks {
            if block.address as usize == flash.len() {
                flash.extend(block.payload);
            }
        }
        let words = flash.get(..BOOTLOADER_END as usize).ok_or(NoDump::CutOff)?.as_chunks().0;
        let table = Description::find(|address| u32::from_le_bytes(words[address as usize / 4]));
        let family = first.family.or_else(|| table.as_ref()?.get(Key::Family));
        let wiring = match (family, &table) {
            (_, None) => Err(Obstacle::NoTable),
            (None, _) => Err(Obstacle::UnknownChip),
            (Some(family), _) if family != SAMD51 => Err(Obstacle::OtherChip(family)),
            _ if flash_bytes < NEEDED_FLASH => Err(Obstacle::SmallFlash(flash_bytes)),
            (_, Some(table)) => Wiring::of(table).map_err(|Unusable(key)| {
                table.get(key).map_or(Obstacle::Missing(key), |it| Obstacle::Unusable(key, it))
            }),
        };
        Ok(Self { table, wiring })
    }
}

/// The verdict, and then what it rests on.
impl fmt::Display for Survey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.wiring {
            Err(obstacle) => writeln!(out, "No: {obstacle}.")?,
            Ok(wiring) => {
                writeln!(
                    out,
                    "Yes: the firmware can drive this board, by its bootloader's table."
                )?;
                for (part, is_there) in [
                    ("Menu button", wiring.buttons[Button::Menu as usize].is_some()),
                    ("Sound", wiring.speaker.is_some()),
                    ("Motor", wiring.motor.is_some()),
                ] {
                    writeln!(out, "{part}: {}", if is_there { "yes" } else { "no" })?;
                }
            }
        }
        let Some(table) = &self.table else { return Ok(()) };
        write!(out, "CF2 table:")?;
        table.entries().iter().try_for_each(|(key, value)| write!(out, " {key}={value:#x}"))?;
        writeln!(out)
    }
}
