//! Cuts lines as people type them: at a dash or the like, and perhaps several pairs to a line.

use super::delimited::{has_quotes, overflows, tab_handicap};
use super::markers::numbered;
use super::{Record, is_remark, lines};
use crate::read::content::{is_phonetic, is_true_sum, script, sound};
use crate::read::line::{self, CLEAR_MARKS, Script, WIDE_GAPS, at_mark, is_part_of_speech, offset};
use crate::read::table::{MAX_ROWS, percent};
use crate::{MAX_CHARS, Separator};

/// No pair is as long, so the rest of a line need not be searched for its separator.
const LONGEST_LINE: usize = 16 * MAX_CHARS;
/// A typed table has at most this many columns.
const MOST_COLUMNS: usize = 16;

const DASHES: [&str; 3] = [" - ", " – ", " — "];

fn short(line: &str) -> &str {
    &line[..line.floor_char_boundary(LONGEST_LINE)]
}

/// The records, and what speaks against this separator.
pub(super) fn records(text: &str, separator: &Separator) -> (Vec<Record>, i32) {
    let cut = |cells: &dyn Fn(&str) -> Option<Vec<&str>>| {
        Vec::from_iter(lines(text).map(|(number, line)| {
            let cells =
                cells(short(line)).filter(|_| !is_remark(line)).unwrap_or(vec![short(line)]);
            (number, Vec::from_iter(cells.into_iter().map(String::from)))
        }))
    };
    let (records, handicap) = match separator {
        Separator::Mark(mark) if has_columns(text, mark) => {
            (cut(&|line| Some(pieces(line, mark, MOST_COLUMNS))), 0)
        }
        // Word processors change some dashes as they are typed.
        Separator::Mark(mark) if DASHES.contains(&mark.as_str()) => {
            let dashes = || [mark.as_str()].into_iter().chain(DASHES);
            (cut(&|line| dashes().find_map(|dash| at_mark(line, dash)).map(Vec::from)), 0)
        }
        Separator::Mark(mark) => (cut(&|line| at_mark(line, mark).map(Vec::from)), 0),
        Separator::First(mark) => {
            let split = cut(&|line| Some(line.split(mark.as_str()).collect()));
            let records = cut(&|line| at_mark(line, mark).map(Vec::from));
            // A delimiter that is left in every answer parts a third column.
            let left = percent(&records, |(_, cells)| {
                cells.get(1).is_some_and(|rest| {
                    at_mark(rest, mark).is_some() || rest.ends_with(mark.as_str())
                })
            });
            let is_spaced = text.split(mark.as_str()).skip(1).all(|rest| rest.starts_with(' '));
            let own = if has_quotes(text, mark) {
                40
            } else if overflows(&split) {
                5
            } else {
                6 + left * 30 / 100
            };
            (records, own + if is_spaced { 12 } else { 0 })
        }
        Separator::Dictionary => (
            cut(&|line| at_dictionary_label(line).or_else(|| line::at_script(line)).map(Vec::from)),
            0,
        ),
        Separator::Script | Separator::Lines => {
            let with_reading = cut(&|line| line::at_script(line).map(apart_from_reading));
            match percent(&with_reading, |(_, cells)| cells.len() == 3) > 60 {
                true => (with_reading, 0),
                false => (cut(&|line| line::at_script(line).map(Vec::from)), 0),
            }
        }
    };
    let handicap = handicap + tab_handicap(&records);
    (records, handicap)
}

/// Whether a mark parts the same three or more columns on every line: `猫 - māo - cat`.
fn has_columns(text: &str, mark: &str) -> bool {
    let widths =
        lines(text).take(50).map(|(_, line)| pieces(short(line), mark, MOST_COLUMNS).len());
    let widths = Vec::from_iter(widths.filter(|&width| width > 1));
    let is_gap = WIDE_GAPS.contains(&mark);
    (is_gap || !["=", "＝", " ", "-", ":", "/", ": ", "：", "，", "；"].contains(&mark))
        && percent(&widths, |&width| width > 2 && (is_gap || width == widths[0]))
            > if is_gap { 60 } else { 90 }
}

