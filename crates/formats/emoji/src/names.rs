//! What pictures are called.

use crate::spelling::in_kana;
use crate::{Emoji, File, Language, Missing, key};

/// The pictures' names in one language.
///
/// Its file has a line for each emoji: the name, and then a few clues, with `|` between them.
pub struct Names(Vec<&'static str>);

impl Names {
    /// Reads a language's file.
    pub fn of(language: Language) -> Result<Self, Missing> {
        Ok(Self(File::Names(language).text()?.lines().collect()))
    }

    /// Such as "red apple". Skin tones are not named, and a few of them have no name at all.
    pub fn name(&self, emoji: Emoji) -> Option<&'static str> {
        self.fields(emoji).next().filter(|name| !name.is_empty())
    }

    /// The name, unless it would give away one of these answers.
    pub fn name_apart_from(&self, emoji: Emoji, answers: &[&str]) -> Option<&'static str> {
        self.name(emoji).filter(|name| !gives_away(name, answers))
    }

    /// Words that go with the picture, such as "fruit", and give away none of these answers.
    pub fn clues(&self, emoji: Emoji, answers: &[&str]) -> Vec<&'static str> {
        self.fields(emoji).skip(1).filter(|clue| !gives_away(clue, answers)).collect()
    }

    fn fields(&self, emoji: Emoji) -> impl Iterator<Item = &'static str> {
        self.0.get(emoji.untoned().index()).copied().unwrap_or_default().split('|')
    }
}

/// Whether a word of the text is in an answer, or the other way about.
fn gives_away(text: &str, answers: &[&str]) -> bool {
    // In an alphabet, a word of a letter or two is in many others by chance.
    let holds = |long: &str, short: &str| {
        long.contains(short) && (short.chars().count() > 2 || short >= "\u{3000}" || long == short)
    };
    let folded = |text| {
        let [hiragana, _] = in_kana(&key(text));
        hiragana
    };
    let text = folded(text);
    answers.iter().copied().map(folded).any(|answer| {
        let is_in_text = |word| text.split(' ').any(|own| holds(own, word) || holds(word, own));
        !answer.is_empty() && answer.split(' ').any(is_in_text)
    })
}
