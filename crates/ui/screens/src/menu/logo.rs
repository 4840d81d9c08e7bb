//! The logo, and the tiles that lie strewn around the menus.

use app::{Menu, Page};
use emath::{Align2, Rect, Vec2, pos2, vec2};
use rules::Kind;

use crate::board::draw_beam;
use crate::paint::{Canvas, Stamper, TextStyle, TilePart, noise, progress};
use crate::theme::block::FACE;
use crate::theme::{GOLD, LOGO_INKS, Look, Tone};

/// What the logo spells.
pub(super) const NAME: &str = "连连看";

/// The name on three tiles, of which the two that match are joined by a line with two turns.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect) {
    let side = (rect.height() * 0.72 * canvas.density()).round() / canvas.density();
    let middle = rect.center_bottom() - vec2(0.0, side / 2.0);
    let centres = [-1.0, 0.0, 1.0].map(|place| {
        canvas.snap(middle + vec2(place * side * 1.02, 0.0) - Vec2::splat(side / 2.0))
            + Vec2::splat(side / 2.0)
    });
    canvas.glow(middle, side * 2.6, GOLD.gamma_multiply(0.1));

    let (stamper, body) = (Stamper::new(canvas, side), TilePart::Body(canvas.look, Tone::Plain));
    centres.iter().for_each(|&centre| stamper.shadow(centre, side));
    centres.iter().for_each(|&centre| stamper.stamp(body, centre, side));

    let [red, green] = LOGO_INKS;
    for (centre, (letter, colour)) in centres.into_iter().zip(NAME.chars().zip([red, red, green])) {
        let at = centre + (FACE.center() - pos2(0.5, 0.47)) * side;
        let text = canvas.text(&letter.to_string(), &TextStyle::bold(side * 0.6, colour));
        // The font has one weight, so boldness comes from printing it several times.
        for step in 0..8 {
            let nudge = Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4) * side * 0.008;
            canvas.draw_text(at + nudge, Align2::CENTER_CENTER, &text);
        }
    }
    let [first, second, _] = centres.map(|centre| centre - vec2(0.0, side * 0.46));
    let up = vec2(0.0, -side * 0.3);
    draw_beam(canvas, canvas.theme.beam, &[first, first + up, second + up, second], side * 0.062);
}

/// Tiles around the content. They keep their places from page to page, and sink out of sight where
/// the content comes near.
pub(super) fn draw_strewn_tiles(canvas: &mut Canvas, content: Rect, menu: &Menu) {
    const SIDE: f32 = 68.0;
    const PITCH: Vec2 = vec2(112.0, 118.0);
    if canvas.look != Look::Jade || super::content::is_won(menu) {
        return;
    }
    let brightest = if menu.page == Page::Title { 1.0 } else { 0.16 };
    let window = canvas.window();
    let reach = (window.size() / PITCH / 2.0).ceil().min(Vec2::splat(10.0));
    let (across, down) = (reach.x as i32, reach.y as i32);
    let places = (-across..=across).flat_map(|column| (-down..=down).map(move |row| (column, row)));
    let tiles: Vec<_> = places
        .filter_map(|(column, row)| {
            let index = ((column + 10) * 23 + row + 10) as u32;
            let jitter = (vec2(noise(index, 1), noise(index, 2)) - Vec2::splat(0.5)) * 30.0;
            let place = vec2(column as f32, row as f32 + (column & 1) as f32 / 2.0 - 0.25);
            let centre = window.center() + place * PITCH + jitter;
            let away = content.distance_to_pos(centre);
            let is_shown = away > SIDE && window.shrink(SIDE / 8.0).contains(centre);
            is_shown.then(|| (index, centre, progress(away, 0.0, 340.0) * brightest))
        })
        .collect();
    for (index, centre, height) in tiles {
        let picture = canvas.picture(Kind::new(index as usize * 7 % 36).unwrap_or_default());
        if canvas.has(picture) {
            // The low ones are small and dim, as if they lay deep in water.
            let side = SIDE * (0.7 + 0.3 * height);
            let stamper = Stamper::new(canvas, SIDE).turned((noise(index, 3) - 0.5) * 0.9);
            canvas.faded(0.04 + 0.86 * height, || stamper.tile(picture, Tone::Plain, centre, side));
        }
    }
}
