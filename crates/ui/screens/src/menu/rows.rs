//! Buttons, steppers and switches. A row grows to hold its words, so none is ever cut off.

use app::{Control, Input, Menu, Row, TileSet};
use ecolor::Color32;
use emath::{Align, Align2, Pos2, Rect, Vec2, pos2, vec2};
use rules::{Direction, Kind};

use super::{Controls, Spacing};
use crate::Picture;
use crate::paint::{Canvas, Icon, Stamper, Text, TextStyle};
use crate::target::{Press, Role, Target};
use crate::theme::{
    BODY, GILT, GOLD, IVORY, LARGE, Material, NIGHT, RADIUS, SMALL, THUMB, TINY, Tone, WHITE,
    shadow,
};

/// Between a row's edge and its text.
const INSET: f32 = 16.0;
const EMBLEM: f32 = 40.0;
const SWITCH: Vec2 = vec2(48.0, 26.0);
/// Lines of different texts stand this much closer than those of one.
const KERN: f32 = 2.0;

/// In a list the labels line up on the left. Elsewhere a button's label is centred.
fn aligns_left(menu: &Menu) -> bool {
    let has_value = |row: &Row| !row.value.is_empty() || matches!(row.control, Control::Switch(_));
    let has_emblems = menu.rows.iter().any(|row| row.emblem.is_some());
    menu.is_plain() && (has_emblems || menu.rows.len() > 3 && menu.rows.iter().any(has_value))
}

/// A row's words, set for its width.
struct RowText {
    /// One below the other.
    column: Vec<Text>,
    /// A listed button's value, where it fits beside the label.
    aside: Option<Text>,
    /// How far in the column starts, unless it is centred.
    left: Option<f32>,
    /// The size of a stepper's arrows and value, which lie below the label if they take a whole line.
    stepper: Vec2,
    is_stacked: bool,
}

impl RowText {
    fn new(canvas: &Canvas, menu: &Menu, row: &Row, width: f32, material: Material) -> Self {
        let text_scale = canvas.text_scale();
        let size = if row.control == Control::Primary { LARGE } else { BODY };
        let bold = TextStyle::bold(size * text_scale, material.text);
        let quiet = TextStyle::regular((TINY + 1.0) * text_scale, material.quiet_text);
        let mut words = Self {
            column: Vec::new(),
            aside: None,
            left: Some(INSET),
            stepper: Vec2::ZERO,
            is_stacked: false,
        };
        let mut remarks = Vec::new();
        let space = match row.control {
            // Only the label decides, so that the arrows stay put while the value changes.
            Control::Stepper => {
                let wanted = canvas.text(&row.label, &bold).size.x;
                let across = (width - INSET - wanted).clamp(width * 0.56, width * 0.62);
                let beside = width - across - INSET + 4.0;
                words.is_stacked = canvas.has_large_print()
                    || canvas.longest_word(&row.label, &bold) * 0.85 > beside;
                words.stepper = vec2(
                    if words.is_stacked { width } else { across },
                    THUMB.max(30.0 * text_scale),
                );
                if words.is_stacked { width - 2.0 * INSET } else { beside }
            }
            Control::Switch(_) => {
                remarks.push((&row.about, quiet));
                width - 2.0 * INSET - SWITCH.x - 8.0
            }
            Control::Button if aligns_left(menu) => {
                let left = INSET + row.emblem.map_or(0.0, |_| EMBLEM + 4.0);
                let space = width - left - INSET - 18.0;
                let style = TextStyle::regular(SMALL * text_scale, GILT.top);
                let value = canvas.text(&row.value, &style);
                if canvas.text(&row.label, &bold).size.x + 12.0 + value.size.x <= space {
                    words.aside = Some(value);
                } else {
                    remarks.push((&row.value, style));
                }
                remarks.push((&row.about, quiet));
                words.left = Some(left);
                space
            }
            _ => {
                remarks.extend([(&row.value, quiet), (&row.about, quiet)]);
                words.left = None;
                width - INSET
            }
        };
        let align = words.left.map_or(Align::Center, |_| Align::LEFT);
        let texts =
            [(&row.label, bold)].into_iter().chain(remarks).filter(|(text, _)| !text.is_empty());
        words.column =
            texts.map(|(text, style)| canvas.flowed(text, &style, space, align)).collect();
        words
    }

