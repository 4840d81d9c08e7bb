//! A screen of rows: its content (heading, figure, text) over or beside its controls.

mod album;
mod calendar;
mod celebration;
mod content;
mod home;
mod logo;
mod picker;
mod podium;
mod qr;
mod results;
mod rows;
pub(crate) mod table;
mod text_table;

use app::{Control, Detail, Input, Menu, Page};
use emath::{Align, Align2, Rect, Vec2, pos2, vec2};
use rules::Direction;

pub(crate) use rows::{Footer, draw_ring, target as row_target};

use crate::paint::{Canvas, Icon, TextStyle, progress};
use crate::scroll::Scroll;
use crate::target::{Press, Target};
use crate::theme::{GAP, HEADING, Look, SLAB_THICKNESS, THUMB, TINY};

const ENTRANCE_SECONDS: f32 = 0.14;
/// Kept free around the content.
const MARGIN: f32 = 16.0;
/// The width of a column of buttons, and of one that holds prose or a table.
const NARROW: f32 = 400.0;
const WIDE: f32 = 580.0;
/// The side of the corner that the back button has to itself.
pub(crate) const CORNER: f32 = THUMB + 16.0;

/// How freely a page spends its space.
#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    Roomy,
    Compact,
}

impl Spacing {
    fn pick(self, roomy: f32, compact: f32) -> f32 {
        if self == Self::Roomy { roomy } else { compact }
    }
}

/// A menu's controls, placed about the origin.
#[derive(Clone)]
struct Controls {
    entry: Option<Rect>,
    /// The calendar's.
    grid: Option<Rect>,
    rows: Vec<Rect>,
    height: f32,
}

/// What the keyboard needs to know of a menu's layout.
#[derive(Default)]
pub(crate) struct Drawn {
    /// Where the text field lies.
    pub(crate) field: Option<Rect>,
    pub(crate) rows: Vec<Rect>,
    /// How much is in sight at once.
    pub(crate) page_height: f32,
}

/// One way to lay a menu out.
struct Plan<'a> {
    content: content::Content<'a>,
    controls: Controls,
    /// The widths of the content and of the controls.
    widths: [f32; 2],
    side_by_side: bool,
    gap: f32,
}

impl<'a> Plan<'a> {
    /// The roomiest plan that fits, or else the one that scrolls least.
    fn best(canvas: &Canvas, menu: &'a Menu, space: Vec2, with_title: bool) -> Self {
        let can_split = space.x > 600.0 && space.x > space.y && content::is_substantial(menu);
        // The cards of the home get the whole height, and all pages of one screen lie the same way.
        let must_split = can_split && (home::is_home(menu) || space.y < 440.0 && turns_pages(menu));
        let ways =
            [(!must_split).then_some(false), can_split.then_some(true)].into_iter().flatten();
        let mut plans = ways
            .flat_map(|side_by_side| {
                [Spacing::Roomy, Spacing::Compact].map(|at| (side_by_side, at))
            })
            .map(|(side_by_side, spacing)| {
                Self::new(canvas, menu, space.x, spacing, side_by_side, with_title)
            });
        let mut best = plans.next().expect("there is always a way");
        while best.height() > space.y
            && let Some(plan) = plans.next()
        {
            if plan.height() < best.height() {
                best = plan;
            }
        }
        best
    }

    fn new(
        canvas: &Canvas,
        menu: &'a Menu,
        space: f32,
        spacing: Spacing,
        side_by_side: bool,
        with_title: bool,
    ) -> Self {
        let is_wordy = menu.is_plain() && content::is_substantial(menu);
        let gap = if side_by_side { 28.0 } else { spacing.pick(22.0, 12.0) };
        let widths = match menu.page {
            Page::Picker { .. } => [space.min(880.0); 2],
            _ if side_by_side => {
                let controls = (space * if is_wordy { 0.38 } else { 0.5 }).min(NARROW);
                [(space - controls - gap).min(WIDE), controls]
            }
            _ if is_wordy => [space.min(WIDE), space.min(NARROW + 40.0)],
            Page::Plain
            | Page::TextEntry { .. }
            | Page::Share(_)
            | Page::Table(_)
            | Page::Calendar { .. } => [space.min(NARROW + 80.0); 2],
            Page::Title
            | Page::Intro { .. }
            | Page::Paused
            | Page::Result(_)
            | Page::Map { .. } => [space.min(NARROW); 2],
        };
        let controls = match menu.page {
            Page::Picker { columns } => picker::place(menu, columns, widths[1]),
            Page::Calendar { .. } => calendar::place(canvas, menu, widths[1], spacing),
            _ if album::has_photos(menu) => album::place(canvas, menu, widths[1], spacing),
            _ if home::is_home(menu) => home::place(canvas, menu, widths[1], spacing),
            _ => rows::place(canvas, menu, widths[1], spacing),
        };
        let content = content::Content::new(canvas, menu, widths[0], spacing, with_title);
        let gap = if content.height() > 0.0 { gap } else { 0.0 };
        Self { content, controls, widths, side_by_side, gap }
    }

