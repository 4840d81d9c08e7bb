//! The drawn handheld, around the very pixels that the real one shows.

use std::rc::Rc;

use app::{Action, HandheldScreen, Input};
use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use handheld::{Button, HEIGHT, PALETTE, WIDTH};
use rules::Direction;

use crate::paint::{Canvas, Icon, TextStyle};
use crate::target::{Press, Target};
use crate::theme::{self, BONE, LACQUER, PHONE_SIDE, RADIUS, RUBBER, THUMB, TINY, WHITE, shadow};
use crate::{Key, Shape};

const PIXELS: Vec2 = vec2(WIDTH as f32, HEIGHT as f32);
/// The space that the pad takes each way, and so do A and B together.
const CLUSTER: f32 = 3.0 * (THUMB + 4.0);

#[derive(Default)]
pub(crate) struct HandheldCase {
    /// The colours of the screen, and the indices that they were made from.
    shown: Option<(Rc<[Color32]>, Vec<u8>)>,
}

/// Where the parts of the handheld lie.
struct Parts {
    body: Rect,
    bezel: Rect,
    glass: Rect,
    pad: Pos2,
    a_and_b: Pos2,
    menu: Pos2,
    grille: Pos2,
}

impl Parts {
    /// Held sideways, the controls flank the screen. Upright, they lie below it.
    fn new(canvas: &Canvas, area: Rect) -> Self {
        let is_sideways = area.width() > area.height() * 1.2;
        let is_tight = area.size().min_elem() < PHONE_SIDE;
        let (frame, margin) = if is_tight { (8.0, 3.0) } else { (22.0, 20.0) };
        let controls = if is_sideways {
            vec2(2.0 * (CLUSTER + frame), 0.0)
        } else {
            vec2(0.0, CLUSTER + 110.0)
        };
        let space = area.size() - controls - Vec2::splat(4.0 * frame + 2.0 * margin);
        let zoom = ((space / PIXELS).min_elem() * canvas.density()).floor().max(1.0);
        let size = PIXELS * zoom / canvas.density();
        let body =
            Rect::from_center_size(area.center(), size + controls + Vec2::splat(4.0 * frame));
        // However small the screen is, the case holds the controls.
        let least = vec2(2.0 * (CLUSTER + frame) + 16.0, CLUSTER + 2.0 * frame + 84.0);
        let body = Rect::from_center_size(body.center(), body.size().max(least));
        let top =
            if is_sideways { body.center().y - size.y / 2.0 } else { body.top() + 2.0 * frame };
        let corner = pos2(body.center().x - size.x / 2.0, top);
        let glass = Rect::from_min_size(canvas.snap(corner), size);
        let bezel = glass.expand(frame);
        let inward = frame + CLUSTER / 2.0 + if is_sideways { 0.0 } else { 6.0 };
        let level = if is_sideways {
            body.center().y - 24.0
        } else {
            bezel.bottom() + 30.0 + CLUSTER / 2.0
        };
        let (pad, a_and_b) =
            (pos2(body.left() + inward, level), pos2(body.right() - inward, level));
        let menu = pos2(
            if is_sideways { a_and_b.x } else { body.center().x },
            level + CLUSTER / 2.0 + if is_sideways { 26.0 } else { 36.0 },
        );
        let grille = pos2(if is_sideways { pad.x } else { a_and_b.x + 24.0 }, menu.y);
        Self { body, bezel, glass, pad, a_and_b, menu, grille }
    }
}

/// What a press of a button means to the app.
pub(crate) fn input_of(button: Button) -> Input {
    match button.direction() {
        Some(direction) => Input::Direction(direction),
        None if button == Button::A => Input::Confirm,
        None if button == Button::B => Input::Back,
        None => Input::Action(Action::Pause),
    }
}

