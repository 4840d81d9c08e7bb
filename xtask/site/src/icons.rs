//! The game's icon in the forms that browsers and launchers ask for.

use anyhow::Result;

use crate::Files;

pub(crate) fn all() -> Result<Files> {
    Ok(Files::from([
        ("icon.svg".into(), art::ICON_SVG.into()),
        ("icon-192.png".into(), png(192, &straight(art::icon(192)))?),
        ("icon-512.png".into(), png(512, &straight(art::icon(512)))?),
        // A launcher may cut this one to a circle four fifths as wide.
        ("icon-maskable.png".into(), png(512, &full_bleed(512, 380))?),
        ("apple-touch-icon.png".into(), png(180, &full_bleed(180, 170))?),
    ]))
}

/// Turns premultiplied alpha into the straight alpha that PNG stores.
fn straight(mut image: art::Image) -> Vec<u8> {
    for [colour @ .., alpha] in image.rgba.as_chunks_mut::<4>().0 {
        for channel in colour {
            *channel = (u32::from(*channel) * 255 / u32::from(*alpha).max(1)) as u8;
        }
    }
    image.rgba
}

/// The icon, `inner` pixels wide, with its ground carried on to the edges.
fn full_bleed(size: usize, inner: usize) -> Vec<u8> {
    let icon = art::icon(inner as u32).rgba;
    let pixels = icon.as_chunks::<4>().0;
    let ground = pixels[inner + inner / 2];
    let mut canvas = vec![ground; size * size];
    let corner = (size - inner) / 2 * (size + 1);
    for (at, pixel) in pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] == u8::MAX) {
        canvas[corner + at / inner * size + at % inner] = *pixel;
    }
    canvas.into_flattened()
}

fn png(size: u32, rgba: &[u8]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size, size);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(rgba)?;
    Ok(file)
}
