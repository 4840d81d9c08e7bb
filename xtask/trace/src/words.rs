//! Decides which words stand for each picture. The first of these to have a word keeps it:
//!
//! 1. `preferred.txt`, where CLDR's name is not the plain word, or would give a wrong picture;
//! 2. a picture's name, and then the country of a flag;
//! 3. a keyword that is the noun in the name of a typical picture: "wand" in "magic wand".

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use emoji::{Language, key, without_article};

use crate::archive;
use crate::cldr::{self, Annotation, is_skin_tone};

const PREFERRED: &str = include_str!("../preferred.txt");
/// Nobody has a longer name in a list of words.
const MOST_NAME_WORDS: usize = 3;
const CLUES: usize = 3;
/// The topic of flags.
const COUNTRIES: &str = "countries";

/// The place in `emoji.txt` of what a word stands for in a topic, or usually if that is empty.
type Senses = BTreeMap<(String, &'static str), Option<usize>>;

struct Source<'a> {
    language: Language,
    /// The emoji without U+FE0F.
    all: &'a [String],
    /// One for each. Those of skin tones are empty.
    annotations: Vec<Annotation>,
    english: &'a [Annotation],
}

pub(crate) fn write(folder: &Path, packages: &Path) -> Result<()> {
    let table = fs::read_to_string(folder.join("emoji.txt"))?.replace('\u{fe0f}', "");
    let all = Vec::from_iter(table.split_whitespace().map(String::from));
    let read = |language| -> Result<Vec<Annotation>> {
        let mut annotations = cldr::read(packages, language)?;
        annotations.retain(|emoji, _| !emoji.contains(is_skin_tone));
        Ok(all.iter().map(|emoji| annotations.remove(emoji).unwrap_or_default()).collect())
    };
    let (english, mut files) = (read(Language::default())?, Vec::new());
    for language in Language::all() {
        let source =
            Source { language, all: &all, annotations: read(language)?, english: &english };
        files.extend([source.names(), source.words()?]);
    }
    Ok(fs::write(folder.join("words.bin"), archive(&files))?)
}

/// The rest of each line of `preferred.txt` that starts with this.
fn lines(start: &str) -> impl Iterator<Item = &'static str> {
    PREFERRED.lines().filter_map(move |line| line.strip_prefix(start))
}

