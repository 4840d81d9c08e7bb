//! Cuts one typed line into its two sides, never inside a number or a bracket.

/// Marks that seldom stand inside a side. Where a line has two, the earlier in this list parts
/// it: `5 - 3 = 2`.
pub(crate) const CLEAR_MARKS: [&str; 13] =
    ["=>", "->", "→", "::", "=", "＝", " - ", " – ", " -- ", "—", "：", ": ", " / "];
/// The marks of CSV.
pub(crate) const DELIMITERS: [&str; 4] = ["\t", "|", ";", ","];
/// Gaps that are wider than those between words.
pub(crate) const WIDE_GAPS: [&str; 2] = ["  ", "\u{3000}"];
/// These also stand inside words and sentences.
pub(crate) const WEAK_MARKS: [&str; 7] = ["，", "；", "/", ":", "–", "-", " "];

const PARTS_OF_SPEECH: [&str; 30] = [
    "n",
    "v",
    "vt",
    "vi",
    "a",
    "ad",
    "adj",
    "adv",
    "prep",
    "pron",
    "conj",
    "num",
    "art",
    "int",
    "interj",
    "aux",
    "abbr",
    "phr",
    "pl",
    "det",
    "modal",
    "excl",
    "nm",
    "nf",
    "noun",
    "verb",
    "adjective",
    "adverb",
    "сущ",
    "гл",
];

/// A writing system, as coarsely as a list's columns differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Script {
    Latin,
    /// Chinese characters and kana, which Japanese mixes.
    Han,
    Hangul,
    /// Any other, by the place of its Unicode block.
    Other(u32),
}

impl Script {
    /// `None` for all but letters.
    pub(crate) fn of(symbol: char) -> Option<Self> {
        symbol.is_alphabetic().then_some(match u32::from(symbol) {
            ..0x370 | 0x1d00..0x1f00 | 0x2070..0x2190 | 0xff21..0xff5b => Self::Latin,
            0x1100..0x1200 | 0x3130..0x3190 | 0xac00..0xd7b0 => Self::Hangul,
            0x2e80..0xa000 | 0xf900..0xfb00 | 0xff66..0xffa0 | 0x20000.. => Self::Han,
            0x370..0x400 | 0x1f00..0x2000 => Self::Other(0x370),
            0x400..0x530 => Self::Other(0x400),
            0x600..0x780 | 0xfb50..0xff00 => Self::Other(0x600),
            code => Self::Other(code & !0x7f),
        })
    }
}

