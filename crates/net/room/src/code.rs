//! What names a room, and what proves a seat.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};
use core::str::FromStr;

use serde::{Deserialize, Serialize};

const CROCKFORD: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 6;

/// A room's name: six characters of Crockford's base 32. It prints in capitals.
///
/// ```
/// # use lianliankan_room::Code;
/// assert_eq!("k7o-il2".parse::<Code>()?.to_string(), "K70112");
/// # Ok::<(), lianliankan_room::ParseCodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code(u32);

/// The text is not a [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code is six letters and digits")]
pub struct ParseCodeError;

impl Code {
    /// The code that these random bits pick.
    pub const fn new(random: u64) -> Self {
        Self(random as u32 % (1 << (5 * LENGTH)))
    }
}

impl FromStr for Code {
    type Err = ParseCodeError;

    /// Takes either case, `O` for zero, `I` and `L` for one, and spaces or hyphens anywhere.
    fn from_str(text: &str) -> Result<Self, ParseCodeError> {
        let counts = |&symbol: &char| symbol != '-' && !symbol.is_whitespace();
        let mut symbols = text.chars().map(narrow).filter(counts);
        let mut value = 0;
        for _ in 0..LENGTH {
            let symbol = match symbols.next().ok_or(ParseCodeError)?.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                symbol => symbol,
            };
            let digit = CROCKFORD.iter().position(|&known| char::from(known) == symbol);
            value = value << 5 | digit.ok_or(ParseCodeError)? as u32;
        }
        symbols.next().map_or(Ok(Self(value)), |_| Err(ParseCodeError))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |place: usize| CROCKFORD[self.0 as usize >> (5 * place) & 31];
        (0..LENGTH).rev().try_for_each(|place| out.write_char(digit(place).into()))
    }
}

/// The ASCII that a Chinese or Japanese keyboard's wide character stands for.
pub(crate) fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '。' => '.',
        _ => symbol,
    }
}

/// The secret that takes a seat back. Its `Debug` form hides it, so that no log can hold it.
#[derive(Clone, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Token(String);

impl Token {
    /// The token of these random bits.
    pub fn new(random: u128) -> Self {
        Self(format!("{:016x}{:016x}", (random >> 64) as u64, random as u64))
    }

    /// The text to keep over a reload.
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl From<String> for Token {
    fn from(revealed: String) -> Self {
        Self(revealed)
    }
}

impl PartialEq for Token {
    /// Takes as long wherever the two differ.
    fn eq(&self, other: &Self) -> bool {
        let differences = self.0.bytes().zip(other.0.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        self.0.len() == other.0.len() && differences == 0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Token(..)")
    }
}