impl HandheldCase {
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, area: Rect, screen: &HandheldScreen) {
        let parts = Parts::new(canvas, area);
        let below = parts.body.translate(vec2(0.0, 14.0));
        let radius = RADIUS + 1.3 * (parts.glass.top() - parts.bezel.top());
        canvas.blurred(below, radius, 44.0, shadow(0.51));
        canvas.fill(parts.body.translate(vec2(0.0, 5.0)), radius, BONE.side);
        canvas.slab(parts.body, radius, BONE, false);
        canvas.fill(parts.bezel.translate(vec2(0.0, 1.5)), RADIUS, WHITE);
        canvas.shaded(parts.bezel, RADIUS, [RUBBER.side, RUBBER.bottom]);
        let rect = canvas.in_window(parts.glass);
        canvas.push(Shape::Bitmap {
            rect,
            size: [WIDTH, HEIGHT],
            pixels: self.colours(&screen.pixels),
        });

        for slot in [-2.0, -1.0, 0.0, 1.0, 2.0] {
            let middle = parts.grille + vec2(slot * 11.0, 0.0);
            canvas.strokes(&[middle + vec2(-5.0, 11.0), middle + vec2(5.0, -11.0)], 4.0, BONE.side);
        }
        let dish = BONE.side.gamma_multiply(0.22);
        canvas.disc(parts.pad, CLUSTER / 2.0 + 1.0, dish);
        let slant = vec2(34.0, -20.0);
        canvas.disc(parts.a_and_b + slant, 36.0, dish);
        canvas.disc(parts.a_and_b - slant, 36.0, dish);
        let hub = Rect::from_center_size(parts.pad - vec2(0.0, 1.0), Vec2::splat(THUMB + 8.0));
        canvas.fill(hub, RADIUS, RUBBER.bottom);
        for button in Button::ALL {
            let (centre, size) = match button {
                Button::Up => (parts.pad + Vec2::UP * THUMB, Vec2::splat(THUMB)),
                Button::Down => (parts.pad + Vec2::DOWN * THUMB, Vec2::splat(THUMB)),
                Button::Left => (parts.pad + Vec2::LEFT * THUMB, Vec2::splat(THUMB)),
                Button::Right => (parts.pad + Vec2::RIGHT * THUMB, Vec2::splat(THUMB)),
                Button::A => (parts.a_and_b + slant, vec2(58.0, 61.5)),
                Button::B => (parts.a_and_b - slant, vec2(58.0, 61.5)),
                Button::Menu => (parts.menu, vec2(72.0, 30.0)),
            };
            draw_button(canvas, Rect::from_center_size(centre, size), button);
        }
    }

    fn colours(&mut self, indices: &[u8]) -> Rc<[Color32]> {
        self.shown.take_if(|(_, shown)| shown != indices);
        let colour = |&index: &u8| theme::of_channels(PALETTE[usize::from(index)]);
        self.shown
            .get_or_insert_with(|| (indices.iter().map(colour).collect(), indices.into()))
            .0
            .clone()
    }
}

/// Whether this key presses the button.
fn presses(key: Key, button: Button) -> bool {
    let input = match key {
        Key::Arrow(direction) => Input::Direction(direction),
        Key::Enter | Key::Character { typed: 'a' | 'A' | ' ', .. } => Input::Confirm,
        Key::Escape | Key::Backspace | Key::Character { typed: 'b' | 'B', .. } => Input::Back,
        Key::Character { typed: 'p' | 'P', .. } => Input::Action(Action::Pause),
        _ => return false,
    };
    input_of(button) == input
}

fn draw_button(canvas: &mut Canvas, rect: Rect, button: Button) {
    let (name, arrow) = match button {
        Button::Up => (i18n::screens::UP, Some(Direction::Up)),
        Button::Down => (i18n::screens::DOWN, Some(Direction::Down)),
        Button::Left => (i18n::screens::LEFT, Some(Direction::Left)),
        Button::Right => (i18n::screens::RIGHT, Some(Direction::Right)),
        Button::A => (i18n::screens::A, None),
        Button::B => (i18n::screens::B, None),
        Button::Menu => (i18n::screens::MENU, None),
    };
    let name = name.get(canvas.locale());
    let press = Press::Pad(button);
    let is_held =
        canvas.is_held(&press) || canvas.pointing.keys.iter().any(|&key| presses(key, button));
    let is_letter = matches!(button, Button::A | Button::B);
    let material = if is_letter { LACQUER } else { RUBBER };
    let face = canvas.slab(rect, if arrow.is_some() { 9.0 } else { 40.0 }, material, is_held);
    if let Some(direction) = arrow {
        canvas.icon(Icon::Chevron(direction), face.center(), 20.0, material.text);
    } else {
        let text =
            canvas.text(name, &TextStyle::bold(if is_letter { 26.0 } else { TINY }, material.text));
        canvas.draw_text(face.center(), Align2::CENTER_CENTER, &text);
    }
    // Whoever has a mouse has a keyboard too.
    let key = match button {
        Button::A => "Enter",
        Button::B => "Esc",
        Button::Menu => "P",
        _ => "",
    };
    if canvas.pointing.mouse.is_some() {
        let text = canvas.text(key, &TextStyle::bold(TINY, BONE.quiet_text));
        canvas.draw_text(rect.center_bottom() + vec2(0.0, 6.0), Align2::CENTER_TOP, &text);
    }
    let reach = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(THUMB)));
    canvas.add_target(Target::button(reach, name, press));
}