/// Where a part of a text starts in it.
pub(crate) fn offset(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub(crate) fn opens(symbol: char) -> bool {
    matches!(symbol, '(' | '[' | '{' | '（' | '【' | '［' | '〔')
}

pub(crate) fn closes(symbol: char) -> bool {
    matches!(symbol, ')' | ']' | '}' | '）' | '】' | '］' | '〕')
}

pub(crate) fn is_balanced(text: &str) -> bool {
    text.matches(opens).count() == text.matches(closes).count()
}

/// Each character that is outside all brackets, with its place. A bracket that is never closed
/// hides nothing.
pub(crate) fn outside_brackets(line: &str) -> impl Iterator<Item = (usize, char)> {
    let (counts, mut depth) = (is_balanced(line), 0_usize);
    line.char_indices().filter(move |&(_, symbol)| {
        depth += usize::from(counts && opens(symbol));
        let is_outside = depth == 0;
        depth = depth.saturating_sub(closes(symbol).into());
        is_outside
    })
}

/// Whether a mark between these two texts is part of a number: `0,5`, `7:15` or `1/2`.
pub(crate) fn is_in_number(before: &str, mark: &str, after: &str) -> bool {
    let is_time = mark == "："
        && after.len() > 2
        && after.bytes().take_while(u8::is_ascii_digit).count() == 2;
    (is_time || matches!(mark, "," | ":" | "/" | "-" | "–"))
        && before.ends_with(|symbol: char| symbol.is_ascii_digit())
        && after.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// The two sides of the first mark that has something on each side.
pub(crate) fn at_mark<'a>(line: &'a str, mark: &str) -> Option<[&'a str; 2]> {
    let line = line.trim();
    if mark.is_empty() || !line.contains(mark) {
        return None;
    }
    // `-ing` starts with its hyphen, and `<=` ends with its sign.
    let mut places = outside_brackets(line).filter(|&(at, _)| at > 0).filter_map(|(at, _)| {
        let (before, after) = (&line[..at], line[at..].strip_prefix(mark)?);
        let is_sign = mark == "=" && before.ends_with(['<', '>', '!']);
        (!is_sign && !is_in_number(before, mark, after)).then_some((before, after))
    });
    let (question, answer) = places.next()?;
    // `apple——苹果` repeats its mark, but `5-10=-5` does not.
    let answer = answer.trim_start_matches(mark).trim();
    (!answer.is_empty()).then_some([question.trim_end(), answer])
}

/// Whether a word is such as `n.`, `vt.&vi.` or `(adj)`.
pub(crate) fn is_part_of_speech(word: &str) -> bool {
    let mut names = word.split(|symbol: char| !symbol.is_alphabetic()).filter(|it| !it.is_empty());
    (word.ends_with('.') || word.starts_with(opens) && word.ends_with(closes))
        && names.clone().next().is_some()
        && names.all(|name| PARTS_OF_SPEECH.contains(&name))
}

/// The sides of the first change of script, or else of the gap between numbers and words.
pub(crate) fn at_script(line: &str) -> Option<[&str; 2]> {
    let line = line.trim();
    let (question, answer) = line.split_at(script_change(line).or_else(|| number_edge(line))?);
    let is_mark = |symbol: char| symbol.is_whitespace() || "/:：,，;；-–—=".contains(symbol);
    // Slashes in a pair enclose phonetics.
    let keeps_slash = question.matches('/').count().is_multiple_of(2);
    let question = question.trim_end_matches(|c| is_mark(c) && !(keeps_slash && c == '/'));
    (!question.is_empty()).then_some([question, answer.trim_start()])
}

/// Where the side in the second script starts.
pub(crate) fn script_change(line: &str) -> Option<usize> {
    let mut letters = outside_brackets(line).filter_map(|(at, c)| Some((at, Script::of(c)?)));
    let (start, mut first) = letters.next()?;
    let mut changes = letters.filter(|&(at, script)| {
        // `T恤` is one word of the second script.
        if first == Script::Latin
            && at == start + 1
            && line[start..at].to_lowercase() != line[start..at]
        {
            first = script;
        }
        script != first
    });
    let (change, _) = changes.next()?;
    let is_gap = |symbol: char| symbol.is_whitespace() || "/:：,，;；".contains(symbol);
    let before = line[..change].trim_end_matches(|symbol| !is_gap(symbol));
    let tail = &line[before.len()..change];
    let mut at = if !before.is_empty() && (leads_answer(tail) || tail.len() <= 1) {
        before.len()
    } else {
        line[..change].trim_end_matches(|symbol| "“«《「¿¡".contains(symbol)).len()
    };
    // What leads up to the answer goes with it: `run v. 1. （使）跑`.
    while let Some((rest, word)) = line[..at].trim_end().rsplit_once(' ')
        && (is_part_of_speech(word)
            || word == "&"
            || is_sense_number(word)
            || is_aside(word, &line[change..]))
    {
        at = rest.len() + 1;
    }
    Some(at)
}

/// Whether the start of a word, up to its first letter in another script, belongs to the answer.
fn leads_answer(start: &str) -> bool {
    let label = start.split(opens).next().unwrap_or(start).trim_end_matches(['.', '…', '1']);
    label.is_empty()
        || !label.contains(char::is_alphabetic)
        || start.contains('.')
            && PARTS_OF_SPEECH.contains(&label.rsplit(['.', '&']).next().unwrap_or(label))
}

fn is_sense_number(word: &str) -> bool {
    matches!(word, "1." | "1)" | "(1)" | "①")
}

/// Whether a word is a remark in brackets, in the script that the answer starts with.
fn is_aside(word: &str, answer: &str) -> bool {
    word.starts_with(opens)
        && word.chars().find_map(Script::of) == answer.chars().find_map(Script::of)
}

/// The gap after the numbers that start a line, or before those that end it.
fn number_edge(line: &str) -> Option<usize> {
    let is_word = |word: &&str| {
        word.contains(char::is_alphabetic)
            && !word.starts_with(char::is_numeric)
            && !["x", "am", "pm", "a.m.", "p.m."].iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    let mut words = line.split_whitespace().filter(is_word);
    let first = words.next()?;
    let last = words.next_back().unwrap_or(first);
    let (start, end) = (offset(first, line), offset(last, line) + last.len());
    let has_digit = |text: &str| text.contains(char::is_numeric);
    has_digit(&line[..start]).then_some(start).or(has_digit(&line[end..]).then_some(end))
}

/// The sides of a line that is typed in another way than its neighbours.
pub(crate) fn at_any_mark(line: &str) -> Option<[&str; 2]> {
    let mut marks = CLEAR_MARKS.iter().chain(&DELIMITERS).chain(&WIDE_GAPS);
    (marks.find_map(|mark| at_mark(line, mark)))
        .or_else(|| script_change(line.trim()).and_then(|_| at_script(line)))
        .or_else(|| WEAK_MARKS[..3].iter().find_map(|mark| at_mark(line, mark)))
}

/// The sides of a line that is known to be a pair. A bar goes before any other mark.
pub(crate) fn known_pair(line: &str) -> Option<[&str; 2]> {
    (line.split_once(" | ").map(<[_; 2]>::from))
        .or_else(|| at_any_mark(line))
        .or_else(|| at_script(line))
        .or_else(|| WEAK_MARKS.iter().find_map(|mark| at_mark(line, mark)))
        .or_else(|| line.split_once(',').map(<[_; 2]>::from))
}
