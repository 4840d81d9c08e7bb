//! The lessons in technique: a list, and for each lesson two small boards to clear.
//!
//! A losing move is not played. It is crossed out, and the player may ask why.

use i18n::{coach, menu};
use play::{Attempt, BoardController, Miss, Orientation, Reward, Shell, Sound, Turning};
use rules::{Board, Pair};
use search::{Solver, Verdict};

use super::lessons::{LESSONS, instruction};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::{Mistake, Next, Route};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::widgets::{self, button};
use crate::{Action, BoardScreen, Input, Purpose};

/// Far more than a board of twelve tiles takes.
const WORK: u32 = 2000;

struct Playing {
    lesson: usize,
    part: usize,
    board: Board,
    controller: BoardController,
    /// The losing pair that was just tried.
    refused: Option<Pair>,
    /// The pair that the instruction points at, until the first move.
    marked: Option<Pair>,
}

#[derive(Default)]
pub(crate) struct Technique {
    playing: Option<Playing>,
    /// The lesson that the list suggests.
    next: usize,
}

fn verdict(board: &Board, cx: &Context) -> Verdict {
    Solver::with_memory(board, cx.solver_budget().memory).step(WORK)
}

impl Playing {
    fn new(lesson: usize, part: usize, cx: &mut Context) -> Self {
        let exercise = &LESSONS[lesson][part];
        let (board, marked) = (exercise.board(), exercise.marked);
        // The texts speak of tiles above and falling, so the board is never turned.
        let mut controller =
            BoardController::new(Miss::default(), Turning::Fixed(Orientation::AsDealt));
        controller.show_deal(cx);
        cx.announce(cx.say(instruction(lesson, part)));
        widgets::name_cells(marked.iter().flat_map(|it| [it.0, it.1]), &board, &controller, cx);
        Self { lesson, part, board, controller, refused: None, marked }
    }

    fn play(&mut self, pair: Pair, cx: &mut Context) {
        let mut after = self.board.clone();
        let Ok(played) = after.play(pair) else { return };
        if matches!(verdict(&after, cx), Verdict::Lost(_)) {
            self.refused = Some(pair);
            return cx.refuse(coach::LOSING_MOVE);
        }
        cx.withdraw(coach::LOSING_MOVE);
        (self.board, self.refused, self.marked) = (after, None, None);
        self.controller.show_move(&played, Reward::single(&played), &self.board, cx);
    }

    fn screen(&self, cx: &Context) -> BoardScreen {
        let heading = format!("{} {} / 2", cx.say(coach::TITLES[self.lesson]), self.part + 1);
        let mut screen =
            BoardScreen::bare(Purpose::Lesson, heading, &self.board, &self.controller, cx);
        // A highlight would hide the crosses.
        let marked = self.marked.filter(|_| self.refused.is_none());
        for tile in &mut screen.board.tiles {
            tile.highlighted |= marked.is_some_and(|it| [it.0, it.1].contains(&tile.cell));
        }
        self.refused.into_iter().for_each(|pair| widgets::cross_out(pair, &mut screen.board));
        screen.caption = Some(cx.say(instruction(self.lesson, self.part)).into());
        screen.buttons = vec![
            button(Action::Why, coach::WHY, self.refused.is_some(), cx),
            button(Action::Close, menu::BACK, true, cx),
        ];
        screen
    }
}

impl Scene for Technique {
    /// A lesson.
    type Choice = usize;

    fn screen(&self) -> u32 {
        self.playing.as_ref().map_or(0, |playing| 1 + playing.part as u32)
    }

    fn show(&self, cx: &Context) -> Shown<usize> {
        if let Some(playing) = &self.playing {
            return playing.screen(cx).into();
        }
        let mut form = Form::titled(coach::TECHNIQUE, cx);
        form.paragraph(coach::TECHNIQUE_BODY);
        for (lesson, &title) in coach::TITLES.iter().enumerate() {
            form.button(title, Command::Own(lesson));
        }
        form.menu.selected = self.next;
        form.into()
    }

    fn choose(&mut self, lesson: usize, _: Step, cx: &mut Context) -> Next {
        (self.playing, self.next) = (Some(Playing::new(lesson, 0, cx)), lesson);
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let playing = self.playing.as_mut()?;
        match (input, playing.refused) {
            (Input::Back, _) if playing.controller.release(cx) => {}
            (Input::Back | Input::Leave | Input::Action(Action::Close), _) => self.playing = None,
            (Input::Action(Action::Why), Some(pair)) => {
                let (board, controller) = (playing.board.clone(), playing.controller.clone());
                let mistake = Mistake { board, pair, controller, hides_other_tiles: false };
                return Some(Next::Push(Route::Why(mistake.into())));
            }
            (Input::Action(Action::Why), None) => cx.refuse(i18n::game::STILL_WINNABLE),
            _ => {
                let Playing { controller, board, .. } = playing;
                let attempt = input.on_board().and_then(|it| controller.handle(it, board, cx));
                attempt.and_then(Attempt::pair).into_iter().for_each(|it| playing.play(it, cx));
            }
        }
        Some(Next::Stay)
    }

    fn tick(&mut self, _: u64, cx: &mut Context) {
        let is_over = |it: &mut Playing| it.board.is_won() && !it.controller.is_moving(cx.now);
        let Some(Playing { lesson, part, .. }) = self.playing.take_if(is_over) else { return };
        cx.sound(Sound::Win);
        match part {
            0 => self.playing = Some(Playing::new(lesson, 1, cx)),
            _ => self.next = (lesson + 1) % LESSONS.len(),
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        let playing = self.playing.as_ref()?;
        (playing.controller.is_moving(cx.now) || playing.board.is_won()).then_some(cx.now)
    }

    fn safe_pair(&self, cx: &Context) -> Option<Pair> {
        let Verdict::Winnable(line) = verdict(&self.playing.as_ref()?.board, cx) else {
            return None;
        };
        line.first().copied()
    }
}
