//! Where the bar, the strips, the tray and the buttons go. The board gets all that they leave.

use app::{BoardScreen, Style};
use emath::{Align2, Rect, Vec2, vec2};

use super::{buttons, palette};
use crate::board::{self, BoardUse, Camera};
use crate::paint::Window;
use crate::theme::{PHONE_SIDE, THUMB};

/// The bar is never narrower than this, where there is space.
const NARROWEST_BAR: f32 = 560.0;
/// Below this, a gravity and the stars or the outlook have no space beside the figures.
const NARROWEST_CROWDED_BAR: f32 = 520.0;
/// More would leave the board no space.
const LARGEST_TEXT_SCALE: f32 = 1.5;
const WIDEST_RIM: f32 = 24.0;
/// The height of the lanes of a ghost race.
const GHOST_LANES: f32 = 42.0;
/// The height of a replay's timeline, which takes their place.
const TIMELINE: f32 = 32.0;

/// The sizes of the parts around a board.
struct Sizes {
    /// The buttons stand in a rail on the right, and not in a row below.
    has_rail: bool,
    /// A phone, where every point counts.
    is_tight: bool,
    /// How much larger the text around the board is.
    text_scale: f32,
    /// The figures lie below the heading.
    has_two_lines: bool,
    margin: f32,
    bar: f32,
    buttons: f32,
    rim: f32,
}

impl Sizes {
    /// Large print takes only the space that the tiles can spare: it must never make them smaller.
    fn around(screen: &BoardScreen, window: Window) -> Self {
        let is_crowded =
            screen.gravity.is_some() && (screen.solo().stars.is_some() || screen.outlook.is_some());
        let with =
            |text_scale: f32| Self::of(window, text_scale.min(window.text_scale()), is_crowded);
        let side = |sizes: &Self| {
            let column = sizes.beside_buttons(window.safe);
            let chrome =
                vec2(0.0, sizes.above(screen, column.width())) + Vec2::splat(2.0 * sizes.rim);
            ((column.size() - chrome) / board::cells(&screen.board)).min_elem()
        };
        let enough = side(&with(1.0)).min(Style::LARGE_TILE as f32 / window.scale);
        // The words on tiles are sized to the space that they get.
        let fits = |it: &Self| side(it) >= enough || !screen.board.word_tiles.is_empty();
        [LARGEST_TEXT_SCALE, 1.15].map(with).into_iter().find(fits).unwrap_or_else(|| with(1.0))
    }

    fn of(window: Window, text_scale: f32, is_crowded: bool) -> Self {
        let area = window.safe;
        let has_rail = area.width() > area.height() * 1.25;
        let is_tight = area.size().min_elem() < PHONE_SIDE;
        let (margin, bar, buttons, rim) = match (is_tight, has_rail) {
            (true, true) => (3.0, 44.0, 62.0, 11.0),
            (true, false) => (3.0, 52.0, 68.0, 11.0),
            (false, _) => (10.0, 60.0, 84.0, WIDEST_RIM),
        };
        let has_two_lines = text_scale > 1.15 && area.width() < NARROWEST_BAR
            || is_crowded && area.width() < NARROWEST_CROWDED_BAR;
        let bar = if has_two_lines { 80.0 } else { bar } * text_scale;
        let buttons =
            buttons + buttons::LABEL_HEIGHT * (text_scale - 1.0) * if has_rail { 2.5 } else { 1.0 };
        Self { has_rail, is_tight, text_scale, has_two_lines, margin, bar, buttons, rim }
    }

    /// Takes the palette's space out of the area.
    fn take_palette_area(&self, area: &mut Rect) -> Rect {
        let lanes = match (self.is_tight, self.has_rail) {
            (true, _) => 2.0,
            (false, true) => 5.0,
            (false, false) => 3.0,
        };
        let depth = lanes * THUMB + 2.0 * palette::PADDING;
        let whole = *area;
        if self.has_rail {
            area.min.x += depth + self.margin;
            whole.with_max_x(whole.left() + depth)
        } else {
            area.max.y -= depth + self.margin;
            whole.with_min_y(whole.bottom() - depth)
        }
    }

    /// The heights of the bar, the strip below it and the caption, for those that are there.
    fn strips(&self, screen: &BoardScreen, width: f32) -> [Option<f32>; 3] {
        let caption = match (width < NARROWEST_BAR, self.is_tight) {
            _ if screen.timeline().is_some() => 38.0,
            (true, _) => 64.0,
            (false, true) => 38.0,
            (false, false) => 50.0,
        };
        [
            Some(self.bar),
            screen
                .solo()
                .ghost
                .as_ref()
                .map(|_| GHOST_LANES)
                .or(screen.timeline().map(|_| TIMELINE)),
            screen.caption.as_ref().map(|_| caption * self.text_scale),
        ]
    }

    /// The height that they take together.
    fn above(&self, screen: &BoardScreen, width: f32) -> f32 {
        self.strips(screen, width).iter().flatten().map(|height| height + self.margin).sum()
    }

