//! What a result says, in order: the stars land one by one, the score counts up, achievements follow.

use std::f32::consts::TAU;

use app::{FinalScore, Star};
use emath::{Align, Align2, Pos2, Rect, Vec2, easing, pos2, vec2};

use super::celebration;
use crate::paint::{Canvas, Icon, Text, TextStyle, noise, progress, star};
use crate::target::Target;
use crate::theme::{BODY, GILT, GOLD, IVORY, LACQUER, SMALL, WHITE, shadow};

const FIRST_STAR_SECONDS: f32 = 0.15;
const STAR_SECONDS: f32 = 0.38;
/// When the score stops, and the achievements appear.
const TALLIED_SECONDS: f32 = 1.5;
/// When all of it is at rest.
pub(super) const SECONDS: f32 = 2.2;
const GAP: f32 = 8.0;

/// Stars side by side, each over what earns it.
pub(super) struct Stars<'a> {
    stars: &'a [Star],
    labels: Vec<Text>,
    side: f32,
    pitch: f32,
    /// They are a result, and not the goals of a level to come.
    is_result: bool,
}

impl<'a> Stars<'a> {
    pub(super) fn new(canvas: &Canvas, stars: &'a [Star], space: Vec2, is_result: bool) -> Self {
        let pitch = (space.x / stars.len() as f32).min(128.0 * canvas.text_scale());
        let label = |star: &Star| {
            let colour = if star.earned { canvas.theme.text } else { canvas.theme.quiet_text };
            let style = TextStyle::regular(SMALL * canvas.text_scale(), colour);
            canvas.flowed(&star.label, &style, pitch - GAP, Align::Center)
        };
        let labels = stars.iter().map(label).collect();
        Self { stars, labels, side: space.y.min(pitch * 0.92), pitch, is_result }
    }

    pub(super) fn height(&self) -> f32 {
        self.side + 4.0 + self.labels.iter().map(|label| label.size.y).fold(0.0, f32::max)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, age: f32) {
        let age = if self.is_result { age } else { f32::MAX };
        let middle = rect.center_top() + vec2(0.0, self.side / 2.0);
        if self.is_result && self.stars.iter().all(|star| star.earned) {
            let shone = progress(age, TALLIED_SECONDS - 0.3, SECONDS);
            canvas.faded(shone, || {
                celebration::draw_rays(canvas, middle, self.side * 2.3, shone * 0.3)
            });
        }
        let mut start = FIRST_STAR_SECONDS;
        for (index, (star, label)) in self.stars.iter().zip(&self.labels).enumerate() {
            let away = index as f32 - (self.stars.len() - 1) as f32 / 2.0;
            // A result's stars stand in an arch.
            let (side, tilt) = match self.is_result && away != 0.0 {
                true => (self.side * 0.8, away * 0.2),
                false => (self.side, 0.0),
            };
            let centre = middle + vec2(away * self.pitch, (self.side - side) / 2.0);
            canvas.medal_star(centre, side, tilt, false);
            if star.earned {
                draw_landing(canvas, centre, side, tilt, (age - start) / STAR_SECONDS, star.is_new);
                start += STAR_SECONDS;
            }
            let below = pos2(centre.x, rect.top() + self.side + 4.0);
            let drawn = canvas.draw_text(below, Align2::CENTER_TOP, label);
            let said = if star.earned { i18n::screens::EARNED } else { i18n::screens::NOT_EARNED };
            let name = said.fill(canvas.locale(), &[&star.label]);
            canvas.add_target(Target::label(drawn.with_min_y(rect.top()), &name));
        }
    }
}