fn pieces<'a>(mut line: &'a str, mark: &str, most: usize) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    while pieces.len() + 1 < most
        && let Some([piece, rest]) = at_mark(short(line), mark)
    {
        pieces.push(piece);
        line = &line[offset(rest, line)..];
    }
    pieces.push(line.trim());
    pieces
}

/// The sides of `word [phonetics] meaning`, `word n. meaning` or `**word** meaning`. The phonetics
/// stay with the word.
pub(super) fn at_dictionary_label(line: &str) -> Option<[&str; 2]> {
    let line = short(line).trim();
    if let Some((word, meaning)) = line.strip_prefix("**").and_then(|rest| rest.split_once("** ")) {
        return Some([&line[..word.len() + 4], meaning]);
    }
    let end_of_phonetics = |from: usize| {
        let start = from + line[from..].find(['[', '/', '［', '【'])?;
        let mut rest = line[start..].char_indices().skip(1);
        let (length, last) = rest.find(|(_, symbol)| [']', '/', '］', '】'].contains(symbol))?;
        let end = start + length + last.len_utf8();
        let inside = &line[start..end];
        // `he/she/it` and `a / b / c` have no phonetics.
        let is_set_off = last != '/'
            || !inside.starts_with("/ ") && (line[..start].ends_with(' ') || !inside.is_ascii());
        (start > 0 && is_set_off && is_phonetic(inside)).then_some((start, end))
    };
    let at = match end_of_phonetics(0) {
        // British and American: `[ɑː] [æ]`.
        Some((_, end)) => end_of_phonetics(end)
            .filter(|(next, _)| line[end..*next].chars().count() < 4)
            .map_or(end, |(_, end)| end),
        None => offset(line.split(' ').skip(1).find(|word| starts_with_label(word))?, line),
    };
    let sides = [
        line[..at].trim_end(),
        line[at..].trim_start_matches([' ', ':', '：', ',', '-', '–', '—']),
    ];
    sides[1].contains(char::is_alphanumeric).then_some(sides)
}

/// Whether a word starts with a part of speech, as `n.桥` does.
fn starts_with_label(word: &str) -> bool {
    is_part_of_speech(word.split_inclusive('.').next().unwrap_or(word))
}

/// Gives the reading that starts an answer a cell of its own: `苹果 | píng guǒ | apple`.
fn apart_from_reading([question, answer]: [&str; 2]) -> Vec<&str> {
    if script(question) != Some(Script::Latin) {
        let spoken = sound(question);
        let mut gaps = answer.match_indices(' ').take(8).map(|(at, _)| answer.split_at(at));
        if let Some((reading, meaning)) = gaps.find(|(reading, _)| sound(reading) == spoken) {
            return vec![question, reading, meaning];
        }
        let is_toned =
            |word: &str| word.contains(|symbol| "āēīōūǎěǐǒǔǚáéíóúàèìòù".contains(symbol));
        let mut gaps = answer.match_indices(' ').map(|(at, _)| answer.split_at(at));
        let ends = |(reading, rest): &(&str, &str)| is_toned(reading) && !is_toned(rest);
        if let Some((reading, meaning)) =
            gaps.find(ends).filter(|_| script(question) == Some(Script::Han))
        {
            return vec![question, reading, meaning];
        }
    }
    vec![question, answer]
}

