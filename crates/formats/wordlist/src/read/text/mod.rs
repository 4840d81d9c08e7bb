//! Makes tables of a text, one for each way that it might be cut.

mod cards;
mod delimited;
mod markers;
mod preamble;
mod typed;

use preamble::Preamble;

use super::content::{is_section, script, usual_script};
use super::judge::Candidate;
use super::layout;
use super::markup::{self, Markup};
use super::table::{Cut, MAX_ROWS, Record, Row, SAMPLE_ROWS, Style, Table, percent};
use crate::read::line::{self, CLEAR_MARKS, DELIMITERS, WEAK_MARKS, WIDE_GAPS};
use crate::{Choice, Layout, MAX_CELLS, MAX_CHARS, Separator};

/// Separators are judged by at most this much of a text.
const SAMPLE_BYTES: usize = 32 << 10;

pub(super) struct Text {
    /// Without its preamble and its bullets, but with every line in its place.
    body: String,
    /// The same without the numbers that start its lines, if it has such.
    unnumbered: Option<String>,
    preamble: Preamble,
    is_markdown: bool,
    /// The rows that are hidden, if it is a workbook's column.
    hidden: Vec<usize>,
}

impl Text {
    pub(super) fn new(text: &str, choice: &Choice) -> Self {
        let preamble = Preamble::of(text);
        let rest = text.splitn(preamble.lines + 1, '\n').nth(preamble.lines).unwrap_or_default();
        // Quizlet can put a semicolon between cards, and write them all on one line.
        let is_one_line = preamble.lines == 0
            && !rest.trim().contains('\n')
            && sample(rest).split(';').next().and_then(line::known_pair).is_some();
        let rest = if is_one_line { rest.replace(';', "\n") } else { rest.into() };
        let rest = markup::without_front_matter(rest);
        let is_markdown = markup::is_markdown(sample(&rest));
        // `**cat:** chat` has its separator inside the bold type.
        let rest =
            if is_markdown { rest.replace(":** ", "**: ").replace("：**", "**：") } else { rest };
        let body = "\n".repeat(preamble.lines) + &markers::without_bullets(&rest);
        let unnumbered = markers::without_numbers(&body, choice.row_numbers);
        Self { body, unnumbered, preamble, is_markdown, hidden: Vec::new() }
    }

    /// The lines of a table that has a whole pair in each cell of its one column.
    pub(super) fn of_one_column(table: &Table, choice: &Choice) -> Option<Self> {
        let lines = table.rows.last()?.line;
        let is_dense = lines <= 4 * table.rows.len() + 20;
        if table.columns().len() != 1 || !table.unsaved.is_empty() || table.is_overfull || !is_dense
        {
            return None;
        }
        let mut text = vec![""; lines + 1];
        for row in &table.rows {
            *text.get_mut(row.line.checked_sub(1)?)? = row.filled().next()?;
        }
        Some(Self { hidden: table.hidden.clone(), ..Self::new(&text.join("\n"), choice) })
    }

    /// Those that might cut it, from the likeliest.
    pub(super) fn separators(&self) -> Vec<Separator> {
        let sample = sample(&self.body);
        let marks = DELIMITERS.iter().chain(&CLEAR_MARKS).chain(&WIDE_GAPS).chain(&WEAK_MARKS);
        let mut found = Vec::new();
        for &mark in marks.filter(|mark| sample.contains(**mark)) {
            found.push(Separator::Mark(mark.into()));
            if matches!(mark, "," | ";")
                && lines(sample).any(|(_, line)| line.matches(mark).nth(1).is_some())
            {
                found.push(Separator::First(mark.into()));
            }
        }
        let cuts =
            |cut: fn(&str) -> Option<[&str; 2]>| lines(sample).any(|(_, line)| cut(line).is_some());
        found.extend(cuts(typed::at_dictionary_label).then_some(Separator::Dictionary));
        found.extend(cuts(line::at_script).then_some(Separator::Script));
        found.push(Separator::Lines);
        found
    }

    /// The table that each way to cut it makes of its first lines.
    pub(super) fn samples(&self, separators: &[Separator], choice: &Choice) -> Vec<Table> {
        let given = choice.separator.as_ref().or(self.preamble.separator.as_ref());
        let numberings: &[_] = match (&self.unnumbered, choice.row_numbers) {
            (None, _) => &[None],
            (Some(_), None) => &[Some(true), Some(false)],
            (Some(_), chosen) => &[chosen],
        };
        let may_be_side_by_side = matches!(layout::wanted(choice), None | Some(Layout::SideBySide));
        let layouts: &[_] = if may_be_side_by_side { &[false, true] } else { &[false] };
        let mut tables = Vec::new();
        for separator in given.map_or(separators, std::slice::from_ref) {
            for &row_numbers in numberings {
                for &is_side_by_side in layouts {
                    let separator = separator.clone();
                    let cut = Cut { separator, is_side_by_side, row_numbers, handicap: 0 };
                    let text = sample(self.lines(&cut));
                    tables.extend(self.table(text, cut, given.is_some(), choice));
                }
            }
        }
        tables
    }

