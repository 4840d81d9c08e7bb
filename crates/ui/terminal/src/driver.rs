//! Joins the app to a screen of any kind: events become inputs, and views become cells.

use app::{Action, App, DataTable, Entry, Focus, Input, Page, Screen, TableInput, View};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use i18n::tui;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use rules::Direction;
use unicode_segmentation::UnicodeSegmentation;

use crate::board::Viewport;
use crate::canvas::{Area, Canvas, Pen, Target, width, wrapped};
use crate::theme::{CORAL, Depth, INK};
use crate::{board_screen, map, menu};

/// What Hard and every menu are laid out to fit.
const SMALLEST: Size = Size::new(80, 24);
/// How far Page Up and Page Down go in a menu.
const PAGE_ROWS: usize = 10;

/// The app, and what the screen remembers from one frame to the next.
pub(crate) struct Driver {
    pub(crate) app: App,
    depth: Depth,
    size: Size,
    /// What the screen shows, unless it must be drawn again whatever the app says.
    shown: Option<View>,
    pub(crate) targets: Vec<(Area, Target)>,
    viewport: Viewport,
    first_row: usize,
}

impl Driver {
    pub(crate) fn new(app: App, depth: Depth) -> Self {
        let (size, viewport) = (Size::ZERO, Viewport::default());
        Self { app, depth, size, shown: None, targets: Vec::new(), viewport, first_row: 0 }
    }

    /// Takes the terminal's size, which need not have changed.
    pub(crate) fn resize(&mut self, size: Size) {
        if size == self.size {
            return;
        }
        (self.size, self.shown, self.viewport) = (size, None, Viewport::default());
        if self.is_too_small() {
            self.app.handle(Input::Hidden);
        } else {
            let rows = u32::from(size.height) - board_screen::BAR_ROWS as u32;
            self.app.handle(Input::BoardArea { width: size.width.into(), height: 2 * rows });
        }
    }

    /// The screen was blanked, and the game may have been away for long.
    pub(crate) fn refresh(&mut self) {
        self.shown = None;
        self.app.handle(Input::Shown);
    }

