//! The few words that only this face needs.

use app::Language;

#[derive(Clone, Copy)]
pub(crate) struct Words {
    english: &'static str,
    chinese: &'static str,
}

impl Words {
    pub(crate) const fn new(english: &'static str, chinese: &'static str) -> Self {
        Self { english, chinese }
    }

    pub(crate) fn of(self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }
}

pub(crate) const ZOOM_IN: Words = Words::new("Zoom in", "放大");
pub(crate) const ZOOM_OUT: Words = Words::new("Zoom out", "缩小");
pub(crate) const PREVIOUS: Words = Words::new("previous", "上一个");
pub(crate) const SOLVED: Words = Words::new("solved", "已完成");
pub(crate) const DROP_TO_OPEN: Words = Words::new("Drop the file to open it", "松开即可打开文件");
