//! The game as the firmware runs it, with its small solver and its one block of flash.

use handheld::{Button, Menu, Page};
use lianliankan_device::game_loop::GameLoop;
use lianliankan_device::saves::{CAPACITY, latest};
use play::Shell;

fn menu(game_loop: &mut GameLoop) -> Option<Menu> {
    let (handheld, host) = game_loop.game();
    handheld.menu(host)
}

fn notice(game_loop: &mut GameLoop) -> String {
    game_loop.game().1.notices().text(0).unwrap().into()
}

fn press(game_loop: &mut GameLoop, now_ms: u64, buttons: &[Button]) {
    for &button in buttons {
        assert!(game_loop.turn(now_ms, Some(button)).drew);
    }
}

/// Takes every turn that is due in a span of time, and counts the frames.
fn run(game_loop: &mut GameLoop, span_ms: std::ops::Range<u64>) -> usize {
    span_ms.filter(|&now_ms| game_loop.is_due(now_ms) && game_loop.turn(now_ms, None).drew).count()
}

#[test]
fn a_menu_sleeps_and_a_board_wakes_only_for_its_clock() {
    let mut game_loop = GameLoop::new(1, &[]);
    assert_eq!(run(&mut game_loop, 0..10_000), 1);
    press(&mut game_loop, 10_000, &[Button::A, Button::A]);
    run(&mut game_loop, 10_000..12_000);
    assert!((10..=20).contains(&run(&mut game_loop, 12_000..22_000)));
}

#[test]
fn a_save_comes_on_pause_and_not_during_play() {
    let mut game_loop = GameLoop::new(1, &[]);
    press(&mut game_loop, 0, &[Button::A, Button::A]);
    game_loop.take_save();
    press(&mut game_loop, 1000, &[Button::Right, Button::Down, Button::A, Button::A]);
    run(&mut game_loop, 1000..3000);
    assert_eq!(game_loop.take_save(), None);
    press(&mut game_loop, 3000, &[Button::Menu]);
    let save = game_loop.take_save().unwrap();
    assert!(save.len() < CAPACITY / 4);

    let mut game_loop = GameLoop::new(2, &save);
    press(&mut game_loop, 0, &[Button::A]);
    assert_eq!(menu(&mut game_loop).unwrap().page, Page::Paused);
}

#[test]
fn a_save_that_failed_is_reported_and_offered_again() {
    let mut game_loop = GameLoop::new(1, &[]);
    press(&mut game_loop, 0, &[Button::A, Button::A, Button::Menu]);
    let save = game_loop.take_save();
    game_loop.save_failed();
    press(&mut game_loop, 0, &[Button::Menu, Button::Menu]);
    assert!(notice(&mut game_loop).contains("flash write failed"));
    assert_eq!(game_loop.take_save().map(|again| again.len()), save.map(|save| save.len()));
}

#[test]
fn a_save_that_is_not_ours_starts_a_new_game() {
    assert_eq!(menu(&mut GameLoop::new(1, &[0xff; 40])).unwrap().page, Page::Title);
}

#[test]
fn progress_too_large_for_a_block_is_reported_and_leaves_the_flash_alone() {
    let filler = [("other", "x".repeat(CAPACITY - 20))];
    let mut game_loop = GameLoop::new(1, &postcard::to_allocvec(&filler[..]).unwrap());
    press(&mut game_loop, 0, &[Button::A, Button::A, Button::Menu]);
    assert!(notice(&mut game_loop).contains("flash full"));
    assert_eq!(game_loop.take_save(), None);
    press(&mut game_loop, 0, &[Button::Menu]);
    assert!(menu(&mut game_loop).is_none(), "play goes on");
}

#[test]
fn a_block_that_release_67eb9f3_wrote_opens_whole() {
    check_save(latest([include_bytes!("fixtures/block-67eb9f3.bin"), &[]]).content);
}

#[test]
fn the_same_save_with_settings_and_records_in_version_2_opens_whole() {
    check_save(include_bytes!("fixtures/save-v2.bin"));
}

fn check_save(save: &[u8]) {
    use Button::{A, Down};
    let after = |buttons: &[Button]| {
        let mut game_loop = GameLoop::new(1, save);
        press(&mut game_loop, 0, buttons);
        game_loop
    };
    let values = |buttons: &[Button]| -> Vec<String> {
        menu(&mut after(buttons)).unwrap().rows.into_iter().map(|row| row.value).collect()
    };
    assert_eq!(values(&[])[..3], ["闯关 2", "最好 220", "最好 740"]);
    assert_eq!(values(&[Down, Down, Down, A]), ["简体中文", "关", "4 / 5", "关", "开"]);
    for (buttons, score, tiles) in [(&[A, A][..], "780", 66), (&[Down, A, A, A], "280", 32)] {
        let mut game_loop = after(buttons);
        let session = game_loop.game().0.game().unwrap().session();
        assert_eq!(
            (&*session.totals().score.to_string(), 2 * session.pairs_left()),
            (score, tiles)
        );
    }
}
