//! The game as the firmware runs it, with its small solver and its one block of flash.

use handheld::{Button, Menu, Page};
use lianliankan_device::console::Console;
use lianliankan_device::saves::{CAPACITY, latest};
use play::Shell;

fn menu(console: &mut Console) -> Option<Menu> {
    let (handheld, host) = console.game();
    handheld.menu(host)
}

fn notice(console: &mut Console) -> String {
    console.game().1.notices().text(0).unwrap().into()
}

fn press(console: &mut Console, now_ms: u64, buttons: &[Button]) {
    for &button in buttons {
        assert!(console.turn(now_ms, Some(button)).drew);
    }
}

/// Takes every turn that is due in a span of time, and counts the frames.
fn run(console: &mut Console, span_ms: std::ops::Range<u64>) -> usize {
    span_ms.filter(|&now_ms| console.is_due(now_ms) && console.turn(now_ms, None).drew).count()
}

#[test]
fn a_menu_sleeps_and_a_board_wakes_only_for_its_clock() {
    let mut console = Console::new(1, &[]);
    assert_eq!(run(&mut console, 0..10_000), 1);
    press(&mut console, 10_000, &[Button::A, Button::A]);
    run(&mut console, 10_000..12_000);
    assert!((10..=20).contains(&run(&mut console, 12_000..22_000)));
}

#[test]
fn a_save_comes_on_pause_and_not_during_play() {
    let mut console = Console::new(1, &[]);
    press(&mut console, 0, &[Button::A, Button::A]);
    console.take_save();
    press(&mut console, 1000, &[Button::Right, Button::Down, Button::A, Button::A]);
    run(&mut console, 1000..3000);
    assert_eq!(console.take_save(), None);
    press(&mut console, 3000, &[Button::Menu]);
    let save = console.take_save().unwrap();
    assert!(save.len() < CAPACITY / 4);

    let mut console = Console::new(2, &save);
    press(&mut console, 0, &[Button::A]);
    assert_eq!(menu(&mut console).unwrap().page, Page::Paused);
}

#[test]
fn a_save_that_failed_is_reported_and_offered_again() {
    let mut console = Console::new(1, &[]);
    press(&mut console, 0, &[Button::A, Button::A, Button::Menu]);
    let save = console.take_save();
    console.save_failed();
    press(&mut console, 0, &[Button::Menu, Button::Menu]);
    assert!(notice(&mut console).contains("flash write failed"));
    assert_eq!(console.take_save().map(|again| again.len()), save.map(|save| save.len()));
}

#[test]
fn a_save_that_is_not_ours_starts_a_new_game() {
    assert_eq!(menu(&mut Console::new(1, &[0xff; 40])).unwrap().page, Page::Title);
}

#[test]
fn progress_too_large_for_a_block_is_reported_and_leaves_the_flash_alone() {
    let filler = [("other", "x".repeat(CAPACITY - 20))];
    let mut console = Console::new(1, &postcard::to_allocvec(&filler[..]).unwrap());
    press(&mut console, 0, &[Button::A, Button::A, Button::Menu]);
    assert!(notice(&mut console).contains("flash full"));
    assert_eq!(console.take_save(), None);
    press(&mut console, 0, &[Button::Menu]);
    assert!(menu(&mut console).is_none(), "play goes on");
}

#[test]
fn a_block_that_release_67eb9f3_wrote_opens_whole() {
    use Button::{A, Down};
    let save = latest([include_bytes!("fixtures/block-67eb9f3.bin"), &[]]).content;
    let after = |buttons: &[Button]| {
        let mut console = Console::new(1, save);
        press(&mut console, 0, buttons);
        console
    };
    let values = |buttons: &[Button]| -> Vec<String> {
        menu(&mut after(buttons)).unwrap().rows.into_iter().map(|row| row.value).collect()
    };
    assert_eq!(values(&[])[..3], ["闯关 2", "最好 220", "最好 740"]);
    assert_eq!(values(&[Down, Down, Down, A]), ["简体中文", "关", "4 / 5", "关", "开"]);
    for (buttons, score, tiles) in [(&[A, A][..], "780", 66), (&[Down, A, A, A], "280", 32)] {
        let mut console = after(buttons);
        let session = console.game().0.game().unwrap().session();
        assert_eq!(
            (&*session.totals().score.to_string(), 2 * session.pairs_left()),
            (score, tiles)
        );
    }
}
