//! Gamepads on Linux, which the kernel shows as files in `/dev/input`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::{fs, io, thread};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};
use nix::sys::inotify::{AddWatchFlags, InitFlags, Inotify};
use screens::Pad;

use super::coarse;

const FOLDER: &str = "/dev/input";
/// Sony's and Nintendo's drivers name the upper buttons by place. Others follow the Xbox, whose X
/// on the left has the code of the north, and whose Y that of the west.
const NAME_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

pub(super) fn listen(tell: &(impl Fn(usize, Option<Pad>) + Sync)) -> Option<()> {
    let watch = Inotify::init(InitFlags::IN_CLOEXEC).ok()?;
    // A new device may be read only once udev has changed its permissions.
    watch.add_watch(FOLDER, AddWatchFlags::IN_CREATE | AddWatchFlags::IN_ATTRIB).ok()?;
    let heard = &Mutex::new(BTreeSet::new());
    thread::scope(|scope| {
        loop {
            for entry in fs::read_dir(FOLDER).ok()?.flatten() {
                let name = entry.file_name();
                let id = name.to_str().and_then(|name| name.strip_prefix("event")?.parse().ok());
                if let Some(id) = id
                    && !heard.lock().ok()?.contains(&id)
                    && let Ok(device) = Device::open(entry.path())
                    && device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH))
                {
                    heard.lock().ok()?.insert(id);
                    scope.spawn(move || {
                        drop(read_until_unplugged(device, |pad| tell(id, Some(pad))));
                        tell(id, None);
                        drop(heard.lock().map(|mut heard| heard.remove(&id)));
                    });
                }
            }
            watch.read_events().ok()?;
        }
    })
}

fn read_until_unplugged(mut device: Device, tell: impl Fn(Pad)) -> io::Result<()> {
    let ranges = device.get_absinfo()?.map(|(axis, it)| (axis.0, [it.minimum(), it.maximum()]));
    let layout = Layout { ranges: ranges.collect(), vendor: device.input_id().vendor() };
    let mut pad = Pad::default();
    tell(pad);
    loop {
        for event in device.fetch_events()? {
            let before = pad;
            layout.apply(event, &mut pad);
            if pad != before {
                tell(pad);
            }
        }
    }
}

/// How one device reports its controls.
struct Layout {
    /// The least and the most of each axis.
    ranges: BTreeMap<u16, [i32; 2]>,
    vendor: u16,
}

impl Layout {
    fn apply(&self, event: InputEvent, pad: &mut Pad) {
        match event.destructure() {
            EventSummary::Key(_, key, value) => pad.set(self.button(key), value != 0),
            EventSummary::AbsoluteAxis(_, axis, value) => self.lean(axis, value, pad),
            _ => {}
        }
    }

    fn button(&self, key: KeyCode) -> u16 {
        let is_by_place = NAME_BY_PLACE.contains(&self.vendor);
        match key {
            KeyCode::BTN_SOUTH => Pad::SOUTH,
            KeyCode::BTN_EAST => Pad::EAST,
            KeyCode::BTN_NORTH if is_by_place => Pad::NORTH,
            KeyCode::BTN_WEST if is_by_place => Pad::WEST,
            KeyCode::BTN_NORTH => Pad::WEST,
            KeyCode::BTN_WEST => Pad::NORTH,
            KeyCode::BTN_TL => Pad::LEFT_SHOULDER,
            KeyCode::BTN_TR => Pad::RIGHT_SHOULDER,
            KeyCode::BTN_TL2 if self.triggers().is_none() => Pad::LEFT_TRIGGER,
            KeyCode::BTN_TR2 if self.triggers().is_none() => Pad::RIGHT_TRIGGER,
            KeyCode::BTN_SELECT => Pad::SELECT,
            KeyCode::BTN_START => Pad::START,
            KeyCode::BTN_DPAD_UP => Pad::UP,
            KeyCode::BTN_DPAD_DOWN => Pad::DOWN,
            KeyCode::BTN_DPAD_LEFT => Pad::LEFT,
            KeyCode::BTN_DPAD_RIGHT => Pad::RIGHT,
            _ => 0,
        }
    }

