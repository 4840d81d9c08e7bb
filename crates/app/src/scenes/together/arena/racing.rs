//! What a racer does. Their own move shows at once, and the room confirms it later.

use i18n::together;
use room::{Item, Line};
use rules::Grid;

use super::{Arena, mirror, wording};
use crate::context::Context;
use crate::controller::Reward;
use crate::mode::Miss;
use crate::orientation::Orientation;
use crate::text::game;
use crate::{Action, Input, pairs};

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
    /// Two boards on one screen are small, and lie as they were dealt.
    pub(super) fn orientation(&self, grid: &Grid, cx: &Context) -> Orientation {
        match self.link.people() {
            _ if self.is_class() => pairs::orientation(grid, cx.board_area),
            1 => cx.orientation(grid),
            _ => Orientation::AsDealt,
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
        let orientation = self.orientation(grid, cx);
        let columns =
            orientation.pos(rules::Pos::new(grid.rows() as u8, grid.columns() as u8)).column;
        let input = match self.is_mirrored(person, cx) {
            true => mirror::input(input, columns),
            false => input.clone(),
        };
        let is_frozen = self.effect_ms(person, Item::Freeze, cx) > 0;
        let controller = &mut self.controllers[person];
        match input {
            Input::Direction(_) | Input::Confirm => controller.is_steered = person > 0,
            Input::Tap(_) => controller.is_steered = false,
            Input::Back => controller.choice = None,
            _ => {}
        }
        let pair = match input {
            Input::Action(action) => return self.use_item(person, action, cx),
            _ if self.is_class() => self.choose_word(&input, cx),
            _ => {
                let controller = &mut self.controllers[person];
                let Some(pos) = controller.point(&input, &board, orientation, cx) else { return };
                if is_frozen {
                    return cx.sound(crate::Sound::Refuse);
                }
                controller.choose(pos, &board, Miss::MovesChoice, cx)
            }
        };
        let (controller, client) = (&mut self.controllers[person], self.link.client_mut(person));
        if let Some(pair) = pair
            && let Ok((played, points)) = client.play(pair, now)
            && let Some(board) = client.board()
        {
            let combo = client.race().map_or(1, |race| race.combo().count());
            controller.matched(&played, Reward { combo, points }, board, cx);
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
            _ if *client.line() != Line::Open => together::RECONNECTING,
            Item::Hint => game::NO_HINTS,
            Item::Shuffle => game::NO_SHUFFLES,
            _ => together::EARN_ITEMS,
        });
    }
}
