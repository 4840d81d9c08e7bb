//! Makes a program smaller than the compiler leaves it.

use std::env;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walrus::Module;

/// The starts of the names of functions that do nothing but panic.
const PANICS: [&str; 9] = [
    "core::panicking::",
    "core::cell::panic_",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::handle_error",
];

/// A panic in the page ends in a trap, and its message goes nowhere. So it may as well trap at once.
pub(crate) fn cut_panics_short(program: &mut Module) {
    let is_panic = |name: &str| {
        let path = format!("{:#}", rustc_demangle::demangle(name));
        PANICS.iter().any(|start| path.starts_with(start))
    };
    for function in program.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_panic)
            && let walrus::FunctionKind::Local(code) = &mut function.kind
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

pub(crate) fn optimise(program: &Path) -> Result<()> {
    binaryen("wasm-opt", |tool| {
        // The stack comes first in memory, so no data lies at a low address.
        tool.args([
            "-Oz",
            "--low-memory-unused",
            "--zero-filled-memory",
            "--strip-target-features",
        ]);
        // Related functions compress better side by side.
        tool.arg("--reorder-functions-by-name");
        tool.arg(program).arg("-o").arg(program);
    })?;
    Ok(())
}

/// Runs one of Binaryen's tools, and says whether it is there. Without them the site is heavier.
pub(crate) fn binaryen(name: &str, add_arguments: impl FnOnce(&mut Command)) -> Result<bool> {
    let folder = env::var_os("LIANLIANKAN_BINARYEN").unwrap_or_default();
    let mut command = Command::new(Path::new(&folder).join(name));
    add_arguments(&mut command);
    match command.status() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            eprintln!("warning: there is no {name}, so the site is heavier than it need be");
            return Ok(false);
        }
        status => ensure!(status.context("cannot start Binaryen")?.success(), "{name} failed"),
    }
    Ok(true)
}
