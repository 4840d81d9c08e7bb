//! What a racer does. Their own move shows at once, and the room confirms it later.

use i18n::together;
use play::{Attempt, BoardController, Miss, Orientation, Reward, Shell, Turning};
use room::{Item, Status};

use super::{Arena, mirror, wording};
use crate::context::Context;
use crate::text::game;
use crate::{Action, Input};

const DOUBLE_TAP_MS: u64 = 600;

/// Tells the second press of a double tap on an item from a new wish.
#[derive(Default)]
pub(super) struct ItemPresses {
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

impl Arena {
    /// A controller for a board of this room, with no words on it yet.
    pub(super) fn new_controller(&self) -> BoardController {
        match self.link.people() {
            _ if self.is_class() => BoardController::for_words(Vec::new()),
            1 => BoardController::default(),
            // Two boards on one screen are small, and lie as they were dealt.
            _ => BoardController::new(Miss::default(), Turning::Fixed(Orientation::AsDealt)),
        }
    }

    /// How long an attack on a person still lasts.
    pub(super) fn effect_ms(&self, person: usize, item: Item, cx: &Context) -> u64 {
        let lane = self.link.client(person).own_lane();
        lane.map_or(0, |lane| lane.effect_ms(item, self.link.now(cx)))
    }

    pub(super) fn is_mirrored(&self, person: usize, cx: &Context) -> bool {
        self.effect_ms(person, Item::Mirror, cx) > 0
    }

    pub(super) fn race_input(&mut self, person: usize, input: &Input, cx: &mut Context) {
        let Some(board) = self.link.client(person).board().cloned() else { return };
        let (grid, now) = (board.grid(), self.link.now(cx));
        let orientation = self.controllers[person].orientation(grid, cx);
        let columns =
            orientation.pos(rules::Pos::new(grid.rows() as u8, grid.columns() as u8)).column;
        let input = match self.is_mirrored(person, cx) {
            true => mirror::input(input, columns),
            false => input.clone(),
        };
        let is_frozen = self.effect_ms(person, Item::Freeze, cx) > 0;
        match input {
            Input::Direction(_) | Input::Confirm if person > 0 => self.neighbour_steers = true,
            Input::Tap(_) if person > 0 => self.neighbour_steers = false,
            Input::Back => _ = self.controllers[person].release(cx),
            Input::Action(action) => return self.use_item(person, action, cx),
            _ => {}
        }
        let (controller, client) = (&mut self.controllers[person], self.link.client_mut(person));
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

    fn use_item(&mut self, person: usize, action: Action, cx: &mut Context) {
        let Some(item) = wording::item_of(action) else {
            return match action {
                Action::NoItem if !self.item_presses[person].is_second(action, cx.now) => {
                    cx.refuse(together::EARN_ITEMS)
                }
                Action::Undo | Action::Redo | Action::Rewind => cx.refuse(together::NO_UNDO),
                _ => {}
            };
        };
        let (controller, client) = (&self.controllers[person], self.link.client_mut(person));
        // The second press of a double tap spends nothing.
        let is_repeat = item == Item::Hint && controller.hinted.is_some();
        let is_second = self.item_presses[person].is_second(action, cx.now);
        if is_repeat || is_second || client.use_item(item) {
            return;
        }
        cx.refuse(match item {
            _ if *client.status() != Status::Open => together::RECONNECTING,
            Item::Hint => game::NO_HINTS,
            Item::Shuffle => game::NO_SHUFFLES,
            _ => together::EARN_ITEMS,
        });
    }
}
