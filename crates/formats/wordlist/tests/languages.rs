//! Guessing the language of a side.

use lianliankan_wordlist::List;

/// The guess for these questions, each with this answer.
fn guess(questions: &str, answer: &str, player: &str) -> String {
    let mut list =
        List::new(Default::default(), questions.split(',').map(|it| [it, answer])).unwrap();
    list.guess_languages(player);
    list.languages[0].as_ref().map(ToString::to_string).unwrap_or_default()
}

#[test]
fn a_few_words_of_a_first_lesson_give_their_language() {
    let lessons = [
        ("en", "red,blue,green,yellow,black"),
        ("en", "apple,banana,orange,pear"),
        ("en", "cat,dog"),
        ("en", "station,school,train"),
        ("en", "run [rʌn],bad /bæd/,mother [ˈmʌðə]"),
        ("fr", "rouge,bleu,vert,jaune,noir"),
        ("fr", "chat,chien,maison,pomme"),
        ("de", "Montag,Dienstag,Mittwoch,Donnerstag,Freitag"),
        ("de", "der Hund,die Katze"),
        ("es", "rojo,azul,verde,amarillo,negro"),
        ("pt", "cão,gato,coelho,galinha"),
        ("it", "il cane,il gatto,la mucca"),
        ("nl", "het huis,de tuin,blij"),
        ("id", "kucing,anjing,burung,ikan"),
        ("vi", "con mèo,quả táo,màu đỏ"),
        ("pl", "żółty,czerwony,książka"),
        ("tr", "kırmızı,yeşil,öğretmen"),
        ("zh-Latn", "nǐ hǎo,māo,gǒu"),
        ("ru", "кошка,собака"),
        ("uk", "кіт,собака"),
        ("ar", "قطة,كلب"),
        ("ko", "고양이,개"),
        ("ja", "日本語,学生,食べる"),
        ("ja", "駅,電車,学校"),
        ("zh-Hans", "n. 书,adj. 大的"),
        ("zh-Hant", "學生,老師"),
        ("", "3 x 4,5 x 6"),
        ("", "🍎,🍌"),
    ];
    let guesses = lessons.map(|(tag, words)| (tag, guess(words, "1", "en"), words));
    assert_eq!(Vec::from_iter(guesses.iter().filter(|it| it.0 != it.1)), [] as [&_; 0]);
}

#[test]
fn borrowed_words_beside_another_script_are_english() {
    for words in ["pizza,pasta,salad,rice,tomato,potato", "China,Canada,Australia,America,Japan"] {
        assert_eq!(guess(words, "词", "zh-Hans"), "en");
    }
    assert_eq!(guess("le chat,le chien,la souris", "词", "zh-Hans"), "fr");
}

#[test]
fn characters_that_all_share_go_by_the_rest_of_the_list_and_then_by_the_player() {
    assert_eq!(guess("山,川", "やま", "en"), "ja");
    assert_eq!(guess("山,书", "やま", "en"), "zh-Hans");
    let guesses = ["en", "ja", "zh-Hant"].map(|player| guess("山,川", "hill", player));
    assert_eq!(guesses, ["zh-Hans", "ja", "zh-Hant"]);
}
