//! Every colour, with the type scale and the measures that all screens share. No colour is made
//! outside this folder.

pub(crate) mod block;
mod jade;
pub(crate) mod marks;
mod worlds;

use app::{Style, World};
use ecolor::Color32;
use emath::Rect;

use crate::paint::Painter;

const fn rgb(hex: u32) -> Color32 {
    rgba(hex, 0xff)
}

const fn rgba(hex: u32, alpha: u8) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}

/// The usual corner radius.
pub(crate) const RADIUS: f32 = 14.0;
/// How much of a raised button shows below its face.
pub(crate) const SLAB_THICKNESS: f32 = 3.5;
/// A window with a shorter side than this is a phone's, where every point counts.
pub(crate) const PHONE_SIDE: f32 = 500.0;
/// The least side of anything that a thumb must hit.
pub(crate) const THUMB: f32 = 44.0;
/// The space between neighbours.
pub(crate) const GAP: f32 = 10.0;

/// The type scale.
pub(crate) const TINY: f32 = 12.0;
pub(crate) const SMALL: f32 = 14.0;
pub(crate) const BODY: f32 = 17.0;
pub(crate) const LARGE: f32 = 21.0;
pub(crate) const HEADING: f32 = 28.0;
pub(crate) const DISPLAY: f32 = 38.0;

pub(crate) const IVORY: Color32 = rgb(0xfff8e6);
pub(crate) const GOLD: Color32 = rgb(0xffd05a);
pub(crate) const CORAL: Color32 = rgb(0xff6b57);
pub(crate) const MINT: Color32 = rgb(0x6fe7b0);
pub(crate) const SKY: Color32 = rgb(0x5cc2ff);
/// Text on gold and on ivory.
pub(crate) const INK: Color32 = rgb(0x3d2606);

pub(crate) const WHITE: Color32 = Color32::WHITE;
/// A dark edge that shows on any tile and any background.
pub(crate) const NIGHT: Color32 = rgb(0x0b1220);

/// What a tile's ring says. Red means only refusal.
pub(crate) const CHOICE: Color32 = rgb(0x1479ff);
pub(crate) const REFUSAL: Color32 = rgb(0xc4162f);
pub(crate) const HINT: Color32 = rgb(0xf59b00);
pub(crate) const HIGHLIGHT: Color32 = rgb(0xa445e8);
pub(crate) const CURSOR: Color32 = rgb(0x3dffd8);

/// Red and blue.
pub(crate) const TEAMS: [Color32; 2] = [CORAL, SKY];

/// The logo's two matching characters, and its third.
pub(crate) const LOGO_INKS: [Color32; 2] = [rgb(0xd23a2a), rgb(0x0d6b55)];

/// The colour of a combo of this many matches. It changes where the multiplier does.
pub(crate) fn heat(count: u32) -> Color32 {
    let steps = rules::Combo::STEPS.into_iter().filter(|&step| count >= step).count();
    [MINT, GOLD, rgb(0xff9440), rgb(0xff7ad9)][steps]
}

pub(crate) fn of_channels([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn shadow(opacity: f32) -> Color32 {
    Color32::BLACK.gamma_multiply(opacity)
}

pub(crate) fn gleam(opacity: f32) -> Color32 {
    WHITE.gamma_multiply(opacity)
}

pub(crate) fn lighter(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(WHITE, share)
}

pub(crate) fn darker(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::BLACK, share)
}

/// The colours of something that stands proud of the background.
#[derive(Clone, Copy)]
pub(crate) struct Material {
    pub(crate) top: Color32,
    pub(crate) bottom: Color32,
    /// The thickness that shows below the face.
    pub(crate) side: Color32,
    pub(crate) text: Color32,
    pub(crate) quiet_text: Color32,
}

pub(crate) const GILT: Material = Material {
    top: rgb(0xffe48f),
    bottom: rgb(0xf6b93b),
    side: rgb(0xb07514),
    text: INK,
    quiet_text: rgb(0x63420c),
};

pub(crate) const BONE: Material = Material {
    top: rgb(0xfffdf5),
    bottom: rgb(0xf1e5c5),
    side: rgb(0xbda36c),
    text: rgb(0x0b4a3e),
    quiet_text: rgb(0x4f6b5c),
};

/// The tiles that show the answers of word pairs.
pub(crate) const SLATE: Material = Material {
    top: rgb(0x3a5fae),
    bottom: rgb(0x27468c),
    side: rgb(0x172b5c),
    text: WHITE,
    quiet_text: WHITE,
};

pub(crate) const LACQUER: Material = Material {
    top: rgb(0xf0604b),
    bottom: rgb(0xc93528),
    side: rgb(0x861c16),
    text: IVORY,
    quiet_text: rgb(0xffd9cc),
};

/// The metal of a place in a race, from 1.
pub(crate) fn medal(place: usize) -> Material {
    let [top, bottom, side] = match place {
        1 => return GILT,
        2 => [0xf4f7fa, 0xc3ccd8, 0x76828f],
        3 => [0xf7c9a0, 0xdf9a5e, 0x8f5527],
        _ => [0xb9c9c4, 0x9db1ab, 0x566762],
    }
    .map(rgb);
    Material { top, bottom, side, ..GILT }
}

/// The brass of the wall around a closed board.
pub(crate) const BRASS: Material =
    Material { top: rgb(0xe2c274), bottom: rgb(0xc9a14e), side: rgb(0x5c4314), ..GILT };

/// The drawn handheld's pad and bezel.
pub(crate) const RUBBER: Material = Material {
    top: rgb(0x31504a),
    bottom: rgb(0x1b3531),
    side: rgb(0x0a1a18),
    text: rgb(0xcfe6dc),
    quiet_text: rgb(0xcfe6dc),
};

/// What a tile's own colour says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
    Plain,
    Hovered,
    Chosen,
    Hinted,
    Highlighted,
    Refused,
}