    fn column_height(&self) -> f32 {
        self.column.iter().map(|text| text.size.y - KERN).sum::<f32>() + KERN
    }

    fn height(&self, row: &Row, spacing: Spacing) -> f32 {
        let least = match row.control {
            Control::Primary => spacing.pick(60.0, 50.0),
            _ => spacing.pick(50.0, THUMB),
        };
        let below = if self.is_stacked { self.stepper.y - 6.0 } else { 0.0 };
        least.max(self.column_height() + below + spacing.pick(21.0, 14.0))
    }

    fn draw(&self, canvas: &Canvas, face: Rect) {
        let top = face.center().y - self.column_height() / 2.0;
        let (mut at, anchor) = match self.left {
            Some(left) => (pos2(face.left() + left, top), Align2::LEFT_TOP),
            None => (pos2(face.center().x, top), Align2::CENTER_TOP),
        };
        if let Some((aside, label)) = self.aside.as_ref().zip(self.column.first()) {
            canvas.draw_text(
                pos2(face.right() - INSET - 18.0, top + label.size.y / 2.0),
                Align2::RIGHT_CENTER,
                aside,
            );
        }
        for text in &self.column {
            at.y = canvas.draw_text(at, anchor, text).bottom() - KERN;
        }
    }
}

/// Places a menu's rows in their order, from the top down.
pub(super) struct Stack<'a, 'b> {
    canvas: &'a Canvas<'b>,
    menu: &'a Menu,
    width: f32,
    spacing: Spacing,
    top: f32,
    entry: Option<Rect>,
    rows: Vec<Rect>,
}

impl<'a, 'b> Stack<'a, 'b> {
    pub(super) fn new(
        canvas: &'a Canvas<'b>,
        menu: &'a Menu,
        width: f32,
        spacing: Spacing,
    ) -> Self {
        let mut stack =
            Self { canvas, menu, width, spacing, top: 0.0, entry: None, rows: Vec::new() };
        stack.entry = menu.entry().map(|_| stack.add_block(28.0 + 24.0 * canvas.text_scale(), &[]));
        stack
    }

    fn gap(&self) -> f32 {
        self.spacing.pick(10.0, 6.0)
    }

    /// The width of each of this many rows side by side.
    pub(super) fn share(&self, count: usize) -> f32 {
        (self.width + self.gap()) / count as f32 - self.gap()
    }

    /// Takes a line in which the next rows have these places, and gives it.
    pub(super) fn add_block(&mut self, height: f32, places: &[Rect]) -> Rect {
        let line = Rect::from_min_size(pos2(0.0, self.top), vec2(self.width, height));
        self.top += height + self.gap();
        self.rows.extend(places.iter().map(|place| place.translate(line.min.to_vec2())));
        line
    }

    /// Takes a line for these rows, as tall as the tallest is at its width.
    pub(super) fn add_line(&mut self, rows: &[Row], height: impl Fn(&Row, f32) -> f32) {
        let width = self.share(rows.len());
        let size = vec2(width, rows.iter().map(|row| height(row, width)).fold(0.0, f32::max));
        let place =
            |index| Rect::from_min_size(pos2(index as f32 * (width + self.gap()), 0.0), size);
        self.add_block(size.y, &(0..rows.len()).map(place).collect::<Vec<_>>());
    }

    /// Adds all the rows as plain ones, this many to a line.
    pub(super) fn add_side_by_side(&mut self, across: usize) {
        let Self { canvas, menu, spacing, .. } = *self;
        for line in menu.rows.chunks(across) {
            self.add_line(line, |row, width| {
                RowText::new(canvas, menu, row, width, GILT).height(row, spacing)
            });
        }
    }

    /// Adds the rows before `end` as plain ones.
    pub(super) fn add_rows(&mut self, end: usize) {
        let Self { canvas, menu, spacing, .. } = *self;
        let rows = &menu.rows[self.rows.len()..end];
        let height =
            |row: &Row, width| RowText::new(canvas, menu, row, width, GILT).height(row, spacing);
        // The lesser buttons at the end go two to a line where height is dear.
        let is_lesser = |row: &&Row| {
            row.control == Control::Button && row.value.is_empty() && row.about.is_empty()
        };
        let is_dear = !menu.is_plain() || spacing == Spacing::Compact;
        let pairs_up =
            is_dear && !aligns_left(menu) && self.share(2) >= 125.0 * canvas.text_scale();
        let lesser = if pairs_up { rows.iter().rev().take_while(is_lesser).count() } else { 0 };
        let (single, paired) = rows.split_at(rows.len() - lesser / 2 * 2);
        single.chunks(1).chain(paired.chunks(2)).for_each(|line| self.add_line(line, height));
    }

