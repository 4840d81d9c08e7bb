//! Finds the screens that menus lead to by pressing their rows, so that a new one is never missed.

use std::collections::{HashSet, VecDeque};

use app::{App, Control, Detail, Input, Locale, Screen};
use eframe::egui::Vec2;

use crate::scenes;
use crate::script::{self, Script};

const MOST_PRESSES: usize = 4;
/// Steps through the pages of the help, and the names of the gravities.
const MOST_STEPS: usize = 12;

/// Presses these rows, from the first screen.
pub fn follow<'a>(script: &'a mut Script, rows: &[usize]) -> &'a mut Script {
    scenes::title(script);
    rows.iter().fold(script, |script, &row| script.send(Input::Row(row)).wait(600))
}

/// What tells a screen from the others. Numbers do not.
fn gist(app: &App) -> String {
    let words: Vec<String> = match app.view().screen {
        Screen::Handheld(_) => Vec::new(),
        Screen::Board(shown) => shown.buttons.into_iter().map(|button| button.label).collect(),
        Screen::Menu(menu) => {
            let steppers = menu.rows.iter().filter(|row| row.control == Control::Stepper);
            let labels = menu.rows.iter().filter(|row| row.detail.is_none()).map(|row| &row.label);
            let words = steppers.map(|row| &row.value).chain(labels).chain(&menu.body);
            words.cloned().collect()
        }
    };
    words.concat().replace(char::is_numeric, "")
}

/// The rows that lead to each screen, with its name.
pub fn ways(window: Vec2) -> Vec<(String, Vec<usize>)> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    let mut open = VecDeque::from([(String::from("home"), Vec::new())]);
    while let Some((name, way)) = open.pop_front() {
        let mut script = Script::new(Locale::ENGLISH, window);
        if !seen.insert(gist(&follow(&mut script, &way).app)) {
            continue;
        }
        found.push((name.clone(), way.clone()));
        let Some(menu) = script::menu(&script.app).filter(|_| way.len() < MOST_PRESSES) else {
            continue;
        };
        for (index, row) in menu.rows.iter().enumerate() {
            let (name, mut way) = (format!("{name} > {}", row.label), way.clone());
            let is_one_of_many = row.thumbnail.is_some()
                || matches!(row.detail, Some(Detail::Day(_) | Detail::Level(_)));
            match row.control {
                _ if is_one_of_many || ["Language", "Text size"].contains(&&*row.label) => {}
                Control::Switch(_) => {}
                // Each of its values is shown, but leads no further.
                Control::Stepper => {
                    let mut script = Script::new(Locale::ENGLISH, window);
                    follow(&mut script, &way);
                    for _ in 0..MOST_STEPS {
                        way.push(index);
                        if !seen.insert(gist(&script.send(Input::Row(index)).wait(600).app)) {
                            break;
                        }
                        found.push((format!("{name} {}", way.len()), way.clone()));
                    }
                }
                _ => open.push_back((name, [way, vec![index]].concat())),
            }
        }
    }
    found
}
