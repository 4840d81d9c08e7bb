//! The Journey's map: a road that winds down through the worlds, whose background follows the scrolling.

mod stop;
mod trail;
mod trial;

use std::ops::Range;

use app::{Detail, Fact, Menu, Reach, Stop, TrialStop, World};
use emath::{Align, Align2, Pos2, Rect, Vec2, vec2};

use crate::menu::{self, CORNER, Drawn};
use crate::paint::{Background, Canvas, Icon, TextStyle, progress};
use crate::scroll::Scroll;
use crate::target::{Press, Target};
use crate::theme::{GILT, GOLD, HEADING, IVORY, Look, RADIUS, SMALL, TINY, shadow};
use stop::{Node, REACH};
use trail::{PITCH, Trail};

/// Above the first sign, and below the last level.
const ENDS: f32 = 70.0;
/// Within this of a world's border, the background dims on its way to the next.
const TWILIGHT: f32 = 70.0;

struct Map<'a> {
    menu: &'a Menu,
    stops: Vec<Stop>,
    /// Each with its place on the trail. Their rows follow the levels'.
    trials: Vec<(TrialStop, Pos2)>,
    trail: Trail,
    /// From the trail's places to the window's.
    shift: Vec2,
}

/// Draws a map that came up `age` seconds ago, and the background behind it.
pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    menu: &Menu,
    (scroll, background): (&mut Scroll, &mut Background),
    age: f32,
) -> Drawn {
    let stop = |detail| if let Some(Detail::Level(stop)) = detail { Some(stop) } else { None };
    let stops: Vec<_> = menu.rows.iter().map_while(|row| stop(row.detail)).collect();
    let trial = |detail| if let Some(Detail::Trial(trial)) = detail { Some(trial) } else { None };
    let trials: Vec<_> = menu.rows.iter().filter_map(|row| trial(row.detail)).collect();
    let count = stops.len() + trials.len();
    let foot = menu::Footer::new(canvas, menu, count, area);
    let window = area.with_min_y(area.top() + CORNER).with_max_y(foot.top());
    let trail = Trail::new(&stops, window);
    let levels = trials.iter().map(|trial| trial.level as usize - 1);
    let places = trial::places(&trail, levels, window.x_range());
    let trials = trials.into_iter().zip(places).collect();
    let mut map = Map { menu, trail, stops, trials, shift: Vec2::ZERO };
    map.scroll(canvas, scroll, window);

    let (world, twilight) = map.world_at(window.center().y);
    canvas.set_look(map.look(canvas, world));
    background.draw(canvas);
    let dusk = shadow(0.12 + 0.8 * twilight);
    canvas.fill(canvas.window().expand(1.0), 0.0, dusk);
    let header = area.with_max_y(window.top());
    // The heading is read first, though it is painted over the road.
    canvas.add_target(Target::heading(header, &menu.title));
    map.draw_road(canvas);
    map.draw_trials(canvas);
    map.draw_stops(canvas, window, age);
    scroll.draw_bar(canvas, window);

    let bar = canvas.window().expand(1.0).with_max_y(header.bottom());
    canvas.fill(bar, 0.0, canvas.theme.edge);
    menu::draw_header(canvas, header, &menu.title);
    menu::draw_back(canvas, area, menu);
    let mut rows: Vec<_> = (0..count).map(|index| map.square(index)).collect();
    rows.extend(foot.draw(canvas, menu));
    Drawn { field: None, rows, page_height: window.height() }
}

