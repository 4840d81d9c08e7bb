//! From the bytes that a Unix terminal sends to events.
//!
//! Crossterm's own reader stops after 1,024 bytes until more arrive, and waits for ever for the end
//! of a paste. Here, whatever is unfinished ends after a silence.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

const ESCAPE: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// The Esc key differs from the start of Alt+S or an arrow only by the silence after it.
const AFTER_ESCAPE: Duration = Duration::from_millis(25);
/// Long enough for a slow line to bring the rest of a paste or a sequence.
const AFTER_PART: Duration = Duration::from_secs(1);
/// More than the game opens, so that a longer paste is still refused for its size.
const MAX_PASTE: usize = app::Input::MAX_OPEN_BYTES + 1;
/// No key or click takes this many bytes.
const MAX_SEQUENCE: usize = 64;

#[derive(Default)]
pub(crate) struct Keys {
    /// The start of a sequence, or the text of a paste.
    pending: Vec<u8>,
    pasting: bool,
}

impl Keys {
    /// How long to wait for the rest of what has begun, before calling [`Self::give_up`].
    pub(crate) fn patience(&self) -> Duration {
        match (self.pasting, &self.pending[..]) {
            (false, []) => Duration::MAX,
            (false, [ESCAPE] | [ESCAPE, b'[' | b'O']) => AFTER_ESCAPE,
            _ => AFTER_PART,
        }
    }

    /// Takes what has begun for all there is.
    pub(crate) fn give_up(&mut self) -> Option<Event> {
        let Self { pending, pasting } = std::mem::take(self);
        match pasting {
            true => Some(Event::Paste(String::from_utf8_lossy(&pending).into())),
            false => (pending == [ESCAPE]).then(|| Event::Key(KeyCode::Esc.into())),
        }
    }

    pub(crate) fn take(&mut self, byte: u8) -> Option<Event> {
        if byte == CTRL_C {
            *self = Self::default();
        } else if byte == ESCAPE && !self.pasting {
            let unfinished = self.give_up();
            self.pending.push(byte);
            return unfinished;
        }
        self.pending.push(byte);
        if self.pasting {
            if let Some(text) = self.pending.strip_suffix(PASTE_END) {
                self.pending.truncate(text.len());
                return self.give_up();
            } else if self.pending.len() > MAX_PASTE + PASTE_END.len() {
                self.pending.remove(MAX_PASTE);
            }
            return None;
        } else if self.pending == PASTE_START {
            *self = Self { pending: Vec::new(), pasting: true };
            return None;
        }
        let parsed = terminput::Event::parse_from(&self.pending);
        if !matches!(parsed, Ok(None)) || self.pending.len() == MAX_SEQUENCE {
            self.pending.clear();
        }
        terminput_crossterm::to_crossterm(parsed.ok()??).ok()
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    fn events(bytes: &str) -> Vec<Event> {
        let mut keys = Keys::default();
        let mut events: Vec<Event> = bytes.bytes().filter_map(|byte| keys.take(byte)).collect();
        events.extend(keys.give_up());
        events
    }

    fn key(code: KeyCode, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(code, modifiers))
    }

    #[test]
    fn escape_is_told_from_alt_and_from_arrows() {
        let plain = |code| key(code, KeyModifiers::NONE);
        assert_eq!(events("\x1b\x1b"), [plain(KeyCode::Esc), plain(KeyCode::Esc)]);
        assert_eq!(events("\x1bs"), [key(KeyCode::Char('s'), KeyModifiers::ALT)]);
        assert_eq!(events("\x1bы"), [key(KeyCode::Char('ы'), KeyModifiers::ALT)]);
        assert_eq!(events("\x1b[Cы"), [plain(KeyCode::Right), plain(KeyCode::Char('ы'))]);
        assert_eq!(events("\x1b[Z"), [key(KeyCode::BackTab, KeyModifiers::SHIFT)]);
    }

    #[test]
    fn a_paste_ends_at_its_end_or_in_silence() {
        let paste = || Event::Paste("A\x1b[CA\r".into());
        assert_eq!(events("\x1b[200~A\x1b[CA\r\x1b[201~\x1b[I"), [paste(), Event::FocusGained]);
        assert_eq!(events("\x1b[200~A\x1b[CA\r"), [paste()]);
    }

    #[test]
    fn a_paste_past_the_limit_stays_past_it() {
        let mut keys = Keys { pending: vec![b'a'; app::Input::MAX_OPEN_BYTES], pasting: true };
        let end = b"and a great deal more\x1b[201~".iter().find_map(|&byte| keys.take(byte));
        assert!(matches!(end, Some(Event::Paste(text)) if text.len() >= MAX_PASTE));
    }

    #[test]
    fn nothing_unfinished_swallows_ctrl_c() {
        for start in ["\x1b[200~AB", "\x1b[", "\x1b[12;", "\x1b[M", "\x1b[<0;1", "\x1b"] {
            let quit = key(KeyCode::Char('c'), KeyModifiers::CONTROL);
            assert_eq!(events(&format!("{start}\x03")), [quit], "{start:?}");
        }
    }
}
