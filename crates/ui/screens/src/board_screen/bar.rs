//! The slim bar over a board, and the lanes of a ghost race.

use app::{BoardScreen, Fact, GhostRace, Outlook, Winnability};
use ecolor::Color32;
use emath::{Align, Align2, Pos2, Rect, pos2, vec2};

use super::layout::Layout;
use crate::paint::{Canvas, Icon, TextStyle};
use crate::target::Target;
use crate::theme::{BODY, CORAL, GOLD, INK, IVORY, LARGE, MINT, SKY, SMALL, TINY};

/// The widths of the stars that can still be earned, and of the outlook's words.
const STARS: f32 = 50.0;
const OUTLOOK: f32 = 140.0;
/// The space after the gravity, and the width of the outlook's sign, in ems.
const SPACE: f32 = 0.8;
const SIGN: f32 = 1.4;
/// The least space between two facts' labels. Their figures keep an em apart.
const GAP: f32 = 12.0;
/// The width of a fact on a line of its own, where there is space.
const FACT_WIDTH: f32 = 72.0;

/// The parts of the bar that something may be laid over.
pub(super) struct FreeSpace {
    /// It holds no figures.
    pub(super) heading: Rect,
    /// It holds the level's name and stars, and neither the gravity nor the outlook.
    pub(super) title: Rect,
    /// It holds nothing at all.
    pub(super) empty: Rect,
}

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, screen: &BoardScreen) -> FreeSpace {
    // In a bar that could not grow with the print, the score gives its space to the other words.
    let (rect, text_scale) = (layout.bar, layout.text_scale.max(canvas.text_scale().min(1.25)));
    canvas.well(rect);
    let is_roomy = rect.height() >= 56.0 * text_scale && !layout.has_two_lines;
    let mut inner = rect.shrink2(vec2(if is_roomy { 18.0 } else { 12.0 }, 2.0));
    if let Some(clock) = &screen.clock
        && let Some(left) = clock.left_permille
    {
        let (thickness, below) = if is_roomy { (6.0, 5.0) } else { (4.0, 2.0) };
        let gauge = inner.with_min_y(inner.bottom() - thickness).translate(vec2(0.0, -below));
        let colour = match left {
            _ if clock.urgent => CORAL,
            ..100 => CORAL,
            100..300 => GOLD,
            _ => MINT,
        };
        canvas.gauge(gauge, f32::from(left) / 1000.0, colour);
        inner.max.y = gauge.top();
    }
    let size = if is_roomy { LARGE } else { BODY } * text_scale;
    let is_narrow = rect.width() < 520.0 * text_scale;
    let has_score =
        !is_narrow || screen.solo().open_pairs.is_none() && text_scale == layout.text_scale;
    let (heading, lower_line) = if layout.has_two_lines {
        let (upper, lower) = inner.split_top_bottom_at_fraction(0.5);
        let share = lower.width() / facts(screen, has_score).count() as f32;
        let least = share.min(FACT_WIDTH * text_scale);
        let start = draw_facts(canvas, lower, facts(screen, has_score), size, least);
        // Large print reaches a little below the upper line.
        let top = lower.top() + 20.0 * (text_scale - layout.text_scale);
        (upper, Some(lower.with_max_x(start).with_min_y(top)))
    } else {
        let least = if is_roomy { 84.0 } else { (rect.width() * 0.145).clamp(40.0, 56.0) };
        let start = draw_facts(canvas, inner, facts(screen, has_score), size, least * text_scale);
        (inner.with_max_x(start), None)
    };
    let (title, end) = draw_heading(canvas, heading, screen, size);
    FreeSpace {
        heading: rect.with_max_x(heading.right()).with_max_y(heading.bottom() + 2.0),
        title,
        empty: lower_line.unwrap_or(heading.with_min_x(end)),
    }
}

fn facts(screen: &BoardScreen, has_score: bool) -> impl Iterator<Item = (&Fact, Color32)> {
    let clock =
        screen.clock.as_ref().map(|clock| (&clock.time, if clock.urgent { CORAL } else { IVORY }));
    let open = screen.solo().open_pairs.as_ref().map(|fact| (fact, MINT));
    let score = screen.score.as_ref().filter(|_| has_score);
    let gilt = score.into_iter().chain(screen.difficulty()).map(|fact| (fact, GOLD));
    clock.into_iter().chain([(&screen.pairs, IVORY)]).chain(open).chain(gilt)
}

