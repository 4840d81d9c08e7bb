//! The player's own pictures. A frontend decodes, crops and shrinks them; the app only keeps the result.

/// One of the player's photos, ready for a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    /// Follows the content, so a frontend may keep what it has decoded under it.
    pub id: u32,
    /// Up to 60 characters, safe to print.
    pub name: String,
    /// A JPEG file of [`Photo::SIDE`] pixels square. It may have been imported, so check the size
    /// before decoding it.
    pub jpeg: Vec<u8>,
}

impl Photo {
    /// The width and the height, in pixels.
    pub const SIDE: u32 = 192;
    /// The longest JPEG that is kept. A full album then takes under a third of a browser's storage.
    pub const MAX_BYTES: usize = 12_000;
    /// The qualities to try in turn, until the JPEG is short enough.
    pub const QUALITIES: [u8; 6] = [85, 75, 60, 40, 15, 1];
    /// How many are kept: one for each kind of tile.
    pub const MOST: usize = 64;
    /// The longest file that a frontend reads.
    pub const MAX_FILE_BYTES: usize = 40 << 20;
    /// The largest picture that a frontend decodes.
    pub const MAX_FILE_PIXELS: u64 = 64_000_000;

    /// An opaque colour as `0xRRGGBB`, which tells this photo from others if it cannot be decoded.
    pub fn stand_in(id: u32) -> u32 {
        id >> 8
    }
}

/// Why a frontend made no photo of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoFault {
    /// It is past [`Photo::MAX_FILE_BYTES`] or [`Photo::MAX_FILE_PIXELS`].
    TooLarge,
    /// It is damaged or cut off, or could not be read.
    Broken,
    /// The frontend has no decoder for it.
    OtherFormat,
    /// It came after [`Photo::MOST`] others, and was not read.
    NoRoom,
}
