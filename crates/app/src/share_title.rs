//! The titles that the game gives to the boards that it shares.
//!
//! They are a stored format: a code has no other place to say which level it holds, and every
//! release translates a title that it knows. So these words never change with the catalogue.

use play::levels::{PUZZLES, Puzzle, built_in};
use play::{Difficulty, Mode, Source};
use rules::{Board, Title};

use crate::{Date, Locale};

/// A mode's fixed title: in Chinese, or in English for every other language.
fn spelt(mode: Mode, locale: Locale) -> Option<String> {
    let is_chinese = locale.or_built_in() == Locale::CHINESE;
    let pick = |english, chinese| if is_chinese { chinese } else { english };
    let level = |name, index: u8| match index + 1 {
        number if is_chinese => format!("{name} · 第 {number} 关"),
        number => format!("{name} · Level {number}"),
    };
    Some(match mode {
        Mode::Campaign(Difficulty::Easy, index) => level(pick("Easy", "简单"), index),
        Mode::Campaign(Difficulty::Normal, index) => level(pick("Normal", "普通"), index),
        Mode::Campaign(Difficulty::Hard, index) => level(pick("Hard", "困难"), index),
        Mode::Arcade(index) => level(pick("Arcade", "街机"), index),
        Mode::Journey(number) if is_chinese => format!("旅程 · 第 {number} 关"),
        Mode::Journey(number) => format!("Journey · Level {number}"),
        Mode::Free | Mode::RatedFree(_) => pick("Free play", "自由模式").into(),
        Mode::Shisen | Mode::RatedShisen(_) => pick("Shisen-Sho", "四川省").into(),
        Mode::Daily(date) => format!("{} {date}", pick("Daily board", "每日一局")),
        Mode::Puzzle(id) => {
            let [english, chinese] = Puzzle::with_id(id)?.shared_as;
            pick(english, chinese).into()
        }
        Mode::Campaign(Difficulty::Handheld, _)
        | Mode::Shared
        | Mode::Ghost
        | Mode::Editor
        | Mode::Practice
        | Mode::RatedPuzzle(_)
        | Mode::OwnPuzzle
        | Mode::Trial(_) => {
            return None;
        }
    })
}

/// The title under which a mode's board is shared, unless its maker gave it one.
pub(crate) fn of(mode: Mode, locale: Locale) -> Option<Title> {
    spelt(mode, locale).map(|title| Title::new(&title))
}

/// A title that the sender's game gave, in the reader's language. A maker's own stays as it is.
pub(crate) fn translated(title: Title, board: &Board, locale: Locale) -> Title {
    let next_level = |mode: &Mode| {
        let spec = mode.spec();
        spec.next.filter(|_| spec.run_goes_on()).map(|(next, _)| next)
    };
    let firsts = Difficulty::CHOICES.map(|difficulty| Mode::Campaign(difficulty, 0));
    let levels = (firsts.into_iter().chain([Mode::Arcade(0)]))
        .flat_map(|first| std::iter::successors(Some(first), next_level));
    let puzzles = PUZZLES.iter().map(|puzzle| Mode::Puzzle(puzzle.id));
    let daily = title.as_str().rsplit(' ').next().and_then(Date::parse).map(Mode::Daily);
    let journey = title.as_str().split(' ').find_map(|word| word.parse().ok()).map(Mode::Journey);
    let mut modes =
        levels.chain(puzzles).chain(daily).chain(journey).chain([Mode::Free, Mode::Shisen]);
    let is_named = |mode: &Mode| {
        let spellings = [Locale::ENGLISH, Locale::CHINESE].map(|it| spelt(*mode, it));
        spellings.iter().flatten().any(|spelling| spelling == title.as_str())
    };
    let Some(mode) = modes.find(is_named) else { return title };
    let spec = mode.spec();
    let name = spec.variant.unwrap_or(spec.name).get(locale);
    match (mode, spec.source) {
        (Mode::Campaign(..) | Mode::Arcade(_), _) => {
            Title::new(&format!("{name} · {}", spec.heading(&title, locale)))
        }
        (Mode::Journey(_), _) => Title::new(&spec.full_name(&title, locale)),
        (Mode::Daily(date), _) => Title::new(&format!("{name} {date}")),
        (_, Source::Designed(file, _)) if built_in(file) != *board => title,
        _ => Title::new(name),
    }
}
