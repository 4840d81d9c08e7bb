//! The tile faces, the icon and the fonts of Lianliankan.
//!
//! Everything is kept as outlines and drawn at the size asked for, so it is sharp on any screen.
//!
//! ```
//! let cat = lianliankan_art::picture(0, 48);
//! assert_eq!(cat.rgba.len(), 48 * 48 * 4);
//! ```

mod canvas;
mod mahjong;
mod sheet;

use canvas::{Canvas, Colour};
use vello_cpu::kurbo::{Affine, Point, Shape};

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
    const SHEET: &str = include_str!("../assets/pictures.svg");
    const OUTLINE: Colour = Colour::from_rgb8(0x4a, 0x34, 0x26);
    // In the sheet's units, where a picture is 1000 wide.
    const OUTLINE_WIDTH: f64 = 28.0;
    const SIDE: f64 = 1000.0 + 2.0 * OUTLINE_WIDTH;

    let marks = sheet::drawing(SHEET, index % FACES);
    let mut canvas = Canvas::new(size, SIDE);
    let bounds = marks.iter().map(|mark| mark.path.bounding_box()).reduce(|a, b| a.union(b));
    let middle = bounds.unwrap_or_default().center();
    canvas.place(Affine::translate(Point::new(SIDE / 2.0, SIDE / 2.0) - middle));
    // The outline keeps pale pictures from fading on ivory and lets shape alone tell them apart.
    for mark in &marks {
        canvas.stroke(OUTLINE, 2.0 * OUTLINE_WIDTH, &mark.path);
    }
    canvas.draw(&marks);
    canvas.finish()
}

/// One of the 64 Mahjong faces, without the tile under it.
///
/// The first 36 are the classic set: dots, bamboos and characters from one to nine, the four
/// winds, the three dragons, a flower and a season.
pub fn mahjong(index: usize, size: u32) -> Image {
    mahjong::face(index % FACES, size)
}

/// The game's icon.
pub fn icon(size: u32) -> Image {
    let mut canvas = Canvas::new(size, 100.0);
    canvas.draw(&sheet::drawing(ICON_SVG, 0));
    canvas.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SETS: [fn(usize, u32) -> Image; 2] = [picture, mahjong];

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
        for set in SETS {
            let faces: Vec<_> = (0..FACES).map(|index| greys(&set(index, 32))).collect();
            for (first, one) in faces.iter().enumerate() {
                for (second, other) in faces.iter().enumerate().skip(first + 1) {
                    let unlike = one.iter().zip(other).filter(|(a, b)| (*a - *b).abs() > 48);
                    assert!(unlike.count() >= 32, "faces {first} and {second} look alike");
                }
            }
        }
    }

    #[test]
    fn every_face_is_drawn_and_leaves_the_tile_showing() {
        for set in SETS {
            for index in 0..FACES {
                let covered = set(index, 20).rgba.chunks(4).filter(|pixel| pixel[3] > 127).count();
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
    fn the_icon_is_opaque_with_round_corners() {
        let icon = icon(32);
        assert_eq!((icon.rgba[3], icon.rgba[(16 * 32 + 16) * 4 + 3]), (0, 255));
    }
}
