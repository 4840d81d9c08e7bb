//! A room's items, emotes and errors, in the player's words.

use i18n::together;
use play::Shell;
use room::{Cause, Emote, Item, RoomError};

use crate::Action;
use crate::context::Context;
use crate::text::{Text, game};

/// How an item shows in a hand.
pub(super) struct ItemButton {
    pub(super) action: Action,
    pub(super) name: Text,
    /// What it does. Hints and shuffles are known from solo games.
    pub(super) effect: Option<Text>,
}

pub(super) fn item(item: Item) -> ItemButton {
    let (action, name, effect) = match item {
        Item::Hint => (Action::Hint, game::HINT, None),
        Item::Shuffle => (Action::Shuffle, game::SHUFFLE, None),
        Item::Wand => (Action::Wand, together::WAND, Some(together::WAND_IS)),
        Item::Shield => (Action::Shield, together::SHIELD, Some(together::SHIELD_IS)),
        Item::Mirror => (Action::Mirror, together::MIRROR, Some(together::MIRROR_IS)),
        Item::Fog => (Action::Fog, together::FOG, Some(together::FOG_IS)),
        Item::Freeze => (Action::Freeze, together::FREEZE, Some(together::FREEZE_IS)),
        Item::Frost => (Action::Frost, together::FROST, Some(together::FROST_IS)),
    };
    ItemButton { action, name, effect }
}

pub(super) fn item_of(action: Action) -> Option<Item> {
    Item::ALL.iter().copied().find(|&it| item(it).action == action)
}

pub(super) fn emote(emote: Emote) -> Text {
    together::EMOTES[emote as usize]
}

pub(super) fn error(error: &RoomError, cx: &Context) -> String {
    let text = match error.cause {
        Cause::NoRoom | Cause::BadToken => together::NO_ROOM,
        Cause::Full => together::FULL,
        Cause::Version => together::VERSION,
        Cause::TooFast | Cause::TooMany => together::TOO_BUSY,
        Cause::TooBig => together::LIST_TOO_LONG,
        Cause::Locked => together::LOCKED,
        Cause::Removed if error.ended => together::CLASS_ENDED,
        Cause::Removed => together::REMOVED,
        Cause::Replaced => together::REPLACED,
        Cause::Idle => together::IDLE,
        Cause::Closing => together::CLOSING,
        Cause::NotNow | Cause::NotHost | Cause::NoItem => together::NOT_NOW,
        Cause::NoPlayers => together::NO_PLAYERS,
        Cause::NoDeal => together::NO_DEAL,
        Cause::NoTarget => together::NO_TARGET,
        _ => return cx.fill(together::REFUSED, &[&error.reason]),
    };
    cx.say(text).into()
}

pub(super) fn team(team: u8) -> Text {
    together::TEAM_NAMES[usize::from(team.min(1))]
}
