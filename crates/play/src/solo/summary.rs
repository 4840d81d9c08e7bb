//! What the page at the end of a game says and offers, on any screen.

use alloc::string::String;
use alloc::vec::Vec;

use i18n::{Locale, Text, game};

use crate::{Again, Session, Totals};

/// How a board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The time ran out.
    Lost,
    /// It was cleared.
    Cleared,
    /// It was cleared, and was the last of its run.
    Victory,
}

/// The result of a board that has ended.
#[derive(Clone, Debug)]
pub struct Summary {
    /// How it ended.
    pub ending: Ending,
    /// The heading.
    pub title: String,
    /// What it means for the run, if it is part of one.
    pub remark: Option<String>,
    /// The run's score, with the level's own time while the run goes on.
    pub totals: Totals,
}

/// A way to play on after a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextGame {
    /// The same board, or a new run if this one is over.
    Again,
    /// This very game, unranked and with no limit.
    WithoutLimit,
    /// The next level, puzzle or deal.
    Next,
}

impl Session {
    /// The result, once the board has ended.
    pub fn summary(&self, locale: Locale) -> Summary {
        let (spec, mut totals) = (self.spec(), self.totals());
        let say = |text: Text| String::from(text.get(locale));
        let (ending, title, remark) = match (self.is_won(), spec.level) {
            (true, None) => (Ending::Cleared, game::CLEARED, None),
            (true, Some(level)) if level.is_last() => {
                let all_cleared = game::VICTORY_BODY.fill(locale, &[&level.count]);
                (Ending::Victory, game::VICTORY, Some(all_cleared))
            }
            (true, Some(_)) => (Ending::Cleared, game::LEVEL_CLEARED, Some(say(game::REWARD))),
            (false, level) => {
                let is_run_over = level.is_some() && !self.can_continue();
                (Ending::Lost, game::OUT_OF_TIME, is_run_over.then(|| say(game::GAME_OVER)))
            }
        };
        if self.can_continue() {
            totals.ms = self.game.elapsed_ms();
        }
        Summary { ending, title: title.fill(locale, &[&spec.number.unwrap_or(0)]), remark, totals }
    }

    /// The ways to play on after the result, each with its label, the likeliest first.
    pub fn next_games(&self) -> Vec<(NextGame, Text)> {
        let (spec, is_won) = (self.spec(), self.is_won());
        let retry =
            if matches!(spec.again, Again::From(_)) { game::PLAY_AGAIN } else { game::RETRY };
        let next = spec.next.filter(|_| is_won || spec.level.is_none());
        let ways = [
            (!is_won).then_some((NextGame::Again, retry)),
            (!is_won).then_some((NextGame::WithoutLimit, game::UNHURRIED)),
            next.map(|(_, label)| (NextGame::Next, label)),
            (is_won && spec.can_restart()).then_some((NextGame::Again, game::PLAY_AGAIN)),
        ];
        ways.into_iter().flatten().collect()
    }
}
