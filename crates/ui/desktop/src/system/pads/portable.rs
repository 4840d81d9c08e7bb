//! Gamepads on Windows and macOS.

use eframe::egui::vec2;
use gilrs::{Axis, Button, Gamepad, GilrsBuilder};
use screens::Pad;

use super::coarse;

const BUTTONS: [(Button, u16); 14] = [
    (Button::South, Pad::SOUTH),
    (Button::East, Pad::EAST),
    (Button::West, Pad::WEST),
    (Button::North, Pad::NORTH),
    (Button::LeftTrigger, Pad::LEFT_SHOULDER),
    (Button::RightTrigger, Pad::RIGHT_SHOULDER),
    (Button::LeftTrigger2, Pad::LEFT_TRIGGER),
    (Button::RightTrigger2, Pad::RIGHT_TRIGGER),
    (Button::Select, Pad::SELECT),
    (Button::Start, Pad::START),
    (Button::DPadUp, Pad::UP),
    (Button::DPadDown, Pad::DOWN),
    (Button::DPadLeft, Pad::LEFT),
    (Button::DPadRight, Pad::RIGHT),
];

pub(super) fn listen(tell: &impl Fn(usize, Option<Pad>)) -> Option<()> {
    let mut system = GilrsBuilder::new().with_force_feedback(false).build().ok()?;
    let mut told = None;
    loop {
        let Some(event) = system.next_event_blocking(None) else { continue };
        let (id, pad) = (event.id.into(), system.connected_gamepad(event.id).map(state));
        if told.replace((id, pad)) != Some((id, pad)) {
            tell(id, pad);
        }
    }
}

fn state(device: Gamepad<'_>) -> Pad {
    let mut pad = Pad::default();
    for (button, ours) in BUTTONS {
        pad.set(ours, device.is_pressed(button));
    }
    let [right, up] = [Axis::LeftStickX, Axis::LeftStickY].map(|axis| coarse(device.value(axis)));
    pad.stick = vec2(right, -up);
    pad
}
