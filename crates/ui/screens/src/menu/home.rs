//! The first screen's ways to play, as picture cards.

use app::{Action, Card, Control, Detail, Menu, Row, TileSet, World};
use emath::{Align, Align2, Pos2, Rect, Vec2, pos2, vec2};
use rules::Kind;

use super::rows::{self, Stack};
use super::{Controls, Spacing};
use crate::Picture;
use crate::board::draw_beam;
use crate::paint::{Canvas, Icon, Stamper, Text, TextStyle};
use crate::target::Press;
use crate::theme::marks::FLAME;
use crate::theme::{
    BODY, BONE, GILT, GOLD, HEADING, INK, IVORY, LACQUER, LARGE, Look, MINT, Material, RADIUS,
    SMALL, TINY, Tone, WHITE, gleam, shadow,
};

const INSET: f32 = 14.0;
/// The height of a progress bar, with the gap above it.
const GAUGE: f32 = 18.0;

fn card_of(row: &Row) -> Option<Card> {
    if let Some(Detail::Card(card)) = row.detail { Some(card) } else { None }
}

pub(super) fn is_home(menu: &Menu) -> bool {
    menu.rows.first().and_then(card_of).is_some()
}

/// The words on a card, and the space that they leave for its picture.
struct CardText {
    label: Text,
    value: Option<Text>,
    /// The picture's width, or its height where it stands over the words.
    picture: f32,
    is_upright: bool,
    has_gauge: bool,
}

impl CardText {
    fn new(canvas: &Canvas, row: &Row, card: Card, width: f32, material: Material) -> Self {
        let is_journey = matches!(card, Card::Journey { .. });
        let is_upright = width < 240.0 && !is_journey && !matches!(card, Card::Continue);
        let (size, picture) = match card {
            Card::Journey { .. } => (HEADING, (width * 0.42 / canvas.text_scale()).min(170.0)),
            Card::Continue => (LARGE, 54.0),
            Card::Other if is_upright => (SMALL + 1.0, 42.0),
            Card::Other => (BODY, 46.0),
            _ if is_upright => (BODY, 50.0),
            _ => (BODY, 84.0),
        };
        let (space, align) = match is_upright {
            true => (width - INSET, Align::Center),
            // The Journey's tilted tiles reach a little past their place.
            false if is_journey => (width - 2.5 * INSET - picture, Align::LEFT),
            false => (width - 2.0 * INSET - picture, Align::LEFT),
        };
        let flowed = |text, style: TextStyle| {
            canvas.flowed(text, &style.sized(style.size * canvas.text_scale()), space, align)
        };
        let remark =
            TextStyle::regular(if size > BODY { SMALL } else { TINY + 1.0 }, material.quiet_text);
        Self {
            label: flowed(&row.label, TextStyle::bold(size, material.text)),
            value: (!row.value.is_empty()).then(|| flowed(&row.value, remark)),
            picture,
            is_upright,
            has_gauge: is_journey,
        }
    }

    fn words_height(&self) -> f32 {
        let gauge = if self.has_gauge { GAUGE } else { 0.0 };
        self.label.size.y + self.value.as_ref().map_or(0.0, |value| value.size.y - 2.0) + gauge
    }

    fn height(&self, card: Card, spacing: Spacing) -> f32 {
        let least = match card {
            Card::Journey { .. } => spacing.pick(138.0, 100.0),
            Card::Other => spacing.pick(62.0, 54.0),
            _ => spacing.pick(72.0, 60.0),
        };
        let above = if self.is_upright { self.picture } else { 0.0 };
        least.max(above + self.words_height() + spacing.pick(28.0, 16.0))
    }
}

pub(super) fn place(canvas: &Canvas, menu: &Menu, width: f32, spacing: Spacing) -> Controls {
    let cards = menu.rows.iter().map_while(card_of).count();
    let mut stack = Stack::new(canvas, menu, width, spacing);
    let height = |row: &Row, width| {
        let card = card_of(row).unwrap_or(Card::Other);
        CardText::new(canvas, row, card, width, canvas.theme.button).height(card, spacing)
    };
    let are_peers = |one: &Row, other: &Row| {
        use Card::{Campaign, Daily, Other};
        let pair = card_of(one).zip(card_of(other)).filter(|_| !canvas.has_large_print());
        matches!(
            pair,
            Some((Other, Other) | (Daily { .. } | Campaign { .. }, Daily { .. } | Campaign { .. }))
        )
    };
    for peers in menu.rows[..cards].chunk_by(are_peers) {
        let across = if peers.len() % 3 == 0 && stack.share(3) >= 100.0 { 3 } else { 2 };
        peers.chunks(across).for_each(|line| stack.add_line(line, height));
    }
    stack.add_rows(menu.rows.len());
    stack.finish()
}