    pub(super) fn finish(self) -> Controls {
        let height = (self.top - self.gap()).max(0.0);
        Controls { entry: self.entry, grid: None, rows: self.rows, height }
    }
}

pub(super) fn place(canvas: &Canvas, menu: &Menu, width: f32, spacing: Spacing) -> Controls {
    let mut stack = Stack::new(canvas, menu, width, spacing);
    stack.add_rows(menu.rows.len());
    stack.finish()
}

/// A menu's last rows, pinned to the foot of the window.
pub(crate) struct Footer {
    first: usize,
    rows: Vec<Rect>,
    top: f32,
}

impl Footer {
    pub(crate) fn new(canvas: &Canvas, menu: &Menu, first: usize, area: Rect) -> Self {
        const MARGIN: f32 = 10.0;
        let width = (area.width() - 2.0 * INSET).min(400.0);
        let mut stack = Stack::new(canvas, menu, width, Spacing::Compact);
        stack.rows.resize(first, Rect::NOTHING);
        stack.add_rows(menu.rows.len());
        let Controls { rows, height, .. } = stack.finish();
        let corner = area.center_bottom().to_vec2() - vec2(width / 2.0, height + MARGIN);
        let rows: Vec<_> = rows[first..].iter().map(|row| row.translate(corner)).collect();
        Self { first, top: rows.first().map_or(area.bottom(), |row| row.top() - MARGIN), rows }
    }

    pub(crate) fn top(&self) -> f32 {
        self.top
    }

    /// Gives the rows' places.
    pub(crate) fn draw(self, canvas: &mut Canvas, menu: &Menu) -> Vec<Rect> {
        if !self.rows.is_empty() {
            let band = canvas.window().expand(1.0).with_min_y(self.top);
            canvas.fill(band, 0.0, canvas.theme.edge);
        }
        self.rows.iter().zip(self.first..).for_each(|(&rect, row)| draw(canvas, rect, menu, row));
        self.rows
    }
}

pub(super) fn draw_field(canvas: &Canvas, rect: Rect) {
    canvas.fill(rect, RADIUS, IVORY);
    canvas.outline(rect, RADIUS, 2.0, GOLD);
}

/// Shows what is selected, on a background of any colour.
pub(crate) fn draw_ring(canvas: &Canvas, rect: Rect, radius: f32, colour: Color32) {
    let width = if canvas.style.high_contrast { 4.0 } else { 2.5 };
    canvas.outline(rect.expand(1.0), radius + 1.0, width + 2.0, NIGHT.gamma_multiply(0.5));
    canvas.outline(rect.expand(1.0), radius + 1.0, width, colour);
}

/// A tile from the classic set, whatever the player's is.
pub(super) fn draw_emblem(canvas: &Canvas, centre: Pos2, side: f32, kind: Kind) {
    let centre = canvas.snap(centre - Vec2::splat(side / 2.0)) + Vec2::splat(side / 2.0);
    let picture = Picture::of(TileSet::Pictures, None, kind);
    if canvas.has(picture) {
        Stamper::new(canvas, side).tile(picture, Tone::Plain, centre, side);
    }
}

/// The raised shape under a row, with the ring of the selected one. Gives its face.
pub(super) fn draw_button(
    canvas: &Canvas,
    rect: Rect,
    menu: &Menu,
    index: usize,
) -> (Rect, Material) {
    let row = &menu.rows[index];
    let is_selected = index == menu.selected;
    let mut material = match row.control {
        Control::Primary if row.enabled => GILT,
        _ if is_selected => canvas.theme.lit_button(),
        _ => canvas.theme.button,
    };
    if !row.enabled {
        material.text = material.quiet_text.lerp_to_gamma(material.bottom, 0.45);
        material.quiet_text = material.text;
    }
    let face =
        canvas.slab(rect, RADIUS, material, row.enabled && canvas.is_held(&Press::row(index)));
    if is_selected {
        let colour = if row.control == Control::Primary { IVORY } else { GOLD };
        draw_ring(canvas, rect.with_min_y(face.top()), RADIUS, colour);
    }
    (face, material)
}

