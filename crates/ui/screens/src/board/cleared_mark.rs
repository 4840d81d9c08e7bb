//! How each mark goes. It is over within a second, and covers no tile for more than a blink.

use std::f32::consts::{PI, TAU};

use app::ClearedMark;
use ecolor::Color32;
use emath::{Pos2, Rect, Rot2, Vec2, easing, pos2, vec2};
use rules::{Colour, Mark};

use super::Placement;
use crate::paint::{Canvas, noise, progress, star};
use crate::theme::block::{CORNER, FACE};
use crate::theme::marks::{self, BADGE, FLAME, FROST, SMOKE, VEIL, WOOD};
use crate::theme::{GOLD, SKY, WHITE};

/// A cleared mark at one instant, drawn in its cell of side 1.
struct Clearing<'a, 'b> {
    canvas: &'a Canvas<'b>,
    age: f32,
    seed: u32,
}

pub(super) fn draw(canvas: &Canvas, place: Placement, cleared: &ClearedMark) {
    let age = f32::from(cleared.age_permille) / 1000.0;
    let clearing = Clearing { canvas, age, seed: (cleared.at.x * 31 + cleared.at.y) as u32 };
    let corner = place.square(cleared.at).min;
    let key = cleared.key.map(|key| (place.square(key).min - corner) / place.side);
    canvas.placed(corner, place.side, || match cleared.mark {
        Mark::Ice => clearing.crack(),
        Mark::Crate => clearing.splinter(),
        Mark::Veil => clearing.turn_up(),
        Mark::Lock(colour) => clearing.unlock(colour, key),
        Mark::Key(colour) => clearing.twinkle(BADGE, age, marks::colour_of(colour)),
        Mark::Bomb(0) => clearing.blow(),
        Mark::Bomb(_) => clearing.puff(BADGE, 0.45),
    });
}

impl Clearing<'_, '_> {
    /// Throws copies of an outline out from the middle, to tumble and fall.
    fn scatter(&self, start: f32, count: u32, outline: &[Vec2], colours: [Color32; 3]) {
        let age = progress(self.age, start, 1.0);
        if age <= 0.0 {
            return;
        }
        for piece in 0..count {
            let random = |salt| noise(piece, self.seed.wrapping_add(salt));
            let out = Vec2::angled((piece as f32 + random(0)) * TAU / count as f32);
            let flown = 0.22 + easing::cubic_out(age) * (0.3 + 0.5 * random(1));
            let at = FACE.center() + out * flown + vec2(0.0, age * (1.1 * age - 0.35));
            let turn = Rot2::from_angle(TAU * random(2) + age * 9.0 * (random(3) - 0.5));
            let size = (0.7 + 0.5 * random(4)) * (1.0 - easing::cubic_in(age));
            let corners = outline.iter().map(|&corner| at + turn * corner * size);
            self.canvas.polygon(corners, colours[piece as usize % 3]);
        }
    }

    fn crack(&self) {
        const BREAKS_AT: f32 = 0.2;
        if self.age < BREAKS_AT {
            marks::draw(self.canvas, Mark::Ice);
            let reach = 0.2 + 0.26 * self.age / BREAKS_AT;
            for ray in 0..6 {
                let out = Vec2::angled((ray as f32 + noise(ray, self.seed)) * TAU / 6.0) * reach;
                let crack = [Vec2::ZERO, out * 0.5 + out.rot90() * 0.16, out];
                self.canvas.strokes(&crack.map(|step| FACE.center() + step), 0.035, WHITE);
            }
        }
        let shard = [vec2(0.0, -0.19), vec2(0.1, 0.04), vec2(0.02, 0.14), vec2(-0.1, 0.06)];
        self.scatter(BREAKS_AT, 10, &shard, [FROST, WHITE, SKY]);
    }

