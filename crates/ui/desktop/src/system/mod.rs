//! What the real system gives the game: its window, dialogs, fonts, gamepads and speaker.

mod files;
mod fonts;
mod pads;
mod peripherals;
mod photos;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Wake;

use app::App;
use eframe::egui::{Color32, Context, IconData, ViewportBuilder};

use crate::Gui;

/// Why there is no window, in the system's words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct OpenError(String);

impl OpenError {
    fn of(error: &eframe::Error) -> Self {
        let text = error.to_string();
        Self(match error {
            // Before the cause, winit names the line of its own source that noticed it.
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                let after_line =
                    text.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
                after_line.map_or(&*text, |(_, cause)| cause).into()
            }
            _ => format!("OpenGL did not start ({text})"),
        })
    }
}

/// Saves a file of this name and content where there is no dialog to ask with, and gives its place.
pub type Download = fn(&str, &[u8]) -> io::Result<PathBuf>;

struct Repaint(Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}

/// Opens the window and plays until it is closed. Call it once, on the main thread.
///
/// `make_app` is called only when the window is open, so after an error nothing has been read or
/// written, and another frontend can take over. `site` is the folder that bundles are made from.
pub fn run(
    site: Option<PathBuf>,
    download: Download,
    make_app: impl FnOnce() -> App,
) -> Result<(), OpenError> {
    let viewport = ViewportBuilder::default()
        .with_title("Lianliankan")
        .with_app_id("lianliankan")
        .with_icon(icon())
        .with_inner_size([1120.0, 700.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions {
        viewport,
        centered: true,
        system_font_fallback: false,
        ..Default::default()
    };

    // The window's libraries panic where a system library or a GL configuration is missing. Until
    // the window is open, a panic is therefore an error like any other, and is not printed.
    let opening = Arc::new(AtomicBool::new(true));
    let (usual_hook, quiet) = (panic::take_hook(), opening.clone());
    panic::set_hook(Box::new(move |info| {
        if !quiet.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        opening.store(false, Ordering::Relaxed);
        let ctx = &creation.egui_ctx;
        ctx.add_font_provider(Arc::new(fonts::SystemFonts::default()));
        let mut app = make_app();
        app.set_waker(Arc::new(Repaint(ctx.clone())).into());
        let mut gui = Gui::new(ctx, app, peripherals::Desktop::new(ctx, site, download));
        gui.pads = Some(pads::follow(ctx));
        Ok(Box::new(gui) as Box<dyn eframe::App>)
    });
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("lianliankan", options, create)
    }));
    let never_opened = opening.swap(false, Ordering::Relaxed);
    match outcome {
        Ok(result) => result.map_err(|error| OpenError::of(&error)),
        Err(cause) if never_opened => {
            let text = cause.downcast_ref::<String>().map(String::as_str);
            let text = text.or_else(|| cause.downcast_ref::<&str>().copied());
            Err(OpenError(text.unwrap_or("the window system failed").into()))
        }
        Err(cause) => panic::resume_unwind(cause),
    }
}

fn icon() -> IconData {
    let art::Image { size, rgba } = art::icon(128);
    let plain = |pixel: &[u8]| {
        Color32::from_rgba_premultiplied(pixel[0], pixel[1], pixel[2], pixel[3])
            .to_srgba_unmultiplied()
    };
    IconData { rgba: rgba.chunks_exact(4).flat_map(plain).collect(), width: size, height: size }
}
