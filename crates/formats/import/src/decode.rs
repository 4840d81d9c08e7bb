//! From bytes to text.

use alloc::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{ImportError, Options};

/// Whether a name, such as `gbk` or `latin1`, is one that [`Options::encoding`] takes.
pub fn is_encoding(name: &str) -> bool {
    Encoding::for_label_no_replacement(name.as_bytes()).is_some()
}

/// A file's text, and the name of its encoding unless the file leaves no doubt about that.
pub fn decode<'a>(
    bytes: &'a [u8],
    options: &Options,
) -> Result<(Cow<'a, str>, Option<&'static str>), ImportError> {
    let chosen = options.encoding.as_ref().and_then(|name| Encoding::for_label(name.as_bytes()));
    let encoding = chosen.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(country(&options.language), Utf8Detection::Allow)
    });
    let (text, used, is_damaged) = encoding.decode(bytes);
    if is_damaged || text.contains('\0') {
        return Err(match chosen {
            Some(chosen) => ImportError::WrongEncoding(chosen.name().into()),
            None if [UTF_16LE, UTF_16BE].iter().any(|it| is_text_in(it, bytes)) => {
                ImportError::UnmarkedUtf16
            }
            None => ImportError::NotText,
        });
    }
    let is_certain = [UTF_8, UTF_16LE, UTF_16BE].contains(&used);
    Ok((text, (!is_certain).then(|| used.name())))
}

/// The top-level domain that hints at a language's encoding to the detector. Languages in Latin
/// letters give no hint, since their speakers' lists may be in any other language.
fn country(language: &str) -> Option<&'static [u8]> {
    match language {
        "zh-Hans" => Some(b"cn"),
        "zh-Hant" => Some(b"tw"),
        "ja" => Some(b"jp"),
        "ko" => Some(b"kr"),
        "ru" => Some(b"ru"),
        "vi" => Some(b"vn"),
        _ => None,
    }
}

/// Whether the bytes look like text in this encoding. Used only to name the cause of a refusal.
fn is_text_in(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    text.is_some_and(|text| {
        text.contains(['\n', ' ', ',', '\t'])
            && text.chars().all(|symbol| symbol.is_whitespace() || !symbol.is_control())
    })
}
