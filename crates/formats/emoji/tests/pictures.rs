//! The data as a teacher meets it. A model wrote these lists and labelled them.

use lianliankan_emoji::{CLASSIC, Dictionary, Emoji, File, Language, Names, best_dictionary};

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

fn dictionary(tag: &str) -> Dictionary {
    Dictionary::of(language(tag)).unwrap()
}

fn emoji(text: &str) -> Emoji {
    Emoji::parse(text).unwrap()
}

/// In `pictures`, `-` is none.
#[track_caller]
fn proposes(tag: &str, words: &str, pictures: &str) {
    let proposed = dictionary(tag).propose(&Vec::from_iter(words.split('|')));
    assert_eq!(proposed, Vec::from_iter(pictures.split(' ').map(Emoji::parse)), "{words}");
}

#[test]
fn plain_words_get_their_pictures_in_every_language() {
    for (tag, words) in [
        ("en", "apple|banana|carrot|dog|because"),
        ("es", "la manzana|el plátano|zanahorias|Perro|porque"),
        ("fr", "une pomme|la banane|des carottes|le chien|parce que"),
        ("de", "die Äpfel|Banane, die|Karotten|der Hund|weil"),
        ("pt", "a maçã|banana|cenouras|o cachorro|porque"),
        ("id", "buah apel|pisang|wortel|anjing|karena"),
        ("vi", "quả táo|chuối|củ cà rốt|con chó|bởi vì"),
        ("zh", "一个苹果|香蕉|胡萝卜|狗（gǒu）|因为"),
        ("zh-TW", "蘋果|香蕉|紅蘿蔔|狗|因為"),
        ("ja", "リンゴ|ばなな|にんじん|犬|だから"),
        ("ko", "사과|바나나|당근|개|왜냐하면"),
        ("ru", "я\u{301}блоко|бананы|морковь|собака|потому что"),
    ] {
        proposes(tag, words, "🍎 🍌 🥕 🐕 -");
    }
}

#[test]
fn a_word_that_only_goes_with_a_picture_gets_none() {
    proposes("en", "slow|big|yesterday|the|news|animal|Monday|table|spring", "- - - - - - - - -");
    proposes("de", "zehn|elf|zwölf|fliegen|Küche|Reise", "🔟 - - - - -");
    proposes("fr", "plus|moins|vers|heure", "- - - -");
    proposes("es", "más|menos|se llama|sobre", "- - - -");
    proposes("zh", "梅花|灰心|可能|东西", "- - - -");
}

#[test]
fn neighbours_tell_the_sense_of_a_word() {
    proposes("en", "red|orange|green", "🔴 🟠 🟢");
    proposes("en", "apple|orange|pear", "🍎 🍊 🍐");
    proposes("en", "cat|mouse|fly|chicken|bat|dog", "🐈 🐁 🪰 🐔 🦇 🐕");
    proposes("en", "rice|chicken|bread", "🍚 🍗 🍞");
    proposes("en", "computer|mouse|keyboard", "💻 🖱 ⌨");
    proposes("en", "run|fly|watch|swim", "🏃 - - 🏊");
    proposes("en", "France|Turkey|Japan", "🇫🇷 🇹🇷 🇯🇵");
    proposes("ko", "비|눈|바람", "🌧 ❄ 🌬");
    proposes("ko", "귀|눈|입", "👂 👁 👄");
    proposes("ja", "め|はな|くち", "👁 👃 👄");
}

#[test]
fn a_column_is_read_in_the_language_that_knows_most_of_it() {
    for (tag, words) in [
        ("de", ["Tiger", "Hund", "Katze", "Pferd"]),
        ("pt", ["gato", "cavalo", "coelho", "leão"]),
        ("zh-Hant", ["蘋果", "貓", "飛機", "雞"]),
        ("ja", ["猫", "犬", "うさぎ", "馬"]),
    ] {
        let best = best_dictionary(&words, &Language::writing(&words)).unwrap();
        assert_eq!(best.language(), language(tag));
    }
}

#[test]
fn a_search_finds_keywords_beginnings_and_a_typed_emoji() {
    let english = dictionary("en");
    assert_eq!(english.search("apple")[..2], [emoji("🍎"), emoji("🍏")]);
    assert!(english.search("mouse").contains(&emoji("🖱")));
    assert!(english.search("fruit").contains(&emoji("🍌")));
    assert!(english.search("gira").contains(&emoji("🦒")));
    assert_eq!(english.search(" 👍🏽 "), [emoji("👍🏽")]);
    assert_eq!(english.search("?"), []);
}

#[test]
fn a_name_or_a_clue_never_gives_the_answer_away() {
    let (names, apple) = (Names::of(language("en")).unwrap(), emoji("🍎"));
    assert_eq!(names.name_apart_from(apple, &["苹果"]), Some("red apple"));
    assert_eq!(names.name_apart_from(apple, &["Apples"]), None);
    let clues = names.clues(apple, &["apple", "food"]);
    assert!(!clues.is_empty() && !clues.contains(&"food"), "{clues:?}");
}

#[test]
fn every_emoji_has_its_own_drawing_in_a_small_file() {
    assert!(Emoji::all().count() > 3500);
    for emoji in Emoji::all() {
        assert_eq!(Emoji::parse(emoji.text()), Some(emoji));
        assert!(emoji.drawing().unwrap().starts_with("<path "), "{emoji:?}");
    }
    assert!(CLASSIC.iter().all(|it| Emoji::parse(&it.to_string()).is_some()));
    assert!(File::all().all(|file| file.packed().unwrap().len() < 50_000));
}

#[test]
fn a_cut_or_foreign_file_is_refused() {
    let file = File::Sheet(0);
    let packed = file.packed().unwrap();
    assert!(!file.load(&packed[..packed.len() / 2]) && !file.load(b"<!doctype html>"));
    assert!(file.load(packed));
}
