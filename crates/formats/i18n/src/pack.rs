//! The languages beyond English and Chinese, each of which is one string.
//!
//! A pack is the catalogue's fingerprint and then every text in the catalogue's order, each ended
//! by a NUL. A text that is not translated is empty.

extern crate std;

use alloc::string::String;
use alloc::vec::Vec;
use std::sync::OnceLock;

use crate::language::{BUILT_IN, LANGUAGES, NEXT_LANGUAGE};
use crate::{FINGERPRINT, LISTED, Locale, PACKS};

static LOADED: [OnceLock<Vec<&str>>; LANGUAGES.len()] = [const { OnceLock::new() }; _];

impl Locale {
    /// Whether its texts are at hand. Until they are, it reads as English.
    pub fn is_loaded(self) -> bool {
        self.is_built_in() || self.texts().is_some()
    }

    /// What a program without this language needs for [`load`](Self::load). Only a build with
    /// `all-languages` has it, and built-in languages need none.
    pub fn pack(self) -> Option<&'static str> {
        PACKS.get(usize::from(self.0).checked_sub(BUILT_IN)?).copied()
    }

    /// Takes this language's [pack](Self::pack), for the rest of the program. Returns false for
    /// anything but a whole pack of this very catalogue.
    pub fn load(self, pack: &[u8]) -> bool {
        let Some(pack) = str::from_utf8(pack).ok().filter(|pack| is_whole(pack)) else {
            return false;
        };
        LOADED[usize::from(self.0)].get_or_init(|| split(String::from(pack).leak()));
        true
    }

    pub(crate) fn translation(self, place: u16) -> Option<&'static str> {
        Some(self.texts()?[usize::from(place)]).filter(|text| !text.is_empty())
    }

    fn texts(self) -> Option<&'static Vec<&'static str>> {
        let loaded = &LOADED[usize::from(self.0)];
        loaded.get().or_else(|| self.pack().map(|pack| loaded.get_or_init(|| split(pack))))
    }
}

fn is_whole(pack: &str) -> bool {
    pack.starts_with(FINGERPRINT) && pack.matches(NEXT_LANGUAGE).count() == 1 + LISTED
}

fn split(pack: &str) -> Vec<&str> {
    pack.split_terminator(NEXT_LANGUAGE).skip(1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_that_is_cut_off_or_of_another_catalogue_is_refused() {
        let pack = [FINGERPRINT, "\0", &"ы\0".repeat(LISTED)].concat();
        assert!(is_whole(&pack));
        assert_eq!(split(&pack), ["ы"; LISTED]);
        assert!(!is_whole(&pack[..pack.len() - 1]));
        assert!(!is_whole(&pack[1..]));
        assert!(!Locale::CHINESE.load(b"<!doctype html>\xff"));
    }

    #[test]
    fn every_pack_of_this_build_is_whole() {
        assert!(Locale::ALL.iter().filter_map(|locale| locale.pack()).all(is_whole));
    }
}