    pub(crate) fn handle(&mut self, event: Event) {
        let input = match event {
            Event::FocusLost => Some(Input::Hidden),
            Event::FocusGained => Some(Input::Shown),
            _ if self.is_too_small() => None,
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) if let Some(input) = self.table().and_then(|it| it.paste(&text)) => {
                Some(input)
            }
            Event::Paste(text) => Some(match self.entry() {
                Some(entry) if Entry::takes(&text) => Input::Text(entry + text.trim()),
                _ => Input::Open(text.into_bytes()),
            }),
            _ => None,
        };
        if let Some(input) = input {
            self.app.handle(self.across_the_map(input));
        }
    }

    /// Where an arrow leads on the map depends on how it is laid out.
    fn across_the_map(&self, input: Input) -> Input {
        if let Input::Direction(direction) = input
            && let Screen::Menu(menu) = self.app.view().screen
            && matches!(menu.page, Page::Map { .. })
        {
            return Input::Hover(map::neighbour(&menu, direction));
        }
        input
    }

    /// The view to paint, or `None` if the screen already shows it.
    pub(crate) fn fresh_view(&self) -> Option<View> {
        Some(self.app.view()).filter(|view| self.shown.as_ref() != Some(view))
    }

    pub(crate) fn paint(&mut self, view: View, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer, self.depth, view.style);
        if self.is_too_small() {
            too_small(&mut canvas);
        } else {
            if let Some(text) = view.unsaved {
                unsaved(&mut canvas, text);
            }
            match &view.screen {
                Screen::Menu(menu) => menu::draw(&mut canvas, menu, &mut self.first_row),
                // Only a window or a page offers it.
                Screen::Handheld(_) => Default::default(),
                Screen::Board(screen) => {
                    board_screen::draw(&mut canvas, screen, &mut self.viewport)
                }
            }
            if let Some(text) = &view.notice {
                notice(&mut canvas, text);
            }
        }
        self.targets = canvas.targets;
        self.shown = Some(view);
    }

    fn is_too_small(&self) -> bool {
        self.size.width < SMALLEST.width || self.size.height < SMALLEST.height
    }

    /// The text of the field that has the keyboard, if one has.
    fn entry(&self) -> Option<String> {
        match self.app.view().screen {
            Screen::Menu(menu) => match menu.data_table() {
                Some(table) => table.focused_text().map(String::from),
                None => menu.entry().map(|entry| entry.text.clone()),
            },
            Screen::Board(_) | Screen::Handheld(_) => None,
        }
    }

    /// The table that is up.
    fn table(&self) -> Option<DataTable> {
        let Screen::Menu(menu) = self.app.view().screen else { return None };
        menu.data_table().cloned()
    }

    fn key(&mut self, key: KeyEvent) -> Option<Input> {
        self.viewport.clicked = false;
        // Windows reports AltGr, which types many layouts' signs, as Ctrl+Alt.
        let held = key.modifiers - KeyModifiers::SHIFT;
        let plain = held.is_empty();
        let types = plain || cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT;
        if held.contains(KeyModifiers::ALT) && !types {
            return None;
        }
        let control =
            |letter| key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char(letter);
        if let Some(input) = self.table().and_then(|table| table_key(key, &table)) {
            return Some(input);
        }
        let erase = key.code == KeyCode::Backspace || control('h');
        Some(match key.code {
            KeyCode::Up | KeyCode::BackTab => Input::Direction(Direction::Up),
            KeyCode::Down | KeyCode::Tab => Input::Direction(Direction::Down),
            KeyCode::Left => Input::Direction(Direction::Left),
            KeyCode::Right => Input::Direction(Direction::Right),
            KeyCode::Home => return self.go_far(Direction::Left),
            KeyCode::End => return self.go_far(Direction::Right),
            KeyCode::PageUp => return self.go_far(Direction::Up),
            KeyCode::PageDown => return self.go_far(Direction::Down),
            KeyCode::Enter => Input::Confirm,
            KeyCode::Esc => Input::Back,
            code => match (code, self.entry()) {
                (_, Some(mut text)) if erase => {
                    let last = text.grapheme_indices(true).next_back();
                    text.truncate(last.map_or(0, |(start, _)| start));
                    Input::Text(text)
                }
                (_, None) if erase => Input::Back,
                (_, Some(_)) if control('u') => Input::Text(String::new()),
                (KeyCode::Char(typed), Some(text)) if types => {
                    Input::Text(format!("{text}{typed}"))
                }
                (KeyCode::Char(typed), None) if plain || types && !typed.is_alphabetic() => {
                    Input::for_key(typed)?
                }
                _ => return None,
            },
        })
    }

    /// Takes the cursor to a side of the board. In a menu, left and right are its ends, and up and
    /// down a page away.
    fn go_far(&mut self, side: Direction) -> Option<Input> {
        match self.app.view().screen {
            Screen::Handheld(_) => None,
            Screen::Board(screen) => {
                let (board, cursor) = (&screen.board, screen.board.cursor?);
                let steps = match side {
                    Direction::Left => cursor.column,
                    Direction::Up => cursor.row,
                    Direction::Right => board.columns - 1 - cursor.column,
                    Direction::Down => board.rows - 1 - cursor.row,
                };
                (0..steps).for_each(|_| self.app.handle(Input::Direction(side)));
                None
            }
            Screen::Menu(menu) => {
                let last = menu.rows.len().checked_sub(1)?;
                Some(Input::Hover(match side {
                    Direction::Left => 0,
                    Direction::Right => last,
                    Direction::Up => menu.selected.saturating_sub(PAGE_ROWS),
                    Direction::Down => last.min(menu.selected + PAGE_ROWS),
                }))
            }
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Option<Input> {
        use MouseEventKind::{Down, Moved, ScrollDown, ScrollLeft, ScrollRight, ScrollUp};
        let (x, y) = (mouse.column.into(), mouse.row.into());
        let target = self.targets.iter().rev().find(|(area, _)| area.contains(x, y));
        let on_board = self.targets.iter().any(|(_, target)| matches!(target, Target::Board(_)));
        let sideways = mouse.modifiers.contains(KeyModifiers::SHIFT);
        match (mouse.kind, target.map(|(_, target)| target.clone())) {
            (Down(MouseButton::Left), Some(Target::Send(input))) => Some(input),
            (Down(MouseButton::Left), Some(Target::Scroll(across, down))) => {
                self.scroll(across, down)
            }
            (Down(button), Some(Target::Board(placement))) => {
                self.viewport.clicked = true;
                let point = placement.point(x, y);
                Some(if button == MouseButton::Left {
                    Input::Tap(point)
                } else {
                    Input::Highlight(point)
                })
            }
            (Moved, Some(Target::Send(Input::Row(row) | Input::Previous(row)))) => {
                Some(Input::Hover(row))
            }
            (ScrollUp, _) if !on_board => Some(Input::Direction(Direction::Up)),
            (ScrollDown, _) if !on_board => Some(Input::Direction(Direction::Down)),
            (ScrollUp, _) if !sideways => self.scroll(0, -1),
            (ScrollDown, _) if !sideways => self.scroll(0, 1),
            (ScrollUp | ScrollLeft, _) => self.scroll(-1, 0),
            (ScrollDown | ScrollRight, _) => self.scroll(1, 0),
            _ => None,
        }
    }

    /// Scrolling is up to the frontend, so it gives the app no input.
    fn scroll(&mut self, across: i32, down: i32) -> Option<Input> {
        self.viewport.scroll(across, down);
        self.shown = None;
        None
    }
}

/// The keys that mean something else in a table.
fn table_key(key: KeyEvent, table: &DataTable) -> Option<Input> {
    let is_control = key.modifiers == KeyModifiers::CONTROL;
    match key.code {
        // Ctrl-Z suspends the program.
        KeyCode::Char('r') if is_control => Some(Input::Action(Action::Undo)),
        KeyCode::Char(letter) if is_control => table.shortcut(letter),
        _ if table.focus == Focus::Buttons => None,
        KeyCode::Tab => Some(Input::Table(TableInput::NextCell)),
        KeyCode::BackTab => Some(Input::Table(TableInput::PreviousCell)),
        KeyCode::PageUp => table.jump(-DataTable::PAGE_ROWS),
        KeyCode::PageDown => table.jump(DataTable::PAGE_ROWS),
        KeyCode::Home => table.jump(isize::MIN),
        KeyCode::End => table.jump(isize::MAX),
        _ => None,
    }
}

/// Takes the last row away from whatever is drawn next.
fn unsaved(canvas: &mut Canvas<'_>, text: &str) {
    let strip = canvas.screen.row(canvas.screen.height - 1);
    canvas.fill(strip, CORAL);
    canvas.centre(strip, text, Pen::bold(INK));
    canvas.screen.height -= 1;
}

/// Just above the bottom bar, where it hides no tile unless it is long.
fn notice(canvas: &mut Canvas<'_>, text: &str) {
    let screen = canvas.screen;
    let lines = wrapped(text, screen.width - 4);
    let height = lines.len() as i32;
    let strip = Area { y: screen.height - 1 - height, height, ..screen };
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    canvas.fill(strip, canvas.theme.background);
    canvas.fill(strip.centred(widest + 4, height), canvas.theme.ivory);
    for (line, index) in lines.iter().zip(0..) {
        canvas.centre(strip.row(index), line, Pen::bold(INK));
    }
}

fn too_small(canvas: &mut Canvas<'_>) {
    let (screen, locale) = (canvas.screen, canvas.style.locale);
    let mut lines = wrapped(tui::TOO_SMALL.get(locale), screen.width);
    let heading = lines.len() as i32;
    let needed = (tui::SIZE_NEEDED, SMALLEST.width.into(), SMALLEST.height.into());
    for (label, columns, rows) in [needed, (tui::SIZE_NOW, screen.width, screen.height)] {
        lines.push(format!("{} {columns} × {rows}", label.get(locale)));
    }
    lines.push(format!("Ctrl-C {}", tui::QUIT.get(locale)));
    let area = screen.centred(screen.width, screen.height.min(lines.len() as i32));
    for (line, index) in lines.iter().zip(0..) {
        let pen = if index < heading { Pen::bold(CORAL) } else { Pen::plain(canvas.theme.ivory) };
        canvas.centre(area.row(index), line, pen);
    }
}
