//! Turns the mouse and any number of fingers into the app's inputs, and into zooming and scrolling.
//!
//! A press acts at once, unless it could be the start of a scroll, a pan or a pinch.

use app::{Input, Point};
use emath::{Pos2, Vec2};
use handheld::Button;

use crate::board::BoardUse;
use crate::presenter::{Presenter, Showing};
use crate::target::{Pointing, Press};
use crate::{Event, MouseButton, Pointer};

const LONG_PRESS_SECONDS: f64 = 0.45;
const REPEAT_SECONDS: f64 = 0.11;
/// With large tiles, a second tap on a cell, a button or a row within this time is a trembling hand's.
const TREMOR_SECONDS: f64 = 0.5;
/// So is one that slips no further than this, even onto the next tile.
const TREMOR_REACH: u32 = Point::CELL as u32 / 4;
/// How far a press may wander and still be a tap, in design points.
const SLOP: f32 = 9.0;
/// How far one notch of a wheel scrolls.
const NOTCH: f32 = 50.0;

/// What a contact has hold of.
#[derive(Clone, PartialEq)]
enum Grip {
    /// A target. One that waits for the release is let go if the contact wanders.
    Target(Press),
    /// A stepper that has begun to repeat, so that the release adds no step.
    Stepping(Press),
    /// A cell that has been tapped, on a board that had this many tiles before.
    Tapped(usize),
    /// A cell that is tapped on release, however late, unless the contact pans or pinches.
    Undecided,
    Painting,
    Panning,
    Scrolling,
    Nothing,
}

struct Contact {
    source: Pointer,
    grip: Grip,
    start: Pos2,
    at: Pos2,
    /// When it becomes a long press, or repeats.
    due: Option<f64>,
    /// Where it was a moment ago and when, to tell the speed of a fling.
    trail: [(Pos2, f64); 2],
}

#[derive(Default)]
pub(crate) struct Pointers {
    contacts: Vec<Contact>,
    mouse: Option<Pos2>,
    now: f64,
    inputs: Vec<Input>,
    /// What the last tap sent, and when.
    last_tap: Option<(Input, f64)>,
}

impl Pointers {
    pub(crate) fn pointing(&self) -> Pointing {
        let held = self.contacts.iter().filter_map(|contact| match &contact.grip {
            Grip::Target(press) | Grip::Stepping(press) => Some(press.clone()),
            _ => None,
        });
        Pointing { mouse: self.mouse, held: held.collect(), keys: Vec::new() }
    }

    /// When a held contact next does something.
    pub(crate) fn due(&self) -> Option<f64> {
        self.contacts.iter().filter_map(|contact| contact.due).reduce(f64::min)
    }

    /// Makes the contacts that are down do nothing more.
    pub(crate) fn let_go(&mut self) {
        for contact in &mut self.contacts {
            (contact.grip, contact.due) = (Grip::Nothing, None);
        }
    }

    pub(crate) fn read(&mut self, event: Event, now: f64, presenter: &mut Presenter) -> Vec<Input> {
        self.now = now;
        let scale = presenter.window.scale;
        match event {
            Event::Down { pointer, at, button } => {
                // Its release may have been lost.
                self.contacts.retain(|contact| contact.source != pointer);
                self.mouse = (pointer == Pointer::Mouse).then_some(at / scale);
                self.click(pointer, button, at / scale, presenter);
            }
            Event::Move { pointer: Pointer::Mouse, at } => self.hover(at / scale, presenter),
            Event::Move { pointer, at } => self.drag(pointer, at / scale, presenter),
            Event::Up { pointer, at } => self.release(pointer, at / scale, presenter),
            // A drag goes on outside the window.
            Event::Cancel(Pointer::Mouse) => self.mouse = None,
            Event::Cancel(finger) => self.contacts.retain(|contact| contact.source != finger),
            Event::FocusLost => self.contacts.clear(),
            Event::Wheel { by, pans } => self.wheel(by / scale, pans, presenter),
            Event::Zoom(factor) => {
                self.mouse.into_iter().for_each(|at| presenter.cameras.own.zoom(factor, at))
            }
            Event::Key { .. } | Event::KeyUp(_) => {}
        }
        let mut inputs = std::mem::take(&mut self.inputs);
        let may_tremble = presenter.view().is_some_and(|view| view.style.large_tiles);
        let shows_choices =
            matches!(presenter.showing, Showing::Menu | Showing::Board(BoardUse::Playing, _));
        if may_tremble && shows_choices {
            inputs.retain(|input| !self.is_tremor(input));
        }
        inputs
    }

