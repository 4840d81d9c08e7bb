//! Plays a list, board after board. The board and what the player knows are saved after each move.

use play::{Attempt, BoardController, Reward, Shell};
use rules::envelope::Envelope;
use rules::{Combo, Pair};
use serde::{Deserialize, Serialize};
use wordlist::{Drill, List, RowRecord};

use super::{Pager, name, sheet};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Fingerprint, Snapshot, SnapshotKind};
use crate::route::Next;
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::storage::slots;
use crate::text::{game, menu, pairs};
use crate::widgets::{self, button};
use crate::words::{Deal, Measure, SavedDeal};
use crate::{Action, BoardScreen, Input, Purpose, ResultKind, Sound};

/// Stored in postcard, as the state of a [`Snapshot`].
#[derive(Serialize, Deserialize)]
struct SavedDrill {
    /// The version and payload of the list's code. The shelf's copy may be edited meanwhile.
    list: (u8, Vec<u8>),
    rows: Vec<RowRecord>,
    deal: SavedDeal,
    mistakes: u32,
    combo: Combo,
    played_ms: u32,
}

pub(super) struct DrillScene {
    drill: Drill,
    /// The list as it is saved, since packing it anew for each move would be slow.
    packed_list: Envelope,
    prints: Vec<Fingerprint>,
    deal: Deal,
    controller: BoardController,
    mistakes: u32,
    combo: Combo,
    /// Play time so far, by which combos are timed.
    played_ms: u32,
    /// The board is cleared and its last link has faded, so the result shows.
    shows_result: bool,
}

impl DrillScene {
    pub(super) fn new(list: List, cx: &mut Context) -> Self {
        let prints = Fingerprint::of_all(&list);
        cx.profile.update(&[slots::PRACTICE], |all| all.practice.renew(&prints));
        let mut drill = Drill::new(list, cx.profile.practice.due_rows(&prints));
        let (deal, controller) = deal(&mut drill, &prints, cx);
        let combo =
            Combo::new(if cx.is_relaxed() { Combo::RELAXED_WINDOW_MS } else { Combo::WINDOW_MS });
        let packed_list = drill.list().pack();
        let scene = Self {
            drill,
            packed_list,
            prints,
            deal,
            controller,
            mistakes: 0,
            combo,
            played_ms: 0,
            shows_result: false,
        };
        scene.save(cx);
        scene
    }

    pub(super) fn resume(snapshot: &Snapshot, cx: &mut Context) -> Option<Self> {
        let SavedDrill { list: (version, payload), rows, deal, mistakes, combo, played_ms } =
            postcard::from_bytes(&snapshot.state).ok()?;
        let packed_list = Envelope { tag: List::TAG, version, payload };
        let drill = Drill::resume(List::unpack(&packed_list).ok()?, rows)?;
        let (deal, prints) =
            (Deal::restore(deal, drill.list())?, Fingerprint::of_all(drill.list()));
        let (controller, shows_result) = (controller(&deal, drill.list(), cx), deal.board.is_won());
        Some(Self {
            drill,
            packed_list,
            prints,
            deal,
            controller,
            mistakes,
            combo,
            played_ms,
            shows_result,
        })
    }

    /// Saves the drill, or discards its save once the whole list is cleared.
    fn save(&self, cx: &mut Context) {
        if self.deal.board.is_won() && self.drill.left() == 0 {
            return cx.profile.discard_snapshot(SnapshotKind::WordBoard);
        }
        let saved = SavedDrill {
            list: (self.packed_list.version, self.packed_list.payload.clone()),
            rows: self.drill.records().into(),
            deal: self.deal.save(),
            mistakes: self.mistakes,
            combo: self.combo,
            played_ms: self.played_ms,
        };
        let state = postcard::to_allocvec(&saved).expect("every length is known");
        cx.profile.save_snapshot(SnapshotKind::WordBoard, self.drill.list().title.clone(), state);
    }

    fn pick(&mut self, input: &Input, cx: &mut Context) -> Option<()> {
        match self.controller.handle(input.on_board()?, &self.deal.board, cx)? {
            Attempt::Pair(pair) => self.join(pair, self.deal.at(pair.0)?.0, cx),
            Attempt::Mistake(Pair(a, b)) => self.slip([self.deal.at(a)?.0, self.deal.at(b)?.0], cx),
        }
        self.save(cx);
        Some(())
    }

    fn join(&mut self, pair: Pair, row: usize, cx: &mut Context) {
        let Ok(played) = self.deal.board.play(pair) else { return };
        let points = self.combo.add(self.played_ms, played.link.points());
        self.controller.show_move(
            &played,
            Reward { combo: self.combo.count(), points },
            &self.deal.board,
            cx,
        );
        if self.drill.pass(row) {
            cx.profile.update(&[slots::PRACTICE], |all| all.practice.pass(self.prints[row]));
        }
    }