pub(super) fn draw_card(canvas: &mut Canvas, rect: Rect, menu: &Menu, index: usize, card: Card) {
    let row = &menu.rows[index];
    let material = match card {
        Card::Continue if row.control == Control::Primary => GILT,
        _ if canvas.style.high_contrast => canvas.theme.button,
        Card::Journey { world, .. } => Look::World(world).theme().button,
        Card::Daily { .. } | Card::Campaign { .. } => BONE,
        _ => canvas.theme.button,
    };
    let top = canvas.slab(rect, RADIUS, material, canvas.is_held(&Press::row(index)));
    let face = CardText::new(canvas, row, card, rect.width(), material);
    let inner = top.shrink2(vec2(INSET, 0.0));
    let height = face.words_height();
    let (picture, mut at, anchor) = if face.is_upright {
        let start = top.top() + (top.height() - height - face.picture).min(24.0) / 2.0;
        let picture = inner.with_min_y(start).with_max_y(start + face.picture);
        (picture, picture.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP)
    } else if face.has_gauge {
        let words = inner.left_center() + vec2(4.0, -height / 2.0 - 2.0);
        (inner.with_min_x(inner.right() - face.picture), words, Align2::LEFT_TOP)
    } else {
        let words = inner.left_center() + vec2(face.picture, -height / 2.0);
        (inner.with_max_x(inner.left() + face.picture - 10.0), words, Align2::LEFT_TOP)
    };
    draw_picture(canvas, picture, top, row, card, material);
    for text in [Some(&face.label), face.value.as_ref()].into_iter().flatten() {
        at.y = canvas.draw_text(at, anchor, text).bottom() - 2.0;
    }
    if let Card::Journey { cleared, levels, .. } = card {
        let bar = Rect::from_min_max(
            at + vec2(0.0, 11.0),
            pos2(picture.left() - 8.0, at.y + GAUGE + 2.0),
        );
        canvas.fill(bar, bar.height(), shadow(0.4));
        canvas.gauge(bar, f32::from(cleared) / f32::from(levels.max(1)), GOLD);
    }
    if index == menu.selected {
        let colour = if material.top == GILT.top { IVORY } else { GOLD };
        rows::draw_ring(canvas, rect.with_min_y(top.top()), RADIUS, colour);
    }
    canvas.add_target(rows::target(rect, menu, index));
}

fn draw_picture(
    canvas: &Canvas,
    space: Rect,
    face: Rect,
    row: &Row,
    card: Card,
    material: Material,
) {
    let centre = space.center();
    match card {
        Card::Continue => {
            canvas.disc(centre, 21.0, material.text);
            canvas.icon(Icon::Action(Action::Run), centre, 22.0, material.top);
        }
        Card::Journey { world, .. } => draw_world(canvas, space, face, world),
        Card::Daily { day, streak, done } => draw_leaf(canvas, centre, day, streak, done),
        Card::Campaign { cleared, levels } => {
            let share = f32::from(cleared) / f32::from(levels.max(1));
            let jade = Look::Jade.theme().button;
            canvas.disc(centre, 24.0, jade.side);
            canvas.disc(centre, 19.0, jade.top);
            canvas.arc(centre, 21.5, [0.0, share], 3.5, if cleared > 0 { GOLD } else { jade.side });
            canvas.icon(Icon::Trophy, centre, 24.0, GOLD);
        }
        _ => rows::draw_emblem(canvas, centre, 38.0, row.emblem.unwrap_or_default()),
    }
}

/// Two tiles of the world, joined by its line over a third.
fn draw_world(canvas: &Canvas, space: Rect, face: Rect, world: World) {
    let look = if canvas.style.high_contrast { canvas.look } else { Look::World(world) };
    let side = (space.width() / 3.0).min(face.height() * 0.5);
    let middle = space.center() + vec2(0.0, side * 0.22);
    canvas.glow(middle, (face.height() * 0.5).min(side * 1.8), gleam(0.3));
    let tiles = [(-1.0, 0, -0.14), (1.0, 0, 0.14), (0.0, 1, 0.0)];
    let ends = [-1.0, 1.0].map(|place| middle + vec2(place * side, -side * 0.3));
    let up = vec2(0.0, -side * 0.62);
    draw_beam(
        canvas,
        look.theme().beam,
        &[ends[0], ends[0] + up, ends[1] + up, ends[1]],
        side * 0.08,
    );
    for (place, kind, angle) in tiles {
        let centre = middle + vec2(place * side * 0.98, place * place * side * 0.1);
        let stamper = Stamper::new(canvas, side).with_look(look).turned(angle);
        let picture =
            Picture::of(TileSet::Pictures, Some(world), Kind::new(kind).unwrap_or_default());
        stamper.shadow(centre, side);
        if canvas.has(picture) {
            stamper.tile(picture, Tone::Plain, centre, side);
        }
    }
}

/// A leaf of a tear-off calendar, with the streak's flame beside it.
fn draw_leaf(canvas: &Canvas, centre: Pos2, day: u8, streak: u32, done: bool) {
    let centre = centre - vec2(if streak > 0 { 19.0 } else { 0.0 }, 0.0);
    let leaf = Rect::from_center_size(centre, vec2(42.0, 44.0));
    canvas.fill(leaf.expand(1.0).translate(vec2(0.0, 1.0)), 8.0, shadow(0.25));
    canvas.fill(leaf, 7.0, LACQUER.bottom);
    let page = leaf.with_min_y(leaf.top() + 12.0);
    canvas.fill(page, 7.0, WHITE);
    canvas.fill(page.with_max_y(page.center().y), 0.0, WHITE);
    for x in [-10.0, 10.0] {
        canvas.strokes(&[-2.0, 5.0].map(|y| leaf.center_top() + vec2(x, y)), 3.5, INK);
    }
    canvas.draw_text(
        page.center(),
        Align2::CENTER_CENTER,
        &canvas.text(&day.to_string(), &TextStyle::bold(22.0, INK)),
    );
    if done {
        let corner = leaf.left_bottom() + vec2(1.0, -4.0);
        canvas.disc(corner, 9.0, MINT);
        canvas.icon(Icon::Check, corner, 14.0, INK);
    }
    if streak > 0 {
        let flame = leaf.right_center() + vec2(23.0, 0.0);
        canvas.icon(Icon::Flame, flame, 46.0, FLAME);
        let count = canvas.boxed(
            &streak.to_string(),
            &TextStyle::bold(BODY, WHITE),
            Vec2::splat(26.0),
            8.0,
            Align::Center,
        );
        canvas.draw_text(flame + vec2(0.0, 7.0), Align2::CENTER_CENTER, &count);
    }
}
