//! The bands of difficulty, and the test of whether a board lies in one.

use core::fmt;
use core::ops::RangeInclusive;

/// How many random games a board must pass.
pub(super) const GAMES: u32 = 400;

/// How hard a board is, by how often a player wins it who takes any legal pair at random.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Band {
    /// Over 70% of games.
    Easy,
    /// 30 to 70%.
    Medium,
    /// 5 to 30%.
    Hard,
    /// Under 5%.
    Expert,
}

impl Band {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name used on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The share of games that random play wins, in percent.
    pub const fn percent_won(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 70..=100,
            Self::Medium => 30..=70,
            Self::Hard => 5..=30,
            Self::Expert => 0..=5,
        }
    }

    /// The fewest and most wins that pass. Each is about three standard errors inside the band.
    const fn passing_wins(self) -> (u32, u32) {
        match self {
            Self::Easy => (316, GAMES),
            Self::Medium => (156, 244),
            Self::Hard => (40, 84),
            Self::Expert => (0, 6),
        }
    }
}

impl fmt::Display for Band {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// Where a board stands to a band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    TooEasy,
    TooHard,
    Inside,
}

/// The random games played on one board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sample {
    pub(super) games: u32,
    pub(super) wins: u32,
}

impl Sample {
    /// `None` while more games are needed. A board fails early once it is two standard errors off.
    pub(super) fn fit(self, band: Band) -> Option<Fit> {
        let (fewest, most) = band.passing_wins();
        let is_over = |count: u32, limit: u32| {
            let excess = u64::from((count * GAMES).saturating_sub(limit * self.games));
            count > limit || excess.pow(2) > u64::from(4 * self.games * limit * (GAMES - limit))
        };
        if is_over(self.wins, most) {
            Some(Fit::TooEasy)
        } else if is_over(self.games - self.wins, GAMES - fewest) {
            Some(Fit::TooHard)
        } else {
            (self.games == GAMES).then_some(Fit::Inside)
        }
    }

    /// Whether its board is nearer to a band than that of `best`, which has this `miss`. `None`
    /// while more games are needed.
    ///
    /// This is Wald's sequential test of equal odds against half the odds of the unwanted outcome.
    pub(super) fn beats(self, best: Self, miss: Fit) -> Option<bool> {
        let unwanted = |it: Self| if miss == Fit::TooEasy { it.wins } else { it.games - it.wins };
        // Between the two lie 0.7 times the best board's odds, with half a game added each way.
        let odds = 7 * (2 * unwanted(best) + 1);
        let whole = odds + 10 * (2 * (best.games - unwanted(best)) + 1);
        let lead = i64::from(self.games * odds) - i64::from(unwanted(self) * whole);
        if lead > 2 * i64::from(whole) {
            Some(true)
        } else if lead < -i64::from(whole) {
            Some(false)
        } else {
            (self.games == GAMES).then_some(lead > 0)
        }
    }
}
