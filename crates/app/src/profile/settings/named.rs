//! Stores typed settings as names and texts, so that adding one needs no new format version.

use play::Difficulty;
use rules::Gravity;

use super::Settings;
use crate::{Locale, TileSet, Volume, World};

/// A type that a setting can have. Its texts are stored, so they must never change.
pub(crate) trait Value: Sized {
    fn to_text(&self) -> String;
    fn from_text(text: &str) -> Option<Self>;
}

macro_rules! displayed_values {
    ($($type:ty),*) => {$(
        impl Value for $type {
            fn to_text(&self) -> String {
                self.to_string()
            }

            fn from_text(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )*};
}

displayed_values!(bool, u8, u16, u32, String);

/// Takes each type with all its values and a function that names one.
macro_rules! named_values {
    ($($type:ty: $all:expr, $name:expr;)*) => {$(
        impl Value for $type {
            fn to_text(&self) -> String {
                $name(*self).into()
            }

            fn from_text(text: &str) -> Option<Self> {
                $all.iter().copied().find(|value| value.to_text() == text)
            }
        }
    )*};
}

named_values! {
    Locale: Locale::ALL, Locale::tag;
    World: World::ALL, World::name;
    Gravity: Gravity::ALL, Gravity::name;
    TileSet: [TileSet::Pictures, TileSet::Mahjong], |set| match set {
        TileSet::Pictures => "pictures",
        TileSet::Mahjong => "mahjong",
    };
    Difficulty: Difficulty::CHOICES, |difficulty| match difficulty {
        // The handheld's own campaign is not among the choices.
        Difficulty::Easy | Difficulty::Handheld => "easy",
        Difficulty::Normal => "normal",
        Difficulty::Hard => "hard",
    };
}

impl Value for Volume {
    fn to_text(&self) -> String {
        self.step().to_text()
    }

    fn from_text(text: &str) -> Option<Self> {
        u8::from_text(text).map(Self::new)
    }
}

/// The size of a board.
impl Value for (u8, u8) {
    fn to_text(&self) -> String {
        format!("{}x{}", self.0, self.1)
    }

    fn from_text(text: &str) -> Option<Self> {
        let (long, short) = text.split_once('x')?;
        u8::from_text(long).zip(u8::from_text(short))
    }
}

impl<T: Value> Value for Option<T> {
    fn to_text(&self) -> String {
        self.as_ref().map_or("auto".into(), T::to_text)
    }

    fn from_text(text: &str) -> Option<Self> {
        if text == "auto" { Some(None) } else { T::from_text(text).map(Some) }
    }
}

/// Names and texts.
pub(in crate::profile) type Entries = Vec<(String, String)>;

/// One setting, or a group of them whose name starts each of theirs.
pub(super) trait Named {
    /// Adds an entry for each setting.
    fn list(&self, name: &str, entries: &mut Entries);

    /// Sets a setting, given its name less this one's own. Says whether both were understood.
    fn set(&mut self, rest_of_name: &str, text: &str) -> bool;
}

impl<T: Value> Named for T {
    fn list(&self, name: &str, entries: &mut Entries) {
        entries.push((name.into(), self.to_text()));
    }

    fn set(&mut self, rest_of_name: &str, text: &str) -> bool {
        rest_of_name.is_empty() && T::from_text(text).map(|value| *self = value).is_some()
    }
}

/// Declares a struct from lines of `"stored name" => field: Type = default`.
macro_rules! settings {
    (
        $(#[$attribute:meta])*
        struct $group:ident {
            $($(#[$doc:meta])* $name:literal => $field:ident: $type:ty = $default:expr,)*
            $(.. $(#[$rest_doc:meta])* $rest:ident: $rest_type:ty,)?
        }
    ) => {
        #[derive(Clone, Debug)]
        $(#[$attribute])*
        pub(crate) struct $group {
            $($(#[$doc])* pub(crate) $field: $type,)*
            $($(#[$rest_doc])* pub(super) $rest: $rest_type,)?
        }

        impl Default for $group {
            fn default() -> Self {
                Self { $($field: $default,)* $($rest: Default::default(),)? }
            }
        }

        impl Named for $group {
            fn list(&self, name: &str, entries: &mut Entries) {
                $(self.$field.list(&[name, $name].concat(), entries);)*
            }

            fn set(&mut self, name: &str, text: &str) -> bool {
                let fields: &mut [(&str, &mut dyn Named)] = &mut [$(($name, &mut self.$field),)*];
                fields.iter_mut().any(|(own, field)| {
                    name.strip_prefix(*own).is_some_and(|rest| field.set(rest, text))
                })
            }
        }
    };
}

pub(super) use settings;

/// Points to one field of [`Settings`], for a row that changes it. [`field!`] makes one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field<T> {
    pub(crate) get: fn(&Settings) -> T,
    pub(crate) set: fn(&mut Settings, T),
}

/// The [`Field`] at a path in [`Settings`], such as `field!(relaxed)` or `field!(race.teams)`.
macro_rules! field {
    ($($part:ident).+) => {
        $crate::profile::Field {
            get: |settings| settings.$($part).+,
            set: |settings, value| settings.$($part).+ = value,
        }
    };
}

pub(crate) use field;
