//! A list that can be played, and the code that carries it in a link.

use alloc::string::String;
use alloc::vec::Vec;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rules::envelope::Envelope;
use rules::{CodeError, Title};
use serde::{Deserialize, Serialize};

use crate::cell::{clean, is_too_long};
use crate::{Languages, ListError, MAX_CHARS, MAX_PAIRS};

/// A question and its answer. Each is one line of 1 to [`MAX_CHARS`] characters, safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair([String; 2]);

impl Pair {
    /// A text as a list would hold it, if a list would take it as a question or an answer.
    pub fn side(text: &str) -> Option<String> {
        Some(clean(text)).filter(|side| !side.is_empty() && !is_too_long(side))
    }

    /// The question, then the answer.
    pub fn sides(&self) -> [&str; 2] {
        [&self.0[0], &self.0[1]]
    }
}

/// What tells a corrected list from another list. Edits and renames change only the revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// See [`List::id`].
    pub id: u32,
    /// A random number for whoever edits this copy. Someone who edits a list that they were given
    /// draws a new one, so that neither's changes replace the other's.
    pub author: u32,
    /// It rises with each change.
    pub revision: u32,
}

/// From 2 to [`MAX_PAIRS`] pairs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct List {
    /// Empty for an untitled list.
    pub title: Title,
    /// The language of each side.
    pub languages: Languages,
    /// None for a list that has only been read from a file, or that an older release made.
    pub identity: Option<Identity>,
    pairs: Vec<Pair>,
}

impl List {
    /// The tag of a list's code.
    pub const TAG: u8 = b'W';

    /// A list of these questions and answers, in order.
    pub fn new<S: AsRef<str>>(
        title: Title,
        pairs: impl IntoIterator<Item = [S; 2]>,
    ) -> Result<Self, ListError> {
        let pair = |sides: [S; 2]| Pair(sides.map(|side| clean(side.as_ref())));
        let pairs: Vec<Pair> = pairs.into_iter().take(MAX_PAIRS + 1).map(pair).collect();
        let sides = || pairs.iter().flat_map(Pair::sides);
        if pairs.len() > MAX_PAIRS {
            Err(ListError::TooManyRows)
        } else if sides().any(is_too_long) {
            Err(ListError::TooLong)
        } else if pairs.len() < 2 || sides().any(str::is_empty) {
            Err(ListError::TooFew)
        } else {
            Ok(Self { title, languages: [None, None], identity: None, pairs })
        }
    }

    /// Its rows, in the order that they were written.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// A number that stays through every edit and rename: FNV-1a of the list's text, as it was
    /// before it had an [`Identity`]. So a copy from that time has the same number.
    pub fn id(&self) -> u32 {
        let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        self.identity.map_or_else(|| self.text().bytes().fold(0x811c_9dc5, step), |it| it.id)
    }

    /// The identity for this author's next change to it.
    pub fn next_identity(&self, author: u32) -> Identity {
        let revision = self.identity.map_or(0, |it| it.revision).saturating_add(1);
        Identity { id: self.id(), author, revision }
    }

    /// The title, each question and then each answer, one a line.
    fn text(&self) -> String {
        let side = |side: usize| self.pairs.iter().map(move |pair| pair.sides()[side]);
        let lines: Vec<&str> =
            [self.title.as_str()].into_iter().chain(side(0)).chain(side(1)).collect();
        lines.join("\n")
    }

    /// Its share code, which holds the whole list.
    pub fn code(&self) -> String {
        self.pack().seal()
    }

    /// Reads the code or link in a text.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        Self::unpack(&Envelope::find(text)?)
    }

    /// What its code holds.
    ///
    /// Version 1 is the title, each question and then each answer, one a line, under DEFLATE.
    /// Version 2 is the identity, the languages and those bytes, in postcard.
    pub fn pack(&self) -> Envelope {
        let payload = compress_to_vec(self.text().as_bytes(), 9);
        match (self.identity, &self.languages) {
            (None, [None, None]) => Envelope { tag: Self::TAG, version: 1, payload },
            (identity, languages) => Envelope::of(Self::TAG, 2, &(identity, languages, payload)),
        }
    }

    /// Reads what [`pack`](Self::pack) gave.
    pub fn unpack(envelope: &Envelope) -> Result<Self, CodeError> {
        const MAX_BYTES: usize = (2 * MAX_PAIRS + 1) * (4 * MAX_CHARS + 1);
        let (identity, languages, text) = match envelope.version_of(Self::TAG, 2)? {
            1 => (None, [None, None], envelope.payload.clone()),
            _ => envelope.read()?,
        };
        let read = || {
            let bytes = decompress_to_vec_with_limit(&text, MAX_BYTES).ok()?;
            let lines: Vec<&str> =
                str::from_utf8(&bytes).ok()?.splitn(2 * MAX_PAIRS + 2, '\n').collect();
            let (title, sides) = lines.split_first().filter(|_| lines.len() % 2 == 1)?;
            let (questions, answers) = sides.split_at(sides.len() / 2);
            Self::new(Title::new(title), questions.iter().zip(answers).map(<[_; 2]>::from)).ok()
        };
        Ok(Self { languages, identity, ..read().ok_or(CodeError::Damaged)? })
    }
}
