//! Writes every tile face on ivory to standard output, as a PPM image with a row for each world:
//! `cargo run -p lianliankan-art --example contact_sheet 32 > sheet.ppm`.

use std::io::{Write, stdout};

use lianliankan_art::{SpriteSheet, icon};

const IVORY: [u32; 3] = [0xfb, 0xf4, 0xe0];
const COLUMNS: usize = 24;

fn main() -> std::io::Result<()> {
    let size = std::env::args().nth(1).and_then(|size| size.parse().ok()).unwrap_or(64);
    let worlds = (0..app::World::ALL.len() * COLUMNS)
        .map(|at| SpriteSheet::of_world(app::World::ALL[at / COLUMNS]).image(at % COLUMNS, size));
    let sets = [(SpriteSheet::CLASSIC, 64), (SpriteSheet::mahjong(), 72)]
        .map(|(sheet, count)| (0..count).map(move |index| sheet.image(index, size)));
    let faces: Vec<_> = worlds.chain(sets.into_iter().flatten()).chain([icon(size)]).collect();

    let size = faces[0].size as usize;
    let pitch = size * 5 / 4;
    let (width, height) = (COLUMNS * pitch, faces.len().div_ceil(COLUMNS) * pitch);
    let mut sheet = vec![IVORY.map(|channel| channel as u8); width * height];
    for (index, face) in faces.iter().enumerate() {
        let corner = (index / COLUMNS * width + index % COLUMNS) * pitch + size / 8 * (width + 1);
        for (at, pixel) in face.rgba.chunks(4).enumerate() {
            let ground = |channel: usize| IVORY[channel] * u32::from(255 - pixel[3]) / 255;
            sheet[corner + at / size * width + at % size] =
                [0, 1, 2].map(|channel| pixel[channel].saturating_add(ground(channel) as u8));
        }
    }
    writeln!(stdout(), "P6 {width} {height} 255")?;
    stdout().write_all(sheet.as_flattened())
}
