//! Icons, drawn on a grid that runs from -12 to 12 each way.

use app::Action;
use ecolor::Color32;
use emath::{Pos2, Rot2, Vec2, vec2};
use rules::Direction;

use super::{Painter, star};
use crate::theme::{GILT, NIGHT, darker, gleam};

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Action(Action),
    Chevron(Direction),
    Check,
    Cross,
    Crown,
    Dots,
    Eraser,
    Flame,
    Hourglass,
    Padlock,
    Star,
    Trophy,
    ZoomIn,
    ZoomOut,
}

struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    /// The length of a grid step. A negative `x` mirrors the icon.
    step: Vec2,
    colour: Color32,
}

impl Painter {
    pub(crate) fn icon(&self, icon: Icon, centre: Pos2, side: f32, colour: Color32) {
        Pen { painter: self, centre, step: Vec2::splat(side / 24.0), colour }.draw(icon);
    }

    /// One of the Journey's stars, or the hollow that waits for it.
    pub(crate) fn medal_star(&self, centre: Pos2, side: f32, tilt: f32, is_earned: bool) {
        let corners = |reach: f32, down: f32| -> Vec<_> {
            let upright = star(Pos2::ZERO, 5, reach * side, reach * side * 0.54);
            let middle = centre + vec2(0.0, (0.03 + down) * side);
            upright.map(|corner| middle + Rot2::from_angle(tilt) * corner.to_vec2()).collect()
        };
        let rounded = |corners: Vec<Pos2>, width: f32, colour| {
            self.strokes(&[&corners, &corners[..1]].concat(), width * side, colour);
            self.polygon(corners, colour);
        };
        if is_earned {
            rounded(corners(0.44, 0.025), 0.15, darker(GILT.side, 0.35));
            rounded(corners(0.44, 0.0), 0.08, GILT.bottom);
            self.shaded_polygon(
                corners(0.42, -0.005),
                [gleam(1.0).lerp_to_gamma(GILT.top, 0.6), GILT.bottom],
            );
        } else {
            rounded(corners(0.44, 0.0), 0.11, NIGHT.lerp_to_gamma(gleam(1.0), 0.42));
            rounded(corners(0.42, 0.0), 0.05, NIGHT.lerp_to_gamma(gleam(1.0), 0.1));
        }
    }
}

