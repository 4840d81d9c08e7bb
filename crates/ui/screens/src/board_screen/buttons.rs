//! The large round buttons, in a row or in a rail.

use app::{Action, Button, Input};
use emath::{Align2, Rect, Vec2, vec2};

use super::layout::Layout;
use crate::board::Camera;
use crate::paint::{Canvas, Icon, TextStyle};
use crate::target::{Press, Target};
use crate::theme::{
    BONE, GILT, GOLD, INK, LACQUER, Look, Material, SLAB_THICKNESS, THUMB, TINY, WHITE,
};

/// How much one press of a button or a key zooms.
pub(crate) const ZOOM_STEP: f32 = 1.4;
pub(super) const LABEL_HEIGHT: f32 = 17.0;
/// A button that asks for attention sends out this many rings, and then only glows.
const RIPPLES: f32 = 4.0;
const RIPPLE_SECONDS: f32 = 1.3;

struct RoundButton<'a> {
    icon: Icon,
    label: &'a str,
    press: Press,
    badge: Option<String>,
    key: Option<char>,
    enabled: bool,
    /// For how long it has asked for attention.
    suggested_for: Option<f32>,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    buttons: &[Button],
    camera: &Camera,
    suggested_for: f32,
) {
    let (rect, text_scale) = (layout.buttons, layout.text_scale);
    let mut rounds: Vec<_> =
        buttons.iter().map(|button| RoundButton::of(button, suggested_for)).collect();
    let is_row = rect.width() > rect.height();
    let slots = |rounds: &[RoundButton]| rounds.iter().map(RoundButton::slots).sum::<f32>();
    // A replay's full row leaves out the zoom buttons: a pinch still zooms, and the labels need the space.
    let is_full = is_row && rect.width() < (slots(&rounds) + 2.0) * THUMB;
    if camera.can_zoom() && !(is_full && rounds.iter().any(|round| round.slots() > 1.0)) {
        let step = camera.only_step().unwrap_or(ZOOM_STEP);
        let zooms = [
            (Icon::ZoomOut, i18n::screens::ZOOM_OUT, 1.0 / step, '-', camera.is_zoomed()),
            (Icon::ZoomIn, i18n::screens::ZOOM_IN, step, '+', camera.can_zoom_in()),
        ];
        // With one step, one button goes both ways, and leaves the others their size.
        let shown = match camera.only_step() {
            Some(_) if camera.is_zoomed() => &zooms[..1],
            Some(_) => &zooms[1..],
            None => &zooms[..],
        };
        rounds.extend(shown.iter().map(|&(icon, label, factor, key, enabled)| {
            let label = label.get(canvas.locale());
            RoundButton {
                icon,
                label,
                press: Press::Zoom(factor),
                badge: None,
                key: Some(key),
                enabled,
                suggested_for: None,
            }
        }));
    }
    let count = if is_row { slots(&rounds) } else { rounds.len() as f32 };
    let (slot, step) = if is_row {
        let width = (rect.width() / count).min(92.0);
        (vec2(width, rect.height()), vec2(width, 0.0))
    } else {
        let height = (rect.height() / count).min(92.0);
        // A gap, where there is space, shows which button a label belongs to.
        let gap = (height - THUMB - LABEL_HEIGHT * text_scale).clamp(0.0, 7.0);
        (vec2(rect.width(), height - gap), vec2(0.0, height))
    };
    let mut start = rect.center() - step * count / 2.0;
    for round in rounds {
        let slots = if is_row { round.slots() } else { 1.0 };
        let space = Rect::from_center_size(start + step * slots / 2.0, slot * vec2(slots, 1.0));
        round.draw(canvas, space, slot.x, text_scale);
        start += step * slots;
    }
}

impl<'a> RoundButton<'a> {
    fn of(button: &'a Button, suggested_for: f32) -> Self {
        let times = if button.action == Action::Speed { "×" } else { "" };
        Self {
            icon: Icon::Action(button.action),
            label: &button.label,
            press: Press::Button(Input::Action(button.action)),
            badge: button.count.map(|count| format!("{count}{times}")),
            key: button.action.key(),
            enabled: button.enabled,
            suggested_for: button.is_suggested.then_some(suggested_for),
        }
    }

