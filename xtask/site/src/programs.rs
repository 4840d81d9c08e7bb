//! Turns the compiler's two programs into the WebAssembly and the scripts that a page loads.

use std::path::Path;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::{Bindgen, Output};
use wasmparser::{Validator, WasmFeatures};

use crate::{read, shrink, split};

/// The game's first half.
pub(crate) const WASM: &str = "game_bg.wasm";
pub(crate) const REST: &str = "rest.wasm";
pub(crate) const IMPORTER: &str = "importer_bg.wasm";

/// What the oldest browsers that `web/index.html` names can run. Safari 16 has no SIMD.
const FEATURES: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);
/// The linker's records, which wasm-bindgen would pass on although it changes what they describe.
const LINKER_SECTIONS: [&str; 3] = ["linking", "reloc.CODE", "reloc.DATA"];

/// Reads the folder `compiled`, and writes into the folder `generated`.
pub(crate) fn generate(compiled: &Path, generated: &Path) -> Result<()> {
    let mut importer = bind(&compiled.join("lianliankan_importer.wasm"), "importer", false)?;
    importer.emit(generated)?;

    let linked = compiled.join("lianliankan_web.wasm");
    let mut game = bind(&linked, "game", true)?;
    let rest = split::choose_rest(&read(&linked)?, game.wasm_mut())?;
    game.emit(generated)?;
    let [first, second] = [WASM, REST].map(|name| generated.join(name));
    // A quick build stays quick.
    if compiled.ends_with("debug") {
        return split::leave_whole(&second);
    }
    split::split(&first, &rest, &second)?;
    shrink::optimise(&first)?;
    shrink::optimise(&second)?;

    for name in [WASM, REST, IMPORTER] {
        Validator::new_with_features(FEATURES)
            .validate_all(&read(&generated.join(name))?)
            .with_context(|| format!("the oldest browsers could not run {name}"))?;
    }
    Ok(())
}

fn bind(wasm: &Path, name: &str, keeps_names: bool) -> Result<Output> {
    let mut bound = Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        // The split finds functions by the linker's names.
        .demangle(false)
        .remove_name_section(!keeps_names)
        .remove_producers_section(true)
        .generate_output()?;
    for section in LINKER_SECTIONS {
        bound.wasm_mut().customs.remove_raw(section);
    }
    shrink::cut_panics_short(bound.wasm_mut());
    Ok(bound)
}
