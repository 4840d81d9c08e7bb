//! Takes a picture of each screen, in a real window, for looking them over.
//!
//! `cargo run -p lianliankan-desktop --example gallery -- FOLDER LANGUAGE SIZE[,SIZE…] [SCENE…]`, where
//! a size is such as `1120x700`, or `390x844x2` with a scale. A `+` after it asks for the largest
//! print. Pictures are written as PPM files.

#![allow(unreachable_pub, dead_code, reason = "the modules are the tests'")]

#[path = "../tests/window/scenes.rs"]
mod scenes;
#[path = "../tests/window/script.rs"]
mod script;

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use app::Locale;
use eframe::egui::{
    ColorImage, Context, Pos2, RawInput, Rect, Ui, Vec2, ViewportBuilder, ViewportCommand, vec2,
};
use lianliankan_desktop::Gui;
use script::{Nowhere, Script};

/// Enough for every sprite to be drawn, however slow the build.
const FRAMES: u32 = 100;

struct Shot {
    file: PathBuf,
    scene: scenes::Scene,
    size: Vec2,
    scale: f32,
    has_large_print: bool,
}

struct Gallery {
    locale: Locale,
    /// The last is being taken.
    shots: Vec<Shot>,
    gui: Option<Gui>,
    seconds: f64,
    frame: u32,
    taken: Option<Receiver<()>>,
}

fn write(image: &ColorImage, file: PathBuf, size: Vec2) {
    let image = image.region(&Rect::from_min_size(Pos2::ZERO, size), None);
    let mut bytes = format!("P6 {} {} 255\n", image.width(), image.height()).into_bytes();
    image.as_raw().chunks(4).for_each(|pixel| bytes.extend_from_slice(&pixel[..3]));
    std::fs::write(file, bytes).expect("the folder can be written");
}

impl eframe::App for Gallery {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if self.taken.take_if(|taken| taken.try_recv().is_ok()).is_some() {
            self.shots.pop();
            self.gui = None;
        }
        let Some(shot) = self.shots.last() else { return };
        if self.gui.is_none() {
            let mut script = Script::new(self.locale, shot.size);
            if shot.has_large_print {
                scenes::largest_print(&mut script);
            }
            (shot.scene)(&mut script);
            (self.seconds, self.frame) = (script.now_ms as f64 / 1000.0, 0);
            self.gui = Some(Gui::new(ctx, script.app, Nowhere));
        }
        // A board stands still, and a menu gets time to come to rest.
        if self.frame == 1
            && self.gui.as_ref().is_some_and(|gui| script::board_screen(gui.app()).is_none())
        {
            self.seconds += 2.5;
        }
        input.time = Some(self.seconds);
        input.events.clear();
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, shot.size));
        input.viewports.values_mut().for_each(|it| it.native_pixels_per_point = Some(shot.scale));
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        let (Some(gui), Some(shot)) = (&mut self.gui, self.shots.last()) else {
            return ctx.send_viewport_cmd(ViewportCommand::Close);
        };
        gui.logic(&ctx, frame);
        gui.ui(ui, frame);
        self.frame += 1;
        let is_drawing = ctx.repaint_causes().iter().any(|cause| cause.file.ends_with("atlas.rs"));
        if self.taken.is_none() && self.frame > 2 && (!is_drawing || self.frame > FRAMES) {
            let (done, taken) = channel();
            let (file, size) = (shot.file.clone(), shot.size * shot.scale);
            self.taken = Some(taken);
            ctx.request_screenshot(move |image| {
                write(&image, file, size);
                done.send(()).expect("the gallery waits");
            });
        }
        ctx.request_repaint();
    }
}

fn main() -> eframe::Result {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [folder, locale, sizes, names @ ..] = &arguments[..] else {
        eprintln!("usage: gallery FOLDER LANGUAGE SIZE[,SIZE…] [SCENE…]");
        std::process::exit(2);
    };
    std::fs::create_dir_all(folder).expect("the folder can be made");
    let mut shots = Vec::new();
    for size in sizes.split(',') {
        let has_large_print = size.ends_with('+');
        let numbers: Vec<f32> =
            size.trim_end_matches('+').split('x').map(|it| it.parse().expect("a number")).collect();
        for &(name, scene) in scenes::SCENES {
            if names.is_empty() || names.iter().any(|wanted| wanted == name) {
                let file = PathBuf::from(folder).join(format!("{locale}-{size}-{name}.ppm"));
                let scale = numbers.get(2).copied().unwrap_or(1.0);
                shots.push(Shot {
                    file,
                    scene,
                    size: vec2(numbers[0], numbers[1]),
                    scale,
                    has_large_print,
                });
            }
        }
    }
    shots.reverse();
    let window = shots.iter().map(|shot| shot.size * shot.scale).fold(Vec2::ZERO, Vec2::max);
    let viewport = ViewportBuilder::default().with_inner_size(window);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let locale = Locale::best([locale.as_str()]);
    let gallery = Gallery { locale, shots, gui: None, seconds: 0.0, frame: 0, taken: None };
    eframe::run_native("gallery", options, Box::new(|_| Ok(Box::new(gallery))))
}
