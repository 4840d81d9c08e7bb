//! Splits the game's program in two, so that a first game can start before the rest has come.
//!
//! The rest is all the code and constant data that only the export [`ENTRY`] has a way to. The page
//! calls that once it has instantiated the rest, so nothing can use the rest too early. Code that
//! gains another way in moves to the first half by itself, and shows in the first game's weight.

use std::collections::HashMap;
use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rustc_demangle::demangle;
use walrus::ir::{Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, FunctionId, Module};

use crate::references::{References, Unreached};
use crate::shrink::binaryen;

/// `Game::add_deferred`, as wasm-bindgen exports it. The export's name may go on with a hash.
const ENTRY: &str = "game_addDeferred";
/// Shorter runs of data cost more to place than they weigh.
const FEWEST_BYTES: usize = 32;

/// What goes into the second half.
pub(crate) struct Rest {
    functions: Vec<String>,
    constants: Vec<Range<usize>>,
}

/// Takes a program as it was `linked` and as wasm-bindgen `bound` it. Renames each function of the
/// latter to its place in the order of their paths, which is unique and which Binaryen can read from a list.
pub(crate) fn choose_rest(linked: &[u8], bound: &mut Module) -> Result<Rest> {
    let Unreached { functions, mut constants } = References::read(linked)?.only_through(ENTRY)?;
    let entry = bound.exports.iter().find(|export| export.name.starts_with(ENTRY));
    let entry = bound.exports.get_func(&entry.context("wasm-bindgen dropped the entry")?.name)?;
    let is_of_rest = |id: FunctionId| {
        id == entry || bound.funcs.get(id).name.as_ref().is_some_and(|it| functions.contains(it))
    };
    let (rest, first): (Vec<_>, Vec<_>) =
        bound.funcs.iter_local().partition(|&(id, _)| is_of_rest(id));

    // wasm-bindgen adds and rewrites code, which the linker's records know nothing of.
    let mut used = Used(Vec::new());
    first.iter().for_each(|(_, code)| dfs_in_order(&mut used, code, code.entry_block()));
    let exported = bound.exports.iter().filter_map(|it| bound.exports.get_func(&it.name).ok());
    used.0.extend(exported.filter(|&id| id != entry));
    if let Some(&early) = used.0.iter().find(|&&id| is_of_rest(id)) {
        bail!("the first half uses {:?} of the second", bound.funcs.get(early).name);
    }
    ensure!(rest.len() > 1, "{ENTRY} is not the only way to anything");

    let path =
        |name: &Option<String>| format!("{:#}", demangle(name.as_deref().unwrap_or_default()));
    let mut by_path = Vec::from_iter(bound.funcs.iter().map(|it| (path(&it.name), it.id())));
    by_path.sort();
    let places: HashMap<_, _> = by_path.iter().map(|&(_, id)| id).zip(0..).collect();
    let number = |id: FunctionId| format!("f{:06}", places[&id]);
    let functions = rest.iter().map(|&(id, _)| number(id)).collect();
    bound.funcs.iter_mut().for_each(|function| function.name = Some(number(function.id())));
    constants.retain(|run| run.len() >= FEWEST_BYTES);
    Ok(Rest { functions, constants })
}

/// The functions that some code calls or points to.
struct Used(Vec<FunctionId>);

impl Visitor<'_> for Used {
    fn visit_function_id(&mut self, id: &FunctionId) {
        self.0.push(*id);
    }
}

/// Writes a second half with nothing in it.
pub(crate) fn leave_whole(second: &Path) -> Result<()> {
    Ok(fs::write(second, Module::default().emit_wasm())?)
}

/// Moves the `rest` from `first` to `second`, if Binaryen is there.
pub(crate) fn split(first: &Path, rest: &Rest, second: &Path) -> Result<()> {
    let list = first.with_extension("rest");
    fs::write(&list, rest.functions.join("\n"))?;
    let has_run = binaryen("wasm-split", |tool| {
        tool.arg(first).arg(format!("--split-funcs=@{}", list.display())).arg("--no-placeholders");
        tool.arg("--debuginfo").arg("-o1").arg(first).arg("-o2").arg(second);
    })?;
    if !has_run {
        return leave_whole(second);
    }
    let [mut from, mut to] = [Module::from_file(first)?, Module::from_file(second)?];
    rest.constants.iter().try_for_each(|run| move_data(run, &mut from, &mut to))?;
    from.emit_wasm_file(first)?;
    to.emit_wasm_file(second)
}

/// Leaves zeros at these addresses, which `to` overwrites when it is instantiated.
fn move_data(run: &Range<usize>, from: &mut Module, to: &mut Module) -> Result<()> {
    let holder = from.data.iter().find_map(|segment| {
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = segment.kind
        else {
            return None;
        };
        let start = run.start.checked_sub(address as usize)?;
        (start + run.len() <= segment.value.len()).then_some((segment.id(), start))
    });
    let (segment, start) = holder.with_context(|| format!("there is no data at {run:?}"))?;
    let bytes = &mut from.data.get_mut(segment).value[start..start + run.len()];
    let offset = ConstExpr::Value(Value::I32(run.start.try_into()?));
    to.data.add(DataKind::Active { memory: to.get_memory_id()?, offset }, bytes.into());
    bytes.fill(0);
    Ok(())
}
