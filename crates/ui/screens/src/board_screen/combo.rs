//! A combo: its count in a draining ring, and what it multiplies by.

use app::Combo;
use emath::{Align2, Rect, Vec2, easing, vec2};

use crate::paint::{Canvas, TextStyle, progress};
use crate::target::Target;
use crate::theme::{INK, RADIUS, TINY, WHITE, gleam, heat, lighter};

/// The space that it likes to have.
pub(super) const SIZE: Vec2 = vec2(164.0, 46.0);
/// Enough for the ring and the multiplier.
pub(super) const NARROWEST: f32 = 72.0;
/// One match is not a combo yet.
pub(super) const LEAST: u32 = 2;
const POP_MS: f32 = 260.0;
const FADE_MS: f32 = 200.0;

/// How much of it shows. It fades at the very end, and never blinks between matches.
fn presence(canvas: &Canvas, combo: Combo) -> f32 {
    if canvas.style.reduced_motion { 1.0 } else { progress(combo.left_ms as f32, 0.0, FADE_MS) }
}

/// The tray's edge glows hotter as the combo goes on.
pub(super) fn draw_aura(canvas: &Canvas, tray: Rect, combo: Combo) {
    let strength = progress(combo.count as f32, 1.0, 10.0) * presence(canvas, combo);
    for (width, opacity) in [(12.0, 0.12), (7.0, 0.25), (3.0, 1.0)] {
        let colour = heat(combo.count).gamma_multiply(opacity * strength.sqrt());
        canvas.outline(tray, RADIUS, width * (0.5 + 0.5 * strength), colour);
    }
}

pub(super) fn draw(canvas: &mut Canvas, pill: Rect, combo: Combo) {
    let is_still = canvas.style.reduced_motion;
    canvas.wake_in(if is_still { f64::from(combo.left_ms) / 1000.0 } else { 0.0 });
    let since = combo.window_ms.saturating_sub(combo.left_ms) as f32;
    let pop = if is_still { 0.0 } else { 1.0 - easing::cubic_out(progress(since, 0.0, POP_MS)) };
    let (colour, height) = (heat(combo.count), pill.height().min(SIZE.y));
    let word = i18n::screens::COMBO.get(canvas.locale());
    let times = (combo.multiplier > 1).then(|| format!("×{}", combo.multiplier));
    let times = times.map(|times| canvas.text(&times, &TextStyle::bold(height * 0.48, colour)));
    let beside = times.as_ref().map_or(0.0, |times| times.size.x + 6.0);
    let label = canvas.fitted(
        word,
        &TextStyle::bold((height * 0.36).max(TINY), WHITE),
        pill.width() - height - 16.0 - beside,
    );
    // Where the word does not fit, the ring and the number say enough.
    let worded = if label.is_cut() { 0.0 } else { label.size.x };
    let hub = pill.left_center() + vec2(height / 2.0, 0.0);

    canvas.faded(presence(canvas, combo), || {
        canvas.fill(pill, RADIUS, canvas.theme.edge);
        canvas.outline(pill, RADIUS, 1.5, colour.gamma_multiply(0.6));
        canvas.glow(hub, height * (0.8 + pop), colour.gamma_multiply(0.25 + 0.4 * pop));
        let (radius, width) = (height * 0.4, height * 0.09);
        canvas.ring(hub, radius, width, gleam(0.14));
        let left =
            if is_still { 1.0 } else { combo.left_ms as f32 / combo.window_ms.max(1) as f32 };
        canvas.arc(hub, radius, [0.0, left], width, lighter(colour, 0.4));
        canvas.disc(hub, height * (0.3 + 0.14 * pop), colour);
        let size = height * if combo.count < 10 { 0.44 } else { 0.36 };
        let count =
            canvas.fitted(&combo.count.to_string(), &TextStyle::bold(size, INK), height * 0.56);
        canvas.draw_text(hub, Align2::CENTER_CENTER, &count);
        if worded > 0.0 {
            canvas.draw_text(hub + vec2(height / 2.0 + 3.0, 0.0), Align2::LEFT_CENTER, &label);
        }
        if let Some(times) = &times {
            canvas.draw_text(pill.right_center() - vec2(13.0, 0.0), Align2::RIGHT_CENTER, times);
        }
    });
    canvas.add_target(Target { value: combo.count.to_string(), ..Target::label(pill, word) });
}
