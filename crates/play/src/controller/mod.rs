//! A board as the player handles it: the cursor, the choice, what stands out, and animation.
//!
//! The controller never owns the board, since a solo game, a word drill and a room each keep theirs
//! in their own way. Its owner passes the board to [`BoardController::handle`], plays the pair that
//! comes back, and reports the move to [`BoardController::show_move`].
//!
//! Places are the board's own in here. They are turned only on the way in and on the way out.

mod animation;
mod bonuses;
mod choosing;
mod demo;
mod marks;
mod scoring;
mod view;

use alloc::vec::Vec;

use animation::Animation;
use bonuses::Bonuses;
pub use choosing::{Attempt, Miss};
pub use demo::Demo;
use rules::{
    Board, Cell, Colour, Direction, Edge, Game, Gravity, Grid, Kind, Mark, Move, Pair, Pos,
};
pub use scoring::{Reward, Scoring};

use crate::{CellInfo, Orientation, Point, Shell, Sound, Speech, Turning, WordTile};

/// The highest [`Sound::Match`].
const TOP_NOTE: u32 = 9;

/// Something that the player did to a board, as they see it on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// Moves the cursor.
    Step(Direction),
    /// Chooses the tile under the cursor.
    Confirm,
    /// Chooses the tile that is drawn at a point.
    Tap(Point),
    /// Makes all tiles of a kind stand out: that at a point, or else that under the cursor.
    Highlight(Option<Point>),
    /// Takes the cursor to the next tile like the chosen one, or else like the one under it.
    NextAlike,
}

/// Cells to show: a board in play, or a drawing in the editor, whose tiles have not settled.
pub trait Layout {
    /// The cells.
    fn grid(&self) -> &Grid;
    /// The mark on a cell.
    fn mark(&self, pos: Pos) -> Option<Mark>;
    /// Which way tiles slide.
    fn gravity(&self) -> Gravity;
    /// Whether links may leave the board.
    fn edge(&self) -> Edge;
    /// Whether a veil hides a tile's picture from the player.
    fn is_hidden(&self, pos: Pos) -> bool;
}

impl Layout for Board {
    fn grid(&self) -> &Grid {
        self.grid()
    }

    fn mark(&self, pos: Pos) -> Option<Mark> {
        self.mark(pos)
    }

    fn gravity(&self) -> Gravity {
        self.gravity()
    }

    fn edge(&self) -> Edge {
        self.edge()
    }

    fn is_hidden(&self, pos: Pos) -> bool {
        self.mark(pos) == Some(Mark::Veil)
    }
}

/// Chooses, animates and announces, for every way of playing a board.
#[derive(Clone, Debug, Default)]
pub struct BoardController {
    /// Where keys and pads point.
    pub cursor: Pos,
    /// The first tile of a pair.
    pub choice: Option<Pos>,
    /// The pair that glows.
    pub hinted: Option<Pair>,
    /// When the board may be shown turned.
    pub turning: Turning,
    miss: Miss,
    /// The text of every tile that was dealt, on a board of word pairs.
    words: Vec<WordTile>,
    /// One bit for each kind that stands out.
    highlighted: u64,
    /// The keys that stand out, because one of their locks was just tried.
    wanted_key: Option<Colour>,
    /// Why the last cell that was pressed could not be chosen, so that its notice can be withdrawn.
    refusal: Option<i18n::Text>,
    bonuses: Bonuses,
    animation: Animation,
}

impl BoardController {
    /// For a board of pictures.
    pub fn new(miss: Miss, turning: Turning) -> Self {
        Self { miss, turning, ..Self::default() }
    }

    /// For a board of word pairs, with the tiles' cells as dealt.
    pub fn for_words(words: Vec<WordTile>) -> Self {
        Self { words, ..Self::new(Miss::IsMistake, Turning::KeepWide) }
    }

    /// Takes up the words of a board that was replaced.
    pub fn set_words(&mut self, words: Vec<WordTile>) {
        self.words = words;
    }

