//! All that a menu shows before its controls, as a stack of blocks.

use app::{BoardView, Fact, FinalScore, Menu, Page, ResultKind};
use emath::{Align, Align2, Pos2, Rect, Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::{Spacing, celebration, home, logo, podium, results, text_table};
use crate::board::{self, BoardDrawing, BoardUse, Placement};
use crate::paint::{Canvas, Text, TextStyle};
use crate::target::Target;
use crate::theme::{BODY, DISPLAY, GILT, GOLD, HEADING, LARGE, Look, TINY, shadow};

const FACT_GAP: f32 = 8.0;
/// Around a figure's cells.
const FIGURE_RIM: f32 = 20.0;
/// Around the text of a card, and between its paragraphs.
const CARD_PADDING: f32 = 18.0;

enum Block<'a> {
    Logo,
    Medal,
    Podium(&'a [Fact]),
    Banner(&'a app::Banner),
    Title(Text),
    Stars(results::Stars<'a>),
    FinalScore(&'a FinalScore),
    Achievements(results::Achievements<'a>),
    Figure(&'a BoardView),
    Photo(u32),
    /// One of a few centred lines.
    Paragraph(&'a str, Text),
    /// All the paragraphs, on a card.
    Prose(Vec<Text>),
    /// With how many lie side by side.
    Facts(usize),
    TextTable(text_table::Layout<'a>),
    Space,
}

pub(super) struct Content<'a> {
    menu: &'a Menu,
    /// Each with its height.
    blocks: Vec<(Block<'a>, f32)>,
    width: f32,
    spacing: Spacing,
}

/// Whether there is more to it than a title.
pub(super) fn is_substantial(menu: &Menu) -> bool {
    match menu.page {
        Page::Picker { .. } => false,
        Page::Plain | Page::TextEntry { .. } | Page::Share(_) | Page::Table(_) => {
            menu.figure.is_some() || menu.table.is_some() || !menu.body.is_empty()
        }
        Page::Title
        | Page::Intro { .. }
        | Page::Paused
        | Page::Result(_)
        | Page::Map { .. }
        | Page::Calendar { .. } => true,
    }
}

pub(super) fn is_won(menu: &Menu) -> bool {
    matches!(menu.result_kind(), Some(ResultKind::Cleared | ResultKind::Victory(_)))
}

/// Facts that large print stacks take a line each, which leaves space for the buttons.
fn fact_height(canvas: &Canvas, is_stacked: bool) -> f32 {
    if is_stacked { 8.0 + 22.0 * canvas.text_scale() } else { 14.0 + 50.0 * canvas.text_scale() }
}

impl<'a> Content<'a> {
    pub(super) fn new(
        canvas: &Canvas,
        menu: &'a Menu,
        width: f32,
        spacing: Spacing,
        with_title: bool,
    ) -> Self {
        let mut content = Self { menu, blocks: Vec::new(), width, spacing };
        content.add_emblem(canvas);
        if with_title
            && !menu.title.is_empty()
            && (&menu.page, &*menu.title) != (&Page::Title, logo::NAME)
        {
            content.add_title(canvas);
        }
        if let Some(score) = menu.result().and_then(|result| result.score.as_ref()) {
            content.blocks.push((
                Block::FinalScore(score),
                spacing.pick(72.0, 58.0) * canvas.text_scale().sqrt(),
            ));
        }
        if let Some(result) = menu.result().filter(|result| !result.achievements.is_empty()) {
            let achievements = results::Achievements::new(canvas, &result.achievements, width);
            let height = achievements.height();
            content.blocks.push((Block::Achievements(achievements), height));
        }
        if let Some(figure) = &menu.figure {
            let space = vec2(width, spacing.pick(290.0, 190.0)) - Vec2::splat(2.0 * FIGURE_RIM);
            let side = (space / board::cells(figure)).min_elem().clamp(1.0, 72.0);
            content
                .blocks
                .push((Block::Figure(figure), side * f32::from(figure.rows) + 2.0 * FIGURE_RIM));
        }
        if let Page::TextEntry { photo: Some(id), .. } = menu.page {
            content.blocks.push((Block::Photo(id), spacing.pick(192.0, 96.0)));
        }
        content.add_body(canvas);
        if !is_won(menu) {
            content.add_stars(canvas, spacing.pick(44.0, 34.0));
        }
        if !menu.facts.is_empty() {
            let lines =
                menu.facts.len().div_ceil(((width / 84.0 / canvas.text_scale()) as usize).max(1));
            let across = menu.facts.len().div_ceil(lines);
            let height = lines as f32 * (fact_height(canvas, across == 1 && lines > 1) + FACT_GAP);
            content.blocks.push((Block::Facts(across), height - FACT_GAP));
        }
        if let Some(table) = &menu.table {
            let layout = text_table::Layout::new(canvas, table, width, spacing);
            let height = layout.height();
            content.blocks.push((Block::TextTable(layout), height));
        }
        content
    }

    fn add_stars(&mut self, canvas: &Canvas, side: f32) {
        if !self.menu.stars().is_empty() {
            let space = vec2(self.width, side);
            let stars = results::Stars::new(canvas, self.menu.stars(), space, is_won(self.menu));
            let height = stars.height();
            self.blocks.push((Block::Stars(stars), height));
        }
    }

    fn add_emblem(&mut self, canvas: &Canvas) {
        let spacing = self.spacing;
        if is_won(self.menu) {
            self.add_stars(canvas, spacing.pick(108.0, 68.0));
        }
        self.blocks.extend(match &self.menu.page {
            _ if !self.blocks.is_empty() => None,
            Page::Result(result) if !result.podium.is_empty() => {
                Some((Block::Podium(&result.podium), spacing.pick(190.0, 156.0)))
            }
            // Over the cards it must leave them space.
            Page::Title if home::is_home(self.menu) && canvas.window().aspect_ratio() < 1.0 => {
                Some((Block::Logo, spacing.pick(104.0, 72.0)))
            }
            Page::Title => Some((Block::Logo, spacing.pick(168.0, 128.0).min(self.width * 0.42))),
            Page::Result(result) => match result.kind {
                ResultKind::Victory(_) => Some((Block::Medal, spacing.pick(140.0, 76.0))),
                ResultKind::Cleared | ResultKind::Lost => {
                    Some((Block::Medal, spacing.pick(112.0, 68.0)))
                }
                ResultKind::Placed => None,
            },
            Page::Paused if spacing == Spacing::Roomy => Some((Block::Medal, 76.0)),
            Page::Paused
            | Page::Plain
            | Page::Intro { .. }
            | Page::Picker { .. }
            | Page::Map { .. }
            | Page::Calendar { .. }
            | Page::TextEntry { .. }
            | Page::Share(_)
            | Page::Table(_) => None,
        });
        if let Some(banner) = self.menu.banner() {
            self.blocks.push((Block::Banner(banner), spacing.pick(66.0, 52.0)));
        }
    }

    fn add_title(&mut self, canvas: &Canvas) {
        let Menu { page, title, .. } = self.menu;
        let is_modest = self.menu.is_plain()
            || matches!(page, Page::Picker { .. } | Page::Paused | Page::Calendar { .. })
            || self.menu.result_kind() == Some(&ResultKind::Placed)
            || home::is_home(self.menu)
            || title.graphemes(true).count() > 20;
        let size = if is_modest { HEADING } else { self.spacing.pick(DISPLAY, HEADING) };
        let is_gilt = *page == Page::Title || is_won(self.menu);
        let colour = if is_gilt { GILT.top } else { canvas.theme.text };
        let size = size * canvas.text_scale().sqrt();
        let text = canvas.flowed(title, &TextStyle::bold(size, colour), self.width, Align::Center);
        let height = text.size.y - size * 0.2;
        self.blocks.push((Block::Title(text), height));
    }

    /// A few lines are centred, but prose is easier to read from a straight margin.
    fn add_body(&mut self, canvas: &Canvas) {
        let body = &self.menu.body;
        let colour = if self.menu.is_plain() { canvas.theme.text } else { canvas.theme.quiet_text };
        let style =
            TextStyle::regular(self.spacing.pick(BODY, BODY - 2.0) * canvas.text_scale(), colour);
        let wrap = |width, align| -> Vec<_> {
            body.iter().map(|text| canvas.paragraph(text, &style, width, align)).collect()
        };
        let centred = wrap(self.width, Align::Center);
        if self.menu.is_plain() && centred.iter().map(Text::lines).sum::<usize>() > 4 {
            let texts = wrap(self.width - 2.0 * CARD_PADDING, Align::LEFT);
            let height: f32 = texts.iter().map(|text| text.size.y + CARD_PADDING).sum();
            return self.blocks.push((Block::Prose(texts), height + CARD_PADDING));
        }
        for (words, text) in body.iter().zip(centred) {
            let height = text.size.y;
            self.blocks.push((Block::Paragraph(words, text), height));
        }
    }

    fn gap(&self) -> f32 {
        self.spacing.pick(14.0, 9.0)
    }

    pub(super) fn height(&self) -> f32 {
        let heights = self.blocks.iter().map(|(_, height)| height + self.gap());
        (heights.sum::<f32>() - self.gap()).max(0.0)
    }

    /// Takes up spare height: a table grows by it, and anything else moves to its middle.
    pub(super) fn stretch(&mut self, spare: f32) {
        if let Some((Block::TextTable(_), height)) = self.blocks.last_mut() {
            *height += spare;
        } else if spare > 2.0 * self.gap() {
            let is_head =
                |(block, _): &&(Block, f32)| matches!(block, Block::Title(_) | Block::Facts(_));
            let head = self.blocks.iter().take_while(is_head).count();
            self.blocks.insert(head, (Block::Space, spare / 2.0 - self.gap()));
        }
    }

    /// On the home nothing else lies between the words and a world's scenery.
    fn draw_plate(&self, canvas: &Canvas, corner: Pos2) {
        let (mut top, mut plate) = (corner.y, Rect::NOTHING);
        for (block, height) in &self.blocks {
            if let Block::Title(text) | Block::Paragraph(_, text) = block {
                let centre = Pos2::new(corner.x + self.width / 2.0, top + height / 2.0);
                plate = plate.union(Rect::from_center_size(centre, vec2(text.size.x, *height)));
            }
            top += height + self.gap();
        }
        canvas.fill(plate.expand2(vec2(14.0, 5.0)), 18.0, canvas.theme.well);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut corner: Pos2, age: f32) {
        if matches!(canvas.look, Look::World(_)) && home::is_home(self.menu) {
            self.draw_plate(canvas, corner);
        }
        for (block, height) in &self.blocks {
            let rect = Rect::from_min_size(corner, vec2(self.width, *height));
            corner.y += height + self.gap();
            match block {
                Block::Logo => {
                    logo::draw(canvas, rect);
                    if self.menu.title == logo::NAME {
                        canvas.add_target(Target::heading(rect, logo::NAME));
                    }
                }
                Block::Medal => celebration::draw_medal(canvas, rect, self.menu, age),
                Block::Podium(places) => podium::draw(canvas, rect, places, age),
                Block::Banner(banner) => celebration::draw_banner(canvas, rect, banner),
                Block::Title(text) => {
                    canvas.draw_raised_text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        text,
                        shadow(0.43),
                    );
                    canvas.add_target(Target::heading(rect, &self.menu.title));
                }
                Block::Stars(stars) => stars.draw(canvas, rect, age),
                Block::FinalScore(score) => results::draw_score(canvas, rect, score, age),
                Block::Achievements(achievements) => achievements.draw(canvas, rect, age),
                Block::Figure(figure) => draw_figure(canvas, rect, figure),
                Block::Photo(id) => _ = canvas.photo(rect, *id),
                Block::Paragraph(words, text) => {
                    canvas.draw_text(rect.center_top(), Align2::CENTER_TOP, text);
                    canvas.add_target(Target::label(rect, words));
                }
                Block::Prose(texts) => draw_prose(canvas, rect, &self.menu.body, texts),
                Block::Facts(across) => draw_facts(canvas, rect, &self.menu.facts, *across),
                Block::TextTable(layout) => layout.draw(canvas, rect),
                Block::Space => {}
            }
        }
    }
}

fn draw_prose(canvas: &mut Canvas, card: Rect, paragraphs: &[String], texts: &[Text]) {
    canvas.well(card);
    let mut corner = card.min + Vec2::splat(CARD_PADDING);
    for (words, text) in paragraphs.iter().zip(texts) {
        let drawn = canvas.draw_text(corner, Align2::LEFT_TOP, text);
        canvas.add_target(Target::label(drawn, words));
        corner.y = drawn.bottom() + CARD_PADDING;
    }
}

fn draw_figure(canvas: &mut Canvas, rect: Rect, board: &BoardView) {
    let side = (rect.height() - 2.0 * FIGURE_RIM) / f32::from(board.rows);
    let side = (side * canvas.density()).floor().max(1.0) / canvas.density();
    let origin = canvas.snap(rect.center() - board::cells(board) * side / 2.0);
    let place = Placement { origin, side, width: side };
    let tray = place.bounds(board).expand(FIGURE_RIM);
    BoardDrawing { board, place, rim: FIGURE_RIM, tray, used_for: BoardUse::Watching }.draw(canvas);
}

fn draw_facts(canvas: &mut Canvas, rect: Rect, facts: &[Fact], across: usize) {
    let is_stacked = across == 1 && facts.len() > 1;
    let (height, text_scale) = (fact_height(canvas, is_stacked), canvas.text_scale());
    for (line, facts) in facts.chunks(across).enumerate() {
        let pitch = ((rect.width() + FACT_GAP) / facts.len() as f32).min(170.0 * text_scale);
        let left = rect.center().x - (pitch * facts.len() as f32 - FACT_GAP) / 2.0;
        let top = rect.top() + line as f32 * (height + FACT_GAP);
        for (index, fact) in facts.iter().enumerate() {
            let corner = Pos2::new(left + index as f32 * pitch, top);
            let card = Rect::from_min_size(corner, vec2(pitch - FACT_GAP, height));
            canvas.well(card);
            let space = match is_stacked {
                true => vec2(card.width() / 2.0 - 14.0, height - 4.0),
                false => vec2(card.width() - 10.0, height / 2.0),
            };
            let style = TextStyle::bold(LARGE * text_scale, GOLD);
            let value = canvas.boxed(&fact.value, &style, space, 9.0, Align::Center);
            let style = TextStyle::regular(TINY * text_scale, canvas.theme.quiet_text);
            let label =
                canvas.boxed(&fact.label, &style, space - vec2(0.0, 4.0), 9.0, Align::Center);
            if is_stacked {
                let line = card.shrink2(vec2(12.0, 0.0));
                canvas.draw_text(line.left_center(), Align2::LEFT_CENTER, &label);
                canvas.draw_text(line.right_center(), Align2::RIGHT_CENTER, &value);
            } else {
                let top = card.center() - vec2(0.0, (value.size.y + label.size.y) / 2.0);
                let value = canvas.draw_text(top, Align2::CENTER_TOP, &value);
                canvas.draw_text(
                    value.center_bottom() - vec2(0.0, 1.0),
                    Align2::CENTER_TOP,
                    &label,
                );
            }
            canvas.add_target(Target::label(card, &format!("{} {}", fact.label, fact.value)));
        }
    }
}
