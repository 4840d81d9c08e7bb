//! Takes bullets and numbers off the start of a typed list's lines.

use super::{is_remark, lines, sample};
use crate::read::content::{count_up, is_true_sum, ordinal};
use crate::read::line::at_mark;
use crate::read::table::percent;

const BULLETS: [&str; 12] =
    ["- [ ] ", "- [x] ", "- ", "-\t", "* ", "+ ", "– ", "•", "·", "◦", "▪", "\u{f0b7}"];

fn after_bullet(line: &str) -> Option<&str> {
    BULLETS
        .iter()
        .find_map(|bullet| line.trim_start_matches(' ').strip_prefix(bullet))
        .map(str::trim_start)
}

/// Whether a line starts with what may be a number's sign: `- 3 + 5 = 2`, but not `- 3 + 5 = 8`.
fn may_be_signed(line: &str) -> bool {
    let Some(item) = after_bullet(line).filter(|_| line.trim_start().starts_with(['-', '–', '+']))
    else {
        return false;
    };
    let is_algebra = matches!(
        item.as_bytes(),
        [b'a'..=b'z', b' ', b'+' | b'*' | b'/', ..] | [b'x' | b'y', b' ' | b'+' | b'-', ..]
    );
    let is_right_without = ["\t", "=", ","]
        .iter()
        .any(|mark| at_mark(item, mark).is_some_and(|[sum, result]| is_true_sum(sum, result)));
    (item.trim_start_matches('(').starts_with(|c: char| c.is_ascii_digit()) || is_algebra)
        && !is_right_without
}

pub(super) fn without_bullets(text: &str) -> String {
    let items = lines(sample(text)).map(|(_, line)| line).filter(|line| !is_remark(line));
    let bulleted = items.clone().filter(|line| after_bullet(line).is_some());
    let is_list = percent(items, |line| after_bullet(line).is_some()) >= 40
        && percent(bulleted, may_be_signed) <= 50;
    if is_list { each_line(text, after_bullet) } else { text.into() }
}

/// The number that starts an item, and the item: `1. apple`, `(2) pear` or `3 plum`.
pub(super) fn numbered(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_start_matches(' ');
    if let Some(circled @ '①'..='⑳') = line.chars().next() {
        return Some((
            u32::from(circled) - u32::from('①') + 1,
            line[circled.len_utf8()..].trim_start(),
        ));
    }
    let rest = line.trim_start_matches(['(', '（']).trim_start_matches(char::is_numeric);
    let number = ordinal(&line[..line.len() - rest.len()])?;
    // `2 x 4` and `2 m` start with a number of their own.
    let is_word = |item: &&str| item.chars().take(2).all(char::is_alphabetic);
    let item =
        rest.strip_prefix(['.', '．', '、', ')', '）']).or(rest.strip_prefix(' ').filter(is_word));
    // `1wage` has a number, and `1st` has not.
    let item = item.or(rest
        .get(..3)
        .filter(|start| start.bytes().all(|it| it.is_ascii_alphabetic()))
        .map(|_| rest))?;
    // `1.5` is a number, and `1.,apple` has a column of numbers.
    let is_item = !item.starts_with(|next: char| {
        next.is_numeric() && rest.starts_with('.') || ",;|".contains(next)
    });
    (is_item && !item.trim().is_empty()).then_some((number, item.trim_start()))
}

/// The text without the numbers that start its lines, if they count up or `chosen` says what they are.
pub(super) fn without_numbers(text: &str, chosen: Option<bool>) -> Option<String> {
    let items = lines(sample(text)).map(|(_, line)| line).filter(|line| !is_remark(line));
    let numbers = Vec::from_iter(items.map(|line| numbered(line).map(|(number, _)| number)));
    let written = Vec::from_iter(numbers.iter().copied().flatten());
    // Cards of two lines number every other line, Markdown may number each item 1, and a line of
    // several pairs numbers each.
    let step = |pair: &[u32]| pair[1].wrapping_sub(pair[0]);
    let is_even = written.len() > 2
        && written[0] == 1
        && written.windows(2).all(|pair| step(pair) == step(&written));
    let counts = count_up(numbers.iter().copied())
        || 3 * written.len() >= numbers.len()
            && (is_even || written.len() > 1 && count_up(written.iter().copied().map(Some)));
    (counts || chosen.is_some() && !written.is_empty())
        .then(|| each_line(text, |line| Some(numbered(line)?.1)))
}

fn each_line(text: &str, item: fn(&str) -> Option<&str>) -> String {
    text.lines().flat_map(|line| [item(line).unwrap_or(line), "\n"]).collect()
}
