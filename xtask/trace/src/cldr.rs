//! Reads the emoji annotations of Unicode CLDR from its npm packages.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use emoji::Language;
use serde_json::Value;

/// Each package, and the name of its folder and of its outermost key. The second has flags and keycaps.
const PACKAGES: [(&str, &str); 2] = [
    ("cldr-annotations-full", "annotations"),
    ("cldr-annotations-derived-full", "annotationsDerived"),
];

#[derive(Default)]
pub(crate) struct Annotation {
    pub(crate) name: String,
    pub(crate) keywords: Vec<String>,
}

/// By each emoji's text, which has no U+FE0F.
pub(crate) fn read(packages: &Path, language: Language) -> Result<BTreeMap<String, Annotation>> {
    let locale = if language.tag() == "zh-Hant" { language.tag() } else { language.primary() };
    let mut all = BTreeMap::new();
    for (package, folder) in PACKAGES {
        let path = packages.join(package).join(folder).join(locale).join("annotations.json");
        let file = fs::read(&path).with_context(|| format!("reading {}", path.display()))?;
        let file: Value = serde_json::from_slice(&file)?;
        for (emoji, entry) in file[folder]["annotations"].as_object().context("no annotations")? {
            let texts = |key: &str| {
                let values = entry[key].as_array().into_iter().flatten();
                values.filter_map(Value::as_str).map(String::from)
            };
            let name = texts("tts").next().unwrap_or_default();
            all.insert(emoji.clone(), Annotation { name, keywords: texts("default").collect() });
        }
    }
    Ok(all)
}

pub(crate) fn is_skin_tone(symbol: char) -> bool {
    ('🏻'..='🏿').contains(&symbol)
}
