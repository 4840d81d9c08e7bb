//! A replay's timeline. It is thick where the board could be won, so it reads without colour.

use app::{Input, Timeline, Winnability};
use emath::{Rangef, Rect, pos2, vec2};

use crate::paint::{Canvas, Icon};
use crate::target::{Press, Target};
use crate::theme::{CORAL, GOLD, IVORY, MINT, REFUSAL, SKY, WHITE};

/// The narrowest strip that leads to a moment of its own.
const STRIP: f32 = 3.0;
/// A finger this near to a cross means the cross.
const CROSS_REACH: f32 = 10.0;

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, timeline: &Timeline) {
    canvas.well(rect);
    let track = rect.shrink2(vec2(16.0, 0.0));
    let steps = timeline.moments.len().saturating_sub(1).max(1) as f32;
    let at = |index: usize| track.lerp_inside(vec2((index as f32 / steps).min(1.0), 0.5));
    let mut start = 0;
    for run in timeline.moments.chunk_by(|a, b| a.winnability == b.winnability) {
        let (colour, half) = match run[0].winnability {
            Winnability::Winnable => (MINT, 4.0),
            Winnability::Lost => (CORAL, 1.5),
            Winnability::Unknown => (canvas.theme.text, 0.5),
        };
        // A move belongs to the position that it leads to.
        let [from, to] = [start.max(1) - 1, start + run.len() - 1].map(at);
        let bar = Rect::from_min_max(pos2(from.x, from.y - half), pos2(to.x, to.y + half));
        canvas.fill(bar, half, colour);
        start += run.len();
    }
    canvas.fill(
        Rect::from_center_size(at(timeline.shown), vec2(4.0, rect.height() - 4.0)),
        2.0,
        GOLD,
    );
    let mut add_target = |across: Rangef, index| {
        let strip = Rect::from_x_y_ranges(across, rect.y_range().expand(6.0));
        canvas.add_target(Target::area(strip, Press::Button(Input::Seek(index))));
    };
    // Each strip runs to the right end, and lies in front of the earlier ones.
    let strips = steps.min(track.width() / STRIP).ceil().max(1.0);
    add_target(rect.x_range(), 0);
    for strip in (1..=strips as usize).map(|strip| strip as f32) {
        let left = track.left() + track.width() * (strip - 0.5) / strips;
        add_target(Rangef::new(left, rect.right()), (strip * steps / strips).round() as usize);
    }
    for (index, _) in timeline.moments.iter().enumerate().filter(|(_, it)| it.is_mistake) {
        add_target(Rangef::point(at(index).x).expand(CROSS_REACH), index);
    }
    for (index, moment) in timeline.moments.iter().enumerate() {
        if moment.is_mistake {
            canvas.disc(at(index), 9.0, IVORY);
            canvas.disc(at(index), 7.5, REFUSAL);
            canvas.icon(Icon::Cross, at(index), 12.0, WHITE);
        } else if moment.is_long_pause {
            canvas.disc(at(index), 8.0, SKY);
            canvas.icon(Icon::Action(app::Action::Pause), at(index), 11.0, crate::theme::NIGHT);
        }
    }
}