    fn slip(&mut self, rows: [usize; 2], cx: &mut Context) {
        self.mistakes = self.mistakes.saturating_add(1);
        rows.into_iter().for_each(|row| self.drill.miss(row));
        let prints = rows.map(|row| self.prints[row]);
        cx.profile.update(&[slots::PRACTICE], |all| {
            prints.into_iter().for_each(|it| all.practice.miss(it))
        });
    }

    fn hint(&mut self, cx: &mut Context) -> Option<()> {
        let pair = self.controller.hinted.or(self.legal_pair())?;
        self.combo.end();
        cx.sound(Sound::Hint);
        self.controller.show_hint(pair, &self.deal.board, cx);
        Some(())
    }

    /// No move spoils a board of words, so any legal pair is safe.
    fn legal_pair(&self) -> Option<Pair> {
        self.deal.board.pairs().first().copied()
    }

    fn table(&self, cx: &Context) -> BoardScreen {
        let heading = name(&self.drill.list().title, cx);
        let buttons = [(Action::Hint, game::HINT), (Action::Close, game::CLOSE)];
        BoardScreen {
            score: Some(cx.fact(game::SCORE, &self.combo.score())),
            combo: widgets::combo(&self.combo, self.combo.multiplier(), self.played_ms),
            buttons: buttons.map(|(action, label)| button(action, label, true, cx)).into(),
            ..BoardScreen::bare(
                Purpose::Solo(Default::default()),
                heading,
                &self.deal.board,
                &self.controller,
                cx,
            )
        }
    }

    fn result(&self, cx: &Context) -> Form<()> {
        let (left, missed) = (self.drill.left(), self.drill.missed());
        let (title, onward) = match left {
            0 => (pairs::LIST_CLEARED, pairs::AGAIN),
            _ => (pairs::BOARD_CLEARED, pairs::NEXT_BOARD),
        };
        let mut form = Form::new(ResultKind::Cleared.into(), cx.say(title).into(), cx);
        form.menu.facts.push(cx.fact(game::SCORE, &self.combo.score()));
        form.menu.facts.push(cx.fact(pairs::MISTAKES, &self.mistakes));
        form.menu.facts.extend((left > 0).then(|| cx.fact(pairs::STILL_TO_DO, &left)));
        if !missed.is_empty() {
            let rows = missed.into_iter().map(|(row, _)| row).take(Pager::ROWS + 3);
            let mut sheet = sheet(self.drill.list(), rows, cx);
            sheet.header = [cx.say(pairs::TO_PRACTISE).into(), String::new()].into();
            form.menu.table = Some(sheet);
        }
        form.lead(onward, Command::Own(()));
        form.button(menu::BACK, Command::Back);
        form
    }
}

fn deal(drill: &mut Drill, prints: &[Fingerprint], cx: &mut Context) -> (Deal, BoardController) {
    let measure = if cx.can().window { Measure::WINDOW } else { Measure::TERMINAL };
    let seed = cx.seed();
    // The weakest rows come first, and the rest in the list's order.
    let weakness = |row: usize| cx.profile.practice.weakness(prints[row]).unwrap_or(0);
    let rank = |row| u64::from(u8::MAX - weakness(row));
    let deal = Deal::new(drill, rank, cx.board_area, measure, seed);
    let controller = controller(&deal, drill.list(), cx);
    (deal, controller)
}

fn controller(deal: &Deal, list: &List, cx: &Context) -> BoardController {
    let mut controller = BoardController::for_words(deal.word_tiles(list, cx.locale()));
    controller.show_deal(cx);
    controller
}

impl Scene for DrillScene {
    type Choice = ();

    fn screen(&self) -> u32 {
        self.shows_result.into()
    }

    fn show(&self, cx: &Context) -> Shown<()> {
        if self.shows_result { self.result(cx).into() } else { self.table(cx).into() }
    }

    fn choose(&mut self, (): (), _: Step, cx: &mut Context) -> Next {
        if self.drill.left() == 0 {
            *self = Self::new(self.drill.list().clone(), cx);
        } else {
            (self.deal, self.controller) = deal(&mut self.drill, &self.prints, cx);
            self.shows_result = false;
            self.save(cx);
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match *input {
            _ if self.shows_result => return None,
            Input::Back if self.controller.release(cx) => {}
            Input::Back | Input::Leave | Input::Action(Action::Close) => return Some(Next::Pop),
            Input::Action(Action::Hint) => _ = self.hint(cx),
            _ => _ = self.pick(input, cx),
        }
        Some(Next::Stay)
    }

    fn tick(&mut self, ms: u64, cx: &mut Context) {
        self.played_ms = self.played_ms.wrapping_add(ms as u32);
        if !self.shows_result && self.deal.board.is_won() && !self.controller.is_moving(cx.now) {
            self.shows_result = true;
            cx.sound(Sound::Win);
            cx.profile.flush();
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        let is_ending = self.deal.board.is_won() && !self.shows_result;
        (is_ending || self.controller.is_moving(cx.now)).then_some(cx.now)
    }

    fn safe_pair(&self, cx: &Context) -> Option<Pair> {
        self.legal_pair().map(|pair| self.controller.as_shown(pair, &self.deal.board, cx))
    }
}
