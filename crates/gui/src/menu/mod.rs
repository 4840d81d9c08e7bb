//! A screen of rows: its story (heading, figure, text) over or beside its controls.

mod festive;
mod logo;
mod picker;
mod rows;
mod sheet;
mod story;

use app::{Control, Input, Menu, Page};
use eframe::egui::{Align2, Rangef, Rect, Vec2, vec2};
use rules::Direction;

use crate::paint::theme::{GAP, HEADING, THUMB};
use crate::paint::{Canvas, Icon, Type, progress};
use crate::scroll::Scroll;
use crate::target::{Press, Target};

const ENTRANCE_SECONDS: f32 = 0.14;
/// Kept free around the content.
const MARGIN: f32 = 16.0;
/// The width of a column of buttons, and of one that holds prose or a table.
const NARROW: f32 = 400.0;
const WIDE: f32 = 580.0;
/// The side of the corner that the back button has to itself.
const CORNER: f32 = THUMB + 16.0;

/// How freely a page spends its room.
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
struct Controls {
    entry: Option<Rect>,
    rows: Vec<Rect>,
    height: f32,
}

/// One way to lay a menu out.
struct Plan<'a> {
    story: story::Story<'a>,
    controls: Controls,
    /// The widths of the story and of the controls.
    widths: [f32; 2],
    side_by_side: bool,
    gap: f32,
}

impl<'a> Plan<'a> {
    /// The roomiest plan that fits, or else the one that scrolls least.
    fn best(canvas: &Canvas, menu: &'a Menu, room: Vec2, with_title: bool) -> Self {
        let can_split = room.x > 600.0 && room.x > room.y && story::is_substantial(menu);
        let ways = [false, true].into_iter().filter(|&side_by_side| can_split || !side_by_side);
        let mut plans = ways
            .flat_map(|side_by_side| {
                [Spacing::Roomy, Spacing::Compact].map(|at| (side_by_side, at))
            })
            .map(|(side_by_side, spacing)| {
                Self::new(canvas, menu, room.x, spacing, side_by_side, with_title)
            });
        let mut best = plans.next().expect("one column is always a way");
        while best.height() > room.y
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
        room: f32,
        spacing: Spacing,
        side_by_side: bool,
        with_title: bool,
    ) -> Self {
        let is_wordy = menu.page == Page::Plain && story::is_substantial(menu);
        let gap = if side_by_side { 28.0 } else { spacing.pick(22.0, 12.0) };
        let widths = match menu.page {
            Page::Picker { .. } => [room.min(880.0); 2],
            _ if side_by_side => {
                let controls = (room * if is_wordy { 0.38 } else { 0.5 }).min(NARROW);
                [(room - controls - gap).min(WIDE), controls]
            }
            Page::Plain if is_wordy => [room.min(WIDE), room.min(NARROW + 40.0)],
            Page::Plain => [room.min(NARROW + 80.0); 2],
            _ => [room.min(NARROW + 40.0), room.min(NARROW)],
        };
        let controls = match menu.page {
            Page::Picker { columns } => picker::place(menu, columns, widths[1]),
            _ => rows::place(menu, widths[1], spacing),
        };
        let story = story::Story::new(canvas, menu, widths[0], spacing, with_title);
        let gap = if story.height() > 0.0 { gap } else { 0.0 };
        Self { story, controls, widths, side_by_side, gap }
    }

    fn height(&self) -> f32 {
        if self.side_by_side {
            self.story.height().max(self.controls.height)
        } else {
            self.story.height() + self.gap + self.controls.height
        }
    }
}