    fn is_tremor(&mut self, input: &Input) -> bool {
        if !matches!(input, Input::Tap(_) | Input::Action(_) | Input::Row(_) | Input::Previous(_)) {
            return false;
        }
        let before = self.last_tap.clone().filter(|(_, then)| self.now - then < TREMOR_SECONDS);
        let is_tremor = match (before, input) {
            (Some((Input::Tap(first), _)), Input::Tap(second)) => {
                let cell = |at: Point| [at.x, at.y].map(|along| along.div_euclid(Point::CELL));
                let apart = first.x.abs_diff(second.x).max(first.y.abs_diff(second.y));
                cell(first) == cell(*second) || apart < TREMOR_REACH
            }
            (before, _) => before.is_some_and(|(first, _)| first == *input),
        };
        // An ignored tap does not restart the timer, so steady tapping still counts twice a second.
        if !is_tremor {
            self.last_tap = Some((input.clone(), self.now));
        }
        is_tremor
    }

    /// What the contacts that are still held do by now.
    pub(crate) fn wait(&mut self, now: f64, presenter: &mut Presenter) -> Vec<Input> {
        let mut inputs = Vec::new();
        for contact in &mut self.contacts {
            if contact.due.take_if(|due| *due <= now).is_none() {
                continue;
            }
            let Showing::Board(_, tiles) = presenter.showing else {
                match contact.grip.clone() {
                    Grip::Target(Press::Pad(button)) => {
                        contact.due = Some(now + f64::from(Button::REPEAT_MS) / 1000.0);
                        inputs.push(crate::handheld_case::input_of(button));
                    }
                    Grip::Target(press) | Grip::Stepping(press)
                        if presenter.targets.under(contact.at) == Some(&press) =>
                    {
                        inputs.extend(presenter.activate(&press));
                        (contact.grip, contact.due) =
                            (Grip::Stepping(press), Some(now + REPEAT_SECONDS));
                    }
                    _ => {}
                }
                continue;
            };
            // The grip stays, so that a slow press still chooses its tile on release.
            // After a match another tile may have slid under the finger.
            if [Grip::Tapped(tiles), Grip::Undecided].contains(&contact.grip) {
                inputs
                    .push(Input::Highlight(presenter.cameras.own.placement().point(contact.start)));
            }
        }
        inputs
    }

    fn hover(&mut self, at: Pos2, presenter: &mut Presenter) {
        self.mouse = Some(at);
        if !self.contacts.is_empty() {
            return self.drag(Pointer::Mouse, at, presenter);
        }
        if let Some(&Press::Click(Input::Row(row) | Input::Previous(row))) =
            presenter.targets.under(at)
        {
            presenter.scroll.accept(row);
            self.inputs
                .extend((!presenter.navigation.is_selected(row)).then_some(Input::Hover(row)));
        }
    }

    fn click(&mut self, source: Pointer, button: MouseButton, at: Pos2, presenter: &mut Presenter) {
        let is_on_board = presenter.targets.under(at) == Some(&Press::Board);
        match button {
            MouseButton::Primary => self.press(source, at, presenter),
            MouseButton::Secondary if is_on_board => {
                self.inputs.push(Input::Highlight(presenter.cameras.own.placement().point(at)));
                self.begin(source, at, Grip::Panning, None);
            }
            MouseButton::Middle if is_on_board => self.begin(source, at, Grip::Panning, None),
            MouseButton::Back => self.inputs.push(Input::Back),
            _ => {}
        }
    }

    fn wheel(&mut self, by: Vec2, pans: bool, presenter: &mut Presenter) {
        match self.mouse.filter(|&at| presenter.targets.under(at) == Some(&Press::Board)) {
            Some(_) if pans => presenter.cameras.own.pan(by),
            Some(at) => {
                presenter.cameras.own.zoom((by.y.clamp(-NOTCH, NOTCH) / NOTCH * 0.18).exp(), at);
                presenter.cameras.own.pan(by * Vec2::X);
            }
            None => presenter.scroll.wheel(by),
        }
    }

    fn begin(&mut self, source: Pointer, at: Pos2, grip: Grip, wait: Option<f64>) {
        let (due, trail) = (wait.map(|wait| self.now + wait), [(at, self.now); 2]);
        self.contacts.push(Contact { source, grip, start: at, at, due, trail });
    }

    fn press(&mut self, source: Pointer, at: Pos2, presenter: &mut Presenter) {
        presenter.scroll.fling(Vec2::ZERO);
        let pressed = presenter.targets.under(at).cloned();
        let (grip, wait) = match pressed {
            None => (Grip::Nothing, None),
            Some(Press::Board) => self.press_board(at, presenter),
            Some(press) if presenter.repeats(&press) => {
                (Grip::Target(press), Some(LONG_PRESS_SECONDS))
            }
            Some(press @ (Press::Click(_) | Press::Scroll)) => (Grip::Target(press), None),
            Some(press) => {
                self.inputs.extend(presenter.activate(&press));
                let repeats = matches!(press, Press::Pad(button) if button.repeats());
                (
                    Grip::Target(press),
                    repeats.then_some(f64::from(Button::REPEAT_DELAY_MS) / 1000.0),
                )
            }
        };
        self.begin(source, at, grip, wait);
    }

