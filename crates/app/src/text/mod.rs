//! Every word the game says, in English and Simplified Chinese side by side.
//!
//! `{0}` to `{9}` stand for values. In English `{s}` is the plural ending of the value before it.

/// Declares constants, and lists them for the test that compares their languages.
macro_rules! texts {
    ($($name:ident = $english:literal, $chinese:literal;)*) => {
        $(pub(crate) const $name: super::Text = super::Text($english, $chinese);)*

        #[cfg(test)]
        pub(super) const ALL: &[super::Text] = &[$($name),*];
    };
}

pub(crate) mod editor;
pub(crate) mod gravity;
pub(crate) mod help;
mod kinds;
pub(crate) mod menu;
pub(crate) mod play;
pub(crate) mod trouble;

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::Display;

use rules::Kind;

use crate::{Language, TileSet};

/// One message: English, then Chinese.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text(pub(crate) &'static str, pub(crate) &'static str);

impl Text {
    pub(crate) fn get(self, language: Language) -> &'static str {
        match language {
            Language::English => self.0,
            Language::Chinese => self.1,
        }
    }

    /// Puts the values in. They are never searched for placeholders themselves.
    pub(crate) fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        let mut pieces = self.get(language).split(['{', '}']);
        let mut filled = String::new();
        let mut value = String::new();
        while let Some(literal) = pieces.next() {
            filled += literal;
            match pieces.next().map(str::as_bytes) {
                Some(b"s") if value != "1" => filled.push('s'),
                Some(&[digit @ b'0'..=b'9']) => {
                    value = values[usize::from(digit - b'0')].to_string();
                    filled += &value;
                }
                _ => {}
            }
        }
        filled
    }
}

pub(crate) fn kind_name(kind: Kind, set: TileSet) -> Text {
    match set {
        TileSet::Pictures => kinds::PICTURES[kind.index()],
        TileSet::Mahjong => kinds::MAHJONG[kind.index()],
    }
}

/// The picture with this English name.
pub(crate) fn picture(name: &str) -> Option<Kind> {
    kinds::PICTURES.iter().position(|picture| picture.0 == name).and_then(Kind::new)
}

/// A duration as a clock shows it, rounded down to seconds.
pub(crate) fn clock(ms: u32) -> String {
    let seconds = ms / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub(crate) fn size(columns: impl Display, rows: impl Display) -> String {
    format!("{columns} × {rows}")
}

/// Outside text, such as a path or a system's message, with nothing left that steers a terminal.
pub(crate) fn plain(text: &str) -> String {
    text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_say_something_with_the_same_values() {
        let tables = [editor::ALL, gravity::ALL, help::ALL, menu::ALL, play::ALL, trouble::ALL];
        for Text(english, chinese) in tables.concat() {
            assert!(!chinese.is_ascii() || english.contains('{'), "untranslated: {english}");
            for digit in 0..10 {
                let place = format!("{{{digit}}}");
                assert_eq!(english.contains(&place), chinese.contains(&place), "{english}");
            }
        }
    }

    #[test]
    fn plurals_follow_their_value_and_values_stay_text() {
        let text = Text("{0} pair{s} in {1}", "");
        assert_eq!(text.fill(Language::English, &[&1, &"{0}"]), "1 pair in {0}");
        assert_eq!(text.fill(Language::English, &[&11, &"x"]), "11 pairs in x");
    }

    #[test]
    fn clocks_show_hours_only_when_there_are_some() {
        assert_eq!([clock(999), clock(360_000), clock(3_723_000)], ["0:00", "6:00", "1:02:03"]);
    }
}
