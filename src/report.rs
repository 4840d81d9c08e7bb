//! One board's answer, for programs and for people.
//!
//! The text for people is a board file: all but the board stands in comments, so it reads back in.

mod json;
mod review;

use std::time::Duration;

use boardfile::BoardFile;
use journey::{Level, World};
use puzzles::Puzzle;
pub(crate) use review::Reviewed;
use rules::{Board, Cell, Game, Kind, Link, Outcome, Pair, Title};
use search::{Deal, Loss, Reason, Verdict};

pub(crate) struct Report {
    /// Holds the settled grid and marks.
    file: BoardFile,
    board: Board,
    finding: Finding,
}

pub(crate) enum Finding {
    Dealt {
        seed: u64,
        solution: Vec<Pair>,
    },
    Moves(Vec<(Pair, Link)>),
    Solved {
        verdict: Verdict,
        reason: Option<Reason>,
        time: Duration,
    },
    Replayed(Box<Game>),
    Reviewed(Box<Reviewed>),
    Level(Box<Level>),
    /// A trial has a world.
    Puzzle(Box<Puzzle>, Option<World>),
}

impl Report {
    pub(crate) fn new(mut file: BoardFile, board: Board, finding: Finding) -> Self {
        file.grid.clone_from(board.grid());
        file.marks = board.marks().collect();
        Self { file, board, finding }
    }

    pub(crate) fn of_deal(file: BoardFile, dealt: Deal, seed: u64) -> Self {
        Self::new(file, dealt.board, Finding::Dealt { seed, solution: dealt.solution })
    }

    /// For a board that came from no file.
    pub(crate) fn of_board(title: Title, board: Board, finding: Finding) -> Self {
        Self::new(BoardFile::of(title, &board), board, finding)
    }

    /// One line of JSON.
    pub(crate) fn json(&self) -> String {
        json::line(self)
    }

    /// A board file with the finding in its comments.
    pub(crate) fn text(&self) -> String {
        let comments: String =
            self.text_finding().iter().map(|line| format!("// {line}\n")).collect();
        format!("{:#}\n{comments}", self.file)
    }

    fn text_finding(&self) -> Vec<String> {
        let code = || format!("code: {}", self.board.code(&self.file.title));
        match &self.finding {
            Finding::Dealt { seed, .. } => {
                vec![format!("seed: {seed}"), code()]
            }
            Finding::Level(level) => {
                vec![
                    format!("level {}: {}", level.number(), level.id()),
                    format!("par: {}", clock(level.par_ms())),
                    code(),
                ]
            }
            Finding::Puzzle(puzzle, _) => {
                vec![
                    format!("id: {}", puzzle.id),
                    format!("theme: {}", puzzle.theme.name()),
                    format!("rating: {} (from simulated players)", puzzle.rating),
                    code(),
                ]
            }
            Finding::Moves(moves) => {
                let entry = |(pair, link): &(Pair, Link)| {
                    let kind = self.board.grid().get(pair.0).and_then(Cell::kind);
                    let name = self.file.name(kind.unwrap_or_default());
                    let turns = count(link.turns().into(), "turn");
                    format!("  {:9}  {turns:7}  kind {name}", pair.to_string())
                };
                let heading = count(moves.len(), "legal pair");
                [heading].into_iter().chain(moves.iter().map(entry)).collect()
            }
            Finding::Solved { verdict, reason, time } => {
                let ms = time.as_secs_f64() * 1000.0;
                match verdict {
                    Verdict::Winnable(line) => {
                        let moves = count(line.len(), "move");
                        let heading = format!("winnable in {moves} (found in {ms:.1} ms)");
                        [heading].into_iter().chain(numbered(line)).collect()
                    }
                    Verdict::Lost(loss) => {
                        let reason = self.reason(loss, reason.as_ref());
                        vec![format!("lost: {reason} (found in {ms:.1} ms)")]
                    }
                    Verdict::Unknown => {
                        vec![format!(
                            "unknown after {ms:.0} ms: a larger --budget-ms may decide it"
                        )]
                    }
                }
            }
            Finding::Reviewed(reviewed) => reviewed.text(),
            Finding::Replayed(game) => {
                let aids = game.aids();
                let left = count(game.board().grid().tile_count(), "tile");
                vec![
                    format!(
                        "{}, {left} left; every move is legal",
                        outcome(game).replace('-', " ")
                    ),
                    format!("score: {}", game.score()),
                    format!("time: {}", clock(game.elapsed_ms())),
                    format!(
                        "help: {}, {}, {}",
                        count(aids.hints as usize, "hint"),
                        count(aids.shuffles as usize, "shuffle"),
                        count(aids.undos as usize, "undo"),
                    ),
                ]
            }
        }
    }

    fn reason(&self, loss: &Loss, reason: Option<&Reason>) -> String {
        match (loss, reason.filter(|reason| !reason.cells.is_empty())) {
            (Loss::OddKinds(kinds), _) => odd_kinds(&self.file, kinds),
            (_, Some(reason)) => format!("{loss}: {}", review::in_words(reason)),
            (_, None) => loss.to_string(),
        }
    }
}

/// Says that these kinds have an odd count, in the file's own names.
pub(crate) fn odd_kinds(file: &BoardFile, kinds: &[Kind]) -> String {
    let names: Vec<String> = kinds.iter().map(|&kind| file.name(kind)).collect();
    let (noun, verb) = if names.len() > 1 { ("kinds", "have") } else { ("kind", "has") };
    format!("{noun} {} {verb} an odd number of tiles", listed(&names))
}

fn outcome(game: &Game) -> &'static str {
    match game.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::OutOfTime) => "out-of-time",
        None => "unfinished",
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Such as "2:05".
fn clock(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// Such as "A, B and C".
fn listed(names: &[String]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// A line of moves, five across.
fn numbered(line: &[Pair]) -> Vec<String> {
    let entry = |(pair, number): (&Pair, usize)| format!("{number:3}. {:9}", pair.to_string());
    let entries: Vec<String> = line.iter().zip(1..).map(entry).collect();
    entries.chunks(5).map(|row| row.join(" ").trim_end().into()).collect()
}
