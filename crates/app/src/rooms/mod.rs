//! Racing others: computers, a second player at the screen, or friends in a room.

mod choices;
mod friends;
mod ladder;
mod scene;

use choices::Opponents;
pub(crate) use friends::Friends;
use i18n::together;
pub(crate) use ladder::LadderPage;
pub(crate) use scene::RoomScene;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::SnapshotKind;
use crate::route::Destination;
use crate::text::{emblem, menu};

pub(crate) fn ways(cx: &Context) -> Form {
    let mut form = Form::titled(together::TOGETHER, cx);
    offer_ways_without_server(&mut form, cx);
    form.offer(together::FRIENDS, together::FRIENDS_IS, emblem::GIFT, Destination::Friends);
    form
}

fn offer_ways_without_server<C>(form: &mut Form<C>, cx: &Context) {
    form.offer(together::COMPUTER, together::COMPUTER_IS, emblem::ROCKET, Destination::Ladder);
    if cx.can().window {
        form.offer(together::TWO, together::TWO_IS, emblem::CHERRIES, Destination::TwoPlayers);
    }
}

pub(crate) fn rivals(cx: &Context) -> Form {
    let mut form = Form::titled(together::CUSTOM, cx);
    offer_start(&mut form, SnapshotKind::ComputerRace, Destination::RaceRivals, cx);
    choices::rows(&mut form, Opponents::Computers, cx);
    form
}

pub(crate) fn two_players(cx: &Context) -> Form {
    let mut form = Form::titled(together::TWO, cx);
    form.paragraph(if cx.is_upright() { together::FACE_TO_FACE } else { together::SIDE_BY_SIDE });
    offer_start(&mut form, SnapshotKind::TwoPlayerRace, Destination::RaceTwoPlayers, cx);
    choices::rows(&mut form, Opponents::SecondPlayer, cx);
    form
}

/// A saved match comes first, so that one press of Enter never replaces it.
fn offer_start(form: &mut Form, kind: SnapshotKind, start: Destination, cx: &Context) {
    let is_saved = form.snapshot_row(kind, cx).is_some();
    form.lead(if is_saved { menu::NEW_GAME } else { menu::START }, Command::Go(start));
}
