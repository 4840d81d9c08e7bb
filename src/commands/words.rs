//! Prints a list of word pairs as it is read.

use std::path::Path;

use homework::Homework;
use import::{Import, Options, Wanted};
use rules::envelope::Envelope;
use serde::Serialize;
use wordlist::{
    Alternative, Choice, Doubt, Languages, Layout, List, ListError, MAX_BYTES, Note, Pair, Reading,
};

use crate::args::Format;
use crate::args::words::{ListFlags, Words};
use crate::console::Console;
use crate::failure::{Failure, Problem};
use crate::input;

#[derive(Serialize)]
struct Record<'a> {
    pairs: Vec<[&'a str; 2]>,
    notes: &'a [String],
    languages: &'a Languages,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    code: String,
}

pub(super) fn run(args: &Words) -> Result<(), Failure> {
    let mut console = Console::new(Format { json: args.json });
    let (list, notes) = read(&args.words, &args.list_flags)?;
    let notes = Vec::from_iter(notes.iter().map(remark));
    let pairs = list.pairs().iter().map(Pair::sides);
    if args.json {
        let (title, code) = (list.title.as_str(), list.code());
        let record = Record {
            pairs: pairs.collect(),
            notes: &notes,
            languages: &list.languages,
            title,
            code,
        };
        return console.write(&(serde_json::to_string(&record).expect("strings are JSON") + "\n"));
    }
    notes.iter().for_each(|note| console.note(note));
    console.write(&pairs.map(|sides| sides.join("\t") + "\n").collect::<String>())
}

/// The list in a file, code or link, with the notes on it.
pub(super) fn read(argument: &Path, flags: &ListFlags) -> Result<(List, Vec<Note>), Failure> {
    let (bytes, place) = input::bytes(argument, MAX_BYTES)?;
    let listed = reading(&bytes, flags).and_then(|reading| match flags.pictures {
        Some(language) => super::pictures::pictured(reading, flags, language),
        None => usable(reading),
    });
    let (mut list, notes) = listed.map_err(|problem| place.fails(problem))?;
    if let Some(languages) = &flags.languages {
        list.languages = languages.clone().map(Some);
    }
    Ok((list, notes))
}

fn reading(bytes: &[u8], flags: &ListFlags) -> Result<Reading, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(ListError::TooLarge.into());
    }
    let (list, encoding) = (flags.choice(), flags.encoding.clone());
    let options = Options { list, encoding, ..input::options(Wanted::List) };
    let list = match import::read(bytes, &options) {
        Import::List(mut reading) => {
            if let Ok(list) = &mut reading.list {
                list.guess_languages(&options.language);
            }
            return Ok(*reading);
        }
        Import::SharedList(list) => list,
        Import::Code(code) => {
            let homework = Envelope::find(&code).and_then(|it| Homework::unpack(&it));
            homework.map_err(Problem::NoList)?.list
        }
        other => return Err(Problem::of_unwanted(&other)),
    };
    // A list from a code comes with no notes, sheets or other ways to read it.
    Ok(Reading { list: Ok(list), ..ListError::TooFew.into() })
}

/// The list and its notes, or else the cause and the flag that mends it.
pub(super) fn usable(reading: Reading) -> Result<(List, Vec<Note>), Problem> {
    Err(match reading.list {
        Ok(list) => return Ok((list, reading.notes)),
        Err(ListError::NoSuchSheet(_)) if reading.sheets.is_empty() => Problem::NoSheets,
        Err(ListError::NoSuchSheet(name)) => Problem::NoSuchSheet(name, reading.sheets.join(", ")),
        Err(ListError::Unclear(doubt)) => {
            let offers = reading.alternatives.iter().map(|alternative| offer(alternative, doubt));
            Problem::Unclear(doubt, Vec::from_iter(offers).join("; "))
        }
        Err(error @ ListError::OneColumn) => Problem::OneColumn(error),
        Err(error) => error.into(),
    })
}

/// The flags that choose an alternative, and its first pair.
fn offer(alternative: &Alternative, doubt: Doubt) -> String {
    let Choice { sheet, separator, layout, columns, row_numbers, .. } = &alternative.choice;
    let word = |text: String| {
        let is_plain = text.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '-');
        if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
    };
    let flags = [
        sheet.clone().map(|name| format!("--sheet {}", word(name))),
        separator.as_ref().map(|separator| format!("--separator {}", word(separator.to_string()))),
        layout
            .filter(|&layout| layout != Layout::Down || doubt == Doubt::Layout)
            .map(|layout| format!("--layout {}", layout.name())),
        columns
            .filter(|&columns| columns != [0, 1] || doubt == Doubt::Columns)
            .map(|[question, answer]| format!("--columns {},{}", question + 1, answer + 1)),
        row_numbers.map(|are| format!("--row-numbers {}", if are { "yes" } else { "no" })),
    ];
    let flags = Vec::from_iter(flags.into_iter().flatten()).join(" ");
    let pair = alternative
        .pairs
        .first()
        .map(|[question, answer]| format!(" reads \"{question}\" with \"{answer}\""));
    flags + &pair.unwrap_or_default()
}

/// A note, with the flag that overrules it.
pub(super) fn remark(note: &Note) -> String {
    let remedy = match note {
        Note::Encoding(_) => "; if it looks wrong, give its --encoding",
        Note::Numbered => "; --row-numbers no keeps them",
        Note::Columns(_) => "; --columns takes others",
        Note::Sheets { .. } => "; --sheet takes another",
        Note::SideBySide | Note::Across => "; --layout down says otherwise",
        Note::Markup => "; --markup no keeps it",
        Note::Header(_) => "; --header no says otherwise",
        Note::Title(_)
        | Note::OneSided(_)
        | Note::TooLong(_)
        | Note::Repeated(_)
        | Note::NoPair(_)
        | Note::Hidden(_)
        | Note::Continued(_)
        | Note::NoPicture(_) => "",
    };
    format!("{note}{remedy}")
}
