//! A table in egui's own widgets. Only the rows in sight are laid out, and only the focused cell is
//! a text field.

use std::collections::HashMap;
use std::mem::take;

use app::{Entry, Focus, Input, TableInput};
use eframe::egui::{
    Button, Color32, Event, Id, Image, Key, Label, Rect, RichText, ScrollArea, Shape, Stroke,
    StrokeKind, TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, pos2, vec2,
};
use screens::{Field, Font, Picture, TableArea};

use crate::backend::{font_id, picture_image};
use crate::field;

/// What the table keeps from frame to frame.
#[derive(Default)]
pub(crate) struct TableWidget {
    /// How far it is scrolled.
    offset: f32,
    /// What had the focus in the last frame.
    focus: Option<Focus>,
    /// How often the focus has moved. Each stay gets a new field, with the caret at its end.
    moves: u64,
    /// The pictures that were in sight in the last frame.
    textures: Textures,
}

/// By picture and size.
type Textures = HashMap<(Picture, u16), TextureHandle>;

/// Whether what is typed after this event may belong to another cell.
pub(crate) fn may_move_focus(event: &Event) -> bool {
    use Key::{ArrowDown, ArrowUp, Enter, PageDown, PageUp, Tab};
    match *event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.command || [Tab, Enter, ArrowUp, ArrowDown, PageUp, PageDown].contains(&key)
        }
        Event::PointerButton { pressed, .. } => !pressed,
        Event::Paste(_) => true,
        _ => false,
    }
}

impl TableWidget {
    /// Shows the table, and gives what the player did to it.
    pub(crate) fn show(&mut self, ui: &mut Ui, area: &TableArea) -> Vec<Input> {
        let (table, height) = (&area.table, area.row_height);
        let (search, rest) = area.rect.split_top_bottom_at_y(area.rect.top() + height);
        let (header, body) = rest.split_top_bottom_at_y(rest.top() + height);
        self.follow_focus(ui, area, body.height());

        let mut drawing = Drawing {
            area,
            field_id: Id::unique(self.moves),
            inputs: Vec::new(),
            old_textures: take(&mut self.textures),
            textures: &mut self.textures,
        };
        let mut ui = ui.new_child(UiBuilder::new().max_rect(body));
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        drawing.text(&mut ui, search, &table.search, Focus::Search);
        drawing.header(&mut ui, header);
        let scrolled = ScrollArea::vertical()
            .auto_shrink(false)
            .vertical_scroll_offset(self.offset)
            .show_rows(&mut ui, height, table.rows.len(), |ui, rows| {
                for row in rows {
                    let (_, rect) = ui.allocate_space(vec2(body.width(), height));
                    drawing.row(ui, rect, row);
                }
            });
        self.offset = scrolled.state.clamped_offset().y;
        drawing.inputs
    }

    /// Scrolls to the focused cell when it is new, or when something is typed into it.
    fn follow_focus(&mut self, ui: &Ui, area: &TableArea, space: f32) {
        let focus = area.table.focus;
        let has_moved = self.focus.replace(focus) != Some(focus);
        self.moves += u64::from(has_moved);
        let types = |event: &Event| {
            matches!(event, Event::Text(_) | Event::Paste(_) | Event::Key { pressed: true, .. })
        };
        if let Focus::Cell { row, .. } = focus
            && (has_moved || ui.input(|input| input.events.iter().any(types)))
        {
            let top = row as f32 * area.row_height;
            self.offset = self.offset.max(top + area.row_height - space).min(top);
        }
    }
}

/// One frame of the table.
struct Drawing<'a> {
    area: &'a TableArea,
    field_id: Id,
    inputs: Vec<Input>,
    old_textures: Textures,
    textures: &'a mut Textures,
}

