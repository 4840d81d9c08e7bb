//! The code that a pupil sends back. People paste it in chats and read it out, so it is short.
//!
//! Version 1 is a run of postcard's values:
//!
//! | Value | Holds |
//! |---|---|
//! | 4 bytes | the hash of the pairs |
//! | a text | the pupil's name |
//! | a byte | one bit for each number below that is not 0, from the lowest; the first two are always there |
//! | numbers | pairs, seconds; day, due day, the homework's number, first row, earlier tries, mistakes, hints, the device |
//! | the rest | for each missed pair, 4 × the pairs skipped + its misses − 1; from 4 misses on, 3 and then the misses |

use rules::CodeError;
use rules::envelope::Envelope;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wordlist::MAX_PAIRS;

use crate::{Day, Key, clean_name};

/// Days are counted from 1 January 2020, so that one takes two bytes.
const FIRST_DAY: i32 = 18_262;
const OPTIONAL_NUMBERS: usize = 8;

/// How a try went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// When it was finished, by the pupil's calendar.
    pub day: Option<Day>,
    /// The time spent on its boards.
    pub seconds: u32,
    /// The wrong matches.
    pub mistakes: u32,
    /// The hints that were taken.
    pub hints: u32,
    /// Each pair that was in a wrong match, once, and in how many. For
    /// [`Homework::result`](crate::Homework::result) a pair is its row; a result counts in another order.
    pub missed: Vec<(usize, u32)>,
}

/// One pupil's try at one homework.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HomeworkResult {
    /// Which homework.
    pub key: Key,
    /// Their name, as they typed it.
    pub pupil: String,
    /// A random [`short_number`](crate::short_number) that their device keeps, to tell namesakes apart.
    pub device: u16,
    /// Which of their tries on their device it is, from 1.
    pub number: u32,
    /// How it went.
    pub outcome: Outcome,
}

fn put(payload: &mut Vec<u8>, value: &impl Serialize) {
    payload.extend(postcard::to_allocvec(value).expect("plain data always fits a growing buffer"));
}

fn take<T: DeserializeOwned>(payload: &mut &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(payload).ok()?;
    *payload = rest;
    Some(value)
}

impl HomeworkResult {
    /// The tag of its code.
    pub const TAG: u8 = b'r';

    /// With a name, if that is one, the device and the number of the try.
    pub fn signed(self, name: &str, device: u16, number: u32) -> Option<Self> {
        Some(Self { pupil: clean_name(name)?, device, number, ..self })
    }

    /// How many pairs were in no mistake.
    pub fn right(&self) -> usize {
        usize::from(self.key.pairs).saturating_sub(self.outcome.missed.len())
    }

    /// Its code: capital letters and digits.
    pub fn code(&self) -> String {
        let Self { key, outcome, .. } = self;
        let day = |day: Option<Day>| day.map_or(0, |day| day.0.wrapping_sub(FIRST_DAY) as u32);
        let optional: [u32; OPTIONAL_NUMBERS] = [
            day(outcome.day),
            day(key.due),
            key.number.into(),
            key.first.into(),
            self.number.saturating_sub(1),
            outcome.mistakes,
            outcome.hints,
            self.device.into(),
        ];
        let bits = optional.iter().rev().fold(0_u8, |bits, &it| bits << 1 | u8::from(it != 0));
        let mut payload = Vec::new();
        put(&mut payload, &(key.hash.to_le_bytes(), &self.pupil, bits, key.pairs, outcome.seconds));
        optional.iter().filter(|&&it| it != 0).for_each(|number| put(&mut payload, number));
        let mut next = 0;
        for &(place, misses) in &outcome.missed {
            put(&mut payload, &(4 * place.saturating_sub(next) as u32 + misses.clamp(1, 4) - 1));
            if misses >= 4 {
                put(&mut payload, &misses);
            }
            next = place + 1;
        }
        Envelope { tag: Self::TAG, version: 1, payload }.seal()
    }

    /// Reads what a code holds.
    pub fn unpack(envelope: &Envelope) -> Result<Self, CodeError> {
        envelope.version_of(Self::TAG, 1)?;
        Self::read(&envelope.payload).ok_or(CodeError::Damaged)
    }

    fn read(mut payload: &[u8]) -> Option<Self> {
        let payload = &mut payload;
        let (hash, name, bits, pairs, seconds): ([u8; 4], String, u8, u16, u32) = take(payload)?;
        let mut optional = [0_u32; OPTIONAL_NUMBERS];
        for (bit, number) in optional.iter_mut().enumerate() {
            *number = if bits >> bit & 1 == 1 { take(payload)? } else { 0 };
        }
        let (mut missed, mut next) = (Vec::new(), 0);
        while !payload.is_empty() {
            let entry: u32 = take(payload)?;
            let place = Some(next + entry as usize / 4).filter(|&it| it < pairs.into())?;
            missed.push((
                place,
                if entry % 4 == 3 { take::<u32>(payload)?.max(4) } else { entry % 4 + 1 },
            ));
            next = place + 1;
        }
        let [day, due, number, first, earlier, mistakes, hints, device] = optional;
        let [day, due] =
            [day, due].map(|it| (it != 0).then(|| Day(FIRST_DAY.wrapping_add(it as i32))));
        let key = Key {
            hash: u32::from_le_bytes(hash),
            pairs: Some(pairs).filter(|&it| (2..=MAX_PAIRS).contains(&it.into()))?,
            first: first.try_into().ok()?,
            due,
            number: number.try_into().ok()?,
        };
        let outcome = Outcome { day, seconds, mistakes, hints, missed };
        let (device, number) = (device.try_into().ok()?, earlier.checked_add(1)?);
        Some(Self { key, pupil: clean_name(&name)?, device, number, outcome })
    }
}
