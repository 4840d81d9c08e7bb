//! The firmware's game on the host, for the emulator to compare its screen with.
//!
//! It reads one request a line:
//!
//! - `start SEED HEX`: starts again, with this content in the two save blocks
//! - `turn MILLISECONDS EVENT`: a button's index, 7 for a turn with no press, or 8 for a failed save
//! - `describe`: prints a line of JSON about the screen
//! - `picture`: prints each pixel's red, green and blue bytes
//! - `save`: prints a line with the latest save, in hexadecimal

use std::error::Error;
use std::io::{self, Write};

use app::{BoardView, Screen, View};
use data_encoding::HEXLOWER;
use handheld::Button;
use lianliankan_device::console::Console;
use lianliankan_device::saves;
use rules::{Board, Cell, Gravity, Grid, Pair};
use serde_json::{Value, json};

fn cells(pair: Pair) -> [[u8; 2]; 2] {
    [pair.0, pair.1].map(|at| [at.column, at.row])
}

/// What a player who does not look ahead might take.
fn first_pair(view: &BoardView) -> Option<Pair> {
    let mut grid = Grid::filled(view.columns.into(), view.rows.into(), Cell::Empty).ok()?;
    let tiles = view.tiles.iter().map(|tile| (tile.cell, Cell::Tile(tile.kind)));
    for (at, cell) in tiles.chain(view.stones.iter().map(|&at| (at, Cell::Stone))) {
        grid.set(at, cell);
    }
    Board::new(grid, Gravity::None, view.edge).pairs().into_iter().min()
}

fn describe(console: &Console) -> Value {
    let View { screen, notice, .. } = console.app().view();
    match screen {
        Screen::Menu(menu) => json!({
            "page": format!("{:?}", menu.page),
            "title": menu.title,
            "rows": menu.rows.iter().map(|row| &row.label).collect::<Vec<_>>(),
            "selected": menu.selected,
            "notice": notice,
        }),
        Screen::Table(table) => json!({
            "page": "Board",
            "title": table.heading,
            "size": [table.board.columns, table.board.rows],
            "tiles": table.board.tiles.len(),
            "cursor": table.board.cursor.map(|at| [at.column, at.row]),
            "safe_pair": console.app().safe_pair().map(cells),
            "first_pair": first_pair(&table.board).map(cells),
            "notice": notice,
        }),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut console = Console::new(0, &[]);
    let mut out = io::stdout().lock();
    for line in io::stdin().lines() {
        let line = line?;
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["start", seed, flash] => {
                let flash = HEXLOWER.decode(flash.as_bytes())?;
                let (lower, upper) = flash.split_at(flash.len() / 2);
                console = Console::new(seed.parse()?, saves::latest([lower, upper]).content);
            }
            ["turn", _, "8"] => console.save_failed(),
            ["turn", now_ms, button] => {
                console.turn(now_ms.parse()?, Button::ALL.get(button.parse::<usize>()?).copied());
            }
            ["describe"] => writeln!(out, "{}", describe(&console))?,
            ["picture"] => {
                out.write_all(console.screen().rgb().collect::<Vec<_>>().as_flattened())?;
                out.flush()?;
            }
            ["save"] => {
                writeln!(out, "{}", HEXLOWER.encode(&console.take_save().unwrap_or_default()))?;
            }
            _ => return Err(format!("unknown request: {line}").into()),
        }
    }
    Ok(())
}
