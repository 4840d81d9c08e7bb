//! Plays a list, board after board. The board and what the player knows are saved after each move.

use homework::Homework;
use play::{Attempt, BoardController, Reward, Shell};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::{Combo, Pair};
use wordlist::{Drill, List, Measure};

use super::homework::{HomeworkTry, Signing};
use super::saved::{DrillKind, PackedList, SavedDrill, is_try_at, try_at};
use super::{Pager, list_name, text_table};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::{Fingerprint, Snapshot, SnapshotKind};
use crate::route::{Mix, Next};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::text::{game, menu, pairs};
use crate::widgets::{self, button};
use crate::words::Deal;
use crate::words::cards::{Cards, Exit};
use crate::words::pictures::{fetch_pictures, in_words, name_pictures};
use crate::{Action, BoardScreen, Input, Purpose, ResultKind, Sound};

pub(super) struct DrillScene {
    drill: Drill,
    kind: DrillKind,
    /// The board's new words, while they are shown before it.
    cards: Option<Cards>,
    /// The player has skipped cards, and gets no more of them.
    skips_cards: bool,
    /// The list as it is saved, since packing it anew for each move would be slow.
    packed_list: PackedList,
    prints: Vec<Fingerprint>,
    deal: Deal,
    controller: BoardController,
    mistakes: u32,
    combo: Combo,
    /// Play time so far, by which combos are timed.
    played_ms: u32,
    /// The board is cleared and its last link has faded, so the result shows.
    shows_result: bool,
    signing: Signing,
}

impl DrillScene {
    pub(super) fn new(list: List, kind: DrillKind, cx: &mut Context) -> Self {
        let prints = Fingerprint::of_all(&list);
        cx.profile.update_practice(|practice| practice.renew(&prints));
        let drill = Drill::new(list, cx.profile.practice.due_rows(&prints));
        Self::start(drill, prints, kind, cx)
    }

    pub(super) fn of_mix(Mix { list, due, languages }: Mix, cx: &mut Context) -> Self {
        let prints = Fingerprint::of_all(&list);
        Self::start(Drill::new(list, due), prints, DrillKind::Mixed(languages), cx)
    }

    /// Goes on with the try at a homework, or begins one.
    pub(super) fn at_homework(homework: Homework, cx: &mut Context) -> Self {
        let saved = try_at(homework.key(), cx).cloned();
        saved
            .and_then(|it| Self::resume(&it, cx))
            .unwrap_or_else(|| Self::of_homework(homework, cx))
    }

    fn of_homework(homework: Homework, cx: &mut Context) -> Self {
        let kind = DrillKind::Homework(HomeworkTry::new(&homework, cx));
        let prints = Fingerprint::of_all(&homework.list);
        Self::start(Drill::new(homework.list, 0..prints.len()), prints, kind, cx)
    }

    /// Deals the first board.
    fn start(
        mut drill: Drill,
        prints: Vec<Fingerprint>,
        kind: DrillKind,
        cx: &mut Context,
    ) -> Self {
        let deal = next_deal(&mut drill, &prints, &kind, cx);
        let mut scene = Self::on_board(deal, drill, prints, kind, cx);
        scene.save(cx);
        scene.introduce(cx);
        scene
    }

    pub(super) fn resume(snapshot: &Snapshot, cx: &mut Context) -> Option<Self> {
        let (saved, kind) = SavedDrill::read(snapshot)?;
        let SavedDrill { list, rows, deal, mistakes, combo, played_ms } = saved;
        let drill = Drill::resume(list.unpack()?, rows)?;
        let deal = Deal::restore(deal, drill.list())?;
        let prints = Fingerprint::of_all(drill.list());
        Some(Self { mistakes, combo, played_ms, ..Self::on_board(deal, drill, prints, kind, cx) })
    }

    /// A drill on this board, with no score or mistakes yet.
    fn on_board(
        deal: Deal,
        drill: Drill,
        prints: Vec<Fingerprint>,
        kind: DrillKind,
        cx: &mut Context,
    ) -> Self {
        fetch_pictures(drill.list(), cx);
        let window_ms = if cx.is_relaxed() { Combo::RELAXED_WINDOW_MS } else { Combo::WINDOW_MS };
        Self {
            cards: None,
            skips_cards: false,
            packed_list: PackedList::of(drill.list()),
            controller: controller(&deal, drill.list(), &kind, cx),
            mistakes: 0,
            combo: Combo::new(window_ms),
            played_ms: 0,
            shows_result: deal.board.is_won(),
            signing: Signing::default(),
            drill,
            kind,
            prints,
            deal,
        }
    }

    /// Shows a card for each pair on the board that has never been asked. Sums have no language,
    /// and are to be worked out.
    fn introduce(&mut self, cx: &mut Context) {
        let list = self.drill.list();
        let mut rows = self.deal.rows();
        rows.retain(|&row| cx.profile.practice.weakness(self.prints[row]).is_none());
        if !self.skips_cards && list.languages != [None, None] {
            self.cards = Cards::new(list, rows, cx);
        }
    }

