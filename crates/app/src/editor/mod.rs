//! The board editor. Every change can be undone, is saved at once and is appraised as it is made.

mod appraisal;
mod screens;
mod tool;

use appraisal::Appraisal;
use play::{BoardController, Layout, Miss, Mode, Orientation, Session, Shell, Speech, Turning};
use rules::{Board, Cell, Edge, Gravity, Grid, Kind, Mark, Pos, Title};
use tool::Tool;

use crate::context::Context;
use crate::draft::Draft;
use crate::opening::{self, Content};
use crate::route::{Next, Route, Shareable};
use crate::scene::{Scene, Shown};
use crate::step::Step;
use crate::storage::slots;
use crate::text::{self, errors, game};
use crate::verdict::BoardVerdict;
use crate::{Action, Effect, Input, Sound};

const UNDO_DEPTH: usize = 200;

/// A row of the editor's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Columns,
    Rows,
    Gravity,
    Edge,
    Copies,
    Fuse,
    Rename,
    Share,
    Save,
    Clear,
    Leave,
    /// Confirms the typed title, or the replacement of the drawing.
    Accept,
}

enum Showing {
    Drawing,
    /// The options. Holds the drawing as it was, so that a side can shrink and regrow with no loss.
    Options(Draft),
    /// The question whether this draft should replace the drawing.
    Asking(Draft),
    /// The title's text field. Holds the raw text, with the spaces that a `Title` would trim.
    Naming(String),
}

/// A press and the drag after it, which one undo takes back together.
struct Stroke {
    tool: Tool,
    has_painted: bool,
}

pub(crate) struct Editor {
    draft: Draft,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    showing: Showing,
    controller: BoardController,
    tool: Tool,
    stroke: Option<Stroke>,
    /// How many tiles of each kind a fill makes.
    copies: usize,
    /// The fuse of the next bomb painted.
    fuse: u8,
    appraisal: Appraisal,
}

impl Editor {
    pub(crate) fn new(cx: &mut Context) -> Self {
        let draft = cx.profile.draft().unwrap_or_default();
        let mut controller =
            BoardController::new(Miss::default(), Turning::Fixed(Orientation::AsDealt));
        controller.highlight(&draft.grid.odd_kinds());
        Self {
            appraisal: Appraisal::of(&draft.board(), cx),
            draft,
            undo: Vec::new(),
            redo: Vec::new(),
            showing: Showing::Drawing,
            controller,
            tool: Tool::Cell(Cell::Tile(Kind::default())),
            stroke: None,
            copies: 4,
            fuse: 10,
        }
    }

    /// Takes another board, asking first if that replaces a drawing.
    pub(crate) fn offer(&mut self, draft: Draft, cx: &mut Context) {
        let differs = self.draft.grid != draft.grid || self.draft.marks() != draft.marks();
        if self.draft.is_worth_keeping() && differs {
            self.showing = Showing::Asking(draft);
        } else {
            self.replace(draft, cx);
        }
    }

    /// Undo lasts only while the editor is open, so the old drawing is also kept for later.
    fn replace(&mut self, new: Draft, cx: &mut Context) {
        cx.profile.replace_draft(&new);
        self.change(|draft| *draft = new, cx);
        self.showing = Showing::Drawing;
    }

    fn show_options(&mut self) {
        self.showing = Showing::Options(self.draft.clone());
    }

    fn resize(&mut self, columns: usize, rows: usize, cx: &mut Context) {
        let Showing::Options(whole) = &self.showing else { return };
        let mut resized = whole.clone();
        (resized.gravity, resized.edge) = (self.draft.gravity, self.draft.edge);
        resized.resize(columns, rows);
        self.change(|draft| *draft = resized, cx);
    }

    /// Makes a change that one undo takes back.
    fn change(&mut self, change: impl FnOnce(&mut Draft), cx: &mut Context) {
        let before = self.draft.clone();
        change(&mut self.draft);
        if self.draft != before {
            if self.undo.len() == UNDO_DEPTH {
                self.undo.remove(0);
            }
            self.undo.push(before);
            self.redo.clear();
            self.changed(cx);
        }
    }

    fn changed(&mut self, cx: &mut Context) {
        let grid = &self.draft.grid;
        if grid.get(self.controller.cursor).is_none() {
            self.controller.cursor = Pos::default();
        }
        self.controller.highlight(&grid.odd_kinds());
        self.appraisal = Appraisal::of(&self.draft.board(), cx);
        cx.profile.save_draft(&self.draft);
    }

    /// Starts a stroke. Painting a cell with what it holds rubs it out.
    fn paint(&mut self, pos: Pos, cx: &mut Context) {
        let Some(painted) = self.tool.applied(pos, &self.draft) else {
            return cx.refuse(i18n::marks::NEEDS_TILE);
        };
        let tool = if self.holds(pos, painted) { self.tool.eraser() } else { self.tool };
        self.stroke = Some(Stroke { tool, has_painted: false });
        self.extend_stroke(pos, cx);
        cx.sound(Sound::Choose);
        cx.speak(Speech::Cell(self.controller.describe(pos, &self.draft, cx)));
    }

