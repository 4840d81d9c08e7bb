//! Cards, which show and say one pair at a time. A card is a board of that pair's two tiles.

use play::{BoardController, BoardInput, Shell};
use rules::{Board, Cell, Direction, Edge, Gravity, Grid, Kind, Pos};
use wordlist::List;

use super::word_tile;
use crate::context::Context;
use crate::text::{game, menu, pairs};
use crate::widgets::button;
use crate::{Action, BoardScreen, Button, Effect, Input, Purpose, WordTile};

/// How the player leaves the cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// Past the last one.
    Finish,
    Skip,
    Close,
}

pub(super) struct Cards {
    rows: Vec<usize>,
    place: usize,
    board: Board,
    tiles: Vec<WordTile>,
    controller: BoardController,
}

impl Cards {
    /// Shows the first of these rows, if there is one.
    pub(super) fn new(list: &List, rows: Vec<usize>, cx: &mut Context) -> Option<Self> {
        rows.first()?;
        let grid = Grid::filled(1, 2, Cell::Tile(Kind::default())).ok()?;
        let board = Board::new(grid, Gravity::None, Edge::Open);
        let mut cards = Self {
            rows,
            place: 0,
            board,
            tiles: Vec::new(),
            controller: BoardController::default(),
        };
        cards.turn_to(0, list, cx);
        Some(cards)
    }

    fn turn_to(&mut self, place: usize, list: &List, cx: &mut Context) {
        let sides = list.pairs()[self.rows[place]].sides();
        let tile = |side: u8| {
            let text = sides[usize::from(side)];
            word_tile(Pos::new(side, 0), text, side == 1, &list.languages, cx.locale())
        };
        (self.place, self.tiles) = (place, vec![tile(0), tile(1)]);
        self.controller = BoardController::for_words(self.tiles.clone());
        cx.announce(&cx.fill(menu::LIST, &[&self.tiles[0].text, &self.tiles[1].text]));
        self.say(None, cx);
    }

    /// Says the tile in a cell, or else both.
    fn say(&self, cell: Option<Pos>, cx: &mut Context) {
        let is_said = |tile: &&WordTile| {
            cell.is_none_or(|it| it == tile.cell) && tile.picture.is_none() && tile.photo.is_none()
        };
        if cx.can().speech && !cx.profile.settings.muted {
            cx.emit(Effect::Speak(self.tiles.iter().filter(is_said).cloned().collect()));
        }
    }

    pub(super) fn handle(&mut self, input: &Input, list: &List, cx: &mut Context) -> Option<Exit> {
        match *input {
            Input::Back | Input::Leave | Input::Action(Action::Close) => return Some(Exit::Close),
            // The two share a key, which comes as the first.
            Input::Action(Action::Pause | Action::Run) => return Some(Exit::Skip),
            Input::Confirm
            | Input::Direction(Direction::Right)
            | Input::Action(Action::StepForward) => {
                if self.place + 1 == self.rows.len() {
                    return Some(Exit::Finish);
                }
                self.turn_to(self.place + 1, list, cx);
            }
            Input::Direction(Direction::Left) | Input::Action(Action::StepBack) => {
                self.turn_to(self.place.saturating_sub(1), list, cx);
            }
            Input::Direction(Direction::Up | Direction::Down) => self.say(None, cx),
            Input::Tap(point) => {
                let cell = self.controller.point(BoardInput::Tap(point), &self.board, cx)?;
                self.say(Some(cell), cx);
            }
            _ => {}
        }
        None
    }

    /// With `before_board`, they can be skipped.
    pub(super) fn screen(&self, heading: String, before_board: bool, cx: &Context) -> BoardScreen {
        let purpose = Purpose::Solo(Default::default());
        let mut screen = BoardScreen::bare(purpose, heading, &self.board, &self.controller, cx);
        screen.board.cursor = None;
        screen.pairs =
            cx.fact(pairs::CARDS, &cx.fill(menu::OF, &[&(self.place + 1), &self.rows.len()]));
        screen.buttons.push(button(Action::StepBack, game::STEP_BACK, self.place > 0, cx));
        // A child who cannot read yet would otherwise take Skip's arrow for the way on.
        let next = button(Action::StepForward, game::STEP_FORWARD, true, cx);
        screen.buttons.push(Button { is_suggested: true, ..next });
        screen
            .buttons
            .extend(before_board.then(|| button(Action::Run, pairs::SKIP_CARDS, true, cx)));
        screen.buttons.push(button(Action::Close, game::CLOSE, true, cx));
        screen
    }
}
