//! The colours, and what becomes of each in a terminal that has fewer.

use ratatui::style::Color;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    /// Judges by the environment's variables.
    pub(crate) fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let [no_color, colorterm, term, windows_terminal] =
            ["NO_COLOR", "COLORTERM", "TERM", "WT_SESSION"]
                .map(|name| variable(name).unwrap_or_default());
        if !no_color.is_empty()
            || term == "dumb"
            || term.starts_with("vt") && !term.starts_with("vte")
        {
            Self::None
        } else if matches!(colorterm.as_str(), "truecolor" | "24bit")
            || ["direct", "kitty", "ghostty", "alacritty", "foot"].iter().any(|n| term.contains(n))
            || !windows_terminal.is_empty()
        {
            Self::True
        } else if term.contains("256") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

/// A colour as `0xRRGGBB`, with its stand-ins among 256 colours and among 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(u32, u8, u8);

impl Colour {
    pub(crate) fn at(self, depth: Depth) -> Color {
        match depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => Color::Indexed(self.2),
            Depth::Indexed => Color::Indexed(self.1),
            Depth::True => Color::from_u32(self.0),
        }
    }

    /// With no colour, whether an area of this is filled in or left blank.
    pub(crate) fn is_lit(self) -> bool {
        self.2 != 0
    }

    /// This with a share of another in it. Only true colour shows the difference.
    pub(crate) fn tinted(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            let [own, added] = [self.0, other.0].map(|rgb| rgb >> shift & 0xff);
            ((own * (100 - percent) + added * percent) / 100) << shift
        };
        Self(channel(16) | channel(8) | channel(0), self.1, self.2)
    }
}

pub(crate) const GOLD: Colour = Colour(0xffc83d, 220, 11);
pub(crate) const OLD_GOLD: Colour = Colour(0xb8923a, 136, 3);
pub(crate) const CORAL: Colour = Colour(0xff7a66, 209, 9);
pub(crate) const MINT: Colour = Colour(0x6fe3a5, 85, 10);
pub(crate) const SKY: Colour = Colour(0x86d4ff, 117, 14);
pub(crate) const ASH: Colour = Colour(0xa59a98, 247, 7);
pub(crate) const SLATE: Colour = Colour(0x5f716f, 242, 8);
pub(crate) const DEEP_SLATE: Colour = Colour(0x3d4d4c, 239, 8);
pub(crate) const FROST: Colour = Colour(0xb4e6f5, 153, 14);
pub(crate) const PINK: Colour = Colour(0xf799cb, 212, 13);
pub(crate) const LILAC: Colour = Colour(0x9483cf, 104, 5);
pub(crate) const WOOD: Colour = Colour(0xb9803f, 137, 3);
/// For writing on anything bright.
pub(crate) const INK: Colour = Colour(0x14231f, 16, 0);

/// The colours of a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hue {
    /// Its symbol, on ivory.
    pub(crate) ink: Colour,
    /// The side of its tile, on jade.
    pub(crate) side: Colour,
}

pub(crate) const RED: Hue = Hue { ink: Colour(0xc01828, 160, 1), side: Colour(0xe0474c, 167, 1) };
pub(crate) const BLUE: Hue = Hue { ink: Colour(0x1750c0, 26, 4), side: Colour(0x4585ea, 33, 12) };
pub(crate) const GREEN: Hue = Hue { ink: Colour(0x1c7524, 28, 0), side: Colour(0x62b53f, 70, 2) };
pub(crate) const GREY: Hue = Hue { ink: Colour(0x24242c, 234, 0), side: Colour(0x9c9486, 246, 7) };
pub(crate) const HUES: [Hue; 8] = [
    RED,
    BLUE,
    GREEN,
    Hue { ink: Colour(0x7428b0, 91, 5), side: Colour(0x9d63dd, 98, 5) },
    Hue { ink: Colour(0xbd5a00, 166, 0), side: Colour(0xee8f2a, 208, 3) },
    Hue { ink: Colour(0x007482, 30, 0), side: Colour(0x2dbcc4, 44, 6) },
    Hue { ink: Colour(0xc4207c, 162, 5), side: Colour(0xf283b9, 211, 13) },
    GREY,
];

/// The colours that high contrast changes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub(crate) background: Colour,
    /// Under the board, and under fields and tables.
    pub(crate) felt: Colour,
    /// The bars at the top and the bottom.
    pub(crate) bar: Colour,
    /// Tiles and text.
    pub(crate) ivory: Colour,
    /// Labels and remarks.
    pub(crate) quiet: Colour,
    /// Rules, tracks, and what is not enabled.
    pub(crate) faint: Colour,
}

impl Theme {
    pub(crate) const JADE: Self = Self {
        background: Colour(0x0b352e, 234, 0),
        felt: Colour(0x10483d, 23, 0),
        bar: Colour(0x07241f, 232, 0),
        ivory: Colour(0xfbf4e0, 230, 15),
        quiet: Colour(0x9cc7b6, 151, 7),
        faint: Colour(0x4d8372, 66, 8),
    };

    pub(crate) const HIGH_CONTRAST: Self = Self {
        background: Colour(0x000000, 16, 0),
        felt: Colour(0x000000, 16, 0),
        bar: Colour(0x000000, 16, 0),
        ivory: Colour(0xffffff, 231, 15),
        quiet: Colour(0xffffff, 231, 15),
        faint: Colour(0xaaaaaa, 248, 7),
    };
}
