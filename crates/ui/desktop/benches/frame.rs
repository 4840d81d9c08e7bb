//! The time to build one frame in mid-animation: from its input to the triangles for the GPU.
//!
//! The solver has its answer by then, so this is the cost of the view and of drawing it.

#![allow(unreachable_pub, dead_code, reason = "the modules are the tests'")]

#[path = "../tests/window/scenes.rs"]
mod scenes;
#[path = "../tests/window/script.rs"]
mod script;

use std::hint::black_box;
use std::time::Instant;

use app::{Input, Locale};
use eframe::App as _;
use eframe::egui::{Context, Event, Pos2, RawInput, Rect, vec2};
use lianliankan_desktop::Gui;
use script::{Nowhere, Script};

const WARM_UP: usize = 100;
const FRAMES: usize = 1000;

/// The median and the 95th percentile, in milliseconds.
fn measure(scene: scenes::Scene, accessible: bool) -> [f64; 2] {
    let window = vec2(1920.0, 1080.0);
    let mut script = Script::new(Locale::ENGLISH, window);
    let second = scene(&mut script).choose_tile();
    script.send(Input::Tap(second)).wait(150);
    assert!(script::board_screen(&script.app).is_some_and(|screen| !screen.board.links.is_empty()));

    let ctx = Context::default();
    if accessible {
        ctx.enable_accesskit();
    }
    let time = Some(script.now_ms as f64 / 1000.0);
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, window));
    let (mut gui, mut frame) = (Gui::new(&ctx, script.app, Nowhere), eframe::Frame::_new_kittest());
    let build = |index| {
        // Zooming out brings every tile into sight.
        let events = if index < WARM_UP { vec![Event::Text("-".into())] } else { Vec::new() };
        let start = Instant::now();
        let mut output =
            ctx.run_ui(RawInput { time, screen_rect, events, ..RawInput::default() }, |ui| {
                gui.logic(ui.ctx(), &mut frame);
                gui.ui(ui, &mut frame);
            });
        black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times = (0..WARM_UP + FRAMES).map(build).collect::<Vec<_>>().split_off(WARM_UP);
    times.sort_by(f64::total_cmp);
    [times[FRAMES / 2], times[FRAMES * 95 / 100]]
}

fn main() {
    let sliding: scenes::Scene =
        |script| scenes::hard(script).clear().choose(&["Next level"]).start();
    println!("board    screen reader  median ms  p95 ms  share of a 60 Hz frame");
    for (name, scene) in [("16 × 9", sliding), ("40 × 40", scenes::huge)] {
        for (reader, accessible) in [("off", false), ("on", true)] {
            let [median, slow] = measure(scene, accessible);
            println!("{name:9}{reader:15}{median:9.3}{slow:8.3}{:9.1}%", median * 6.0);
        }
    }
}
