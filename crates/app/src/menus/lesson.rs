//! The lesson: one small board whose four pairs need the four sorts of line.

use play::{BoardController, Mode, Reward, Shell};
use rules::{Board, Pair, Pos};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::lesson_board::{LESSON as STEPS, lesson_board};
use crate::route::{Destination, Next};
use crate::scene::{Nothing, Scene, Shown};
use crate::text::{help, menu};
use crate::widgets::button;
use crate::{Action, BoardScreen, Input, Purpose, ResultKind};

pub(crate) struct Lesson {
    board: Board,
    controller: BoardController,
    step: usize,
    /// The board is cleared, and its last link has faded.
    done: bool,
    /// It was taken from the first screen, and not from the help of a game in progress.
    leads_to_game: bool,
}

impl Lesson {
    pub(crate) fn new(leads_to_game: bool, cx: &mut Context) -> Self {
        let mut lesson = Self {
            board: lesson_board(),
            controller: BoardController::default(),
            step: 0,
            done: false,
            leads_to_game,
        };
        lesson.controller.cursor = STEPS[0].0.0;
        lesson.instruct(cx);
        lesson
    }

    fn pick(&mut self, pos: Pos, cx: &mut Context) -> Option<()> {
        let (wanted, _) = *STEPS.get(self.step)?;
        self.board.grid().get(pos)?.kind()?;
        if pos != wanted.0 && pos != wanted.1 {
            cx.refuse(help::LESSON_GLOWING);
            return None;
        }
        cx.withdraw(help::LESSON_GLOWING);
        let pair = self.controller.choose(pos, &self.board, cx)?.pair()?;
        let played = self.board.play(pair).ok()?;
        self.controller.show_move(&played, Reward::single(&played), &self.board, cx);
        self.step += 1;
        self.instruct(cx)
    }

    /// Points at the next pair, also for a player who cannot see it glow.
    fn instruct(&mut self, cx: &mut Context) -> Option<()> {
        let (pair, instruction) = *STEPS.get(self.step)?;
        cx.announce(cx.say(instruction));
        self.controller.show_hint(pair, &self.board, cx);
        Some(())
    }
}

impl Scene for Lesson {
    type Choice = Nothing;

    fn screen(&self) -> u32 {
        self.done.into()
    }

    fn show(&self, cx: &Context) -> Shown {
        if self.done {
            let mut form =
                Form::new(ResultKind::Cleared.into(), cx.say(help::LESSON_DONE).into(), cx);
            form.paragraph(help::LESSON_DONE_BODY);
            if self.leads_to_game {
                let level = cx.profile.stars.current();
                let label = cx.fill(i18n::journey::PLAY_LEVEL, &[&level]);
                form.row(
                    &label,
                    crate::Control::Primary,
                    Command::Go(Destination::New(Mode::Journey(level))),
                );
            }
            form.lead(if self.leads_to_game { menu::MAIN_MENU } else { menu::BACK }, Command::Back);
            return form.into();
        }
        let step = self.step.min(STEPS.len() - 1);
        let heading = format!("{} {} / {}", cx.say(help::LESSON), step + 1, STEPS.len());
        BoardScreen {
            caption: Some(cx.say(STEPS[step].1).into()),
            buttons: [button(Action::Close, menu::SKIP, true, cx)].into(),
            ..BoardScreen::bare(Purpose::Lesson, heading, &self.board, &self.controller, cx)
        }
        .into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if self.done {
            return None;
        } else if matches!(input, Input::Back | Input::Leave | Input::Action(Action::Close)) {
            return Some(Next::Pop);
        }
        if let Some(pos) =
            input.on_board().and_then(|it| self.controller.point(it, &self.board, cx))
        {
            self.pick(pos, cx);
        }
        Some(Next::Stay)
    }

    fn tick(&mut self, _: u64, cx: &mut Context) {
        self.done = self.board.is_won() && !self.controller.is_moving(cx.now);
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        self.controller.is_moving(cx.now).then_some(cx.now)
    }

    fn safe_pair(&self, _: &Context) -> Option<Pair> {
        self.controller.hinted
    }
}