    /// Saves the drill, or discards its save once the whole list is cleared. Homework is kept until
    /// it is signed.
    fn save(&self, cx: &mut Context) {
        let is_homework = matches!(self.kind, DrillKind::Homework(_));
        if self.is_finished() && !is_homework {
            return cx.profile.discard_snapshot(SnapshotKind::WordBoard);
        }
        let saved = SavedDrill {
            list: self.packed_list.clone(),
            rows: self.drill.records().into(),
            deal: self.deal.save(),
            mistakes: self.mistakes,
            combo: self.combo,
            played_ms: self.played_ms,
        };
        let (title, state) = (self.drill.list().title.clone(), saved.state(&self.kind));
        if let DrillKind::Homework(homework) = &self.kind {
            cx.profile.put_try(|it| is_try_at(homework.key, it), Some((title, state)));
        } else {
            cx.profile.save_snapshot(SnapshotKind::WordBoard, title, state);
        }
    }

    fn is_finished(&self) -> bool {
        self.deal.board.is_won() && self.drill.left() == 0
    }

    /// The try whose last board is cleared, so that it waits for a name.
    fn finished_homework(&self) -> Option<&HomeworkTry> {
        let DrillKind::Homework(homework) = &self.kind else { return None };
        self.is_finished().then_some(homework)
    }

    fn pick(&mut self, input: &Input, cx: &mut Context) -> Option<()> {
        match self.controller.handle(input.on_board()?, &self.deal.board, cx)? {
            Attempt::Pair(pair) => self.join(pair, self.deal.at(pair.0)?.0, cx),
            Attempt::Mistake(Pair(a, b)) => self.slip([self.deal.at(a)?.0, self.deal.at(b)?.0], cx),
        }
        if self.is_finished()
            && let Some(homework) = self.kind.homework()
        {
            homework.finish(&self.drill, cx);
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
            let today = cx.config.today;
            cx.profile.update_practice(|practice| practice.pass(self.prints[row], today));
        }
    }

    fn slip(&mut self, rows: [usize; 2], cx: &mut Context) {
        self.mistakes = self.mistakes.saturating_add(1);
        rows.into_iter().for_each(|row| self.drill.miss(row));
        let (prints, today) = (rows.map(|row| self.prints[row]), cx.config.today);
        cx.profile
            .update_practice(|practice| prints.into_iter().for_each(|it| practice.miss(it, today)));
        if self.kind == DrillKind::Easy {
            self.show_right_pair(rows[0], cx);
        }
    }

    /// Lights up the pair of the tile that was chosen first, and names it.
    fn show_right_pair(&mut self, row: usize, cx: &mut Context) {
        let [question, answer] = self.drill.list().pairs()[row].sides().map(|it| in_words(it, cx));
        self.controller.hinted = self.deal.cells(row);
        cx.notify(&cx.fill(pairs::RIGHT_PAIR, &[&question, &answer]));
    }

    fn hint(&mut self, cx: &mut Context) -> Option<()> {
        let pair = self.safe_move()?;
        self.combo.end();
        if let Some(homework) = self.kind.homework().filter(|_| self.controller.hinted.is_none()) {
            homework.hints = homework.hints.saturating_add(1);
            self.save(cx);
        }
        cx.sound(Sound::Hint);
        self.controller.show_hint(pair, &self.deal.board, cx);
        Some(())
    }

    /// No move spoils a board of words, so any legal pair is safe.
    fn safe_move(&self) -> Option<Pair> {
        self.controller.hinted.or_else(|| self.deal.board.pairs().first().copied())
    }

    fn is_mixed(&self) -> bool {
        matches!(self.kind, DrillKind::Mixed(_))
    }

