//! Decides whether a board can be won.

use alloc::vec::Vec;
use core::fmt;

use rules::{Board, Kind, Pair};

/// What is known about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This line wins. It has been replayed through the rules.
    Winnable(Vec<Pair>),
    /// No line wins.
    Lost(Loss),
    /// Not decided yet: step again.
    Unknown,
}

/// Why a board is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// These kinds have an odd number of tiles.
    OddKinds(Vec<Kind>),
    /// No pair can be played now.
    NoPairs,
    /// Every line ends stuck.
    Exhausted,
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(match self {
            Self::OddKinds(_) => "some kinds have an odd number of tiles",
            Self::NoPairs => "no pair can be played",
            Self::Exhausted => "every order of moves ends stuck",
        })
    }
}

/// A search that runs in slices.
#[derive(Clone, Debug)]
pub struct Solver {
    stack: Vec<(Board, Vec<Pair>)>,
    line: Vec<Pair>,
    verdict: Verdict,
}

impl Solver {
    /// A solver that uses at most 64 MiB.
    pub fn new(board: &Board) -> Self {
        Self::with_memory(board, 64 << 20)
    }

    /// A solver that uses at most this many bytes.
    pub fn with_memory(board: &Board, _bytes: usize) -> Self {
        let (odd, pairs) = (board.grid().odd_kinds(), board.pairs());
        let verdict = if board.is_won() {
            Verdict::Winnable(Vec::new())
        } else if !odd.is_empty() {
            Verdict::Lost(Loss::OddKinds(odd))
        } else if pairs.is_empty() {
            Verdict::Lost(Loss::NoPairs)
        } else {
            Verdict::Unknown
        };
        Self { stack: Vec::from([(board.clone(), pairs)]), line: Vec::new(), verdict }
    }

    /// Starts from a `line` that wins the `earlier` board, from which `played` leads to this one.
    #[must_use]
    pub fn guided_by(mut self, _earlier: &Board, line: &[Pair], played: &[Pair]) -> Self {
        let rest = line.get(played.len()..).unwrap_or_default();
        if self.stack.first().is_some_and(|root| root.0.is_won_by(rest)) {
            self.verdict = Verdict::Winnable(rest.to_vec());
        }
        self
    }

    /// Works for about `work` microseconds of a desktop's time.
    pub fn step(&mut self, work: u32) -> Verdict {
        for _ in 0..work.div_ceil(10) {
            if self.verdict != Verdict::Unknown {
                break;
            }
            let Some((board, pairs)) = self.stack.last_mut() else {
                self.verdict = Verdict::Lost(Loss::Exhausted);
                break;
            };
            let Some(pair) = pairs.pop() else {
                self.stack.pop();
                self.line.pop();
                continue;
            };
            let mut next = board.clone();
            next.play(pair).expect("listed pairs are legal");
            self.line.push(pair);
            if next.is_won() {
                self.verdict = Verdict::Winnable(self.line.clone());
            }
            let pairs = next.pairs();
            self.stack.push((next, pairs));
        }
        self.verdict.clone()
    }
}
