//! Finds result codes in any text, such as a chat log.

use rules::CodeError;
use rules::envelope::Envelope;

use crate::HomeworkResult;

/// How every result's code starts: `LLK`, and then its tag.
const PREFIX: &[u8; 5] = b"LLKE8";
/// Above the length of a code in which each of 5,000 pairs was missed often.
const MOST_SYMBOLS: usize = 60_000;
/// A code with a mistyped start is recognised up to this length, which keeps the search quick.
const MOST_SYMBOLS_OF_MISTYPED: usize = 400;
/// What wrapping, quoting, and saving as mail, JSON or HTML put inside a code.
const BREAKS: [&str; 9] = ["%20", "%0A", "%0D", "=\r", "=\n", "\\r", "\\n", "<wbr>", "<br>"];

/// A code, sound or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Where it starts, from 1.
    pub line: usize,
    /// What it holds, or why that cannot be read.
    pub result: Result<HomeworkResult, CodeError>,
}

/// The letters and digits at the start of a text as capitals, with a space for each gap.
#[derive(Clone)]
struct Symbols<'a>(&'a str);

impl Iterator for Symbols<'_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let length = self.0.len();
        while let Some(rest) = skip_break(self.0) {
            self.0 = rest;
        }
        if self.0.len() < length {
            return Some(b' ');
        }
        let symbol = self.0.chars().next()?;
        let narrow = narrow(symbol)?;
        self.0 = &self.0[symbol.len_utf8()..];
        Some(narrow)
    }
}

/// A letter or digit, also in the full width that input methods type.
fn narrow(symbol: char) -> Option<u8> {
    let point = u32::from(symbol) - if matches!(symbol, '０'..='ｚ') { 0xfee0 } else { 0 };
    u8::try_from(point).ok().filter(u8::is_ascii_alphanumeric).map(|it| it.to_ascii_uppercase())
}

fn skip_break(text: &str) -> Option<&str> {
    let is_gap = |symbol: char| {
        symbol.is_whitespace()
            || matches!(
                symbol,
                '-' | '>' | '|' | '\u{ad}' | '\u{200b}'..='\u{2015}' | '\u{2060}' | '\u{feff}'
            )
    };
    match text.as_bytes().first()? {
        b'%' | b'=' | b'\\' | b'<' => BREAKS.iter().find_map(|gap| text.strip_prefix(gap)),
        _ => text.strip_prefix(is_gap),
    }
}

/// The first symbols, and zeros where the text has none.
fn head<const COUNT: usize>(text: &str) -> [u8; COUNT] {
    let mut symbols = Symbols(text).filter(|&symbol| symbol != b' ');
    std::array::from_fn(|_| symbols.next().unwrap_or(0))
}

fn starts_code(text: &str) -> bool {
    text.starts_with(['L', 'l', 'Ｌ', 'ｌ']) && head(text) == *PREFIX
}

/// What follows the first `skipped` symbols, up to the next code, behind the right prefix.
fn gather(text: &str, mut skipped: usize, most: usize) -> String {
    let mut code = Vec::from(PREFIX);
    let mut symbols = Symbols(text);
    while code.len() < most
        && (symbols.0.len() == text.len() || !starts_code(symbols.0))
        && let Some(symbol) = symbols.next()
    {
        match skipped {
            0 => code.push(symbol),
            _ => skipped -= usize::from(symbol != b' '),
        }
    }
    code.into_iter().map(char::from).collect()
}

/// The cause for a code that does not open. The words after a cut one must not pass for its end.
fn cause(code: &str) -> CodeError {
    let mut words = code.split(' ');
    let first = words.next().unwrap_or_default();
    let goes_on = |word: &&str| match first.len() {
        ..=5 => word.len() <= 5,
        _ => {
            word.contains(char::is_numeric) && word.contains(char::is_alphabetic) && word.len() > 4
        }
    };
    let own: String = [first].into_iter().chain(words.take_while(goes_on)).collect();
    match Envelope::open(&own) {
        Err(CodeError::CutOff) => CodeError::CutOff,
        _ => CodeError::Typo,
    }
}

/// Whether a code starts here that would be sound but for its prefix.
fn has_mistyped_prefix(text: &str) -> bool {
    let head: [u8; 12] = head(text);
    // After the prefix come the version and then the length, whose high digits are zeros.
    let fits = |&skipped: &usize| head[skipped] == b'0' && head[skipped + 3..][..3] == *b"000";
    (0..=PREFIX.len() + 1)
        .filter(fits)
        .any(|skipped| Envelope::open(&gather(text, skipped, MOST_SYMBOLS_OF_MISTYPED)).is_ok())
}

fn read(text: &str, starts_word: bool) -> Option<Result<HomeworkResult, CodeError>> {
    if !starts_code(text) {
        return (starts_word && has_mistyped_prefix(text)).then_some(Err(CodeError::Typo));
    }
    let code = gather(text, PREFIX.len(), MOST_SYMBOLS);
    match Envelope::open(&code) {
        Ok(envelope) => Some(HomeworkResult::unpack(&envelope)),
        // Inside a word, five symbols may be chance in a longer code.
        Err(_) => starts_word.then(|| Err(cause(&code))),
    }
}

fn scan(text: &str) -> impl Iterator<Item = Found> {
    let (mut line, mut before) = (1, ' ');
    // The symbols of the last code's start, which must not be taken for the start of another.
    let mut to_skip = 0_usize;
    text.char_indices().filter_map(move |(at, symbol)| {
        let before = std::mem::replace(&mut before, symbol);
        line += usize::from(symbol == '\r' || symbol == '\n' && before != '\r');
        narrow(symbol)?;
        to_skip = to_skip.saturating_sub(1);
        let result = read(&text[at..], to_skip == 0 && narrow(before).is_none())?;
        to_skip = 2 * PREFIX.len();
        Some(Found { line, result })
    })
}

/// Every result code in a text, in order. Letter case, wrapping and quoting change nothing, and the
/// game's other codes are passed over.
pub fn find_results(text: &str) -> Vec<Found> {
    scan(text).collect()
}

/// Whether [`find_results`] would find any.
pub fn has_results(text: &str) -> bool {
    scan(text).next().is_some()
}
