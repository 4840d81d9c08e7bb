//! What columns are called in a header, and what each name says about its column.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::fold;

/// What a column is for, by its name. A name of several words has the last of their roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// Either side of a pair, such as a language.
    Side,
    Term,
    Meaning,
    /// Something about a pair: its pronunciation, its unit or an example.
    Aside,
}

/// Each line is one idea, so `word, 单词` is a pair and `word, 释义` a header.
const NAMES: [(Role, &str); 63] = [
    (
        Role::Term,
        "word words term terms vocabulary vocab phrase 单词 單詞 單字 生词 词语 词汇 词 短语 术语 単語 단어 wort begriff vokabel mot terme palabra término palavra termo слово expression headword lemma vokabeln wörter mots palabras kata từ 詞語 語彙",
    ),
    (
        Role::Meaning,
        "meaning meanings definition definitions 释义 釋義 意思 词义 含义 解释 定义 意味 뜻 의미 bedeutung définition sens significado definición definição значение def gloss arti nghĩa 詞義 解釋",
    ),
    (
        Role::Meaning,
        "translation 翻译 翻譯 译文 übersetzung traduction traducción tradução перевод translations trans terjemahan 訳 和訳 번역",
    ),
    (
        Role::Term,
        "question questions problem prompt sum 问题 問題 题目 算式 frage aufgabe pregunta pergunta вопрос q 問 问 문제 질문",
    ),
    (
        Role::Meaning,
        "answer answers result 答案 结果 得数 答え antwort lösung réponse respuesta resposta ответ a solution 答 정답",
    ),
    (Role::Term, "front 正面 vorderseite recto"),
    (Role::Meaning, "back 背面 反面 rückseite verso"),
    (Role::Term, "hanzi character characters 汉字 漢字 生字 kanji"),
    (Role::Term, "simplified 简体"),
    (Role::Side, "traditional 繁体 繁體"),
    (
        Role::Aside,
        "pinyin pronunciation reading 拼音 注音 读音 音标 phonetic phonetics phone ipa transcription transliteration romanization romanisation romaji kana hiragana furigana zhuyin jyutping aussprache lautschrift prononciation pronunciación транскрипция 音標 发音 發音 讀音 読み よみ 読み方 假名 발음",
    ),
    (
        Role::Aside,
        "example sentence 例句 examples sentences beispiel beispielsatz exemple ejemplo exemplo пример 例文 예문",
    ),
    (Role::Side, "english en 英文 英语 英語 영어 englisch anglais inglés inglês английский"),
    (
        Role::Side,
        "chinese mandarin zh cn 中文 汉语 漢語 中国語 중국어 chinesisch chinois chino китайский 中國語",
    ),
    (
        Role::Side,
        "french fr 法语 français französisch francés francais 法文 フランス語 французский",
    ),
    (Role::Side, "german de 德语 deutsch allemand alemán немецкий ドイツ語"),
    (Role::Side, "spanish es 西班牙语 español spanisch espagnol espanol испанский"),
    (Role::Side, "italian 意大利语 italiano italienisch italien"),
    (Role::Side, "portuguese 葡萄牙语 português"),
    (Role::Side, "russian 俄语 русский russisch ru"),
    (Role::Side, "japanese 日语 日文 日本語 ja jp 일본어"),
    (Role::Side, "korean 韩语 한국어 ko 韓語 韓国語"),
    (Role::Side, "vietnamese 越南语 tiếngviệt"),
    (Role::Side, "thai 泰语 ไทย"),
    (Role::Side, "arabic 阿拉伯语"),
    (Role::Side, "latin latein"),
    (Role::Side, "dutch nederlands niederländisch nl"),
    (Role::Side, "swedish svenska sv"),
    (Role::Side, "norwegian norsk"),
    (Role::Side, "danish dansk"),
    (Role::Side, "finnish suomi"),
    (Role::Side, "polish polski pl"),
    (Role::Side, "czech čeština"),
    (Role::Side, "turkish türkçe"),
    (Role::Side, "greek ελληνικά"),
    (Role::Side, "hebrew עברית"),
    (Role::Side, "hindi हिन्दी"),
    (Role::Side, "indonesian indonesia"),
    (Role::Side, "ukrainian українська"),
    (Role::Side, "hungarian magyar"),
    (Role::Side, "welsh cymraeg"),
    (Role::Side, "irish gaeilge"),
    (Role::Side, "country countries 国家"),
    (Role::Side, "capital capitals 首都"),
    (Role::Side, "source"),
    (Role::Side, "target"),
    (Role::Side, "singular"),
    (Role::Side, "infinitive"),
    (Role::Side, "opposite antonym"),
    (Role::Side, "synonym"),
    (Role::Side, "fraction"),
    (Role::Side, "decimal"),
    (Role::Side, "percent percentage"),
    (Role::Aside, "pos partofspeech wordclass wordtype type wortart 词性 詞性 品詞 품사"),
    (Role::Aside, "gender article genus artikel genre género"),
    (Role::Aside, "plural"),
    (
        Role::Aside,
        "unit lesson chapter week section lektion kapitel unité leçon unidad урок 单元 單元 课 課 章节",
    ),
    (Role::Aside, "topic category theme group deck tag tags thema kategorie 分类 类别 主题"),
    (Role::Aside, "level difficulty grade 级别 等级 难度"),
    (Role::Aside, "note notes comment comments remark remarks hint notiz 备注 備註 備考"),
    (Role::Aside, "no nr id index rank 序号 序號 编号 番号 번호"),
    (Role::Aside, "audio image picture url link"),
    (Role::Aside, "frequency freq 词频"),
];

/// The line of [`NAMES`] that each word is on.
static IDEAS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let lines = NAMES.iter().enumerate();
    lines.flat_map(|(idea, (_, words))| words.split(' ').map(move |word| (word, idea))).collect()
});

/// No header's name has more bytes.
const LONGEST: usize = 48;

/// A column's name, as the ideas that it is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Name {
    /// One bit for each line of [`NAMES`].
    ideas: u64,
    pub(super) role: Role,
}

impl Name {
    /// `None` unless the cell holds nothing but known words, as `中文释义` does.
    pub(super) fn of(cell: &str) -> Option<Self> {
        let folded = fold(cell);
        let name = folded.split('(').next()?.replace(|symbol: char| !symbol.is_alphabetic(), "");
        // `q1` and `a1` are no names.
        if name.len() <= 2 && cell.contains(char::is_numeric) {
            return None;
        }
        let mut found = Self { ideas: 0, role: Role::Side };
        let mut rest = Some(name.as_str()).filter(|name| (1..=LONGEST).contains(&name.len()))?;
        while !rest.is_empty() {
            // One or two letters are a name only by themselves: `ende` is a word.
            let lengths =
                (1..=rest.len()).rev().filter(|&length| length > 2 || length == name.len());
            let mut known =
                lengths.filter_map(|length| Some((length, *IDEAS.get(rest.get(..length)?)?)));
            let (length, idea) = known.next()?;
            found = Self { ideas: found.ideas | 1 << idea, role: found.role.max(NAMES[idea].0) };
            rest = &rest[length..];
        }
        Some(found)
    }
}
