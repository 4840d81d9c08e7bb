//! Shows on the board why a move loses. It shows only what the search has proved.

use i18n::{Text, coach, game, menu};
use play::{BoardController, Reward, Shell};
use rules::{Board, Cell, Direction, Gravity, Kind, Mark, Pos};
use search::{Cause, Explainer, Reason};

use crate::context::Context;
use crate::route::{Mistake, Next};
use crate::scene::{Nothing, Scene, Shown};
use crate::widgets::{self, button};
use crate::{Action, BoardScreen, BoardView, Button, Input, Purpose};

/// The time that each move of a line shows for.
const BEAT_MS: u64 = 900;

pub(crate) struct Why {
    /// The board after the losing move.
    lost: Board,
    lost_controller: BoardController,
    hides_other_tiles: bool,
    explainer: Explainer,
    /// How many moves of the reason's line are played or, where it has none, 1 if its tiles stand alone.
    step: usize,
    shown: Board,
    controller: BoardController,
    /// When the line's next move is played, while it runs.
    next_move_at: Option<u64>,
}

fn sentence(reason: &Reason) -> Text {
    match reason.cause {
        Cause::Odd => game::LOST,
        Cause::Blocked => coach::BLOCKED,
        Cause::Locked => coach::LOCKED,
        Cause::Iced => coach::ICED,
        Cause::Stranded => coach::STRANDED,
        Cause::Apart => coach::APART,
        Cause::Tangled => coach::TANGLED,
        Cause::Bomb => coach::BOMB,
        Cause::Fuses => coach::FUSES,
        Cause::DeadEnd if reason.line.is_empty() => game::STUCK,
        Cause::DeadEnd => coach::EVERY_LINE,
    }
}

impl Why {
    pub(crate) fn new(mistake: Mistake, cx: &mut Context) -> Option<Self> {
        let Mistake { mut board, pair, mut controller, hides_other_tiles } = mistake;
        let taken = board.grid().get(pair.0).and_then(Cell::kind);
        let played = board.play(pair).ok()?;
        controller.show_move(&played, Reward::single(&played), &board, cx);
        Some(Self {
            explainer: Explainer::new(&board)
                .suspecting(taken)
                .with_memory(cx.solver_budget().memory),
            shown: board.clone(),
            lost: board,
            lost_controller: controller.clone(),
            hides_other_tiles,
            step: 0,
            controller,
            next_move_at: None,
        })
    }

    fn last_step(&self) -> usize {
        let Some(reason) = self.explainer.reason() else { return 0 };
        // Where tiles slide or marks break, the other tiles are part of the proof.
        let stands_alone = matches!(reason.cause, Cause::Blocked | Cause::Tangled)
            && self.lost.gravity() == Gravity::None
            && !self.lost.has_marks()
            && self.lost.grid().tiles().any(|(_, kind)| !self.is_in_reason(kind));
        reason.line.len() + usize::from(stands_alone)
    }

    fn is_in_reason(&self, kind: Kind) -> bool {
        let mut cells = self.explainer.reason().into_iter().flat_map(|reason| &reason.cells);
        cells.any(|&pos| self.lost.grid().get(pos) == Some(Cell::Tile(kind)))
    }

    fn caption(&self) -> Option<Text> {
        let reason = self.explainer.reason()?;
        Some(match (self.step, reason.line.len()) {
            (0, _) => sentence(reason),
            (_, 0) => coach::ALONE,
            (step, moves) if step < moves => sentence(reason),
            _ if reason.cause == Cause::Apart => coach::STILL_APART,
            _ if self.shown.is_blown() => i18n::marks::BLOWN,
            _ => game::STUCK,
        })
    }

    fn step_forward(&mut self, cx: &mut Context) {
        let Some(reason) = self.explainer.reason().filter(|_| self.step < self.last_step()) else {
            return;
        };
        if let Some(played) = reason.line.get(self.step).and_then(|&it| self.shown.play(it).ok()) {
            self.controller.show_move(&played, Reward::single(&played), &self.shown, cx);
        }
        self.step += 1;
        self.next_move_at = (self.step < self.last_step()).then_some(cx.now + BEAT_MS);
        if self.next_move_at.is_none() {
            self.tell(cx);
        }
    }

