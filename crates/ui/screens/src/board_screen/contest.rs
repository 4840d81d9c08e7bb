//! A race: the rivals' boards, the player's place, and what stops the board.

use app::{Action, Contest, Fact, Rival};
use ecolor::Color32;
use emath::{Align, Align2, Pos2, Rect, Vec2, vec2};

use crate::board::miniature;
use crate::paint::{Canvas, Icon, TextStyle};
use crate::target::Target;
use crate::theme::{
    BODY, BONE, GILT, GOLD, HEADING, INK, LARGE, RADIUS, SKY, TEAMS, WHITE, medal, shadow,
};
use crate::theme::{PHONE_SIDE, SLAB_THICKNESS, marks::FROST};

/// More rivals than this are shown as bars.
const MOST_BOARDS: usize = 8;
const TALLEST_BAR: f32 = 84.0;
const GAP: f32 = 4.0;

/// Takes the rivals' space out of `area`: a strip along its top, or a column down its left.
pub(super) fn take_space(area: &mut Rect) -> Rect {
    let (whole, is_tight) = (*area, area.size().min_elem() < PHONE_SIDE);
    let margin = if is_tight { 3.0 } else { 10.0 };
    if whole.width() > whole.height() {
        area.min.x += (whole.width() * 0.2).min(260.0);
        whole.shrink(margin).with_max_x(area.left())
    } else {
        area.min.y += (whole.height() * 0.115).clamp(62.0, 140.0);
        whole.shrink(margin).with_max_y(area.top())
    }
}

/// The player's own place, and after it the rivals.
pub(super) fn draw_standings(canvas: &mut Canvas, mut space: Rect, contest: &Contest) {
    if let Some(place) = &contest.place {
        let own = if space.width() > space.height() {
            space.with_max_x(
                space.left() + space.height().clamp(58.0, space.width().max(290.0) * 0.2),
            )
        } else {
            space.with_max_y(space.top() + (space.height() * 0.14).clamp(50.0, 84.0))
        };
        space.min = if own.right() < space.right() {
            own.right_top() + Vec2::X * GAP
        } else {
            own.left_bottom() + Vec2::Y * GAP
        };
        draw_place(canvas, own, place);
    }
    let has_boards = !contest.hides_boards && contest.rivals.len() <= MOST_BOARDS;
    if !has_boards {
        // A few bars are not blown up to fill a wall.
        space.max.y = space.max.y.min(space.top() + contest.rivals.len() as f32 * TALLEST_BAR);
    }
    let places = tile_out(space, contest.rivals.len(), if has_boards { 0.85 } else { 4.5 });
    for (rival, card) in contest.rivals.iter().zip(places) {
        let colour = rival.team.map_or(SKY, |team| TEAMS[usize::from(team) % TEAMS.len()]);
        if has_boards {
            draw_card(canvas, card, rival, colour)
        } else {
            draw_bar(canvas, card, rival, colour)
        }
        canvas.add_target(Target::label(card, &rival.spoken));
    }
}

/// Cuts a space into this many equal parts, as near as may be to a ratio of width to height.
fn tile_out(space: Rect, count: usize, aspect: f32) -> impl Iterator<Item = Rect> {
    let pitch = move |across: usize| {
        (space.size() + Vec2::splat(GAP)) / vec2(across as f32, count.div_ceil(across) as f32)
    };
    let worth = |across| (pitch(across) / vec2(aspect, 1.0)).min_elem();
    let across =
        (1..=count).max_by(|&one, &other| worth(one).total_cmp(&worth(other))).unwrap_or(1);
    let mut pitch = pitch(across);
    pitch.y = pitch.y.min(pitch.x * 1.8 / aspect);
    (0..count).map(move |index| {
        let corner = space.min + vec2((index % across) as f32, (index / across) as f32) * pitch;
        Rect::from_min_size(corner, pitch - Vec2::splat(GAP))
    })
}

fn draw_place(canvas: &mut Canvas, rect: Rect, place: &Fact) {
    let face = canvas.slab(rect, RADIUS, GILT, false).shrink(4.0);
    let size = (face.height() * 0.45).min(36.0);
    let label = canvas.fitted(
        &place.label,
        &TextStyle::bold((size * 0.45).max(11.0), GILT.quiet_text),
        face.width(),
    );
    let space = vec2(face.width(), size * 1.4);
    let value = canvas.boxed(
        &place.value.replace(' ', "\u{a0}"),
        &TextStyle::bold(size, INK),
        space,
        10.0,
        Align::Center,
    );
    let top = face.center() - vec2(0.0, (label.size.y + value.size.y) / 2.0 - 1.0);
    let label = canvas.draw_text(top, Align2::CENTER_TOP, &label);
    canvas.draw_text(label.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_TOP, &value);
    canvas.add_target(Target::label(rect, &format!("{} {}", place.label, place.value)));
}

fn draw_rank(canvas: &Canvas, centre: Pos2, side: f32, rival: &Rival) {
    let Some(place) = rival.place else { return };
    canvas.disc(centre, side / 2.0 + 1.0, canvas.theme.edge);
    canvas.disc(centre, side / 2.0, medal(place.into()).bottom);
    let style = TextStyle::bold(side * if place < 10 { 0.72 } else { 0.58 }, INK);
    canvas.draw_text(centre, Align2::CENTER_CENTER, &canvas.text(&place.to_string(), &style));
}