    /// The whole of it as a table. With no cut, each line is one cell.
    pub(super) fn whole(&self, cut: Option<&Cut>, choice: &Choice) -> Table {
        let table = cut.and_then(|cut| self.table(self.lines(cut), cut.clone(), true, choice));
        table.unwrap_or_else(|| {
            Table::of(lines(&self.body).map(|(number, line)| Row::new(number, [line])))
        })
    }

    /// Its lines that hold something, with their numbers, and without those that count them.
    pub(super) fn items(&self, choice: &Choice) -> impl Iterator<Item = (usize, &str)> {
        let unnumbered = self.unnumbered.as_deref().filter(|_| choice.row_numbers != Some(false));
        lines(unnumbered.unwrap_or(&self.body))
    }

    /// Whether it is sentences, which its best candidate merely cuts at a comma or a space.
    pub(super) fn is_prose(&self, best: Option<&Candidate>) -> bool {
        let is_sentence = |(_, line): (usize, &str)| {
            let words = line.split(' ').count() + line.matches(|c| c >= '\u{3000}').count() / 2;
            words >= 10 || words >= 6 && line.trim_end().ends_with(['.', '。', '!'])
        };
        let is_weak = |best: &Candidate| {
            let scripts =
                [0, 1].map(|side| usual_script(best.pairs.iter().map(|pair| &*pair[side])));
            let is_short =
                percent(&best.pairs, |[question, _]| question.split(' ').count() < 4) > 80;
            let is_cut_well = best.cut.as_ref().is_some_and(|cut| {
                cut.handicap < 12 || is_short && best.unused < 20 && best.cost.faults == 0
            });
            !is_cut_well && scripts[0].0 == scripts[1].0 || best.unused > 50
        };
        percent(lines(sample(&self.body)), is_sentence) > 50 && best.is_none_or(is_weak)
    }

    fn lines(&self, cut: &Cut) -> &str {
        self.unnumbered.as_deref().filter(|_| cut.row_numbers == Some(true)).unwrap_or(&self.body)
    }

    /// `None` if the text cannot be cut so, or is unlikely to be and nobody insists.
    fn table(&self, text: &str, mut cut: Cut, insists: bool, choice: &Choice) -> Option<Table> {
        let (mut records, handicap) = match &cut.separator {
            _ if cut.is_side_by_side => typed::several(text, &cut.separator)?,
            Separator::Lines => cards::records(text, insists)?,
            Separator::Mark(mark) if DELIMITERS.contains(&mark.as_str()) => {
                delimited::records(text, mark)
            }
            separator => typed::records(text, separator),
        };
        cut.handicap = handicap + usual_handicap(&cut.separator);
        let mut table = Table {
            reserved: self.preamble.reserved.clone(),
            hidden: self.hidden.clone(),
            ..Table::default()
        };
        records
            .retain(|(_, cells)| cells.iter().any(|cell| !cell.trim_matches(is_stroke).is_empty()));
        if self.preamble.separator.is_none() && cut.separator != Separator::Lines {
            table.continued = join_continued(&mut records);
            cut.handicap += 12 * table.continued.len() as i32 / records.len().max(1) as i32;
            cut.handicap += cut_strays(&mut records, &cut.separator) * 40 / 100;
        }
        let is_html = choice.markup.or(self.preamble.is_html);
        let markup =
            Markup::of(&records, is_html, self.is_markdown && choice.markup != Some(false));
        table.markup =
            markup.verdict().filter(|_| self.preamble.is_html.is_none() || choice.markup.is_some());
        let mut cells_left = MAX_CELLS;
        for (line, cells) in markup::without_cloze(records, &self.preamble.reserved) {
            let is_remark = matches!(&cells[..], [line] if is_remark(line));
            let row = Row::new(line, cells.iter().map(|cell| markup.shown(cell)));
            cells_left = cells_left.saturating_sub(row.cells.len());
            table.push(row.with(if is_remark { Style::Remark } else { Style::Plain }));
            table.is_overfull |= cells_left == 0;
            if table.is_overfull {
                break;
            }
        }
        table.cut = Some(cut);
        Some(table)
    }
}

/// How much less likely than a tab a separator is, where both fit a text.
fn usual_handicap(separator: &Separator) -> i32 {
    match separator {
        Separator::Mark(mark) | Separator::First(mark) => match mark.as_str() {
            "\t" => -10,
            "|" => -4,
            ";" => 0,
            "," | "=>" | "->" | "→" | "::" => 4,
            "=" | "＝" | " - " | " – " | " -- " | "—" => 8,
            "：" | ": " | " / " => 11,
            "  " | "\u{3000}" => 12,
            " " => 36,
            "，" | "；" => 28,
            _ => 31,
        },
        Separator::Lines => 0,
        Separator::Dictionary => 17,
        Separator::Script => 22,
    }
}

