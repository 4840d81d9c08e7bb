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

use data_encoding::HEXLOWER;
use handheld::Button;
use lianliankan_device::game_loop::GameLoop;
use lianliankan_device::saves;
use play::Shell;
use rules::Pair;
use serde_json::{Value, json};

fn cells(pair: Pair) -> [[u8; 2]; 2] {
    [pair.0, pair.1].map(|at| [at.column, at.row])
}

fn describe(game_loop: &mut GameLoop) -> Value {
    let (handheld, host) = game_loop.game();
    let now = host.now();
    let notice = host.notices().text(now).map(String::from);
    match (handheld.menu(host), handheld.game()) {
        (Some(menu), _) => json!({
            "page": format!("{:?}", menu.page),
            "title": menu.title,
            "rows": menu.rows.iter().map(|row| row.label).collect::<Vec<_>>(),
            "selected": menu.selected,
            "notice": notice,
        }),
        (None, Some(game)) => {
            let (board, cursor) = (game.session().game.board(), game.controller().cursor);
            json!({
                "page": "Board",
                "title": game.session().heading(host.locale()),
                "size": [board.grid().columns(), board.grid().rows()],
                "tiles": board.grid().tile_count(),
                "cursor": [cursor.column, cursor.row],
                "safe_pair": game.safe_pair(host).map(cells),
                // What a player who does not look ahead might take.
                "first_pair": board.pairs().into_iter().min().map(cells),
                "notice": notice,
            })
        }
        (None, None) => Value::Null,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game_loop = GameLoop::new(0, &[]);
    let mut out = io::stdout().lock();
    for line in io::stdin().lines() {
        let line = line?;
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["start", seed, flash] => {
                let flash = HEXLOWER.decode(flash.as_bytes())?;
                let (lower, upper) = flash.split_at(flash.len() / 2);
                game_loop = GameLoop::new(seed.parse()?, saves::latest([lower, upper]).content);
            }
            ["turn", _, "8"] => game_loop.save_failed(),
            ["turn", now_ms, button] => {
                game_loop.turn(now_ms.parse()?, Button::ALL.get(button.parse::<usize>()?).copied());
            }
            ["describe"] => writeln!(out, "{}", describe(&mut game_loop))?,
            ["picture"] => {
                out.write_all(game_loop.screen().rgb().collect::<Vec<_>>().as_flattened())?;
                out.flush()?;
            }
            ["save"] => {
                writeln!(out, "{}", HEXLOWER.encode(&game_loop.take_save().unwrap_or_default()))?;
            }
            _ => return Err(format!("unknown request: {line}").into()),
        }
    }
    Ok(())
}
