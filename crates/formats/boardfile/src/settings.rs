//! The `name: value` lines of a file.

use alloc::string::String;

use rules::{Edge, Gravity, Title};

use crate::Cause;
use crate::error::quote;
use crate::symbols::{ascii, is_quote, plain, separates};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Key {
    Title,
    Gravity,
    Edge,
}

impl Key {
    pub(crate) fn named(name: &str) -> Option<Self> {
        match word(name).as_str() {
            "title" | "标题" => Some(Self::Title),
            "gravity" | "重力" => Some(Self::Gravity),
            "edge" | "边缘" | "边界" => Some(Self::Edge),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Settings {
    pub(crate) title: Option<Title>,
    pub(crate) gravity: Option<Gravity>,
    pub(crate) edge: Option<Edge>,
}

impl Settings {
    pub(crate) fn set(&mut self, key: Key, value: &str) -> Result<(), Cause> {
        fn once<T: PartialEq>(slot: &mut Option<T>, value: T, name: &str) -> Result<(), Cause> {
            match slot.replace(value) {
                earlier @ Some(_) if earlier != *slot => Err(Cause::RepeatedSetting(name.into())),
                _ => Ok(()),
            }
        }
        match key {
            Key::Title => once(&mut self.title, Title::new(value), "title"),
            Key::Gravity => {
                let gravity = word(value).parse().or(Err(Cause::UnknownGravity(quote(value))))?;
                once(&mut self.gravity, gravity, "gravity")
            }
            Key::Edge => {
                let edge = word(value).parse().or(Err(Cause::UnknownEdge(quote(value))))?;
                once(&mut self.edge, edge, "edge")
            }
        }
    }

    /// Takes the line if it is a setting, and says whether it was.
    pub(crate) fn take(&mut self, line: &str) -> Result<bool, Cause> {
        // A spreadsheet quotes a whole cell that holds a comma.
        let cell = unquote(line.trim()).filter(|cell| split(cell).is_some());
        let Some((name, value)) = split(cell.as_deref().unwrap_or(line)) else {
            return Ok(false);
        };
        match Key::named(name) {
            Some(Key::Title) => self.set(Key::Title, &title(value))?,
            Some(key) => self.set(key, bare(plain(value).split("//").next().unwrap_or("")))?,
            // Excel's hint at the separator.
            None if word(name) == "sep" => {}
            // A misspelt setting must not pass for a title.
            None if is_rule(value) && !name.trim().contains([' ', '/']) => {
                return Err(Cause::UnknownSetting(quote(name)));
            }
            None => return Ok(false),
        }
        Ok(true)
    }
}

/// The name and value of what may be a setting.
pub(crate) fn split(line: &str) -> Option<(&str, &str)> {
    let marked = line.split_once(|symbol| matches!(ascii(symbol), ':' | '='));
    // Settings that have two cells of a spreadsheet to themselves need no colon.
    let unmarked = || {
        let (name, value) = line.trim_start().split_once(|symbol| separates(ascii(symbol)))?;
        (Key::named(name)? != Key::Title && is_rule(value)).then_some((name, value))
    };
    marked.or_else(unmarked)
}

fn is_rule(value: &str) -> bool {
    let value = word(plain(value).split("//").next().unwrap_or(""));
    value.parse::<Gravity>().is_ok() || value.parse::<Edge>().is_ok()
}

pub(crate) fn bare(text: &str) -> &str {
    text.trim_matches(|symbol| separates(symbol) || is_quote(symbol))
}

/// A name in its one spelling: `Down Up` is `down-up`.
fn word(text: &str) -> String {
    bare(&plain(text)).to_ascii_lowercase().replace([' ', '_'], "-")
}

/// A title without its quotes, comment and spreadsheet padding.
pub(crate) fn title(value: &str) -> String {
    let value = value.trim_start_matches(separates);
    unquote(value).unwrap_or_else(|| {
        let end = [" //", "\t//"].iter().filter_map(|comment| value.find(comment)).min();
        value[..end.unwrap_or(value.len())].trim_end_matches(separates).into()
    })
}

/// The inside of a text that is wholly in quotes. As in CSV, `""` is a quote.
fn unquote(text: &str) -> Option<String> {
    let mut rest = text.strip_prefix('"')?;
    let mut inside = String::new();
    loop {
        let (piece, after) = rest.split_once('"')?;
        inside.push_str(piece);
        let Some(after) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(separates);
            return (after.is_empty() || after.starts_with("//")).then_some(inside);
        };
        inside.push('"');
        rest = after;
    }
}
