//! The colours, each with the letter that stands for it in pixel art.

use embedded_graphics::pixelcolor::PixelColor;

const COLOURS: [(u8, u32); 27] = [
    (b'0', 0x000000),
    (b'k', 0x182028), // ink
    (b'1', 0x082824), // night
    (b'2', 0x0c4038), // ground
    (b'3', 0x104c44), // the ground's pattern
    (b'4', 0x28806c), // jade
    (b'5', 0x98d8c0), // mist
    (b'w', 0xffffff),
    (b'i', 0xfff4dc), // ivory
    (b'I', 0xc8a878), // a tile's side
    (b'y', 0xffcc30),
    (b'Y', 0xb86c08),
    (b'l', 0xffec88), // lemon
    (b'r', 0xf02c28),
    (b'R', 0x981420),
    (b'p', 0xff90b8),
    (b'P', 0xc83878),
    (b'q', 0xffd0c8), // blush
    (b'g', 0x58c840),
    (b'G', 0x187030),
    (b'b', 0x38a8f8),
    (b'B', 0x1848b0),
    (b'c', 0xa0f0f8), // ice
    (b'v', 0xa070f0),
    (b'V', 0x502898),
    (b's', 0x98a4a8), // stone
    (b'S', 0x586470),
];

/// Red, green and blue of every colour on the screen. Each is exact in a panel's RGB565.
pub static PALETTE: &[[u8; 3]] = &{
    let mut palette = [[0; 3]; COLOURS.len()];
    let mut index = 0;
    while index < COLOURS.len() {
        let [_, red, green, blue] = COLOURS[index].1.to_be_bytes();
        palette[index] = [keep_bits(red, 5), keep_bits(green, 6), keep_bits(blue, 5)];
        index += 1;
    }
    palette
};

const fn keep_bits(channel: u8, bits: u32) -> u8 {
    (channel & !(0xff >> bits)) | (channel >> bits)
}

/// A place in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) u8);

impl PixelColor for Colour {
    type Raw = ();
}

impl Colour {
    /// Leaves a pixel as it is; a dot in pixel art.
    pub(crate) const CLEAR: Self = Self(u8::MAX);
    pub(crate) const INK: Self = Self::of(b'k');
    pub(crate) const NIGHT: Self = Self::of(b'1');
    pub(crate) const PATTERN: Self = Self::of(b'3');
    pub(crate) const JADE: Self = Self::of(b'4');
    pub(crate) const MIST: Self = Self::of(b'5');
    pub(crate) const WHITE: Self = Self::of(b'w');
    pub(crate) const IVORY: Self = Self::of(b'i');
    pub(crate) const TAN: Self = Self::of(b'I');
    pub(crate) const GOLD: Self = Self::of(b'y');
    pub(crate) const BRONZE: Self = Self::of(b'Y');
    pub(crate) const LEMON: Self = Self::of(b'l');
    pub(crate) const RED: Self = Self::of(b'r');
    pub(crate) const WINE: Self = Self::of(b'R');
    pub(crate) const PINK: Self = Self::of(b'p');
    pub(crate) const BLUSH: Self = Self::of(b'q');
    pub(crate) const GREEN: Self = Self::of(b'g');
    pub(crate) const FOREST: Self = Self::of(b'G');
    pub(crate) const BLUE: Self = Self::of(b'b');
    pub(crate) const NAVY: Self = Self::of(b'B');
    pub(crate) const ICE: Self = Self::of(b'c');
    pub(crate) const VIOLET: Self = Self::of(b'v');
    pub(crate) const STONE: Self = Self::of(b's');
    pub(crate) const SLATE: Self = Self::of(b'S');

    /// For constants only, where an unknown letter stops the build.
    pub(crate) const fn of(letter: u8) -> Self {
        if letter == b'.' {
            return Self::CLEAR;
        }
        let mut index = 0;
        while COLOURS[index].0 != letter {
            index += 1;
        }
        Self(index as u8)
    }
}
