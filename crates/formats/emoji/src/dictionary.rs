//! Finds pictures for words.
//!
//! A wrong picture is worse than none, so a proposal comes only from words that stand for the
//! picture. Keywords that merely go with it, as "slow" does with a snail, serve only a search.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::spelling::keys;
use crate::{Emoji, File, Language, Missing, key};

/// No word for a picture is longer. A longer text is not looked up.
const MOST_BYTES: usize = 200;
/// So many words before one, and after it, tell what it is about.
const NEIGHBOURS: usize = 3;

/// What a word stands for in each topic, and under the empty topic what it usually does.
type Senses = BTreeMap<&'static str, Option<Emoji>>;

fn usual(senses: &Senses) -> Option<Emoji> {
    *senses.get("")?
}

/// The words of one language.
///
/// Its file has a line for each emoji: the words that stand for it, its keywords and its topic, with
/// tabs between those and `|` between words. Each later line has a word, a topic and the word's emoji
/// among words of that topic. With no topic that holds everywhere, and with no emoji it has none.
pub struct Dictionary {
    language: Language,
    senses: BTreeMap<&'static str, Senses>,
    /// Each emoji's words, keywords and topic.
    lines: Vec<[&'static str; 3]>,
}

impl Dictionary {
    /// Reads a language's file.
    pub fn of(language: Language) -> Result<Self, Missing> {
        let mut rest = File::Words(language).text()?.lines().map(|line| {
            let mut fields = line.split('\t');
            std::array::from_fn(|_| fields.next().unwrap_or_default())
        });
        let lines: Vec<[&str; 3]> = rest.by_ref().take(Emoji::all().count()).collect();
        let mut senses = BTreeMap::<_, Senses>::new();
        for (emoji, [words, ..]) in Emoji::all().zip(&lines) {
            for word in words.split('|').filter(|word| !word.is_empty()) {
                senses.entry(word).or_default().insert("", Some(emoji));
            }
        }
        for [word, topic, emoji] in rest {
            senses.entry(word).or_default().insert(topic, Emoji::parse(emoji));
        }
        Ok(Self { language, senses, lines })
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// A picture for each word that has a good one. Its neighbours tell its sense: "orange" among
    /// colours is one, and "fly" among verbs is no insect.
    pub fn propose(&self, words: &[impl AsRef<str>]) -> Vec<Option<Emoji>> {
        let found = Vec::from_iter(words.iter().map(|word| self.look_up(word.as_ref())));
        let topics = Vec::from_iter(found.iter().map(|&senses| {
            match senses.filter(|it| it.len() == 1)?.first_key_value()? {
                (&"", emoji) => Some(self.lines.get((*emoji)?.index())?[2]),
                // "jump" has no picture, but is known to be a verb.
                (&topic, None) => Some(topic),
                (_, Some(_)) => None,
            }
        }));
        let choose = |place: usize| {
            let near = place.saturating_sub(NEIGHBOURS)..topics.len().min(place + 1 + NEIGHBOURS);
            let near = topics[near].iter().flatten();
            let prevails = |topic: &str| {
                2 * near.clone().filter(|it| **it == topic).count() > near.clone().count()
            };
            let senses = found[place]?;
            let sense = senses.iter().find(|(topic, _)| prevails(topic));
            sense.map_or_else(|| usual(senses), |(_, &emoji)| emoji)
        };
        (0..words.len()).map(choose).collect()
    }

    /// The pictures that have to do with a text, the likeliest first.
    pub fn search(&self, text: &str) -> Vec<Emoji> {
        let mut found = Vec::from_iter(Emoji::parse(text.trim()));
        let query = key(text);
        if query.is_empty() || text.len() > MOST_BYTES {
            return found;
        }
        let forms = keys(text, self.language);
        let is_form = |word: &str| !word.is_empty() && forms.iter().any(|form| form == word);
        // Chinese and Japanese have no spaces between words.
        let is_unspaced = query.as_str() >= "\u{3000}";
        let rank = |&[own, keywords, _]: &[&'static str; 3]| {
            let words = || [own, keywords].into_iter().flat_map(|it| it.split(['|', ' ']));
            let is_begun = |part| {
                words().any(|word| word.starts_with(part) || is_unspaced && word.contains(part))
            };
            if own.split(['|', ' ']).any(is_form) {
                Some(0)
            } else if keywords.split(['|', ' ']).chain(keywords.split('|')).any(is_form) {
                Some(1)
            } else {
                query.split(' ').all(is_begun).then_some(2)
            }
        };
        let ranked = Emoji::all().zip(&self.lines).filter_map(|(emoji, line)| {
            // One character is a plain thing, and several are such as a woman who rows.
            Some((rank(line)?, emoji.text().chars().count() > 2, emoji))
        });
        let mut ranked = Vec::from_iter(ranked);
        ranked.sort_unstable();
        let senses = self.look_up(text).into_iter().flat_map(Senses::values);
        let best = Vec::from_iter(senses.flatten().copied());
        found.extend(&best);
        found.extend(ranked.into_iter().map(|(.., emoji)| emoji).filter(|it| !best.contains(it)));
        found
    }

    /// Whether a word is among a picture's own words or its keywords.
    pub fn goes_with(&self, word: &str, emoji: Emoji) -> bool {
        let [own, keywords, _] = self.lines.get(emoji.index()).copied().unwrap_or_default();
        let is_known =
            |form: &String| own.split('|').chain(keywords.split('|')).any(|it| it == form);
        keys(word, self.language).iter().filter(|form| !form.is_empty()).any(is_known)
    }

    fn look_up(&self, word: &str) -> Option<&Senses> {
        let keys = if word.len() <= MOST_BYTES { keys(word, self.language) } else { Vec::new() };
        keys.iter().find_map(|key| self.senses.get(key.as_str()))
    }
}

/// The dictionary, of one of these languages, that has pictures for most of the words.
///
/// They are tried in order, and one that knows most of the words ends the search, so that a page
/// seldom fetches a second. With no language it is English.
pub fn best_dictionary(
    words: &[impl AsRef<str>],
    languages: &[Language],
) -> Result<Dictionary, Missing> {
    let mut tried = Vec::new();
    for &language in languages {
        let dictionary = Dictionary::of(language)?;
        let known = dictionary.propose(words).into_iter().flatten().count();
        if 4 * known >= 3 * words.len() {
            return Ok(dictionary);
        }
        tried.push((known, dictionary));
    }
    let best = tried.into_iter().min_by_key(|(known, _)| Reverse(*known));
    best.map_or_else(|| Dictionary::of(Language::default()), |(_, dictionary)| Ok(dictionary))
}
