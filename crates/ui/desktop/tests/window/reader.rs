//! Someone who only looks: the screens in the window's real fonts, with nothing rasterised.

use app::{Input, Locale};
use eframe::egui::{Color32, Context, FontFamily, FontId, Pos2, RawInput, Rect, Vec2, vec2};
use lianliankan_desktop::Gui;
use screens::{Backend, Driver, Font, Shape};

use crate::script::{Nowhere, Script};

/// Measures as the window does in one language.
pub struct Ruler(Context);

impl Ruler {
    pub fn new(locale: Locale) -> Self {
        let ctx = Context::default();
        let mut gui = Gui::new(&ctx, Script::new(locale, Vec2::splat(400.0)).app, Nowhere);
        // Fonts are taken up a frame after they are asked for.
        for _ in 0..3 {
            let draw =
                |ui: &mut _| eframe::App::ui(&mut gui, ui, &mut eframe::Frame::_new_kittest());
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, Vec2::splat(64.0)));
            ctx.run_ui(RawInput { screen_rect, ..RawInput::default() }, draw)
                .drop_without_applying_deltas();
        }
        Self(ctx)
    }
}

impl Backend for Ruler {
    fn measure(&mut self, line: &str, font: Font) -> f32 {
        // One size for all, since each new size has its glyphs drawn afresh.
        const SIZE: f32 = 16.0;
        let family = if font.bold { FontFamily::Monospace } else { FontFamily::Proportional };
        let id = FontId::new(SIZE, family);
        let galley =
            self.0.fonts_mut(|fonts| fonts.layout_no_wrap(line.into(), id, Color32::WHITE));
        galley.size().x * font.size / SIZE
    }
}

/// A line of text as it was painted.
#[derive(Debug)]
pub struct Line {
    pub text: String,
    pub size: f32,
    /// From its baseline to the top of its capitals.
    pub rect: Rect,
    pub clip: Rect,
    /// A panel was painted over some of it.
    pub is_covered: bool,
}

pub struct Reader<'a> {
    pub driver: Driver,
    /// Made as each language comes up.
    rulers: &'a mut Vec<(Locale, Ruler)>,
    seconds: f64,
}

impl<'a> Reader<'a> {
    pub fn new(script: Script, rulers: &'a mut Vec<(Locale, Ruler)>) -> Self {
        Self { seconds: script.now_ms as f64 / 1000.0, driver: Driver::new(script.app), rulers }
    }

    /// Takes up what another window has changed, such as the language.
    pub fn refresh(&mut self) {
        self.driver.handle(Input::Shown, self.seconds);
        self.driver.forget_measures();
    }

    /// The text in a window of this size.
    pub fn read(&mut self, window: Vec2) -> Vec<Line> {
        self.driver.resize(window, Rect::from_min_size(Pos2::ZERO, window), 3.0);
        let view = self.driver.app().view();
        let locale = view.style.locale;
        let known = self.rulers.iter().position(|(own, _)| *own == locale).unwrap_or_else(|| {
            self.rulers.push((locale, Ruler::new(locale)));
            self.rulers.len() - 1
        });
        let ruler = &mut self.rulers[known].1;
        // A menu gets time to come to rest.
        if self.driver.view().is_none() && matches!(view.screen, app::Screen::Menu(_)) {
            self.driver.frame(self.seconds, ruler);
            self.seconds += 2.5;
        }
        let (mut lines, mut clip) = (Vec::<Line>::new(), Rect::EVERYTHING);
        for shape in self.driver.frame(self.seconds, ruler).shapes {
            match shape {
                Shape::Clip(rect) => clip = rect,
                Shape::Text { baseline, width, line, font, is_turned, .. } => {
                    let reach = vec2(width, -font.size * 0.7);
                    let far = if is_turned { baseline - reach } else { baseline + reach };
                    lines.push(Line {
                        text: line,
                        size: font.size,
                        rect: Rect::from_two_pos(baseline, far),
                        clip,
                        is_covered: false,
                    });
                }
                Shape::Rect { rect, colours, .. } if colours[0].a() > 128 => {
                    let panel = rect.intersect(clip);
                    for line in &mut lines {
                        line.is_covered |= line.rect.intersect(panel).is_positive();
                    }
                }
                _ => {}
            }
        }
        lines
    }
}
