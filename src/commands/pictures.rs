//! Gives each word of a column its picture, for `words --pictures`.

use emoji::{Emoji, Language, best_dictionary};
use wordlist::{List, ListError, Note, Reading, WordColumn};

use super::words::usable;
use crate::args::words::ListFlags;
use crate::failure::Problem;

/// In a column of at least this many words, a few match by chance in any language.
const LONG_COLUMN: usize = 200;
/// How many of the words with no picture a refusal names.
const MOST_NAMED: usize = 10;

/// Either script of Chinese will do for the other.
fn propose(words: &[String], language: Language) -> (Language, Vec<Option<Emoji>>) {
    let mut scripts =
        Vec::from_iter(Language::all().filter(|it| it.primary() == language.primary()));
    scripts.sort_by_key(|&it| it != language);
    let dictionary = best_dictionary(words, &scripts).expect("the program holds every file");
    (dictionary.language(), dictionary.propose(words))
}

/// The one column, or the side of a list that has more pictures.
fn words(
    mut reading: Reading,
    flags: &ListFlags,
    language: Language,
) -> Result<WordColumn, Problem> {
    let is_cut_by_hand = flags.columns.is_some() || flags.separator.is_some();
    match reading.words.take() {
        Some(words) if !is_cut_by_hand || reading.list.is_err() => return Ok(words),
        _ => {}
    }
    let (list, notes) = usable(reading).map_err(|problem| match problem {
        Problem::List(ListError::TooFew | ListError::Prose) | Problem::OneColumn(_) => {
            Problem::NoWords
        }
        problem => problem,
    })?;
    let side = |side: usize| Vec::from_iter(list.pairs().iter().map(|it| it.sides()[side].into()));
    let count = |words: &Vec<String>| propose(words, language).1.into_iter().flatten().count();
    let words = [1, 0].map(side).into_iter().max_by_key(count).unwrap_or_default();
    Ok(WordColumn { title: list.title, words, notes, is_likely: true })
}

/// The list of pictures and words, with the notes on it.
pub(super) fn pictured(
    reading: Reading,
    flags: &ListFlags,
    language: Language,
) -> Result<(List, Vec<Note>), Problem> {
    let column = words(reading, flags, language)?;
    let (language, pictures) = propose(&column.words, language);
    let rows = || column.words.iter().map(String::as_str).zip(&pictures);
    let lacking = Vec::from_iter(rows().filter(|(_, it)| it.is_none()).map(|(word, _)| word));
    let (all, found) = (pictures.len(), pictures.len() - lacking.len());
    if found < 2 || all >= LONG_COLUMN && 20 * found < all {
        let more = if lacking.len() > MOST_NAMED { ", …" } else { "" };
        let lacking = lacking[..lacking.len().min(MOST_NAMED)].join(", ") + more;
        return Err(Problem::FewPictures { found, all, language: language.tag(), lacking });
    }
    let pairs = rows().filter_map(|(word, picture)| Some([picture.as_ref()?.text(), word]));
    let mut list = List::new(column.title.clone(), pairs)?;
    list.languages[1] = language.tag().parse().ok();
    let mut notes = column.notes;
    if !lacking.is_empty() {
        notes.push(Note::NoPicture(lacking.into_iter().map(String::from).collect()));
    }
    Ok((list, notes))
}
