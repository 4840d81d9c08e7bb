//! From bytes to text.

use alloc::borrow::Cow;

use crate::{Cause, Charset, MAX_BYTES, ReadError};

/// The text of a file of at most [`MAX_BYTES`], without its byte-order mark.
///
/// It takes UTF-8 and, with the `encodings` feature, UTF-16 and the older encodings of Windows.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    Ok(limited(bytes)?.0)
}

pub(crate) fn limited(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<Charset>), ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    to_text(bytes).ok_or(Cause::NotText.into())
}

/// The text of a file of any size, and its encoding if that had to be guessed. `None` if it is not
/// text.
pub fn to_text(bytes: &[u8]) -> Option<(Cow<'_, str>, Option<Charset>)> {
    let (text, guessed) =
        labelled(bytes).or_else(|| convert(bytes)).filter(|(text, _)| !text.contains('\0'))?;
    let text = match text {
        Cow::Borrowed(text) => text.trim_start_matches('\u{feff}').into(),
        Cow::Owned(text) => Cow::Owned(text.trim_start_matches('\u{feff}').into()),
    };
    Some((text, guessed))
}

/// Reads what [`Charset::label`] wrote.
fn labelled(bytes: &[u8]) -> Option<(Cow<'_, str>, Option<Charset>)> {
    let (name, text) = bytes.strip_prefix(Charset::LABEL)?.split_first_chunk()?;
    let charset = name.iter().all(|byte| matches!(byte, b' '..=b'~')).then_some(Charset(*name))?;
    Some((str::from_utf8(text).ok()?.into(), Some(charset)))
}

#[cfg(not(feature = "encodings"))]
fn convert(bytes: &[u8]) -> Option<(Cow<'_, str>, Option<Charset>)> {
    Some((str::from_utf8(bytes).ok()?.into(), None))
}

#[cfg(feature = "encodings")]
fn convert(bytes: &[u8]) -> Option<(Cow<'_, str>, Option<Charset>)> {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

    let zeros = bytes.iter().filter(|&&byte| byte == 0).count();
    let guess = if 8 * zeros <= bytes.len() && str::from_utf8(bytes).is_ok() {
        UTF_8
    } else if zeros > 0 {
        // The detector knows no UTF-16, which shows by the zero halves of its line ends and ASCII.
        let ascii = |unit: fn([u8; 2]) -> u16| {
            let units = bytes.as_chunks().0.iter().map(|&halves| unit(halves));
            let line_ends = units.clone().filter(|unit| matches!(unit, 0x0a | 0x0d)).count();
            (line_ends, units.filter(|&unit| unit < 0x80).count())
        };
        if ascii(u16::from_le_bytes) >= ascii(u16::from_be_bytes) { UTF_16LE } else { UTF_16BE }
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(country(bytes), Utf8Detection::Deny)
    };
    let (text, used, is_damaged) = guess.decode(bytes);
    let is_certain = used == UTF_8 || Encoding::for_bom(bytes).is_some();
    (!is_damaged).then(|| (text, (!is_certain).then(|| Charset::named(used.name()))))
}

/// The detector's hint. A board has too few characters for it to tell Chinese from Korean or
/// Russian, so words made wholly of two-byte characters count as coming from China.
#[cfg(feature = "encodings")]
fn country(bytes: &[u8]) -> Option<&'static [u8]> {
    let mut words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let is_paired = bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0);
    let is_foreign = |word: &[u8]| !word.is_empty() && !word.iter().any(u8::is_ascii);
    (is_paired && words.any(is_foreign)).then_some(b"cn")
}
