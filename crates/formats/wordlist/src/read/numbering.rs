//! Tells numbers that count a list's rows from numbers that are to be learnt.

use super::content::{ordinal, script};

/// Whether an answer has a number that its question lost: `Januar | January 1st`.
pub(super) fn needs_number([question, answer]: [&str; 2]) -> bool {
    const ORDINALS: [&str; 14] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth", "premier", "deux", "trois", "quatre",
    ];
    let numbers = answer.split(|symbol: char| !symbol.is_ascii_digit()).filter(|it| !it.is_empty());
    let words = || answer.split(' ').map(str::to_lowercase);
    let has_number = match numbers.count() {
        0 => words().nth(1).is_some() && words().any(|word| ORDINALS.contains(&word.as_str())),
        1 => words().nth(1).is_some(),
        _ => true,
    };
    // `n. 1. 收获 2. 收成` numbers its senses.
    has_number
        && !question.contains(char::is_numeric)
        && !answer.contains("2.")
        && script(answer).is_some()
}

/// Whether questions that lost their numbers were German dates, rather than the months in order.
pub(super) fn are_dates(pairs: &[[&str; 2]]) -> bool {
    const MONTHS: [&str; 12] = [
        "Januar",
        "Februar",
        "März",
        "April",
        "Mai",
        "Juni",
        "Juli",
        "August",
        "September",
        "Oktober",
        "November",
        "Dezember",
    ];
    let is_translated = |(&[question, answer], month): (&[&str; 2], &str)| {
        question == month && !answer.contains(' ')
    };
    pairs.iter().all(|[question, _]| MONTHS.contains(question))
        && !pairs.iter().zip(MONTHS).all(is_translated)
}

/// Whether a first pair is such as `1. | apple`, which starts a list of one column, and not `1. | first`.
pub(super) fn is_numbered_word([question, answer]: [&str; 2]) -> bool {
    const FIRST: [&str; 16] = [
        "first", "1st", "erste", "premi", "prim", "eerste", "först", "først", "перв", "pierwsz",
        "prvn", "第一", "첫", "pertama", "nhất", "birinci",
    ];
    question.ends_with(['.', ')', '、'])
        && ordinal(question).is_some()
        && !FIRST.iter().any(|word| answer.to_lowercase().contains(word))
}