pub(crate) fn target(rect: Rect, menu: &Menu, index: usize) -> Target {
    let row = &menu.rows[index];
    Target {
        value: row.value.clone(),
        description: row.about.clone(),
        enabled: row.enabled,
        selected: index == menu.selected,
        ..Target::button(rect, &row.label, Press::row(index))
    }
}

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, menu: &Menu, index: usize) {
    let row = &menu.rows[index];
    let (face, material) = draw_button(canvas, rect, menu, index);
    let words = RowText::new(canvas, menu, row, rect.width(), material);
    let below = if words.is_stacked { words.stepper.y - 4.0 } else { 0.0 };
    words.draw(canvas, face.with_max_y(face.bottom() - below));
    let mut target = target(rect, menu, index);
    match row.control {
        Control::Stepper => {
            let top = if words.is_stacked { face.bottom() - words.stepper.y } else { face.top() };
            let stepper = Rect::from_min_max(pos2(face.right() - words.stepper.x, top), face.max);
            let arrow = draw_stepper(canvas, stepper, row, material);
            canvas.add_target(Target::area(rect, Press::row(index)));
            // Whoever aims at the middle of the named part must not hit the left arrow.
            canvas.add_target(Target { rect: rect.with_min_x(arrow.right()), ..target });
            let name = format!("{}: {}", row.label, i18n::screens::PREVIOUS.get(canvas.locale()));
            let arrow = Rect::from_x_y_ranges(arrow.x_range(), rect.y_range());
            let press = Press::Click(Input::Previous(index));
            target = Target { enabled: row.enabled, ..Target::button(arrow, &name, press) };
        }
        Control::Switch(on) => {
            let end = face.right_center() - vec2(INSET, 0.0);
            draw_switch(canvas, Align2::RIGHT_CENTER.anchor_size(end, SWITCH), on);
            target = Target { role: Role::Switch, toggled: Some(on), ..target };
        }
        Control::Button if aligns_left(menu) => {
            if let Some(kind) = row.emblem {
                draw_emblem(
                    canvas,
                    face.left_center() + vec2(9.0 + EMBLEM / 2.0, 0.0),
                    EMBLEM,
                    kind,
                );
            }
            let end = face.right_center() - vec2(INSET + 4.0, 0.0);
            canvas.icon(Icon::Chevron(Direction::Right), end, 16.0, material.quiet_text);
        }
        _ => {}
    }
    canvas.add_target(target);
}

/// Gives the place of the left arrow.
fn draw_stepper(canvas: &Canvas, rect: Rect, row: &Row, material: Material) -> Rect {
    let left = rect.with_max_x(rect.left() + THUMB);
    let right = rect.with_min_x(rect.right() - THUMB);
    for (arrow, direction) in [(left, Direction::Left), (right, Direction::Right)] {
        let shade = if canvas.is_hovered(arrow) { 0.43 } else { 0.2 };
        canvas.disc(arrow.center(), 14.0, shadow(shade));
        canvas.icon(Icon::Chevron(direction), arrow.center(), 17.0, material.text);
    }
    let style = TextStyle::bold(
        BODY * canvas.text_scale(),
        if row.enabled { GILT.top } else { material.text },
    );
    let space = vec2(right.left() - left.right() + 10.0, rect.height());
    let value = canvas.boxed(&row.value, &style, space, 9.0, Align::Center);
    canvas.draw_text(rect.center(), Align2::CENTER_CENTER, &value);
    left
}

fn draw_switch(canvas: &Canvas, track: Rect, on: bool) {
    let radius = track.height() / 2.0;
    let colours = if on { [GILT.bottom, GILT.top] } else { [canvas.theme.well; 2] };
    canvas.shaded(track, radius, colours);
    canvas.outline(track, radius, 1.0, canvas.theme.rim);
    let knob =
        track.center() + Vec2::X * (track.width() / 2.0 - radius) * if on { 1.0 } else { -1.0 };
    canvas.disc(knob + vec2(0.0, 1.0), radius - 2.5, shadow(0.27));
    canvas.disc(knob, radius - 3.0, if on { WHITE } else { canvas.theme.quiet_text });
    if on {
        canvas.icon(Icon::Check, knob, 14.0, GILT.side);
    }
}
