//! What sort of thing a cell holds.

use std::collections::{BTreeMap, BTreeSet};

use deunicode::deunicode;

use super::table::{Row, percent};
use crate::fold;
use crate::read::line::{Script, closes, is_part_of_speech, opens, outside_brackets};

/// The script of a cell's words, without its labels and remarks. `None` for numbers and signs.
pub(super) fn script(cell: &str) -> Option<Script> {
    let mut letters = outside_brackets(cell).filter_map(|(_, symbol)| Script::of(symbol));
    let first = letters.next().or_else(|| cell.chars().find_map(Script::of))?;
    // Latin letters label words of any script: `n. 桥`, `T恤`.
    Some(letters.find(|&script| first == Script::Latin && script != first).unwrap_or(first))
}

/// The script that most of these cells have, and the percentage that have another.
pub(super) fn usual_script<'a>(cells: impl Iterator<Item = &'a str>) -> (Option<Script>, i32) {
    let mut counts = BTreeMap::new();
    cells.for_each(|cell| *counts.entry(script(cell)).or_insert(0) += 1);
    let all: i32 = counts.values().sum();
    let (usual, count) = counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default();
    (usual, 100 * (all - count) / all.max(1))
}

/// The percentage of these cells that repeat an earlier one.
pub(super) fn repeats<'a>(cells: impl Iterator<Item = &'a str>) -> i32 {
    let mut seen = BTreeSet::new();
    percent(cells, |cell| !seen.insert(cell))
}

/// The value of a row's number, such as `12`, `12.` or `(12)`.
pub(super) fn ordinal(text: &str) -> Option<u32> {
    text.contains(char::is_numeric).then_some(())?;
    fold(text).trim_matches(['.', '、', '(', ')', '#']).parse().ok()
}

/// Whether at least half of these, and two or more, count up by one.
pub(super) fn count_up(numbers: impl Iterator<Item = Option<u32>>) -> bool {
    let numbers = Vec::from_iter(numbers);
    let rises =
        |pair: &[Option<u32>]| pair[1].is_some() && pair[0].map(|n| n.wrapping_add(1)) == pair[1];
    percent(numbers.windows(2), rises) >= 50
}

/// Whether a question is a sum of two numbers, and the answer its result.
pub(super) fn is_true_sum(question: &str, answer: &str) -> bool {
    let compact = |text: &str| text.replace([' ', '=', '?', '(', ')'], "").replace('−', "-");
    let check = || {
        question.contains(char::is_numeric).then_some(())?;
        let (sum, result): (_, f64) = (compact(question), compact(answer).parse().ok()?);
        let (at, sign) = sum.char_indices().skip(1).find(|&(_, c)| "+-×x*·÷/:".contains(c))?;
        let (left, right): (f64, f64) =
            (sum[..at].parse().ok()?, sum[at + sign.len_utf8()..].parse().ok()?);
        let value = match sign {
            '+' => left + right,
            '-' => left - right,
            '÷' | '/' | ':' => left / right,
            _ => left * right,
        };
        Some((value - result).abs() < 1e-9)
    };
    check().unwrap_or(false)
}

