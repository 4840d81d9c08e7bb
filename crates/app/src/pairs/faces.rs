//! Choosing among tiles that show words, alone or in a class.

use alloc::string::String;

use rules::{Board, Kind, Pair, Pos};

use crate::context::Context;
use crate::controller::BoardController;
use crate::orientation::Orientation;
use crate::progress::options;
use crate::text::{game, menu, pairs};
use crate::{Effect, Input, Sound, WordTile};

/// A question that was tried with an answer.
pub(crate) enum Attempt {
    /// They belong together, and a line joins them.
    Right(Pair),
    Wrong(Pair),
}

/// A board, and what its tiles show.
pub(crate) struct Faces<'a> {
    pub(crate) board: &'a Board,
    pub(crate) word_tiles: &'a [WordTile],
    pub(crate) orientation: Orientation,
}

impl Faces<'_> {
    /// The tile in a cell, if it is still there.
    fn at(&self, pos: Pos) -> Option<(Kind, &WordTile)> {
        let word_tile = self.word_tiles.iter().find(|it| it.cell == self.orientation.pos(pos));
        self.board.grid().get(pos)?.kind().zip(word_tile)
    }

    /// What a screen reader says of a cell.
    fn describe(&self, pos: Pos, cx: &Context) -> String {
        let text = self.at(pos).map_or(cx.say(game::EMPTY), |(_, word_tile)| &word_tile.text);
        cx.fill(menu::LIST, &[&text, &self.orientation.pos(pos)])
    }

    /// Makes a pair glow, and names its tiles.
    pub(crate) fn point_at(&self, pair: Pair, controller: &mut BoardController, cx: &mut Context) {
        controller.hinted = Some(pair);
        let [first, second] = [pair.0, pair.1].map(|pos| self.describe(pos, cx));
        cx.announce(&cx.fill(game::SAID_HINT, &[&first, &second]));
    }

    /// Moves the cursor or chooses a tile, and shows all but a right attempt.
    pub(crate) fn take(
        &self,
        input: &Input,
        controller: &mut BoardController,
        cx: &mut Context,
    ) -> Option<Attempt> {
        if let Input::Direction(direction) = *input {
            controller.step(direction, self.board.grid(), self.orientation);
            cx.announce(&self.describe(controller.cursor, cx));
            return None;
        }
        let pos = controller.point(input, self.board, self.orientation, cx)?;
        let (kind, word_tile) = self.at(pos)?;
        let first = controller.choice.take();
        if first == Some(pos) {
            cx.sound(Sound::Choose);
            cx.announce(cx.say(game::SAID_RELEASED));
            return None;
        }
        if word_tile.picture.is_none()
            && word_tile.photo.is_none()
            && cx.progress.options.get(options::SAY_WORDS)
        {
            cx.emit(Effect::Speak(word_tile.text.clone()));
        }
        match first.and_then(|first| Some((Pair(first, pos), self.at(first)?))) {
            Some((pair, (its, other))) if other.is_answer != word_tile.is_answer => {
                if its == kind {
                    return self.join(pair, cx);
                }
                controller.motion.refuse(pair, cx.now);
                cx.refuse(pairs::NOT_A_PAIR);
                Some(Attempt::Wrong(pair))
            }
            _ => {
                controller.choice = Some(pos);
                cx.sound(Sound::Choose);
                cx.announce(&cx.fill(game::SAID_CHOSEN, &[&self.describe(pos, cx)]));
                None
            }
        }
    }

    /// A question and its answer need a line too.
    fn join(&self, pair: Pair, cx: &mut Context) -> Option<Attempt> {
        cx.withdraw(pairs::NOT_A_PAIR);
        if self.board.link(pair).is_err() {
            cx.sound(Sound::Choose);
            cx.notify(cx.say(pairs::NO_WAY));
            return None;
        }
        cx.withdraw(pairs::NO_WAY);
        Some(Attempt::Right(pair))
    }
}
