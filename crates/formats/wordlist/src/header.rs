//! Tells a row that names the columns from a pair.

use crate::book::Row;
use crate::cell::fold;

/// What columns are called. Each line is one idea, so `word, 单词` is a pair and `word, 释义` a header.
const NAMES: [&str; 26] = [
    "word words term terms vocabulary vocab phrase 单词 單詞 單字 生词 词语 词汇 词 短语 术语 単語 단어 wort begriff vokabel mot terme palabra término palavra termo слово",
    "meaning meanings definition definitions 释义 釋義 意思 词义 含义 解释 定义 意味 뜻 의미 bedeutung définition sens significado definición definição значение",
    "translation 翻译 翻譯 译文 übersetzung traduction traducción tradução перевод",
    "question questions problem prompt sum 问题 問題 题目 算式 frage aufgabe pregunta pergunta вопрос",
    "answer answers result 答案 结果 得数 答え antwort lösung réponse respuesta resposta ответ",
    "front 正面 vorderseite recto",
    "back 背面 反面 rückseite verso",
    "hanzi character characters 汉字 漢字 生字",
    "simplified 简体",
    "traditional 繁体 繁體",
    "pinyin pronunciation reading 拼音 注音 读音 音标",
    "example sentence 例句",
    "english en 英文 英语 英語 영어 englisch anglais inglés inglês английский",
    "chinese mandarin zh cn 中文 汉语 漢語 中国語 중국어 chinesisch chinois chino китайский",
    "french fr 法语 français französisch francés",
    "german de 德语 deutsch allemand alemán",
    "spanish es 西班牙语 español spanisch espagnol",
    "italian 意大利语 italiano italienisch italien",
    "portuguese 葡萄牙语 português",
    "russian 俄语 русский",
    "japanese 日语 日文 日本語",
    "korean 韩语 한국어",
    "vietnamese 越南语 tiếngviệt",
    "thai 泰语 ไทย",
    "arabic 阿拉伯语",
    "latin latein",
];

/// The ideas that a cell is made of, one bit each, if it holds nothing else: `中文释义`.
fn ideas(cell: &str) -> Option<u32> {
    let folded = fold(cell);
    let name =
        folded.split('(').next().unwrap_or_default().replace(|c: char| !c.is_alphabetic(), "");
    let (mut rest, mut found) = (name.as_str(), 0);
    while !rest.is_empty() {
        let known = NAMES
            .iter()
            .zip(0..)
            .flat_map(|(line, bit)| line.split(' ').map(move |name| (name, bit)));
        // Two letters are a language only by themselves: `ende` is a word.
        let fits =
            |known: &str| if known.len() == 2 { name == known } else { rest.starts_with(known) };
        let (known, bit) =
            known.filter(|(known, _)| fits(known)).max_by_key(|(known, _)| known.len())?;
        (rest, found) = (&rest[known.len()..], found | 1 << bit);
    }
    (found != 0).then_some(found)
}

/// Whether a text has no letters, ASCII letters only, or others.
fn script(text: &str) -> (bool, bool) {
    let letters = || text.chars().filter(|symbol| symbol.is_alphabetic());
    (letters().next().is_some(), letters().any(|symbol| symbol >= '\u{370}'))
}

/// Whether a row names these columns of the rows below it.
pub(crate) fn is_header(row: &Row, columns: [usize; 2], below: &[Row]) -> bool {
    let is_unlike = |column: usize| {
        let mut cells = below.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        below.len() > 1 && cells.all(|cell| script(cell) != script(row.cell(column)))
    };
    match columns.map(|column| ideas(row.cell(column))) {
        [Some(one), Some(other)] => one != other,
        [None, None] => {
            columns.into_iter().all(|column| is_unlike(column) && script(row.cell(column)).0)
        }
        _ => columns.into_iter().any(is_unlike) || row.filled().filter_map(ideas).count() > 2,
    }
}
