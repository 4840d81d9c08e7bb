//! All that a menu shows before its controls, as a stack of blocks.

use app::{BoardView, Fact, Menu, Page};
use eframe::egui::{Align, Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::{Spacing, festive, logo, sheet};
use crate::board::{self, Placement, Scene, Use};
use crate::paint::theme::{BODY, DISPLAY, GILT, GOLD, HEADING, LARGE, SMALL, TINY};
use crate::paint::{Canvas, Text, Type};
use crate::target::Target;

const FACT_HEIGHT: f32 = 62.0;
const FACT_GAP: f32 = 8.0;
/// Around a figure's cells.
const FIGURE_RIM: f32 = 20.0;

enum Block<'a> {
    Logo,
    Medal,
    Banner(&'a app::Banner),
    Title(Text),
    Figure(&'a BoardView),
    Paragraph(&'a str, Text, Align2),
    /// With how many lie side by side.
    Facts(usize),
    Sheet(sheet::Layout<'a>),
}

pub(super) struct Story<'a> {
    menu: &'a Menu,
    /// Each with its height.
    blocks: Vec<(Block<'a>, f32)>,
    width: f32,
    gap: f32,
}

/// Whether there is more to it than a title.
pub(super) fn is_substantial(menu: &Menu) -> bool {
    match menu.page {
        Page::Picker { .. } => false,
        Page::Plain => menu.figure.is_some() || menu.sheet.is_some() || !menu.body.is_empty(),
        _ => true,
    }
}

impl<'a> Story<'a> {
    pub(super) fn new(
        canvas: &Canvas,
        menu: &'a Menu,
        width: f32,
        spacing: Spacing,
        with_title: bool,
    ) -> Self {
        let mut blocks = Vec::new();
        match menu.page {
            Page::Title => blocks.push((Block::Logo, spacing.pick(168.0, 128.0).min(width * 0.45))),
            Page::Victory => blocks.push((Block::Medal, spacing.pick(140.0, 76.0))),
            Page::Cleared | Page::Lost => blocks.push((Block::Medal, spacing.pick(112.0, 68.0))),
            Page::Paused if spacing == Spacing::Roomy => blocks.push((Block::Medal, 76.0)),
            _ => {}
        }
        if let Some(banner) = &menu.banner {
            blocks.push((Block::Banner(banner), spacing.pick(66.0, 52.0)));
        }
        if with_title && !menu.title.is_empty() {
            let is_plain = matches!(menu.page, Page::Plain | Page::Picker { .. } | Page::Paused);
            let size = if is_plain || menu.title.chars().count() > 20 {
                HEADING
            } else {
                spacing.pick(DISPLAY, HEADING + 2.0)
            };
            let colour = if matches!(menu.page, Page::Title | Page::Cleared | Page::Victory) {
                GILT.top
            } else {
                canvas.theme.text
            };
            let title =
                canvas.wrapped(&menu.title, &Type::bold(size, colour), width, Align::Center);
            let height = title.size.y - size * 0.2;
            blocks.push((Block::Title(title), height));
        }
        if let Some(figure) = &menu.figure {
            let room = vec2(width, spacing.pick(250.0, 176.0)) - Vec2::splat(2.0 * FIGURE_RIM);
            let side = (room / board::cells(figure)).min_elem().min(56.0);
            blocks.push((Block::Figure(figure), side * f32::from(figure.rows) + 2.0 * FIGURE_RIM));
        }
        let colour =
            if menu.page == Page::Plain { canvas.theme.text } else { canvas.theme.quiet_text };
        let set = Type::regular(spacing.pick(BODY, BODY - 2.0), colour);
        let wrap = |align| {
            menu.body
                .iter()
                .map(|text| canvas.wrapped(text, &set, width, align))
                .collect::<Vec<_>>()
        };
        // A few lines are centred, but prose is easier to read from a straight margin.
        let centred = wrap(Align::Center);
        let is_prose =
            menu.page == Page::Plain && centred.iter().map(Text::lines).sum::<usize>() > 4;
        let (texts, anchor) = if is_prose {
            (wrap(Align::LEFT), Align2::LEFT_TOP)
        } else {
            (centred, Align2::CENTER_TOP)
        };
        for (words, text) in menu.body.iter().zip(texts) {
            let height = text.size.y;
            blocks.push((Block::Paragraph(words, text, anchor), height));
        }
        if !menu.facts.is_empty() {
            let lines = menu.facts.len().div_ceil(((width / 84.0) as usize).max(1));
            let height = lines as f32 * (FACT_HEIGHT + FACT_GAP) - FACT_GAP;
            blocks.push((Block::Facts(menu.facts.len().div_ceil(lines)), height));
        }
        if let Some(sheet) = &menu.sheet {
            let layout = sheet::Layout::new(canvas, sheet, width, spacing);
            let height = layout.height();
            blocks.push((Block::Sheet(layout), height));
        }
        Self { menu, blocks, width, gap: spacing.pick(14.0, 9.0) }
    }

    pub(super) fn height(&self) -> f32 {
        (self.blocks.iter().map(|(_, height)| height + self.gap).sum::<f32>() - self.gap).max(0.0)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut corner: Pos2, age: f32) {
        for (block, height) in &self.blocks {
            let rect = Rect::from_min_size(corner, vec2(self.width, *height));
            corner.y += height + self.gap;
            match block {
                Block::Logo => logo::draw(canvas, rect),
                Block::Medal => festive::draw_medal(canvas, rect, self.menu, age),
                Block::Banner(banner) => festive::draw_banner(canvas, rect, banner),
                Block::Title(text) => {
                    let shadow = Color32::from_black_alpha(110);
                    canvas.put_raised(rect.center(), Align2::CENTER_CENTER, text, shadow);
                    canvas.offer(Target::heading(rect, &self.menu.title));
                }
                Block::Figure(figure) => draw_figure(canvas, rect, figure),
                Block::Paragraph(words, text, anchor) => {
                    canvas.put(anchor.pos_in_rect(&rect), *anchor, text);
                    canvas.offer(Target::label(rect, words));
                }
                Block::Facts(across) => draw_facts(canvas, rect, &self.menu.facts, *across),
                Block::Sheet(layout) => layout.draw(canvas, rect),
            }
        }
    }
}

fn draw_figure(canvas: &mut Canvas, rect: Rect, board: &BoardView) {
    let side = (rect.height() - 2.0 * FIGURE_RIM) / f32::from(board.rows);
    let side = (side * canvas.density()).floor().max(1.0) / canvas.density();
    let origin = canvas.snap(rect.center() - board::cells(board) * side / 2.0);
    let place = Placement { origin, side };
    let tray = place.bounds(board).expand(FIGURE_RIM);
    Scene { board, place, rim: FIGURE_RIM, tray, used_for: Use::Watching }.draw(canvas);
}

fn draw_facts(canvas: &mut Canvas, rect: Rect, facts: &[Fact], across: usize) {
    for (line, facts) in facts.chunks(across).enumerate() {
        let pitch = ((rect.width() + FACT_GAP) / facts.len() as f32).min(170.0);
        let left = rect.center().x - (pitch * facts.len() as f32 - FACT_GAP) / 2.0;
        let top = rect.top() + line as f32 * (FACT_HEIGHT + FACT_GAP);
        for (index, fact) in facts.iter().enumerate() {
            let corner = Pos2::new(left + index as f32 * pitch, top);
            let card = Rect::from_min_size(corner, vec2(pitch - FACT_GAP, FACT_HEIGHT));
            canvas.well(card);
            let width = card.width() - 10.0;
            let mut value = canvas.fitted(&fact.value, &Type::bold(LARGE, GOLD), width);
            if value.is_cut() {
                value = canvas.fitted(&fact.value, &Type::bold(SMALL, GOLD), width);
            }
            let set = Type::regular(TINY, canvas.theme.quiet_text);
            let label = canvas.fitted(&fact.label, &set, width);
            canvas.put(card.center() - vec2(0.0, 8.0), Align2::CENTER_CENTER, &value);
            canvas.put(card.center() + vec2(0.0, 15.0), Align2::CENTER_CENTER, &label);
            canvas.offer(Target::label(card, &format!("{} {}", fact.label, fact.value)));
        }
    }
}