/// Draws them from the right, each at least this wide, and gives where they end.
fn draw_facts<'a>(
    canvas: &mut Canvas,
    mut rect: Rect,
    facts: impl Iterator<Item = (&'a Fact, Color32)>,
    size: f32,
    least: f32,
) -> f32 {
    let small = TextStyle::regular(size * 0.7, canvas.theme.quiet_text);
    let (middle, widest) = (rect.center().y, (rect.width() / 3.0).max(least) - GAP);
    for (fact, colour) in facts {
        let label = canvas.fitted(&fact.label, &small, widest.min(least * 1.3));
        let value = |size| {
            canvas.fitted(&fact.value, &TextStyle::bold(size, colour), widest.min(2.0 * least))
        };
        let value =
            Some(value(size)).filter(|it| !it.is_cut()).unwrap_or_else(|| value(small.size));
        let cell = rect
            .with_min_x(rect.right() - (label.size.x + GAP).max(value.size.x + size).max(least));
        canvas.draw_text(pos2(cell.right(), middle - size * 0.52), Align2::RIGHT_CENTER, &label);
        canvas.draw_text(
            pos2(cell.right(), middle + small.size * 0.62),
            Align2::RIGHT_CENTER,
            &value,
        );
        canvas.add_target(Target::label(cell, &format!("{} {}", fact.label, fact.value)));
        rect.max.x = cell.left();
    }
    rect.right()
}

/// The heading, with the gravity and the outlook beside it or, where that is too narrow, below.
/// Gives the space that is the heading's alone, and where they all end.
fn draw_heading(canvas: &mut Canvas, rect: Rect, screen: &BoardScreen, size: f32) -> (Rect, f32) {
    let (style, small) = (TextStyle::bold(size, canvas.theme.text), size * 0.7);
    let stars = screen.solo().stars.map_or(0.0, |_| STARS);
    let width = |text: &str| canvas.text(text, &TextStyle::regular(small, GOLD)).size.x;
    let gravity = screen.gravity.as_deref().map_or(0.0, width);
    let verdict = screen.outlook.as_ref().map_or(0.0, |outlook| width(&outlook.text));
    // The outlook keeps one width if it can, so that nothing moves when it changes.
    let outlook = (OUTLOOK * size / LARGE).max(verdict + (SIGN + 0.7) * small);
    let beside = screen.gravity.as_ref().map_or(0.0, |_| gravity + 2.0 * small)
        + screen.outlook.as_ref().map_or(0.0, |_| outlook);
    let whole = canvas.text(&screen.heading, &style).size.x + stars + beside;
    let is_one_line = beside == 0.0 || whole < rect.width();
    let middle = rect.center().y;
    let [upper, lower] =
        if is_one_line { [middle; 2] } else { [middle - size * 0.5, middle + size * 0.6] };
    let space = rect.width() - stars;
    let tall = if beside == 0.0 { rect.height() } else { size * 1.4 };
    let mut heading = canvas.fitted(&screen.heading, &style, space);
    if heading.is_cut() {
        let smaller = canvas.boxed(&screen.heading, &style, vec2(space, tall), 9.0, Align::LEFT);
        heading = if smaller.size.y <= tall + 2.0 { smaller } else { heading };
    }
    let heading = canvas.draw_text(pos2(rect.left(), upper), Align2::LEFT_CENTER, &heading);
    canvas.add_target(Target::label(heading, &screen.heading));
    if let Some(stars) = screen.solo().stars {
        draw_stars(canvas, pos2(heading.right(), upper), stars);
    }

    let after_heading = pos2(heading.right() + stars + small * 0.7, upper + 1.0);
    let mut next = if is_one_line { after_heading } else { pos2(rect.left(), lower) };
    let title = match is_one_line {
        true if beside > 0.0 => rect.with_max_x(next.x - 2.0),
        true => rect,
        false => rect.with_max_y(lower - small * 0.6),
    };
    // No word is left out: where the line is short, both shrink alike.
    let signs = screen.gravity.as_ref().map_or(0.0, |_| SPACE)
        + screen.outlook.as_ref().map_or(0.0, |_| SIGN);
    let needed = gravity + verdict + signs * small;
    let available = rect.right() - next.x;
    let small =
        if needed > available { (small * available / needed - 0.3).max(1.0) } else { small };
    if let Some(gravity) = &screen.gravity {
        let text = canvas.text(gravity, &TextStyle::regular(small, GOLD));
        let drawn = canvas.draw_text(next, Align2::LEFT_CENTER, &text);
        canvas.add_target(Target::label(drawn, gravity));
        next.x = drawn.right() + small * SPACE;
    }
    if let Some(outlook) = &screen.outlook {
        draw_outlook(canvas, next, outlook, small);
    }
    (title, if is_one_line { rect.left() + whole } else { rect.right() })
}

