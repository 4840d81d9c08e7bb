//! Reads JSON: a list of objects or of rows, or an object from each question to its answer, also
//! where they lie inside other objects.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::markup::Markup;
use super::names::{Name, Role};
use super::table::{Content, MAX_ROWS, Row, Sheet, Style, Table};
use crate::cell::clean;
use crate::{ListError, MAX_CELLS};

/// Fields past this many are left out.
const MOST_FIELDS: usize = 64;

/// A JSON value whose objects keep their order and their repeated keys.
enum Node {
    Text(String),
    List(Vec<Node>),
    Object(Vec<(String, Node)>),
}

/// One entry of a list: its cells, each under its key if it has one.
type Entry = Vec<(String, String)>;

/// `None` unless the text is meant as JSON.
pub(super) fn sheets(text: &str, markup: Option<bool>) -> Option<Result<Vec<Sheet>, ListError>> {
    // A comment or the fence of a copied block may stand around it.
    let is_around = |line: &str| line.starts_with(['#', '/', '`']);
    let lines = text.lines().map(|line| if is_around(line) { "" } else { line });
    lines.clone().find(|line| !line.trim().is_empty())?.trim_start().strip_prefix(['[', '{'])?;
    let text = &Vec::from_iter(lines).join("\n");
    let inside = text.trim_start().strip_prefix(['[', '{'])?.trim_start();
    if inside.starts_with(['"', '[', '{']) && text.matches(',').count() > MAX_CELLS {
        return Some(Err(ListError::TooManyCells));
    }
    let values: Result<Vec<Node>, _> =
        serde_json::Deserializer::from_str(text).into_iter().collect();
    let root = match values {
        Ok(mut values) if values.len() == 1 => values.pop()?,
        Ok(values) => Node::List(values),
        // `[ɑː] car` and `{{c1::gap}}` start typed lines.
        Err(error) => {
            let is_json = inside.trim_start_matches(['[', '{', ' ', '\n', '\t']).starts_with('"');
            return is_json.then(|| Err(ListError::BrokenJson(error.line())));
        }
    };
    let mut found = Vec::new();
    gather(&root, "", &mut found);
    // Sections with the same fields are one list.
    let mut lists: Vec<(&str, Vec<Entry>)> = Vec::new();
    for (name, entries) in found {
        let keys = |entries: &[Entry]| {
            Vec::from_iter(entries[0].iter().take(2).map(|(key, _)| key.clone()))
        };
        match lists.last_mut().filter(|(_, earlier)| keys(earlier) == keys(&entries)) {
            Some((_, earlier)) => earlier.extend(entries),
            None => lists.push((name, entries)),
        }
    }
    let are_several = lists.len() > 1;
    let sheet = |(number, (name, entries)): (usize, (&str, Vec<Entry>))| Sheet {
        name: if are_several { clean(&format!("{number} {name}")) } else { String::new() },
        content: content(&entries, markup),
    };
    Some(Ok((1..).zip(lists).map(sheet).collect()))
}

/// Finds each list of entries in a value, with the key that it is under.
fn gather<'a>(node: &'a Node, name: &'a str, found: &mut Vec<(&'a str, Vec<Entry>)>) {
    let children: Vec<(&str, &Node)> = match node {
        Node::Text(_) => return,
        Node::List(items) => items.iter().map(|item| (name, item)).collect(),
        Node::Object(fields) => fields.iter().map(|(key, value)| (key.as_str(), value)).collect(),
    };
    let is_object = matches!(node, Node::Object(_));
    let sections = Vec::from_iter(children.iter().filter(|(_, child)| child.is_section(is_object)));
    // An entry may have a list of its own, such as examples. It then has more words than a section has.
    let has_words = |child: &Node| {
        matches!(child, Node::Object(fields) if fields.iter().any(|(key, value)| {
            matches!(value, Node::Text(_)) && names_a_side(key)
        }))
    };
    if !sections.is_empty()
        && (is_object && sections.len() * 20 > children.len()
            || !sections.iter().any(|(_, child)| has_words(child)))
    {
        return sections.into_iter().for_each(|(name, child)| gather(child, name, found));
    }
    let entry = |(key, child): (&str, &Node)| {
        let mut entry = Entry::from_iter(is_object.then(|| (String::new(), key.into())));
        match child {
            // `[{"cat": "chat"}, {"dog": "chien"}]`
            Node::Object(fields) if !is_object && fields.len() == 1 => {
                entry.extend(
                    [fields[0].0.clone(), fields[0].1.text()].map(|cell| (String::new(), cell)),
                );
            }
            Node::Object(fields) => entry.extend(
                fields.iter().take(MOST_FIELDS).map(|(key, value)| (key.clone(), value.text())),
            ),
            Node::List(cells) if !is_object => entry
                .extend(cells.iter().take(MAX_ROWS + 1).map(|cell| (String::new(), cell.text()))),
            _ => entry.push((String::new(), child.text())),
        }
        entry
    };
    let entries = Vec::from_iter(children.into_iter().take(MAX_ROWS + 1).map(entry));
    found.extend((!entries.is_empty()).then_some((name, entries)));
}

