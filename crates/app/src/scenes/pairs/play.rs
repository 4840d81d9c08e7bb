//! Plays a list, board after board. What each match shows of the player is saved at once.

use alloc::string::String;
use alloc::vec::Vec;

use rules::{Combo, Gravity, Pair};
use wordlist::{Drill, List};

use super::{Pager, name, sheet};
use crate::context::Context;
use crate::controller::{BoardController, Reward, Scoring};
use crate::form::{Command, Form};
use crate::orientation::Orientation;
use crate::pairs::{Attempt, Deal, Faces, Measure, orientation};
use crate::progress::Fingerprint;
use crate::route::Next;
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{game, menu, pairs};
use crate::widgets::button;
use crate::{Action, Input, Page, Purpose, Slot, Sound, Table, WordTile};

pub(super) struct Play {
    drill: Drill,
    prints: Vec<Fingerprint>,
    deal: Deal,
    controller: BoardController,
    mistakes: usize,
    combo: Combo,
    /// The last line has faded.
    shows_result: bool,
}

impl Play {
    pub(super) fn new(list: List, cx: &mut Context) -> Self {
        let prints = Fingerprint::of_all(&list);
        cx.progress.update(&[Slot::PRACTICE], |all| all.practice.renew(&prints));
        let mut drill = Drill::new(list, cx.progress.practice.due_rows(&prints));
        let (deal, controller) = deal(&mut drill, &prints, cx);
        let combo =
            Combo::new(if cx.is_relaxed() { Combo::RELAXED_WINDOW_MS } else { Combo::WINDOW_MS });
        Self { drill, prints, deal, controller, mistakes: 0, combo, shows_result: false }
    }

    fn orientation(&self, cx: &Context) -> Orientation {
        orientation(self.deal.board.grid(), cx.board_area)
    }

    fn word_tiles(&self, cx: &Context) -> Vec<WordTile> {
        self.deal.word_tiles(self.drill.list(), self.orientation(cx), cx.locale())
    }

    fn pick(&mut self, input: &Input, cx: &mut Context) -> Option<()> {
        let (word_tiles, orientation) = (&self.word_tiles(cx), self.orientation(cx));
        let faces = Faces { board: &self.deal.board, word_tiles, orientation };
        match faces.take(input, &mut self.controller, cx)? {
            Attempt::Right(pair) => self.join(pair, self.deal.at(pair.0)?.0, cx),
            Attempt::Wrong(Pair(a, b)) => self.slip([self.deal.at(a)?.0, self.deal.at(b)?.0], cx),
        }
        Some(())
    }

    fn join(&mut self, pair: Pair, row: usize, cx: &mut Context) {
        let Ok(played) = self.deal.board.play(pair) else { return };
        let points = self.combo.add(cx.now as u32, played.link.points());
        self.controller.matched(
            &played,
            Reward { combo: self.combo.count(), points },
            &self.deal.board,
            cx,
        );
        if self.drill.pass(row) {
            cx.progress.update(&[Slot::PRACTICE], |all| all.practice.pass(self.prints[row]));
        }
    }

    fn slip(&mut self, rows: [usize; 2], cx: &mut Context) {
        self.mistakes += 1;
        rows.into_iter().for_each(|row| self.drill.miss(row));
        let prints = rows.map(|row| self.prints[row]);
        cx.progress.update(&[Slot::PRACTICE], |all| {
            prints.into_iter().for_each(|it| all.practice.miss(it))
        });
    }

    fn hint(&mut self, cx: &mut Context) -> Option<()> {
        let pair = self.controller.hinted.or(self.safe(cx).map(|(pair, _)| pair))?;
        self.combo.end();
        cx.sound(Sound::Hint);
        let (word_tiles, orientation) = (&self.word_tiles(cx), self.orientation(cx));
        Faces { board: &self.deal.board, word_tiles, orientation }.point_at(
            pair,
            &mut self.controller,
            cx,
        );
        Some(())
    }

