//! What a frontend can count on, whatever it paints with.

use app::{App, Config, Input, MemoryStorage, Platform, Point, Screen};
use lianliankan_screens::emath::{Pos2, Rect, vec2};
use lianliankan_screens::{
    Backend, Driver, Event, Font, Frame, Key, Modifiers, Picture, Shape, Source,
};

struct Typewriter {
    has_pictures: bool,
}

impl Backend for Typewriter {
    fn measure(&mut self, line: &str, font: Font) -> f32 {
        line.chars().count() as f32 * font.size * 0.55
    }

    fn has(&mut self, _: Picture) -> bool {
        self.has_pictures
    }
}

const READY: Typewriter = Typewriter { has_pictures: true };

/// Starts a board at the tenth second, with no frame of it drawn yet.
fn start(board: &str) -> Driver {
    let app = App::new(Config::new(Platform::Desktop, 7), Box::new(MemoryStorage::default()));
    let (mut driver, window) = (Driver::new(app), vec2(390.0, 844.0));
    driver.resize(window, Rect::from_min_size(Pos2::ZERO, window), 3.0);
    driver.handle(Input::Open(board.into()), 0.0);
    driver.handle(Input::Row(0), 10.0);
    driver
}

fn clock(driver: &Driver) -> String {
    let Screen::Board(screen) = driver.app().view().screen else { panic!("no board is up") };
    screen.clock.unwrap().time.value
}

fn pictures(frame: &Frame) -> Vec<usize> {
    let picture = |shape: &Shape| match shape {
        Shape::Stamp { sprite, .. } => match sprite.source(1) {
            Source::Picture(picture) => Some(picture.index),
            _ => None,
        },
        _ => None,
    };
    frame.shapes.iter().filter_map(picture).collect()
}

#[test]
fn a_board_shows_no_tile_and_counts_no_time_until_its_pictures_have_come() {
    let mut driver = start("AABB");
    for now in [10.0, 13.0, 16.0] {
        let frame = driver.frame(now, &mut Typewriter { has_pictures: false });
        assert!(!frame.shapes.iter().any(|shape| matches!(shape, Shape::Stamp { .. })));
    }
    // Painting them for the first time takes four seconds more.
    for now in [17.0, 21.0] {
        driver.frame(now, &mut { READY });
    }
    assert_eq!(clock(&driver), "0:00");
    assert_eq!(pictures(&driver.frame(23.5, &mut { READY })).len(), 4);
    assert_eq!(clock(&driver), "0:02");
}

#[test]
fn a_press_is_dropped_if_its_own_tick_brings_another_screen() {
    let mut driver = start("AA");
    for column in [0, 1] {
        driver.frame(10.0, &mut { READY });
        driver.handle(Input::Tap(Point::of(rules::Pos::new(0, column))), 10.0);
    }
    let board = driver.app().screen_id();
    let enter = Event::Key { key: Key::Enter, modifiers: Modifiers::default(), repeat: false };
    driver.event(enter, 13.0);
    assert_eq!(driver.app().screen_id(), board + 1);
    assert!(matches!(driver.app().view().screen, Screen::Menu(menu) if menu.result().is_some()));
}

#[test]
fn an_idle_board_wakes_once_a_second_and_changes_only_its_clock() {
    let mut driver = start("AABB");
    let [_, _, before, after] = [10.0, 10.0, 12.0, 13.0].map(|now| {
        driver.think(now, || true);
        driver.frame(now, &mut { READY })
    });
    assert_eq!(after.wake, Some(1.0));
    let changed = before.shapes.iter().zip(&after.shapes).filter(|(old, new)| old != new);
    let changed: Vec<_> = changed.map(|(_, new)| new).collect();
    assert!(matches!(changed[..], [Shape::Text { line, .. }] if line == "0:03"), "{changed:?}");
}