    /// The axes of the left and the right trigger. On a pad with no RX, Z is its right stick.
    fn triggers(&self) -> Option<[Axis; 2]> {
        let has = |axis: Axis| self.ranges.contains_key(&axis.0);
        if has(Axis::ABS_BRAKE) {
            Some([Axis::ABS_BRAKE, Axis::ABS_GAS])
        } else {
            (has(Axis::ABS_Z) && has(Axis::ABS_RX)).then_some([Axis::ABS_Z, Axis::ABS_RZ])
        }
    }

    fn lean(&self, axis: Axis, value: i32, pad: &mut Pad) {
        let Some(range) = self.ranges.get(&axis.0) else { return };
        let [least, most] = range.map(|end| end as f32);
        let lean = (2.0 * value as f32 - least - most) / (most - least).max(1.0);
        let mut cross = |before, after| {
            pad.set(before, lean < -0.5);
            pad.set(after, lean > 0.5);
        };
        match (axis, self.triggers()) {
            (Axis::ABS_HAT0X, _) => cross(Pad::LEFT, Pad::RIGHT),
            (Axis::ABS_HAT0Y, _) => cross(Pad::UP, Pad::DOWN),
            (Axis::ABS_X, _) => pad.stick.x = coarse(lean),
            (Axis::ABS_Y, _) => pad.stick.y = coarse(lean),
            (_, Some([left, _])) if axis == left => pad.set(Pad::LEFT_TRIGGER, lean > 0.0),
            (_, Some([_, right])) if axis == right => pad.set(Pad::RIGHT_TRIGGER, lean > 0.0),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::vec2;
    use evdev::{AbsoluteAxisEvent, KeyEvent};

    use super::*;

    const MICROSOFT: u16 = 0x045e;
    const SONY: u16 = 0x054c;

    fn layout(vendor: u16, axes: &[Axis]) -> Layout {
        let range = |axis| if axis == Axis::ABS_HAT0X { [-1, 1] } else { [0, 255] };
        Layout { ranges: axes.iter().map(|&axis| (axis.0, range(axis))).collect(), vendor }
    }

    fn after(layout: &Layout, events: &[InputEvent]) -> Pad {
        let mut pad = Pad::default();
        events.iter().for_each(|&event| layout.apply(event, &mut pad));
        pad
    }

    fn moved(axis: Axis, value: i32) -> InputEvent {
        *AbsoluteAxisEvent::new(axis, value)
    }

    #[test]
    fn the_button_on_the_left_is_west_on_both_kinds_of_pad() {
        for (vendor, key) in [(MICROSOFT, KeyCode::BTN_NORTH), (SONY, KeyCode::BTN_WEST)] {
            let [down, up] = [1, 0].map(|value| *KeyEvent::new(key, value));
            assert_eq!(after(&layout(vendor, &[]), &[down]).buttons, Pad::WEST);
            assert_eq!(after(&layout(vendor, &[]), &[down, up]).buttons, 0);
        }
    }

    #[test]
    fn a_stick_leans_from_its_middle_and_a_hat_is_the_cross() {
        let layout = layout(SONY, &[Axis::ABS_X, Axis::ABS_Y, Axis::ABS_HAT0X]);
        let pad = after(&layout, &[moved(Axis::ABS_X, 0), moved(Axis::ABS_Y, 140)]);
        assert_eq!(pad.stick, vec2(-1.0, 0.0));
        let rocked = [-1, 1].map(|value| moved(Axis::ABS_HAT0X, value));
        assert_eq!(after(&layout, &rocked).buttons, Pad::RIGHT);
    }

    #[test]
    fn a_right_stick_is_no_trigger() {
        let pushed = [moved(Axis::ABS_Z, 255)];
        let wired = layout(MICROSOFT, &[Axis::ABS_Z, Axis::ABS_RX]);
        assert_eq!(after(&wired, &pushed).buttons, Pad::LEFT_TRIGGER);
        let wireless = layout(MICROSOFT, &[Axis::ABS_Z, Axis::ABS_BRAKE]);
        assert_eq!(after(&wireless, &pushed).buttons, 0);
        assert_eq!(after(&wireless, &[moved(Axis::ABS_BRAKE, 200)]).buttons, Pad::LEFT_TRIGGER);
    }
}
