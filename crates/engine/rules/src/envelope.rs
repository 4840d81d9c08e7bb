//! The text that wraps everything shared or stored: `LLK`, then base 32.
//!
//! The bytes under the base 32 are a tag for what is inside, that tag's format version, the
//! payload's length in three bytes, a CRC-8 of those five, the payload, and a CRC-32 of all before
//! it. Numbers are little-endian. The header has its own check so that a typo in the length is not
//! mistaken for a cut-off code.
//!
//! This layout is the same in every release; only payloads gain versions.

use alloc::string::String;
use alloc::vec::Vec;

use crc::{CRC_8_SMBUS, CRC_32_ISO_HDLC, Crc, NoTable};
use data_encoding::Encoding;
use serde::Serialize;
use serde::de::DeserializeOwned;

const PREFIX: &str = "LLK";
const HEADER_BYTES: usize = 6;
const HEADER_SYMBOLS: usize = 16;
/// The most damaged codes skipped in one text. Trying one may read all the rest of the text.
const MAX_DAMAGED: usize = 8;
const HEADER_CHECK: Crc<u8, NoTable> = Crc::<u8, NoTable>::new(&CRC_8_SMBUS);
const CHECK: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Crockford's alphabet, which reads the letters that look like digits as those digits.
const BASE32: Encoding = data_encoding_macro::new_encoding! {
    symbols: "0123456789ABCDEFGHJKMNPQRSTVWXYZ",
    translate_from: "abcdefghjkmnpqrstvwxyzOoIiLl",
    translate_to: "ABCDEFGHJKMNPQRSTVWXYZ001111",
};

/// Why a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text does not start like a code.
    #[error("this is not a share code: codes start with LLK")]
    NotACode,
    /// The end is missing.
    #[error("the code is cut off: copy all of it")]
    CutOff,
    /// A character is wrong or one too many.
    #[error("the code has a typo: its checksum does not match")]
    Typo,
    /// The format is one that this release does not know.
    #[error("the code is from a newer release: update the game to open it")]
    Newer,
    /// The code is sound but holds something else, such as settings in place of a board.
    #[error("the code does not hold a board or a replay")]
    OtherContent,
    /// The checksum matches, but the content makes no sense.
    #[error("the code's content is damaged")]
    Damaged,
    /// A replay holds an action that the rules refuse.
    #[error("action {number} breaks the rules: {cause}")]
    Illegal {
        /// Which action, from 1.
        number: usize,
        /// What is wrong with it.
        cause: crate::GameError,
    },
}

/// A payload is longer than [`Envelope::MAX_PAYLOAD_BYTES`], so it has no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code holds less than 16 MiB")]
pub struct TooLong;

/// Bytes with a tag and a version.
///
/// ```
/// # use lianliankan_rules::envelope::Envelope;
/// let sent = Envelope { tag: b'X', version: 1, payload: vec![1, 2, 3] };
/// assert_eq!(Envelope::open(&sent.seal().to_lowercase()), Ok(sent));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Envelope {
    /// What is inside. Boards are `B` and replays `R`.
    pub tag: u8,
    /// The version of the payload's format.
    pub version: u8,
    /// At most [`Envelope::MAX_PAYLOAD_BYTES`].
    pub payload: Vec<u8>,
}

impl Envelope {
    /// The most that the header's three bytes can count.
    pub const MAX_PAYLOAD_BYTES: usize = (1 << 24) - 1;

    /// A value in postcard's wire format, as this version of this tag.
    ///
    /// ```
    /// # use lianliankan_rules::envelope::Envelope;
    /// let envelope = Envelope::open(&Envelope::of(b'X', 1, &7_u32).seal())?;
    /// let (number, name): (u32, String) = match envelope.version_of(b'X', 2)? {
    ///     1 => (envelope.read()?, String::new()),
    ///     _ => envelope.read()?,
    /// };
    /// assert_eq!((number, name.as_str()), (7, ""));
    /// # Ok::<(), lianliankan_rules::CodeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the value refuses to be serialised, which plain data never does.
    pub fn of(tag: u8, version: u8, value: &impl Serialize) -> Self {
        let payload =
            postcard::to_allocvec(value).expect("plain data always fits a growing buffer");
        Self { tag, version, payload }
    }

    /// The version, if the tag is this one and the version is from 1 to `newest`.
    pub fn version_of(&self, tag: u8, newest: u8) -> Result<u8, CodeError> {
        match self.version {
            _ if self.tag != tag => Err(CodeError::OtherContent),
            0 => Err(CodeError::Damaged),
            version if version > newest => Err(CodeError::Newer),
            version => Ok(version),
        }
    }