/// Whether a candidate cuts enough lines to be worth a question. Most lines of any text have a space.
pub(super) fn is_plausible(candidate: &Candidate) -> bool {
    let is_weak = candidate.cut.as_ref().is_some_and(|cut| usual_handicap(&cut.separator) > 11);
    if is_weak {
        candidate.unused < 45 && candidate.pairs.len() > 1
    } else {
        candidate.unused < 90 || candidate.cut.is_none()
    }
}

/// The first lines of a text.
fn sample(text: &str) -> &str {
    let start = text.len() - text.trim_start_matches('\n').len();
    let text = &text[..text.floor_char_boundary(start + SAMPLE_BYTES)];
    let mut ends =
        text.match_indices('\n').filter(|&(at, _)| !text[..at].ends_with('\n') && at > 0);
    ends.nth(SAMPLE_ROWS).map_or(text, |(end, _)| &text[..end])
}

/// The lines that hold something, with their numbers. There is no use for more than a list of
/// cards can have.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).take(4 * MAX_ROWS)
}

/// A comment, or the start of a section as Pleco and Markdown write it.
pub(super) fn is_remark(line: &str) -> bool {
    let heading =
        line.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' '));
    line.starts_with("//")
        || line.starts_with("```")
        || heading.is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

/// Of a table's rule, or of a line that is typed across the page.
fn is_stroke(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '-' | ':' | '=' | '_')
}

/// Joins each line that goes on with an answer to it, as Quizlet writes a definition of two lines,
/// and gives their numbers.
fn join_continued(records: &mut Vec<Record>) -> Vec<usize> {
    let pairs =
        Vec::from_iter(records.iter().take(SAMPLE_ROWS).filter(|(_, cells)| cells.len() == 2));
    if pairs.len() < 2 || records.iter().all(|(_, cells)| cells.len() > 1) {
        return Vec::new();
    }
    let scripts = [0, 1].map(|side| usual_script(pairs.iter().map(|(_, cells)| &*cells[side])).0);
    let words = |text: &str| text.split_whitespace().count();
    let longest_question = pairs.iter().map(|(_, cells)| words(&cells[0])).max().unwrap_or(0);
    let has_long_answers = pairs.iter().any(|(_, cells)| words(&cells[1]) > 1);
    let goes_on = |answer: &str, line: &str| {
        let is_heading = is_remark(line) || is_section(line) || line.ends_with([':', '：']);
        let is_other_pair = line::at_any_mark(line).is_some_and(|[one, other]| {
            script(one) != script(other) && !line::is_part_of_speech(one)
                || CLEAR_MARKS.iter().any(|mark| line.contains(mark))
        });
        let is_like_answer = match scripts[0] == scripts[1] {
            _ if scripts[1].is_none() => false,
            false => script(line) == scripts[1],
            true => {
                answer.trim_end().ends_with([',', ';'])
                    || line.ends_with('.')
                        && answer.ends_with('.')
                        && words(line) > longest_question
                    || line.starts_with(['(', ' ']) && !answer.is_empty()
                    || has_long_answers
                        && words(line) > longest_question
                        && !line.starts_with(char::is_uppercase)
            }
        };
        is_like_answer && !is_heading && !is_other_pair && answer.len() < 4 * MAX_CHARS
    };
    let (mut joined, mut last_line) = (Vec::new(), 0);
    records.dedup_by(|(number, cells), (start, above)| {
        let is_next = *number == last_line.max(*start) + 1;
        let ([line], [_, answer]) = (&cells[..], &mut above[..]) else { return false };
        let is_joined = is_next && !answer.trim().is_empty() && goes_on(answer, line);
        if is_joined {
            answer.extend([" ", line]);
            joined.push(*number);
            last_line = *number;
        }
        is_joined
    });
    joined
}

/// Cuts the lines that are typed in another way than most, and gives their percentage.
fn cut_strays(records: &mut [Record], separator: &Separator) -> i32 {
    let with = |width| records.iter().filter(|(_, cells)| cells.len() == width).count();
    if *separator == Separator::Mark("\t".into())
        || with(2) <= with(1)
        || 2 * with(2) <= records.len() - with(1)
    {
        return 0;
    }
    let sides = |cells: &[String]| match cells {
        [line] if !is_remark(line) && !is_section(line) => {
            line::at_any_mark(line).map(|sides| sides.map(String::from))
        }
        _ => None,
    };
    // A first line that is alone in its style is a title: `Fruit: week 1`.
    if !records.iter().skip(1).any(|(_, cells)| sides(cells).is_some()) {
        return 0;
    }
    percent(records, |(_, cells)| sides(cells).map(|sides| *cells = sides.into()).is_some())
}
