//! Draws a view, and keeps what outlasts a frame: the background, zoom, scrolling and where things lay.

use app::{DataTable, Input, Page, Screen, View};
use ecolor::Color32;
use emath::{Align, Align2, Rect, Vec2, vec2};
use rules::{Direction, Pos};

use crate::board::{self, BoardUse};
use crate::handheld_case::HandheldCase;
use crate::navigation::Navigation;
use crate::notice::{self, NoticeSpace};
use crate::paint::{Background, Canvas, TextStyle, WidthCache, Window};
use crate::scroll::Scroll;
use crate::target::{self, Pointing, Press, Target, Targets};
use crate::theme::{BODY, BONE, GOLD, HEADING, INK, IVORY, RADIUS, SMALL};
use crate::{Backend, Field, Font, Shape, TableArea, board_screen, map, menu};

/// What shows, as far as input depends on it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Showing {
    #[default]
    Menu,
    /// A menu with no second row to move to.
    Reading,
    /// With how many tiles it has.
    Board(BoardUse, usize),
    Handheld,
}

/// What drawing a view came to.
pub(crate) struct Painted {
    pub(crate) shapes: Vec<Shape>,
    /// In how many seconds something of the screens' own moves, which the app knows nothing of.
    pub(crate) wake: Option<f64>,
    pub(crate) field: Option<Field>,
    pub(crate) table: Option<TableArea>,
    pub(crate) edge_colour: Color32,
}

#[derive(Default)]
pub(crate) struct Presenter {
    pub(crate) window: Window,
    width_cache: WidthCache,
    background: Background,
    pub(crate) cameras: board_screen::Cameras,
    pub(crate) scroll: Scroll,
    handheld_case: HandheldCase,
    pub(crate) targets: Targets,
    pub(crate) showing: Showing,
    pub(crate) navigation: Navigation,
    /// A board's cursor, and its last cell.
    cursor: Option<(Pos, Pos)>,
    /// Since when a button has asked for attention.
    suggested_since: Option<f64>,
    pub(crate) is_typing: bool,
    /// The table that is up, as it is now.
    pub(crate) table: Option<DataTable>,
    pub(crate) is_dropping: bool,
    /// Whether the board's pictures are still on their way.
    is_waiting: bool,
    /// Which screen is up.
    screen: Option<u32>,
    /// When it was first drawn whole, and in how many frames since.
    since: f64,
    frames: u32,
    last_drawn: Option<(View, f64)>,
}

impl Presenter {
    pub(crate) fn forget_measures(&mut self) {
        self.width_cache = WidthCache::default();
    }