    fn holds(&self, pos: Pos, (cell, mark): (Cell, Option<Mark>)) -> bool {
        self.draft.grid.get(pos) == Some(cell) && self.draft.mark(pos) == mark
    }

    fn extend_stroke(&mut self, pos: Pos, cx: &mut Context) {
        let painted = self.stroke.as_ref().and_then(|stroke| stroke.tool.applied(pos, &self.draft));
        let fresh = painted.filter(|&painted| !self.holds(pos, painted));
        let (Some(stroke), Some((cell, mark))) = (&mut self.stroke, fresh) else { return };
        if std::mem::replace(&mut stroke.has_painted, true) {
            self.draft.set(pos, cell, mark);
            self.changed(cx);
        } else {
            self.change(|draft| draft.set(pos, cell, mark), cx);
        }
    }

    fn pick(&mut self, tool: Tool, cx: &mut Context) {
        if let Tool::Mark(Mark::Bomb(fuse)) = tool {
            self.fuse = fuse;
        }
        self.tool = tool;
        cx.announce(tool.brush(&[], cx).name);
    }

    fn travel(&mut self, step: Step, cx: &mut Context) {
        let (from, to, nothing) = match step {
            Step::Back => (&mut self.undo, &mut self.redo, game::NOTHING_TO_UNDO),
            Step::Forward => (&mut self.redo, &mut self.undo, game::NOTHING_TO_REDO),
        };
        let Some(draft) = from.pop() else { return cx.refuse(nothing) };
        to.push(std::mem::replace(&mut self.draft, draft));
        cx.sound(Sound::Undo);
        self.changed(cx);
    }

    fn fill(&mut self, cx: &mut Context) {
        match self.draft.deal(self.copies, cx.seed()) {
            Ok(dealt) if dealt.board.is_won() => cx.refuse(errors::NO_TILES),
            Ok(dealt) => {
                self.change(|draft| draft.copy(&dealt.board), cx);
                self.appraisal.verdict = BoardVerdict::won_by(dealt.solution);
                self.controller.show_deal(cx);
                cx.sound(Sound::Shuffle);
            }
            Err(error) => cx.refuse(play::text::deal_error(&error)),
        }
    }

    /// Refuses a board that nobody could open to play, and says why.
    fn is_playable(&self, cx: &mut Context) -> bool {
        let grid = &self.draft.grid;
        let flaw = if grid.tile_count() == 0 {
            errors::NO_TILES
        } else if !grid.odd_kinds().is_empty() {
            errors::UNEVEN
        } else {
            return true;
        };
        cx.refuse(flaw);
        false
    }

    fn try_it(&self, cx: &mut Context) -> Next {
        if !self.is_playable(cx) {
            return Next::Stay;
        }
        let (title, line) = (self.draft.title.clone(), self.appraisal.verdict.line.clone());
        let session = Session::new(Mode::Editor, title, self.draft.board(), line);
        Next::Push(Route::Begin(session.into()))
    }

    fn draw(&mut self, input: &Input, cx: &mut Context) -> Next {
        let under = |point| self.controller.cell_under(point, &self.draft.grid, cx);
        if !matches!(input, Input::Drag(_)) {
            self.stroke = None;
        }
        match *input {
            Input::Leave | Input::Action(Action::Close) => return Next::Pop,
            Input::Back | Input::Action(Action::Options | Action::Pause) => self.show_options(),
            Input::Action(Action::Try) => return self.try_it(cx),
            Input::Action(Action::Fill) => self.fill(cx),
            Input::Action(Action::Undo) => self.travel(Step::Back, cx),
            Input::Action(Action::Redo) => self.travel(Step::Forward, cx),
            Input::Action(Action::PreviousBrush) => {
                self.pick(Step::Back.among(self.tool, &Tool::all(self.fuse)), cx)
            }
            Input::Action(Action::NextBrush) => {
                self.pick(Step::Forward.among(self.tool, &Tool::all(self.fuse)), cx)
            }
            Input::Action(Action::Highlight) => {
                self.pick(Tool::at(self.controller.cursor, &self.draft), cx)
            }
            Input::Brush(cell) => self.pick(Tool::Cell(cell), cx),
            Input::MarkBrush(Mark::Bomb(fuse)) => {
                self.pick(Tool::Mark(Mark::Bomb(fuse.clamp(1, Mark::MAX_FUSE))), cx)
            }
            Input::MarkBrush(mark) => self.pick(Tool::Mark(mark), cx),
            Input::Highlight(point) => {
                if let Some(pos) = under(point) {
                    self.pick(Tool::at(pos, &self.draft), cx);
                }
            }
            Input::Drag(point) => {
                if let Some(pos) = under(point) {
                    self.extend_stroke(pos, cx);
                }
            }
            _ => {
                if let Some(pos) =
                    input.on_board().and_then(|it| self.controller.point(it, &self.draft, cx))
                {
                    self.paint(pos, cx);
                }
            }
        }
        Next::Stay
    }