    fn height(&self) -> f32 {
        if self.side_by_side {
            self.content.height().max(self.controls.height)
        } else {
            self.content.height() + self.gap + self.controls.height
        }
    }

    /// Where the content and the controls lie, when together they take up `whole`.
    fn places(&self, whole: Rect, space: f32) -> [Rect; 2] {
        let content = vec2(self.widths[0], self.content.height());
        let controls = vec2(self.widths[1], self.controls.height);
        if !self.side_by_side {
            return [
                Align2::CENTER_TOP.align_size_within_rect(content, whole),
                Align2::CENTER_BOTTOM.align_size_within_rect(controls, whole),
            ];
        }
        let left = whole.center().x - (content.x + self.gap + controls.x) / 2.0;
        [(left, content), (left + content.x + self.gap, controls)].map(|(left, size)| {
            let top = whole.top() + (whole.height().min(space) - size.y).max(0.0) / 2.0;
            Rect::from_min_size(pos2(left, top), size)
        })
    }
}

/// Whether the content is one of several pages that a stepper turns.
fn turns_pages(menu: &Menu) -> bool {
    let is_first_a_stepper = menu.rows.first().is_some_and(|row| row.control == Control::Stepper);
    menu.is_plain() && is_first_a_stepper && content::is_substantial(menu)
}

/// Draws a menu that came up `age` seconds ago.
pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    menu: &Menu,
    scroll: &mut Scroll,
    age: f32,
) -> Drawn {
    let (qr_space, area) = menu.qr().map_or((Rect::NOTHING, area), |code| qr::split(area, code));
    let is_browsed =
        menu.is_plain() || matches!(menu.page, Page::Picker { .. } | Page::Calendar { .. });
    let is_narrow = area.width() < WIDE + 2.0 * CORNER;
    // In a narrow window a list's title shares a line with the back button.
    let has_header = is_browsed && is_narrow;
    let window = area.with_min_y(area.top() + if has_header { CORNER } else { 0.0 });
    let sides = if is_narrow { MARGIN } else { CORNER };
    let space = window.shrink2(vec2(sides, if has_header { GAP } else { MARGIN }));
    let space = Rect::from_min_size(space.min, space.size().max(Vec2::splat(THUMB)));
    let mut plan = Plan::best(canvas, menu, space.size(), !has_header);

    let mut height = plan.height();
    // A stepper that turns pages stays under the pointer, however long each page is.
    if turns_pages(menu) && !plan.side_by_side {
        height = height.max(space.height().min(if has_header { 760.0 } else { 640.0 }));
        plan.content.stretch(height - plan.height());
    }
    let above = if has_header { 0.0 } else { (space.height() - height).max(0.0) * 0.46 };
    let whole = Rect::from_min_size(space.min + vec2(0.0, above), vec2(space.width(), height));
    let places = plan.places(whole, space.height());

    if let Some(row) = plan.controls.rows.get(menu.selected) {
        let mut span = row.translate(places[1].min - window.min).y_range().expand(2.0 * MARGIN);
        if menu.selected == 0 {
            // With the first row comes as much as fits of what stands above it.
            span.min = span.max - window.height();
        }
        scroll.reveal(menu.selected, span, window.height());
    }
    let moved = scroll.begin(canvas, window, vec2(0.0, height + window.height() - space.height()));
    let [content, controls] = places.map(|place| {
        // Side by side, a column stops once its own end is in sight.
        let end = vec2(0.0, (space.height() - place.height()).min(0.0));
        place.translate(if plan.side_by_side { moved.max(end) } else { moved })
    });

    let bounds = content.union(controls);
    let column = Rect::from_x_y_ranges(bounds.x_range(), canvas.window().y_range());
    draw_shade(canvas, bounds, menu, is_browsed);
    logo::draw_strewn_tiles(
        canvas,
        if menu.page == Page::Title && is_narrow { bounds } else { column },
        menu,
    );
    // Nothing may lie over the code, or it would not scan.
    if let Some(code) = menu.qr() {
        qr::draw(canvas, qr_space, code);
    }
    celebration::draw_confetti(canvas, bounds.with_min_y(content.top() + 110.0), menu, age);
    let entrance = progress(age, 0.0, ENTRANCE_SECONDS);
    let is_result = menu.result().is_some_and(|result| {
        result.score.is_some() || !result.achievements.is_empty() || !result.podium.is_empty()
    });
    if entrance < 1.0 || is_result && age < results::SECONDS {
        canvas.request_frame();
    }
    canvas.faded_mut(0.35 + 0.65 * entrance, |canvas| {
        if has_header {
            let header = area.with_max_y(window.top());
            draw_header(canvas, header, &menu.title);
            canvas.add_target(Target::heading(header, &menu.title));
        }
        canvas.clipped(if has_header { window } else { canvas.window() }, |canvas| {
            let corner = controls.min.to_vec2();
            let mut shown = plan.controls.clone();
            let above = pin_main_button(canvas, menu, &mut shown, corner, window);
            canvas.clipped(above, |canvas| plan.content.draw(canvas, content.min, age));
            draw_controls(canvas, menu, &shown, corner);
        });
    });
    scroll.draw_bar(canvas, window);
    draw_back(canvas, area, menu);
    let field = plan.controls.entry.map(|rect| rect.translate(controls.min.to_vec2()));
    Drawn { field, rows: plan.controls.rows, page_height: window.height() }
}

