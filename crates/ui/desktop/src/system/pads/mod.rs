//! Gamepads, heard on threads of their own so that an idle window draws no frames for them.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;

use std::sync::mpsc::{Receiver, channel};
use std::thread;

use eframe::egui::Context;
use screens::Pad;

/// Each pad's id and new state, or `None` when it is unplugged.
pub(super) fn follow(ctx: &Context) -> Receiver<(usize, Option<Pad>)> {
    let (ctx, (sender, receiver)) = (ctx.clone(), channel());
    let tell = move |id, pad| {
        if sender.send((id, pad)).is_ok() {
            ctx.request_repaint();
        }
    };
    // Where pads cannot be heard, the game goes on without them.
    drop(thread::Builder::new().spawn(move || system::listen(&tell)));
    receiver
}

/// A stick at rest trembles, which must not cost frames.
fn coarse(lean: f32) -> f32 {
    if lean.abs() < 0.3 { 0.0 } else { (lean * 10.0).round() / 10.0 }
}
