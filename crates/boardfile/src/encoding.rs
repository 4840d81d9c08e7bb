//! From bytes to text.

use alloc::borrow::Cow;

use crate::{Cause, MAX_BYTES, ReadError};

/// The text of a file of at most [`MAX_BYTES`], without its byte-order mark.
///
/// It takes UTF-8 and, with the `files` feature, UTF-16 and GB18030.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let plain = |text: &Cow<'_, str>| !text.contains('\0');
    let utf8 = str::from_utf8(bytes).ok().map(|text| text.trim_start_matches('\u{feff}').into());
    let text = utf8.filter(plain);
    #[cfg(feature = "files")]
    let text = text.or_else(|| decode_other(bytes).filter(plain));
    text.ok_or(Cause::NotText.into())
}

#[cfg(feature = "files")]
fn decode_other(bytes: &[u8]) -> Option<Cow<'_, str>> {
    use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE};

    const GB18030_MARK: &[u8] = b"\x84\x31\x95\x33";
    // With no mark, UTF-16 shows by the zero halves of its line ends and other ASCII.
    let ascii = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&halves| unit(halves));
        let line_ends = units.clone().filter(|unit| matches!(unit, 0x0a | 0x0d)).count();
        (line_ends, units.filter(|&unit| unit < 0x80).count())
    };
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| {
        if !bytes.contains(&0) {
            (GB18030, if bytes.starts_with(GB18030_MARK) { GB18030_MARK.len() } else { 0 })
        } else if ascii(u16::from_le_bytes) >= ascii(u16::from_be_bytes) {
            (UTF_16LE, 0)
        } else {
            (UTF_16BE, 0)
        }
    });
    encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])
}
