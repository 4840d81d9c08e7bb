//! A system font for Chinese that players write, since the game's own holds only its own words.

use std::sync::OnceLock;

use eframe::egui::FontData;
use eframe::egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};

/// Where systems keep such a font, and which face of the file is Simplified Chinese.
const PLACES: [(&str, u32); 8] = [
    ("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", 2),
    ("/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc", 2),
    ("/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc", 2),
    ("/usr/share/fonts/google-noto-sans-cjk-vf-fonts/NotoSansCJK-VF.ttc", 2),
    ("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", 0),
    ("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf", 0),
    ("/System/Library/Fonts/Hiragino Sans GB.ttc", 0),
    ("C:\\Windows\\Fonts\\msyh.ttc", 0),
];

/// Such a file is some 20 MB, so it is read only when a character is missing.
#[derive(Default)]
pub(super) struct SystemChinese(OnceLock<Option<FontData>>);

impl FontProvider for SystemChinese {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        // It would be read in vain for an emoji.
        request.cluster.chars().next().filter(|first| first.len_utf16() == 1)?;
        let read = |&(path, index): &(&str, u32)| {
            Some(FontData { index, ..FontData::from_owned(std::fs::read(path).ok()?) })
        };
        let font = self.0.get_or_init(|| PLACES.iter().find_map(read)).clone()?;
        Some(FontInsert::new("system", font, Vec::new()))
    }
}
