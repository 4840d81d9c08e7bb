//! Gamepads: what each button means on each screen, whose it is, and when a held one repeats.

use app::{Action, BoardScreen, Input, Screen};
use emath::Vec2;
use rules::Direction;

use crate::keys::{self, KeyCommand};
use crate::presenter::Presenter;
use crate::{Key, Modifiers};

const REPEAT_DELAY: f64 = 0.35;
const REPEAT: f64 = 0.11;
/// How far a stick must lean to count, and to go on counting.
const LEAN: f32 = 0.6;
const STILL_LEANING: f32 = 0.4;

/// The state of a gamepad.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// One bit for each button that is down, in the order of the web's standard layout.
    pub buttons: u16,
    /// The left stick, from -1 to 1, rightward and downward.
    pub stick: Vec2,
}

#[allow(missing_docs, reason = "named by their places")]
impl Pad {
    pub const SOUTH: u16 = 1;
    pub const EAST: u16 = 1 << 1;
    pub const WEST: u16 = 1 << 2;
    pub const NORTH: u16 = 1 << 3;
    pub const LEFT_SHOULDER: u16 = 1 << 4;
    pub const RIGHT_SHOULDER: u16 = 1 << 5;
    pub const LEFT_TRIGGER: u16 = 1 << 6;
    pub const RIGHT_TRIGGER: u16 = 1 << 7;
    pub const SELECT: u16 = 1 << 8;
    pub const START: u16 = 1 << 9;
    pub const UP: u16 = 1 << 12;
    pub const DOWN: u16 = 1 << 13;
    pub const LEFT: u16 = 1 << 14;
    pub const RIGHT: u16 = 1 << 15;

    /// Presses or releases these buttons.
    pub fn set(&mut self, buttons: u16, is_down: bool) {
        self.buttons = if is_down { self.buttons | buttons } else { self.buttons & !buttons };
    }
}

struct Plugged {
    id: usize,
    /// 0 and 1 are the two players'. It is kept while other pads come and go.
    seat: usize,
    held: u16,
    /// The direction that the stick stands for, as a button.
    lean: u16,
    /// The button that was pressed last, and when it repeats.
    repeat: Option<(u16, f64)>,
}

#[derive(Default)]
pub(crate) struct Pads {
    plugged: Vec<Plugged>,
    /// Until two are seen together, a pad is the second player's, as the first has the keyboard.
    has_seen_two: bool,
}

/// A press, whether it is the second player's, and whether it is a repeat.
#[derive(Clone, Copy)]
pub(crate) struct Push {
    button: u16,
    is_second_players: bool,
    pub(crate) is_repeat: bool,
}

/// A stick that trembles at a threshold or on a diagonal stays with the direction that it had.
fn lean(stick: Vec2, before: u16) -> u16 {
    let ways =
        [(Pad::UP, -stick.y), (Pad::DOWN, stick.y), (Pad::LEFT, -stick.x), (Pad::RIGHT, stick.x)];
    let favoured = |(way, far): (u16, f32)| {
        (way, far + if way == before { LEAN - STILL_LEANING } else { 0.0 })
    };
    let ways = ways.map(favoured).into_iter().filter(|&(_, far)| far >= LEAN);
    ways.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(way, _)| way)
}

impl Pads {
    pub(crate) fn update(&mut self, id: usize, state: Option<Pad>, now: f64) -> Vec<Push> {
        let Some(state) = state else {
            self.plugged.retain(|pad| pad.id != id);
            return Vec::new();
        };
        let place = self.plugged.iter().position(|pad| pad.id == id).unwrap_or_else(|| {
            let is_free = |seat: &usize| self.plugged.iter().all(|pad| pad.seat != *seat);
            let seat = (0..).find(is_free).unwrap_or_default();
            self.plugged.push(Plugged { id, seat, held: 0, lean: 0, repeat: None });
            self.plugged.len() - 1
        });
        self.has_seen_two |= self.plugged.len() > 1;
        let pad = &mut self.plugged[place];
        pad.lean = lean(state.stick, pad.lean);
        let held = state.buttons | pad.lean;
        let pressed = held & !std::mem::replace(&mut pad.held, held);
        pad.repeat.take_if(|(button, _)| held & *button == 0);
        let is_second_players = pad.seat == usize::from(self.has_seen_two);
        let buttons = (0..u16::BITS).map(|bit| 1 << bit).filter(|button| pressed & button != 0);
        let push = |button| {
            pad.repeat = Some((button, now + REPEAT_DELAY));
            Push { button, is_second_players, is_repeat: false }
        };
        buttons.map(push).collect()
    }

