//! The few words that only the terminal needs.

use app::Language;

/// English and Simplified Chinese.
#[derive(Clone, Copy)]
pub(crate) struct Words(&'static str, &'static str);

impl Words {
    pub(crate) fn get(self, language: Language) -> &'static str {
        match language {
            Language::English => self.0,
            Language::Chinese => self.1,
        }
    }
}

pub(crate) const MOVE: Words = Words("move", "移动");
pub(crate) const CHOOSE: Words = Words("choose", "选择");
pub(crate) const CHANGE: Words = Words("change", "更改");
pub(crate) const MARK: Words = Words("mark", "标记");
pub(crate) const CLEAR: Words = Words("clear", "清空");
pub(crate) const QUIT: Words = Words("quit", "退出");
pub(crate) const TOO_SMALL: Words = Words("The terminal is too small.", "终端窗口太小。");
pub(crate) const SIZE_NOW: Words = Words("Now", "当前");
pub(crate) const SIZE_NEEDED: Words = Words("Needed", "需要");
