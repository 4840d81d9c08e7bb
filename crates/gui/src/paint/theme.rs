//! The colours, the type scale and the measures that every screen shares.

use eframe::egui::Color32;

pub(crate) const fn rgb(hex: u32) -> Color32 {
    rgba(hex, 0xff)
}

pub(crate) const fn rgba(hex: u32, alpha: u8) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}

/// The one corner radius.
pub(crate) const RADIUS: f32 = 14.0;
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

/// The colours of something that stands proud of the ground.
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

pub(crate) const LACQUER: Material = Material {
    top: rgb(0xf0604b),
    bottom: rgb(0xc93528),
    side: rgb(0x861c16),
    text: IVORY,
    quiet_text: rgb(0xffd9cc),
};

/// The colours that high contrast changes.
pub(crate) struct Theme {
    /// The ground at its brightest, and in the corners.
    pub(crate) ground: [Color32; 2],
    /// Laid over the ground wherever something is sunk into it.
    pub(crate) well: Color32,
    /// The outline of a well.
    pub(crate) rim: Color32,
    pub(crate) text: Color32,
    pub(crate) quiet_text: Color32,
    pub(crate) jade: Material,
    /// A selected button.
    pub(crate) lit_jade: Material,
}

pub(crate) const JADE: Theme = Theme {
    ground: [rgb(0x116956), rgb(0x052a27)],
    well: rgba(0x02201c, 0xb0),
    rim: rgba(0x8fe6c5, 0x24),
    text: IVORY,
    quiet_text: rgb(0xaedbc8),
    jade: Material {
        top: rgb(0x1d816b),
        bottom: rgb(0x156a58),
        side: rgb(0x06332b),
        text: IVORY,
        quiet_text: rgb(0xc4ead9),
    },
    lit_jade: Material {
        top: rgb(0x25917a),
        bottom: rgb(0x187561),
        side: rgb(0x0a4439),
        text: Color32::WHITE,
        quiet_text: rgb(0xe0f7ec),
    },
};

const fn stark(face: Color32) -> Material {
    let text = Color32::WHITE;
    Material { top: face, bottom: face, side: Color32::BLACK, text, quiet_text: text }
}

pub(crate) const HIGH_CONTRAST: Theme = Theme {
    ground: [rgb(0x00100d); 2],
    well: Color32::BLACK,
    rim: rgb(0xd8f5ea),
    text: Color32::WHITE,
    quiet_text: rgb(0xe4fff4),
    jade: stark(rgb(0x00261f)),
    lit_jade: stark(rgb(0x004d3f)),
};