    /// The value that the whole payload holds.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, CodeError> {
        match postcard::take_from_bytes(&self.payload) {
            Ok((value, [])) => Ok(value),
            _ => Err(CodeError::Damaged),
        }
    }

    /// The code of a payload that its type keeps short, such as a board.
    ///
    /// # Panics
    ///
    /// If the payload is too long. Use [`Envelope::try_seal`] for whatever can grow.
    pub fn seal(&self) -> String {
        let Ok(code) = self.try_seal() else { panic!("the payload is too long") };
        code
    }

    /// The code: capital letters and digits only.
    ///
    /// ```
    /// # use lianliankan_rules::envelope::{Envelope, TooLong};
    /// let payload = vec![0; Envelope::MAX_PAYLOAD_BYTES + 1];
    /// assert_eq!(Envelope { tag: b'X', version: 1, payload }.try_seal(), Err(TooLong));
    /// ```
    pub fn try_seal(&self) -> Result<String, TooLong> {
        if self.payload.len() > Self::MAX_PAYLOAD_BYTES {
            return Err(TooLong);
        }
        let mut bytes = Vec::from([self.tag, self.version]);
        bytes.extend(&(self.payload.len() as u32).to_le_bytes()[..3]);
        bytes.push(HEADER_CHECK.checksum(&bytes));
        bytes.extend(&self.payload);
        bytes.extend(CHECK.checksum(&bytes).to_le_bytes());
        let mut code = String::from(PREFIX);
        BASE32.encode_append(&bytes, &mut code);
        Ok(code)
    }

    /// Reads a text that starts with a code, or that holds a link with `#` and a code.
    ///
    /// Letter case, spaces and line breaks change nothing. The header gives the code's length, so
    /// punctuation or more words may follow it.
    pub fn open(text: &str) -> Result<Self, CodeError> {
        let code = match text.split_once("://") {
            Some((_, address)) => address.split_once('#').ok_or(CodeError::NotACode)?.1,
            None => text,
        };
        let mut symbols = Symbols(code.trim_start().trim_start_matches('#').chars());
        symbols.header()?.body(symbols)
    }

    /// Reads the first sound code anywhere in a text, such as a message with words around it.
    ///
    /// ```
    /// # use lianliankan_rules::envelope::Envelope;
    /// let sent = Envelope { tag: b'X', version: 1, payload: vec![1, 2, 3] };
    /// assert_eq!(Envelope::find(&format!("Try this ({}). Good luck!", sent.seal())), Ok(sent));
    /// ```
    pub fn find(text: &str) -> Result<Self, CodeError> {
        let mut error = None;
        let headed = text.bytes().enumerate().filter_map(|(start, byte)| {
            let rest = text.get(start..).filter(|_| byte.eq_ignore_ascii_case(&b'L'))?;
            let mut symbols = Symbols(rest.chars());
            Some(symbols.header().ok()?.body(symbols))
        });
        for read in headed.take(MAX_DAMAGED) {
            match read {
                Ok(envelope) => return Ok(envelope),
                Err(cause) => _ = error.get_or_insert(cause),
            }
        }
        error.map_or_else(|| Self::open(text), Err)
    }
}

/// The characters of a text, without the blanks that copying and wrapping add.
struct Symbols<'a>(core::str::Chars<'a>);

impl Iterator for Symbols<'_> {
    type Item = u8;

    /// A character outside ASCII becomes a byte that base 32 refuses.
    fn next(&mut self) -> Option<u8> {
        loop {
            match (self.0.next()?, self.0.as_str().as_bytes()) {
                // Browsers escape the blanks in an address.
                ('%', [b'2', b'0', ..] | [b'0', b'A' | b'a' | b'D' | b'd', ..]) => {
                    _ = self.0.nth(1)
                }
                ('\u{feff}' | '\u{200b}' | '\u{ad}', _) => {}
                (blank, _) if blank.is_whitespace() => {}
                (symbol, _) => return Some(u8::try_from(symbol).unwrap_or(u8::MAX)),
            }
        }
    }
}

/// The start of a code whose header is sound.
struct Header {
    symbols: Vec<u8>,
    /// Where the payload ends among the code's bytes.
    end: usize,
}

impl Symbols<'_> {
    fn header(&mut self) -> Result<Header, CodeError> {
        let mut is_next = |letter| self.next().map(|it| it.to_ascii_uppercase()) == Some(letter);
        if !PREFIX.bytes().all(&mut is_next) {
            return Err(CodeError::NotACode);
        }
        let mut symbols = Vec::new();
        let bytes = self.decode(&mut symbols, HEADER_SYMBOLS)?;
        if HEADER_CHECK.checksum(&bytes[..HEADER_BYTES - 1]) != bytes[HEADER_BYTES - 1] {
            return Err(CodeError::Typo);
        }
        let length = u32::from_le_bytes([bytes[2], bytes[3], bytes[4], 0]);
        Ok(Header { symbols, end: HEADER_BYTES + length as usize })
    }

    /// Reads on until there are this many symbols, and decodes them all.
    fn decode(&mut self, symbols: &mut Vec<u8>, count: usize) -> Result<Vec<u8>, CodeError> {
        symbols.extend(self.take(count - symbols.len()));
        if symbols.len() < count {
            return Err(CodeError::CutOff);
        }
        BASE32.decode(symbols).map_err(|_| CodeError::Typo)
    }
}

impl Header {
    fn body(mut self, mut rest: Symbols<'_>) -> Result<Envelope, CodeError> {
        let bytes = rest.decode(&mut self.symbols, BASE32.encode_len(self.end + 4))?;
        let (checked, check) = bytes.split_at(self.end);
        let runs_on = rest.0.next().is_some_and(|symbol| symbol.is_ascii_alphanumeric());
        if runs_on || CHECK.checksum(checked).to_le_bytes() != check {
            return Err(CodeError::Typo);
        }
        Ok(Envelope { tag: bytes[0], version: bytes[1], payload: checked[HEADER_BYTES..].to_vec() })
    }
}
