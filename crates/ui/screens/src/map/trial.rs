//! A trial on the map, at the end of a short side path.

use std::f32::consts::TAU;

use app::{Reach, TrialStop};
use emath::{Align2, Pos2, Rangef, Rect, Vec2, vec2};

use super::trail::Trail;
use crate::menu::draw_ring;
use crate::paint::{Canvas, Icon, TextStyle, star};
use crate::theme::{GILT, GOLD, IVORY, LACQUER, TINY};

/// The side of what can be pressed.
pub(super) const REACH: f32 = 44.0;
/// From a level to its trial.
const PATH: f32 = 70.0;
const DIRECTIONS: u8 = 24;
/// So many levels on either side can be near enough to be in the way.
const NEIGHBOURS: usize = 9;

/// A place for the trial of each of these levels, which are indices in order.
pub(super) fn places(
    trail: &Trail,
    levels: impl Iterator<Item = usize>,
    across: Rangef,
) -> Vec<Pos2> {
    let mut places = Vec::new();
    for level in levels {
        places.push(place(trail, level, across, &places[places.len().saturating_sub(2)..]));
    }
    places
}

/// The place around a level that is clearest of levels, of the road and of earlier trials.
fn place(trail: &Trail, level: usize, across: Rangef, earlier: &[Pos2]) -> Pos2 {
    let (way, from) = (trail.ways[level], trail.at(trail.ways[level]));
    let near = level.saturating_sub(NEIGHBOURS)..(level + NEIGHBOURS + 1).min(trail.ways.len());
    let levels = trail.ways[near].iter().map(|&way| (trail.at(way), 34.0));
    let road = [-100.0, -70.0, -45.0, 45.0, 70.0, 100.0].map(|on| (trail.at(way + on), 14.0));
    let trials = earlier.iter().map(|&at| (at, 30.0));
    let obstacles: Vec<(Pos2, f32)> = levels.chain(road).chain(trials).collect();
    let space = |at: Pos2| {
        let sides = (at.x - across.min).min(across.max - at.x);
        obstacles.iter().map(|&(other, radius)| at.distance(other) - radius).fold(sides, f32::min)
    };
    let around = |step| from + PATH * Vec2::angled(TAU * f32::from(step) / f32::from(DIRECTIONS));
    let places = (0..DIRECTIONS).map(around).map(|at| (at, space(at)));
    places.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(from, |(at, _)| at)
}

pub(super) fn draw_path(canvas: &Canvas, trial: TrialStop, ends: [Pos2; 2]) {
    canvas.strokes(&ends, 12.0, canvas.theme.edge.gamma_multiply(0.55));
    if trial.reach != Reach::Locked {
        canvas.strokes(&ends, 6.0, GILT.top);
    }
}

/// A diamond that shows the stars it asks for, a question mark once open, and a crown once cleared.
pub(super) fn draw(canvas: &Canvas, trial: TrialStop, centre: Pos2, is_selected: bool) {
    let diamond = |radius: f32| star(centre, 4, radius, radius * 0.75);
    let (rim, cloth) = match trial.reach {
        Reach::Locked => (canvas.theme.quiet_text, [canvas.theme.edge; 2]),
        Reach::Open | Reach::Current => (IVORY, [LACQUER.top, LACQUER.bottom]),
        Reach::Cleared => (GOLD, [LACQUER.bottom, LACQUER.side]),
    };
    canvas.shaded_polygon(diamond(26.0), [rim; 2]);
    canvas.shaded_polygon(diamond(23.5), cloth);
    let write = |text: &str, size: f32, at: Pos2| {
        canvas.draw_text(
            at,
            Align2::CENTER_CENTER,
            &canvas.fitted(text, &TextStyle::bold(size, IVORY), 28.0),
        );
    };
    match trial.reach {
        Reach::Locked => {
            canvas.icon(Icon::Star, centre - vec2(0.0, 10.0), 13.0, GOLD);
            write(&trial.stars_needed.to_string(), TINY, centre + vec2(0.0, 4.0));
        }
        Reach::Open | Reach::Current => write("?", 24.0, centre),
        Reach::Cleared => canvas.icon(Icon::Crown, centre, 24.0, GOLD),
    }
    if is_selected {
        draw_ring(canvas, Rect::from_center_size(centre, Vec2::splat(56.0)), 56.0, GOLD);
    }
}

#[cfg(test)]
mod tests {
    use app::{Stop, World};

    use super::*;

    #[test]
    fn no_two_trials_touch_at_any_width() {
        let stop = |number| Stop {
            number,
            world: World::of(number),
            stars: [false; 3],
            reach: Reach::Locked,
            teaches: None,
            is_finale: false,
        };
        let stops: Vec<_> = (1..=60).map(stop).collect();
        for width in (300..1200).step_by(5).map(|width| width as f32) {
            let window = Rect::from_min_size(Pos2::ZERO, vec2(width, 600.0));
            let levels = (0..60).filter(|level| level % 5 == 3 && level % 30 > 3);
            let places = places(&Trail::new(&stops, window), levels, window.x_range());
            for pair in places.windows(2) {
                assert!(pair[0].distance(pair[1]) >= REACH, "{pair:?} at {width}");
            }
        }
    }
}
