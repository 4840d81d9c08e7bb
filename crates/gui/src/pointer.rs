//! Turns the mouse and any number of fingers into the app's inputs, and into zooming and scrolling.
//!
//! A press acts at once, unless it could be the start of a scroll, a pan or a pinch.
//!
//! egui reports the first finger as a mouse too. A window tells of the finger first, so the mouse is
//! ignored while a finger is down. A browser tells of the mouse first, so a finger that lands on a
//! pressed mouse takes its place.

use app::Input;
use eframe::egui::{
    Event, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchId, TouchPhase, Vec2,
};
use handheld::Button;

use crate::board::Use;
use crate::stage::{Showing, Stage};
use crate::target::{Pointing, Press};

const LONG_PRESS_SECONDS: f64 = 0.45;
/// How far a press may wander and still be a tap, in design points.
const SLOP: f32 = 9.0;
/// How far one notch of a wheel scrolls.
const NOTCH: f32 = 50.0;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Mouse,
    Finger(TouchId),
}

/// What a contact has hold of.
#[derive(Clone, PartialEq)]
enum Grip {
    /// A target. One that waits for the release is let go if the contact wanders.
    Target(Press),
    /// A cell that has been tapped, on a board that had this many tiles before.
    Tapped(usize),
    /// A cell that is tapped unless the contact turns out to pan or pinch.
    Undecided,
    Painting,
    Panning,
    Scrolling,
    Nothing,
}

struct Contact {
    source: Source,
    grip: Grip,
    start: Pos2,
    at: Pos2,
    /// When it becomes a long press, or repeats.
    due: Option<f64>,
    /// Where it was a moment ago and when, to tell the speed of a fling.
    trail: [(Pos2, f64); 2],
}

#[derive(Default)]
pub(crate) struct Pointer {
    contacts: Vec<Contact>,
    mouse: Option<Pos2>,
    now: f64,
    inputs: Vec<Input>,
}

impl Pointer {
    /// Whether an event is about a place, and so needs to know what lies there now.
    pub(crate) fn presses(event: &Event) -> bool {
        matches!(
            event,
            Event::PointerButton { .. }
                | Event::Touch { phase: TouchPhase::Start | TouchPhase::End, .. }
        )
    }

    pub(crate) fn pointing(&self) -> Pointing {
        let held = self.contacts.iter().filter_map(|contact| match &contact.grip {
            Grip::Target(press) => Some(press.clone()),
            _ => None,
        });
        Pointing { mouse: self.mouse, held: held.collect() }
    }

    /// When a held contact next does something.
    pub(crate) fn due(&self) -> Option<f64> {
        self.contacts.iter().filter_map(|contact| contact.due).reduce(f64::min)
    }

    pub(crate) fn read(&mut self, event: &Event, now: f64, stage: &mut Stage) -> Vec<Input> {
        self.now = now;
        let scale = stage.targets.scale;
        let is_touched = self.contacts.iter().any(|contact| contact.source != Source::Mouse);
        match *event {
            Event::Touch { id, phase, pos, .. } => self.touch(id, phase, pos / scale, stage),
            Event::WindowFocused(false) => self.contacts.clear(),
            Event::PointerGone => self.mouse = None,
            _ if is_touched => {}
            Event::PointerMoved(pos) => self.hover(pos / scale, stage),
            Event::PointerButton { pos, button, pressed: true, .. } => {
                self.click(button, pos / scale, stage);
            }
            Event::PointerButton { pos, .. } => self.release(Source::Mouse, pos / scale, stage),
            Event::MouseWheel { unit, delta, source, modifiers, .. } => {
                let by = match unit {
                    MouseWheelUnit::Point => delta / scale,
                    MouseWheelUnit::Line => delta * NOTCH,
                    MouseWheelUnit::Page => delta * NOTCH * 8.0,
                };
                let glides =
                    matches!(source, MouseWheelSource::Trackpad | MouseWheelSource::Momentum);
                self.wheel(by, (glides || modifiers.shift) && !modifiers.command, stage);
            }
            Event::Zoom(factor) => {
                self.mouse.into_iter().for_each(|at| stage.camera.zoom(factor, at))
            }
            _ => {}
        }
        std::mem::take(&mut self.inputs)
    }