fn has_word(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Whether a cell starts such as `Unit 3`, `Lektion 12: Essen` or `第三课`.
pub(super) fn is_section(cell: &str) -> bool {
    const SECTIONS: &str = "unit lesson chapter week module section part topic level set list page \
        lektion kapitel einheit woche unité leçon chapitre semaine unidad lección tema semana \
        unidade lição урок глава раздел bab bài hsk";
    if let Some(rest) = cell.strip_prefix('第') {
        let rest = rest
            .trim_start_matches(|c: char| c.is_numeric() || "一二三四五六七八九十 ".contains(c));
        return ["课", "課", "单元", "單元", "章"].iter().any(|unit| rest.starts_with(unit));
    }
    let Some(digit) = cell.find(|symbol: char| symbol.is_ascii_digit()) else { return false };
    has_word(SECTIONS, &cell[..digit].trim().to_lowercase())
}

/// Whether a row with these sides is such as `Total | 25`.
pub(super) fn is_total(row: &Row, sides: [&str; 2]) -> bool {
    const TOTALS: &str = "total totals subtotal sum count gesamt summe insgesamt anzahl totale \
        totaal итого всего 合计 合計 总计 總計 共计 小计 总数 计 합계 총계 jumlah tổng";
    let is_named = |cell: &str| {
        let mut words = cell.split(|symbol: char| !symbol.is_alphabetic());
        words
            .find(|word| *word != "Grand")
            .is_some_and(|word| has_word(TOTALS, &word.to_lowercase()))
            && words.filter(|word| !word.is_empty()).count() <= 1
    };
    let is_count = |cell: &str| {
        cell.trim_start_matches(['£', '$', '€', '¥']).starts_with(|c: char| c.is_ascii_digit())
    };
    sides.into_iter().any(is_count) && row.filled().any(is_named)
}

/// Whether a cell labels a fact about a document, as on a cover sheet.
pub(super) fn is_label(cell: &str) -> bool {
    const LABELS: &str = "name title author teacher class date subject course school version year \
        term created updated source licence license level topic language description week unit due by thema woche fach lehrer klasse datum \
        titel 姓名 班级 日期 作者 标题 教师 学校 版本 科目";
    cell.ends_with([':', '：'])
        || cell.to_lowercase().splitn(3, ' ').any(|word| has_word(LABELS, word))
}

/// Whether a cell gives a word's grammar: `n.`, `verb` or `名词`.
pub(super) fn is_grammar(cell: &str) -> bool {
    const TERMS: &str = "n v adj adv m f nt noun verb adjective adverb preposition pronoun \
        conjunction phrase der die das el la le masculine feminine neuter nomen substantiv adjektiv \
        nom verbe adjectif 名词 动词 形容词 副词 名 动 形 副 名詞 動詞 形容詞 副詞 명사 동사 형용사";
    cell.split([' ', '/', ',']).all(|word| {
        word.is_empty() || is_part_of_speech(word) || has_word(TERMS, &word.to_lowercase())
    })
}

/// Whether a cell is a pronunciation: in brackets, between slashes, or in the phonetic alphabet.
pub(super) fn is_phonetic(cell: &str) -> bool {
    cell.starts_with(['[', '/', '［', '【']) && cell.ends_with([']', '/', '］', '】'])
        || cell.contains([
            'ˈ', 'ˌ', 'ː', 'ɪ', 'ʊ', 'ʌ', 'ʃ', 'ʒ', 'ɑ', 'ɒ', 'ɜ', 'ʁ', 'ə', 'ɔ', 'ɛ', 'æ',
        ])
}

/// Whether a cell is for a program: an address, a file's name, an identifier or a time stamp.
pub(super) fn is_technical(cell: &str) -> bool {
    const MEDIA: [&str; 7] = [".mp3", ".wav", ".ogg", ".jpg", ".png", ".gif", ".svg"];
    let digits = cell.bytes().filter(u8::is_ascii_digit).count();
    // Pinyin has a digit for each syllable, and a sum has its signs.
    let is_identifier = digits > 2
        && 3 * digits > cell.len()
        && cell.contains(char::is_alphabetic)
        && cell.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_:.".contains(symbol));
    is_identifier || cell.contains("://") || MEDIA.iter().any(|ending| cell.ends_with(ending))
}

pub(super) fn is_in_brackets(cell: &str) -> bool {
    cell.starts_with(opens) && cell.ends_with(closes)
}

pub(super) fn is_kana(cell: &str) -> bool {
    let mut letters = cell.chars().filter(|symbol| symbol.is_alphabetic()).peekable();
    letters.peek().is_some() && letters.all(|symbol| ('\u{3040}'..'\u{3100}').contains(&symbol))
}

/// Whether a text is made of the syllables of Japanese, in Latin letters.
pub(super) fn is_romaji(cell: &str) -> bool {
    const ONSETS: &str =
        "k s t n h m y r w g z d b p f j sh ch ts ky ny hy my ry gy by py kk ss tt pp ssh tch cch";
    let letters = sound(cell);
    let mut onsets = letters.split(['a', 'e', 'i', 'o', 'u']);
    let is_onset = |onset: &str| onset.is_empty() || has_word(ONSETS, onset);
    matches!(onsets.next_back(), Some("" | "n"))
        && onsets
            .all(|onset| is_onset(onset) || onset.strip_prefix(['n', 'm']).is_some_and(is_onset))
}

/// Roughly how a text in any script sounds, in small ASCII letters.
pub(super) fn sound(text: &str) -> String {
    deunicode(text)
        .chars()
        .filter(char::is_ascii_alphabetic)
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// Whether two [`sound`]s share at least half of their pairs of letters.
pub(super) fn sound_alike(one: &str, other: &str) -> bool {
    let pairs = |text: &str| BTreeSet::from_iter(text.bytes().zip(text.bytes().skip(1)));
    let (ours, theirs) = (pairs(one), pairs(other));
    // Arabic and Hebrew write few vowels.
    let consonants = |text: &str| text.replace(['a', 'e', 'i', 'o', 'u', 'y', 'w'], "");
    !one.is_empty() && one == other
        || consonants(one).len() > 1 && consonants(one) == consonants(other)
        || 4 * ours.intersection(&theirs).count() >= (ours.len() + theirs.len()).max(1)
}
