//! A race on the screen. A racer's own move shows at once, and the room confirms it later.

mod flip;
mod updates;
mod view;

use i18n::together;
use play::{Attempt, BoardController, Miss, Orientation, Reward, Shell, Turning};
use room::{Item, Seat};
use rules::Pair;

use super::{Connection, texts};
use crate::context::Context;
use crate::text::{Text, game};
use crate::{Action, Input};

const DOUBLE_TAP_MS: u64 = 600;

/// Tells the second press of a double tap on an item from a press that is meant.
#[derive(Default)]
struct ItemPresses {
    last: Option<(Action, u64)>,
}

impl ItemPresses {
    /// Notes a press. Earned items count as one button, since the next takes a spent one's place.
    fn is_second(&mut self, action: Action, now: u64) -> bool {
        let button =
            if matches!(action, Action::Hint | Action::Shuffle) { action } else { Action::NoItem };
        self.last
            .replace((button, now))
            .is_some_and(|(last, at)| last == button && now < at + DOUBLE_TAP_MS)
    }
}

pub(super) struct Race {
    /// One for each person at this screen.
    controllers: Vec<BoardController>,
    item_presses: [ItemPresses; 2],
    /// The second player has used a gamepad since their last tap.
    second_has_cursor: bool,
    /// What each seat just said or was hit by, and until when that shows.
    remarks: Vec<(Seat, Text, u64)>,
    /// The second of the countdown that was last sounded.
    counted: Option<u64>,
    /// The latest notice that was for one person alone, and for whom.
    private_notice: Option<(String, usize)>,
}

/// A controller for a board of this room, with no words on it yet.
fn new_controller(room: &Connection) -> BoardController {
    match room.people() {
        _ if room.is_class() => BoardController::for_words(Vec::new()),
        1 => BoardController::default(),
        // Two boards on one screen are small, and lie as they were dealt.
        _ => BoardController::new(Miss::default(), Turning::Fixed(Orientation::AsDealt)),
    }
}

impl Race {
    pub(super) fn new(room: &Connection) -> Self {
        Self {
            controllers: vec![new_controller(room); room.people()],
            item_presses: Default::default(),
            second_has_cursor: false,
            remarks: Vec::new(),
            counted: None,
            private_notice: None,
        }
    }

    /// Releases the first person's chosen tile, and says whether there was one.
    pub(super) fn release(&mut self, cx: &mut Context) -> bool {
        self.controllers[0].release(cx)
    }

    pub(super) fn safe_pair(&self, room: &Connection, cx: &Context) -> Option<Pair> {
        // The room tells no winning line, but for the pair of a hint.
        let (board, controller) = (room.first().board()?, &self.controllers[0]);
        let pair = match room.is_class() {
            // No move spoils a board of words.
            true => *board.pairs().first()?,
            false => controller.hinted.filter(|_| !room.is_mirrored(0, cx))?,
        };
        Some(controller.as_shown(pair, board, cx))
    }

    /// Does something for one person, so that a notice that it raises shows on their side alone.
    fn for_person(
        &mut self,
        person: usize,
        cx: &mut Context,
        act: impl FnOnce(&mut Self, &mut Context),
    ) {
        let before = cx.notices.ends_at(cx.now);
        act(self, cx);
        if cx.notices.ends_at(cx.now) != before {
            self.private_notice = cx.notices.text(cx.now).map(|text| (text.into(), person));
        }
    }

    fn is_notice_for(&self, person: usize, cx: &Context) -> bool {
        let is_showing = |(text, _): &&(String, usize)| cx.notices.text(cx.now) == Some(text);
        self.private_notice.as_ref().filter(is_showing).is_none_or(|(_, own)| *own == person)
    }

    pub(super) fn input(
        &mut self,
        room: &mut Connection,
        person: usize,
        input: &Input,
        cx: &mut Context,
    ) {
        self.for_person(person, cx, |race, cx| race.take_input(room, person, input, cx));
    }

    fn take_input(
        &mut self,
        room: &mut Connection,
        person: usize,
        input: &Input,
        cx: &mut Context,
    ) {
        let Some(board) = room.client(person).board().cloned() else { return };
        let (grid, now) = (board.grid(), room.now(cx));
        let orientation = self.controllers[person].orientation(grid, cx);
        let columns = orientation.pos(grid.size()).column;
        let input = match room.is_mirrored(person, cx) {
            true => flip::input(input, columns),
            false => input.clone(),
        };
        let is_frozen = room.effect_ms(person, Item::Freeze, cx) > 0;
        match input {
            Input::Direction(_) | Input::Confirm if person > 0 => self.second_has_cursor = true,
            Input::Tap(_) if person > 0 => self.second_has_cursor = false,
            Input::Back => _ = self.controllers[person].release(cx),
            Input::Action(action) => return self.use_item(room, person, action, cx),
            _ => {}
        }
        let (controller, client) = (&mut self.controllers[person], room.client_mut(person));
        let Some(pos) = input.on_board().and_then(|it| controller.point(it, &board, cx)) else {
            return;
        };
        if is_frozen {
            return cx.sound(crate::Sound::Refuse);
        }
        let attempt = controller.choose(pos, &board, cx);
        if let Some(Attempt::Mistake(pair)) = attempt {
            client.miss(pair);
        } else if let Some(Attempt::Pair(pair)) = attempt
            && let Ok((played, points)) = client.play(pair, now)
            && let Some(board) = client.board()
        {
            let combo = client.race().map_or(1, |race| race.combo().count());
            controller.show_move(&played, Reward { combo, points }, board, cx);
        }
    }

    fn use_item(&mut self, room: &mut Connection, person: usize, action: Action, cx: &mut Context) {
        let Some(item) = texts::item_of(action) else {
            return match action {
                Action::NoItem if !self.item_presses[person].is_second(action, cx.now) => {
                    cx.refuse(together::EARN_ITEMS)
                }
                Action::Undo | Action::Redo | Action::Rewind => cx.refuse(together::NO_UNDO),
                _ => {}
            };
        };
        let (controller, client) = (&self.controllers[person], room.client_mut(person));
        // The second press of a double tap spends nothing.
        let is_repeat = item == Item::Hint && controller.hinted.is_some();
        let is_second = self.item_presses[person].is_second(action, cx.now);
        if is_repeat || is_second || client.use_item(item) {
            return;
        }
        cx.refuse(match item {
            _ if !client.is_open() => together::RECONNECTING,
            Item::Hint => game::NO_HINTS,
            Item::Shuffle => game::NO_SHUFFLES,
            _ => together::EARN_ITEMS,
        });
    }
}
