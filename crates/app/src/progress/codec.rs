//! Turns stored values into codes and back.
//!
//! The payload is postcard, which knows no field names. A change to a stored type therefore needs a
//! new version, with the old type kept to read the old one.

use alloc::string::String;

use rules::CodeError;
use rules::envelope::Envelope;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    const TAG: u8;
    const VERSION: u8 = 1;

    fn seal(&self) -> String {
        let payload = postcard::to_allocvec(self).expect("plain data always fits a growing buffer");
        Envelope { tag: Self::TAG, version: Self::VERSION, payload }.seal()
    }

    fn open(code: &str) -> Result<Self, CodeError> {
        let envelope = Envelope::open(code)?;
        if envelope.tag != Self::TAG {
            Err(CodeError::OtherContent)
        } else if envelope.version > Self::VERSION {
            Err(CodeError::Newer)
        } else {
            postcard::from_bytes(&envelope.payload).map_err(|_| CodeError::Damaged)
        }
    }
}
