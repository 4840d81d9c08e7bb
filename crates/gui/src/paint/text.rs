//! Fonts, and text that fits where it is put.

use std::sync::Arc;

use eframe::egui::epaint::TextShape;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Galley, Pos2,
    Rect, Vec2, vec2,
};

use super::Canvas;

// egui has two families built in. The game sets no code, so the second one serves as bold.
const BOLD: FontFamily = FontFamily::Monospace;

pub(crate) fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    let files = [("regular", art::FONT), ("bold", art::FONT_BOLD), ("chinese", art::FONT_CHINESE)];
    for (name, file) in files {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(file)));
    }
    for (family, latin) in [(FontFamily::Proportional, "regular"), (BOLD, "bold")] {
        fonts.families.insert(family, vec![latin.into(), "chinese".into()]);
    }
    ctx.set_fonts(fonts);
}

/// How to set a text.
#[derive(Clone)]
pub(crate) struct Type {
    size: f32,
    family: FontFamily,
    colour: Color32,
}

impl Type {
    pub(crate) fn regular(size: f32, colour: Color32) -> Self {
        Self { size, family: FontFamily::Proportional, colour }
    }

    pub(crate) fn bold(size: f32, colour: Color32) -> Self {
        Self { size, family: BOLD, colour }
    }
}

/// A text that is laid out and ready to place.
pub(crate) struct Text {
    galley: Arc<Galley>,
    pub(crate) size: Vec2,
}

impl Text {
    /// Whether its end is missing.
    pub(crate) fn is_cut(&self) -> bool {
        self.galley.elided
    }

    pub(crate) fn lines(&self) -> usize {
        self.galley.rows.len()
    }
}

impl Canvas<'_> {
    fn lay_out(&self, text: &str, set: &Type, adjust: impl FnOnce(&mut LayoutJob)) -> Text {
        // Whole pixels keep the glyph cache small while a window is resized.
        let pixels = (set.size * self.density()).round().max(1.0);
        let font = FontId::new(pixels / self.painter.pixels_per_point(), set.family.clone());
        let mut job = LayoutJob::simple(text.into(), font, set.colour, f32::INFINITY);
        adjust(&mut job);
        let galley = self.painter.layout_job(job);
        Text { size: galley.size() / self.scale, galley }
    }

    /// One line, however long.
    pub(crate) fn text(&self, text: &str, set: &Type) -> Text {
        self.lay_out(text, set, |_| ())
    }

    /// One line of at most this width: a little smaller if it must be, and then cut short.
    pub(crate) fn fitted(&self, text: &str, set: &Type, width: f32) -> Text {
        let whole = self.text(text, set);
        if whole.size.x <= width {
            return whole;
        }
        let size = (set.size * width / whole.size.x - 0.75).max(set.size * 0.72);
        self.lay_out(text, &Type { size, ..set.clone() }, |job| {
            job.wrap.max_width = width.max(0.0) * self.scale;
            job.wrap.max_rows = 1;
            job.wrap.break_anywhere = true;
        })
    }

    /// As many lines as it takes.
    pub(crate) fn wrapped(&self, text: &str, set: &Type, width: f32, align: Align) -> Text {
        let wrap = |width: f32| {
            self.lay_out(text, set, |job| {
                job.wrap.max_width = width.max(0.0) * self.scale;
                job.halign = align;
            })
        };
        let full = wrap(width);
        if align != Align::Center || full.lines() < 2 {
            return full;
        }
        // Centred lines look best at about one length, with no word left alone on the last.
        let even = self.text(text, set).size.x / full.lines() as f32 + 2.0 * set.size;
        Some(wrap(even.min(width))).filter(|even| even.lines() == full.lines()).unwrap_or(full)
    }

    /// Draws the text with its `anchor` at `at`, and gives its bounds.
    pub(crate) fn put(&self, at: Pos2, anchor: Align2, text: &Text) -> Rect {
        let rect = anchor.anchor_size(at, text.size);
        self.painter.add(self.text_shape(rect.min, text));
        rect
    }

    /// The same, over a shadow of this colour.
    pub(crate) fn put_raised(&self, at: Pos2, anchor: Align2, text: &Text, shadow: Color32) {
        let below = anchor.anchor_size(at, text.size).min + vec2(0.0, text.size.y.min(50.0) / 20.0);
        self.painter.add(self.text_shape(below, text).with_override_text_color(shadow));
        self.put(at, anchor, text);
    }

    fn text_shape(&self, corner: Pos2, text: &Text) -> TextShape {
        let origin = corner * self.scale - text.galley.rect.min.to_vec2();
        TextShape::new(origin, text.galley.clone(), Color32::WHITE)
    }
}