    fn name(&mut self, typed: &str, cx: &mut Context) {
        self.change(|draft| draft.title = Title::new(typed), cx);
        self.show_options();
    }
}

impl Scene for Editor {
    type Choice = Choice;

    fn screen(&self) -> u32 {
        match self.showing {
            Showing::Drawing => 0,
            Showing::Options(_) => 1,
            Showing::Asking(_) => 2,
            Showing::Naming(_) => 3,
        }
    }

    fn show(&self, cx: &Context) -> Shown<Choice> {
        match &self.showing {
            Showing::Drawing => self.drawing(cx).into(),
            Showing::Options(_) => self.options(cx).into(),
            Showing::Asking(_) => screens::asking(cx).into(),
            Showing::Naming(typed) => screens::naming(typed, cx).into(),
        }
    }

    fn choose(&mut self, choice: Choice, step: Step, cx: &mut Context) -> Next {
        let (columns, rows) = (self.draft.grid.columns(), self.draft.grid.rows());
        let side = |cells| step.up_to(cells, 1, Grid::MAX_SIDE);
        match choice {
            Choice::Columns => self.resize(side(columns), rows, cx),
            Choice::Rows => self.resize(columns, side(rows), cx),
            Choice::Gravity => {
                self.change(|draft| draft.gravity = step.among(draft.gravity, &Gravity::ALL), cx)
            }
            Choice::Edge => self.change(
                |draft| draft.edge = step.among(draft.edge, &[Edge::Open, Edge::Closed]),
                cx,
            ),
            Choice::Copies => self.copies = step.among(self.copies, &[2, 4, 6, 8, 10]),
            Choice::Fuse => {
                let fuse = step.within(self.fuse.into(), 1, Mark::MAX_FUSE.into());
                (self.fuse, self.tool) = (fuse as u8, Tool::Mark(Mark::Bomb(fuse as u8)));
            }
            Choice::Rename => self.showing = Showing::Naming(self.draft.title.to_string()),
            Choice::Share if !self.is_playable(cx) => {}
            Choice::Share => {
                let (title, board) = (self.draft.title.clone(), self.draft.board());
                return Next::Push(Route::Share(Shareable::of_board(title, board).into()));
            }
            Choice::Save => {
                let name = boardfile::file_name(&self.draft.title, ".txt");
                cx.emit(Effect::SaveFile { name, text: self.draft.file().to_string() });
            }
            Choice::Clear => {
                let blank = Grid::filled(columns, rows, Cell::Empty).expect("the size of a grid");
                let mut cleared = self.draft.clone();
                cleared.copy(&Board::new(blank, Gravity::None, Edge::Open));
                self.replace(cleared, cx);
            }
            Choice::Leave => return Next::Pop,
            Choice::Accept => match std::mem::replace(&mut self.showing, Showing::Drawing) {
                Showing::Asking(draft) => self.replace(draft, cx),
                Showing::Naming(typed) => self.name(&typed, cx),
                Showing::Drawing | Showing::Options(_) => {}
            },
        }
        Next::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        if let Showing::Naming(typed) = std::mem::replace(&mut self.showing, Showing::Drawing) {
            self.name(&typed, cx);
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        // If another running copy saved a drawing, switch to it. One undo brings ours back.
        if cx.profile.changed_elsewhere(slots::DRAFT)
            && let Some(theirs) = cx.profile.draft()
        {
            self.change(|draft| *draft = theirs, cx);
            if let Showing::Options(_) = self.showing {
                self.show_options();
            }
        }
        match (&mut self.showing, input) {
            (Showing::Drawing, _) => return Some(self.draw(input, cx)),
            (Showing::Options(_), Input::Action(Action::Options)) => {
                self.showing = Showing::Drawing
            }
            (Showing::Naming(typed), Input::Text(text)) => {
                *typed = text::plain(&text.chars().take(Title::MAX_CHARS).collect::<String>());
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn is_thinking(&self) -> bool {
        matches!(self.showing, Showing::Drawing) && self.appraisal.is_thinking()
    }

    fn think(&mut self, cx: &mut Context) {
        self.appraisal.think(cx);
        if !self.is_thinking() {
            cx.announce(self.verdict(cx));
        }
    }

    fn wake_at(&self, cx: &Context) -> Option<u64> {
        self.controller.is_moving(cx.now).then_some(cx.now)
    }

    fn open(&mut self, bytes: &[u8], cx: &mut Context) -> Option<Next> {
        let file = match opening::read(bytes, import::Wanted::Either, cx) {
            Ok(Content::Board(file)) => file,
            other => return Some(opening::follow(other, cx)),
        };
        self.offer(Draft::of_file(&file), cx);
        Some(opening::notes(&file, cx).map_or(Next::Stay, Next::Push))
    }
}
