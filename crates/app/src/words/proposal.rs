//! The pictures that are proposed for a column of words, or for one side of a list.

use emoji::{Dictionary, Emoji, Language, Missing, best_dictionary};
use wordlist::LanguageTag;

/// Words that may get pictures.
pub(super) struct Column {
    pub(super) words: Vec<String>,
    /// Their language, where the list or the teacher has given it.
    pub(super) language: Option<LanguageTag>,
}

impl Column {
    pub(super) fn known_language(&self) -> Option<Language> {
        Language::from_tag(self.language.as_ref()?.as_str())
    }

    /// Whether pictures have no names in its language. Italian "camera" is no English word.
    fn is_foreign(&self) -> bool {
        self.language.is_some() && self.known_language().is_none()
    }

    /// `usual` is the player's language, which is tried early.
    fn dictionary(&self, usual: Language) -> Result<Dictionary, Missing> {
        if self.language.is_some() {
            return Dictionary::of(self.known_language().unwrap_or(usual));
        }
        let mut languages = Language::writing(&self.words);
        languages.sort_by_key(|&it| (it != Language::default(), it != usual));
        best_dictionary(&self.words, &languages)
    }
}

/// A picture or none for each word of a column.
pub(super) struct Proposal {
    pub(super) column: usize,
    pub(super) dictionary: Dictionary,
    pub(super) pictures: Vec<Option<Emoji>>,
}

impl Proposal {
    /// For the `wanted` column, or else for the one that the player is likelier to be learning.
    pub(super) fn new(
        columns: &[Column],
        wanted: Option<usize>,
        usual: Language,
    ) -> Result<Self, Missing> {
        let mut all = Vec::new();
        for (column, source) in columns.iter().enumerate() {
            let dictionary = source.dictionary(usual)?;
            let mut pictures = dictionary.propose(&source.words);
            if source.is_foreign() {
                pictures.fill(None);
            }
            all.push(Self { column, pictures, dictionary });
        }
        let merit = |it: &Self| match it.dictionary.language() {
            _ if columns[it.column].is_foreign() => usize::MAX,
            // Whoever has the game in English may as well be teaching it.
            language if language == usual && usual != Language::default() => it.count(),
            _ => 3 * it.count(),
        };
        // The questions are preferred, unless the answers have clearly more to offer.
        let is_second = all.get(1).is_some_and(|second| merit(second) / 2 > merit(&all[0]));
        let mut own = all.remove(wanted.unwrap_or(is_second.into()));
        // The other side of a list in one language may be an opposite or a definition.
        if let Some(other) = all.first()
            && (columns[own.column].is_foreign()
                || other.dictionary.language() != own.dictionary.language())
        {
            own.consult(other, &columns[own.column].words);
        }
        Ok(own)
    }

    pub(super) fn count(&self) -> usize {
        self.pictures.iter().flatten().count()
    }

    /// Lets a translation fill a gap, and tell the senses of "mouse" apart.
    fn consult(&mut self, other: &Self, words: &[String]) {
        for ((own, &theirs), word) in self.pictures.iter_mut().zip(&other.pictures).zip(words) {
            if theirs.is_some_and(|it| own.is_none() || self.dictionary.goes_with(word, it)) {
                *own = theirs;
            }
        }
    }
}
