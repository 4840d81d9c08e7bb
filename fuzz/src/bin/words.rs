//! Any bytes are read as a word list, asked about or refused. A list is safe to print, and its code
//! reads back. An answer to a question leaves no other.

#![no_main]

use import::{Import, Options, Wanted};
use wordlist::{List, ListError};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    drop(List::from_code(&lianliankan_fuzz::seal(bytes)));
    let read =
        |list| import::read(bytes, &Options { wanted: Wanted::List, list, ..Options::default() });
    let Import::List(reading) = read(Default::default()) else { return };
    for alternative in reading.alternatives {
        let Import::List(answer) = read(alternative.choice) else { panic!("it was a list") };
        assert!(!matches!(answer.list, Err(ListError::Unclear(_))));
    }
    let Ok(list) = reading.list else { return };
    assert_eq!(list.pairs().len(), reading.lines.len());
    for side in list.pairs().iter().flat_map(|pair| pair.sides()) {
        assert!(!side.contains(char::is_control));
    }
    assert_eq!(List::from_code(&list.code()), Ok(list));
});