    /// Its width in a row. Two actions that share a place are equally wide, so that nothing jumps.
    fn slots(&self) -> f32 {
        if matches!(self.icon, Icon::Action(Action::PlayFromHere | Action::Speed)) {
            1.6
        } else {
            1.0
        }
    }

    /// Its disc is no wider than `width`.
    fn draw(self, canvas: &mut Canvas, slot: Rect, width: f32, text_scale: f32) {
        let has_label = slot.height() >= THUMB + LABEL_HEIGHT * text_scale - 2.0;
        let above = slot
            .with_max_y(slot.bottom() - if has_label { LABEL_HEIGHT * text_scale } else { 0.0 });
        let side = (above.height().min(width) - 3.0).min(58.0);
        let disc = Rect::from_center_size(
            above.center() + vec2(0.0, 1.0),
            vec2(side - SLAB_THICKNESS, side),
        );
        let is_hovered = canvas.is_hovered(slot);
        if let Some(ripples) = self.suggested_for.map(|seconds| seconds / RIPPLE_SECONDS) {
            canvas.glow(disc.center(), side * 1.2, GOLD);
            if ripples < RIPPLES {
                canvas.request_frame();
                let fading = GOLD.gamma_multiply(1.0 - ripples.fract());
                canvas.ring(disc.center(), side * (0.5 + 0.4 * ripples.fract()), 4.0, fading);
            }
        }
        use Action::{Fog, Freeze, Frost, Mirror, Shield, Wand};
        let is_item =
            matches!(self.icon, Icon::Action(Wand | Shield | Mirror | Fog | Freeze | Frost));
        let material = match (self.enabled, is_hovered || is_item || self.suggested_for.is_some()) {
            (false, _) => Material {
                text: canvas.theme.quiet_text.gamma_multiply(0.55),
                ..canvas.theme.button
            },
            (true, true) => GILT,
            (true, false) => BONE,
        };
        let face = canvas.slab(disc, side, material, canvas.is_held(&self.press));
        canvas.icon(self.icon, face.center(), side * 0.5, material.text);

        if has_label {
            // Whoever has a mouse has a keyboard too.
            let key = self.key.filter(|_| is_hovered).map(|key| format!("{} ({key})", self.label));
            let style = TextStyle::regular(
                TINY * text_scale,
                if key.is_some() { GOLD } else { canvas.theme.quiet_text },
            );
            let fitted = |text| canvas.fitted(text, &style, slot.width() - 4.0);
            let keyed = key.as_deref().map(fitted).filter(|label| !label.is_cut());
            let label = keyed.unwrap_or_else(|| fitted(self.label));
            // The icon says it alone where the words do not fit, or would crowd each other.
            if !label.is_cut() && (!matches!(self.press, Press::Zoom(_)) || slot.width() >= 60.0) {
                let below = disc.center_bottom() + vec2(0.0, 1.5);
                if matches!(canvas.look, Look::World(_)) {
                    let backing =
                        Align2::CENTER_TOP.anchor_size(below, label.size).expand2(vec2(6.0, 0.0));
                    canvas.fill(
                        backing.intersect(slot.expand2(vec2(0.0, 3.0))),
                        9.0,
                        canvas.theme.well,
                    );
                }
                canvas.draw_text(below, Align2::CENTER_TOP, &label);
            }
        }
        if let Some(badge) = &self.badge {
            let text = canvas.text(badge, &TextStyle::bold(TINY * text_scale, WHITE));
            let size = (text.size + vec2(9.0, 0.0)).max(Vec2::splat(19.0 * text_scale));
            let pill = Rect::from_center_size(face.lerp_inside(vec2(0.93, 0.14)), size);
            let colours = if self.enabled { [LACQUER.top, LACQUER.bottom] } else { [INK; 2] };
            canvas.shaded(pill, pill.height(), colours);
            canvas.draw_text(pill.center(), Align2::CENTER_CENTER, &text);
        }
        let target = Target::button(slot, self.label, self.press);
        canvas.add_target(Target {
            value: self.badge.unwrap_or_default(),
            enabled: self.enabled,
            ..target
        });
    }
}
