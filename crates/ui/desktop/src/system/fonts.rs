//! The system's fonts, for what players write: the game's own hold only its own words.

use std::sync::OnceLock;

use eframe::egui::FontFamily;
use eframe::egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui_system_font_provider::SystemFontProvider;

/// Listing the fonts costs time and memory, so it waits until a character is missing.
#[derive(Default)]
pub(super) struct SystemFonts(OnceLock<SystemFontProvider>);

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        // The family that serves as bold would get a font for code.
        let plain = FallbackRequest { cluster: request.cluster, family: &FontFamily::Proportional };
        let font = self.0.get_or_init(SystemFontProvider::new).font_for(&plain)?;
        Some(FontInsert { families: Vec::new(), ..font })
    }
}
