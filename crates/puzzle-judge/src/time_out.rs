//! Shrinking a time-out, where every edit that keeps the failure costs the whole time limit.
//!
//! An endless loop overruns a short limit just as well, so shrink under a short one, and believe
//! the result only if the real limit agrees. A program that is merely slow has no sharp smallest
//! input, and every run near it is slow too, so there the work is bounded by the clock.

use std::time::Instant;

use crate::shrink::Shrunk;
use crate::{Finding, Stress};

/// How many times shorter the short limits are: the first suits compiled programs, and the others
/// leave an interpreter or a virtual machine time to start.
const HASTES: [u32; 3] = [160, 30, 5];

impl Stress<'_> {
    pub(crate) fn shrink_time_out(&self, found: Finding) -> Shrunk {
        let (mut best, mut confirmed) = (found, false);
        for haste in HASTES {
            loop {
                let hasty = self.for_about(2).time_limit(self.time_limit / haste);
                let guess = hasty.minimise(best.clone())?;
                let stuck = !guess.fully_shrunk && guess.input == best.input;
                if stuck || !self.repeats(&guess, 1)? || self.is_stopped() {
                    break;
                }
                if guess.fully_shrunk {
                    return Ok(guess);
                }
                (best, confirmed) = (guess, true);
            }
        }
        if !confirmed && !self.repeats(&best, 1)? {
            return Ok(Finding { repeatable: false, ..best });
        }
        self.for_about(8).descend(best, 1)
    }

    /// A copy that stops after so many time limits, each counted as at least the default one.
    fn for_about(&self, limits: u32) -> Self {
        let allowed = self.time_limit.max(Self::DEFAULT_TIME_LIMIT).saturating_mul(limits);
        Self { deadline: Instant::now().checked_add(allowed), ..*self }
    }
}
