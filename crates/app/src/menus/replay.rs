//! Watching a game again. All that shows comes from playing its log through the rules.

use i18n::coach;
use play::{BoardController, Scoring, Shell};
use rules::{Action as Logged, Direction, Event, Game, Pair};

use crate::coach::GameReview;
use crate::context::Context;
use crate::route::{Mistake, Next, Route};
use crate::scene::{Nothing, Scene, Shown};
use crate::step::Step;
use crate::text::game;
use crate::widgets::{self, button, clock, game_combo};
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
    review: GameReview,
    /// The player has asked for the mistake, which the review has yet to find.
    awaits_mistake: bool,
}

fn changes_board(event: &Event) -> bool {
    !matches!(event.action, Logged::Hint | Logged::Forgotten(_))
}

impl Replay {
    pub(crate) fn new(heading: String, source: Game, scoring: Scoring) -> Self {
        let shown = Game::new(source.start().clone(), source.terms());
        let mut controller = BoardController::default();
        controller.reset_to(&shown);
        Self {
            review: GameReview::new(&source),
            awaits_mistake: false,
            heading,
            source,
            scoring,
            shown,
            position: 0,
            running: true,
            speed: 1,
            controller,
        }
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
        self.tell(cx);
    }

    fn go_to_mistake(&mut self, cx: &mut Context) {
        self.awaits_mistake = self.review.is_thinking();
        match self.review.next_mistake(self.position) {
            _ if self.awaits_mistake => {}
            Some(position) => {
                self.running = false;
                self.rewind_to(position);
                self.tell(cx);
            }
            None if self.review.is_decided() => cx.refuse(coach::NO_MISTAKE),
            None => cx.refuse(coach::LOSING_MOVE_NOT_KNOWN),
        }
    }

    /// The losing pair that comes next, while the replay stands still.
    fn losing_pair(&self) -> Option<Pair> {
        self.review.mistake_at(self.position).filter(|_| !self.running)
    }

    /// What the timeline shows of this position.
    fn caption(&self, cx: &Context) -> String {
        let verdict = match self.review.winnability(self.position) {
            _ if self.losing_pair().is_some() => coach::LOSING_MOVE,
            _ if self.shown.board().is_won() => return self.place(cx),
            verdict => verdict.name(),
        };
        let pause = self.review.pause_at(self.position).map(crate::text::clock);
        let pause = pause.map(|time| cx.fill(coach::LONG_PAUSE, &[&time]));
        format!("{} · {}", widgets::with_remark(self.place(cx), pause), cx.say(verdict))
    }

    fn place(&self, cx: &Context) -> String {
        cx.fill(coach::MOVE_OF, &[&self.position, &self.source.log().len()])
    }

    fn tell(&self, cx: &mut Context) {
        cx.announce(&self.caption(cx));
        let cells = self.losing_pair().into_iter().flat_map(|pair| [pair.0, pair.1]);
        widgets::name_cells(cells, self.shown.board(), &self.controller, cx);
    }

    /// The buttons for learning from the game. Speed matters only while it runs.
    fn review_buttons(&self, cx: &Context) -> [Button; 2] {
        let has_mistake = self.review.next_mistake(self.position).is_some();
        let can_play = !self.shown.board().pairs().is_empty();
        [
            match self.running {
                true => Button {
                    count: Some(self.speed),
                    ..button(Action::Speed, game::SPEED, true, cx)
                },
                false => button(Action::PlayFromHere, coach::PLAY_FROM_HERE, can_play, cx),
            },
            match self.losing_pair() {
                Some(_) => button(Action::Why, coach::WHY, true, cx),
                None => button(Action::Mistake, coach::MISTAKE, has_mistake, cx),
            },
        ]
    }
}

impl Scene for Replay {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        let heading = format!("{} · {}", cx.say(game::REPLAY), self.heading);
        let (toggle, label) =
            if self.running { (Action::Pause, game::PAUSE) } else { (Action::Run, game::RUN) };
        let purpose = Purpose::Replay(self.review.timeline(self.position));
        let mut screen =
            BoardScreen::bare(purpose, heading, self.shown.board(), &self.controller, cx);
        screen.board.cursor = None;
        screen.score = Some(cx.fact(game::SCORE, &self.scoring.score(&self.shown)));
        screen.combo = game_combo(&self.shown, self.scoring).filter(|_| self.running);
        screen.clock = Some(clock(&self.shown, cx));
        screen.caption = Some(self.caption(cx));
        if let Some(pair) = self.losing_pair() {
            let pair = self.controller.as_shown(pair, self.shown.board(), cx);
            widgets::cross_out(pair, &mut screen.board);
        }
        let [pace, mistake] = self.review_buttons(cx);
        screen.buttons = [
            button(Action::StepBack, game::STEP_BACK, self.position > 0, cx),
            button(toggle, label, true, cx),
            button(Action::StepForward, game::STEP_FORWARD, self.upcoming().is_some(), cx),
            pace,
            mistake,
            button(Action::Close, game::CLOSE, true, cx),
        ]
        .into();
        screen.into()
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
            Input::Action(Action::Mistake) => self.go_to_mistake(cx),
            Input::Action(Action::Why) => {
                let (board, controller) = (self.shown.board().clone(), self.controller.clone());
                let Some(pair) = self.losing_pair() else { return Some(Next::Stay) };
                let mistake = Mistake { board, pair, controller, hides_other_tiles: false };
                return Some(Next::Push(Route::Why(mistake.into())));
            }
            Input::Action(Action::PlayFromHere) if self.shown.board().pairs().is_empty() => {
                cx.refuse(game::STUCK);
            }
            Input::Action(Action::PlayFromHere) => {
                self.running = false;
                let board = self.shown.board().clone();
                return Some(Next::Push(Route::Practice(board.into(), self.losing_pair())));
            }
            &Input::Seek(position) => {
                self.running = false;
                self.rewind_to(position.min(self.source.log().len()));
                self.tell(cx);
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
            // Cap the step, or waking from sleep would skip the rest of the replay.
            let until = self.shown.elapsed_ms().saturating_add(ms.min(2000) as u32 * self.speed);
            while self.upcoming().is_some_and(|event| event.at_ms <= until) {
                self.advance(cx);
            }
            self.running = self.upcoming().is_some();
            let until = if self.running { until } else { self.source.elapsed_ms() };
            self.shown.pass_time(until.saturating_sub(self.shown.elapsed_ms()));
        }
    }

    fn is_thinking(&self) -> bool {
        self.review.is_thinking()
    }

    fn think(&mut self, cx: &mut Context) {
        self.review.think(cx.solver_budget());
        if self.awaits_mistake {
            self.go_to_mistake(cx);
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
