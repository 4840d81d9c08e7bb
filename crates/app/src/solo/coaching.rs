//! What is said and marked during a game: the move that lost the board, the verdict on the move
//! tried in its place, and hints that come in steps.

use i18n::{Text, coach, game};
use play::{Aid, Items, Phase, Session, Shell, SoloGame, Speech, Winnability};
use rules::{Board, Cell, Game, Kind, Mark, Pair, Pos};
use search::{Solver, Verdict};

use crate::context::Context;
use crate::route::Mistake;
use crate::verdict::BoardVerdict;
use crate::widgets::{self, button};
use crate::{Action, BoardScreen, speech};

/// A hint tries this many other pairs of the losing kind, each with this much work, in one frame.
const OTHER_WAYS: usize = 4;
const OTHER_WAY_WORK: u32 = 1500;

/// A position that the player has come back to, to find a better move.
struct Challenge {
    board: Board,
    /// The moves before it, since the last shuffle.
    depth: usize,
    losing: Pair,
    /// The move that now stands in its place has had its verdict.
    is_judged: bool,
}

impl Challenge {
    fn new(losing: Pair, game: &Game) -> Self {
        Self { board: game.board().clone(), depth: game.undoable().len(), losing, is_judged: false }
    }
}

/// How much of the hinted pair shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HintStep {
    Kind,
    Tile,
    Pair,
}

#[derive(Default)]
pub(super) struct Coaching {
    challenge: Option<Challenge>,
    /// A challenge that stands once the board after its move is proved lost.
    unproved: Option<(Challenge, BoardVerdict)>,
    hint: Option<HintStep>,
    /// A hint was asked for, and has yet to be put in words.
    owes_hint: bool,
}

/// Hints come in steps where the game is one of thought: no shuffles, and no countdown.
pub(super) fn has_stepped_hints(session: &Session) -> bool {
    session.spec().items == Items::HintsOnly && session.game.terms().limit_ms.is_none()
}

fn kind_at(board: &Board, pos: Pos) -> Option<Kind> {
    board.grid().get(pos).and_then(Cell::kind)
}

impl Coaching {
    /// A save holds no challenge, but it holds the move that was taken back. The solver finds out
    /// again whether that loses the board.
    pub(super) fn new(session: &Session, cx: &Context) -> Self {
        let is_winnable = session.winnability() == Winnability::Winnable;
        let unproved = session.move_taken_back().filter(|_| is_winnable).and_then(|pair| {
            let mut after = session.game.board().clone();
            after.play(pair).ok()?;
            Some((Challenge::new(pair, &session.game), BoardVerdict::of(&after, cx)))
        });
        Self { unproved, ..Self::default() }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.unproved.is_some()
    }

    pub(super) fn think(&mut self, cx: &Context) {
        let Some((_, verdict)) = &mut self.unproved else { return };
        verdict.think(cx);
        let is_lost = verdict.winnability == Winnability::Lost;
        if !verdict.is_thinking() {
            self.challenge =
                self.unproved.take().filter(|_| is_lost).map(|(challenge, _)| challenge);
        }
    }

    /// Marks a pair that is proved to lose the board as it stands, and asks for a better move.
    pub(super) fn challenge(&mut self, losing: Pair, solo: &SoloGame, cx: &mut Context) {
        let game = &solo.session().game;
        cx.notify(cx.say(coach::LOSING_MOVE));
        widgets::name_cells([losing.0, losing.1], game.board(), solo.controller(), cx);
        cx.announce(cx.say(coach::FIND_BETTER));
        (self.challenge, self.unproved) = (Some(Challenge::new(losing, game)), None);
    }

    /// The losing pair, while the board shows the position in which it can be played.
    fn losing_pair(&self, solo: &SoloGame) -> Option<Pair> {
        let challenge = self.challenge.as_ref()?;
        (challenge.board == *solo.session().game.board()).then_some(challenge.losing)
    }

    /// The same with its board, to be explained.
    pub(super) fn mistake(&self, solo: &SoloGame) -> Option<Mistake> {
        let game = &solo.session().game;
        Some(Mistake {
            pair: self.losing_pair(solo)?,
            board: game.board().clone(),
            controller: solo.controller().clone(),
            hides_other_tiles: game.terms().limit_ms.is_some(),
        })
    }

    /// Gives a hint, or one more step of the hint that shows.
    pub(super) fn ask_hint(&mut self, solo: &mut SoloGame, cx: &mut Context) {
        match (self.hint, self.losing_pair(solo)) {
            (Some(HintStep::Kind), _) => self.hint = Some(HintStep::Tile),
            (Some(HintStep::Tile | HintStep::Pair), _) => self.hint = Some(HintStep::Pair),
            (None, Some(losing)) => prefer_other_way(losing, solo, cx),
            (None, None) => {}
        }
        self.owes_hint = true;
        solo.use_aid(Aid::Hint, cx);
    }

