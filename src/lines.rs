//! Reads a stream a line at a time, never holding much more than one board file's worth.

use std::io::{self, BufRead, Read};

use boardfile::MAX_BYTES;

/// How a line feed is spelt.
#[derive(Clone, Copy)]
enum Unit {
    Byte,
    Utf16Little,
    Utf16Big,
}

pub(crate) struct Lines {
    reader: Box<dyn BufRead>,
    unit: Unit,
}

impl Lines {
    pub(crate) fn new(mut reader: Box<dyn BufRead>) -> io::Result<Self> {
        let unit = match reader.fill_buf()? {
            [0xff, 0xfe, ..] => Unit::Utf16Little,
            [0xfe, 0xff, ..] => Unit::Utf16Big,
            _ => Unit::Byte,
        };
        Ok(Self { reader, unit })
    }

    /// The encoding that the stream's mark gives to all its lines, unless that is UTF-8.
    pub(crate) fn encoding(&self) -> Option<&'static str> {
        match self.unit {
            Unit::Byte => None,
            Unit::Utf16Little => Some("utf-16le"),
            Unit::Utf16Big => Some("utf-16be"),
        }
    }

    /// Appends a line with its ending, or as much as shows that `bytes` is too large. Says whether
    /// there was anything to append.
    pub(crate) fn append_line(&mut self, bytes: &mut Vec<u8>) -> io::Result<bool> {
        let start = bytes.len();
        let unit = self.unit;
        let mut reader = self.limited(bytes, MAX_BYTES);
        while reader.read_until(b'\n', bytes)? > 0 {
            let ending: &[u8] = match unit {
                Unit::Byte => break,
                Unit::Utf16Little => b"\n\0",
                Unit::Utf16Big => b"\0\n",
            };
            reader.by_ref().take(bytes.len() as u64 % 2).read_to_end(bytes)?;
            if bytes.ends_with(ending) {
                break;
            }
        }
        Ok(bytes.len() > start)
    }

    /// Appends all that is left, or as much as shows that `bytes` is too large.
    pub(crate) fn append_rest(&mut self, bytes: &mut Vec<u8>, limit: usize) -> io::Result<()> {
        self.limited(bytes, limit).read_to_end(bytes).map(drop)
    }

    fn limited(&mut self, bytes: &[u8], limit: usize) -> io::Take<&mut Box<dyn BufRead>> {
        self.reader.by_ref().take((limit + 1).saturating_sub(bytes.len()) as u64)
    }
}
