//! Makes a tile's photo of a file: upright, cropped to its middle square, and shrunk.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use app::{Photo, PhotoFault};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

use super::files;

/// Each file's name and what came of it. `progress` hears the number of each, as it is begun.
pub(super) fn read_all(
    paths: &[PathBuf],
    progress: impl Fn(usize),
) -> Vec<(String, Result<Vec<u8>, PhotoFault>)> {
    let read = |path: &Path, number| {
        if number > Photo::MOST {
            return Err(PhotoFault::NoRoom);
        }
        progress(number);
        shrink(&files::read(path).map_err(|_| PhotoFault::Broken)?)
    };
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    paths.iter().zip(1..).map(|(path, number)| (name(path), read(path, number))).collect()
}

/// Whether a dropped file is meant as a picture, even if it is of a kind that cannot be read.
pub(super) fn is_picture(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let mut start = [0; 16];
    ImageFormat::from_extension(&ending).is_some()
        || ending == "heic"
        || ending == "heif"
        || File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && format_of(&start).is_some()
}

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    let is_read = |it: &_| matches!(it, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP);
    image::guess_format(bytes).ok().filter(is_read)
}

fn shrink(bytes: &[u8]) -> Result<Vec<u8>, PhotoFault> {
    let format = match format_of(bytes) {
        _ if bytes.len() > Photo::MAX_FILE_BYTES => return Err(PhotoFault::TooLarge),
        _ if bytes.is_empty() => return Err(PhotoFault::Broken),
        Some(ImageFormat::Jpeg) if is_cut_off(bytes) => return Err(PhotoFault::Broken),
        format => format.ok_or(PhotoFault::OtherFormat)?,
    };
    let fault = |error| match error {
        ImageError::Limits(_) => PhotoFault::TooLarge,
        ImageError::Unsupported(_) => PhotoFault::OtherFormat,
        _ => PhotoFault::Broken,
    };
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > Photo::MAX_FILE_PIXELS {
        return Err(PhotoFault::TooLarge);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(fault)?;

    let side = width.min(height);
    let middle = imageops::crop_imm(&image, (width - side) / 2, (height - side) / 2, side, side);
    // Averaging is quick, and leaves the finer filter little to do.
    let rough = side.min(2 * Photo::SIDE);
    let rough = imageops::thumbnail(&*middle, rough, rough);
    let on_white = RgbImage::from_fn(rough.width(), rough.height(), |x, y| {
        let [colour @ .., alpha] = rough.get_pixel(x, y).0;
        Rgb(colour.map(|part| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8))
    });
    let square = imageops::resize(&on_white, Photo::SIDE, Photo::SIDE, FilterType::CatmullRom);
    let mut square = DynamicImage::from(square);
    square.apply_orientation(orientation);

    let encode = |quality| {
        let mut jpeg = Vec::new();
        square.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, quality)).ok()?;
        (jpeg.len() <= Photo::MAX_BYTES).then_some(jpeg)
    };
    Photo::QUALITIES.into_iter().find_map(encode).ok_or(PhotoFault::TooLarge)
}

/// The decoder would paint what is missing grey. Segments are stepped over, since a camera's
/// thumbnail has an end of its own.
fn is_cut_off(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut at = 2;
    while let Some(&[0xff, marker, high, low, ..]) = jpeg.get(at..)
        && marker != START_OF_SCAN
    {
        at += if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
    }
    !jpeg.get(at..).unwrap_or_default().windows(2).any(|pair| pair == [0xff, 0xd9])
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, Rgba, RgbaImage};

    use super::*;

    const RED: [u8; 3] = [255, 0, 0];
    const BLUE: [u8; 3] = [0, 0, 255];

    /// A red half beside a blue one, between green margins, as a camera held this way saves it.
    fn from_camera(orientation: u8) -> Vec<u8> {
        let band = |x, _| Rgb([[0, 255, 0], RED, BLUE, [0, 255, 0]][x as usize / 32]);
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 95);
        let exif = [
            b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0",
            &[orientation, 0, 0, 0, 0, 0, 0][..],
        ];
        encoder.set_exif_metadata(exif.concat()).unwrap();
        RgbImage::from_fn(128, 64, band).write_with_encoder(encoder).unwrap();
        jpeg
    }

    fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        image.into().write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    /// The purest colours near the top left, the top right and the bottom left.
    fn corners(file: &[u8]) -> [[u8; 3]; 3] {
        let image = image::load_from_memory(&shrink(file).unwrap()).unwrap().into_rgb8();
        assert_eq!(image.dimensions(), (Photo::SIDE, Photo::SIDE));
        let pure = |part| if part > 127 { 255 } else { 0 };
        [(12, 12), (180, 12), (12, 180)].map(|(x, y)| image.get_pixel(x, y).0.map(pure))
    }

    #[test]
    fn a_photo_is_cropped_to_its_middle_and_stood_upright() {
        assert_eq!(corners(&from_camera(1)), [RED, BLUE, RED]);
        assert_eq!(corners(&from_camera(2)), [BLUE, RED, BLUE]);
        assert_eq!(corners(&from_camera(6)), [RED, RED, BLUE]);
        assert_eq!(corners(&from_camera(8)), [BLUE, BLUE, RED]);
    }

    #[test]
    fn what_is_transparent_becomes_white_and_one_pixel_is_enough() {
        for format in [ImageFormat::Png, ImageFormat::WebP] {
            let clear = RgbaImage::from_pixel(1, 1, Rgba([0, 0, 0, 0]));
            assert_eq!(corners(&file(clear, format)), [[255; 3]; 3]);
        }
    }

    #[test]
    fn even_noise_fits_the_room_that_a_photo_has() {
        let mut state = 1_u32;
        let noise = RgbImage::from_fn(Photo::SIDE, Photo::SIDE, |_, _| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            Rgb([24, 16, 8].map(|bits| (state >> bits) as u8))
        });
        assert!(shrink(&file(noise, ImageFormat::Png)).unwrap().len() <= Photo::MAX_BYTES);
    }

    #[test]
    fn a_huge_broken_or_foreign_file_is_refused_by_cause() {
        let jpeg = from_camera(1);
        let png = file(RgbImage::new(64, 64), ImageFormat::Png);
        let mut vast = jpeg.clone();
        let frame = vast.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
        vast[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
        let heavy = [jpeg.clone(), vec![0; Photo::MAX_FILE_BYTES]].concat();
        for (bytes, fault) in [
            (&vast[..], PhotoFault::TooLarge),
            (&heavy, PhotoFault::TooLarge),
            (&jpeg[..jpeg.len() - 40], PhotoFault::Broken),
            (&png[..png.len() / 2], PhotoFault::Broken),
            (b"", PhotoFault::Broken),
            (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", PhotoFault::OtherFormat),
        ] {
            assert_eq!(shrink(bytes), Err(fault));
        }
    }

    #[test]
    fn a_dropped_picture_is_known_by_its_name_or_its_start_and_a_board_is_none() {
        let folder = tempfile::tempdir().unwrap();
        let is_one = |name, content: &[u8]| {
            std::fs::write(folder.path().join(name), content).unwrap();
            is_picture(&folder.path().join(name))
        };
        assert!(is_one("IMG_1.HEIC", b"") && is_one("download", &from_camera(1)));
        // These letters also start a bitmap.
        assert!(!is_one("board.txt", b"BMMB\nAAAA\nCCCC\nDDDD\n"));
    }
}