/// Draws a menu that came up `age` seconds ago, and gives the place of its text field.
pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    menu: &Menu,
    scroll: &mut Scroll,
    age: f32,
) -> Option<Rect> {
    let age = if canvas.style.reduced_motion { f32::MAX } else { age };
    let is_list = matches!(menu.page, Page::Plain | Page::Picker { .. });
    // In a narrow window a list's title shares a line with the back button.
    let has_header = is_list && menu.back.is_some() && area.width() < WIDE + 2.0 * CORNER;
    let window = area.with_min_y(area.top() + if has_header { CORNER } else { 0.0 });
    let sides =
        if menu.back.is_some() && area.width() >= WIDE + 2.0 * CORNER { CORNER } else { MARGIN };
    let room = window.shrink2(vec2(sides, if has_header { GAP } else { MARGIN }));
    let plan = Plan::best(canvas, menu, room.size(), !has_header);

    // A stepper that turns pages stays under the pointer, however long each page is.
    let turns_pages = is_list
        && story::is_substantial(menu)
        && menu.rows.iter().any(|row| row.control == Control::Stepper);
    let height = plan.height().max(if turns_pages { room.height().min(680.0) } else { 0.0 });
    let spare = (room.height() - height).max(0.0);
    let top = room.top() + if has_header { 0.0 } else { spare * 0.46 };
    let [story_width, controls_width] = plan.widths;
    let (story_corner, controls_corner) = if plan.side_by_side {
        let left = room.center().x - (story_width + plan.gap + controls_width) / 2.0;
        let centred = |own: f32| top + (height.min(room.height()) - own).max(0.0) / 2.0;
        let controls = vec2(left + story_width + plan.gap, centred(plan.controls.height));
        (vec2(left, centred(plan.story.height())), controls)
    } else {
        let below = top + height - plan.controls.height;
        let [story, controls] = plan.widths.map(|width| room.center().x - width / 2.0);
        (vec2(story, top), vec2(controls, below))
    };

    if let Some(row) = plan.controls.rows.get(menu.selected) {
        let span = row.translate(controls_corner - window.min.to_vec2()).y_range();
        scroll.reveal(menu.selected, span.expand(2.0 * MARGIN), window.height());
    }
    let moved = scroll.begin(canvas, window, vec2(0.0, height + window.height() - room.height()));
    // Side by side, a column stops once its own end is in sight.
    let moved = |own: f32| {
        if plan.side_by_side { moved.max(vec2(0.0, (room.height() - own).min(0.0))) } else { moved }
    };
    let story_corner = story_corner + moved(plan.story.height());
    let controls_corner = controls_corner + moved(plan.controls.height);

    let content = Rangef::new(
        story_corner.x.min(controls_corner.x),
        (story_corner.x + story_width).max(controls_corner.x + controls_width),
    );
    logo::draw_strewn_tiles(canvas, content, menu.page);
    if has_header {
        let set = Type::bold(HEADING - 4.0, canvas.theme.text);
        let title = canvas.fitted(&menu.title, &set, area.width() - 2.0 * CORNER);
        let at = area.center_top() + vec2(0.0, CORNER / 2.0);
        let drawn = canvas.put(at, Align2::CENTER_CENTER, &title);
        canvas.offer(Target::heading(drawn, &menu.title));
    }
    let entrance = progress(age, 0.0, ENTRANCE_SECONDS);
    if entrance < 1.0 {
        canvas.request_frame();
    }
    festive::draw_confetti(canvas, menu, age);
    let clip = if has_header { window } else { canvas.window() };
    canvas.faded(0.35 + 0.65 * entrance, |canvas| {
        canvas.clipped(clip, |canvas| {
            plan.story.draw(canvas, story_corner.to_pos2(), age);
            draw_controls(canvas, menu, &plan.controls, controls_corner);
        });
    });
    scroll.draw_bar(canvas, window);
    if let Some(label) = &menu.back {
        draw_back(canvas, Rect::from_min_size(area.min, Vec2::splat(CORNER)), label);
    }
    plan.controls.entry.map(|rect| rect.translate(controls_corner))
}

fn draw_controls(canvas: &mut Canvas, menu: &Menu, controls: &Controls, corner: Vec2) {
    if let Some(rect) = controls.entry {
        rows::draw_field(canvas, rect.translate(corner));
    }
    for (index, rect) in controls.rows.iter().enumerate() {
        let rect = rect.translate(corner);
        let rect = Rect::from_min_size(canvas.snap(rect.min), rect.size());
        match menu.page {
            Page::Picker { .. } => picker::draw(canvas, rect, menu, index),
            _ => rows::draw(canvas, rect, menu, index),
        }
    }
}

fn draw_back(canvas: &mut Canvas, corner: Rect, label: &str) {
    let press = Press::Click(Input::Back);
    let material =
        if canvas.is_hovered(corner) { canvas.theme.lit_jade } else { canvas.theme.jade };
    let disc = Rect::from_center_size(corner.center() + vec2(2.0, 2.0), vec2(THUMB - 3.5, THUMB));
    let face = canvas.slab(disc, THUMB, material, canvas.is_held(&press));
    canvas.icon(Icon::Chevron(Direction::Left), face.center(), 22.0, material.text);
    canvas.offer(Target::button(corner, label, press));
}