    /// How a grid lies on the screen now.
    pub fn orientation(&self, grid: &Grid, shell: &dyn Shell) -> Orientation {
        self.turning.orientation(grid, shell.board_area())
    }

    /// A pair of the board, as it lies on the screen.
    pub fn as_shown(&self, pair: Pair, board: &Board, shell: &dyn Shell) -> Pair {
        let orientation = self.orientation(board.grid(), shell);
        Pair(orientation.pos(pair.0), orientation.pos(pair.1))
    }

    /// Acts on an input, and says what came of it if it was the second choice of a pair.
    pub fn handle(
        &mut self,
        input: BoardInput,
        board: &Board,
        shell: &mut dyn Shell,
    ) -> Option<Attempt> {
        match input {
            BoardInput::Highlight(None) => self.toggle_highlight(Some(self.cursor), board),
            BoardInput::Highlight(Some(point)) => {
                self.toggle_highlight(self.cell_under(point, board.grid(), shell), board);
            }
            BoardInput::NextAlike => self.go_to_next_alike(board, shell),
            BoardInput::Step(_) | BoardInput::Confirm | BoardInput::Tap(_) => {
                let pos = self.point(input, board, shell)?;
                return self.choose(pos, board, shell);
            }
        }
        None
    }

    /// Moves the cursor, and returns its cell if the input presses it. For owners that decide for
    /// themselves what a press means.
    pub fn point(
        &mut self,
        input: BoardInput,
        layout: &dyn Layout,
        shell: &mut dyn Shell,
    ) -> Option<Pos> {
        let grid = layout.grid();
        match input {
            BoardInput::Step(direction) => {
                let direction = self.orientation(grid, shell).direction(direction);
                self.cursor = step_wrapping(self.cursor, direction, grid);
                shell.speak(Speech::Cell(self.describe(self.cursor, layout, shell)));
                return None;
            }
            BoardInput::Confirm => {}
            BoardInput::Tap(point) => self.cursor = self.cell_under(point, grid, shell)?,
            BoardInput::Highlight(_) | BoardInput::NextAlike => return None,
        }
        Some(self.cursor)
    }

    /// The cell whose tile is drawn at a point of the screen, or else the cell that lies there.
    pub fn cell_under(&self, point: Point, grid: &Grid, shell: &dyn Shell) -> Option<Pos> {
        let point = self.orientation(grid, shell).point(point);
        let cell = self.animation.sliding_under(point, shell.now()).or(point.cell());
        cell.filter(|&pos| grid.get(pos).is_some())
    }

    /// What the player can see in a cell.
    pub fn describe(&self, pos: Pos, layout: &dyn Layout, shell: &dyn Shell) -> CellInfo {
        let cell = layout.grid().get(pos).unwrap_or_default();
        CellInfo {
            pos: self.orientation(layout.grid(), shell).pos(pos),
            cell: (!layout.is_hidden(pos)).then_some(cell),
            mark: layout.mark(pos),
            bonus: self.bonuses.at(pos).filter(|_| shell.shows_bonuses()),
            word: cell.kind().and(self.word_at(pos)).map(|word| word.text.clone()),
        }
    }

    /// The word tiles, to change what they show.
    pub fn words_mut(&mut self) -> &mut [WordTile] {
        &mut self.words
    }

    fn word_at(&self, pos: Pos) -> Option<&WordTile> {
        self.words.iter().find(|word| word.cell == pos)
    }

    /// Moves the cursor to the next tile of the same kind, in the screen's reading order.
    fn go_to_next_alike(&mut self, board: &Board, shell: &mut dyn Shell) {
        let (from, orientation) =
            (self.choice.unwrap_or(self.cursor), self.orientation(board.grid(), shell));
        let wanted = self.visible_kind(from, board);
        let is_alike = |&(pos, kind): &(Pos, Kind)| {
            Some(kind) == wanted && pos != from && !board.is_hidden(pos)
        };
        let alike = board.grid().tiles().filter(is_alike).map(|(pos, _)| orientation.pos(pos));
        match alike.min_by_key(|&pos| (pos <= orientation.pos(self.cursor), pos)) {
            Some(next) => {
                self.cursor = orientation.pos(next);
                shell.speak(Speech::Cell(self.describe(self.cursor, board, shell)));
            }
            None => shell.refuse(i18n::shisen::NONE_ALIKE),
        }
    }

