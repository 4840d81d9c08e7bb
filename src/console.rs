//! Standard output for answers, and standard error for notes and progress.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::args::Format;
use crate::failure::Failure;
use crate::report::Report;

/// Work that ends sooner than this shows no progress.
const QUIET: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);

/// The text without anything that could steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    rules::printable(text, Some('?')).collect()
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub(crate) fn say(message: &str) {
    drop(writeln!(io::stderr(), "{}", printable(message)));
}

/// Whether the terminal can move its cursor.
pub(crate) fn is_smart() -> bool {
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// One command's output.
pub(crate) struct Console {
    format: Format,
    answers: u64,
    /// When to draw progress next, where there is a terminal to draw it on.
    redraw: Option<Instant>,
    /// The columns that the progress line takes now.
    shown: usize,
    shares_terminal: bool,
}

impl Console {
    pub(crate) fn new(format: Format) -> Self {
        let redraw = io::stderr().is_terminal().then(|| Instant::now() + QUIET);
        Self { format, answers: 0, redraw, shown: 0, shares_terminal: io::stdout().is_terminal() }
    }

    /// How many answers have been written.
    pub(crate) fn answers(&self) -> u64 {
        self.answers
    }

    /// Writes one board's answer at once, so that a program at the other end of a pipe can wait for it.
    pub(crate) fn answer(&mut self, report: &Report) -> Result<(), Failure> {
        let text = match self.format.json {
            true => report.json(),
            false if self.answers > 0 => format!("\n{}", report.text()),
            false => report.text(),
        };
        self.write(&text)
    }

    /// Writes one answer of any other form.
    pub(crate) fn write(&mut self, text: &str) -> Result<(), Failure> {
        if self.shares_terminal {
            self.erase_progress();
            self.redraw = self.redraw.map(|_| Instant::now() + QUIET);
        }
        self.answers += 1;
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Failure::Output)
    }

    pub(crate) fn note(&mut self, note: &str) {
        self.erase_progress();
        say(&format!("note: {note}"));
    }

    /// Shows a line of ASCII in place of the one before, if it is time to.
    pub(crate) fn progress(&mut self, line: impl FnOnce() -> String) {
        if self.redraw.is_some_and(|due| due <= Instant::now()) {
            let line = line();
            self.shown = self.shown.max(line.len());
            drop(io::stderr().write_all(format!("\r{line:0$}", self.shown).as_bytes()));
            self.redraw = Some(Instant::now() + REDRAW);
        }
    }

    fn erase_progress(&mut self) {
        if self.shown > 0 {
            let blank = " ".repeat(std::mem::take(&mut self.shown));
            drop(io::stderr().write_all(format!("\r{blank}\r").as_bytes()));
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.erase_progress();
    }
}
