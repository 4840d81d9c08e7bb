//! The game's icon as Windows and macOS want it.

use anyhow::Result;

pub(crate) fn for_windows() -> Result<Vec<u8>> {
    let mut icon = ico::IconDir::new(ico::ResourceType::Icon);
    for size in [16, 24, 32, 48, 64, 256] {
        let image = ico::IconImage::from_rgba_data(size, size, pixels(size, size));
        icon.add_entry(ico::IconDirEntry::encode(&image)?);
    }
    let mut file = Vec::new();
    icon.write(&mut file)?;
    Ok(file)
}

pub(crate) fn for_macos() -> Result<Vec<u8>> {
    let mut icon = icns::IconFamily::new();
    for size in [16, 32, 128, 256, 512] {
        // Apple's icons leave a margin.
        let pixels = pixels(size, size * 13 / 32 * 2);
        icon.add_icon(&icns::Image::from_data(icns::PixelFormat::RGBA, size, size, pixels)?)?;
    }
    let mut file = Vec::new();
    icon.write(&mut file)?;
    Ok(file)
}

/// A square with the icon in its middle, with straight alpha.
fn pixels(size: u32, icon_size: u32) -> Vec<u8> {
    let (icon, size, inner) = (art::icon(icon_size).rgba, size as usize, icon_size as usize);
    let (mut canvas, corner) = (vec![[0; 4]; size * size], (size - inner) / 2 * (size + 1));
    for (at, &[red, green, blue, alpha]) in icon.as_chunks().0.iter().enumerate() {
        let straight = |channel| (u32::from(channel) * 255 / u32::from(alpha).max(1)) as u8;
        canvas[corner + at / inner * size + at % inner] =
            [straight(red), straight(green), straight(blue), alpha];
    }
    canvas.into_flattened()
}
