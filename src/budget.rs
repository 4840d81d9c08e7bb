//! The time that one board's search may take.

use std::time::{Duration, Instant};

use crate::console::Console;

/// The search's work between two looks at the clock, in about microseconds.
const SLICE: u32 = 250;

pub(crate) struct Budget {
    start: Instant,
    limit: Duration,
}

impl Budget {
    pub(crate) fn starting_now(ms: u64) -> Self {
        Self { start: Instant::now(), limit: Duration::from_millis(ms) }
    }

    pub(crate) fn spent(&self) -> Duration {
        self.start.elapsed()
    }

    /// Gives `step` slices of work until it has an answer or the time is up, and shows progress.
    pub(crate) fn run<T>(
        &self,
        doing: &str,
        console: &mut Console,
        mut step: impl FnMut(u32) -> Option<T>,
    ) -> Option<T> {
        let number = console.answers() + 1;
        loop {
            let left = self.limit.saturating_sub(self.spent());
            let answer = step(left.as_micros().min(SLICE.into()) as u32);
            if answer.is_some() || left.is_zero() {
                return answer;
            }
            console.progress(|| {
                let (spent, limit) = (self.spent().as_secs_f32(), self.limit.as_secs_f32());
                format!("{doing} {number}: {spent:.1} of {limit:.1} s")
            });
        }
    }
}