    fn board_screen(&self, cx: &Context) -> BoardScreen {
        let heading = list_name(&self.drill.list().title, cx);
        let buttons = [(Action::Hint, game::HINT), (Action::Close, game::CLOSE)];
        let caption =
            if let DrillKind::Homework(it) = &self.kind { it.caption(&self.deal) } else { None };
        BoardScreen {
            caption: caption.map(|text| cx.say(text).into()),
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

    fn result(&self, cx: &Context) -> Form<Choice> {
        if let Some(homework) = self.finished_homework() {
            let mut form = self.signing.form(Choice::Sign, cx);
            if homework.key.number == 0 {
                form.button(pairs::AGAIN, Command::Own(Choice::Onward));
            }
            return form;
        }
        let (left, missed) = (self.drill.left(), self.drill.missed());
        let (title, onward) = match left {
            0 if self.is_mixed() => (pairs::REVISED, pairs::DONE),
            0 => (pairs::LIST_CLEARED, pairs::AGAIN),
            _ => (pairs::BOARD_CLEARED, pairs::NEXT_BOARD),
        };
        let mut form = Form::new(ResultKind::Cleared.into(), cx.say(title).into(), cx);
        form.menu.facts.push(cx.fact(game::SCORE, &self.combo.score()));
        form.menu.facts.push(cx.fact(pairs::MISTAKES, &self.mistakes));
        form.menu.facts.extend((left > 0).then(|| cx.fact(pairs::STILL_TO_DO, &left)));
        if !missed.is_empty() {
            let rows = missed.into_iter().map(|(row, _)| row).take(Pager::ROWS + 3);
            let mut text_table = text_table(self.drill.list(), rows, cx);
            text_table.header = [cx.say(pairs::TO_PRACTISE).into(), String::new()].into();
            form.menu.table = Some(text_table);
        }
        form.lead(onward, Command::Own(Choice::Onward));
        if left > 0 || !self.is_mixed() {
            form.button(menu::BACK, Command::Back);
        }
        form
    }
}

fn next_deal(
    drill: &mut Drill,
    prints: &[Fingerprint],
    kind: &DrillKind,
    cx: &mut Context,
) -> Deal {
    let measure = if cx.can().window { Measure::WINDOW } else { Measure::TERMINAL };
    let seed = cx.seed();
    // The weakest rows come first, and the rest in the list's order.
    let weakness = |row: usize| cx.profile.practice.weakness(prints[row]).unwrap_or(0);
    let rank = |row| u64::from(u8::MAX - weakness(row)) << 32;
    let shuffled = |row| rank(row) | Pcg32::seed_from_u64(seed ^ row as u64).next_u64() >> 32;
    match kind {
        DrillKind::Usual | DrillKind::Homework(_) => {
            Deal::new(drill, rank, cx.board_area, measure, seed)
        }
        DrillKind::Easy => Deal::easy(drill, rank, cx.board_area, measure, seed),
        DrillKind::Mixed(_) => Deal::new(drill, shuffled, cx.board_area, measure, seed),
    }
}

fn controller(deal: &Deal, list: &List, kind: &DrillKind, cx: &Context) -> BoardController {
    let tiles = deal.word_tiles(list, |row| kind.languages(list, row), cx.locale());
    let mut controller = BoardController::for_words(tiles);
    controller.show_deal(cx);
    if matches!(kind, DrillKind::Homework(homework) if homework.teaches) && deal.is_untouched() {
        // A line with turns shows more of the rule than one between neighbours.
        let turns = |pair: &Pair| deal.board.link(*pair).map_or(0, |link| link.turns());
        controller.hinted = deal.board.pairs().into_iter().max_by_key(turns);
    }
    controller
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Onward,
    Sign,
}

impl Scene for DrillScene {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        if self.cards.is_some() { 2 } else { self.shows_result.into() }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        match &self.cards {
            Some(cards) => cards.screen(list_name(&self.drill.list().title, cx), true, cx).into(),
            None if self.shows_result => self.result(cx).into(),
            None => self.board_screen(cx).into(),
        }
    }

    fn choose(&mut self, choice: Choice, _: Step, cx: &mut Context) -> Next {
        if let Some(homework) = self.finished_homework() {
            if let Choice::Sign = choice {
                let result = homework.result(&self.drill, self.mistakes);
                return self.signing.sign(result, self.drill.list().title.clone(), cx);
            }
            *self = Self::of_homework(homework.key.homework(self.drill.list().clone()), cx);
        } else if self.drill.left() == 0 && self.is_mixed() {
            return Next::Pop;
        } else if self.drill.left() == 0 {
            *self = Self::new(self.drill.list().clone(), self.kind.clone(), cx);
        } else {
            self.kind.homework().into_iter().for_each(|it| it.teaches = false);
            self.deal = next_deal(&mut self.drill, &self.prints, &self.kind, cx);
            self.controller = controller(&self.deal, self.drill.list(), &self.kind, cx);
            self.shows_result = false;
            self.save(cx);
            self.introduce(cx);
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if let Some(cards) = &mut self.cards {
            match cards.handle(input, self.drill.list(), cx) {
                None => {}
                Some(Exit::Close) => return Some(Next::Pop),
                Some(exit @ (Exit::Finish | Exit::Skip)) => {
                    (self.cards, self.skips_cards) = (None, exit == Exit::Skip);
                    self.controller.show_deal(cx);
                }
            }
            return Some(Next::Stay);
        }
        self.kind.homework().into_iter().for_each(HomeworkTry::note_press);
        match *input {
            Input::Text(ref name) if self.shows_result => self.signing.type_in(name),
            _ if self.shows_result => return None,
            Input::Back if self.controller.release(cx) => {}
            Input::Back | Input::Leave | Input::Action(Action::Close) => return Some(Next::Pop),
            Input::Action(Action::Hint) => _ = self.hint(cx),
            _ => _ = self.pick(input, cx),
        }
        Some(Next::Stay)
    }

    fn tick(&mut self, ms: u64, cx: &mut Context) {
        if self.cards.is_none() {
            self.played_ms = self.played_ms.wrapping_add(ms as u32);
            let homework = self.kind.homework().filter(|_| !self.deal.board.is_won());
            homework.into_iter().for_each(|it| it.pass_time(ms));
        }
        name_pictures(self.controller.words_mut(), cx);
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
        self.safe_move()
            .filter(|_| self.cards.is_none())
            .map(|pair| self.controller.as_shown(pair, &self.deal.board, cx))
    }
}
