//! What the build script accepts, and what it says about the rest.

#[path = "../build/catalogue.rs"]
mod catalogue;
#[expect(dead_code, reason = "only the crate shows the names of languages")]
#[path = "../src/language.rs"]
mod language;

use catalogue::{Domain, File};
use lianliankan_i18n::{Locale, characters, domain, kinds, menu};

const HEADER: &str = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n";

fn text(key: &str, english: &str, translation: &str) -> String {
    format!("msgctxt {key:?}\nmsgid {english:?}\nmsgstr {translation:?}\n\n")
}

fn pairs(forms: &[&str]) -> String {
    let forms = forms.iter().enumerate().map(|(at, form)| format!("msgstr[{at}] {form:?}\n"));
    format!(
        "msgctxt \"P\"\nmsgid \"a pair\"\nmsgid_plural \"{{n}} pairs\"\n{}",
        forms.collect::<String>()
    )
}

fn file(tag: &str, text: String) -> File {
    let language = *language::LANGUAGES.iter().find(|language| language.tag == tag).unwrap();
    File { language, text: Ok(text) }
}

/// The faults, or else the compiled entries.
fn outcome(english: &str, russian: &str) -> String {
    let files = [file("en", [HEADER, english].concat()), file("ru", [HEADER, russian].concat())];
    describe(&files)
}

fn describe(files: &[File]) -> String {
    match Domain::read("d", files) {
        Ok(Domain { name, entries }) => {
            let each = entries.iter().map(|(key, it)| (key.to_string(), it.is_plural, &it.packed));
            format!("{name} {:?}", each.collect::<Vec<_>>())
        }
        Err(faults) => faults.join("\n"),
    }
}

#[test]
fn a_bad_translation_is_refused_by_file_key_and_cause() {
    let english = text("A", "Level {0}", "");
    for (russian, cause) in [
        (String::new(), "A is missing"),
        (text("A", "Level {0}", ""), "A is not translated"),
        (text("A", "Level {0}", "x"), "A lacks {0}"),
        (text("A", "Level {0}", "{0} {1}"), "A has {1}"),
        (text("A", "Level {0}", "{0} {"), "A has a brace"),
        (text("A", "Level {0}", "{0} {ы}"), "A has a brace"),
        (text("A", "Level {0}", "{0}\t"), "A has a control character"),
        (text("A", "Stage {0}", "{0}"), "A is out of date"),
        (format!("#, fuzzy\n{}", text("A", "Level {0}", "{0}")), "A is marked as fuzzy"),
        (text("A", "Level {0}", "{0}") + &text("B", "b", "b"), "B is not in the English"),
        (text("A", "Level {0}", "{0}") + &text("A", "b", "b"), "A is there twice"),
        ("msgctxt \"A\"\nmsgid \"Level {0}\"\nmsgstr \"{0} ы".into(), "line 6 is neither"),
    ] {
        let said = outcome(&english, &russian);
        assert!(said.starts_with(&format!("po/ru/d.po: {cause}")), "{said}");
    }
}

#[test]
fn beyond_the_built_in_languages_a_gap_is_left_empty_but_a_mistake_is_refused() {
    let said = |german: String| {
        let texts = [("en", text("A", "a", "")), ("zh-Hans", text("A", "a", "甲")), ("de", german)];
        let header = |body: &str| if body.is_empty() { "" } else { HEADER };
        describe(&texts.map(|(tag, body)| file(tag, [header(&body), &body].concat())))
    };
    for gap in [String::new(), text("A", "a", ""), text("A", "old", "x"), text("B", "b", "x")] {
        assert_eq!(said(gap), format!("d {:?}", [("A", false, "a\0甲\0")]));
    }
    assert!(said(text("A", "a", "{0}")).starts_with("po/de/d.po: A has {0}"));
}

#[test]
fn bad_english_is_refused_too() {
    for (english, cause) in [
        (text("A", "{1}", ""), "A skips {0}"),
        (text("A", "{0} pair{s}", ""), "A has a brace"),
        (text("A", "{n}", ""), "A has {n}"),
        (text("A", "a", "b"), "A has a msgstr"),
        (text("A[1]", "a", ""), "A[1] follows a gap"),
        (text("a b", "a", ""), "\"a\" needs a msgctxt"),
    ] {
        let said = outcome(&english, "");
        assert!(said.starts_with(&format!("po/en/d.po: {cause}")), "{said}");
    }
}

#[test]
fn a_plural_has_its_languages_forms_and_shows_its_count() {
    let said = |forms| outcome(&pairs(&["", ""]), &pairs(forms));
    assert!(said(&["{n} a", "{n} b"]).ends_with("P has 2 plural forms, but needs 3"));
    assert!(said(&["a", "{n} b", "{n} c"]).contains("P lacks {n}"));
    let compiled = [("P", true, "a pair\u{1}{n} pairs\0{n} a\u{1}{n} b\u{1}{n} c")];
    assert_eq!(said(&["{n} a", "{n} b", "{n} c"]), format!("d {compiled:?}"));
}

#[test]
fn a_file_as_editors_save_it_reads_like_a_clean_one() {
    let english = text("A", "a", "") + &text("B", "b", "");
    let clean = outcome(&english, &(text("A", "a", "аб") + &text("B", "b", "в")));
    let saved = format!(
        "\u{feff}#\n# Note\n{HEADER}#\nmsgctxt \"B\"\nmsgid \"b\" \nmsgstr \"в\"\n\
         msgctxt \"A\"\nmsgid \"a\"\nmsgstr \"\"\n\"а\"\n  \"б\"\n\n#, fuzzy\n#~ msgid \"old\"\n"
    );
    let files = [file("en", [HEADER, &english].concat()), file("ru", saved.replace('\n', "\r\n"))];
    assert!(clean.starts_with("d "), "{clean}");
    assert_eq!(describe(&files), clean);
}

#[test]
fn the_listing_holds_constants_and_tables() {
    assert!(domain("menu").any(|entry| entry == ("BACK", menu::BACK)));
    assert!(domain("kinds").any(|entry| entry == ("PICTURES[10]", kinds::PICTURES[10])));
    assert_eq!(kinds::PICTURES[10].get(Locale::ENGLISH), "mushroom");
    let has_cat = |name| characters(Locale::CHINESE, |it| it == name).any(|symbol| symbol == '猫');
    assert!(has_cat("kinds") && !has_cat("gravity"));
}
