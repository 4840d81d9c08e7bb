//! The JSON form of an answer. Programs rely on these names: add fields, but never change one.

use std::collections::BTreeMap;

use rules::{Cell, Colour, Kind, Link, Mark, Pair, Pos};
use search::Verdict;
use serde::Serialize;

use super::{Finding, Report, outcome};

#[derive(Serialize)]
struct Record<'a> {
    rows: Vec<Vec<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<Marked>>,
    gravity: &'a str,
    edge: &'a str,
    code: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(flatten)]
    fields: Fields,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Fields {
    Dealt {
        seed: u64,
        solution: Vec<[u8; 4]>,
    },
    Level {
        id: String,
        number: u32,
        world: usize,
        par_ms: u32,
        solution: Vec<[u8; 4]>,
    },
    Puzzle {
        id: String,
        rating: u16,
        theme: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        world: Option<usize>,
        solution: Vec<[u8; 4]>,
    },
    Moves {
        moves: Vec<Move>,
    },
    Solved {
        #[serde(flatten)]
        answer: Answer,
        ms: f64,
    },
    Reviewed {
        fatal: Option<usize>,
        safe: Vec<[u8; 4]>,
        stuck: Vec<[u8; 2]>,
        reason: Option<String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        line: Vec<[u8; 4]>,
        undecided: bool,
    },
    Replayed {
        outcome: &'static str,
        score: u32,
        elapsed_ms: u32,
        tiles_left: usize,
        hints: u32,
        shuffles: u32,
        undos: u32,
        moves_undone: u32,
        replay: String,
    },
}

#[derive(Serialize)]
struct Marked {
    at: [u8; 2],
    mark: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fuse: Option<u8>,
}

#[derive(Serialize)]
struct Move {
    pair: [u8; 4],
    turns: u8,
    path: Vec<[i8; 2]>,
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum Answer {
    Winnable { solution: Vec<[u8; 4]> },
    Lost { reason: String },
    Unknown,
}

pub(super) fn line(report: &Report) -> String {
    let Report { file, board, .. } = report;
    let numbers = numbers(report);
    let number = |cell: &Cell| match cell {
        Cell::Empty => 0,
        Cell::Stone => -1,
        Cell::Tile(kind) => numbers[kind],
    };
    let marked = |(pos, mark): (Pos, Mark)| Marked {
        at: [pos.row, pos.column],
        mark: mark.name(),
        colour: mark.colour().map(Colour::number),
        fuse: mark.fuse(),
    };
    let rows = board.grid().cells().chunks(board.grid().columns());
    let lists_marks =
        board.has_marks() || matches!(report.finding, Finding::Level(_) | Finding::Puzzle(..));
    let record = Record {
        rows: rows.map(|row| row.iter().map(number).collect()).collect(),
        marks: lists_marks.then(|| board.marks().map(marked).collect()),
        gravity: board.gravity().name(),
        edge: board.edge().name(),
        code: board.code(&file.title),
        title: file.title.as_str(),
        fields: fields(report),
    };
    serde_json::to_string(&record).expect("numbers and strings are always JSON") + "\n"
}

/// Each kind's number: the input's own, if it names them all by positive numbers.
fn numbers(Report { file, board, .. }: &Report) -> BTreeMap<Kind, i64> {
    let usual: BTreeMap<Kind, i64> =
        board.grid().tiles().map(|(_, kind)| (kind, kind.index() as i64 + 1)).collect();
    let written = |&kind| Some((kind, file.name(kind).parse().ok().filter(|&number| number > 0)?));
    usual.keys().map(written).collect::<Option<_>>().unwrap_or(usual)
}

fn fields(report: &Report) -> Fields {
    let pair = |&Pair(a, b): &Pair| [a.row, a.column, b.row, b.column];
    let line = |line: &[Pair]| line.iter().map(pair).collect();
    match &report.finding {
        Finding::Dealt { seed, solution } => {
            Fields::Dealt { seed: *seed, solution: line(solution) }
        }
        Finding::Level(level) => Fields::Level {
            id: level.id(),
            number: level.number(),
            world: level.world().index() + 1,
            par_ms: level.par_ms(),
            solution: line(level.solution()),
        },
        Finding::Puzzle(puzzle, world) => Fields::Puzzle {
            id: puzzle.id.clone(),
            rating: puzzle.rating,
            theme: puzzle.theme.name(),
            world: world.map(|world| world.index() + 1),
            solution: line(&puzzle.solution),
        },
        Finding::Moves(moves) => {
            let entry = |(tiles, link): &(Pair, Link)| Move {
                pair: pair(tiles),
                turns: link.turns(),
                path: link.path().iter().map(|spot| [spot.row, spot.column]).collect(),
            };
            Fields::Moves { moves: moves.iter().map(entry).collect() }
        }
        Finding::Solved { verdict, reason, time } => Fields::Solved {
            answer: match verdict {
                Verdict::Winnable(solution) => Answer::Winnable { solution: line(solution) },
                Verdict::Lost(loss) => {
                    Answer::Lost { reason: report.reason(loss, reason.as_ref()) }
                }
                Verdict::Unknown => Answer::Unknown,
            },
            ms: time.as_micros() as f64 / 1000.0,
        },
        Finding::Reviewed(found) => {
            let cells = found.reason.iter().flat_map(|reason| &reason.cells);
            Fields::Reviewed {
                fatal: found.fatal.map(|(number, _)| number),
                safe: line(&found.safe),
                stuck: cells.map(|pos| [pos.row, pos.column]).collect(),
                reason: found.reason_in_words(),
                line: found.reason.as_ref().map(|reason| line(&reason.line)).unwrap_or_default(),
                undecided: found.undecided,
            }
        }
        Finding::Replayed(game) => Fields::Replayed {
            outcome: outcome(game),
            score: game.score(),
            elapsed_ms: game.elapsed_ms(),
            tiles_left: game.board().grid().tile_count(),
            hints: game.aids().hints,
            shuffles: game.aids().shuffles,
            undos: game.log().iter().map(times_undone).fold(0, u32::saturating_add),
            moves_undone: game.aids().undos,
            replay: game.code(&report.file.title),
        },
    }
}

/// A rewind is one event, however many moves it takes back.
fn times_undone(event: &rules::Event) -> u32 {
    match event.action {
        rules::Action::Undo(_) => 1,
        rules::Action::Forgotten(aids) => aids.undos,
        _ => 0,
    }
}
