//! A room's items, emotes and errors, in the player's words.

use i18n::together;
use play::Shell;
use room::{Cause, Emote, Item, RoomError};

use crate::Action;
use crate::context::Context;
use crate::text::{Text, game};

const ITEMS: [(Item, Action, Text); 8] = [
    (Item::Hint, Action::Hint, game::HINT),
    (Item::Shuffle, Action::Shuffle, game::SHUFFLE),
    (Item::Wand, Action::Wand, together::WAND),
    (Item::Shield, Action::Shield, together::SHIELD),
    (Item::Mirror, Action::Mirror, together::MIRROR),
    (Item::Fog, Action::Fog, together::FOG),
    (Item::Freeze, Action::Freeze, together::FREEZE),
    (Item::Frost, Action::Frost, together::FROST),
];

pub(super) fn item_of(action: Action) -> Option<Item> {
    ITEMS.iter().find(|(_, own, _)| *own == action).map(|(item, ..)| *item)
}

/// The item's button and name.
pub(super) fn item(item: Item) -> (Action, Text) {
    let known = ITEMS.iter().find(|(own, ..)| *own == item);
    known.map_or((Action::NoItem, together::ITEM), |&(_, action, name)| (action, name))
}

pub(super) fn emote(emote: Emote) -> Text {
    together::EMOTES[Emote::ALL.iter().position(|own| *own == emote).unwrap_or(0)]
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

/// What an earned item does. Hints and shuffles are known from solo games.
pub(super) fn item_effect(item: Item) -> Option<Text> {
    match item {
        Item::Hint | Item::Shuffle => None,
        Item::Wand => Some(together::WAND_IS),
        Item::Shield => Some(together::SHIELD_IS),
        Item::Mirror => Some(together::MIRROR_IS),
        Item::Fog => Some(together::FOG_IS),
        Item::Freeze => Some(together::FREEZE_IS),
        Item::Frost => Some(together::FROST_IS),
    }
}

pub(super) fn team(team: u8) -> Text {
    together::TEAM_NAMES[usize::from(team.min(1))]
}