/// A star falls into its place as `time` goes from 0 to 1. A new one then throws sparks.
fn draw_landing(canvas: &Canvas, centre: Pos2, side: f32, tilt: f32, time: f32, is_new: bool) {
    let aloft = 1.0 - easing::cubic_in(progress(time, 0.0, 0.7));
    let bounce = 0.14 * (progress(time, 0.7, 1.3) * TAU / 2.0).sin();
    canvas.faded(progress(time, 0.0, 0.4), || {
        canvas.glow(centre, side, GOLD.gamma_multiply(0.3 * (1.0 - aloft)));
        canvas.medal_star(centre, side * (1.0 + 1.2 * aloft + bounce), tilt - aloft, true);
    });
    let burst = progress(time, 0.7, 2.4);
    for spark in (0..10).filter(|_| is_new && burst > 0.0 && burst < 1.0) {
        let out = Vec2::angled((spark as f32 + noise(spark, 5)) * TAU / 10.0);
        let at =
            centre + out * side * (0.4 + easing::cubic_out(burst) * (0.3 + 0.4 * noise(spark, 6)));
        let size = side * 0.13 * (1.0 - burst);
        canvas.polygon(star(at, 4, size, size * 0.35), [GOLD, WHITE][spark as usize % 2]);
    }
}

pub(super) fn draw_score(canvas: &mut Canvas, rect: Rect, score: &FinalScore, age: f32) {
    let counted = easing::quadratic_out(progress(age, 0.2, TALLIED_SECONDS));
    let points = (f64::from(score.points) * f64::from(counted)).round();
    let style = TextStyle::bold(rect.height() * 0.56, GOLD);
    let number = canvas.fitted(&points.to_string(), &style, rect.width());
    let style = TextStyle::regular(rect.height() * 0.22, canvas.theme.quiet_text);
    let label = canvas.fitted(&score.label, &style, rect.width());
    canvas.draw_text(rect.center_top(), Align2::CENTER_TOP, &label);
    canvas.draw_raised_text(rect.center_bottom(), Align2::CENTER_BOTTOM, &number, shadow(0.43));
    canvas.add_target(Target::label(rect, &format!("{} {}", score.label, score.points)));
}

/// Ribbons, as many to a line as fit.
pub(super) struct Achievements<'a> {
    /// Each with its place, from the top middle.
    ribbons: Vec<(&'a str, Text, Rect)>,
}

impl<'a> Achievements<'a> {
    const PADDING: Vec2 = vec2(50.0, 10.0);

    pub(super) fn new(canvas: &Canvas, achievements: &'a [String], width: f32) -> Self {
        let style = TextStyle::bold((BODY - 2.0) * canvas.text_scale(), IVORY);
        let mut ribbons: Vec<(&str, Text, Rect)> = Vec::new();
        let (mut line, mut top) = (0, 0.0);
        for achievement in achievements {
            let text = canvas.flowed(achievement, &style, width - Self::PADDING.x, Align::Center);
            let size = text.size + Self::PADDING;
            let end = ribbons.last().map(|(.., last)| last.right());
            let left = match end.filter(|end| 2.0 * end + GAP + size.x <= width) {
                Some(end) => {
                    let shift = vec2(-(GAP + size.x) / 2.0, 0.0);
                    ribbons[line..].iter_mut().for_each(|(.., it)| *it = it.translate(shift));
                    end + GAP + shift.x
                }
                None => {
                    top = ribbons.iter().map(|(.., it)| it.bottom() + GAP).fold(0.0, f32::max);
                    line = ribbons.len();
                    -size.x / 2.0
                }
            };
            ribbons.push((achievement, text, Rect::from_min_size(pos2(left, top), size)));
        }
        Self { ribbons }
    }

    pub(super) fn height(&self) -> f32 {
        self.ribbons.iter().map(|(.., rect)| rect.bottom()).fold(0.0, f32::max)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, age: f32) {
        let shown = progress(age, TALLIED_SECONDS - 0.2, TALLIED_SECONDS + 0.15);
        let rise = vec2(0.0, 14.0 * (1.0 - easing::back_out(shown)));
        for (words, text, place) in &self.ribbons {
            let ribbon = place.translate(rect.center_top().to_vec2() + rise);
            canvas.faded(shown, || {
                canvas.shaded(ribbon, 16.0, [LACQUER.bottom, LACQUER.side]);
                canvas.outline(ribbon, 16.0, 1.5, GILT.bottom);
                canvas.icon(Icon::Trophy, ribbon.left_center() + vec2(21.0, 0.0), 17.0, GOLD);
                canvas.draw_text(ribbon.center() + vec2(10.0, 0.0), Align2::CENTER_CENTER, text);
            });
            canvas.add_target(Target::label(ribbon, words));
        }
    }
}
