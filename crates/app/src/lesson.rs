//! The lesson: one small board whose four pairs need the four sorts of line.

use rules::{Board, Edge, Gravity, Pair, Pos};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::game::{Plan, bare_table, button};
use crate::scene::{Next, Scene};
use crate::stage::{Demo, Miss, Stage};
use crate::text::{Text, help, menu};
use crate::{Action, Input, Page, Purpose, Table};

const BOARD: &str = "D#B..#D A..A..# C#C.B.#";
const STEPS: [(Pair, Text); 4] = [
    (Pair(Pos::new(1, 0), Pos::new(1, 3)), help::LESSON_STRAIGHT),
    (Pair(Pos::new(0, 2), Pos::new(2, 4)), help::LESSON_ONE_TURN),
    (Pair(Pos::new(2, 0), Pos::new(2, 2)), help::LESSON_TWO_TURNS),
    (Pair(Pos::new(0, 0), Pos::new(0, 6)), help::LESSON_OUTSIDE),
];

fn board() -> Board {
    Board::new(BOARD.parse().expect("the lesson is a grid"), Gravity::None, Edge::Open)
}

/// The lesson playing itself, for the help pages.
pub(crate) fn demo(now: u64) -> Demo {
    Demo::new(board(), STEPS.map(|(pair, _)| pair).into(), now)
}

pub(crate) struct Lesson {
    board: Board,
    stage: Stage,
    step: usize,
    /// The last line has faded.
    done: bool,
    /// It was taken from the first screen, and not from the help of a game in progress.
    leads_to_game: bool,
}

impl Lesson {
    pub(crate) fn new(leads_to_game: bool, cx: &mut Context) -> Self {
        let mut lesson =
            Self { board: board(), stage: Stage::default(), step: 0, done: false, leads_to_game };
        lesson.stage.cursor = STEPS[0].0.0;
        lesson.instruct(cx);
        lesson
    }

    fn choose(&mut self, pos: Pos, cx: &mut Context) -> Option<()> {
        let (wanted, _) = *STEPS.get(self.step)?;
        self.board.grid().get(pos)?.kind()?;
        if pos != wanted.0 && pos != wanted.1 {
            cx.refuse(help::LESSON_GLOWING);
            return None;
        }
        cx.withdraw(help::LESSON_GLOWING);
        let pair = self.stage.choose(pos, &self.board, Miss::MovesChoice, cx)?;
        let played = self.board.play(pair).ok()?;
        self.stage.matched(&played, &self.board, cx);
        self.step += 1;
        self.instruct(cx)
    }

    /// Points at the next pair, also for a player who cannot see it glow.
    fn instruct(&mut self, cx: &mut Context) -> Option<()> {
        let (pair, instruction) = *STEPS.get(self.step)?;
        cx.announce(cx.say(instruction));
        self.stage.point_at(pair, self.board.grid(), cx);
        Some(())
    }
}

impl Scene for Lesson {
    fn form(&self, cx: &Context) -> Option<Form> {
        self.done.then(|| {
            let mut form = Form::new(Page::Cleared, cx.say(help::LESSON_DONE).into(), cx);
            form.paragraph(help::LESSON_DONE_BODY);
            if self.leads_to_game {
                form.lead(
                    menu::NEW_GAME,
                    Command::New(Plan::Campaign(cx.progress.settings.difficulty(), 0)),
                );
            }
            form.lead(if self.leads_to_game { menu::MAIN_MENU } else { menu::BACK }, Command::Back);
            form
        })
    }

    fn table(&self, cx: &Context) -> Option<Table> {
        let step = self.step.min(STEPS.len() - 1);
        let heading = alloc::format!("{} {} / {}", cx.say(help::LESSON), step + 1, STEPS.len());
        Some(Table {
            caption: Some(cx.say(STEPS[step].1).into()),
            buttons: [button(Action::Close, menu::SKIP, true, cx)].into(),
            ..bare_table(Purpose::Lesson, heading, &self.board, &self.stage, cx)
        })
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if self.done {
            return None;
        } else if matches!(input, Input::Back | Input::Leave | Input::Action(Action::Close)) {
            return Some(Next::Pop);
        }
        if let Some(pos) =
            self.stage.point(input, self.board.grid(), cx.facing(self.board.grid()), cx)
        {
            self.choose(pos, cx);
        }
        Some(Next::Stay)
    }

    fn tick(&mut self, _: u64, cx: &mut Context) {
        self.done = self.board.is_won() && !self.stage.motion.is_moving(cx.now);
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        self.stage.motion.is_moving(cx.now).then_some(cx.now)
    }

    fn safe_pair(&self, _: &Context) -> Option<Pair> {
        self.stage.hinted
    }
}
