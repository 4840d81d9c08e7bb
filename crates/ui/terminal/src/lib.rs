//! Lianliankan in a terminal: the shared [`App`], drawn with text and block characters.
//!
//! It needs 80 × 24 cells, and neither an emoji font nor colour. `NO_COLOR`, `COLORTERM` and `TERM`
//! decide between no colour, 16 colours, 256 and true colour.

mod board;
mod board_screen;
#[cfg(any(test, not(unix)))]
mod bursts;
mod canvas;
mod contest;
mod driver;
mod faces;
#[cfg(unix)]
mod keys;
mod map;
mod marks;
mod menu;
mod ornaments;
mod podium;
mod qr;
mod rows;
mod stars;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod tile;
mod tty;
mod word_tile;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use app::{App, Date, Effect, Input};
use crossterm::event::Event;

use driver::Driver;
use theme::Depth;
use tty::{Message, Tty};

/// The shortest time from one frame of an animation to the next.
const FRAME: Duration = Duration::from_millis(16);

/// Plays on standard output until the player quits, a signal asks it to, or the terminal closes.
///
/// `save_file` is given a file's name and text, and says where it put them. On every way out, a
/// panic included, the game is saved and the terminal restored. The process should end soon
/// afterwards, because its keys and signals stay taken.
///
/// # Errors
///
/// If there is no terminal, or it cannot be read or written.
pub fn run(
    app: App,
    mut save_file: impl FnMut(&str, &str) -> io::Result<PathBuf>,
) -> io::Result<()> {
    let mut tty = Tty::open()?;
    let mut driver = Driver::new(app, Depth::detect(|name| std::env::var(name).ok()));
    driver.app.set_waker(tty.waker.clone());
    let start = Instant::now();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        play(&mut driver, &mut tty, start, &mut save_file)
    }));
    driver.app.tick(elapsed_ms(start));
    driver.app.handle(Input::Hidden);
    let outcome = outcome.unwrap_or_else(|cause| panic::resume_unwind(cause));
    if tty.is_closed() { Ok(()) } else { outcome }
}

fn play(
    driver: &mut Driver,
    tty: &mut Tty,
    start: Instant,
    save_file: &mut dyn FnMut(&str, &str) -> io::Result<PathBuf>,
) -> io::Result<()> {
    let mut day = today();
    let mut messages = Vec::new();
    loop {
        let woken = Instant::now();
        let seen = driver.app.screen_id();
        driver.app.tick(elapsed_ms(start));
        if driver.app.screen_id() != seen {
            messages.retain(|it| !matches!(it, Message::Event(Event::Key(_) | Event::Mouse(_))));
        }
        if std::mem::replace(&mut day, today()) != day {
            driver.app.handle(Input::Today(day));
        }
        driver.resize(tty.size()?);

        for message in messages.drain(..) {
            match message {
                Message::Event(event) => driver.handle(event),
                Message::Suspend => {
                    driver.app.handle(Input::Hidden);
                    tty.suspend()?;
                    driver.refresh();
                }
                Message::Refresh => {
                    tty.take_over()?;
                    driver.refresh();
                }
                Message::Resized | Message::Network => {}
                Message::AskToQuit => driver.app.handle(Input::Quit),
                Message::Terminate => return Ok(()),
                Message::Failed(error) => return Err(error),
            }
        }

        let (thinking, share) = (Instant::now(), driver.app.thinking_seconds());
        while driver.app.think() && thinking.elapsed().as_secs_f64() < share {}

        for effect in driver.app.take_effects() {
            match effect {
                // An old Windows console cannot copy, which must not end the game.
                Effect::Copy(text) => drop(tty.copy(&text)),
                Effect::SaveFile { name, text } => {
                    let place = save_file(&name, &text).map(|path| path.display().to_string());
                    driver.app.handle(Input::FileSaved(place.map_err(|error| error.to_string())));
                }
                Effect::Quit => return Ok(()),
                // A terminal has no sound or dialogs, and offers nothing that needs the others.
                Effect::Sound(..)
                | Effect::Announce(_)
                | Effect::SaveBundle { .. }
                | Effect::PickFile
                | Effect::PickPhotos
                | Effect::Share(_)
                | Effect::Print(_)
                | Effect::Finished { .. }
                | Effect::Buzz(_)
                | Effect::Speak(_)
                | Effect::FetchPuzzles
                | Effect::LoadLanguage(_)
                | Effect::FetchEmoji(_)
                | Effect::FetchDeferred => {}
            }
        }

        if let Some(view) = driver.fresh_view() {
            tty.draw(|buffer| driver.paint(view, buffer))?;
        }

        let sleep = driver.app.wake_in_ms().map_or(Duration::MAX, |ms| {
            Duration::from_millis(ms.into()).max(FRAME.saturating_sub(woken.elapsed()))
        });
        match tty.messages.recv_timeout(sleep) {
            Ok(first) => messages.extend([first].into_iter().chain(tty.messages.try_iter())),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}

fn elapsed_ms(start: Instant) -> u64 {
    start.elapsed().as_millis() as u64
}

fn today() -> Date {
    chrono::Local::now().date_naive().into()
}