/// A rival's board, under their name or, on a wide card, beside it.
fn draw_card(canvas: &Canvas, card: Rect, rival: &Rival, colour: Color32) {
    canvas.fill(card, 10.0, canvas.theme.well);
    canvas.outline(card, 10.0, 1.5, if rival.team.is_some() { colour } else { canvas.theme.rim });
    let size = (card.size().min_elem() * 0.13).clamp(11.0, HEADING);
    let inner = card.shrink((size * 0.35).min(8.0));
    let (inner, gauge) = inner.split_top_bottom_at_y(inner.bottom() - size * 0.35);
    let is_wide = card.aspect_ratio() > 1.7;
    let (name, board) = if is_wide {
        let (board, name) = inner.split_left_right_at_x(inner.left() + inner.height() * 1.1);
        (name.shrink2(vec2(4.0, 0.0)), board)
    } else {
        inner.split_top_bottom_at_y(inner.top() + size * 1.4)
    };
    miniature::draw(canvas, board.shrink(2.0), &rival.grid, colour);
    canvas.gauge(gauge, f32::from(rival.cleared_permille) / 1000.0, colour);
    let size = if is_wide { size.max(15.0) } else { size };
    let side = (size * 1.4).min(34.0);
    // The place stands before the name, or on a narrow card over the board's corner.
    let indent = if name.width() >= 120.0 { side + 6.0 } else { 0.0 };
    let text = canvas.fitted(
        &rival.name,
        &TextStyle::bold(size, canvas.theme.text),
        name.width() - indent,
    );
    let text =
        canvas.draw_text(name.center() + vec2(indent / 2.0, 0.0), Align2::CENTER_CENTER, &text);
    let beside = text.left_center() - vec2(indent - side / 2.0, 0.0);
    draw_rank(
        canvas,
        if indent > 0.0 { beside } else { board.min + Vec2::splat(side * 0.42) },
        side,
        rival,
    );
    if !rival.remark.is_empty() {
        let space = inner.size() - vec2(6.0, size);
        let text =
            canvas.boxed(&rival.remark, &TextStyle::bold(size, INK), space, 8.0, Align::Center);
        let bubble =
            Align2::CENTER_BOTTOM.anchor_size(inner.center_bottom(), text.size + vec2(8.0, 2.0));
        canvas.fill(bubble, 7.0, BONE.top);
        canvas.draw_text(bubble.center(), Align2::CENTER_CENTER, &text);
    }
}

/// A rival's progress, with their place and name on it where there is space.
fn draw_bar(canvas: &Canvas, bar: Rect, rival: &Rival, colour: Color32) {
    let (height, share) = (bar.height(), f32::from(rival.cleared_permille) / 1000.0);
    let (radius, is_named) = ((height / 2.0).min(10.0), height >= 13.0 && bar.width() >= 60.0);
    canvas.fill(bar, radius, canvas.theme.well);
    let colour = if share < 1.0 { colour } else { GOLD };
    let filled = bar.with_max_x(bar.left() + bar.width() * share);
    canvas.fill(
        filled,
        radius,
        if is_named { colour.lerp_to_gamma(canvas.theme.edge, 0.5) } else { colour },
    );
    if is_named {
        let side = (height * 0.8).min(44.0);
        draw_rank(canvas, bar.left_center() + vec2(side * 0.65, 0.0), side, rival);
        let style = TextStyle::bold((side * 0.6).max(10.0), canvas.theme.text);
        let remark = canvas.fitted(
            &rival.remark,
            &TextStyle::regular(style.size * 0.7, canvas.theme.quiet_text),
            bar.width() / 3.0,
        );
        canvas.draw_text(
            bar.right_center() - vec2(side * 0.25, 0.0),
            Align2::RIGHT_CENTER,
            &remark,
        );
        let name = canvas.fitted(&rival.name, &style, bar.width() - side * 1.7 - remark.size.x);
        canvas.draw_text(bar.left_center() + vec2(side * 1.35, 0.0), Align2::LEFT_CENTER, &name);
    }
}

/// The countdown, or why the board takes no moves.
pub(super) fn draw_over_board(canvas: &mut Canvas, tray: Rect, contest: &Contest) {
    if let Some(seconds) = contest.countdown {
        let side = (tray.size().min_elem() * 0.6).min(190.0);
        canvas.glow(tray.center(), side * 1.2, GOLD.gamma_multiply(0.45));
        let face = canvas.slab(
            Rect::from_center_size(tray.center(), vec2(side - SLAB_THICKNESS, side)),
            side,
            GILT,
            false,
        );
        let count = seconds.to_string();
        canvas.draw_text(
            face.center(),
            Align2::CENTER_CENTER,
            &canvas.text(&count, &TextStyle::bold(side * 0.6, INK)),
        );
        canvas.add_target(Target::label(face, &count));
    }
    let Some(alert) = &contest.alert else { return };
    if contest.is_frozen {
        canvas.shaded(tray, RADIUS, [FROST.gamma_multiply(0.7), SKY.gamma_multiply(0.6)]);
        canvas.outline(tray, RADIUS, 4.0, WHITE);
        let side = tray.size().min_elem() * 0.85;
        canvas.icon(Icon::Action(Action::Freeze), tray.center(), side, FROST);
    } else {
        canvas.fill(tray, RADIUS, shadow(0.4));
    }
    let size = if tray.width() > 300.0 { LARGE } else { BODY } * canvas.text_scale().min(1.5);
    let text =
        canvas.flowed(alert, &TextStyle::bold(size, BONE.text), tray.width() - 64.0, Align::Center);
    let card = Rect::from_center_size(tray.center(), text.size + vec2(36.0, 28.0));
    let face = canvas.slab(card, RADIUS, BONE, false);
    canvas.draw_text(face.center(), Align2::CENTER_CENTER, &text);
    canvas.add_target(Target::label(card, alert));
}
