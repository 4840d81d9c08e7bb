//! Shows, sounds and speaks what happens in the room.

use i18n::together;
use play::{Reward, Shell};
use room::{Attack, Cause, Change, LaneView, RaceView, Seat, Update};

use super::{Arena, wording};
use crate::context::Context;
use crate::text::{Text, game};
use crate::{LinkView, Qr, Sound};

const REMARK_MS: u64 = 3000;

impl Arena {
    pub(super) fn follow_news(&mut self, cx: &mut Context) {
        for person in 0..self.controllers.len() {
            for news in self.link.client_mut(person).take_updates() {
                self.follow_own(person, &news, cx);
                // Both people at one screen hear it, and it is told once.
                if person == 0 {
                    self.follow_common(&news, cx);
                }
            }
        }
        self.remarks.retain(|(.., until)| cx.now < *until);
        let second = self.client().countdown_ms(self.link.now(cx)).map(|ms| ms.div_ceil(1000));
        if std::mem::replace(&mut self.counted, second) != second
            && let Some(second @ 1..) = second
        {
            cx.sound(Sound::Countdown);
            cx.announce(&format!("{second}"));
        }
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        self.client().lobby().member(seat).map_or("", |member| &member.name)
    }

    fn remark(&mut self, seat: Seat, text: Text, cx: &Context) {
        self.remarks.retain(|(own, ..)| *own != seat);
        self.remarks.push((seat, text, cx.now + REMARK_MS));
    }

    /// What concerns one person's own board and hand.
    fn follow_own(&mut self, person: usize, news: &Update, cx: &mut Context) {
        if matches!(news, Update::Began) {
            self.controllers[person] = self.new_controller();
        }
        let (client, controller) = (self.link.client(person), &mut self.controllers[person]);
        let is_own = |seat: &Seat| client.seat() == Some(*seat);
        let is_replaced = matches!(news, Update::Changed(seat, _) if is_own(seat));
        if is_replaced || matches!(news, Update::Began | Update::Corrected) {
            controller.set_words(super::class::word_tiles(client, cx));
        }
        match (news, client.board()) {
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
                cx.announce(&cx.fill(together::EARNED, &[&cx.say(wording::item(*item).1)]));
            }
            (Update::Error(fault), _) => {
                cx.sound(Sound::Refuse);
                // With a player here, it is the other team that has none.
                let is_one_sided = fault.cause == Cause::NoPlayers
                    && client.lobby().members.iter().any(|it| !it.watching && !it.away);
                match is_one_sided {
                    true => cx.notify(cx.say(together::EMPTY_TEAM)),
                    false => cx.notify(&wording::fault(fault, cx)),
                }
            }
            _ => {}
        }
    }

    fn follow_common(&mut self, news: &Update, cx: &mut Context) {
        match news {
            Update::Seated => {
                if let Some(remote) = self.link.as_remote() {
                    remote.keep_seat(cx);
                    self.qr = Qr::of(&remote.invitation(cx)).map(|qr| qr.captioned(&remote.code));
                }
            }
            Update::Began => {
                let lanes = self.client().race().into_iter().flat_map(RaceView::lanes);
                self.tiles = lanes.map(LaneView::left).max().unwrap_or(0);
                cx.sound(Sound::Go);
                cx.announce(cx.say(together::GO));
            }
            Update::Attack(attack) => self.follow_attack(attack, cx),
            // Nobody in a class is hurried.
            Update::Finished(seat) if self.client().seat() != Some(*seat) && !self.is_class() => {
                cx.sound(Sound::Tick);
                cx.notify(&cx.fill(together::HAS_FINISHED, &[&self.name(*seat)]));
            }
            Update::Ended => {
                self.add_to_report(cx);
                self.results_at = Some(cx.now + u64::from(LinkView::LIFE_MS));
                cx.sound(if self.has_lost() { Sound::Lose } else { Sound::Win });
            }
            Update::Emote(seat, emote) => {
                let said = wording::emote(*emote);
                self.remark(*seat, said, cx);
                cx.notify(&cx.fill(together::SAYS, &[&self.name(*seat), &cx.say(said)]));
            }
            _ => {}
        }
    }

    fn follow_attack(&mut self, attack: &Attack, cx: &mut Context) {
        let Attack { from, to, item, blocked, .. } = *attack;
        let (_, name) = wording::item(item);
        self.remark(to, if blocked { together::SHIELD } else { name }, cx);
        let is_here =
            |seat| (0..self.controllers.len()).any(|it| self.link.client(it).seat() == Some(seat));
        if !is_here(from) && !is_here(to) {
            return;
        }
        let (text, sound) = match blocked {
            _ if from == to => (together::OWN_BOMB, Sound::Blast),
            true => (together::BLOCKED, Sound::Shield),
            false => (together::ATTACKED, Sound::Attack),
        };
        cx.sound(sound);
        cx.notify(&cx.fill(text, &[&self.name(from), &self.name(to), &cx.say(name)]));
    }
}