    /// The place of the buttons next to `used`, of which `spare` at the bottom is empty.
    fn place_buttons(&self, column: Rect, area: Rect, used: Rect, spare: f32) -> Rect {
        if self.has_rail {
            let heights = if self.is_tight { column.y_range().shrink(4.0) } else { area.y_range() };
            return Rect::from_x_y_ranges(
                used.right() + self.margin..=used.right() + self.buttons,
                heights,
            );
        }
        // A board that leaves space on a phone gives some of it to the buttons.
        let grown = spare.min(14.0);
        let bottom = used.bottom() + self.buttons - (spare - grown) / 2.0;
        Rect::from_x_y_ranges(
            column.x_range(),
            bottom - self.buttons - grown + self.margin..=bottom,
        )
    }

    /// What is left for the bar, the strips and the tray.
    fn beside_buttons(&self, area: Rect) -> Rect {
        let area = area.shrink(self.margin);
        if self.has_rail {
            area.with_max_x(area.right() - self.buttons)
        } else {
            area.with_max_y(area.bottom() - self.buttons)
        }
    }
}

/// The space that a plain game's board has in this window.
pub(super) fn space(window: Window) -> Vec2 {
    let (area, sizes) =
        (window.safe, Sizes::of(window, window.text_scale().min(LARGEST_TEXT_SCALE), false));
    let chrome = vec2(0.0, sizes.bar + sizes.margin) + Vec2::splat(2.0 * sizes.rim);
    (sizes.beside_buttons(area).size() - chrome).max(Vec2::splat(1.0))
}

pub(super) struct Layout {
    pub(super) bar: Rect,
    pub(super) text_scale: f32,
    pub(super) has_two_lines: bool,
    /// The lanes of a ghost race, or a timeline.
    pub(super) strip: Option<Rect>,
    pub(super) caption: Option<Rect>,
    pub(super) palette_area: Option<Rect>,
    pub(super) tray: Rect,
    /// The least margin between the cells and the edge of the tray.
    pub(super) rim: f32,
    /// Where presses belong to the board.
    pub(super) reach: Rect,
    pub(super) buttons: Rect,
}

impl Layout {
    /// What a board that is not tall leaves empty below the bar.
    pub(super) fn above_tray(&self) -> Rect {
        let strips = self.strip.unwrap_or(self.bar);
        strips.with_min_y(strips.bottom()).with_max_y(self.caption.unwrap_or(self.tray).top())
    }

    /// Lays the board screen out, and aims the camera at its board.
    pub(super) fn new(
        window: Window,
        screen: &BoardScreen,
        camera: &mut Camera,
        density: f32,
    ) -> Self {
        let (area, sizes) = (window.safe, Sizes::around(screen, window));
        let Sizes { margin, rim, text_scale, has_two_lines, .. } = sizes;
        let column = sizes.beside_buttons(area);
        let strips = sizes.strips(screen, column.width());
        let above = sizes.above(screen, column.width());
        let mut area = column.with_min_y(column.top() + above);
        let palette_area = screen.palette().map(|_| sizes.take_palette_area(&mut area));

        let port =
            Rect::from_center_size(area.center(), area.shrink(rim).size().max(Vec2::splat(1.0)));
        camera.aim(&screen.board, port, density, BoardUse::of(screen));
        let cells = camera.placement().bounds(&screen.board);
        // Lines and arrows get a wider rim where the board leaves space for one.
        let rim = ((area.size() - cells.size()).min_elem() / 2.0).clamp(rim, WIDEST_RIM);
        let mut tray = cells.expand(rim).intersect(area);

        // The parts close in on a tray that leaves space, unless zooming would then move them.
        let (mut used, mut spare) = (column, 0.0);
        if super::is_watched(screen) {
            tray = area;
        } else if palette_area.is_none() && !camera.can_zoom() {
            let across = (column.width() - tray.width().max(NARROWEST_BAR)).max(0.0);
            let down = if sizes.is_tight { 0.0 } else { area.height() - tray.height() };
            used = column.shrink2(vec2(across, down) / 2.0);
            tray = Rect::from_x_y_ranges(used.x_range(), tray.y_range());
            spare = used.bottom() - tray.bottom();
        }
        let [_, strip, caption] = strips;
        let bar = used.with_max_y(used.top() + sizes.bar);
        let below_bar = bar.center_bottom() + vec2(0.0, margin);
        let above_tray = tray.center_top() - vec2(0.0, margin);
        let width = used.width().min(area.width());
        Self {
            bar,
            text_scale,
            has_two_lines,
            strip: strip
                .map(|height| Align2::CENTER_TOP.anchor_size(below_bar, vec2(width, height))),
            caption: caption
                .map(|height| Align2::CENTER_BOTTOM.anchor_size(above_tray, vec2(width, height))),
            palette_area,
            tray,
            rim,
            reach: if camera.can_zoom() { area } else { tray },
            buttons: sizes.place_buttons(column, area, used, spare),
        }
    }
}