    fn start_over(&mut self, cx: &mut Context) {
        (self.step, self.next_move_at) = (0, None);
        (self.shown, self.controller) = (self.lost.clone(), self.lost_controller.clone());
        self.controller.reset();
        self.tell(cx);
    }

    fn tell(&self, cx: &mut Context) {
        let Some((caption, reason)) = self.caption().zip(self.explainer.reason()) else { return };
        cx.announce(cx.say(caption));
        widgets::name_cells(self.marked(reason), &self.shown, &self.controller, cx);
    }

    /// Where the reason's tiles lie now. Only a whole kind can be followed as it slides.
    fn marked(&self, reason: &Reason) -> Vec<Pos> {
        if reason.cause == Cause::Apart {
            let tiles = self.shown.grid().tiles().filter(|&(_, kind)| self.is_in_reason(kind));
            tiles.map(|(pos, _)| pos).collect()
        } else if self.step == 0 || self.lost.gravity() == Gravity::None {
            reason.cells.clone()
        } else {
            Vec::new()
        }
    }

    /// Marks the reason's tiles, and takes away or turns over those that are not to be seen.
    fn pick_out(&self, view: &mut BoardView, cx: &Context) {
        let cells = self.explainer.reason().map(|reason| self.marked(reason)).unwrap_or_default();
        let orientation = self.controller.orientation(self.lost.grid(), cx);
        let is_in_reason = |kind| self.is_in_reason(kind);
        // Where no few tiles are the whole proof, the others must be seen too.
        let is_line = self.explainer.reason().is_some_and(|reason| {
            matches!(reason.cause, Cause::DeadEnd | Cause::Apart) || !reason.line.is_empty()
        });
        view.cursor = None;
        view.tiles.retain(|tile| self.step == 0 || is_line || is_in_reason(tile.kind));
        for tile in &mut view.tiles {
            tile.highlighted = cells.iter().any(|&pos| orientation.pos(pos) == tile.cell);
            if self.hides_other_tiles && !is_line && !is_in_reason(tile.kind) {
                tile.mark = tile.mark.or(Some(Mark::Veil));
            }
        }
    }
}

impl Scene for Why {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        let heading = cx.say(coach::AFTER_THAT_MOVE).into();
        let mut screen =
            BoardScreen::bare(Purpose::Explanation, heading, &self.shown, &self.controller, cx);
        self.pick_out(&mut screen.board, cx);
        screen.caption = Some(self.caption().map_or("…", |text| cx.say(text)).into());
        let has_more = self.step < self.last_step();
        screen.buttons = vec![
            button(Action::StepBack, game::STEP_BACK, self.step > 0, cx),
            Button {
                is_suggested: has_more && self.step == 0,
                ..button(Action::StepForward, game::STEP_FORWARD, has_more, cx)
            },
            button(Action::Close, menu::BACK, true, cx),
        ];
        screen.into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match input {
            Input::Confirm if self.step < self.last_step() => self.step_forward(cx),
            Input::Confirm
            | Input::Back
            | Input::Leave
            | Input::Action(Action::Close | Action::Why) => return Some(Next::Pop),
            Input::Direction(Direction::Right) | Input::Action(Action::StepForward) => {
                self.step_forward(cx);
            }
            Input::Direction(Direction::Left) | Input::Action(Action::StepBack) => {
                self.start_over(cx);
            }
            Input::Hidden => self.next_move_at = None,
            _ => {}
        }
        Some(Next::Stay)
    }

    fn tick(&mut self, _: u64, cx: &mut Context) {
        if self.next_move_at.is_some_and(|at| at <= cx.now) {
            self.step_forward(cx);
        }
    }

    fn is_thinking(&self) -> bool {
        self.explainer.reason().is_none()
    }

    fn is_awaited(&self) -> bool {
        true
    }

    fn think(&mut self, cx: &mut Context) {
        self.explainer.step(cx.solver_budget().slice);
        self.tell(cx);
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        self.controller.is_moving(cx.now).then_some(cx.now).or(self.next_move_at)
    }
}
