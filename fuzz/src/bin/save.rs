//! Fuzzes stored data: with any payload under a valid checksum in a slot, the app must start, take
//! keys and make views without a panic. The same text is then opened as exported progress.

#![no_main]

use app::{App, Config, Date, Input, MemoryStorage, Platform};
use lianliankan_fuzz::{SLOTS, input, seal};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(([slot, keys @ ..], content)) = bytes.split_first_chunk::<9>() else { return };
    let (slot, text) = (SLOTS[usize::from(*slot) % SLOTS.len()], seal(content));
    drop(app::read_saved_game(&text));

    let storage = MemoryStorage::default();
    storage.set(slot, &text);
    let mut config = Config::new(Platform::Desktop, 1);
    config.today = Date::new(2030, 1, 1);
    config.solver_memory = 32 << 10;
    let mut app = App::new(config, Box::new(storage));
    for (&key, second) in keys.iter().zip(1..) {
        app.view();
        app.tick(1000 * second);
        app.handle(input(key));
    }
    app.think();
    app.view();
    app.handle(Input::Open(
        format!("lianliankan progress 1\n{slot} {}\nend", text.replace('\n', " ")).into(),
    ));
    app.view();
});
