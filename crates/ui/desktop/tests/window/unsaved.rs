//! The window while nothing can be saved.

use app::{App, Config, Platform, Slot, Storage, StorageError};
use eframe::egui::{ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::kittest::Queryable;

use crate::player::{DESKTOP, PHONE, Player};
use crate::scenes;

struct Full;

impl Storage for Full {
    fn read(&mut self, _: Slot) -> Result<String, StorageError> {
        Ok(String::new())
    }

    fn write(&mut self, _: Slot, _: &str) -> Result<(), StorageError> {
        Err(StorageError("full".into()))
    }

    fn keep_aside(&mut self, _: Slot) -> Result<String, StorageError> {
        Err(StorageError("full".into()))
    }
}

/// Presses the window's close button, and says whether the window stays.
fn stays_open(player: &mut Player) -> bool {
    let viewport = player.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    viewport.events.push(ViewportEvent::Close);
    player.frame([]);
    let commands = &player.harness.output().viewport_output[&ViewportId::ROOT].commands;
    commands.contains(&ViewportCommand::CancelClose)
}

#[test]
fn a_board_says_that_it_is_unsaved_and_closing_first_offers_an_export() {
    let mut player = Player::at(
        |it| {
            it.app = App::new(Config::new(Platform::Desktop, 7), Box::new(Full));
            it
        },
        PHONE,
    );
    player.click("Skip");
    player.click("Journey");
    let strip = player.harness.get_by_label("Progress is not saved").rect();
    assert!(strip.bottom() <= player.rect("Pause").top());

    assert!(stays_open(&mut player));
    player.wait(1.0);
    assert!(player.shows("Export progress"));
    assert!(!stays_open(&mut player));
}

#[test]
fn with_all_saved_the_window_closes_at_once() {
    assert!(!stays_open(&mut Player::at(scenes::title, DESKTOP)));
}
