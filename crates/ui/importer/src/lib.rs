//! The site's second program, which reads players' files with the desktop's own readers.
//!
//! Those of encodings, workbooks and HTML are large, so the page fetches this only when a file or a paste comes.
//! `crates/ui/web/src/opening.rs` takes its answers. On other targets this crate is empty.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;

/// Reads a file. The options and the answer are those of `import::read`, serialised by postcard.
#[wasm_bindgen]
pub fn read(bytes: &[u8], options: &[u8]) -> Result<Vec<u8>, JsError> {
    let import = || postcard::to_allocvec(&import::read(bytes, &postcard::from_bytes(options)?));
    import().map_err(|error| JsError::new(&error.to_string()))
}