fn names_a_side(key: &str) -> bool {
    Name::of(key).is_some_and(|name| name.role != Role::Aside)
}

fn content(entries: &[Entry], markup: Option<bool>) -> Content {
    if entries.iter().all(|entry| entry.len() == 1) {
        return Content::Text(
            entries.iter().map(|entry| entry[0].1.replace('\n', " ") + "\n").collect(),
        );
    }
    let mut keys: Vec<&str> = Vec::new();
    for (key, _) in entries.iter().flatten() {
        if !keys.contains(&key.as_str()) && keys.len() < MOST_FIELDS {
            keys.push(key);
        }
    }
    // Programs sort their keys, which would put `answer` before `question`.
    keys.sort_by_key(|key| {
        !key.is_empty() && Name::of(key).is_none_or(|name| name.role != Role::Term)
    });
    let has_keys = keys.iter().any(|key| !key.is_empty());
    let cells = |entry: &Entry| -> Vec<String> {
        let cell =
            |key: &&str| entry.iter().find(|(own, _)| own == key).map(|(_, cell)| cell.clone());
        match has_keys {
            true => keys.iter().map(|key| cell(key).unwrap_or_default()).collect(),
            false => entry.iter().map(|(_, cell)| cell.clone()).collect(),
        }
    };
    let records = Vec::from_iter((1..).zip(entries.iter().map(cells)));
    let markup = Markup::of(&records, markup, false);
    let names = has_keys.then(|| {
        Row::new(0, keys.iter().map(|key| if key.is_empty() { "word" } else { key }))
            .with(Style::Names)
    });
    let rows = records
        .iter()
        .map(|(line, cells)| Row::new(*line, cells.iter().map(|cell| markup.shown(cell))));
    let table = Table::of(names.into_iter().chain(rows));
    Content::Cells(Table { markup: markup.verdict(), runs_down: true, ..table }.into())
}

impl Node {
    /// The words in it. Several meanings are parted by semicolons.
    fn text(&self) -> String {
        let joined = |texts: Vec<String>| texts.join("; ");
        match self {
            Self::Text(text) => text.clone(),
            Self::List(items) => {
                joined(items.iter().map(Self::text).filter(|text| !text.is_empty()).collect())
            }
            Self::Object(fields) => {
                let is_side = |key: &str| key == "text" || names_a_side(key);
                let side = fields.iter().find(|(key, _)| is_side(key)).or(fields.first());
                side.map_or_else(String::new, |(_, value)| value.text())
            }
        }
    }

    /// Whether it holds entries, rather than being one.
    fn is_section(&self, is_in_object: bool) -> bool {
        match self {
            Self::Text(_) => false,
            Self::List(items) => {
                items.len() > 1
                    && items.iter().all(|item| !matches!(item, Self::Text(_)))
                    && (is_in_object || items.len() > 2)
            }
            Self::Object(fields) => {
                // The keys of an entry name its fields. Other keys are questions.
                let is_dictionary = is_in_object
                    && fields.len() > 1
                    && fields.iter().filter(|(key, _)| Name::of(key).is_some()).count() * 4
                        < fields.len();
                is_dictionary
                    || fields
                        .iter()
                        .any(|(_, value)| matches!(value, Self::List(_)) && value.is_section(true))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Text(String::new()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Node, E> {
        Ok(Node::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            list.extend((list.len() <= MAX_ROWS).then_some(item));
        }
        Ok(Node::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Node, A::Error> {
        let mut object = Vec::new();
        while let Some(field) = fields.next_entry()? {
            object.extend((object.len() <= MAX_ROWS).then_some(field));
        }
        Ok(Node::Object(object))
    }
}
