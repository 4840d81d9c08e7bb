//! What others show of the site: a chat app's preview of a link, and an installed site's entry.

use std::path::Path;

use anyhow::Result;
use i18n::{Locale, Text};
use serde_json::{Map, Value, json};

use crate::{Files, read};

const PREVIEW: &str = "preview.jpg";
/// `npm run pictures` remakes them. The game never fetches them, so they are not stored for offline use.
const PICTURES: [&str; 3] = [PREVIEW, "screenshot-narrow.jpg", "screenshot-wide.jpg"];
/// By the names that `App::open_shortcut` knows.
const SHORTCUTS: [(&str, Text); 4] = [
    ("journey", i18n::journey::JOURNEY),
    ("daily", i18n::menu::DAILY),
    ("words", i18n::pairs::WORD_PAIRS),
    ("together", i18n::together::TOGETHER),
];

pub(crate) fn pictures(root: &Path) -> Result<Files> {
    let picture = |name: &str| Ok((name.into(), read(&root.join("web/pictures").join(name))?));
    PICTURES.into_iter().map(picture).collect()
}

/// Chat apps want a whole address. Where the build knows none, `serve` completes this one.
pub(crate) fn preview_address(site: Option<&str>) -> String {
    match site {
        Some(site) => {
            let folder = site.trim_end_matches("index.html").trim_end_matches('/');
            format!("{folder}/{PREVIEW}")
        }
        None => PREVIEW.into(),
    }
}

/// The manifest's `shortcuts`.
pub(crate) fn shortcuts() -> String {
    let shortcut = |(place, name): (&str, Text)| {
        let names = Locale::ALL.iter().map(|&it| (it.tag().to_owned(), name.get(it).into()));
        json!({
            "url": format!("./?open={place}"),
            "name": name.get(Locale::ENGLISH),
            "name_localized": Map::from_iter(names),
        })
    };
    Value::from(SHORTCUTS.map(shortcut)).to_string()
}
