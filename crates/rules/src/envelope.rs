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

const PREFIX: &str = "LLK";
const HEADER_BYTES: usize = 6;
const HEADER_SYMBOLS: usize = 16;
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
    /// Less than 16 MiB.
    pub payload: Vec<u8>,
}

impl Envelope {
    /// The code: capital letters and digits only.
    pub fn seal(&self) -> String {
        let mut bytes = Vec::from([self.tag, self.version]);
        bytes.extend(&(self.payload.len() as u32).to_le_bytes()[..3]);
        bytes.push(HEADER_CHECK.checksum(&bytes));
        bytes.extend(&self.payload);
        bytes.extend(CHECK.checksum(&bytes).to_le_bytes());
        let mut code = String::from(PREFIX);
        BASE32.encode_append(&bytes, &mut code);
        code
    }

    /// Reads a code, or a link that ends in `#` and a code. Letter case, spaces and line breaks
    /// change nothing.
    pub fn open(text: &str) -> Result<Self, CodeError> {
        let symbols = symbols(text).ok_or(CodeError::NotACode)?;
        let decode = |symbols| BASE32.decode(symbols).map_err(|_| CodeError::Typo);
        let header = decode(symbols.get(..HEADER_SYMBOLS).ok_or(CodeError::CutOff)?)?;
        if HEADER_CHECK.checksum(&header[..HEADER_BYTES - 1]) != header[HEADER_BYTES - 1] {
            return Err(CodeError::Typo);
        }
        let end = HEADER_BYTES + u32::from_le_bytes([header[2], header[3], header[4], 0]) as usize;
        if symbols.len() < BASE32.encode_len(end + 4) {
            return Err(CodeError::CutOff);
        }
        let bytes = decode(&symbols)?;
        let (checked, check) = bytes.split_at(end);
        if CHECK.checksum(checked).to_le_bytes() != check {
            return Err(CodeError::Typo);
        }
        Ok(Self { tag: header[0], version: header[1], payload: checked[HEADER_BYTES..].to_vec() })
    }
}

/// The base 32 of a code or link, without its prefix and blanks.
fn symbols(text: &str) -> Option<Vec<u8>> {
    let code = match text.split_once("://") {
        Some((_, address)) => address.split_once('#')?.1,
        None => text,
    };
    let invisible = |symbol: char| {
        symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}' | '\u{ad}')
    };
    let mut code: String = code
        .trim_start()
        .trim_start_matches('#')
        .chars()
        .filter(|&symbol| !invisible(symbol))
        .collect();
    // Browsers escape the blanks in an address.
    for blank in ["%20", "%0A", "%0a", "%0D", "%0d"] {
        code = code.replace(blank, "");
    }
    let (prefix, symbols) = code.split_at_checked(PREFIX.len())?;
    prefix.eq_ignore_ascii_case(PREFIX).then(|| symbols.into())
}
