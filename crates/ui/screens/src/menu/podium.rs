//! The first three of a race, on their steps.

use app::Fact;
use emath::{Align, Align2, Rect, easing, pos2, vec2};

use super::celebration;
use crate::paint::{Canvas, Icon, TextStyle, progress};
use crate::target::Target;
use crate::theme::{BODY, GOLD, INK, SMALL, medal, shadow};

/// For each place: how far from the middle it stands, and its share of the height.
const STEPS: [(f32, f32); 3] = [(0.0, 0.58), (-1.0, 0.46), (1.0, 0.36)];

/// The steps rise from the last to the first.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, podium: &[Fact], age: f32) {
    let pitch = (rect.width() / 3.0).min(150.0);
    let middle = rect.center().x + if podium.len() == 2 { pitch / 2.0 } else { 0.0 };
    let crowned = progress(age, 0.9, 1.5);
    let summit = pos2(middle, rect.top() + rect.height() * 0.3);
    canvas.faded(crowned, || celebration::draw_rays(canvas, summit, rect.height(), crowned * 0.3));
    for (index, (runner, (away, share))) in podium.iter().zip(STEPS).enumerate() {
        let start = 0.3 * (podium.len().min(3) - 1 - index) as f32;
        let risen = progress(age, start, start + 0.45);
        let size = vec2(pitch - 6.0, rect.height() * share * (0.6 + 0.4 * easing::back_out(risen)));
        let step =
            Align2::CENTER_BOTTOM.anchor_size(pos2(middle + away * pitch, rect.bottom()), size);
        canvas.faded(risen * 2.0, || {
            let face = canvas.slab(step, 10.0, medal(index + 1), false);
            let number =
                canvas.text(&(index + 1).to_string(), &TextStyle::bold(face.height() * 0.42, INK));
            canvas.draw_text(face.lerp_inside(vec2(0.5, 0.36)), Align2::CENTER_CENTER, &number);
            let space = vec2(face.width() - 8.0, face.height() * 0.4);
            let value = canvas.boxed(
                &runner.value,
                &TextStyle::bold(SMALL, INK),
                space,
                9.0,
                Align::Center,
            );
            canvas.draw_text(face.lerp_inside(vec2(0.5, 0.78)), Align2::CENTER_CENTER, &value);
            let style = TextStyle::bold(BODY * canvas.text_scale().min(1.3), canvas.theme.text);
            let name =
                canvas.boxed(&runner.label, &style, vec2(pitch - 6.0, 40.0), 10.0, Align::Center);
            let above = step.center_top() - vec2(0.0, 4.0);
            canvas.draw_raised_text(above, Align2::CENTER_BOTTOM, &name, shadow(0.5));
            if index == 0 {
                canvas.icon(Icon::Crown, above - vec2(0.0, name.size.y + 13.0), 40.0, GOLD);
            }
        });
        canvas.add_target(Target::label(
            step,
            &format!("{}. {}, {}", index + 1, runner.label, runner.value),
        ));
    }
}
