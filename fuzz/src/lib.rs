//! Lets the fuzzer work on what is inside codes, where no checksum stands in its way.

use app::Input;
use rules::envelope::Envelope;

/// Stands between two codes in a fuzzer's input.
const BREAK: &[u8] = b"\xfe\xfd\xfc";

/// The slots of the app's storage.
#[rustfmt::skip]
pub const SLOTS: &[&str] = &[
    "settings", "records", "draft", "campaign", "pocket", "arcade", "free", "shisen", "daily",
    "puzzle", "shared", "race", "trial", "options", "history", "replaced", "shelf", "practice",
    "recent", "preferences", "results", "journey", "stars", "photos", "puzzle-history", "reports",
    "words", "rivals", "duel", "rated-puzzle", "journey-trial", "homework", "result-cards",
];

/// Seals each run of tag, version and payload into a sound code, one a line.
pub fn seal(mut bytes: &[u8]) -> String {
    let mut codes = Vec::new();
    while let [tag, version, rest @ ..] = bytes {
        let end = rest.windows(BREAK.len()).position(|at| at == BREAK).unwrap_or(rest.len());
        codes.push(Envelope { tag: *tag, version: *version, payload: rest[..end].into() }.seal());
        bytes = rest.get(end + BREAK.len()..).unwrap_or_default();
    }
    codes.join("\n")
}

/// The bytes that [`seal`] turns into these codes.
pub fn unseal(codes: &str) -> Vec<u8> {
    let open = |code| {
        let Envelope { tag, version, payload } = Envelope::open(code).expect("a sound code");
        [vec![tag, version], payload].concat()
    };
    codes.split_whitespace().map(open).collect::<Vec<_>>().join(BREAK)
}

/// The input that a fuzzer's byte stands for.
pub fn input(key: u8) -> Input {
    match key {
        0..12 => Input::Row(key.into()),
        _ => Input::for_key(key.into()).unwrap_or(Input::Confirm),
    }
}
