//! The site's second program, which reads players' files with the desktop's own readers.
//!
//! Those of encodings, workbooks and HTML are large, so the page fetches this only when a file or a paste comes.
//! `crates/ui/web/src/opening.rs` takes its answers. On other targets this crate is empty.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;

/// A file in a form that the game reads: text in UTF-8, or a workbook's cells.
#[wasm_bindgen]
pub fn prepare(bytes: &[u8]) -> Vec<u8> {
    wordlist::Book::prepare(bytes)
}
