//! The names of the languages that a side of a list can be given. Any other goes by its tag.

use wordlist::{LanguageTag, fold};

/// A line for each: its tag, its own name, and the English name that also finds it.
const NAMES: &str = "\
en|English|
en-GB|English (UK)|British
en-US|English (US)|American
zh-Hans|简体中文|Chinese Mandarin
zh-Hant|繁體中文|Chinese Mandarin
es|Español|Spanish
fr|Français|French
de|Deutsch|German
ja|日本語|Japanese
ko|한국어|Korean
it|Italiano|Italian
pt|Português|Portuguese
pt-BR|Português (Brasil)|Portuguese
pt-PT|Português (Portugal)|Portuguese
ru|Русский|Russian
ar|العربية|Arabic
id|Bahasa Indonesia|Indonesian
ms|Bahasa Melayu|Malay
ca|Català|Catalan
cs|Čeština|Czech
cy|Cymraeg|Welsh
da|Dansk|Danish
fil|Filipino|Tagalog
ga|Gaeilge|Irish
hr|Hrvatski|Croatian
sw|Kiswahili|Swahili
la|Latina|Latin
hu|Magyar|Hungarian
nl|Nederlands|Dutch
nb|Norsk|Norwegian
zh-Latn|Pinyin|Chinese
pl|Polski|Polish
ro|Română|Romanian
fi|Suomi|Finnish
sv|Svenska|Swedish
vi|Tiếng Việt|Vietnamese
tr|Türkçe|Turkish
el|Ελληνικά|Greek
bg|Български|Bulgarian
sr|Српски|Serbian
uk|Українська|Ukrainian
he|עברית|Hebrew
fa|فارسی|Persian
ur|اردو|Urdu
hi|हिन्दी|Hindi
bn|বাংলা|Bengali
ta|தமிழ்|Tamil
th|ไทย|Thai
yue|粵語|Cantonese";

/// Each tag and name, with the whole line.
fn all() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    NAMES.lines().filter_map(|line| {
        let mut fields = line.split('|');
        Some((fields.next()?, fields.next()?, line))
    })
}

pub(super) fn name(tag: &LanguageTag) -> &str {
    all().find(|(known, ..)| *known == tag.as_str()).map_or(tag.as_str(), |(_, name, _)| name)
}

/// The languages that a search finds. The text itself is among them if it is a tag, and comes first
/// if it is a known one.
pub(super) fn matching(search: &str) -> Vec<LanguageTag> {
    let (wanted, typed) = (fold(search), search.parse::<LanguageTag>().ok());
    let found = all().filter(|(.., line)| fold(line).contains(&wanted));
    let mut tags: Vec<LanguageTag> = found.filter_map(|(tag, ..)| tag.parse().ok()).collect();
    tags.sort_by_key(|tag| Some(tag) != typed.as_ref());
    tags.extend(typed.filter(|typed| !tags.contains(typed)));
    tags
}