impl Source<'_> {
    fn names(&self) -> String {
        let mut uses = BTreeMap::<&str, usize>::new();
        for keyword in self.annotations.iter().flat_map(|it| &it.keywords) {
            *uses.entry(keyword).or_default() += 1;
        }
        let line = |Annotation { name, keywords }: &Annotation| {
            let (own, keywords) = (key(name), keywords.iter().map(String::as_str));
            let is_other = |clue: &&str| !own.contains(&key(clue)) && !key(clue).contains(&own);
            let mut clues = Vec::from_iter(keywords.filter(is_other));
            // The widest keyword says what kind of thing it is, and the narrowest which one.
            clues.sort_by_key(|clue| uses[clue]);
            let fields = [name.as_str()].into_iter().chain(clues.pop()).chain(clues);
            Vec::from_iter(fields.take(1 + CLUES)).join("|") + "\n"
        };
        self.annotations.iter().map(line).collect()
    }

    fn words(&self) -> Result<String> {
        let (mut senses, mut topics) = self.preferred()?;
        for (word, place) in
            self.whole_names().into_iter().chain(self.countries()).chain(self.nouns())
        {
            senses.entry((word, "")).or_insert(Some(place));
        }
        for (word, place) in self.countries() {
            topics.insert(place, COUNTRIES);
            if senses[&(word.clone(), "")] != Some(place) {
                senses.insert((word, COUNTRIES), Some(place));
            }
        }
        let (mut own, mut special) = (vec![Vec::new(); self.all.len()], String::new());
        let mut keywords = vec![BTreeSet::new(); self.all.len()];
        for ((word, topic), &place) in &senses {
            match place {
                Some(place) if topic.is_empty() => own[place].push(word.as_str()),
                Some(place) => {
                    special += &format!("{word}\t{topic}\t{}\n", self.all[place]);
                    keywords[place].insert(word.clone());
                }
                None => special += &format!("{word}\t{topic}\t\n"),
            }
        }
        let mut text = String::new();
        for (place, (own, mut keywords)) in own.iter().zip(keywords).enumerate() {
            let annotation = &self.annotations[place];
            keywords.extend(annotation.keywords.iter().map(|keyword| key(keyword)));
            keywords.extend(key(&annotation.name).split(' ').map(String::from));
            keywords.retain(|keyword| !keyword.is_empty() && !own.contains(&keyword.as_str()));
            let (own, keywords) = (own.join("|"), Vec::from_iter(keywords).join("|"));
            text += &format!("{own}\t{keywords}\t{}\n", topics.get(&place).unwrap_or(&""));
        }
        Ok(text + &special)
    }

    /// The senses in `preferred.txt`, and the topic of each picture in it.
    fn preferred(&self) -> Result<(Senses, BTreeMap<usize, &'static str>)> {
        let (mut senses, mut topics, mut topic) = (Senses::new(), BTreeMap::new(), "");
        let mut add = |word: &str, topic, place| {
            let before = senses.insert((key(word), topic), place);
            ensure!(before.is_none_or(|it| it == place), "{word} stands for two things");
            Ok(())
        };
        let place_of = |emoji: &str| {
            let bare = emoji.replace('\u{fe0f}', "");
            self.all.iter().position(|it| *it == bare).with_context(|| format!("no {emoji}"))
        };
        let column = Language::all().take_while(|&it| it != self.language).count();
        for line in PREFERRED.lines().filter(|line| !line.starts_with('#')) {
            if let Some((name, others)) = line.strip_prefix('[').and_then(|it| it.split_once(']')) {
                topic = name;
                for emoji in others.split_whitespace() {
                    topics.insert(place_of(emoji)?, topic);
                }
            } else if let Some((emoji, words)) = line.split_once(" |") {
                let words = Vec::from_iter(words.split('|'));
                ensure!(words.len() == Language::all().count(), "{emoji} has not every language");
                let place = (emoji != "-").then(|| place_of(emoji)).transpose()?;
                topics.extend(place.map(|place| (place, topic)));
                for word in words[column].split(',').map(str::trim).filter(|it| !it.is_empty()) {
                    add(word, if word.starts_with('~') { topic } else { "" }, place)?;
                }
            }
        }
        for word in lines(&format!("none {}:", self.language.tag())).flat_map(|it| it.split(',')) {
            add(word, "", None)?;
        }
        Ok((senses, topics))
    }

    /// The names of the pictures that may be proposed, with no article. Single characters come first.
    fn names_to_propose(&self) -> Vec<(String, usize)> {
        let never = String::from_iter(lines("never:"));
        let mut places = Vec::from_iter(0..self.all.len());
        places.retain(|&place| {
            let english = &self.english[place].name;
            let is_sign = ["button", "arrow", "symbol", ":"].iter().any(|it| english.contains(it));
            !english.is_empty() && !is_sign && !never.contains(&self.all[place])
        });
        places.sort_by_key(|&place| self.all[place].chars().count());
        let name = |place: usize| {
            let name = key(&self.annotations[place].name);
            (without_article(&name, self.language).unwrap_or(&name).to_owned(), place)
        };
        places.into_iter().map(name).collect()
    }

    fn whole_names(&self) -> Vec<(String, usize)> {
        let mut names = self.names_to_propose();
        names.retain(|(name, _)| name.split(' ').count() <= MOST_NAME_WORDS);
        names
    }

    fn countries(&self) -> Vec<(String, usize)> {
        let flags = (0..self.all.len()).filter(|&it| self.english[it].name.starts_with("flag: "));
        let country = |place: usize| {
            let (_, country) = self.annotations[place].name.split_once([':', '：'])?;
            Some((key(country), place))
        };
        flags.filter_map(country).collect()
    }

    fn nouns(&self) -> Vec<(String, usize)> {
        let (typical, mut nouns) = (String::from_iter(lines("typical:")), Vec::new());
        for (name, place) in self.names_to_propose() {
            let keywords = self.annotations[place].keywords.iter().map(|keyword| key(keyword));
            if typical.contains(&self.all[place]) {
                nouns
                    .extend(keywords.filter(|it| self.is_noun_of(it, &name)).map(|it| (it, place)));
            }
        }
        nouns
    }

    /// Whether a name is this word with a qualifier, on the side where the language puts one.
    fn is_noun_of(&self, word: &str, name: &str) -> bool {
        let (before, after) = (name.strip_suffix(word), name.strip_prefix(word));
        let letters = word.chars().count();
        match self.language.primary() {
            "en" | "ru" => before.is_some_and(|rest| rest.ends_with(' ')),
            "de" => before.is_some() && letters > 3,
            "zh" | "ja" | "ko" => before.is_some() && letters > 1,
            _ => after.is_some_and(|rest| rest.starts_with(' ')),
        }
    }
}
