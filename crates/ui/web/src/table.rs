//! What `web/src/table.js` reads of a table, and tells of it. It asks only for the rows in sight.

use app::{Focus, Input, TableInput};
use screens::TableArea;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::surface::{bounds, css};

/// The table of one frame.
#[wasm_bindgen]
pub struct TableView(TableArea);

#[wasm_bindgen]
impl TableView {
    /// Its left, top, width and height.
    pub fn bounds(&self) -> Vec<f32> {
        bounds(self.0.rect).into()
    }

    /// The size of its text, and the height of a row.
    pub fn sizes(&self) -> Vec<f32> {
        vec![self.0.font.size, self.0.row_height]
    }

    /// Those of text, prompts, lines, the header and the selection.
    pub fn colours(&self) -> Vec<u32> {
        let TableArea { ink, hint, lines, header, selection, .. } = self.0;
        [ink, hint, lines, header, selection].map(css).into()
    }

    /// The search's text and prompt, the name of a row's button, and then the headings.
    pub fn texts(&self) -> Vec<String> {
        let table = &self.0.table;
        let labels = [&table.search.text, &table.search.prompt, &table.delete_label];
        labels.into_iter().chain(&table.headings).cloned().collect()
    }

    /// Each column's share of the width.
    pub fn widths(&self) -> Vec<u8> {
        self.0.table.widths.clone()
    }

    /// Whether its cells take no text.
    #[wasm_bindgen(js_name = isReadOnly)]
    pub fn is_read_only(&self) -> bool {
        self.0.table.is_read_only
    }

    /// How many rows match the search.
    #[wasm_bindgen(js_name = rowCount)]
    pub fn row_count(&self) -> usize {
        self.0.table.rows.len()
    }

    /// A row's number, and then its cells.
    pub fn row(&self, index: usize) -> Vec<String> {
        let Some(row) = self.0.table.rows.get(index) else { return Vec::new() };
        [row.number.to_string()].into_iter().chain(row.cells.iter().cloned()).collect()
    }

    /// Whether a row has a button that deletes it.
    #[wasm_bindgen(js_name = canDelete)]
    pub fn can_delete(&self, row: usize) -> bool {
        self.0.table.can_delete(row)
    }

    /// The value of `aria-sort` for a column.
    pub fn order(&self, column: usize) -> String {
        let sort = self.0.table.sort.filter(|sort| sort.column == column);
        sort.map_or("none", |sort| if sort.is_descending { "descending" } else { "ascending" })
            .into()
    }

    /// The row and the column of the focused cell, or nothing.
    #[wasm_bindgen(js_name = focusedCell)]
    pub fn focused_cell(&self) -> Vec<usize> {
        match self.0.table.focus {
            Focus::Cell { row, column } => vec![row, column],
            Focus::Search | Focus::Buttons => Vec::new(),
        }
    }

    /// Whether the search field has the focus.
    #[wasm_bindgen(js_name = isSearching)]
    pub fn is_searching(&self) -> bool {
        self.0.table.focus == Focus::Search
    }
}

#[wasm_bindgen]
impl Game {
    /// The table that the last frame showed.
    pub fn table(&self) -> Option<TableView> {
        self.table.clone().map(TableView)
    }

    /// A cell was clicked.
    #[wasm_bindgen(js_name = focusCell)]
    pub fn focus_cell(&mut self, row: usize, column: usize) {
        self.handle(Input::Table(TableInput::Focus(Focus::Cell { row, column })));
    }

    /// The search field was clicked.
    #[wasm_bindgen(js_name = focusSearch)]
    pub fn focus_search(&mut self) {
        self.handle(Input::Table(TableInput::Focus(Focus::Search)));
    }

    /// A row's button was pressed.
    #[wasm_bindgen(js_name = deleteRow)]
    pub fn delete_row(&mut self, row: usize) {
        self.handle(Input::Table(TableInput::Delete(row)));
    }

    /// A row of a read-only table was clicked.
    #[wasm_bindgen(js_name = chooseRow)]
    pub fn choose_row(&mut self, row: usize) {
        self.handle(Input::Table(TableInput::Choose(row)));
    }

    /// A heading was pressed.
    #[wasm_bindgen(js_name = sortBy)]
    pub fn sort_by(&mut self, column: usize) {
        self.handle(Input::Table(TableInput::Sort(column)));
    }

    /// Takes a paste of cells, and says what the paste was: `cells`, a `file` that the page must
    /// open, or `text` for the focused field.
    #[wasm_bindgen(js_name = pasteInTable)]
    pub fn paste_in_table(&mut self, text: &str) -> String {
        match self.table.as_ref().and_then(|area| area.table.paste(text)) {
            None => "text",
            Some(Input::Open(_)) => "file",
            Some(cells) => {
                self.handle(cells);
                "cells"
            }
        }
        .into()
    }
}