pub(crate) fn draw_header(canvas: &Canvas, rect: Rect, title: &str) {
    let style = TextStyle::bold((HEADING - 4.0) * canvas.text_scale().sqrt(), canvas.theme.text);
    // A long title may use the corner that has no button.
    let is_long = canvas.text(title, &style).size.x > rect.width() - 2.0 * CORNER;
    let rect = rect
        .with_min_x(rect.left() + CORNER)
        .with_max_x(rect.right() - if is_long { GAP } else { CORNER });
    let text = canvas.boxed(title, &style, rect.size() - vec2(0.0, 6.0), TINY, Align::Center);
    canvas.draw_text(rect.center(), Align2::CENTER_CENTER, &text);
}

/// Calms a world's scenery behind the words: all of it under a list, and else with a panel. The
/// home's few words have plates of their own.
fn draw_shade(canvas: &Canvas, bounds: Rect, menu: &Menu, is_browsed: bool) {
    match canvas.look {
        Look::World(_) if is_browsed => {
            canvas.fill(canvas.window().expand(1.0), 0.0, canvas.theme.well.gamma_multiply(0.9))
        }
        Look::World(_) if !home::is_home(menu) => {
            let sides = (bounds.left() - canvas.window().left() - 5.0).min(26.0);
            let panel = bounds.expand2(vec2(sides, sides.max(14.0)));
            canvas.fill(panel, 24.0, canvas.theme.well);
            canvas.outline(panel, 24.0, 1.5, canvas.theme.rim);
        }
        _ => {}
    }
}

/// Holds a result's or an intro's main button at the foot of the window until it is scrolled to, and
/// returns the space that it leaves.
fn pin_main_button(
    canvas: &Canvas,
    menu: &Menu,
    controls: &mut Controls,
    corner: Vec2,
    window: Rect,
) -> Rect {
    let is_event = matches!(menu.page, Page::Result(_) | Page::Intro { .. });
    let below = |button: &Rect| button.bottom() + corner.y + GAP - window.bottom();
    let pinned = controls.rows.first_mut().filter(|button| is_event && below(button) > 0.0);
    let Some(button) = pinned else { return canvas.window() };
    *button = button.translate(vec2(0.0, -below(button)));
    let edge = button.top() + corner.y - GAP;
    canvas.fill(canvas.window().expand(1.0).with_min_y(edge), 0.0, canvas.theme.edge);
    canvas.window().with_max_y(edge)
}

fn draw_controls(canvas: &mut Canvas, menu: &Menu, controls: &Controls, corner: Vec2) {
    if let Some(rect) = controls.entry {
        rows::draw_field(canvas, rect.translate(corner));
    }
    if let (Some(grid), Page::Calendar { weekdays }) = (controls.grid, &menu.page) {
        calendar::draw_grid(canvas, grid.translate(corner), weekdays, menu);
    }
    for (index, rect) in controls.rows.iter().enumerate() {
        let rect = rect.translate(corner);
        let rect = Rect::from_min_size(canvas.snap(rect.min), rect.size());
        match (&menu.page, menu.rows[index].detail) {
            (Page::Picker { .. }, _) => picker::draw(canvas, rect, menu, index),
            (_, Some(Detail::Card(card))) => home::draw_card(canvas, rect, menu, index, card),
            (_, Some(Detail::Photo(_) | Detail::Picture(_))) => {
                album::draw(canvas, rect, menu, index)
            }
            (_, Some(Detail::Day(day))) => calendar::draw_day(canvas, rect, menu, index, day),
            _ => rows::draw(canvas, rect, menu, index),
        }
    }
}

pub(crate) fn draw_back(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let Some(label) = &menu.back else { return };
    let (corner, press) =
        (Rect::from_min_size(area.min, Vec2::splat(CORNER)), Press::Click(Input::Back));
    let material =
        if canvas.is_hovered(corner) { canvas.theme.lit_button() } else { canvas.theme.button };
    let disc = Rect::from_center_size(
        corner.center() + vec2(2.0, 2.0),
        vec2(THUMB - SLAB_THICKNESS, THUMB),
    );
    let face = canvas.slab(disc, THUMB, material, canvas.is_held(&press));
    canvas.icon(Icon::Chevron(Direction::Left), face.center(), 22.0, material.text);
    canvas.add_target(Target::button(corner, label, press));
}
