//! Tells whose each result is, from the name that was typed and the device that it came from.

use std::collections::{BTreeMap, BTreeSet};

use crate::names::{name_words, unnumbered};
use crate::{Class, PupilResult, Task, name_key, numbered, short_number};

/// The row of the class table that a result belongs in.
pub(crate) enum Whose {
    /// Their place among the class's names.
    Listed(usize),
    /// The name of their own row.
    Other(String),
}

/// What is known of one name that was typed.
#[derive(Default)]
struct Typed {
    /// The one pupil of the class whom it fits.
    place: Option<usize>,
    /// Several pupils may have typed it.
    is_shared: bool,
}

/// Both maps go by [`name_key`].
pub(crate) struct Roster {
    typed: BTreeMap<String, Typed>,
    /// The teacher's own word, as a place among the class's names.
    aliases: BTreeMap<String, usize>,
}

/// A room numbers namesakes in the order in which they come, which their devices make needless.
fn typed_name(result: &PupilResult) -> &str {
    if result.device.is_some() { unnumbered(&result.pupil) } else { &result.pupil }
}

/// The pupils whose whole name this is, or else those who have all its words, as "Ann Lee" has "Ann".
/// One who has also typed their whole name is not the only one to fit a part of it.
fn fit(name: &str, class: &[(String, BTreeSet<String>)], all_typed: &BTreeSet<String>) -> Typed {
    let (key, words) = (name_key(unnumbered(name)), name_words(unnumbered(name)));
    let is_whole = |&place: &usize| class[place].0 == key || class[place].1 == words;
    let mut places = Vec::from_iter((0..class.len()).filter(is_whole));
    if places.is_empty() && !words.is_empty() {
        places.extend((0..class.len()).filter(|&place| words.is_subset(&class[place].1)));
    }
    let is_free = |place: &usize| is_whole(place) || !all_typed.contains(&class[*place].0);
    match places[..] {
        [place] => Typed { place: Some(place).filter(is_free), is_shared: false },
        _ => Typed { place: None, is_shared: !places.is_empty() },
    }
}

impl Roster {
    pub(crate) fn new(tasks: &[&Task], class: Option<&Class>) -> Self {
        let (names, aliases) = class.map_or((&[][..], &[][..]), |it| (&it.pupils, &it.aliases));
        let places = BTreeMap::from_iter(names.iter().map(|name| name_key(name)).zip(0..));
        let alias =
            |[typed, name]: &[String; 2]| Some((name_key(typed), *places.get(&name_key(name))?));
        let plain_names = names.iter().map(|name| unnumbered(name));
        let class = Vec::from_iter(plain_names.map(|name| (name_key(name), name_words(name))));
        let results = tasks.iter().flat_map(|task| &task.results);
        let all_typed = BTreeSet::from_iter(results.map(|result| name_key(typed_name(result))));

        let mut typed = BTreeMap::new();
        for task in tasks {
            let mut devices = BTreeMap::new();
            for result in &task.results {
                let (pupil, device) = (typed_name(result), result.device);
                let key = name_key(pupil);
                let is_other_device = *devices.entry(key.clone()).or_insert(device) != device;
                let known = typed.entry(key).or_insert_with(|| fit(pupil, &class, &all_typed));
                known.is_shared |= is_other_device;
            }
        }
        Self { typed, aliases: aliases.iter().filter_map(alias).collect() }
    }

    /// A shared name gets its device's number, or else its race's. So what the teacher says of "Ann #412"
    /// holds for that device in every week, and never for the other Ann.
    pub(crate) fn identify(&self, task: &Task, result: &PupilResult) -> Whose {
        let number = result.device.unwrap_or(short_number(task.id));
        let name = typed_name(result);
        let (key, numbered) = (name_key(name), numbered(name, number));
        let Typed { place, is_shared } = self.typed[&key];
        let alias = self.aliases.get(&name_key(&numbered));
        let alias = alias.or_else(|| self.aliases.get(&key).filter(|_| !is_shared));
        match alias.copied().or(place) {
            Some(place) => Whose::Listed(place),
            None => Whose::Other(if is_shared { numbered } else { name.into() }),
        }
    }
}
