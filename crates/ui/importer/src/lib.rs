//! The site's second program, which reads players' files and writes bundles, as the desktop does.
//!
//! The readers of encodings, workbooks and HTML are large, so the page fetches this only when it needs it.
//! `crates/ui/web/src/opening.rs` takes its answers. On other targets this crate is empty.

#![cfg(target_arch = "wasm32")]

use std::io::ErrorKind;

use bundle::Bundle;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The content of each file of the release, by its name.
    #[wasm_bindgen(typescript_type = "Map<string, Uint8Array | undefined>")]
    pub type Files;

    #[wasm_bindgen(method)]
    fn get(this: &Files, name: &str) -> Option<Vec<u8>>;
}

/// The files that a `Bundle` needs beyond those of every bundle.
#[wasm_bindgen(js_name = extraFiles)]
pub fn extra_files(request: &[u8]) -> Vec<String> {
    postcard::from_bytes(request).map(|bundle: Bundle| bundle.extra_files).unwrap_or_default()
}

/// Writes a `Bundle`, which is serialised by postcard. Gives nothing if a file is missing or damaged.
#[wasm_bindgen]
pub fn bundle(request: &[u8], files: &Files) -> Option<Vec<u8>> {
    let bundle: Bundle = postcard::from_bytes(request).ok()?;
    bundle.write(|name| files.get(name).ok_or(ErrorKind::NotFound.into())).ok()
}

/// Reads a file. The options and the answer are those of `import::read`, serialised by postcard.
#[wasm_bindgen]
pub fn read(bytes: &[u8], options: &[u8]) -> Result<Vec<u8>, JsError> {
    let import = || postcard::to_allocvec(&import::read(bytes, &postcard::from_bytes(options)?));
    import().map_err(|error| JsError::new(&error.to_string()))
}
