//! The language of one side of a list.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

/// The length that BCP 47 asks every reader to allow for.
const MAX_BYTES: usize = 35;

/// A BCP 47 tag of any language, in its usual letter case.
///
/// ```
/// # use lianliankan_wordlist::LanguageTag;
/// let tag: LanguageTag = "ZH_hant-tw".parse()?;
/// assert_eq!(tag.as_str(), "zh-Hant-TW");
/// assert!("French".parse::<LanguageTag>().is_err());
/// # Ok::<(), lianliankan_wordlist::LanguageTagError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct LanguageTag(String);

/// The languages of the questions and of the answers, where they are known.
pub type Languages = [Option<LanguageTag>; 2];

/// A text is no [`LanguageTag`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a language is a tag such as en, fr, pt-BR or zh-Hant")]
pub struct LanguageTagError;

impl LanguageTag {
    /// The whole tag.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for LanguageTag {
    type Err = LanguageTagError;

    fn from_str(text: &str) -> Result<Self, LanguageTagError> {
        let mut tag = String::new();
        for part in text.trim().split(['-', '_']) {
            let is_sound = if tag.is_empty() {
                (2..=3).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphabetic())
            } else {
                (1..=8).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphanumeric())
            };
            if !is_sound || text.len() > MAX_BYTES {
                return Err(LanguageTagError);
            }
            let capitals = match part.len() {
                2 if !tag.is_empty() => 2,
                4 => 1,
                _ => 0,
            };
            tag.extend((!tag.is_empty()).then_some('-'));
            tag += &part[..capitals].to_ascii_uppercase();
            tag += &part[capitals..].to_ascii_lowercase();
        }
        Ok(Self(tag))
    }
}

impl TryFrom<String> for LanguageTag {
    type Error = LanguageTagError;

    fn try_from(text: String) -> Result<Self, LanguageTagError> {
        text.parse()
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}