    /// A legal pair, as dealt and as on the screen.
    fn safe(&self, cx: &Context) -> Option<(Pair, Pair)> {
        let (pair, orientation) = (*self.deal.board.pairs().first()?, self.orientation(cx));
        Some((pair, Pair(orientation.pos(pair.0), orientation.pos(pair.1))))
    }

    fn table(&self, cx: &Context) -> Table {
        let (board, orientation) = (&self.deal.board, self.orientation(cx));
        let mut view = self.controller.view(board, orientation, cx);
        view.word_tiles = self.word_tiles(cx);
        let heading = name(&self.drill.list().title, cx);
        let buttons = [(Action::Hint, game::HINT), (Action::Close, game::CLOSE)];
        Table {
            score: Some(cx.fact(game::SCORE, &self.combo.score())),
            combo: Scoring { window_ms: self.combo.window_ms(), multiplies: true }
                .view_of(&self.combo, cx.now as u32),
            buttons: buttons.map(|(action, label)| button(action, label, true, cx)).into(),
            ..Table::bare(Purpose::Play, heading, view, (Gravity::None, orientation), cx)
        }
    }

    fn result(&self, cx: &Context) -> Form<()> {
        let (left, missed) = (self.drill.left(), self.drill.missed());
        let (title, onward) = match left {
            0 => (pairs::LIST_CLEARED, pairs::AGAIN),
            _ => (pairs::BOARD_CLEARED, pairs::NEXT_BOARD),
        };
        let mut form = Form::new(Page::Cleared, cx.say(title).into(), cx);
        form.menu.facts.push(cx.fact(game::SCORE, &self.combo.score()));
        form.menu.facts.push(cx.fact(pairs::MISTAKES, &self.mistakes));
        form.menu.facts.extend((left > 0).then(|| cx.fact(pairs::STILL_TO_DO, &left)));
        if !missed.is_empty() {
            let rows = missed.into_iter().map(|(row, _)| row).take(Pager::ROWS + 3);
            let mut sheet = sheet(self.drill.list(), rows, cx);
            sheet.header = [cx.say(pairs::TO_PRACTISE).into(), String::new()].into();
            form.menu.sheet = Some(sheet);
        }
        form.lead(onward, Command::Own(()));
        form.button(menu::BACK, Command::Back);
        form
    }
}

fn deal(drill: &mut Drill, prints: &[Fingerprint], cx: &mut Context) -> (Deal, BoardController) {
    let measure = if cx.can().window { Measure::WINDOW } else { Measure::TERMINAL };
    let mut controller = BoardController::default();
    controller.motion.deal(cx.now, cx.pace());
    let seed = cx.seed();
    // The weakest rows come first, and the rest in the list's order.
    let weakness = |row: usize| cx.progress.practice.weakness(prints[row]).unwrap_or(0);
    let rank = |row| u64::from(u8::MAX - weakness(row));
    (Deal::new(drill, rank, cx.board_area, measure, seed), controller)
}

impl Scene for Play {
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
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match *input {
            _ if self.shows_result => return None,
            Input::Back if self.controller.choice.take().is_some() => {
                cx.announce(cx.say(game::SAID_RELEASED))
            }
            Input::Back | Input::Leave | Input::Action(Action::Close) => return Some(Next::Pop),
            Input::Action(Action::Hint) => _ = self.hint(cx),
            _ => _ = self.pick(input, cx),
        }
        Some(Next::Stay)
    }

    fn tick(&mut self, _: u64, cx: &mut Context) {
        if !self.shows_result
            && self.deal.board.is_won()
            && !self.controller.motion.is_moving(cx.now)
        {
            self.shows_result = true;
            cx.sound(Sound::Win);
            cx.progress.flush();
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        let is_ending = self.deal.board.is_won() && !self.shows_result;
        (is_ending || self.controller.motion.is_moving(cx.now)).then_some(cx.now)
    }

    fn safe_pair(&self, cx: &Context) -> Option<Pair> {
        self.safe(cx).map(|(_, shown)| shown)
    }
}
