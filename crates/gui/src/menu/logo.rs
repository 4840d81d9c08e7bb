//! The logo, and the tiles that lie strewn around the menus.

use app::Page;
use eframe::egui::{Align2, Color32, Rangef, Rect, Vec2, pos2, vec2};
use rules::Kind;

use crate::board::draw_beam;
use crate::paint::theme::{GOLD, rgb};
use crate::paint::{Canvas, FACE, Sprite, Type, noise, progress};

/// The name on three tiles, of which the two that match are joined by a line with two turns.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect) {
    let side = (rect.height() * 0.72 * canvas.density()).round() / canvas.density();
    let middle = rect.center_bottom() - vec2(0.0, side / 2.0);
    let centres = [-1.0, 0.0, 1.0].map(|place| {
        canvas.snap(middle + vec2(place * side * 1.02, 0.0) - Vec2::splat(side / 2.0))
            + Vec2::splat(side / 2.0)
    });
    canvas.glow(middle, side * 2.6, GOLD.gamma_multiply(0.1));

    let mut sheet = canvas.sheet(side, [Sprite::Body, Sprite::Halo]);
    centres.iter().for_each(|&centre| sheet.shadow(centre, side, 1.0));
    centres.iter().for_each(|&centre| sheet.stamp(Sprite::Body, centre, side, Color32::WHITE));
    canvas.add(sheet.mesh);

    let (red, green) = (rgb(0xd23a2a), rgb(0x0d6b55));
    for (centre, (letter, colour)) in
        centres.into_iter().zip([("连", red), ("连", red), ("看", green)])
    {
        let at = centre + (FACE.center() - pos2(0.5, 0.51)) * side;
        let text = canvas.text(letter, &Type::bold(side * 0.62, colour));
        // The font has one weight, so boldness comes from printing it several times.
        for step in 0..8 {
            let nudge = Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4) * side * 0.011;
            canvas.put(at + nudge, Align2::CENTER_CENTER, &text);
        }
    }
    let [first, second, _] = centres.map(|centre| centre - vec2(0.0, side * 0.46));
    let up = vec2(0.0, -side * 0.3);
    draw_beam(canvas, &[first, first + up, second + up, second], side * 0.062);
}

/// Tiles on either side of the content, fading toward it.
pub(super) fn draw_strewn_tiles(canvas: &mut Canvas, content: Rangef, page: Page) {
    const SIDE: f32 = 68.0;
    const PITCH: Vec2 = vec2(112.0, 118.0);
    if canvas.style.high_contrast || page != Page::Title {
        return;
    }
    let window = canvas.window();
    let mut tiles = Vec::new();
    for (edge, outward) in [(content.min, -1.0), (content.max, 1.0)] {
        let columns = ((window.width() - content.span()) / 2.0 / PITCH.x).min(6.0) as u32;
        for column in 0..columns {
            for row in 0..=(window.height() / PITCH.y) as u32 {
                let index = tiles.len() as u32;
                let jitter = (vec2(noise(index, 1), noise(index, 2)) - Vec2::splat(0.5)) * 30.0;
                let place =
                    vec2(column as f32 + 1.05, row as f32 + 0.2 + (column % 2) as f32 / 2.0);
                let centre = pos2(edge, window.top()) + place * PITCH * vec2(outward, 1.0) + jitter;
                let kind = Kind::new(index as usize * 7 % 36).unwrap_or_default();
                tiles.push((centre, kind, progress(column as f32, -0.7, 2.6)));
            }
        }
    }
    if tiles.is_empty() {
        return;
    }
    let pictures = tiles.iter().map(|&(_, kind, _)| Sprite::Picture(kind));
    let mut sheet = canvas.sheet(SIDE, pictures.chain([Sprite::Body, Sprite::Halo]));
    for (index, (centre, kind, nearness)) in (0..).zip(tiles) {
        // Those near the content are small and dim, as if they lay deep in water.
        let side = SIDE * (0.68 + 0.32 * nearness);
        let tint = rgb(0x1d7663).lerp_to_gamma(rgb(0xd8eadc), nearness);
        sheet.turned(centre, (noise(index, 3) - 0.5) * 0.9, |sheet| {
            sheet.shadow(centre, side, nearness);
            sheet.stamp(Sprite::Body, centre, side, tint);
            sheet.stamp(Sprite::Picture(kind), centre, side, tint);
        });
    }
    canvas.add(sheet.mesh);
}
