//! Shows, sounds and speaks what happens in the room.

use i18n::together;
use play::{Reward, Shell};
use room::{Attack, Cause, Change, Client, Member, Seat, Side, Update};

use super::super::{Connection, texts};
use super::{Race, new_controller};
use crate::context::Context;
use crate::text::{Text, game};
use crate::words::{name_pictures, word_tile};
use crate::{Sound, WordTile};

const REMARK_MS: u64 = 3000;

/// What each tile of a pupil's board shows.
fn word_tiles(client: &Client, cx: &Context) -> Vec<WordTile> {
    let tile = |(cell, _)| {
        let (side, text) = client.race()?.text(client.seat()?, cell)?;
        Some(WordTile {
            photo: None,
            ..word_tile(cell, text, side == Side::Answer, &client.lobby().languages, cx.locale())
        })
    };
    let tiles = client.board().into_iter().flat_map(|board| board.grid().tiles());
    tiles.filter_map(tile).collect()
}

impl Race {
    /// Takes an update from one person's client.
    pub(in super::super) fn follow(
        &mut self,
        room: &Connection,
        person: usize,
        update: &Update,
        cx: &mut Context,
    ) {
        self.for_person(person, cx, |race, cx| race.follow_own(room, person, update, cx));
        // Both people at one screen get it, and it is told once.
        if person == 0 {
            self.follow_common(room, update, cx);
        }
    }

    /// Ends old remarks, and sounds each second of a countdown.
    pub(in super::super) fn tick(&mut self, room: &Connection, cx: &mut Context) {
        self.controllers.iter_mut().for_each(|it| name_pictures(it.words_mut(), cx));
        self.remarks.retain(|(.., until)| cx.now < *until);
        let second = room.first().countdown_ms(room.now(cx)).map(|ms| ms.div_ceil(1000));
        if std::mem::replace(&mut self.counted, second) != second
            && let Some(second @ 1..) = second
        {
            cx.sound(Sound::Countdown);
            cx.announce(&format!("{second}"));
        }
    }

    fn remark(&mut self, seat: Seat, text: Text, cx: &Context) {
        self.remarks.retain(|(own, ..)| *own != seat);
        self.remarks.push((seat, text, cx.now + REMARK_MS));
    }

    /// What concerns one person's own board and hand.
    fn follow_own(&mut self, room: &Connection, person: usize, update: &Update, cx: &mut Context) {
        if matches!(update, Update::Began) {
            self.controllers[person] = new_controller(room);
        }
        let (client, controller) = (room.client(person), &mut self.controllers[person]);
        let is_own = |seat: &Seat| client.seat() == Some(*seat);
        let is_replaced = matches!(update, Update::Changed(seat, _) if is_own(seat));
        if is_replaced || matches!(update, Update::Began | Update::Corrected) {
            controller.set_words(word_tiles(client, cx));
        }
        match (update, client.board()) {
            (Update::Began, board) => {
                controller.cursor =
                    board.and_then(|it| it.grid().tiles().next()).unwrap_or_default().0;
                controller.show_deal(cx);
            }
            (Update::Moved(seat, played), Some(board)) if is_own(seat) => {
                controller.show_move(played, Reward::single(played), board, cx)
            }
            (Update::Changed(seat, why), _) if is_own(seat) => {
                controller.reset();
                if matches!(why, Change::Shuffle | Change::Rescue) {
                    controller.show_shuffle(cx);
                }
                if *why == Change::Rescue {
                    cx.notify(cx.say(game::RESCUED));
                }
            }
            (Update::Corrected, _) => controller.reset(),
            (Update::Hint(pair), Some(board)) if board.link(*pair).is_ok() => {
                controller.show_hint(*pair, board, cx);
                cx.sound(Sound::Hint);
            }
            (Update::Earned(item), _) => {
                cx.sound(Sound::Item);
                let item = texts::item(*item);
                let name = cx.say(item.name);
                cx.announce(&cx.fill(together::EARNED, &[&name]));
                if let Some(effect) = item.effect {
                    cx.notify(&cx.fill(together::SAYS, &[&name, &cx.say(effect)]));
                }
            }
            (Update::Error(error), _) => {
                cx.sound(Sound::Refuse);
                // With a player here, it is the other team that has none.
                let is_one_sided = error.cause == Cause::NoPlayers
                    && client.lobby().members.iter().any(Member::is_ready);
                match is_one_sided {
                    true => cx.notify(cx.say(together::EMPTY_TEAM)),
                    false => cx.notify(&texts::error(error, cx)),
                }
            }
            _ => {}
        }
    }

    fn follow_common(&mut self, room: &Connection, update: &Update, cx: &mut Context) {
        match update {
            // Not for someone who continues a race, or comes in late.
            Update::Began
                if room.first().race().is_some_and(|race| race.elapsed_ms(room.now(cx)) < 1000) =>
            {
                cx.sound(Sound::Go);
                cx.announce(cx.say(together::GO));
            }
            Update::Attack(attack) => self.follow_attack(room, attack, cx),
            // It hurries nobody in a class, and is no news once the race is over.
            Update::Finished(seat)
                if room.first().seat() != Some(*seat) && !room.is_class() && room.is_racing() =>
            {
                cx.sound(Sound::Tick);
                cx.notify(&cx.fill(together::HAS_FINISHED, &[&room.name(*seat, cx)]));
            }
            Update::Left(name) if !room.is_class() => {
                cx.notify(&cx.fill(together::HAS_LEFT, &[name]))
            }
            Update::Emote(seat, emote) => {
                let said = texts::emote(*emote);
                self.remark(*seat, said, cx);
                cx.notify(&cx.fill(together::SAYS, &[&room.name(*seat, cx), &cx.say(said)]));
            }
            _ => {}
        }
    }

    fn follow_attack(&mut self, room: &Connection, attack: &Attack, cx: &mut Context) {
        let Attack { from, to, item, blocked, .. } = *attack;
        let name = texts::item(item).name;
        self.remark(to, if blocked { together::SHIELD } else { name }, cx);
        let is_here = |seat| (0..room.people()).any(|it| room.client(it).seat() == Some(seat));
        if !is_here(from) && !is_here(to) {
            return;
        }
        let (text, sound) = match blocked {
            _ if from == to => (together::OWN_BOMB, Sound::Blast),
            true => (together::BLOCKED, Sound::Shield),
            false => (together::ATTACKED, Sound::Attack),
        };
        cx.sound(sound);
        cx.notify(&cx.fill(text, &[&room.name(from, cx), &room.name(to, cx), &cx.say(name)]));
    }
}
