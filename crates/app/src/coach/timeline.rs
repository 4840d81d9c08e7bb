//! Works out, in slices, where a recorded game could still be won and which moves lost it.
//!
//! A *position* is a number of the log's events. Undos and shuffles part the log into lines of play,
//! each of which is bisected on its own.

use play::{SolverBudget, Winnability};
use rules::{Action, Board, Game, Pair};
use search::Review;

use crate::{Moment, Timeline};

/// How many pauses are pointed out, and the shortest that counts as one.
const PAUSES: usize = 3;
const SHORTEST_PAUSE_MS: u32 = 5000;

struct Line {
    /// An index into the boards that lines start from.
    start: usize,
    played: Vec<Pair>,
    /// The verdict after each number of moves. Empty until the line has been reviewed.
    verdicts: Vec<Option<bool>>,
}

pub(crate) struct GameReview {
    starts: Vec<Board>,
    lines: Vec<Line>,
    /// For each position, its line and how many of that line's moves lead to it.
    places: Vec<(usize, usize)>,
    /// For each position, the pair that was played in it.
    moves: Vec<Option<Pair>>,
    /// The positions that were thought over longest, each with the time.
    pauses: Vec<(usize, u32)>,
    reviewed: usize,
    /// The review of the next line, and the work that it has had.
    job: Option<(Review, u32)>,
}

impl GameReview {
    pub(crate) fn new(source: &Game) -> Self {
        let line = |start, played| Line { start, played, verdicts: Vec::new() };
        let mut game = Game::new(source.start().clone(), source.terms());
        let (mut starts, mut lines) = (vec![game.start().clone()], vec![line(0, Vec::new())]);
        let (mut places, mut moves, mut pauses) = (vec![(0, 0)], Vec::new(), Vec::new());
        for event in source.log() {
            let (depth, waited) =
                (game.undoable().len(), event.at_ms.saturating_sub(game.elapsed_ms()));
            if game.follow(event).is_err() {
                break;
            }
            pauses.extend((waited >= SHORTEST_PAUSE_MS).then_some((moves.len(), waited)));
            moves.push(if let Action::Play(pair) = event.action { Some(pair) } else { None });
            let last = lines.last_mut().expect("there is always a line");
            match event.action {
                Action::Play(pair) if last.played.len() == depth => last.played.push(pair),
                Action::Play(pair) if last.played[depth] != pair => {
                    let branch = line(last.start, [&last.played[..depth], &[pair]].concat());
                    lines.push(branch);
                }
                Action::Shuffle(_) | Action::Rescue(_) => {
                    lines.push(line(starts.len(), Vec::new()));
                    starts.push(game.board().clone());
                }
                _ => {}
            }
            places.push((lines.len() - 1, game.undoable().len()));
        }
        pauses.sort_by_key(|&(_, ms)| std::cmp::Reverse(ms));
        pauses.truncate(PAUSES);
        Self { starts, lines, places, moves, pauses, reviewed: 0, job: None }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.reviewed < self.lines.len()
    }

    pub(crate) fn think(&mut self, budget: SolverBudget) {
        let Some(line) = self.lines.get_mut(self.reviewed) else { return };
        let (review, spent) = self.job.get_or_insert_with(|| {
            let review = Review::new(&self.starts[line.start], &line.played);
            (review.expect("the game took these moves").with_memory(budget.memory), 0)
        });
        review.step(budget.slice);
        *spent += budget.slice;
        // A bisection decides several positions.
        if review.is_located() || *spent / 4 >= budget.position {
            line.verdicts =
                (0..=line.played.len()).map(|it| review.is_winnable_after(it)).collect();
            (self.reviewed, self.job) = (self.reviewed + 1, None);
        }
    }

    pub(crate) fn winnability(&self, position: usize) -> Winnability {
        let place = self.places.get(position);
        match place.and_then(|&(line, moves)| *self.lines[line].verdicts.get(moves)?) {
            Some(true) => Winnability::Winnable,
            Some(false) => Winnability::Lost,
            None => Winnability::Unknown,
        }
    }

    /// The pair that was played in a position, if it is proved to have lost the board.
    pub(crate) fn mistake_at(&self, position: usize) -> Option<Pair> {
        let verdicts = [position, position + 1].map(|it| self.winnability(it));
        self.moves.get(position)?.filter(|_| verdicts == [Winnability::Winnable, Winnability::Lost])
    }

    /// The first position after this one in which a mistake was made, going round at the end.
    pub(crate) fn next_mistake(&self, position: usize) -> Option<usize> {
        let later = position + 1..self.places.len();
        later.chain(0..=position).find(|&it| self.mistake_at(it).is_some())
    }

    /// Whether every position has its verdict.
    pub(crate) fn is_decided(&self) -> bool {
        (0..self.places.len()).all(|it| self.winnability(it) != Winnability::Unknown)
    }

    /// How long a position was thought over, if it is one of the longest pauses.
    pub(crate) fn pause_at(&self, position: usize) -> Option<u32> {
        self.pauses.iter().find(|&&(at, _)| at == position).map(|&(_, ms)| ms)
    }

    pub(crate) fn timeline(&self, position: usize) -> Timeline {
        let moment = |position| Moment {
            winnability: self.winnability(position),
            is_mistake: self.mistake_at(position).is_some(),
            is_long_pause: self.pause_at(position).is_some(),
        };
        Timeline { moments: (0..self.places.len()).map(moment).collect(), shown: position }
    }
}
