//! Where the map's road runs: level lines joined by half circles, from the top down. Each world has
//! one line for its sign, and as many as its levels need.

use std::f32::consts::PI;
use std::ops::Range;

use app::{Stop, World};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

/// From one line to the next.
pub(super) const PITCH: f32 = 116.0;
const TURN: f32 = PI * PITCH / 2.0;
/// The least way from one level to the next.
const STRIDE: f32 = 84.0;
/// Between the road's middle and the window's side.
const VERGE: f32 = 44.0;
const LONGEST_LINE: f32 = 440.0;

/// A run of levels in one world.
pub(super) struct Region {
    pub(super) world: World,
    /// The middle of its sign.
    pub(super) sign: Pos2,
    pub(super) stops: Range<usize>,
}

pub(super) struct Trail {
    /// The length of a level line.
    line: f32,
    middle: f32,
    pub(super) regions: Vec<Region>,
    /// How far along the road each level lies.
    pub(super) ways: Vec<f32>,
}

impl Trail {
    /// With the first sign at a height of zero.
    pub(super) fn new(stops: &[Stop], window: Rect) -> Self {
        let line = (window.width() - 2.0 * VERGE - PITCH).clamp(20.0, LONGEST_LINE);
        let mut trail =
            Self { line, middle: window.center().x, regions: Vec::new(), ways: Vec::new() };
        let (lap, mut sign_line) = (line + TURN, 0.0);
        for run in stops.chunk_by(|one, other| one.world == other.world) {
            let strides = (run.len() - 1) as f32;
            let lines = ((strides * STRIDE + TURN) / lap).ceil();
            let (start, stride) =
                ((sign_line + 1.0) * lap, (lines * lap - TURN) / strides.max(1.0));
            let stops = trail.ways.len()..trail.ways.len() + run.len();
            trail.ways.extend((0..run.len()).map(|index| start + index as f32 * stride));
            let sign = pos2(trail.middle, sign_line * PITCH);
            trail.regions.push(Region { world: run[0].world, sign, stops });
            sign_line += lines + 1.0;
        }
        trail
    }

    /// The place that lies this far along the road.
    pub(super) fn at(&self, way: f32) -> Pos2 {
        let lap = self.line + TURN;
        let line = (way / lap).floor();
        // A remainder would round its own way, and put the start of a line at its end.
        let along = way - line * lap;
        let turned = (along - self.line).max(0.0) / TURN * PI;
        let straight = along.min(self.line);
        // A slight swell keeps the lines from looking ruled.
        let swell =
            (straight / self.line * PI).sin().powi(2) * (line * 2.3).sin() * self.line * 0.04;
        let place = vec2(straight - self.line / 2.0, line * PITCH + swell)
            + vec2(turned.sin(), 1.0 - turned.cos()) * PITCH / 2.0;
        let mirror = if line % 2.0 == 0.0 { vec2(-1.0, 1.0) } else { Vec2::splat(1.0) };
        pos2(self.middle, 0.0) + place * mirror
    }

    /// The stretch of road that covers these heights.
    pub(super) fn between(&self, top: f32, bottom: f32) -> Range<f32> {
        let way = |line: f32| line * (self.line + TURN);
        let end = self.ways.last().copied().unwrap_or(0.0);
        way((top / PITCH).floor() - 1.0).max(self.line / 2.0)
            ..way((bottom / PITCH).ceil() + 1.0).min(end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_starts_at_its_own_height() {
        for width in (290..700).map(|width| width as f32) {
            let trail = Trail::new(&[], Rect::from_min_size(Pos2::ZERO, vec2(width, 600.0)));
            for line in (0..100).map(|line| line as f32) {
                let start = trail.at(line * (trail.line + TURN));
                assert!((start.y - line * PITCH).abs() < 0.1, "line {line} of {width}");
            }
        }
    }

    #[test]
    fn the_road_has_no_gap_and_stays_in_the_window() {
        for width in [290.0, 390.0, 1100.0] {
            let trail = Trail::new(&[], Rect::from_min_size(Pos2::ZERO, vec2(width, 600.0)));
            for way in (0..3000).map(|way| way as f32) {
                let at = trail.at(way);
                assert!(at.distance(trail.at(way + 1.0)) < 1.1, "{way} of {width}");
                assert!(at.x > VERGE - 0.1 && at.x < width - VERGE + 0.1, "{way} of {width}");
            }
        }
    }
}
