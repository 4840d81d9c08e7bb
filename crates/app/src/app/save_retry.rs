//! Keeps trying to write progress that the storage has refused.

use play::Shell;

use crate::context::Context;
use crate::text::errors;

const RETRY_MS: u64 = 5000;

#[derive(Default)]
pub(super) struct SaveRetry {
    /// When to try next, while anything is unsaved.
    at: Option<u64>,
}

impl SaveRetry {
    pub(super) fn at(&self) -> Option<u64> {
        self.at
    }

    /// Tries again if it is time, and says whether it did.
    pub(super) fn tick(&mut self, cx: &mut Context) -> bool {
        let is_due = self.at().is_some_and(|at| at <= cx.now);
        if is_due {
            cx.profile.flush();
            self.at = Some(cx.now + RETRY_MS);
        }
        is_due
    }

    /// Starts when something is unsaved, and stops and says so when all is saved.
    pub(super) fn follow(&mut self, cx: &mut Context) {
        if cx.profile.unsaved().is_some() {
            self.at.get_or_insert(cx.now + RETRY_MS);
        } else if self.at.take().is_some() {
            cx.profile.forget_failure();
            cx.notify(cx.say(errors::SAVED_AGAIN));
        }
    }
}
