//! The arguments of `words`.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, ValueHint};
use wordlist::{Choice, LanguageTag, Layout, Separator};

/// Print a list of word pairs as it is read
#[derive(Args)]
#[command(after_help = "\
Examples:
  lianliankan words unit-3.xlsx --sheet 'Week 2'
  lianliankan words hsk1.txt --columns 1,5 --json
  lianliankan words fruit.txt --pictures en
  printf 'apple - 苹果\\npear - 梨\\n' | lianliankan words -")]
pub(crate) struct Words {
    /// Text, CSV, JSON, Markdown, a workbook, a list's code or link, or - for standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) words: PathBuf,
    /// Print one JSON object, with the pairs and the notes
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) list_flags: ListFlags,
}

#[derive(Args, Default)]
#[group(requires = "words", multiple = true)]
#[command(next_help_heading = "To overrule a guess about the list")]
pub(crate) struct ListFlags {
    /// The columns of the questions and the answers, from 1
    #[arg(long, value_name = "A,B", value_parser = columns)]
    pub(crate) columns: Option<[usize; 2]>,
    /// The sheet of a workbook
    #[arg(long, value_name = "NAME")]
    pub(crate) sheet: Option<String>,
    /// What parts the sides: tab, comma, first-comma, semicolon, bar, colon, dash, space, spaces,
    /// script, dictionary, lines, or the text itself
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = separator)]
    pub(crate) separator: Option<Separator>,
    /// Which way the list runs: down, side-by-side or across
    #[arg(long, value_parser = layout)]
    pub(crate) layout: Option<Layout>,
    /// The encoding of a text, such as gbk, euc-kr or windows-1252
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub(crate) encoding: Option<String>,
    /// Whether the first row names the columns
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub(crate) header: Option<bool>,
    /// Whether the numbers that start the rows only count them
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub(crate) row_numbers: Option<bool>,
    /// Whether HTML and Markdown in the cells are formatting, rather than words to learn
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub(crate) markup: Option<bool>,
    /// Read one column of words in this language (en, zh, de…), and pair each with its emoji
    #[arg(long, value_name = "LANG", value_parser = picture_language)]
    pub(crate) pictures: Option<emoji::Language>,
    /// The languages of the questions and the answers, such as fr,en or ja,zh-Hant
    #[arg(long, value_name = "A,B", value_parser = languages)]
    pub(crate) languages: Option<[LanguageTag; 2]>,
}

impl ListFlags {
    pub(crate) fn choice(&self) -> Choice {
        Choice {
            sheet: self.sheet.clone(),
            separator: self.separator.clone(),
            layout: self.layout,
            columns: self.columns,
            header: self.header,
            row_numbers: self.row_numbers,
            markup: self.markup,
            lines: None,
        }
    }
}

fn picture_language(tag: &str) -> Result<emoji::Language, String> {
    emoji::Language::from_tag(tag).ok_or_else(|| {
        let tags = Vec::from_iter(emoji::Language::all().map(emoji::Language::tag));
        format!("pictures have names in {}", tags.join(", "))
    })
}

fn separator(text: &str) -> Result<Separator, &'static str> {
    let is_usable = !text.is_empty() && !text.contains(['\n', '\r']);
    text.parse()
        .ok()
        .filter(|_| is_usable)
        .ok_or("write a name such as tab or lines, or the text itself")
}

fn layout(text: &str) -> Result<Layout, &'static str> {
    let known = Layout::ALL.into_iter().find(|layout| layout.name().eq_ignore_ascii_case(text));
    known.ok_or("write down, side-by-side or across")
}

fn encoding(name: &str) -> Result<String, &'static str> {
    let known = import::is_encoding(name).then(|| name.into());
    known.ok_or(
        "write the name of an encoding, such as gbk, big5, shift_jis, euc-kr or windows-1252",
    )
}

fn languages(text: &str) -> Result<[LanguageTag; 2], &'static str> {
    text.split_once([',', '，'])
        .and_then(|(question, answer)| Some([question.parse().ok()?, answer.parse().ok()?]))
        .ok_or("write two language tags, such as fr,en or pt-BR,zh-Hant")
}

/// Reads two columns such as `1,3` or `A,C`, as indices from 0.
fn columns(text: &str) -> Result<[usize; 2], &'static str> {
    let column = |text: &str| match text.trim().as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some((letter.to_ascii_uppercase() - b'A').into())
        }
        _ => text.trim().parse::<usize>().ok()?.checked_sub(1),
    };
    text.split_once([',', '，'])
        .and_then(|(question, answer)| Some([column(question)?, column(answer)?]))
        .filter(|[question, answer]| question != answer)
        .ok_or("write two different columns, counted from 1, such as 1,3")
}