    /// What the contacts that are still held do by now.
    pub(crate) fn wait(&mut self, now: f64, stage: &mut Stage) -> Vec<Input> {
        let mut inputs = Vec::new();
        for contact in &mut self.contacts {
            if contact.due.take_if(|due| *due <= now).is_none() {
                continue;
            }
            let Showing::Board(_, tiles) = stage.showing else {
                if let Grip::Target(Press::Pad(button)) = contact.grip {
                    contact.due = Some(now + f64::from(Button::REPEAT_MS) / 1000.0);
                    inputs.extend(stage.console.press(button));
                }
                continue;
            };
            // After a match another tile may have slid under the finger.
            if [Grip::Tapped(tiles), Grip::Undecided].contains(&contact.grip) {
                contact.grip = Grip::Nothing;
                inputs.push(Input::Mark(stage.camera.placement().point(contact.start)));
            }
        }
        inputs
    }

    fn touch(&mut self, id: TouchId, phase: TouchPhase, at: Pos2, stage: &mut Stage) {
        let finger = Source::Finger(id);
        self.mouse = None;
        match phase {
            TouchPhase::Start => {
                self.contacts.retain(|contact| contact.source != finger);
                let is_twin = |contact: &&mut Contact| {
                    contact.source == Source::Mouse && contact.start.distance(at) < 2.0 * SLOP
                };
                match self.contacts.iter_mut().find(is_twin) {
                    Some(twin) => twin.source = finger,
                    None => self.press(finger, at, stage),
                }
            }
            TouchPhase::Move => self.drag(finger, at, stage),
            TouchPhase::End => self.release(finger, at, stage),
            TouchPhase::Cancel => self.contacts.retain(|contact| contact.source != finger),
        }
    }

    fn hover(&mut self, at: Pos2, stage: &mut Stage) {
        self.mouse = Some(at);
        if !self.contacts.is_empty() {
            return self.drag(Source::Mouse, at, stage);
        }
        let row = stage.targets.under(at).find_map(|press| match press {
            Press::Click(Input::Row(row)) => Some(*row),
            _ => None,
        });
        if let Some(row) = row {
            stage.scroll.accept(row);
            self.inputs.push(Input::Hover(row));
        }
    }

    fn click(&mut self, button: PointerButton, at: Pos2, stage: &mut Stage) {
        let is_on_board = stage.targets.under(at).next() == Some(&Press::Board);
        match button {
            _ if !self.contacts.is_empty() => {}
            PointerButton::Primary => self.press(Source::Mouse, at, stage),
            PointerButton::Secondary if is_on_board => {
                self.inputs.push(Input::Mark(stage.camera.placement().point(at)));
                self.begin(Source::Mouse, at, Grip::Panning, None);
            }
            PointerButton::Middle if is_on_board => {
                self.begin(Source::Mouse, at, Grip::Panning, None)
            }
            PointerButton::Extra1 => self.inputs.push(Input::Back),
            _ => {}
        }
    }

    fn wheel(&mut self, by: Vec2, pans: bool, stage: &mut Stage) {
        match self.mouse.filter(|&at| stage.targets.under(at).next() == Some(&Press::Board)) {
            Some(_) if pans => stage.camera.pan(by),
            Some(at) => {
                stage.camera.zoom((by.y.clamp(-NOTCH, NOTCH) / NOTCH * 0.18).exp(), at);
                stage.camera.pan(by * Vec2::X);
            }
            None => stage.scroll.wheel(by),
        }
    }

    fn begin(&mut self, source: Source, at: Pos2, grip: Grip, wait: Option<f64>) {
        let (due, trail) = (wait.map(|wait| self.now + wait), [(at, self.now); 2]);
        self.contacts.push(Contact { source, grip, start: at, at, due, trail });
    }

    fn press(&mut self, source: Source, at: Pos2, stage: &mut Stage) {
        stage.scroll.fling(Vec2::ZERO);
        let pressed = stage.targets.under(at).next().cloned();
        let (grip, wait) = match pressed {
            None => (Grip::Nothing, None),
            Some(Press::Board) => self.press_board(at, stage),
            Some(press @ (Press::Click(_) | Press::Scroll)) => (Grip::Target(press), None),
            Some(press) => {
                self.inputs.extend(stage.activate(&press));
                let repeats = matches!(press, Press::Pad(button) if button.repeats());
                (
                    Grip::Target(press),
                    repeats.then_some(f64::from(Button::REPEAT_DELAY_MS) / 1000.0),
                )
            }
        };
        self.begin(source, at, grip, wait);
    }

