//! Replays the winning line of every level in `levels.txt`, and then splits the file into its
//! columns, which compress much better apart.

extern crate alloc;

#[path = "src/record.rs"]
mod record;

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use record::{COLUMNS, Record};

fn main() {
    println!("cargo::rerun-if-changed=levels.txt");
    let text = fs::read_to_string("levels.txt").expect("levels.txt is beside this file");
    let mut columns = [const { String::new() }; COLUMNS];
    let mut ids = BTreeSet::new();
    for line in text.lines().filter(|line| !line.starts_with("//")) {
        let fields: Vec<&str> = line.split(' ').collect();
        let id = fields[0];
        let record = fields.as_slice().try_into().ok().and_then(Record::read);
        let Record { board, solution, par_seconds } =
            record.unwrap_or_else(|| panic!("level {id} is damaged, or a move of it is not legal"));
        assert!(board.is_won_by(&solution), "level {id} is not won by its line");
        assert!(board.grid().columns() <= 8 && board.grid().rows() <= 12, "{id} is over 8 × 12");
        assert!(par_seconds as usize >= solution.len(), "{id} has under a second for each pair");
        assert!(ids.insert(id), "two levels are called {id}");
        for (column, field) in columns.iter_mut().zip(fields) {
            column.extend([field, " "]);
        }
    }
    let rows = ids.len();
    let source = format!("static TABLE: [&str; COLUMNS] = {columns:?}; const ROWS: u32 = {rows};");
    let out = env::var_os("OUT_DIR").expect("Cargo names a folder");
    fs::write(Path::new(&out).join("columns.rs"), source).expect("Cargo's folder can be written");
}
