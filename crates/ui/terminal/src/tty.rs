//! The real terminal: taking it over, hearing from it, and giving it back however the game ends.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::{Wake, Waker};
use std::{panic, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::{cursor, execute, queue, style, terminal};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

/// What wakes the game.
pub(crate) enum Message {
    Event(Event),
    /// The player wants the shell for a while.
    Suspend,
    /// Something else may have used the terminal.
    Refresh,
    /// The terminal may have another size.
    Resized,
    /// The network has something.
    Network,
    /// The player wants to stop, and may be asked about it.
    AskToQuit,
    /// A signal, or the closing of the terminal, ends the game at once.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal sends it"))]
    Terminate,
    Failed(io::Error),
}

impl From<Event> for Message {
    /// In raw mode, the keys that a terminal would turn into signals arrive as keys.
    fn from(event: Event) -> Self {
        let key = event.as_key_press_event().filter(|key| key.modifiers == KeyModifiers::CONTROL);
        match key.map(|key| key.code) {
            Some(KeyCode::Char('c')) => Self::AskToQuit,
            Some(KeyCode::Char('z')) => Self::Suspend,
            Some(KeyCode::Char('l')) => Self::Refresh,
            _ if event.is_resize() => Self::Resized,
            _ => Self::Event(event),
        }
    }
}

struct NetworkWaker(Sender<Message>);

impl Wake for NetworkWaker {
    fn wake(self: Arc<Self>) {
        _ = self.0.send(Message::Network);
    }
}

/// The terminal, for as long as the game has it.
pub(crate) struct Tty {
    // Dropping it would report to standard error, which panics once the terminal has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pub(crate) messages: Receiver<Message>,
    pub(crate) waker: Waker,
}

impl Tty {
    pub(crate) fn open() -> io::Result<Self> {
        if !io::stdout().is_terminal() {
            return Err(io::Error::other("standard output is not a terminal"));
        }
        let (sender, messages) = mpsc::channel();
        #[cfg(unix)]
        unix::listen(sender.clone())?;

        // Before the panic's message, which would vanish with the alternate screen.
        let (report, game) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |info| {
            if thread::current().id() == game {
                give_back();
            }
            report(info);
        }));

        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let waker = Arc::new(NetworkWaker(sender.clone())).into();
        let mut tty =
            Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), messages, waker };
        tty.take_over()?;
        #[cfg(unix)]
        unix::read_keys(sender)?;
        #[cfg(not(unix))]
        thread::spawn(move || read_events(&sender));
        Ok(tty)
    }

    /// Sets the terminal up, whatever state it is in, and blanks it.
    pub(crate) fn take_over(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            event::EnableMouseCapture,
            event::EnableFocusChange,
        )?;
        // An old Windows console lacks this, and the game is fine without it.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        let size = self.size()?;
        self.terminal.resize(size.into())
    }

    /// Stops until the shell brings the game back.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        give_back();
        // The whole job, as the terminal would. Where no shell could resume it, nothing stops.
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.take_over()
    }

    pub(crate) fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    pub(crate) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        queue!(self.terminal.backend_mut(), terminal::BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| paint(frame.buffer_mut()))?;
        execute!(self.terminal.backend_mut(), terminal::EndSynchronizedUpdate)
    }

    /// Asks the terminal to put a text on its clipboard, which works over SSH too.
    pub(crate) fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text))
    }

    pub(crate) fn is_closed(&self) -> bool {
        !io::stdout().is_terminal()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are dropped: each step is worth trying, and the terminal may be gone.
fn give_back() {
    if !terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(
        io::stdout(),
        terminal::EndSynchronizedUpdate,
        event::DisableFocusChange,
        event::DisableMouseCapture,
        style::ResetColor,
        terminal::EnableLineWrap,
        // A VT100 has no other screen to go back to.
        terminal::Clear(terminal::ClearType::All),
        cursor::MoveTo(0, 0),
        terminal::LeaveAlternateScreen,
        cursor::Show,
    );
    let _ = terminal::disable_raw_mode();
}

#[cfg(not(unix))]
fn read_events(sender: &mpsc::Sender<Message>) {
    let read_burst = || -> io::Result<Vec<Event>> {
        let mut burst = vec![event::read()?];
        // The mouse can move without a pause, so only keys are waited on.
        while burst.last().is_some_and(Event::is_key)
            && event::poll(std::time::Duration::from_millis(5))?
        {
            burst.push(event::read()?);
        }
        Ok(crate::bursts::with_pastes(&burst))
    };
    loop {
        let sent = match read_burst() {
            Ok(events) => events.into_iter().try_for_each(|event| sender.send(event.into())),
            Err(error) => return drop(sender.send(Message::Failed(error))),
        };
        if sent.is_err() {
            return;
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, ErrorKind, IsTerminal, Read};
    use std::os::fd::AsFd;
    use std::sync::mpsc::{self, RecvTimeoutError, Sender};
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
    use signal_hook::iterator::Signals;

    use super::Message;
    use crate::keys::Keys;

    /// Turns signals into messages.
    pub(super) fn listen(sender: Sender<Message>) -> io::Result<()> {
        let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])?;
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                sender.send(match signal {
                    SIGCONT => Message::Refresh,
                    SIGWINCH => Message::Resized,
                    _ => Message::Terminate,
                })
            })
        });
        Ok(())
    }

    /// Turns keys, and the closing of the terminal, into messages.
    pub(super) fn read_keys(sender: Sender<Message>) -> io::Result<()> {
        let mut terminal = match io::stdin().is_terminal() {
            true => File::from(io::stdin().as_fd().try_clone_to_owned()?),
            false => File::open("/dev/tty")?,
        };
        // Reading has a thread of its own, since macOS cannot poll `/dev/tty` with a time limit.
        let (arrived, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            loop {
                match terminal.read(&mut bytes) {
                    Ok(count @ 1..) => drop(arrived.send(Ok(bytes[..count].to_vec()))),
                    // Not every process gets SIGHUP.
                    _ if !terminal.is_terminal() => return,
                    Err(error)
                        if !matches!(
                            error.kind(),
                            ErrorKind::Interrupted | ErrorKind::WouldBlock
                        ) =>
                    {
                        return drop(arrived.send(Err(error)));
                    }
                    _ => thread::sleep(Duration::from_millis(10)),
                }
            }
        });
        thread::spawn(move || {
            let mut keys = Keys::default();
            loop {
                let events: Vec<_> = match chunks.recv_timeout(keys.patience()) {
                    Ok(Ok(bytes)) => bytes.into_iter().filter_map(|byte| keys.take(byte)).collect(),
                    Ok(Err(error)) => return sender.send(Message::Failed(error)),
                    Err(RecvTimeoutError::Timeout) => keys.give_up().into_iter().collect(),
                    Err(RecvTimeoutError::Disconnected) => return sender.send(Message::Terminate),
                };
                events.into_iter().try_for_each(|event| sender.send(event.into()))?;
            }
        });
        Ok(())
    }
}
