//! Reads one domain in every language, and holds each translation against the English.

use std::collections::{BTreeMap, BTreeSet};

use polib::catalog::Catalog;
use polib::message::MessageView;

use crate::language::{BUILT_IN, Language, NEXT_FORM, NEXT_LANGUAGE, Plurals};

/// One `.po` file, or why it cannot be read.
pub(crate) struct File {
    pub(crate) language: Language,
    pub(crate) text: Result<String, String>,
}

pub(crate) struct Domain {
    pub(crate) name: String,
    pub(crate) entries: BTreeMap<Key, Entry>,
}

/// `NAME`, or `NAME[7]` for a member of a table.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub(crate) name: String,
    pub(crate) index: Option<usize>,
}

pub(crate) struct Entry {
    pub(crate) is_plural: bool,
    /// Every form in every language, as the crate reads them at run time. A gap is empty.
    pub(crate) packed: String,
}

/// What is wrong with one message of a translation.
enum Fault {
    /// It awaits a translator. Outside the built-in languages, English shows meanwhile.
    Gap(String),
    Mistake(String),
}

type Messages<'a> = BTreeMap<Key, &'a dyn MessageView>;

impl Domain {
    /// The first file is the English one. Each fault names its file and key.
    pub(crate) fn read(name: &str, files: &[File]) -> Result<Self, Vec<String>> {
        let place = |file: &File, fault| format!("po/{}/{name}.po: {fault}", file.language.tag);
        let source = parse(&files[0]).map_err(|fault| vec![place(&files[0], fault)])?;
        let english = by_key(&source).map_err(|fault| vec![place(&files[0], fault)])?;
        let mut entries = BTreeMap::new();
        let mut faults = Vec::new();
        for (key, message) in &english {
            match check_english(key, &english) {
                Ok(packed) => {
                    entries.insert(key.clone(), Entry { is_plural: message.is_plural(), packed });
                }
                Err(fault) => faults.push(place(&files[0], format!("{key} {fault}"))),
            }
        }
        for (index, file) in files.iter().enumerate().skip(1) {
            let found = translate(file, &english, &mut entries);
            for (key, fault) in found.map_err(|fault| vec![place(file, fault)])? {
                match fault {
                    Fault::Gap(_) if index >= BUILT_IN => {}
                    Fault::Gap(why) | Fault::Mistake(why) => {
                        faults.push(place(file, format!("{key} {why}")));
                    }
                }
            }
        }
        if faults.is_empty() { Ok(Self { name: name.into(), entries }) } else { Err(faults) }
    }
}

impl Key {
    fn parse(key: &str) -> Option<Self> {
        let (name, index) = match key.strip_suffix(']').and_then(|key| key.split_once('[')) {
            Some((name, index)) => (name, Some(index.parse().ok()?)),
            None => (key, None),
        };
        let is_constant = name.starts_with(|first: char| first.is_ascii_uppercase())
            && name.chars().all(|symbol| matches!(symbol, 'A'..='Z' | '0'..='9' | '_'));
        is_constant.then(|| Self { name: name.into(), index })
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.name)?;
        self.index.map_or(Ok(()), |index| write!(formatter, "[{index}]"))
    }
}

fn parse(file: &File) -> Result<Catalog, String> {
    let text = file.text.as_ref()?.trim_start_matches('\u{feff}');
    if text.is_empty() {
        return Ok(Catalog::new(Default::default()));
    }
    let mut lines = String::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        // polib cuts off a string's quotes without looking at them, and can panic on a lone `#`.
        let is_string = line.ends_with('"') && line.matches('"').count() >= 2;
        if !(is_string || line.is_empty() || line.starts_with('#')) {
            return Err(format!("line {number} is neither a comment nor a quoted string"));
        }
        // It also joins messages that no blank line parts.
        if line.starts_with("msgctxt") && lines.ends_with("\"\n") {
            lines.push('\n');
        }
        if !line.starts_with('#') || line.starts_with("#,") {
            lines.extend([line, "\n"]);
        }
    }
    polib::po_file::parse_from_reader(lines.as_bytes()).map_err(|error| error.to_string())
}

fn by_key(catalog: &Catalog) -> Result<Messages<'_>, String> {
    let mut messages = Messages::new();
    // An obsolete message leaves its flags behind as a message with no text.
    for message in catalog.messages().filter(|message| !message.msgid().is_empty()) {
        let key = message.msgctxt().and_then(Key::parse).ok_or_else(|| {
            format!("{:?} needs a msgctxt such as NAME or NAME[0]", message.msgid())
        })?;
        if messages.insert(key.clone(), message).is_some() {
            return Err(format!("{key} is there twice"));
        }
    }
    Ok(messages)
}

fn english_forms(message: &dyn MessageView) -> Vec<&str> {
    [message.msgid()].into_iter().chain(message.msgid_plural().ok()).collect()
}