fn draw_stars(canvas: &mut Canvas, start: Pos2, stars: [bool; 3]) {
    for (index, is_in_reach) in stars.into_iter().enumerate() {
        canvas.medal_star(start + vec2(13.0 + index as f32 * 15.0, 0.0), 14.0, 0.0, is_in_reach);
    }
    let count = stars.iter().filter(|&&star| star).count();
    let name = i18n::screens::STARS_IN_REACH.fill(canvas.locale(), count, &[]);
    canvas.add_target(Target::label(
        Align2::LEFT_CENTER.anchor_size(start, vec2(STARS, 16.0)),
        &name,
    ));
}

fn draw_outlook(canvas: &mut Canvas, at: Pos2, outlook: &Outlook, size: f32) {
    let (icon, colour) = match outlook.standing {
        Winnability::Winnable => (Icon::Check, MINT),
        Winnability::Lost => (Icon::Cross, CORAL),
        Winnability::Unknown => (Icon::Dots, canvas.theme.quiet_text),
    };
    let centre = at + vec2(size * 0.5, 0.0);
    canvas.disc(centre, size * 0.52, colour);
    canvas.icon(icon, centre, size * 0.85, INK);
    let ink = if outlook.standing == Winnability::Lost { IVORY } else { canvas.theme.quiet_text };
    let text = canvas.text(&outlook.text, &TextStyle::regular(size, ink));
    let drawn = canvas.draw_text(at + vec2(size * SIGN, 0.0), Align2::LEFT_CENTER, &text);
    canvas.add_target(Target::label(drawn, &outlook.text));
}

pub(super) fn draw_ghost_lanes(canvas: &mut Canvas, rect: Rect, race: &GhostRace) {
    const LEAD_WIDTH: f32 = 112.0;
    const NAME_WIDTH: f32 = 52.0;
    canvas.well(rect);
    let inner = rect.shrink2(vec2(12.0, 4.0));
    let lead = canvas.fitted(&race.lead, &TextStyle::bold(SMALL, canvas.theme.text), LEAD_WIDTH);
    canvas.draw_text(inner.right_center(), Align2::RIGHT_CENTER, &lead);
    canvas.add_target(Target::label(rect, &race.lead));
    let track = inner.left() + NAME_WIDTH..=inner.right() - LEAD_WIDTH - 10.0;
    for (((name, cleared), colour), down) in race.lanes.iter().zip([GOLD, SKY]).zip([0.25, 0.75]) {
        let start = inner.lerp_inside(vec2(0.0, down));
        let name = canvas.fitted(name, &TextStyle::bold(TINY, colour), NAME_WIDTH - 8.0);
        canvas.draw_text(start, Align2::LEFT_CENTER, &name);
        let lane = Rect::from_x_y_ranges(track.clone(), start.y - 3.0..=start.y + 3.0);
        let share = f32::from(*cleared) / 1000.0;
        canvas.gauge(lane, share, colour);
        let runner = lane.lerp_inside(vec2(share, 0.5));
        canvas.disc(runner, 6.0, colour);
        canvas.disc(runner, 2.5, INK);
    }
}