impl Tone {
    pub(crate) fn ring(self) -> Option<Color32> {
        match self {
            Self::Plain | Self::Hovered => None,
            Self::Chosen => Some(CHOICE),
            Self::Hinted => Some(HINT),
            Self::Highlighted => Some(HIGHLIGHT),
            Self::Refused => Some(REFUSAL),
        }
    }

    pub(crate) fn apply(self, material: Material) -> Material {
        let (wash, share) = match self {
            Self::Plain => return material,
            Self::Hovered => (rgb(0xfff0b0), 0.5),
            Self::Chosen => (rgb(0xa8d8ff), 0.9),
            Self::Hinted => (rgb(0xffe98a), 0.85),
            Self::Highlighted => (rgb(0xe9d0ff), 0.85),
            Self::Refused => (rgb(0xcfc2c4), 0.85),
        };
        let [top, bottom] = [material.top, material.bottom].map(|it| it.lerp_to_gamma(wash, share));
        let side = self.ring().map_or(material.side, |ring| darker(ring, 0.2));
        Material { top, bottom, side, ..material }
    }
}

/// The colours of the line that joins a pair, from the outside in.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    pub(crate) edge: Color32,
    pub(crate) body: Color32,
    pub(crate) core: Color32,
}

/// All that differs from one look to the next.
pub(crate) struct Theme {
    /// The background's darkest shade, which also frames the window.
    pub(crate) edge: Color32,
    /// Laid over the background wherever something is sunk into it.
    pub(crate) well: Color32,
    /// The outline of a well.
    pub(crate) rim: Color32,
    pub(crate) text: Color32,
    pub(crate) quiet_text: Color32,
    pub(crate) button: Material,
    pub(crate) tile: Material,
    /// Paints the ornament on a tile's face, in a cell of side 1.
    pub(crate) trim: fn(&Painter, Rect),
    pub(crate) stone: Material,
    pub(crate) beam: Beam,
}

impl Theme {
    /// A selected button.
    pub(crate) fn lit_button(&self) -> Material {
        let Material { top, bottom, quiet_text, .. } = self.button;
        let [top, bottom] = [top, bottom].map(|it| it.lerp_to_gamma(self.quiet_text, 0.1));
        Material { top, bottom, text: WHITE, quiet_text: lighter(quiet_text, 0.5), ..self.button }
    }
}

/// Names a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    Jade,
    HighContrast,
    World(World),
}

impl Look {
    pub(crate) fn of(style: Style) -> Self {
        if style.high_contrast {
            Self::HighContrast
        } else {
            style.world.map_or(Self::Jade, Self::World)
        }
    }

    pub(crate) fn theme(self) -> &'static Theme {
        match self {
            Self::Jade => &jade::THEME,
            Self::HighContrast => &HIGH_CONTRAST,
            Self::World(world) => worlds::theme(world),
        }
    }

    pub(crate) fn paint_background(self, painter: &Painter, window: Rect) {
        match self {
            Self::Jade => jade::scenery(painter, window),
            Self::HighContrast => painter.fill(window.expand(1.0), 0.0, HIGH_CONTRAST.edge),
            Self::World(world) => worlds::paint(world, painter, window),
        }
    }
}

const HIGH_CONTRAST: Theme = Theme {
    edge: rgb(0x00100d),
    well: Color32::BLACK,
    rim: rgb(0xd8f5ea),
    text: WHITE,
    quiet_text: rgb(0xe4fff4),
    button: Material {
        top: rgb(0x00261f),
        bottom: rgb(0x00261f),
        side: Color32::BLACK,
        text: WHITE,
        quiet_text: WHITE,
    },
    tile: Material { top: WHITE, bottom: WHITE, side: rgb(0x8a8a8a), ..BONE },
    trim: |painter, tile| painter.outline(tile.shrink(0.015), 0.135, 0.05, rgb(0)),
    ..jade::THEME
};
