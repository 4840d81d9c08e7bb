//! Whether a board can still be won is painted in words, with nothing over them.

use app::{Locale, Winnability};
use eframe::egui::{Vec2, vec2};

use crate::reader::Reader;
use crate::scenes::{self, Scene};
use crate::script::{self, Script};

const WINDOWS: [Vec2; 10] = [
    vec2(320.0, 568.0),
    vec2(360.0, 640.0),
    vec2(390.0, 664.0),
    vec2(390.0, 844.0),
    vec2(430.0, 740.0),
    vec2(520.0, 700.0),
    vec2(568.0, 320.0),
    vec2(667.0, 375.0),
    vec2(820.0, 1180.0),
    vec2(1280.0, 800.0),
];

/// What is not painted whole, or is painted over, in each window and language.
fn faults(print: Scene, scene: Scene, standing: Winnability) -> Vec<String> {
    let (mut rulers, mut faults) = (Vec::new(), Vec::new());
    let mut script = Script::new(Locale::ENGLISH, WINDOWS[3]);
    scene(print(&mut script));
    let (mut next_language, mut reader) =
        (script.language_switch(), Reader::new(script, &mut rulers));
    for _ in Locale::ALL {
        reader.refresh();
        for window in WINDOWS {
            let lines = reader.read(window);
            let screen = script::board_screen(reader.driver.app()).expect("a board is up");
            assert!(screen.combo.is_some_and(|combo| combo.count >= 2));
            let outlook = screen.outlook.expect("the indicator is on");
            assert_eq!(outlook.standing, standing);
            for text in [outlook.text.as_str()].into_iter().chain(screen.gravity.as_deref()) {
                if !lines.iter().any(|it| it.text == text && it.size >= 8.0 && !it.is_covered) {
                    faults.push(format!("{text} at {window}"));
                }
            }
        }
        next_language();
    }
    faults
}

fn assert_painted(scene: Scene, standing: Winnability) {
    let faults = [faults(|it| it, scene, standing), faults(scenes::largest_print, scene, standing)];
    assert!(faults.iter().all(Vec::is_empty), "in usual and largest print: {faults:#?}");
}

#[test]
fn a_lost_board_says_so_at_every_size_in_every_language() {
    assert_painted(scenes::dead_end, Winnability::Lost);
}

#[test]
fn a_combo_hides_neither_the_outlook_nor_the_gravity() {
    let falling: Scene = |it| scenes::far_along(it).choose(&["Level 118"]).start().play(3);
    assert_painted(falling, Winnability::Winnable);
    assert_painted(|it| scenes::hard(it).play(3), Winnability::Winnable);
}
