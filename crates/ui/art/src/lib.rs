//! The tile faces, the icon and the fonts of Lianliankan.
//!
//! Everything is kept as outlines and drawn at the size asked for, so it is sharp on any screen.
//! A [`SpriteSheet`] gives the outlines themselves to a frontend that can draw them.
//!
//! ```
//! let cat = lianliankan_art::picture(0, 48);
//! assert_eq!(cat.rgba.len(), 48 * 48 * 4);
//! ```

mod bonus;
mod canvas;
mod mahjong;
mod raster;
mod sheet;

pub use sheet::{PaintedPath, SpriteSheet};

/// How many faces each tile set has. Larger indices wrap around.
const FACES: usize = 64;

/// The game's icon.
pub const ICON_SVG: &str = include_str!("../assets/icon.svg");

/// Latin text: a subset of Nunito SemiBold. All its digits have one width.
pub const FONT: &[u8] = include_bytes!("../assets/latin.ttf");

/// Latin headings: a subset of Nunito ExtraBold.
pub const FONT_BOLD: &[u8] = include_bytes!("../assets/latin-bold.ttf");

/// The fallback of both Latin fonts, on the same baseline: the game's Chinese characters, arrows
/// and stars, from Noto Sans CJK SC Medium.
pub const FONT_CHINESE: &[u8] = include_bytes!("../assets/chinese.otf");

/// [`FONT`] with the letters of Vietnamese and Russian too.
pub const FONT_WIDE: &[u8] = include_bytes!("../assets/wide.ttf");

/// [`FONT_BOLD`] with the letters of Vietnamese and Russian too.
pub const FONT_WIDE_BOLD: &[u8] = include_bytes!("../assets/wide-bold.ttf");

/// [`FONT_CHINESE`] and its like for the other CJK languages, each with its BCP 47 tag. They draw
/// many Han characters differently, so a language's own should be tried first.
pub static FONTS_CJK: &[(&str, &[u8])] = &[
    ("zh-Hans", FONT_CHINESE),
    ("zh-Hant", include_bytes!("../assets/traditional.otf")),
    ("ja", include_bytes!("../assets/japanese.otf")),
    ("ko", include_bytes!("../assets/korean.otf")),
];

/// A square picture on a transparent ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Width and height in pixels: the size asked for, kept between 1 and 4096.
    pub size: u32,
    /// Premultiplied red, green, blue and alpha, row by row from the top.
    pub rgba: Vec<u8>,
}

/// One of the 64 pictures, without the tile under it.
pub fn picture(index: usize, size: u32) -> Image {
    SpriteSheet::CLASSIC.image(index % FACES, size)
}

/// One of the 64 Mahjong faces, without the tile under it.
///
/// The first 36 are the classic set: dots, bamboos and characters from one to nine, the four
/// winds, the three dragons, a flower and a season.
pub fn mahjong(index: usize, size: u32) -> Image {
    SpriteSheet::mahjong().image(index % FACES, size)
}

/// The game's icon.
pub fn icon(size: u32) -> Image {
    raster::draw(&sheet::drawing(ICON_SVG, 0), 100.0, size)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each sheet, with the number of its drawings.
    fn sheets() -> impl Iterator<Item = (SpriteSheet, usize)> {
        let worlds =
            journey::World::ALL.map(|world| (SpriteSheet::of_world(world), 24)).into_iter();
        worlds
            .chain([(SpriteSheet::CLASSIC, FACES), (SpriteSheet::mahjong(), FACES + bonus::COUNT)])
    }

    /// Brightness on a white tile: all that is left to eyes that see no colour.
    fn greys(image: &Image) -> Vec<i32> {
        let grey = |pixel: &[u8]| {
            let [red, green, blue, alpha] = [0, 1, 2, 3].map(|at| i32::from(pixel[at]));
            (2 * red + 7 * green + blue) / 10 + 255 - alpha
        };
        image.rgba.chunks(4).map(grey).collect()
    }

    #[test]
    fn any_two_faces_differ_without_colour_at_32_pixels() {
        for (number, (sheet, count)) in sheets().enumerate() {
            let faces: Vec<_> = (0..count).map(|index| greys(&sheet.image(index, 32))).collect();
            // A family was chosen with more room than a set of 64.
            let least = if count >= FACES { 32 } else { 160 };
            for (first, one) in faces.iter().enumerate() {
                for (second, other) in faces.iter().enumerate().skip(first + 1) {
                    let unlike = one.iter().zip(other).filter(|(a, b)| (*a - *b).abs() > 48);
                    assert!(unlike.count() >= least, "{first} is like {second} in sheet {number}");
                }
            }
        }
    }

    #[test]
    fn every_face_is_drawn_and_leaves_the_tile_showing() {
        for (sheet, count) in sheets() {
            assert_eq!(sheet.paths(count), []);
            for index in 0..count {
                let covered =
                    sheet.image(index, 20).rgba.chunks(4).filter(|pixel| pixel[3] > 127).count();
                assert!((40..380).contains(&covered), "face {index} covers {covered} of 400");
            }
        }
    }

    #[test]
    fn odd_requests_still_give_a_picture() {
        assert_eq!(picture(FACES + 3, 16), picture(3, 16));
        assert_eq!(mahjong(usize::MAX, 0).rgba.len(), 4);
    }

    #[test]
    fn a_fetched_sheet_is_the_same_unless_it_is_cut_short_or_another_file() {
        for (sheet, _) in sheets() {
            let text = sheet.text();
            assert_eq!(SpriteSheet::from_text(text.into()).unwrap().paths(5), sheet.paths(5));
            assert!(SpriteSheet::from_text(text[..text.len() - 9].into()).is_none());
        }
        assert!(SpriteSheet::from_text("<!doctype html>".into()).is_none());
    }

    #[test]
    fn a_damaged_path_is_left_out() {
        let sheet =
            SpriteSheet::from_text("<svg><g >\n<path fill=\"#ffffff\" d=\"?\"/></svg>\n".into());
        assert_eq!(sheet.unwrap().image(0, 2).rgba, [0; 16]);
    }

    #[test]
    fn the_icon_is_opaque_with_round_corners() {
        let icon = icon(32);
        assert_eq!((icon.rgba[3], icon.rgba[(16 * 32 + 16) * 4 + 3]), (0, 255));
    }
}