    fn press_board(&mut self, at: Pos2, stage: &Stage) -> (Grip, Option<f64>) {
        let Showing::Board(used_for, tiles) = stage.showing else { return (Grip::Nothing, None) };
        let is_on_board = |contact: &&mut Contact| {
            matches!(contact.grip, Grip::Undecided | Grip::Panning | Grip::Painting)
        };
        if stage.camera.can_zoom()
            && let Some(first) = self.contacts.iter_mut().find(is_on_board)
        {
            (first.grip, first.due) = (Grip::Panning, None);
            return (Grip::Panning, None);
        }
        let may_pinch = stage.camera.can_zoom() && self.mouse.is_none();
        let long_press = (used_for == Use::Playing).then_some(LONG_PRESS_SECONDS);
        let grip = match used_for {
            Use::Watching => return (Grip::Panning, None),
            _ if may_pinch => return (Grip::Undecided, long_press),
            Use::Playing if stage.camera.is_zoomed() => return (Grip::Undecided, long_press),
            Use::Playing => Grip::Tapped(tiles),
            Use::Editing => Grip::Painting,
        };
        self.inputs.push(Input::Tap(stage.camera.placement().point(at)));
        (grip, long_press)
    }

    fn drag(&mut self, source: Source, at: Pos2, stage: &mut Stage) {
        let is_other = |other: &&Contact| other.source != source && other.grip == Grip::Panning;
        let other = self.contacts.iter().find(is_other).map(|other| other.at);
        let Some(contact) = self.contacts.iter_mut().find(|contact| contact.source == source)
        else {
            return;
        };
        let mut from = std::mem::replace(&mut contact.at, at);
        if self.now - contact.trail[1].1 > 0.05 {
            contact.trail = [contact.trail[1], (at, self.now)];
        }
        let place = stage.camera.placement();
        if at.distance(contact.start) > SLOP {
            let grip = match (&contact.grip, stage.showing) {
                (Grip::Undecided, Showing::Board(Use::Editing, _)) => {
                    self.inputs.push(Input::Tap(place.point(contact.start)));
                    from = contact.start;
                    Grip::Painting
                }
                (Grip::Undecided, _) if stage.camera.is_zoomed() => Grip::Panning,
                (Grip::Tapped(_), _) => Grip::Nothing,
                (Grip::Target(Press::Click(_) | Press::Scroll), _) if stage.scroll.can_move() => {
                    Grip::Scrolling
                }
                (grip, _) => grip.clone(),
            };
            contact.grip = grip;
        }
        match (&contact.grip, other) {
            (Grip::Scrolling, _) => stage.scroll.drag(at - from),
            (Grip::Panning, None) => stage.camera.pan(at - from),
            (Grip::Panning, Some(other)) => {
                let spread = at.distance(other).max(SLOP) / from.distance(other).max(SLOP);
                stage.camera.zoom(spread, from.lerp(other, 0.5));
                stage.camera.pan((at - from) / 2.0);
            }
            (Grip::Painting, _) => {
                // A quick stroke jumps over cells, which must be painted all the same.
                let steps = (from.distance(at) / place.side * 3.0).ceil().clamp(1.0, 400.0);
                let along = (1..=steps as u32).map(|step| from.lerp(at, step as f32 / steps));
                self.inputs.extend(along.map(|at| Input::Drag(place.point(at))));
            }
            _ => {}
        }
    }

    fn release(&mut self, source: Source, at: Pos2, stage: &mut Stage) {
        let Some(index) = self.contacts.iter().position(|contact| contact.source == source) else {
            return;
        };
        let contact = self.contacts.remove(index);
        match contact.grip {
            Grip::Target(press @ Press::Click(_))
                if stage.targets.under(at).next() == Some(&press) =>
            {
                self.inputs.extend(stage.activate(&press));
            }
            Grip::Undecided => {
                self.inputs.push(Input::Tap(stage.camera.placement().point(contact.start)));
            }
            Grip::Scrolling => {
                let (before, then) = contact.trail[0];
                stage.scroll.fling((at - before) / (self.now - then).max(0.02) as f32);
            }
            _ => {}
        }
    }
}