    pub(crate) fn repeats(&mut self, now: f64) -> Vec<Push> {
        let second_seat = usize::from(self.has_seen_two);
        let repeat = |pad: &mut Plugged| {
            let (button, due) = pad.repeat.as_mut().filter(|(_, due)| *due <= now)?;
            *due = now + REPEAT;
            let is_second_players = pad.seat == second_seat;
            Some(Push { button: *button, is_second_players, is_repeat: true })
        };
        self.plugged.iter_mut().filter_map(repeat).collect()
    }

    pub(crate) fn due(&self) -> Option<f64> {
        self.plugged.iter().filter_map(|pad| Some(pad.repeat?.1)).reduce(f64::min)
    }

    /// What is held must not run on through another screen, or while the player is away.
    pub(crate) fn let_go(&mut self) {
        self.plugged.iter_mut().for_each(|pad| pad.repeat = None);
    }
}

impl Push {
    /// What it asks for on the screen that shows.
    pub(crate) fn command(&self, presenter: &Presenter) -> Option<KeyCommand> {
        let screen = match presenter.view().map(|view| &view.screen) {
            Some(Screen::Board(screen)) => Some(&**screen),
            _ => None,
        };
        let second_player =
            screen.and_then(|it| it.second_player()).filter(|_| self.is_second_players);
        let command = match action(self.button, second_player.or(screen)) {
            Some(action) => Some(KeyCommand::Input(Input::Action(action))),
            None => {
                key(self.button).and_then(|key| keys::read(key, Modifiers::default(), presenter))
            }
        };
        match command? {
            command if second_player.is_none() => Some(command),
            KeyCommand::Input(input) => Some(KeyCommand::Input(Input::SecondPlayer(input.into()))),
            KeyCommand::Scroll(_)
            | KeyCommand::Zoom(_)
            | KeyCommand::InOrder(_)
            | KeyCommand::Jump(_) => None,
        }
    }
}

fn key(button: u16) -> Option<Key> {
    Some(match button {
        Pad::SOUTH => Key::Enter,
        Pad::EAST => Key::Escape,
        Pad::LEFT_TRIGGER => Key::PageUp,
        Pad::RIGHT_TRIGGER => Key::PageDown,
        Pad::UP => Key::Arrow(Direction::Up),
        Pad::DOWN => Key::Arrow(Direction::Down),
        Pad::LEFT => Key::Arrow(Direction::Left),
        Pad::RIGHT => Key::Arrow(Direction::Right),
        _ => return None,
    })
}

fn action(button: u16, screen: Option<&BoardScreen>) -> Option<Action> {
    use Action::*;
    let offered = || screen.iter().flat_map(|screen| &screen.buttons).map(|button| button.action);
    let is_item = |it: &_| matches!(it, Wand | Shield | Mirror | Fog | Freeze | Frost | NoItem);
    let hand = [Pad::LEFT_SHOULDER, Pad::RIGHT_SHOULDER, Pad::RIGHT_TRIGGER];
    if let Some((_, item)) = hand.iter().zip(offered().filter(is_item)).find(|it| *it.0 == button) {
        return Some(item);
    }
    let has_brushes = screen.is_some_and(|screen| screen.palette().is_some());
    // The first, unless the screen has a button for one of the others.
    let choices: &[Action] = match button {
        Pad::WEST => &[Hint, Fill, Speed, PlayFromHere],
        Pad::NORTH => &[Shuffle, Try],
        Pad::LEFT_SHOULDER => &[Undo, StepBack],
        Pad::RIGHT_SHOULDER => &[Redo, StepForward],
        Pad::LEFT_TRIGGER if has_brushes => &[PreviousBrush],
        Pad::RIGHT_TRIGGER if has_brushes => &[NextBrush],
        Pad::LEFT_TRIGGER if offered().any(|it| it == Rewind) => &[Rewind],
        Pad::LEFT_TRIGGER if offered().any(|it| matches!(it, Why | Mistake)) => &[Why, Mistake],
        Pad::SELECT => &[Highlight],
        Pad::START => &[Pause],
        _ => &[],
    };
    offered().find(|it| choices.contains(it)).or(choices.first().copied())
}
