//! Watching a game again. All that shows comes from playing its log through the rules.

use play::{BoardController, Scoring, Shell};
use rules::{Action as Logged, Direction, Event, Game};

use crate::context::Context;
use crate::route::Next;
use crate::scene::{Nothing, Scene, Shown};
use crate::step::Step;
use crate::text::game;
use crate::widgets::{button, clock, game_combo};
use crate::{Action, BoardScreen, Button, Input, Purpose};

/// Longer spells of thinking are cut to this, and the clock jumps.
const LONGEST_WAIT_MS: u32 = 2000;
const SPEEDS: [u32; 4] = [1, 2, 4, 8];

pub(crate) struct Replay {
    heading: String,
    source: Game,
    scoring: Scoring,
    shown: Game,
    /// How many events of the source have been shown.
    position: usize,
    running: bool,
    speed: u32,
    controller: BoardController,
}

fn changes_board(event: &Event) -> bool {
    !matches!(event.action, Logged::Hint | Logged::Forgotten(_))
}

impl Replay {
    pub(crate) fn new(heading: String, source: Game, scoring: Scoring) -> Self {
        let shown = Game::new(source.start().clone(), source.terms());
        let mut controller = BoardController::default();
        controller.reset_to(&shown);
        Self { heading, source, scoring, shown, position: 0, running: true, speed: 1, controller }
    }

    fn upcoming(&self) -> Option<&Event> {
        self.source.log().get(self.position)
    }

    /// Shows the next event, and says whether it changed the board.
    fn advance(&mut self, cx: &mut Context) -> bool {
        let Some(event) = self.source.log().get(self.position) else { return false };
        self.position += 1;
        match (self.shown.follow(event), &event.action) {
            (Ok(Some(played)), _) => {
                let reward = self.scoring.reward(&played, &self.shown);
                self.controller.show_move(&played, reward, self.shown.board(), cx);
            }
            (_, Logged::Undo(_)) => {
                self.controller.reset_to(&self.shown);
            }
            (_, Logged::Shuffle(_) | Logged::Rescue(_)) => self.controller.show_shuffle(cx),
            _ => {}
        }
        changes_board(event)
    }

    fn rewind_to(&mut self, position: usize) {
        self.shown = Game::new(self.source.start().clone(), self.source.terms());
        let events = self.source.log()[..position].iter();
        self.position = events.take_while(|event| self.shown.follow(event).is_ok()).count();
        self.controller.reset_to(&self.shown);
    }

    fn step(&mut self, step: Step, cx: &mut Context) {
        self.running = false;
        match step {
            Step::Forward => while self.upcoming().is_some() && !self.advance(cx) {},
            Step::Back => self.rewind_to(
                self.source.log()[..self.position].iter().rposition(changes_board).unwrap_or(0),
            ),
        }
    }
}

impl Scene for Replay {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        let heading = format!("{} · {}", cx.say(game::REPLAY), self.heading);
        let (toggle, label) =
            if self.running { (Action::Pause, game::PAUSE) } else { (Action::Run, game::RUN) };
        let mut table =
            BoardScreen::bare(Purpose::Replay, heading, self.shown.board(), &self.controller, cx);
        table.board.cursor = None;
        table.score = Some(cx.fact(game::SCORE, &self.scoring.score(&self.shown)));
        table.combo = game_combo(&self.shown, self.scoring).filter(|_| self.running);
        table.clock = Some(clock(&self.shown, cx));
        table.buttons = [
            button(Action::StepBack, game::STEP_BACK, self.position > 0, cx),
            button(toggle, label, true, cx),
            button(Action::StepForward, game::STEP_FORWARD, self.upcoming().is_some(), cx),
            Button { count: Some(self.speed), ..button(Action::Speed, game::SPEED, true, cx) },
            button(Action::Close, game::CLOSE, true, cx),
        ]
        .into();
        table.into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match input {
            Input::Back | Input::Leave | Input::Action(Action::Close) => return Some(Next::Pop),
            Input::Confirm | Input::Action(Action::Pause | Action::Run) => {
                self.running = !self.running;
                if self.running && self.upcoming().is_none() {
                    self.rewind_to(0);
                }
            }
            Input::Hidden => self.running = false,
            Input::Direction(Direction::Left) | Input::Action(Action::StepBack) => {
                self.step(Step::Back, cx)
            }
            Input::Direction(Direction::Right) | Input::Action(Action::StepForward) => {
                self.step(Step::Forward, cx)
            }
            Input::Direction(Direction::Up) | Input::Action(Action::Speed) => {
                self.speed = Step::Forward.among(self.speed, &SPEEDS);
            }
            Input::Direction(Direction::Down) => self.speed = Step::Back.among(self.speed, &SPEEDS),
            _ => {}
        }
        Some(Next::Stay)
    }

    fn tick(&mut self, ms: u64, cx: &mut Context) {
        if self.running {
            let next = self.upcoming().map_or(0, |event| event.at_ms);
            self.shown.pass_time(
                next.saturating_sub(LONGEST_WAIT_MS).saturating_sub(self.shown.elapsed_ms()),
            );
            // A machine that slept must not skip the show.
            let until = self.shown.elapsed_ms().saturating_add(ms.min(2000) as u32 * self.speed);
            while self.upcoming().is_some_and(|event| event.at_ms <= until) {
                self.advance(cx);
            }
            self.running = self.upcoming().is_some();
            let until = if self.running { until } else { self.source.elapsed_ms() };
            self.shown.pass_time(until.saturating_sub(self.shown.elapsed_ms()));
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        if self.controller.is_moving(cx.now) {
            return Some(cx.now);
        }
        let now = self.shown.elapsed_ms();
        let wait = self
            .upcoming()
            .map_or(0, |event| event.at_ms.saturating_sub(now))
            .min(1000 - now % 1000);
        self.running.then(|| cx.now + u64::from(wait.div_ceil(self.speed)))
    }
}
