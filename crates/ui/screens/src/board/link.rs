//! A match: the line, the two tiles bursting, and the points floating up.

use std::f32::consts::TAU;

use app::{LinkView, Point};
use emath::easing;
use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::{BoardDrawing, Placement};
use crate::paint::{Canvas, Stamper, TextStyle, TilePart, noise, progress};
use crate::theme::{Beam, HEADING, INK, IVORY, SMALL, Tone, heat};

fn age(link: &LinkView) -> f32 {
    f32::from(link.age_permille) / 1000.0
}

/// How far its combo has built, from 0 to 1.
fn intensity(link: &LinkView) -> f32 {
    progress(link.combo as f32, 1.0, 10.0)
}

fn ends(link: &LinkView) -> impl Iterator<Item = Point> {
    link.path.first().into_iter().chain(link.path.last()).copied()
}

/// The two tiles swell, then shrink away.
pub(super) fn stamp_leaving(canvas: &Canvas, place: Placement, link: &LinkView) {
    let swell = 1.0 + 0.14 * easing::quadratic_out(progress(age(link), 0.0, 0.18));
    let left = 1.0 - easing::quadratic_in(progress(age(link), 0.22, 0.55));
    let side = place.side * swell * left;
    let stamper = Stamper::new(canvas, place.side);
    for (centre, bonus) in ends(link).map(|end| place.locate(end)).zip(link.bonuses) {
        stamper.stamp(TilePart::Halo(canvas.theme.beam.body), centre, side * 1.2);
        stamper.tile(canvas.face(link.kind, bonus), Tone::Hovered, centre, side);
    }
}

pub(super) fn draw(canvas: &mut Canvas, drawing: &BoardDrawing, link: &LinkView) {
    let side = drawing.place.side;
    let is_still = canvas.style.reduced_motion;
    let age = if is_still { 0.3 } else { age(link) };
    // A line outside the board keeps to the rim, which may be much narrower than a cell.
    let track = drawing.place.bounds(drawing.board).expand(drawing.rim / 2.0);
    let path: Vec<_> = link.path.iter().map(|&at| track.clamp(drawing.place.locate(at))).collect();
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return };

    canvas.faded_mut(1.0 - progress(age, 0.55, 0.9), |canvas| {
        let drawn = 0.25 + 0.75 * easing::quadratic_out(progress(age, 0.0, 0.16));
        let width = (side * 0.1).clamp(3.0, 8.0) * (1.0 + 0.7 * intensity(link));
        draw_beam(canvas, canvas.theme.beam, &shortened(&path, drawn), width);
    });
    if !is_still {
        for (salt, end) in ends(link).enumerate() {
            let seed = (end.x * 31 + end.y) as u32 + salt as u32;
            draw_burst(canvas, link, drawing.place.locate(end), side, seed);
        }
    }
    if link.points > 0 {
        let size = (side * 0.38).clamp(SMALL, HEADING) * (1.0 + 0.3 * intensity(link));
        let [ink, paper] = if link.combo < rules::Combo::STEPS[0] {
            [IVORY, INK]
        } else {
            [INK, heat(link.combo)]
        };
        let style = TextStyle::bold(size, ink);
        let text = canvas.text(&format!("+{}", link.points), &style);
        let is_close = first.distance(last) < side * 1.5;
        let start = if is_close { first.lerp(last, 0.5) } else { last };
        let at = start - vec2(0.0, side * (0.35 + 0.5 * easing::quadratic_out(age)));
        canvas.faded_mut(progress(age, 0.1, 0.25) - progress(age, 0.8, 1.0), |canvas| {
            let pill = Align2::CENTER_CENTER.anchor_size(at, text.size * vec2(1.3, 0.9));
            canvas.fill(pill, pill.height(), paper.gamma_multiply(0.9));
            canvas.draw_text(at, Align2::CENTER_CENTER, &text);
        });
    }
}

/// The first `share` of a path.
fn shortened(path: &[Pos2], share: f32) -> Vec<Pos2> {
    let mut left = share * path.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f32>();
    let mut kept = path[..1].to_vec();
    for leg in path.windows(2) {
        let length = leg[0].distance(leg[1]);
        if left > 0.5 && length > 0.0 {
            kept.push(leg[0].lerp(leg[1], (left / length).min(1.0)));
        }
        left -= length;
    }
    kept
}

/// A glowing line with rounded corners.
pub(crate) fn draw_beam(canvas: &Canvas, beam: Beam, path: &[Pos2], width: f32) {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return };
    let mut points = vec![first];
    for turn in path.windows(3) {
        let (back, on) = (turn[0] - turn[1], turn[2] - turn[1]);
        let radius = (width * 2.0).min(back.length().min(on.length()) * 0.45);
        let [from, to] = [back, on].map(|leg| turn[1] + leg.normalized() * radius);
        let bend = |share: f32| from.lerp(turn[1], share).lerp(turn[1].lerp(to, share), share);
        points.extend((0..=6).map(|step| bend(step as f32 / 6.0)));
    }
    points.push(last);
    for leg in path.windows(2) {
        // The ends fade into each other, so that a corner is no brighter than the rest.
        let across = (leg[1] - leg[0]).normalized().rot90().abs();
        let around =
            Rect::from_two_pos(leg[0], leg[1]).expand2((across + Vec2::splat(0.5)) * width);
        canvas.blurred(around, width, width * 3.0, beam.edge.gamma_multiply(0.44));
    }
    for (wide, colour) in [(1.35, beam.edge), (1.0, beam.body), (0.4, beam.core)] {
        canvas.strokes(&points, width * wide, colour);
        canvas.disc(first, width * wide * 0.85, colour);
        canvas.disc(last, width * wide * 0.85, colour);
    }
}

fn draw_burst(canvas: &Canvas, link: &LinkView, centre: Pos2, side: f32, seed: u32) {
    let age = progress(age(link), 0.2, 1.0);
    if age <= 0.0 {
        return;
    }
    let flown = easing::cubic_out(age);
    let beam = canvas.theme.beam;
    let fading = beam.body.gamma_multiply(1.0 - flown);
    canvas.ring(centre, side * (0.35 + 0.5 * flown), side * 0.09 * (1.0 - flown), fading);
    let (sparks, reach) = (10.0 + (16.0 * intensity(link)).round(), 0.55 + 0.9 * intensity(link));
    let third = if link.combo < rules::Combo::STEPS[0] { beam.edge } else { heat(link.combo) };
    for spark in 0..sparks as u32 {
        let out = Vec2::angled((spark as f32 + noise(spark, seed)) * TAU / sparks);
        let at = centre + out * side * (0.25 + flown * (0.4 + reach * noise(spark, !seed)));
        let (along, across) =
            (out * side * 0.15 * (1.0 - age), out.rot90() * side * 0.07 * (1.0 - age));
        let colour = [beam.body, beam.core, third][spark as usize % 3];
        canvas.polygon([at + along, at - across, at - along, at + across], colour);
    }
}
