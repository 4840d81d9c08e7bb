//! Draws a view, and keeps what outlasts a frame: sprites, zoom, scrolling and where things lay.

use app::{Face, Input, Page, Screen, View};
use eframe::egui::epaint::MarginF32;
use eframe::egui::{Align, Align2, Color32, Context, Painter, Rect, Vec2, vec2};

use crate::board::{Camera, Use};
use crate::console::Console;
use crate::paint::theme::{BODY, BONE, GOLD, HEADING, INK, IVORY, RADIUS};
use crate::paint::{Atlas, Canvas, Ground, Type};
use crate::scroll::Scroll;
use crate::target::{Pointing, Press, Target, Targets};
use crate::{menu, table, words};

/// What the last frame showed, as far as input depends on it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Showing {
    #[default]
    Menu,
    /// A menu with no second row to move to.
    Reading,
    /// With how many tiles it has.
    Board(Use, usize),
    Handheld,
}

#[derive(Default)]
pub(crate) struct Stage {
    atlas: Atlas,
    ground: Ground,
    pub(crate) camera: Camera,
    pub(crate) scroll: Scroll,
    pub(crate) console: Console,
    pub(crate) targets: Targets,
    pub(crate) showing: Showing,
    pub(crate) layout: menu::Drawn,
    /// The part of the window that no notch covers, in design points.
    area: Option<Rect>,
    /// Which menu is up, and since when.
    menu: Option<((Page, String), f64)>,
}

impl Stage {
    /// Takes up the window's size, and gives the room that a board has in it.
    pub(crate) fn begin_frame(&mut self, ctx: &Context, insets: MarginF32) -> Vec2 {
        let safe = ctx.content_rect() - insets;
        let safe = Rect::from_min_size(safe.min, safe.size().max(Vec2::splat(64.0)));
        self.targets.scale = scale_for(safe.size());
        // Asking for the root, which is there anyway, tells whether a tree is being built.
        self.targets.read_aloud = ctx.has_accesskit_node(eframe::egui::accesskit_root_id());
        self.atlas.begin_frame();
        if self.scroll.glide(ctx.input(|input| input.stable_dt).min(0.1)) {
            ctx.request_repaint();
        }
        table::room(*self.area.insert(safe / self.targets.scale))
    }

    /// Does what a target is for, and gives the app's share of that.
    pub(crate) fn activate(&mut self, press: &Press) -> Option<Input> {
        match press {
            Press::Click(input) | Press::Button(input) => return Some(input.clone()),
            Press::Pad(button) => return self.console.press(*button),
            Press::Zoom(factor) => self.camera.step_zoom(*factor),
            Press::Board | Press::Scroll => {}
        }
        None
    }

    pub(crate) fn draw(&mut self, painter: Painter, view: &View, pointing: &Pointing) {
        let Some(area) = self.area else { return };
        let ctx = painter.ctx().clone();
        self.targets.list.clear();
        self.layout = menu::Drawn::default();
        let canvas =
            &mut Canvas::new(painter, view.style, &mut self.atlas, &mut self.targets, pointing);
        self.ground.draw(canvas);
        match &view.screen {
            _ if view.style.face == Face::Handheld => {
                self.showing = Showing::Handheld;
                return self.console.draw(&ctx, canvas, area, view);
            }
            Screen::Menu(menu) => {
                let identity = (menu.page, menu.title.clone());
                if self.menu.as_ref().is_none_or(|(shown, _)| *shown != identity) {
                    self.menu = Some((identity, ctx.time()));
                    // A page opens at its beginning, even if its first row lies further down.
                    self.scroll = Scroll::default();
                    self.scroll.accept(0);
                }
                let age = self.menu.as_ref().map_or(0.0, |(_, since)| ctx.time() - since);
                self.showing = if menu.rows.len() > 1 { Showing::Menu } else { Showing::Reading };
                self.layout = menu::draw(canvas, area, menu, &mut self.scroll, age as f32);
            }
            Screen::Table(table) => {
                if self.menu.take().is_some() {
                    self.scroll = Scroll::default();
                }
                self.showing = Showing::Board(Use::of(table.purpose), table.board.tiles.len());
                table::draw(canvas, area, table, &mut self.camera, &mut self.scroll);
            }
        }
        if let Some(notice) = &view.notice {
            let has_back = matches!(&view.screen, Screen::Menu(menu) if menu.back.is_some());
            draw_notice(canvas, area, notice, if has_back { menu::CORNER } else { 0.0 });
        }
        if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
            draw_drop_zone(canvas, area);
        }
    }
}

/// How much larger than designed the interface is drawn. Phones and small windows get 1.
fn scale_for(window: Vec2) -> f32 {
    let (long, short) = (window.max_elem(), window.min_elem());
    let large = if window.x > window.y {
        window / vec2(1100.0, 700.0)
    } else {
        window / vec2(560.0, 900.0)
    };
    let scale = large.min_elem().max(1.0).min(long / 420.0).min(short / 290.0);
    ((scale * 8.0).floor() / 8.0).max(0.25)
}

/// Over the bar, where it hides no tile, and clear of a `corner` that holds a button.
fn draw_notice(canvas: &mut Canvas, area: Rect, notice: &str, corner: f32) {
    let width = (area.width() - corner - 52.0).min(620.0);
    let text = canvas.wrapped(notice, &Type::bold(BODY - 2.0, INK), width, Align::Center);
    let top = area.center_top() + vec2(0.0, 7.0);
    let card = Align2::CENTER_TOP.anchor_size(top, text.size + vec2(36.0, 24.0));
    let card = card.translate(vec2((area.left() + corner - card.left()).max(0.0), 0.0));
    canvas.blurred(card.translate(vec2(0.0, 4.0)), RADIUS, 22.0, Color32::from_black_alpha(120));
    let face = canvas.slab(card, RADIUS, BONE, false);
    canvas.put(face.center(), Align2::CENTER_CENTER, &text);
    canvas.offer(Target::label(card, notice));
}

fn draw_drop_zone(canvas: &Canvas, area: Rect) {
    canvas.fill(canvas.window().expand(1.0), 0.0, canvas.theme.well);
    canvas.outline(area.shrink(20.0), RADIUS, 3.0, GOLD);
    let words = words::DROP_TO_OPEN.of(canvas.style.language);
    let text = canvas.fitted(words, &Type::bold(HEADING, IVORY), area.width() - 100.0);
    canvas.well(Rect::from_center_size(area.center(), text.size + Vec2::splat(40.0)));
    canvas.put(area.center(), Align2::CENTER_CENTER, &text);
}