/// The records of a text with several pairs to a line. `None` unless most lines have several.
pub(super) fn several(text: &str, separator: &Separator) -> Option<(Vec<Record>, i32)> {
    let (mut records, mut widths, mut handicap) = (Vec::new(), Vec::new(), -4);
    for (number, line) in lines(text) {
        let pairs = match separator {
            _ if is_remark(line) => None,
            Separator::Mark(mark)
                if CLEAR_MARKS.contains(&mark.as_str()) || [":", "-"].contains(&mark.as_str()) =>
            {
                pairs_at_mark(line, mark).map(|(pairs, is_clear)| {
                    handicap = if is_clear { handicap } else { 0 };
                    pairs
                })
            }
            Separator::Script => pairs_at_script(line),
            _ => return None,
        };
        widths.extend(pairs.as_ref().map(Vec::len));
        match pairs {
            Some(pairs) => records.extend(pairs.into_iter().map(|[question, answer]| {
                (number, vec![without_number(question).into(), answer.into()])
            })),
            None => records.push((number, vec![short(line).into()])),
        }
        if records.len() > MAX_ROWS {
            break;
        }
    }
    (percent(&widths, |&width| width > 1) >= 50).then_some((records, handicap))
}

/// The pairs of `a=1 b=2`, and whether it is clear where each ends.
fn pairs_at_mark<'a>(line: &'a str, mark: &str) -> Option<(Vec<[&'a str; 2]>, bool)> {
    const GAPS: [&str; 9] = ["\t", "|", ";", "；", "  ", "\u{3000}", ", ", "，", "、"];
    let pieces = pieces(line, mark, MAX_ROWS + 2);
    let (&first, rest) = pieces.split_first()?;
    let (&last, middle) = rest.split_last()?;
    let words = |text: &str| text.split_whitespace().count();
    let (mut pairs, mut question, mut is_clear) = (Vec::new(), first, true);
    for piece in middle {
        let at_space = || {
            let mut cuts =
                piece.match_indices(' ').map(|(at, _)| [&piece[..at], piece[at..].trim_start()]);
            let is_sure = |[answer, next]: &[&str; 2]| {
                is_true_sum(question, answer)
                    || numbered(next).is_some_and(|(_, item)| item.len() < next.len() - 2)
            };
            let at_script = line::at_script(piece).filter(|_| script(first) != script(last));
            cuts.clone().find(is_sure).or(at_script).or_else(|| {
                is_clear = false;
                cuts.find(|[answer, next]| {
                    words(answer) == words(last) && words(next) == words(first)
                })
            })
        };
        let at_gap = GAPS.iter().find_map(|gap| piece.rsplit_once(gap)).map(<[_; 2]>::from);
        let [answer, next] = at_gap.or_else(at_space)?;
        pairs.push([question, answer.trim_end_matches([' ', ',', ';'])]);
        question = next;
    }
    pairs.push([question, last.trim_end_matches([',', ';', '，', '；'])]);
    Some((pairs, is_clear))
}

fn without_number(item: &str) -> &str {
    let is_punctuated = |(_, rest): &(u32, &str)| {
        item[..item.len() - rest.len()].contains(['.', ')', '、', '．', '）'])
    };
    numbered(item).filter(is_punctuated).map_or(item, |(_, rest)| rest)
}

/// The pairs of `apple 苹果 pear 梨`.
fn pairs_at_script(line: &str) -> Option<Vec<[&str; 2]>> {
    let first = script(line::at_script(short(line))?[0])?;
    let (mut pairs, mut rest) = (Vec::new(), line.trim());
    while pairs.len() <= MAX_ROWS {
        let [question, answer] = line::at_script(short(rest))?;
        let is_gap = |symbol: char| symbol.is_whitespace() || ",，;；、".contains(symbol);
        let mut words =
            answer.split(is_gap).skip_while(|word| script(word).is_none_or(|own| own == first));
        let next = words.find(|word| {
            let item = without_number(word);
            item.chars().next().and_then(Script::of) == Some(first) && !starts_with_label(item)
        });
        let Some(next) = next else {
            pairs.push([question, answer]);
            break;
        };
        let own = &answer[..offset(next, answer)];
        // The next pair's number stands before its first word.
        let own = own.trim_end_matches(is_gap);
        let own =
            own.strip_suffix(['.', ')']).map_or(own, |own| own.trim_end_matches(char::is_numeric));
        pairs.push([question, own.trim_end_matches(is_gap)]);
        rest = without_number(&rest[offset(next, rest)..]);
    }
    Some(pairs)
}