impl Map<'_> {
    fn square(&self, index: usize) -> Rect {
        if let Some(trial) = index.checked_sub(self.stops.len()) {
            return Rect::from_center_size(
                self.trials[trial].1 + self.shift,
                Vec2::splat(trial::REACH),
            );
        }
        Rect::from_center_size(
            self.trail.at(self.trail.ways[index]) + self.shift,
            Vec2::splat(REACH),
        )
    }

    fn look(&self, canvas: &Canvas, world: World) -> Look {
        if canvas.style.high_contrast { Look::HighContrast } else { Look::World(world) }
    }

    fn current(&self) -> Option<usize> {
        self.stops.iter().position(|stop| stop.reach == Reach::Current)
    }

    fn scroll(&mut self, canvas: &mut Canvas, scroll: &mut Scroll, window: Rect) {
        self.shift = vec2(0.0, ENDS);
        let selected =
            Some(self.menu.selected).filter(|&row| row < self.stops.len() + self.trials.len());
        // A player among the endless levels is past the end of the road.
        if let Some(first) = selected.or(self.current()).or(self.stops.len().checked_sub(1)) {
            scroll.open_at(self.square(first).center().y - window.height() / 2.0, window.size());
        }
        if let Some(row) = selected {
            let margin = PITCH.min((window.height() - REACH) / 2.0);
            scroll.reveal(row, self.square(row).y_range().expand(margin), window.height());
        }
        let end = self.stops.len().checked_sub(1).map_or(0.0, |last| self.square(last).center().y);
        self.shift += scroll.begin(canvas, window, vec2(0.0, end + ENDS)) + vec2(0.0, window.top());
    }

    /// The world at a height in the window, and how near its border is, from 0 to 1.
    fn world_at(&self, height: f32) -> (World, f32) {
        let borders =
            self.trail.regions.iter().map(|it| (it.world, height - it.sign.y - self.shift.y));
        let mut worlds = borders.clone().enumerate();
        let world = worlds.rfind(|(index, (_, past))| *index == 0 || *past >= 0.0);
        let nearest = borders.skip(1).map(|(_, past)| past.abs()).fold(TWILIGHT, f32::min);
        (world.map(|(_, (world, _))| world).unwrap_or_default(), progress(nearest, TWILIGHT, 0.0))
    }

    fn road(&self, stretch: Range<f32>, step: f32) -> Vec<Pos2> {
        let steps = (stretch.start / step).ceil() as u32..(stretch.end / step).ceil() as u32;
        steps.map(|index| self.trail.at(index as f32 * step) + self.shift).collect()
    }

    /// Paved as far as the player has come, and dotted from there on.
    fn draw_road(&self, canvas: &Canvas) {
        let window = canvas.window().translate(-self.shift);
        let Range { start, end } = self.trail.between(window.top(), window.bottom());
        let reached = self.stops.iter().rposition(|stop| stop.reach != Reach::Locked);
        let reached = reached.map_or(0.0, |index| self.trail.ways[index]);
        canvas.strokes(&self.road(start..end, 10.0), 26.0, canvas.theme.edge.gamma_multiply(0.55));
        let paved = self.road(start..reached.min(end), 10.0);
        canvas.strokes(&paved, 15.0, GILT.side);
        canvas.strokes(&paved, 11.0, GILT.top);
        for dot in self.road(reached.max(start)..end, 15.0) {
            canvas.disc(dot, 3.0, IVORY.gamma_multiply(0.7));
        }
    }

    fn draw_trials(&self, canvas: &Canvas) {
        for (row, &(stop, _)) in (self.stops.len()..).zip(&self.trials) {
            let square = self.square(row);
            if canvas.window().expand(2.0 * REACH).intersects(square) {
                let level = self.square(stop.level as usize - 1);
                trial::draw_path(canvas, stop, [level.center(), square.center()]);
                trial::draw(canvas, stop, square.center(), row == self.menu.selected);
            }
        }
    }

    fn draw_stops(&self, canvas: &mut Canvas, window: Rect, age: f32) {
        let sight = canvas.window().expand(REACH);
        for (index, region) in self.trail.regions.iter().enumerate() {
            let look = self.look(canvas, region.world);
            if let Some(heading) = self.menu.worlds().get(index) {
                let size = vec2((window.width() - 60.0).min(330.0), 68.0);
                let sign = Rect::from_center_size(region.sign + self.shift, size);
                if sight.intersects(sign) {
                    let is_locked = self.stops[region.stops.start].reach == Reach::Locked;
                    draw_sign(canvas, sign, heading, look, is_locked);
                }
                canvas.add_target(Target::heading(
                    sign,
                    &format!("{}, {}", heading.label, heading.value),
                ));
            }
            for row in region.stops.clone() {
                let square = self.square(row);
                if sight.intersects(square) {
                    Node {
                        stop: self.stops[row],
                        centre: square.center(),
                        look,
                        is_selected: row == self.menu.selected,
                        is_held: canvas.is_held(&Press::row(row)),
                    }
                    .draw(canvas, age);
                }
                canvas.add_target(Target {
                    clip: window,
                    ..menu::row_target(square, self.menu, row)
                });
                let mut trials = (self.stops.len()..).zip(&self.trials);
                if let Some((side, _)) = trials.find(|(_, it)| it.0.level == self.stops[row].number)
                {
                    let target = menu::row_target(self.square(side), self.menu, side);
                    canvas.add_target(Target { clip: window, ..target });
                }
            }
        }
    }
}

fn draw_sign(canvas: &Canvas, rect: Rect, heading: &Fact, look: Look, is_locked: bool) {
    let material = look.theme().button;
    let face = canvas.slab(rect, RADIUS, material, false);
    canvas.outline(face.shrink(5.0), RADIUS - 4.0, 1.5, GOLD.gamma_multiply(0.7));
    let space = vec2(face.width() - 28.0, 34.0);
    let name = canvas.boxed(
        &heading.label,
        &TextStyle::bold(HEADING - 4.0, material.text),
        space,
        TINY,
        Align::Center,
    );
    canvas.draw_raised_text(
        face.center() - vec2(0.0, 9.0),
        Align2::CENTER_CENTER,
        &name,
        shadow(0.4),
    );
    let value = canvas.fitted(&heading.value, &TextStyle::bold(SMALL, GILT.top), space.x - 20.0);
    let value = canvas.draw_text(face.center() + vec2(10.0, 15.0), Align2::CENTER_CENTER, &value);
    let icon = if is_locked { Icon::Padlock } else { Icon::Star };
    canvas.icon(icon, value.left_center() - vec2(12.0, 0.5), 16.0, GOLD);
}
