//! Every screen fits its window, in every language.

use std::collections::BTreeMap;

use app::{Locale, Page, Screen};
use eframe::egui::{Rect, Vec2, vec2};
use screens::{Role, Target};

use crate::reader::{Line, Reader};
use crate::scenes::{self, SCENES, Scene};
use crate::script::Script;
use crate::tour;

const SMALLEST: Vec2 = vec2(320.0, 568.0);
/// Shows at once all that the smallest window must scroll for.
const UNROLLED: Vec2 = vec2(320.0, 4000.0);
const WINDOWS: [Vec2; 5] = [
    vec2(360.0, 640.0),
    vec2(390.0, 844.0),
    vec2(844.0, 390.0),
    vec2(820.0, 1180.0),
    vec2(1920.0, 1080.0),
];
const ODD_WINDOWS: [Vec2; 4] =
    [vec2(1.0, 1.0), vec2(3000.0, 90.0), vec2(90.0, 3000.0), vec2(320.0, 320.0)];
/// These keep some words as they were when they came up.
const WORDED_ON_ARRIVAL: [&str; 3] = ["notice", "replay", "two"];

fn is_tile(target: &Target) -> bool {
    let is_cell = |word: &str| {
        let row = word.trim_start_matches(|it: char| it.is_ascii_uppercase());
        row != word && row.parse::<u8>().is_ok()
    };
    target.name.split([',', '，', ' ']).any(is_cell)
}

/// What is wrong with the text in this window.
fn text_faults(reader: &mut Reader, window: Vec2) -> Vec<String> {
    let lines = reader.read(window);
    let (targets, view) = (reader.driver.targets(), reader.driver.app().view());
    let is_meant = |text: &str| {
        targets
            .iter()
            .any(|it| [&it.name, &it.value, &it.description].iter().any(|it| it.contains(text)))
    };
    // Chinese and Japanese may break anywhere, and so may a code.
    let is_letter = |it: char| it.is_lowercase() || ('\u{ac00}'..='\u{d7a3}').contains(&it);
    let ends_in_a_word = |text: &str| {
        let whole = targets.iter().flat_map(|it| [&it.name, &it.value, &it.description]);
        let mut rests = whole.flat_map(|it| it.split(text).skip(1)).peekable();
        text.ends_with(is_letter)
            && text.chars().count() > 3
            && rests.peek().is_some()
            && rests.all(|rest| rest.starts_with(is_letter))
    };
    // These lie over other text on purpose.
    let has_overlay = view.notice.is_some()
        || match &view.screen {
            Screen::Menu(menu) => matches!(menu.page, Page::Map { .. }),
            Screen::Handheld(_) => false,
            Screen::Board(screen) => screen.combo.is_some() || !screen.board.links.is_empty(),
        };
    let mut faults = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let seen = |line: &Line| line.rect.shrink(0.5).intersect(line.clip);
        let collides = |other: &&Line| {
            other.text != line.text && seen(line).intersect(seen(other)).is_positive()
        };
        let fault = if line.text.ends_with('…') && !is_meant(&line.text) {
            "is cut off".into()
        } else if ends_in_a_word(&line.text) {
            "breaks inside a word".into()
        } else if line.size < 8.0 && line.text.parse::<u8>().is_err() {
            "is too small".into()
        } else if seen(line).is_positive()
            && (seen(line).left() < 0.0 || seen(line).right() > window.x)
        {
            "leaves the window".into()
        } else if let Some(other) = lines[..index].iter().find(collides).filter(|_| !has_overlay) {
            format!("collides with {:?}", other.text)
        } else {
            continue;
        };
        faults.push(format!("{:?} {fault}", line.text));
    }
    // A button drops a name that does not fit, which only a crowd of them or large print excuses.
    if let Screen::Board(screen) = &view.screen
        && (view.style.text_percent, window) == (100, SMALLEST)
        && screen.second_player().is_none()
        && targets.iter().filter(|it| it.role == Role::Button && !is_tile(it)).count() <= 5
    {
        let shows = |word: &str| lines.iter().any(|line| line.text.contains(word));
        let nameless = screen.buttons.iter().filter(|it| !it.label.split([' ', '-']).all(shows));
        faults.extend(nameless.map(|button| format!("{:?} is left out", button.label)));
    }
    faults
}

/// What a thumb could not hit in this window.
fn button_faults(reader: &mut Reader, window: Vec2, scene: &str) -> Vec<String> {
    reader.read(window);
    let mut buttons = reader.driver.targets();
    buttons.retain(|target| matches!(target.role, Role::Button | Role::Switch) && !is_tile(target));
    assert!(!buttons.is_empty(), "{scene} at {window}");
    // Only the editor's palette scrolls sideways.
    let is_inside =
        |rect: Rect| rect.left() >= 0.0 && rect.right() <= window.x || scene == "editor";
    buttons.retain(|button| button.rect.size().min_elem() < 43.9 || !is_inside(button.rect));
    buttons.iter().map(|button| format!("{} is {}", button.name, button.rect)).collect()
}

