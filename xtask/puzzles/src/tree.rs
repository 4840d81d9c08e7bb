//! Every position that play can reach from a small board, so that chances are exact.

use std::collections::HashMap;

use rules::{Board, Cell, Gravity, Mark, Pair, Pos};

/// How well a pair catches the eye with no turn, one and two.
const BY_TURNS: [f64; 3] = [1.0, 0.7, 0.5];
/// Tiles this many cells further apart than neighbours catch it half as well.
const HALVING_DISTANCE: f64 = 5.0;

pub(crate) struct Move {
    pub(crate) pair: Pair,
    /// How well it catches the eye, up to 1.
    pub(crate) appeal: f64,
    /// The index of the position that it leads to.
    pub(crate) to: usize,
}

pub(crate) struct Node {
    pub(crate) board: Board,
    pub(crate) moves: Vec<Move>,
    /// The chance that random play wins from here.
    pub(crate) chance: f64,
    /// If it is lost, how many moves one must look ahead to see that.
    pub(crate) lost_in: Option<u8>,
}

pub(crate) struct Tree {
    /// Each comes after all that it leads to.
    pub(crate) nodes: Vec<Node>,
}

impl Tree {
    /// `None` if there are more than `most` positions.
    pub(crate) fn of(board: &Board, most: usize) -> Option<Self> {
        let mut tree = Self { nodes: Vec::new() };
        tree.visit(board.clone(), &mut HashMap::new(), most).map(|_| tree)
    }

    pub(crate) fn root(&self) -> &Node {
        self.nodes.last().expect("the first board is a node")
    }

    pub(crate) fn is_fatal(&self, step: &Move) -> bool {
        self.nodes[step.to].lost_in.is_some()
    }

    /// The first move that loses and catches the eye at least as well as any other.
    pub(crate) fn tempting(&self) -> Option<&Move> {
        let moves = &self.root().moves;
        let best = moves.iter().map(|step| step.appeal).fold(0.0, f64::max);
        moves.iter().find(|step| step.appeal >= best && self.is_fatal(step))
    }

    /// A winning line, if there is one.
    pub(crate) fn solution(&self) -> Vec<Pair> {
        let safe = |node: usize| self.nodes[node].moves.iter().find(|step| !self.is_fatal(step));
        let steps = std::iter::successors(safe(self.nodes.len() - 1), |step| safe(step.to));
        steps.map(|step| step.pair).collect()
    }

    fn visit(
        &mut self,
        board: Board,
        seen: &mut HashMap<Board, usize>,
        most: usize,
    ) -> Option<usize> {
        if let Some(&index) = seen.get(&board) {
            return Some(index);
        } else if self.nodes.len() >= most {
            return None;
        }
        let mut pairs = board.pairs();
        pairs.sort_unstable();
        let mut moves = Vec::new();
        for pair @ Pair(a, b) in pairs {
            let mut next = board.clone();
            let turns = next.play(pair).expect("a listed pair is legal").link.turns();
            let apart = f64::from(a.row.abs_diff(b.row) + a.column.abs_diff(b.column) - 1);
            let appeal = BY_TURNS[usize::from(turns)] / (1.0 + apart / HALVING_DISTANCE);
            moves.push(Move { pair, appeal, to: self.visit(next, seen, most)? });
        }
        let chance = match moves.len() {
            0 => f64::from(u8::from(board.is_won())),
            count => moves.iter().map(|it| self.nodes[it.to].chance).sum::<f64>() / count as f64,
        };
        let lost_in = (chance == 0.0).then(|| self.moves_to_see_loss(&board, &moves));
        seen.insert(board.clone(), self.nodes.len());
        self.nodes.push(Node { board, moves, chance, lost_in });
        Some(self.nodes.len() - 1)
    }

    /// The longest line to a dead end or a crossing. Where a move cannot hurt, only it is followed.
    fn moves_to_see_loss(&self, board: &Board, moves: &[Move]) -> u8 {
        if has_crossing(board) {
            return 0;
        }
        let length = |step: &Move| self.nodes[step.to].lost_in.map_or(0, |moves| moves + 1);
        let is_calm = board.gravity() == Gravity::None
            && board.marks().all(|(_, mark)| !matches!(mark, Mark::Bomb(_)));
        let harmless = moves.iter().filter(|step| is_calm && is_last_two(board, step.pair.0));
        harmless.map(length).min().or_else(|| moves.iter().map(length).max()).unwrap_or(0)
    }
}

fn is_last_two(board: &Board, pos: Pos) -> bool {
    let kind = board.grid().get(pos).and_then(Cell::kind);
    board.grid().tiles().filter(|&(_, other)| Some(other) == kind).count() == 2
}

/// Whether the last two of two kinds lie crosswise in a square, with no gravity to part them.
pub(crate) fn has_crossing(board: &Board) -> bool {
    let grid = board.grid();
    let is_crossing = |(pos, kind): (Pos, _)| {
        let at = |down, right| grid.get(Pos::new(pos.row + down, pos.column + right))?.kind();
        at(1, 1) == Some(kind)
            && at(0, 1).is_some_and(|other| other != kind && at(1, 0) == Some(other))
            && is_last_two(board, pos)
            && is_last_two(board, Pos::new(pos.row, pos.column + 1))
    };
    board.gravity() == Gravity::None && grid.tiles().any(is_crossing)
}
