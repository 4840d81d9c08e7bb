//! Any text is searched for results and read as names. Whatever is under a sound checksum makes a
//! table or is refused, and what is read gives a code that reads the same.

#![no_main]

use homework::{Class, ClassTable, Homework, Task, Wording, csv_file, find_results, read_names};
use rules::envelope::Envelope;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (text, codes) = (String::from_utf8_lossy(bytes), lianliankan_fuzz::seal(bytes));
    let class = read_names(&text).ok().map(|pupils| Class { pupils, ..Class::default() });
    let found = [&*text, &codes].into_iter().flat_map(find_results);
    let mut results = Vec::from_iter(found.flat_map(|it| it.result));
    for result in &results {
        assert!(!result.pupil.contains(char::is_control));
        assert_eq!(find_results(&result.code())[0].result.as_ref(), Ok(result));
    }
    let Ok(homework) = Envelope::find(&codes).and_then(|it| Homework::unpack(&it)) else { return };
    results.iter_mut().for_each(|result| result.key = homework.key());
    let mut task = Task::for_homework(&homework.list, &homework, None);
    task.add_tries(&homework, results);
    let table = ClassTable::new(vec![&task], class.as_ref());
    let wording = Wording { locale: app::Locale::ENGLISH, side: |side, _| side.into() };
    csv_file(&[wording.results(&table), wording.hardest_pairs(&table)]);
});
