//! Homework with no server: a link goes out, a short code comes back, and the codes make a class table.
//!
//! ```
//! use lianliankan_homework::{ClassTable, Homework, Outcome, Task, find_results};
//! use wordlist::List;
//!
//! let list = List::new(Default::default(), [["cat", "猫"], ["dog", "狗"], ["tea", "茶"]])?;
//! let homework = Homework::plain(list);
//! let outcome = Outcome { mistakes: 1, missed: vec![(0, 1), (2, 1)], ..Outcome::default() };
//! let code = homework.result(outcome).signed("Ann", 412, 1).unwrap().code();
//!
//! let found = find_results(&format!("[18:02] Ann: done! {code}"));
//! let mut task = Task::for_homework(&homework.list, &homework, None);
//! task.add_tries(&homework, found.into_iter().flat_map(|it| it.result));
//! let table = ClassTable::new(vec![&task], None);
//! assert_eq!(table.pupils[0].name, "Ann");
//! assert_eq!(table.hardest_pairs()[1].pair.sides, ["tea", "茶"]);
//! # Ok::<(), wordlist::ListError>(())
//! ```

mod csv_file;
mod day;
mod find;
mod gradebook;
mod homework;
mod html;
mod names;
mod printouts;
mod result;
mod roster;
mod table;
mod task;

pub use csv_file::csv_file;
pub use day::Day;
pub use find::{Found, find_results, has_results};
pub use gradebook::{Gradebook, TableId};
pub use homework::{Homework, Key};
pub use html::{escaped, html};
pub use names::{
    Class, MAX_NAME_CHARS, MAX_PUPILS, NamesError, clean_name, name_key, numbered, read_names,
    short_number,
};
pub use printouts::{Printout, Wording};
pub use result::{HomeworkResult, Outcome};
pub use table::{ClassTable, HardPair, Pupil, Status};
pub use task::{MissedPair, PupilResult, Task};
