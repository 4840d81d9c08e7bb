//! A limit on a rate. Unlike `governor`'s it can be checked without being spent, which refusing a
//! guesser of codes needs: only a wrong code counts, but past the limit a right one is refused too.

use std::num::NonZeroU32;
use std::time::Duration;

use tokio::time::Instant;

/// So many in a period, all at once or spread out.
#[derive(Debug)]
pub(crate) struct RateLimit {
    cost: Duration,
    period: Duration,
    /// When all that was spent will have come back.
    full_at: Instant,
}

impl RateLimit {
    pub(crate) fn new(count: NonZeroU32, period: Duration, now: Instant) -> Self {
        Self { cost: period / count.get(), period, full_at: now }
    }

    pub(crate) fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }

    pub(crate) fn is_spent(&self, now: Instant) -> bool {
        self.full_at + self.cost > now + self.period
    }

    /// Spends one, and says whether there was one.
    pub(crate) fn spend(&mut self, now: Instant) -> bool {
        let has_one = !self.is_spent(now);
        if has_one {
            self.full_at = self.full_at.max(now) + self.cost;
        }
        has_one
    }
}

#[test]
fn an_allowance_comes_back_evenly_and_does_not_pile_up() {
    let start = Instant::now();
    let mut rate_limit =
        RateLimit::new(NonZeroU32::new(50).unwrap(), Duration::from_secs(1), start);
    let spent = [0, 19, 100, 60_000]
        .map(|ms| (0..100).filter(|_| rate_limit.spend(start + Duration::from_millis(ms))).count());
    assert_eq!(spent, [50, 0, 5, 50]);
}
