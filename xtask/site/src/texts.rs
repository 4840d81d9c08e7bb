//! The catalogue's `page` domain, for the files that speak before the game has loaded.

use i18n::Locale;
use serde_json::{Map, Value};

const DOMAIN: &str = "page";

/// A module that holds every text in every language.
pub(crate) fn script() -> String {
    let wordings = |locale| {
        let texts = i18n::domain(DOMAIN).map(|(key, text)| (key.into(), text.get(locale).into()));
        Value::Object(texts.collect())
    };
    let all: Map<_, _> = Locale::ALL.iter().map(|&it| (it.tag().into(), wordings(it))).collect();
    let keys: Vec<_> = i18n::domain(DOMAIN).map(|(key, _)| format!("'{key}'")).collect();
    let (keys, all) = (keys.join(" | "), Value::Object(all));
    format!(
        "/** @type {{Record<string, Record<{keys}, string>>}} */\nexport const TEXTS = {all};\n"
    )
}

/// Puts the English in for `{{KEY}}`, and another language for `{{KEY tag}}`.
pub(crate) fn fill(file: &str, template: &str) -> String {
    let escape = if file.ends_with(".html") { for_html } else { for_json };
    let mut filled = template.to_owned();
    for (key, text) in i18n::domain(DOMAIN) {
        filled = filled.replace(&format!("{{{{{key}}}}}"), &escape(text.get(Locale::ENGLISH)));
        for &locale in Locale::ALL {
            let placeholder = format!("{{{{{key} {}}}}}", locale.tag());
            filled = filled.replace(&placeholder, &escape(text.get(locale)));
        }
    }
    filled
}

pub(crate) fn for_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// Escapes a text for a JSON string, without the quotes, which the template has.
fn for_json(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].into()
}
