//! One level on the map.

use std::f32::consts::PI;

use app::{Reach, Stop};
use emath::{Align2, Pos2, Rect, Vec2, vec2};
use rules::Mark;

use crate::menu::draw_ring;
use crate::paint::{Canvas, Icon, Stamper, TextStyle, progress, star};
use crate::theme::{
    BONE, GILT, GOLD, IVORY, LACQUER, LARGE, Look, Material, SLAB_THICKNESS, darker,
};

/// The side of what can be pressed.
pub(super) const REACH: f32 = 62.0;
/// The current level sends out this many rings, one a second, and then rests.
const RIPPLES: f32 = 3.0;

pub(super) struct Node {
    pub(super) stop: Stop,
    pub(super) centre: Pos2,
    pub(super) look: Look,
    pub(super) is_selected: bool,
    pub(super) is_held: bool,
}

impl Node {
    pub(super) fn draw(&self, canvas: &Canvas, age: f32) {
        let (stop, theme) = (self.stop, self.look.theme());
        let material = match stop.reach {
            Reach::Current => GILT,
            Reach::Cleared => theme.button,
            Reach::Open => BONE,
            _ => {
                let [top, bottom] =
                    [0.72, 0.85].map(|it| theme.button.top.lerp_to_gamma(theme.edge, it));
                let text = theme.quiet_text.gamma_multiply(0.7);
                Material { top, bottom, side: darker(theme.edge, 0.3), text, ..theme.button }
            }
        };
        let side = match stop.reach {
            Reach::Current => 64.0,
            _ if stop.is_finale => 58.0,
            Reach::Locked => 48.0,
            _ => 54.0,
        };
        if stop.reach == Reach::Current {
            self.draw_beacon(canvas, side, age);
        }
        if stop.is_finale {
            let rosette = star(self.centre, 14, side * 0.68, side * 0.56);
            let cloth = if stop.reach == Reach::Locked { LACQUER.side } else { LACQUER.top };
            canvas.shaded_polygon(rosette, [cloth, LACQUER.side]);
        }
        let disc = Rect::from_center_size(self.centre, vec2(side - SLAB_THICKNESS, side));
        let face = canvas.slab(disc, side, material, self.is_held);
        if stop.reach == Reach::Cleared {
            canvas.outline(face.shrink(1.0), side, 2.5, IVORY);
        }
        let style = TextStyle::bold(LARGE * side / 54.0, material.text);
        let number = canvas.fitted(&stop.number.to_string(), &style, side - 16.0);
        canvas.draw_text(face.center(), Align2::CENTER_CENTER, &number);
        if self.is_selected {
            draw_ring(
                canvas,
                disc.expand(3.0),
                side,
                if stop.reach == Reach::Current { IVORY } else { GOLD },
            );
        }
        if stop.reach == Reach::Cleared {
            for (earned, place) in stop.stars.into_iter().zip([-1.0_f32, 0.0, 1.0]) {
                let at = disc.center_bottom() + vec2(place * 19.0, 3.0 - place.abs() * 6.0);
                canvas.medal_star(at, 21.0, -place * 0.35, earned);
            }
        }
        if let Some(mark) = stop.teaches {
            self.draw_lesson(canvas, face.right_top() + vec2(-2.0, 2.0), mark);
        } else if stop.is_finale {
            canvas.icon(Icon::Crown, face.center_top() - vec2(0.0, 9.0), 30.0, GOLD);
        }
    }

    fn draw_beacon(&self, canvas: &Canvas, side: f32, age: f32) {
        canvas.glow(self.centre, side * 1.3, GOLD.gamma_multiply(0.7));
        let mut hop = 0.0;
        if age < RIPPLES {
            canvas.request_frame();
            let spread = progress(age.fract(), 0.0, 0.9);
            canvas.ring(
                self.centre,
                side * (0.5 + 0.5 * spread),
                4.0,
                IVORY.gamma_multiply(1.0 - spread),
            );
            hop = 6.0 * (age * PI).sin().abs();
        }
        let tip = self.centre
            - vec2(0.0, side / 2.0 + if self.stop.is_finale { 22.0 } else { 6.0 } + hop);
        let head = tip - vec2(0.0, 18.0);
        for (rim, colour) in [(2.5, IVORY), (0.0, LACQUER.bottom)] {
            let wing = 8.0 + rim;
            canvas.polygon(
                [tip + Vec2::DOWN * rim * 1.6, head + vec2(-wing, 6.0), head + vec2(wing, 6.0)],
                colour,
            );
            canvas.disc(head, 10.0 + rim, colour);
        }
        canvas.disc(head, 4.0, IVORY);
    }

    /// A small tile with the mark that the level introduces.
    fn draw_lesson(&self, canvas: &Canvas, centre: Pos2, mark: Mark) {
        const SIDE: f32 = 30.0;
        let stamper = Stamper::new(canvas, SIDE).with_look(self.look).turned(0.2);
        stamper.shadow(centre, SIDE);
        stamper.emblem(mark, centre, SIDE);
    }
}