    pub(crate) fn view(&self) -> Option<&View> {
        self.last_drawn.as_ref().map(|(view, _)| view)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Whether a board is up whose first whole frame may not have reached the player's eyes.
    pub(crate) fn is_board_unseen(&self) -> bool {
        matches!(self.showing, Showing::Board(..)) && self.frames < 2
    }

    pub(crate) fn hides_cursor(&self) -> bool {
        self.cursor.is_none()
    }

    /// How many steps take the cursor to a side of the board.
    pub(crate) fn steps_to(&self, side: Direction) -> usize {
        self.cursor
            .map_or(0, |(cursor, last)| match side {
                Direction::Left => cursor.column,
                Direction::Up => cursor.row,
                Direction::Right => last.column - cursor.column,
                Direction::Down => last.row - cursor.row,
            })
            .into()
    }

    /// Whether a press goes on acting while it is held.
    pub(crate) fn repeats(&self, press: &Press) -> bool {
        let (Press::Click(Input::Row(row) | Input::Previous(row)), Some(Screen::Menu(menu))) =
            (press, self.view().map(|view| &view.screen))
        else {
            return false;
        };
        menu.rows.get(*row).is_some_and(|row| row.repeats)
    }

    /// Does what a target is for, and gives the app's share of that.
    pub(crate) fn activate(&mut self, press: &Press) -> Option<Input> {
        match press {
            Press::Click(input) | Press::Button(input) => return Some(input.clone()),
            Press::Pad(button) => return Some(crate::handheld_case::input_of(*button)),
            Press::Zoom(factor) => self.cameras.own.step_zoom(*factor),
            Press::Board | Press::Scroll => {}
        }
        None
    }

    /// Takes up what the app shows now, and says whether that is another screen. If so, nothing can
    /// be pressed until it has been drawn.
    pub(crate) fn follow(&mut self, view: &View) -> bool {
        self.showing = match &view.screen {
            Screen::Handheld(_) => Showing::Handheld,
            Screen::Menu(menu) if menu.rows.len() > 1 => Showing::Menu,
            Screen::Menu(_) => Showing::Reading,
            Screen::Board(screen) => Showing::Board(BoardUse::of(screen), screen.board.tiles.len()),
        };
        self.is_typing = matches!(&view.screen, Screen::Menu(menu) if menu.entry().is_some());
        self.table =
            if let Screen::Menu(menu) = &view.screen { menu.data_table().cloned() } else { None };
        match &view.screen {
            Screen::Handheld(_) => {}
            Screen::Menu(menu) => self.navigation.follow(menu),
            Screen::Board(screen) => {
                let last = Pos::new(screen.board.rows - 1, screen.board.columns - 1);
                self.cursor = screen.board.cursor.map(|cursor| (cursor, last));
            }
        }
        let is_new = self.screen.replace(view.id) != Some(view.id);
        if is_new {
            self.targets.0.clear();
            self.navigation.rows.clear();
            (self.frames, self.scroll) = (0, Scroll::default());
            // A page opens at its beginning, even if its first row lies further down.
            self.scroll.accept(0);
        }
        is_new
    }

    /// Draws the view that was last followed.
    pub(crate) fn draw(
        &mut self,
        view: View,
        pointing: &Pointing,
        now: f64,
        backend: &mut dyn Backend,
    ) -> Painted {
        if self.frames == 0 {
            self.since = now;
        }
        let passed = self.last_drawn.as_ref().map_or(0.0, |(_, then)| now - then);
        let is_gliding = self.scroll.glide(passed.clamp(0.0, 0.05) as f32);
        let strip_height =
            view.unsaved.map_or(0.0, |_| SMALL * self.window.text_scale().min(1.5) + 10.0);
        let safe = self.window.safe;
        let (strip, area) = safe.split_top_bottom_at_y(safe.top() + strip_height);
        let window = self.window.within(area);
        let mut canvas = Canvas::new(window, view.style, pointing, backend, &mut self.width_cache);
        canvas.photos = &view.photos;
        let is_map =
            matches!(&view.screen, Screen::Menu(menu) if matches!(menu.page, Page::Map { .. }));
        if !is_map {
            self.background.draw(&canvas);
        }
        // Under reduced motion everything is long at rest.
        let age = |since: f64| if view.style.reduced_motion { 1e6 } else { (now - since) as f32 };
        let (mut field, mut table) = (None, None);
        let mut notice_space = NoticeSpace { rect: area.shrink(7.0), align: Align::TOP };
        self.is_waiting = false;
        match &view.screen {
            Screen::Handheld(screen) => self.handheld_case.draw(&mut canvas, area, screen),
            Screen::Menu(menu) => {
                let (scroll, age) = (&mut self.scroll, age(self.since));
                let drawn = if let Some(data) = menu.data_table() {
                    let (placed, rows) = menu::table::draw(&mut canvas, area, menu, data);
                    table = Some(placed);
                    menu::Drawn { rows, ..Default::default() }
                } else if is_map {
                    map::draw(&mut canvas, area, menu, (scroll, &mut self.background), age)
                } else {
                    menu::draw(&mut canvas, area, menu, scroll, age)
                };
                (self.navigation.rows, self.navigation.page_height) =
                    (drawn.rows, drawn.page_height);
                field = drawn.field.zip(menu.entry().cloned()).map(|(rect, entry)| Field {
                    rect: rect.shrink2(vec2(14.0, 2.0)) * window.scale,
                    entry,
                    font: Font {
                        size: BODY * window.scale * window.text_scale(),
                        bold: false,
                        forms: None,
                    },
                    ink: INK,
                    hint: BONE.quiet_text,
                    selection: GOLD,
                });
                if menu.back.is_some() {
                    notice_space.rect.min.x = area.left() + menu::CORNER;
                }
            }
            Screen::Board(screen) => {
                self.is_waiting = !board::has_pictures(&canvas, &screen.board);
                let is_suggested = screen.buttons.iter().any(|button| button.is_suggested);
                self.suggested_since = is_suggested.then(|| self.suggested_since.unwrap_or(now));
                let suggested_for = age(self.suggested_since.unwrap_or(now));
                let (cameras, scroll) = (&mut self.cameras, &mut self.scroll);
                let notice = view.notice.as_deref();
                board_screen::draw(&mut canvas, screen, notice, cameras, scroll, suggested_for);
            }
        }
        if let Some(words) = view.unsaved {
            draw_unsaved(&mut canvas, strip, words);
        }
        if let (Some(notice), Screen::Menu(menu)) = (&view.notice, &view.screen) {
            // Anywhere but at the top, a frontend's table would hide it, and it would hide a QR code.
            notice::draw(&mut canvas, notice_space, notice, table.is_none() && menu.qr().is_none());
        }
        if self.is_dropping {
            draw_drop_zone(&canvas, area);
        }
        self.frames = if self.is_waiting { 0 } else { self.frames.saturating_add(1) };
        let (wake, edge_colour) = (is_gliding.then_some(0.0).or(canvas.wake()), canvas.theme.edge);
        let shapes;
        (shapes, self.targets) = canvas.finish();
        self.last_drawn = Some((view, now));
        Painted { shapes, wake, field, table, edge_colour }
    }

    /// The targets that have a name. Tiles get theirs only here, as they are too many to name in
    /// every frame.
    pub(crate) fn named_targets(&self) -> Vec<Target> {
        let mut named = Vec::new();
        for target in &self.targets.0 {
            if let (Some(Press::Board), Some(view)) = (&target.press, self.view())
                && let Screen::Board(screen) = &view.screen
                && BoardUse::of(screen) != BoardUse::Watching
            {
                named.extend(board::name_tiles(
                    &screen.board,
                    self.cameras.own.placement(),
                    view.style,
                ));
            } else if !target.name.is_empty() {
                named.push(target.clone());
            }
        }
        target::publish(&mut named, self.window.scale);
        named
    }
}

fn draw_unsaved(canvas: &mut Canvas, strip: Rect, words: &str) {
    canvas.fill(canvas.window().with_max_y(strip.bottom()), 0.0, GOLD);
    let style = TextStyle::bold(SMALL * canvas.text_scale().min(1.5), INK);
    let text = canvas.fitted(words, &style, strip.width() - 16.0);
    canvas.draw_text(strip.center(), Align2::CENTER_CENTER, &text);
    canvas.add_target(Target::label(strip, words));
}

fn draw_drop_zone(canvas: &Canvas, area: Rect) {
    canvas.fill(canvas.window().expand(1.0), 0.0, canvas.theme.well);
    canvas.outline(area.shrink(20.0), RADIUS, 3.0, GOLD);
    let words = i18n::screens::DROP_TO_OPEN.get(canvas.locale());
    let text = canvas.fitted(words, &TextStyle::bold(HEADING, IVORY), area.width() - 100.0);
    let centre = area.center();
    canvas.well(Rect::from_center_size(centre, text.size + Vec2::splat(40.0)));
    canvas.draw_text(centre, Align2::CENTER_CENTER, &text);
}
