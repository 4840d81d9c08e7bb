//! A limit on a rate, which can be asked without being spent.

use std::num::NonZeroU32;
use std::time::Duration;

use tokio::time::Instant;

/// So many in a period, all at once or spread out.
#[derive(Debug)]
pub(crate) struct Allowance {
    cost: Duration,
    period: Duration,
    /// When all that was spent will have come back.
    whole_at: Instant,
}

impl Allowance {
    pub(crate) fn new(count: NonZeroU32, period: Duration, now: Instant) -> Self {
        Self { cost: period / count.get(), period, whole_at: now }
    }

    pub(crate) fn is_whole(&self, now: Instant) -> bool {
        self.whole_at <= now
    }

    pub(crate) fn is_spent(&self, now: Instant) -> bool {
        self.whole_at + self.cost > now + self.period
    }

    /// Spends one, and says whether there was one.
    pub(crate) fn spend(&mut self, now: Instant) -> bool {
        let has_one = !self.is_spent(now);
        if has_one {
            self.whole_at = self.whole_at.max(now) + self.cost;
        }
        has_one
    }
}

#[test]
fn an_allowance_comes_back_evenly_and_does_not_pile_up() {
    let start = Instant::now();
    let mut allowance = Allowance::new(NonZeroU32::new(50).unwrap(), Duration::from_secs(1), start);
    let spent = [0, 19, 100, 60_000]
        .map(|ms| (0..100).filter(|_| allowance.spend(start + Duration::from_millis(ms))).count());
    assert_eq!(spent, [50, 0, 5, 50]);
}
