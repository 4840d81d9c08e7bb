//! The ways that a teacher may write a word which the data has in one form.

use crate::Language;

/// A word as it is looked up: in small letters and narrow forms, with no punctuation.
///
/// ```
/// # use lianliankan_emoji::key;
/// assert_eq!([key("Ｔ-Shirt!"), key("Ёж")], ["t shirt", "еж"]);
/// ```
pub fn key(word: &str) -> String {
    let plain = |symbol| match symbol {
        '！'..='～' => shifted(symbol, -0xfee0),
        'ё' | 'Ё' => 'е',
        _ => symbol,
    };
    // Russian for learners has an accent on the stressed vowel.
    let letters = word.chars().filter(|&symbol| symbol != '\u{301}').map(plain);
    let lower = String::from_iter(letters.flat_map(char::to_lowercase));
    let lower = lower.replace('ß', "ss").replace('œ', "oe");
    let words = lower.split(|symbol: char| !symbol.is_alphanumeric() && !"+=×÷%".contains(symbol));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

fn shifted(symbol: char, by: i32) -> char {
    char::from_u32(u32::from(symbol).wrapping_add_signed(by)).unwrap_or(symbol)
}

/// A text in hiragana, and in katakana.
pub(crate) fn in_kana(text: &str) -> [String; 2] {
    [('ァ'..='ヶ', -0x60), ('ぁ'..='ゖ', 0x60)].map(|(others, by)| {
        text.chars().map(|it| if others.contains(&it) { shifted(it, by) } else { it }).collect()
    })
}

/// A [`key`] without its article or classifier, if it has one.
pub fn without_article(key: &str, language: Language) -> Option<&str> {
    let articles = match language.primary() {
        "en" => "a pair of |a |an |the |some |my ",
        "de" => "der |die |das |ein |eine ",
        "es" => "el |la |los |las |un |una |unos |unas ",
        "fr" => "de la |de l |le |la |les |l |un |une |des |du ",
        "pt" => "o |a |os |as |um |uma ",
        "id" => "buah |sebuah |seekor |warna ",
        "vi" => "con |cái |quả |trái |chiếc |củ |quyển |cuốn |màu |số |đôi |ngôi ",
        "zh" => {
            "一个|一個|一只|一隻|一条|一條|一本|一辆|一輛|一头|一頭|一匹|一把|一朵|一棵|一支|一双|一雙"
        }
        _ => return None,
    };
    articles.split('|').find_map(|article| key.strip_prefix(article))
}

/// The keys to try for a cell, the most literal first.
pub(crate) fn keys(cell: &str, language: Language) -> Vec<String> {
    // `Hund, der`, `cat (n.)` and `n. 猫；猫咪` are known by their first meaning.
    let meaning = cell.strip_prefix("n.").unwrap_or(cell);
    let first = meaning.split([',', ';', '/', '(', '[', '，', '；', '、', '（']).next();
    let mut keys = vec![key(cell), key(first.unwrap_or_default())];
    keys.dedup();
    let word = keys.last().cloned().unwrap_or_default();
    let noun = without_article(&word, language);
    keys.extend(noun.map(String::from));
    // The kana as written come first: くも is a cloud, and クモ a spider.
    if language.tag() == "ja" {
        keys.extend(in_kana(&word));
    }
    // A German noun has a capital or an article. Without, `fliegen` is no plural of `Fliege`.
    if language.tag() != "de" || noun.is_some() || cell.starts_with(char::is_uppercase) {
        keys.extend(singulars(noun.unwrap_or(&word), language));
    }
    keys
}

/// What a word may be the regular plural of.
fn singulars(word: &str, language: Language) -> Vec<String> {
    let endings = match language.primary() {
        "en" => "s> ies>y ches>ch shes>sh sses>ss xes>x oes>o uses>us ves>f ves>fe",
        "es" => "s> ones>ón ines>ín les>l res>r nes>n jes>j ces>z",
        "fr" => "s> x> aux>al",
        "pt" => "s> res>r zes>z ões>ão ães>ão ns>m ais>al éis>el óis>ol",
        "de" => "en>e ln>l rn>r s> e> en> er>",
        "ru" => "ы> ы>а ки>к ки>ка ки>ко ги>г ги>га хи>х хи>ха ши>ша жи>ж чи>ч и>ь и>я",
        "id" => {
            let halves = word.split_once(' ').filter(|(one, other)| one == other);
            return Vec::from_iter(halves.map(|(one, _)| one.into()));
        }
        _ => "",
    };
    let replaced = endings.split(' ').filter_map(|rule| {
        let (plural, singular) = rule.split_once('>')?;
        Some([word.strip_suffix(plural)?, singular].concat())
    });
    let mut forms = Vec::from_iter(replaced.filter(|form| form.chars().count() > 2));
    if language.tag() == "de" {
        let plain = |form: &str| form.replace('ä', "a").replace('ö', "o").replace('ü', "u");
        let with_umlauts = forms.iter().map(String::as_str).chain([word]);
        // A plural in -en has no umlaut of its own: `Küchen` are not `Kuchen`.
        let plain = Vec::from_iter(with_umlauts.filter(|_| !word.ends_with("en")).map(plain));
        forms.extend(plain);
    }
    forms
}