impl Pen<'_> {
    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.centre + vec2(x, y) * self.step
    }

    fn width(&self) -> f32 {
        2.5 * self.step.y
    }

    fn mirrored(&self) -> Self {
        Self { step: self.step * vec2(-1.0, 1.0), ..*self }
    }

    fn line(&self, points: &[(f32, f32)]) {
        let points: Vec<_> = points.iter().map(|&point| self.at(point)).collect();
        self.painter.strokes(&points, self.width(), self.colour);
    }

    /// A shape with softened corners.
    fn solid(&self, points: &[(f32, f32)]) {
        self.painter.polygon(points.iter().map(|&point| self.at(point)), self.colour);
        self.line(&[points, &points[..1]].concat());
    }

    fn dot(&self, centre: (f32, f32), radius: f32) {
        self.painter.disc(self.at(centre), radius * self.step.y, self.colour);
    }

    /// A smooth line through the points that `along` gives from 0 to 1.
    fn curve(&self, along: impl Fn(f32) -> (f32, f32)) {
        self.line(&(0..=24).map(|step| along(step as f32 / 24.0)).collect::<Vec<_>>());
    }

    /// Degrees run clockwise from three o'clock.
    fn arc(&self, (x, y): (f32, f32), radius: f32, from: f32, to: f32) {
        self.curve(|share| {
            let out = Vec2::angled((from + (to - from) * share).to_radians()) * radius;
            (x + out.x, y + out.y)
        });
    }

    fn draw(&self, icon: Icon) {
        match icon {
            Icon::Action(action) => self.action(action),
            Icon::Chevron(Direction::Left) => self.line(&[(2.5, -7.), (-4.5, 0.), (2.5, 7.)]),
            Icon::Chevron(Direction::Right) => self.mirrored().draw(Icon::Chevron(Direction::Left)),
            Icon::Chevron(Direction::Up) => self.line(&[(-7., 3.5), (0., -3.5), (7., 3.5)]),
            Icon::Chevron(Direction::Down) => self.line(&[(-7., -3.5), (0., 3.5), (7., -3.5)]),
            Icon::Check => self.line(&[(-7., 0.5), (-2., 5.5), (7., -5.)]),
            Icon::Cross => {
                self.line(&[(-6., -6.), (6., 6.)]);
                self.line(&[(-6., 6.), (6., -6.)]);
            }
            Icon::Dots => [-7., 0., 7.].into_iter().for_each(|x| self.dot((x, 0.), 2.2)),
            Icon::Eraser => {
                self.solid(&[(-3., -2.), (3., -8.), (9., -2.), (3., 4.)]);
                self.line(&[(-3., -2.), (-9., 4.), (-5., 8.), (-1., 8.), (3., 4.)]);
                self.line(&[(-1., 8.), (9., 8.)]);
            }
            Icon::Crown => {
                self.solid(&[
                    (-8., -4.),
                    (-4., 0.),
                    (0., -7.),
                    (4., 0.),
                    (8., -4.),
                    (6., 5.),
                    (-6., 5.),
                ]);
            }
            Icon::Flame => {
                self.dot((0., 3.6), 8.4);
                self.solid(&[
                    (1., -11.),
                    (4.5, -6.),
                    (7., 1.5),
                    (-7., 1.5),
                    (-5.5, -5.),
                    (-2.8, -2.5),
                    (-1.8, -7.5),
                ]);
            }
            Icon::Padlock => {
                self.arc((0., -3.5), 4.5, 150., 390.);
                self.solid(&[(-6., 0.), (6., 0.), (6., 8.), (-6., 8.)]);
            }
            Icon::Hourglass => {
                for pen in [self, &self.mirrored()] {
                    pen.line(&[(0., -9.5), (7., -9.5)]);
                    pen.line(&[(5., -9.5), (5., -5.), (1., 0.), (5., 5.), (5., 9.5)]);
                    pen.line(&[(0., 9.5), (7., 9.5)]);
                }
                self.solid(&[(0., 6.), (4., 9.), (-4., 9.)]);
            }
            Icon::Star => self.star((0., 0.8), 5, 10.5, 5.0),
            Icon::Trophy => {
                self.solid(&[(-5., -9.), (5., -9.), (5., -3.), (3., 1.), (-3., 1.), (-5., -3.)]);
                self.arc((6., -4.5), 3.6, -90., 110.);
                self.mirrored().arc((6., -4.5), 3.6, -90., 110.);
                self.line(&[(0., 1.), (0., 7.)]);
                self.solid(&[(-3., 7.5), (3., 7.5), (4.5, 9.), (-4.5, 9.)]);
            }
            Icon::ZoomOut => {
                self.arc((-1.5, -1.5), 7.5, 0., 360.);
                self.line(&[(4.5, 4.5), (9.5, 9.5)]);
                self.line(&[(-4.5, -1.5), (1.5, -1.5)]);
            }
            Icon::ZoomIn => {
                self.draw(Icon::ZoomOut);
                self.line(&[(-1.5, -4.5), (-1.5, 1.5)]);
            }
        }
    }

    fn star(&self, centre: (f32, f32), rays: u8, outer: f32, inner: f32) {
        let corners = star(self.at(centre), rays, outer * self.step.y, inner * self.step.y);
        self.painter.polygon(corners, self.colour);
    }

    fn action(&self, action: Action) {
        match action {
            Action::Hint => {
                self.arc((0., -3.5), 6.8, 135., 405.);
                self.line(&[(-4.8, 1.3), (-3., 5.5), (3., 5.5), (4.8, 1.3)]);
                self.line(&[(-2., 10.), (2., 10.)]);
            }
            Action::Shuffle => {
                for up in [5.5, -5.5] {
                    let bend = |share: f32| up * (share * std::f32::consts::PI).cos();
                    self.curve(|share| (-9.5 + 15.0 * share, bend(share)));
                    self.solid(&[(6.5, -up - 2.4), (9.5, -up), (6.5, -up + 2.4)]);
                }
            }
            Action::Undo => {
                self.line(&[(-4., -8.5), (-8.5, -4.), (-4., 0.5)]);
                self.line(&[(-8., -4.), (2.5, -4.)]);
                self.arc((2.5, 2.), 6., -90., 90.);
                self.line(&[(2.5, 8.), (-3., 8.)]);
            }
            Action::Redo => self.mirrored().action(Action::Undo),
            Action::Rewind => self.mirrored().action(Action::Speed),
            Action::Speed => {
                self.solid(&[(-7.5, -5.), (-1., 0.), (-7.5, 5.)]);
                self.solid(&[(2.5, -5.), (9., 0.), (2.5, 5.)]);
            }
            Action::Pause => {
                for pen in [self, &self.mirrored()] {
                    pen.solid(&[(3.5, -7.), (5.5, -7.), (5.5, 7.), (3.5, 7.)]);
                }
            }
            Action::Run | Action::Try => self.solid(&[(-4., -7.5), (8., 0.), (-4., 7.5)]),
            Action::StepForward => {
                self.solid(&[(-6., -6.), (2.5, 0.), (-6., 6.)]);
                self.line(&[(6.5, -6.5), (6.5, 6.5)]);
            }
            Action::StepBack => self.mirrored().action(Action::StepForward),
            Action::Why => {
                self.arc((0., -4.), 5.5, 180., 420.);
                self.line(&[(2.75, 0.8), (0., 2.4), (0., 4.)]);
                self.dot((0., 9.), 1.8);
            }
            Action::Mistake => {
                self.line(&[(0., -9.5), (10., 8.5), (-10., 8.5), (0., -9.5)]);
                self.line(&[(0., -2.), (0., 1.5)]);
                self.dot((0., 5.), 1.3);
            }
            Action::PlayFromHere => {
                self.line(&[(-6., -9.), (-6., 10.)]);
                self.solid(&[(-6., -8.5), (8., -3.5), (-6., 1.5)]);
            }
            Action::Close => self.draw(Icon::Cross),
            Action::Options => {
                for (y, knob) in [(-7., 3.5), (0., -4.), (7., 2.)] {
                    self.line(&[(-8.5, y), (8.5, y)]);
                    self.dot((knob, y), 3.);
                }
            }
            Action::Fill => {
                self.star((-2.5, 2.5), 4, 10., 3.6);
                self.star((6.5, -6.5), 4, 5.5, 2.);
            }
            Action::Wand => {
                self.solid(&[(-9., 8.), (0., -1.), (1., 0.), (-8., 9.)]);
                self.star((4.5, -4.5), 5, 7.5, 3.4);
                self.star((-5., -7.), 4, 3.6, 1.3);
                self.star((7.5, 6.), 4, 3.2, 1.2);
            }
            Action::Shield => {
                self.line(&[(0., -9.5), (8., -6.5), (7.5, 1.), (5., 6.), (0., 10.)]);
                self.solid(&[(0., -9.5), (-8., -6.5), (-7.5, 1.), (-5., 6.), (0., 10.)]);
            }
            Action::Mirror => {
                self.solid(&[(-4.5, -6.), (-4.5, 6.), (-10.5, 6.)]);
                self.line(&[(4.5, -6.), (4.5, 6.), (10.5, 6.), (4.5, -6.)]);
                [-9., -3., 3., 9.].into_iter().for_each(|y| self.dot((0., y), 1.2));
            }
            Action::Fog => {
                self.dot((-5.5, -2.), 4.2);
                self.dot((0., -4.5), 5.8);
                self.dot((6., -1.5), 3.7);
                self.solid(&[(-5.5, -2.), (6., -2.), (6., 1.), (-5.5, 1.)]);
                self.line(&[(-9., 5.5), (6., 5.5)]);
                self.line(&[(-4., 9.8), (9., 9.8)]);
            }
            Action::Freeze => {
                for out in (0..6).map(|arm| Vec2::angled((30.0 + 60.0 * arm as f32).to_radians())) {
                    let at = |along: f32, across: f32| (out * along + out.rot90() * across).into();
                    self.line(&[(0., 0.), at(7., 0.)]);
                    self.line(&[at(10., -2.6), at(7., 0.), at(10., 2.6)]);
                }
            }
            Action::Frost => {
                self.line(&[(-8.5, -5.), (-8.5, 5.), (0., 10.), (8.5, 5.), (8.5, -5.)]);
                self.line(&[(0., 0.), (0., 10.)]);
                self.solid(&[(0., -10.), (8.5, -5.), (0., 0.), (-8.5, -5.)]);
            }
            Action::NoItem => (0..6).for_each(|dash| {
                self.arc((0., 0.), 8., dash as f32 * 60., dash as f32 * 60. + 24.)
            }),
            // Only keys send these, so no button shows them.
            Action::Highlight
            | Action::Volume
            | Action::Mute
            | Action::FullScreen
            | Action::PreviousBrush
            | Action::NextBrush
            | Action::NewDeal
            | Action::NextAlike => {}
        }
    }
}
