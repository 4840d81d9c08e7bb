//! What lies between a menu's heading and its rows: a figure, paragraphs and facts.

use alloc::vec::Vec;

use play::BoardView;

use super::Style;
use super::board::{self, Placement, SMALL_CELL};
use super::canvas::{Canvas, WIDTH, rect};
use super::palette::Colour;
use super::text::{LINE, Pen, pitch};
use crate::menu::{Fact, Menu};

const LEFT: i32 = 6;
const ROOM: i32 = WIDTH - 2 * LEFT;
const GAP: i32 = 3;
/// The space round a figure for its arrows and outside links.
const RIM: i32 = 6;
const BODY: Pen = Pen::new(Colour::IVORY).shadowed(Colour::NIGHT);
const LABEL: Pen = Pen::new(Colour::MIST);
const VALUE: Pen = Pen::new(Colour::GOLD);

enum Part<'a> {
    Figure(&'a BoardView),
    Paragraph { lines: Vec<&'a str>, pitch: i32 },
    Facts(&'a [Fact]),
}

pub(crate) struct Content<'a>(Vec<Part<'a>>);

impl<'a> Content<'a> {
    pub(crate) fn of(menu: &'a Menu) -> Self {
        let mut parts = Vec::new();
        parts.extend(menu.figure.as_ref().map(Part::Figure));
        parts.extend(menu.body.iter().map(|text| Part::Paragraph {
            lines: BODY.wrap_evenly(text, ROOM),
            pitch: pitch(text),
        }));
        if !menu.facts.is_empty() {
            parts.push(Part::Facts(&menu.facts));
        }
        Self(parts)
    }

    pub(crate) fn height(&self) -> i32 {
        self.0.iter().map(|part| part.height() + GAP).sum()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, mut top: i32, style: Style) {
        for part in &self.0 {
            match part {
                Part::Figure(figure) => {
                    let space = rect(0, top, WIDTH, part.height());
                    let place = Placement::centred(figure, SMALL_CELL, space);
                    board::draw(canvas, figure, place, style);
                }
                Part::Paragraph { lines, pitch } => {
                    for (index, line) in (0..).zip(lines) {
                        BODY.centre(canvas, line, top + index * pitch);
                    }
                }
                Part::Facts(facts) => draw_facts(canvas, facts, top, part.height()),
            }
            top += part.height() + GAP;
        }
    }
}

impl Part<'_> {
    fn height(&self) -> i32 {
        match self {
            Self::Figure(figure) => i32::from(figure.rows) * SMALL_CELL + 2 * RIM,
            Self::Paragraph { lines, pitch } => (lines.len() as i32 - 1) * pitch + LINE,
            Self::Facts(facts) if fit_side_by_side(facts) => 2 * LINE + 1,
            Self::Facts(facts) => facts.len() as i32 * LINE + 3,
        }
    }
}

fn fact_width(fact: &Fact) -> i32 {
    LABEL.width(fact.label).max(VALUE.bold().width(&fact.value))
}

fn fit_side_by_side(facts: &[Fact]) -> bool {
    facts.len() > 1 && facts.iter().map(|fact| fact_width(fact) + 6).sum::<i32>() <= ROOM
}

fn draw_facts(canvas: &mut Canvas, facts: &[Fact], top: i32, height: i32) {
    canvas.plate(rect(LEFT, top, ROOM, height), Colour::NIGHT);
    if fit_side_by_side(facts) {
        let gap = (ROOM - facts.iter().map(fact_width).sum::<i32>()) / facts.len() as i32;
        let mut left = LEFT + gap / 2;
        for fact in facts {
            let width = fact_width(fact);
            for (pen, text, y) in
                [(LABEL, fact.label, 2), (VALUE.bold(), fact.value.as_str(), LINE + 1)]
            {
                pen.write(canvas, text, left + (width - pen.width(text)) / 2, top + y);
            }
            left += width + gap;
        }
        return;
    }
    for (index, fact) in (0..).zip(facts) {
        let (left, y) = (LEFT + 5, top + 2 + index * LINE);
        let value_left = (WIDTH - left - VALUE.width(&fact.value)).max(WIDTH / 3);
        LABEL.write_within(canvas, fact.label, left, y, value_left - left - 3);
        VALUE.write_within(canvas, &fact.value, value_left, y, WIDTH - left - value_left);
    }
}