    fn splinter(&self) {
        self.canvas
            .faded(1.0 - progress(self.age, 0.04, 0.14), || marks::draw(self.canvas, Mark::Crate));
        self.canvas.faded(0.5, || self.puff(FACE.center(), 0.7));
        let plank = [(-0.26, -0.06), (0.2, -0.06), (0.15, 0.0), (0.27, 0.06), (-0.22, 0.06)];
        self.scatter(0.06, 8, &plank.map(Vec2::from), [WOOD.top, WOOD.bottom, WOOD.side]);
    }

    /// The back narrows to an edge, as a card does that is turned over.
    fn turn_up(&self) {
        let width = 1.0 - easing::quadratic_in(progress(self.age, 0.0, 0.3));
        let back = Rect::from_center_size(FACE.center(), FACE.size() * vec2(width, 1.0));
        self.canvas.shaded(back, CORNER, [VEIL.top, VEIL.bottom]);
        self.twinkle(FACE.center(), progress(self.age, 0.25, 1.0), GOLD);
    }

    /// `key` is how far away the key set out.
    fn unlock(&self, colour: Colour, key: Option<Vec2>) {
        let arrives = if key.is_some() { 0.5 } else { 0.0 };
        let (canvas, opened) = (self.canvas, progress(self.age, arrives, 1.0));
        canvas.faded(1.0 - opened * opened, || {
            let fallen = pos2(0.0, 0.35 * opened * opened);
            canvas.placed(fallen, 1.0, || marks::padlock(canvas, colour, (opened * 4.0).min(1.0)));
        });
        self.twinkle(BADGE, opened, marks::colour_of(colour));
        let Some(from) = key.filter(|_| self.age < arrives) else { return };
        let way = |flown: f32| {
            let flown = easing::quadratic_in_out(flown.max(0.0));
            (from * (1.0 - flown) - vec2(0.0, 0.8 * (flown * PI).sin())).to_pos2()
        };
        let flown = self.age / arrives;
        for behind in 1..7 {
            let at = way(flown - behind as f32 * 0.04) + BADGE.to_vec2();
            canvas.disc(at, 0.1 - behind as f32 * 0.012, marks::colour_of(colour));
        }
        canvas.placed(way(flown), 1.0, || marks::key(canvas, colour));
    }

    fn twinkle(&self, centre: Pos2, age: f32, colour: Color32) {
        let size = 0.15 * (age * PI).sin();
        for spark in (0..5).filter(|_| size > 0.005) {
            let out = Vec2::angled((spark as f32 + noise(spark, self.seed)) * TAU / 5.0);
            let at = centre + out * (0.25 + 0.35 * easing::cubic_out(age));
            self.canvas.polygon(star(at, 4, size, size * 0.35), colour);
        }
    }

    fn puff(&self, centre: Pos2, reach: f32) {
        let spread = easing::cubic_out(self.age);
        for cloud in 0..6 {
            let out = Vec2::angled((cloud as f32 + noise(cloud, self.seed)) * TAU / 6.0);
            let at = centre + (out * spread * 0.7 - vec2(0.0, self.age * 0.6)) * reach;
            let colour = SMOKE.gamma_multiply(0.7 * (1.0 - self.age).powi(2));
            self.canvas.disc(at, reach * (0.2 + 0.25 * spread), colour);
        }
    }

    fn blow(&self) {
        let (spread, left) = (easing::cubic_out(self.age), 1.0 - self.age);
        self.puff(FACE.center(), 1.5);
        self.canvas.glow(FACE.center(), 1.0 + 2.4 * spread, FLAME.gamma_multiply(left));
        self.canvas.glow(FACE.center(), 0.6 + spread, GOLD.gamma_multiply(left));
        self.canvas.ring(FACE.center(), 0.4 + 2.2 * spread, 0.16 * left, GOLD.gamma_multiply(left));
        let ember = [vec2(0.0, -0.16), vec2(0.1, 0.1), vec2(-0.1, 0.1)];
        self.scatter(0.0, 14, &ember, [FLAME, GOLD, WHITE]);
    }
}