/// A way to a screen, and its name.
type Way = (String, Box<dyn Fn(&mut Script)>);

/// The screens that take play to reach.
fn played() -> Vec<Way> {
    // The longest walk of all shows no text that its twin does not.
    let scenes = SCENES.iter().filter(|(name, _)| *name != "grand");
    scenes.map(|&(name, way)| -> Way { (name.into(), Box::new(move |it| _ = way(it))) }).collect()
}

fn toured() -> Vec<Way> {
    let ways = tour::ways(SMALLEST).into_iter();
    ways.map(|(name, rows)| -> Way { (name, Box::new(move |it| _ = tour::follow(it, &rows))) })
        .collect()
}

/// Walks to each screen, and gives all that `check` finds wrong there in these languages.
fn on_every_screen(
    ways: Vec<Way>,
    locales: &[Locale],
    start: Scene,
    check: impl Fn(&mut Reader, &str) -> Vec<String>,
) -> Vec<String> {
    let (mut rulers, mut faults) = (Vec::new(), BTreeMap::new());
    for (name, way) in ways {
        let walk = |locale| {
            let mut script = Script::new(locale, SMALLEST);
            way(start(&mut script));
            script
        };
        let mut note = |reader: &mut Reader, locale: Locale| {
            for fault in check(reader, &name) {
                faults.entry((locale.tag(), fault)).or_insert_with(|| name.clone());
            }
        };
        // Walking takes longer than reading, so one walk serves all languages where it can.
        if WORDED_ON_ARRIVAL.contains(&&*name) {
            locales.iter().for_each(|&it| note(&mut Reader::new(walk(it), &mut rulers), it));
            continue;
        }
        let script = walk(Locale::ENGLISH);
        let (mut step, mut reader) = (script.language_switch(), Reader::new(script, &mut rulers));
        let english = Locale::ALL.iter().position(|&it| it == Locale::ENGLISH).unwrap();
        for &locale in Locale::ALL.iter().cycle().skip(english).take(Locale::ALL.len()) {
            if locales.contains(&locale) {
                reader.refresh();
                let style = reader.driver.app().view().style;
                assert_eq!(style.locale, locale, "{name}");
                note(&mut reader, locale);
            }
            step();
        }
    }
    faults.iter().map(|((tag, fault), name)| format!("{tag}, {name}: {fault}")).collect()
}

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

fn smallest_faults(reader: &mut Reader, _: &str) -> Vec<String> {
    let mut faults = text_faults(reader, SMALLEST);
    if reader.driver.targets().iter().any(|it| it.rect.bottom() > SMALLEST.y && !is_tile(it)) {
        faults.extend(text_faults(reader, UNROLLED));
    }
    faults
}

#[test]
fn no_text_of_a_game_is_cut_off_at_320_points_in_any_language() {
    assert_none(on_every_screen(played(), Locale::ALL, |it| it, smallest_faults));
}

#[test]
fn no_text_of_a_menu_is_cut_off_at_320_points_in_any_language() {
    let ways = toured();
    assert!(ways.len() > 50, "the tour found only {} screens", ways.len());
    assert_none(on_every_screen(ways, Locale::ALL, |it| it, smallest_faults));
}

#[test]
fn no_text_is_cut_off_in_the_largest_print() {
    // These have the longest words, and the widest letters.
    let locales = ["en", "de", "ru", "ja"].map(|tag| Locale::from_tag(tag).unwrap());
    assert_none(on_every_screen(played(), &locales, scenes::largest_print, |reader, scene| {
        let mut faults = smallest_faults(reader, scene);
        if reader.driver.app().view().style.locale == Locale::ENGLISH {
            faults.extend(text_faults(reader, vec2(1280.0, 800.0)));
        }
        faults
    }));
}

#[test]
fn every_screen_suits_thumbs_and_no_window_is_too_odd_to_draw_in() {
    assert_none(on_every_screen(
        played(),
        &[Locale::ENGLISH],
        |it| it,
        |reader, scene| {
            for window in ODD_WINDOWS {
                reader.read(window);
                assert!(reader.driver.targets().iter().all(|it| it.rect.is_finite()), "{scene}");
            }
            let both = |window| {
                [button_faults(reader, window, scene), text_faults(reader, window)].concat()
            };
            WINDOWS.into_iter().flat_map(both).collect()
        },
    ));
}
