//! Draws a kept photo at a sprite's size.

use std::io::Cursor;

use app::Photo;
use eframe::egui::{Color32, ColorImage, Rect, Vec2, pos2};
use image::imageops::{self, FilterType};
use image::{ImageFormat, ImageReader, Limits, Rgb, RgbImage};
use screens::Picture;

pub(super) fn draw(id: u32, photos: &[Photo], pixels: u16) -> ColorImage {
    let side = u32::from(pixels);
    let image = match photos.iter().find(|photo| photo.id == id).and_then(decode) {
        Some(image) => imageops::resize(&image, side, side, FilterType::CatmullRom),
        None => {
            let [_, colour @ ..] = Photo::stand_in(id).to_be_bytes();
            RgbImage::from_pixel(side, side, Rgb(colour))
        }
    };
    let radius = f32::from(pixels) * Picture::PHOTO_CORNER;
    let core = Rect::from_min_size(pos2(0.0, 0.0), Vec2::splat(pixels.into())).shrink(radius);
    let rounded = image.enumerate_pixels().map(|(x, y, &Rgb([red, green, blue]))| {
        let inside = radius - core.distance_to_pos(pos2(x as f32 + 0.5, y as f32 + 0.5));
        Color32::from_rgb(red, green, blue).gamma_multiply((inside + 0.5).clamp(0.0, 1.0))
    });
    ColorImage::new([pixels.into(); 2], rounded.collect())
}

fn decode(photo: &Photo) -> Option<RgbImage> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(Photo::SIDE), Some(Photo::SIDE));
    let mut reader = ImageReader::with_format(Cursor::new(&photo.jpeg), ImageFormat::Jpeg);
    reader.limits(limits);
    Some(reader.decode().ok()?.into_rgb8())
}