impl Drawing<'_> {
    /// A row's number, its cells, and its button.
    fn parts(&self, row: Rect) -> (Rect, Vec<Rect>, Rect) {
        let TableArea { table, font, .. } = self.area;
        let ends = if table.is_read_only { [0.0; 2] } else { [2.2 * font.size, row.height()] };
        let (number, rest) = row.split_left_right_at_x(row.left() + ends[0]);
        let (cells, button) = rest.split_left_right_at_x(rest.right() - ends[1]);
        let cell = |column| {
            let [left, right] = table.span(column).map(|at| cells.left() + at * cells.width());
            Rect::from_x_y_ranges(left..=right, cells.y_range())
        };
        (number, (0..table.headings.len()).map(cell).collect(), button)
    }

    fn header(&mut self, ui: &mut Ui, rect: Rect) {
        let TableArea { table, font, ink, header, .. } = self.area;
        ui.painter().rect_filled(rect, 0.0, *header);
        for (column, cell) in self.parts(rect).1.into_iter().enumerate() {
            let bold = font_id(Font { bold: true, ..*font });
            let heading = RichText::new(&table.headings[column]).font(bold).color(*ink);
            if ui.place(padded(cell), label_button(heading, padded(cell))).clicked() {
                self.inputs.push(Input::Table(TableInput::Sort(column)));
            }
            if let Some(sort) = table.sort.filter(|sort| sort.column == column) {
                let (size, tip) = (font.size / 4.0, if sort.is_descending { 1.0 } else { -1.0 });
                let middle = pos2(cell.right() - 2.0 * size, cell.center().y);
                let corners = [vec2(0.0, tip), vec2(-1.0, -tip), vec2(1.0, -tip)];
                let corners = corners.map(|corner| middle + corner * size).into();
                ui.painter().add(Shape::convex_polygon(corners, *ink, Stroke::NONE));
            }
        }
    }

    fn row(&mut self, ui: &mut Ui, rect: Rect, index: usize) {
        let TableArea { table, font, hint, lines, .. } = self.area;
        let (row, (number, cells, button)) = (&table.rows[index], self.parts(rect));
        let quiet = |text: &str, share: f32| {
            RichText::new(text)
                .font(font_id(Font { size: font.size * share, ..*font }))
                .color(*hint)
        };
        let line = Stroke::new(1.0, lines.gamma_multiply(0.5));
        ui.painter().hline(rect.x_range(), rect.bottom(), line);
        if table.is_read_only {
            return self.read_only_row(ui, rect, index);
        }
        ui.place(number, Label::new(quiet(&row.number.to_string(), 0.75)).selectable(false));
        for (column, cell) in cells.into_iter().enumerate() {
            ui.painter().vline(cell.left(), cell.y_range(), line);
            let entry = Entry { text: row.cells[column].clone(), prompt: String::new() };
            let id = self.text(ui, cell, &entry, Focus::Cell { row: index, column });
            let name = format!("{} {}", table.headings[column], row.number);
            ui.ctx().accesskit_node_builder(id, |node| {
                node.set_label(name);
                node.set_value(entry.text);
            });
        }
        if table.can_delete(index) {
            let delete =
                ui.place(button, Button::new(quiet("×", 1.4)).frame(false).min_size(button.size()));
            let name = format!("{} {}", table.delete_label, row.number);
            ui.ctx().accesskit_node_builder(delete.id, |node| node.set_label(name));
            if delete.clicked() {
                self.inputs.push(Input::Table(TableInput::Delete(index)));
            }
        }
    }

    fn read_only_row(&mut self, ui: &mut Ui, rect: Rect, index: usize) {
        let TableArea { ref table, font, ink, selection, .. } = *self.area;
        for (column, cell) in self.parts(rect).1.into_iter().enumerate() {
            let content = &table.rows[index].cells[column];
            let font = font_id(Font { size: font.size * 0.88, ..font });
            let ink = if self.picture(ui, cell, content) { Color32::TRANSPARENT } else { ink };
            let text = RichText::new(content).font(font).color(ink);
            let response = ui.place(padded(cell), label_button(text, padded(cell)));
            let name = format!("{} {content}", table.headings[column]);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
            if response.clicked() {
                self.inputs.push(Input::Table(TableInput::Choose(index)));
            }
            if table.focus == (Focus::Cell { row: index, column }) {
                ui.painter().rect_filled(rect, 6.0, selection.gamma_multiply(0.2));
                ui.painter().rect_stroke(
                    cell,
                    6.0,
                    Stroke::new(3.0, selection),
                    StrokeKind::Inside,
                );
            }
        }
    }

    /// Draws a text that is one emoji, which the window's fonts lack, and says whether it was one.
    fn picture(&mut self, ui: &Ui, cell: Rect, text: &str) -> bool {
        let Some(picture) = Picture::of_text(text) else { return false };
        let square = cell.with_max_x(cell.left() + cell.height()).shrink(5.0);
        let pixels = (square.height() * ui.pixels_per_point()).round() as u16;
        let texture = self.textures.entry((picture, pixels)).or_insert_with_key(|key| {
            let image = || picture_image(picture, pixels);
            let load = || ui.ctx().load_texture("picture", image(), TextureOptions::LINEAR);
            self.old_textures.remove(key).unwrap_or_else(load)
        });
        Image::new(&*texture).paint_at(ui, square);
        true
    }

    /// A text field if it has the focus, and else a button that gives it the focus.
    fn text(&mut self, ui: &mut Ui, rect: Rect, entry: &Entry, focus: Focus) -> Id {
        let TableArea { ref table, font, ink, hint, selection, .. } = *self.area;
        let ink = if self.picture(ui, rect, &entry.text) { Color32::TRANSPARENT } else { ink };
        if table.focus == focus {
            ui.painter().rect_stroke(rect, 6.0, Stroke::new(3.0, selection), StrokeKind::Inside);
            let field =
                Field { rect: padded(rect), entry: entry.clone(), font, ink, hint, selection };
            if let Some(text) = field::show(ui, &field, self.field_id) {
                // It belongs to this cell, even if a click in the same frame leaves it.
                self.inputs.insert(0, Input::Text(text));
            }
            return self.field_id;
        }
        let (text, colour) =
            if entry.text.is_empty() { (&entry.prompt, hint) } else { (&entry.text, ink) };
        let text = RichText::new(text).font(font_id(font)).color(colour);
        let response = ui.place(padded(rect), label_button(text, padded(rect)));
        if response.clicked() {
            self.inputs.push(Input::Table(TableInput::Focus(focus)));
        }
        response.id
    }
}

fn padded(cell: Rect) -> Rect {
    cell.shrink2(vec2(8.0, 0.0))
}

/// Text on the left of a place that can be clicked anywhere.
fn label_button(text: RichText, place: Rect) -> Button<'static> {
    Button::new(()).left_text(text).frame(false).truncate().min_size(place.size())
}