    /// Catches up with the game, after anything that may have changed it or what is known of it.
    pub(super) fn follow(&mut self, solo: &SoloGame, cx: &mut Context) {
        self.follow_hint(solo, cx);
        let Some(challenge) = &mut self.challenge else { return };
        let Session { game, tracker, .. } = solo.session();
        if *game.board() == challenge.board {
            challenge.is_judged = false;
            return;
        }
        let tried =
            game.undoable().nth(challenge.depth).filter(|(before, _)| **before == challenge.board);
        let Some((_, pair)) = tried else { return self.challenge = None };
        if std::mem::replace(&mut challenge.is_judged, true) {
            return;
        }
        match tracker.winnability_at(challenge.depth + 1) {
            Winnability::Winnable => {
                cx.notify(cx.say(coach::GOOD_MOVE));
                self.challenge = None;
            }
            Winnability::Lost => {
                let is_same = pair.sorted() == challenge.losing.sorted();
                cx.notify(cx.say(if is_same { game::DEAD_END } else { coach::LOSES_TOO }));
                challenge.losing = pair;
            }
            Winnability::Unknown if tracker.is_thinking(game) => challenge.is_judged = false,
            Winnability::Unknown => cx.notify(cx.say(coach::MOVE_NOT_KNOWN)),
        }
    }

    fn follow_hint(&mut self, solo: &SoloGame, cx: &mut Context) {
        let (board, controller) = (solo.session().game.board(), solo.controller());
        let Some(pair) = controller.hinted else { return self.hint = None };
        let is_stepped = has_stepped_hints(solo.session());
        let is_veiled = [pair.0, pair.1].iter().any(|&pos| board.mark(pos) == Some(Mark::Veil));
        let is_new = self.hint.is_none();
        let step = *self.hint.get_or_insert(match (is_stepped, is_veiled) {
            (true, false) => HintStep::Kind,
            (true, true) => HintStep::Tile,
            (false, _) => HintStep::Pair,
        });
        if !std::mem::take(&mut self.owes_hint) || !matches!(solo.phase(), Phase::Playing) {
            return;
        }
        let advice = self.losing_pair(solo).filter(|_| is_new).map(|losing| {
            let is_same_kind = kind_at(board, losing.0) == kind_at(board, pair.0);
            if is_same_kind { coach::HINT_OTHER_WAY } else { coach::HINT_WAIT }
        });
        let (words, cells): (Option<Text>, Vec<Pos>) = match step {
            HintStep::Kind => {
                let alike = board.grid().tiles().filter(|&(pos, kind)| {
                    Some(kind) == kind_at(board, pair.0) && board.mark(pos) != Some(Mark::Veil)
                });
                (Some(coach::HINT_KIND), alike.map(|(pos, _)| pos).collect())
            }
            HintStep::Tile => (Some(coach::HINT_TILE), vec![pair.0]),
            HintStep::Pair => (None, Vec::new()),
        };
        [coach::HINT_KIND, coach::HINT_TILE].into_iter().for_each(|text| cx.withdraw(text));
        advice.or(words).into_iter().for_each(|text| cx.notify(cx.say(text)));
        widgets::name_cells(cells, board, controller, cx);
        if is_stepped && step == HintStep::Pair {
            let tiles = [pair.0, pair.1].map(|pos| controller.describe(pos, board, cx));
            cx.announce(&speech::sentence(Speech::Hint(tiles), cx.style()));
        }
    }

    pub(super) fn add_to_board(&self, screen: &mut BoardScreen, solo: &SoloGame, cx: &Context) {
        let (board, controller) = (solo.session().game.board(), solo.controller());
        if let Some(pair) = controller.hinted {
            let (kind, first) = (kind_at(board, pair.0), controller.as_shown(pair, board, cx).0);
            for tile in &mut screen.board.tiles {
                match self.hint {
                    Some(HintStep::Kind) => {
                        tile.hinted = false;
                        tile.highlighted |= Some(tile.kind) == kind && !tile.is_face_down();
                    }
                    Some(HintStep::Tile) => tile.hinted = tile.cell == first,
                    Some(HintStep::Pair) | None => {}
                }
            }
        }
        let rewind = screen.buttons.iter_mut().find(|it| it.action == Action::Rewind);
        if let Some(losing) = self.losing_pair(solo) {
            screen.heading = cx.say(coach::FIND_BETTER).into();
            // There is nothing to rewind here, so its place is free.
            rewind.into_iter().for_each(|it| *it = button(Action::Why, coach::WHY, true, cx));
            widgets::cross_out(controller.as_shown(losing, board, cx), &mut screen.board);
        } else if let Some(rewind) = rewind {
            let is_judged = self.challenge.as_ref().is_some_and(|challenge| challenge.is_judged);
            rewind.is_suggested |= is_judged && solo.session().winnability() == Winnability::Lost;
        }
    }
}

/// Makes the next hint another pair of the kind that lost the board, if one is quickly proved safe.
fn prefer_other_way(losing: Pair, solo: &mut SoloGame, cx: &Context) {
    let Session { game, tracker, .. } = solo.session();
    let (board, line) = (game.board(), tracker.winning_line(game));
    let mut others = board.pairs();
    others.retain(|&pair| {
        pair != losing.sorted() && kind_at(board, pair.0) == kind_at(board, losing.0)
    });
    let better = others.into_iter().take(OTHER_WAYS).find_map(|pair| {
        let mut after = board.clone();
        after.play(pair).ok()?;
        let solver = Solver::with_memory(&after, cx.solver_budget().memory);
        match solver.guided_by(board, line, &[pair]).step(OTHER_WAY_WORK) {
            Verdict::Winnable(rest) => Some([vec![pair], rest].concat()),
            Verdict::Lost(_) | Verdict::Unknown => None,
        }
    });
    better.into_iter().for_each(|line| solo.prefer_line(line));
}
