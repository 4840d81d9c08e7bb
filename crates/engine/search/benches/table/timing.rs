//! Measures in this thread's CPU time, which other programs disturb less than the wall clock.

use cpu_time::ThreadTime;
use lianliankan_search::{Solver, Verdict};

/// Runs `work`, and gives its result with the milliseconds it took.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64() * 1e3)
}

/// Makes a solver and steps it: whether the board can be won, and the milliseconds to that answer.
/// With no answer within the budget, the time is infinite.
pub(crate) fn decide(solver: impl FnOnce() -> Solver, budget_ms: f64) -> (Option<bool>, f64) {
    let (mut solver, mut ms) = timed(solver);
    while ms <= budget_ms {
        let (verdict, more) = timed(|| solver.step(200));
        ms += more;
        if verdict != Verdict::Unknown && ms <= budget_ms {
            return (Some(matches!(verdict, Verdict::Winnable(_))), ms);
        }
    }
    (None, f64::INFINITY)
}

/// Times in milliseconds.
pub(crate) struct Sample(Vec<f64>);

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(times: I) -> Self {
        let mut times = Vec::from_iter(times);
        times.sort_by(f64::total_cmp);
        Self(times)
    }
}

impl Sample {
    pub(crate) fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }

    pub(crate) fn percent_within(&self, ms: f64) -> f64 {
        100.0 * self.0.partition_point(|&time| time <= ms) as f64 / self.0.len() as f64
    }
}