    fn press_board(&mut self, at: Pos2, presenter: &Presenter) -> (Grip, Option<f64>) {
        let Showing::Board(used_for, tiles) = presenter.showing else {
            return (Grip::Nothing, None);
        };
        let is_on_board = |contact: &&mut Contact| {
            matches!(contact.grip, Grip::Undecided | Grip::Panning | Grip::Painting)
        };
        if presenter.cameras.own.can_zoom()
            && let Some(first) = self.contacts.iter_mut().find(is_on_board)
        {
            // Two fingers are two taps until one of them moves.
            if first.grip == Grip::Painting {
                first.grip = Grip::Panning;
            }
            first.due = None;
            return (first.grip.clone(), None);
        }
        let may_pinch = presenter.cameras.own.can_zoom() && self.mouse.is_none();
        let long_press = (used_for == BoardUse::Playing).then_some(LONG_PRESS_SECONDS);
        let grip = match used_for {
            BoardUse::Watching => return (Grip::Panning, None),
            _ if may_pinch => return (Grip::Undecided, long_press),
            BoardUse::Playing if presenter.cameras.own.is_zoomed() => {
                return (Grip::Undecided, long_press);
            }
            BoardUse::Playing => Grip::Tapped(tiles),
            BoardUse::Editing => Grip::Painting,
        };
        self.inputs.push(Input::Tap(presenter.cameras.own.placement().point(at)));
        (grip, long_press)
    }

    /// Two undecided fingers pinch as soon as one has moved.
    fn notice_pinch(&mut self, source: Pointer, at: Pos2) {
        let undecided = || self.contacts.iter().filter(|contact| contact.grip == Grip::Undecided);
        let has_moved = |it: &Contact| it.source == source && at.distance(it.start) > SLOP;
        if undecided().count() > 1 && undecided().any(has_moved) {
            let fingers = self.contacts.iter_mut().filter(|it| it.grip == Grip::Undecided);
            fingers.for_each(|contact| contact.grip = Grip::Panning);
        }
    }

    fn drag(&mut self, source: Pointer, at: Pos2, presenter: &mut Presenter) {
        self.notice_pinch(source, at);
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
        let place = presenter.cameras.own.placement();
        if at.distance(contact.start) > SLOP {
            let grip = match (&contact.grip, presenter.showing) {
                (Grip::Undecided, Showing::Board(BoardUse::Editing, _)) => {
                    self.inputs.push(Input::Tap(place.point(contact.start)));
                    from = contact.start;
                    Grip::Painting
                }
                (Grip::Undecided, _) if presenter.cameras.own.is_zoomed() => Grip::Panning,
                (Grip::Tapped(_), _) => Grip::Nothing,
                (Grip::Target(Press::Click(_) | Press::Scroll), _)
                    if presenter.scroll.can_move() =>
                {
                    Grip::Scrolling
                }
                (grip, _) => grip.clone(),
            };
            contact.grip = grip;
        }
        match (&contact.grip, other) {
            (Grip::Scrolling, _) => presenter.scroll.drag(at - from),
            (Grip::Panning, None) => presenter.cameras.own.pan(at - from),
            (Grip::Panning, Some(other)) => {
                let spread = at.distance(other).max(SLOP) / from.distance(other).max(SLOP);
                presenter.cameras.own.zoom(spread, from.lerp(other, 0.5));
                presenter.cameras.own.pan((at - from) / 2.0);
            }
            (Grip::Target(held @ Press::Button(Input::Seek(_))), _) => {
                // The finger may stray off the timeline as it slides along.
                let under = presenter.targets.under(Pos2::new(at.x, contact.start.y));
                if let Some(press @ Press::Button(seek @ Input::Seek(_))) =
                    under.filter(|&press| press != held)
                {
                    self.inputs.push(seek.clone());
                    contact.grip = Grip::Target(press.clone());
                }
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

    fn release(&mut self, source: Pointer, at: Pos2, presenter: &mut Presenter) {
        let Some(index) = self.contacts.iter().position(|contact| contact.source == source) else {
            return;
        };
        let contact = self.contacts.remove(index);
        match contact.grip {
            Grip::Target(press @ Press::Click(_))
                if presenter.targets.under(at) == Some(&press) =>
            {
                self.inputs.extend(presenter.activate(&press));
            }
            Grip::Undecided => {
                self.inputs
                    .push(Input::Tap(presenter.cameras.own.placement().point(contact.start)));
            }
            Grip::Scrolling => {
                let (before, then) = contact.trail[0];
                presenter.scroll.fling((at - before) / (self.now - then).max(0.02) as f32);
            }
            _ => {}
        }
    }
}