fn translated_forms(message: &dyn MessageView) -> Vec<&str> {
    let forms = message.msgstr_plural().into_iter().flatten().map(String::as_str);
    forms.chain(message.msgstr().ok()).collect()
}

fn check_english(key: &Key, english: &Messages) -> Result<String, String> {
    let message = english[key];
    if let Some(index) = key.index {
        let sibling = |index| english.get(&Key { name: key.name.clone(), index });
        if sibling(None).is_some() {
            return Err("is in a table that has the name of a text".into());
        }
        match sibling(Some(index.saturating_sub(1))) {
            None => return Err("follows a gap in its table".into()),
            Some(before) if before.is_plural() != message.is_plural() => {
                return Err("is in a table that mixes plurals with other texts".into());
            }
            Some(_) => {}
        }
    }
    if translated_forms(message).iter().any(|form| !form.is_empty()) {
        return Err("has a msgstr, but the English is its msgid".into());
    }
    let wanted = wanted_placeholders(message)?;
    if wanted.contains(&'n') && !message.is_plural() {
        return Err("has {n}, which is for the count of a plural".into());
    }
    if let Some((skipped, _)) = ('0'..='9').zip(&wanted).find(|(a, b)| a != *b && **b != 'n') {
        return Err(format!("skips {{{skipped}}}"));
    }
    pack(&english_forms(message), &wanted, Plurals::One)
}

/// Appends a language to the entries, and returns the faults of single messages.
fn translate(
    file: &File,
    english: &Messages,
    entries: &mut BTreeMap<Key, Entry>,
) -> Result<Vec<(Key, Fault)>, String> {
    let catalog = parse(file)?;
    let messages = by_key(&catalog)?;
    let extra = messages.keys().filter(|key| !english.contains_key(key));
    let obsolete = |key: &Key| (key.clone(), Fault::Gap("is not in the English file".into()));
    let mut faults: Vec<_> = extra.map(obsolete).collect();
    for (key, entry) in entries {
        entry.packed.push(NEXT_LANGUAGE);
        match check_translation(messages.get(key).copied(), english[key], file.language.plurals) {
            Ok(packed) => entry.packed += &packed,
            Err(fault) => faults.push((key.clone(), fault)),
        }
    }
    Ok(faults)
}

fn check_translation(
    message: Option<&dyn MessageView>,
    english: &dyn MessageView,
    plurals: Plurals,
) -> Result<String, Fault> {
    let gap = |why: &str| Fault::Gap(format!("{why}: the English is {:?}", english_forms(english)));
    let message = message.ok_or_else(|| gap("is missing"))?;
    let forms = translated_forms(message);
    if english_forms(message) != english_forms(english) {
        return Err(gap("is out of date"));
    } else if message.is_fuzzy() {
        return Err(gap("is marked as fuzzy"));
    } else if forms.contains(&"") {
        return Err(gap("is not translated"));
    }
    let last = [0, 1, 2, 5].map(|count| plurals.form(count)).into_iter().max().unwrap_or_default();
    if message.is_plural() && forms.len() != last + 1 {
        let why = format!("has {} plural forms, but needs {}", forms.len(), last + 1);
        return Err(Fault::Mistake(why));
    }
    let wanted = wanted_placeholders(english);
    wanted.and_then(|wanted| pack(&forms, &wanted, plurals)).map_err(Fault::Mistake)
}

fn wanted_placeholders(english: &dyn MessageView) -> Result<BTreeSet<char>, String> {
    placeholders(english.msgid_plural().unwrap_or(english.msgid()))
}

fn pack(forms: &[&str], wanted: &BTreeSet<char>, plurals: Plurals) -> Result<String, String> {
    for (index, form) in forms.iter().enumerate() {
        let found = placeholders(form)?;
        // A form that only ever means one may say so in words. Russian's also serves 21.
        let means_one = index == 0 && matches!(plurals, Plurals::One | Plurals::OneAndMillions);
        if let Some(name) = wanted.difference(&found).find(|&&name| name != 'n' || !means_one) {
            return Err(format!("lacks {{{name}}}: {form:?}"));
        }
        if let Some(name) = found.difference(wanted).next() {
            return Err(format!("has {{{name}}}, for which there is no value: {form:?}"));
        }
        if form.contains(|symbol: char| symbol.is_control() && symbol != '\n') {
            return Err(format!("has a control character: {form:?}"));
        }
    }
    Ok(forms.join(&NEXT_FORM.to_string()))
}

fn placeholders(wording: &str) -> Result<BTreeSet<char>, String> {
    let mut found = BTreeSet::new();
    let mut rest = wording;
    while let Some(at) = rest.find(['{', '}']) {
        let [b'{', name @ (b'0'..=b'9' | b'n'), b'}', ..] = rest.as_bytes()[at..] else {
            return Err(format!("has a brace that is not {{0}} to {{9}} or {{n}}: {wording:?}"));
        };
        found.insert(char::from(name));
        rest = &rest[at + 3..];
    }
    Ok(found)
}
