//! Turns stored values into codes and back.
//!
//! The payload is postcard, which knows no field names. A change to a stored type therefore needs a
//! new version: override both methods, so that each version has its decoder and the lowest that
//! holds the value is written.

use rules::CodeError;
use rules::envelope::Envelope;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) trait Stored: Serialize + DeserializeOwned {
    const TAG: u8;

    fn envelope(&self) -> Envelope {
        Envelope::of(Self::TAG, 1, self)
    }

    fn open(code: &str) -> Result<Self, CodeError> {
        let envelope = Envelope::open(code)?;
        envelope.version_of(Self::TAG, 1)?;
        envelope.read()
    }
}

/// The 32-bit FNV-1a hash. Its values are stored, so it must never change.
pub(crate) fn fnv1a(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
