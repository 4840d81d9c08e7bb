//! Chooses a frontend and starts the game in it.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;
use std::{env, thread};

use app::{App, Config, Locale, Platform};
use homework::Homework;
use import::{Import, ImportError, Wanted};
use rules::Title;
use rules::envelope::Envelope;
use wordlist::{List, Note};

use crate::args::play::{Frontend, Play};
use crate::args::{BoardFlags, Format};
use crate::charset::Charset;
use crate::console::{self, Console};
use crate::disk::{self, Disk};
use crate::failure::{Failure, Problem};
use crate::input::{self, Imports};
use crate::{report, seeds};

/// The terminal frontend covers what was printed before it, until it ends.
const TIME_TO_READ: Duration = Duration::from_millis(1500);

pub(super) fn run(args: &Play) -> Result<(), Failure> {
    let opening = match (&args.board, &args.words) {
        (Some(board), _) => Some(to_open(board, &args.board_flags)?),
        (_, Some(words)) => Some(list_to_open(words, super::words::read(words, &args.list_flags)?)),
        _ => None,
    };
    let site = server::own_site();
    let start = |platform| {
        let mut config = config(platform, args.frontend);
        config.abilities.bundles = platform == Platform::Desktop && site.is_some();
        let mut app = App::new(config, Box::new(Disk::open(disk::home())));
        app.set_network(Box::new(client::Native::default()));
        match opening.clone() {
            Some(Opening::List(list, notes)) => app.open_list(list, &notes),
            Some(Opening::Other(import)) => app.open_import(import),
            None => {}
        }
        app
    };
    let in_terminal = || {
        check_terminal()?;
        let save =
            |name: &str, text: &str| disk::export(name, text.as_bytes(), &env::current_dir()?);
        terminal::run(start(Platform::Terminal), save).map_err(Failure::Terminal)
    };

    if args.frontend == Some(Frontend::Terminal) {
        return if has_terminal() { in_terminal() } else { Err(Failure::NoTerminal) };
    }
    let has_display = has_display(args.frontend);
    // A window that a launcher starts may have any current folder.
    let download: desktop::Download =
        |name, content| disk::export(name, content, &env::home_dir().unwrap_or_default());
    let opened = match has_display {
        true => desktop::run(site.clone(), download, || start(Platform::Desktop))
            .map_err(|error| error.to_string()),
        false => Err("there is no display".into()),
    };
    match opened {
        Ok(()) => Ok(()),
        Err(why) if args.frontend.is_some() => Err(Failure::Window(why)),
        Err(why) if !has_terminal() => Err(Failure::NoFrontend(why)),
        Err(why) => {
            if has_display {
                console::say(&format!("note: playing in the terminal, as no window opens: {why}"));
                thread::sleep(TIME_TO_READ);
            }
            in_terminal()
        }
    }
}

/// What the game is to open at its start.
#[derive(Clone)]
enum Opening {
    List(List, Vec<Note>),
    Other(Import),
}

/// A word list is named after its file if it has no title.
fn list_to_open(argument: &Path, (mut list, notes): (List, Vec<Note>)) -> Opening {
    notes.iter().for_each(|note| console::say(&format!("note: {}", super::words::remark(note))));
    if list.title.as_str().is_empty() && argument.is_file() {
        list.title = Title::new(&argument.file_stem().unwrap_or_default().to_string_lossy());
    }
    Opening::List(list, notes)
}

/// The one playable board in the input, or else its room, list or progress.
fn to_open(argument: &Path, flags: &BoardFlags) -> Result<Opening, Failure> {
    let mut imports = Imports::open(argument, input::board_options(Wanted::Either, flags))?;
    let import = imports.next()?.unwrap_or(Import::Refused(ImportError::NotText));
    let place = imports.place().clone();
    match import {
        Import::List(reading) => {
            let list = super::words::usable(*reading).map_err(|problem| match problem {
                Problem::Unclear(doubt, offers) => {
                    Problem::Unclear(doubt, format!("with --words, {offers}"))
                }
                problem => problem,
            });
            return Ok(list_to_open(argument, list.map_err(|problem| place.fails(problem))?));
        }
        Import::Code(ref code) if Envelope::find(code).is_ok_and(|it| it.tag == Homework::TAG) => {
            return Ok(Opening::Other(import));
        }
        Import::Room(_) | Import::Export(_) | Import::SharedList(_) | Import::Results(_) => {
            return Ok(Opening::Other(import));
        }
        Import::Board(_) | Import::Code(_) | Import::Names(_) | Import::Refused(_) => {}
    }
    let mut console = Console::new(Format { json: false });
    let file = input::board(import.clone(), &place, flags, &mut console)?;
    let odd = file.grid.odd_kinds();
    if !odd.is_empty() {
        Err(place.fails(Problem::OddKinds(report::odd_kinds(&file, &odd))))
    } else if file.grid.tile_count() == 0 {
        Err(place.fails(Problem::NoTiles))
    } else if imports.next()?.is_some() {
        Err(imports.place().fails(Problem::SecondBoard))
    } else if matches!(import, Import::Code(_)) && flags.gravity.is_none() && flags.edge.is_none() {
        // Left as it is, a replay's code opens as a race against that run.
        Ok(Opening::Other(import))
    } else {
        Ok(Opening::Other(Import::Board(file.into())))
    }
}

fn config(platform: Platform, frontend: Option<Frontend>) -> Config {
    let mut config = Config::new(platform, seeds::random());
    config.starts_in_handheld = frontend == Some(Frontend::Handheld);
    config.locale = Locale::best(sys_locale::get_locales());
    // A release is built with the address of its site.
    let site =
        env::var("LIANLIANKAN_SITE").ok().or(option_env!("LIANLIANKAN_SITE").map(String::from));
    let site = site.filter(|site| site.contains("://"));
    config.site = site.and_then(|site| Some(console::printable(site.split('#').next()?)));
    config.today = Some(chrono::Local::now().date_naive().into());
    config
}

fn has_display(frontend: Option<Frontend>) -> bool {
    let is_set = |name: &&str| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) {
        // Windows and macOS always have a screen, but a remote shell cannot see it.
        frontend.is_some() || !is_set(&"SSH_CONNECTION")
    } else {
        ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set)
    }
}

fn has_terminal() -> bool {
    #[cfg(windows)]
    if crate::windows::shares_keys() {
        return false;
    }
    // After `play -` has read its board from a pipe, keys come from the controlling terminal.
    let has_keys =
        || io::stdin().is_terminal() || cfg!(windows) || std::fs::File::open("/dev/tty").is_ok();
    io::stdout().is_terminal() && has_keys()
}

fn check_terminal() -> Result<(), Failure> {
    if !console::is_smart() {
        return Err(Failure::DumbTerminal);
    }
    match Charset::of(|name| env::var(name).ok()) {
        // A Windows console takes Unicode, whatever the variables say.
        _ if cfg!(windows) => {}
        Charset::Utf8 => {}
        Charset::Unstated => console::say(
            "note: the locale is not UTF-8; if the tiles look garbled, switch the terminal to UTF-8",
        ),
        Charset::Other(setting) => return Err(Failure::Charset(setting)),
    }
    Ok(())
}
