//! Reads cards that give each side a line of its own, as a table does when it is pasted cell by cell.

use super::{Record, is_remark, is_stroke, lines};
use crate::fold;
use crate::read::content::{is_section, script};
use crate::read::header::has_names;
use crate::read::table::{Row, percent};

type NumberedLine<'a> = (usize, &'a str);

/// The records, and what speaks against them. `None` if nothing shows that the lines are cards, and
/// nobody insists.
pub(super) fn records(text: &str, insists: bool) -> Option<(Vec<Record>, i32)> {
    let all = lines(text).filter(|(_, line)| {
        !line.chars().all(|symbol| is_stroke(symbol) || ",;|".contains(symbol))
    });
    let (remarks, lines): (Vec<NumberedLine>, Vec<NumberedLine>) =
        all.partition(|(_, line)| is_remark(line));
    let (mut records, handicap) = (labelled(&lines).map(|records| (records, -20)))
        .or_else(|| in_blocks(&lines).map(|records| (records, 15)))
        .or_else(|| alternating(&lines).map(|records| (records, 15)))
        .or_else(|| insists.then(|| (lines.chunks(2).map(record).collect(), 0)))?;
    records.extend(remarks.chunks(1).map(record));
    records.sort_by_key(|(line, _)| *line);
    Some((records, handicap))
}

fn record(lines: &[NumberedLine]) -> Record {
    (lines[0].0, lines.iter().map(|(_, line)| line.trim().into()).collect())
}

/// `Q: …` and `A: …`, whatever the two labels are.
fn labelled(lines: &[NumberedLine]) -> Option<Vec<Record>> {
    let split = |line: &'_ str| {
        let at = line.find([':', '：', '.', ')']).filter(|&at| at < 24)?;
        let label = fold(line[..at].trim_matches(|symbol: char| !symbol.is_alphabetic()));
        let text = line[at..].chars().skip(1).collect::<String>();
        let is_label = !label.is_empty()
            && !line[..at].contains(['\t', ',', ';'])
            && (line[at..].starts_with([':', '：']) || ["q", "a"].contains(&label.as_str()));
        is_label.then(|| (label, text.trim_start_matches('*').trim().to_owned()))
    };
    let sides = Vec::from_iter(lines.iter().map(|(_, line)| split(line)));
    let count = |label: &str| sides.iter().flatten().filter(|(other, _)| other == label).count();
    let mut labels =
        sides.iter().flatten().take(6).map(|(label, _)| label).filter(|label| count(label) > 1);
    let question = labels.next()?;
    let answer = labels.find(|label| *label != question)?;
    if 2 * (count(question) + count(answer)) <= lines.len() {
        return None;
    }
    let mut records: Vec<Record> = Vec::new();
    let mut previous = 0;
    for (&(number, line), side) in lines.iter().zip(&sides) {
        let card = records.last_mut().map(|(_, cells)| cells).filter(|cells| cells.len() > 1);
        match (side, card) {
            (Some((label, text)), _) if label == question => {
                records.push((number, vec![text.clone(), String::new()]))
            }
            (Some((label, text)), Some(card)) if label == answer && card[1].is_empty() => {
                card[1].clone_from(text)
            }
            (Some((_, text)), Some(card)) if !card[1].is_empty() => card.push(text.clone()),
            (_, Some(card)) if number == previous + 1 => {
                let open = usize::from(!card[1].is_empty());
                card[open].extend([" ", line]);
            }
            _ => records.push((number, vec![line.into()])),
        }
        previous = number;
    }
    Some(records)
}

/// Cards of two or three lines, with blank lines between them.
fn in_blocks(lines: &[NumberedLine]) -> Option<Vec<Record>> {
    let blocks = Vec::from_iter(lines.chunk_by(|one, next| one.0 + 1 == next.0));
    let cards = Vec::from_iter(blocks.iter().filter(|block| block.len() > 1));
    let share = |height| percent(&cards, |block| block.len() == height);
    let has_two_scripts =
        percent(&cards, |block| block.iter().any(|(_, line)| script(line) != script(block[0].1)))
            > 80;
    let is_regular =
        share(2) >= 60 && share(2) + share(3) == 100 || share(3) > 80 && has_two_scripts;
    let card = |block: &&[NumberedLine]| match block {
        // A definition of two lines.
        [first, second, third] if share(2) >= 60 => {
            record(&[*first, (second.0, &format!("{} {}", second.1, third.1))])
        }
        _ => record(block),
    };
    (cards.len() > 1 && 2 * cards.len() > blocks.len() && is_regular)
        .then(|| blocks.iter().map(card).collect())
}

/// Lines that take turns, in their scripts, as questions and answers, or under a header.
fn alternating(lines: &[NumberedLine]) -> Option<Vec<Record>> {
    let sort = |(_, line): &NumberedLine| {
        (script(line), line.trim_end().ends_with(['?', '？']), line.starts_with([' ', '\t']))
    };
    let takes_turns = |lines: &[NumberedLine], height: usize| {
        let cards = lines.chunks_exact(height);
        let Some(model) = cards.clone().nth(1) else { return false };
        let is_like_model =
            |card: &[NumberedLine]| card.iter().map(sort).eq(model.iter().map(sort));
        let is_headed = has_names(&Row::new(0, lines[..height].iter().map(|(_, line)| line)));
        let has_sorts = model.iter().any(|line| sort(line) != sort(&model[0]));
        // One missing line would shift every pair after it, so each card must fit.
        cards.remainder().is_empty()
            && (has_sorts && cards.skip(is_headed.into()).all(is_like_model)
                || is_headed && !has_sorts)
    };
    let starts = [0, 1].into_iter().filter(|&start| start < lines.len());
    let (start, height) = starts
        .filter(|&start| start == 1 || !is_section(lines[0].1))
        .flat_map(|start| [(start, 2), (start, 3)])
        .find(|&(start, height)| takes_turns(&lines[start..], height))?;
    Some(lines[..start].chunks(1).chain(lines[start..].chunks(height)).map(record).collect())
}