    /// A tile's kind, unless a veil hides it or it would give a word's partner away.
    fn visible_kind(&self, pos: Pos, board: &Board) -> Option<Kind> {
        let is_seen = self.words.is_empty() && (self.choice == Some(pos) || !board.is_hidden(pos));
        board.grid().get(pos).and_then(Cell::kind).filter(|_| is_seen)
    }

    fn toggle_highlight(&mut self, pos: Option<Pos>, board: &Board) {
        let kind = pos.and_then(|pos| self.visible_kind(pos, board));
        let bit = kind.map_or(0, |kind| 1 << kind.index());
        self.highlighted = if self.highlighted == bit { 0 } else { bit };
    }

    /// Makes all tiles of these kinds stand out.
    pub fn highlight(&mut self, kinds: &[Kind]) {
        self.highlighted = kinds.iter().fold(0, |bits, kind| bits | 1 << kind.index());
    }

    /// Makes a pair glow, and names its tiles.
    pub fn show_hint(&mut self, pair: Pair, board: &Board, shell: &mut dyn Shell) {
        self.hinted = Some(pair);
        shell.speak(Speech::Hint([pair.0, pair.1].map(|pos| self.describe(pos, board, shell))));
    }

    /// Animates, sounds and speaks a move. `board` is the one that the move left.
    pub fn show_move(
        &mut self,
        played: &Move,
        reward: Reward,
        board: &Board,
        shell: &mut dyn Shell,
    ) {
        self.clear_pointers();
        let bonuses = self.bonuses.follow(played).map(|it| it.filter(|_| shell.shows_bonuses()));
        self.animation.show(played, (reward, bonuses), board, shell.now(), shell.pace());
        let (Reward { combo, points }, pairs_left) = (reward, board.grid().tile_count() / 2);
        shell.sound(Sound::Match(combo.saturating_sub(1).min(TOP_NOTE) as u8));
        shell.speak(Speech::Matched { points, pairs_left, combo });
        self.tell_of_marks(played, board, shell);
    }

    /// Lets all tiles appear afresh.
    pub fn show_deal(&mut self, shell: &dyn Shell) {
        self.animation.deal(shell.now(), shell.pace());
    }

    /// Drops all that pointed at tiles, and lets them appear in their new places.
    pub fn show_shuffle(&mut self, shell: &mut dyn Shell) {
        self.clear_pointers();
        self.show_deal(shell);
        shell.sound(Sound::Shuffle);
    }

    /// Starts afresh on a board that changed in some other way than by a move or a shuffle.
    pub fn reset(&mut self) {
        self.clear_pointers();
        self.animation = Animation::default();
    }

    /// The same for a game, from whose log each tile's flower or season follows.
    pub fn reset_to(&mut self, game: &Game) {
        self.reset();
        self.bonuses = Bonuses::of(game);
    }

    /// Drops the choice, the hint and all highlights.
    fn clear_pointers(&mut self) {
        (self.choice, self.hinted, self.highlighted, self.wanted_key) = (None, None, 0, None);
    }

    /// Whether the next frame will differ from this one.
    pub fn is_moving(&self, now: u64) -> bool {
        self.animation.is_moving(now)
    }
}

fn step_wrapping(pos: Pos, direction: Direction, grid: &Grid) -> Pos {
    let (columns, rows) = (grid.columns() as u8, grid.rows() as u8);
    match direction {
        Direction::Up => Pos { row: (pos.row + rows - 1) % rows, ..pos },
        Direction::Down => Pos { row: (pos.row + 1) % rows, ..pos },
        Direction::Left => Pos { column: (pos.column + columns - 1) % columns, ..pos },
        Direction::Right => Pos { column: (pos.column + 1) % columns, ..pos },
    }
}
