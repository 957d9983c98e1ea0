//! Makes a failing input as light as it can be while it fails in the same way: apply edits until
//! none works, then look for a smaller start, and again.

use std::collections::HashSet;

use grid_core::Random;

use crate::moves::MOVES;
use crate::smaller::sweep;
use crate::{Event, Failure, Finding, Input, Stress, StressError};

/// The times that the final input is run again to see whether its result repeats.
const REPEATS: usize = 10;
/// The chances that each edit gets when the program fails only now and then.
const FLAKY_ATTEMPTS: usize = 8;
/// The failing starts of one sweep that may lead nowhere before it is given up.
const DEAD_ENDS: usize = 6;
/// Time-outs are first shrunk under a limit this many times shorter.
const HASTE: u32 = 25;

type Shrunk = Result<Finding, StressError>;

impl Stress<'_> {
    pub(crate) fn shrink(&self, found: Finding) -> Shrunk {
        if found.failure == Failure::TimeOut {
            return self.shrink_time_out(found);
        }
        let mut best = self.descend(found, 1)?;
        let mut random = Random::new(self.seed);
        while let Some(smaller) = self.restart(&best, &mut random)? {
            best = smaller;
        }
        if self.repeats(&best, REPEATS)? {
            return Ok(best);
        }
        Ok(Finding { repeatable: false, ..self.descend(best, FLAKY_ATTEMPTS)? })
    }

    /// Every edit that keeps a time-out costs the whole limit. An endless loop overruns a short
    /// limit just as well, so try that first, and believe it only if the real limit agrees.
    fn shrink_time_out(&self, found: Finding) -> Shrunk {
        let guess = self.time_limit(self.time_limit / HASTE).descend(found.clone(), 1)?;
        if self.repeats(&guess, 1)? {
            return Ok(if self.is_stopped() { found } else { guess });
        }
        if !self.repeats(&found, 1)? {
            return Ok(Finding { repeatable: false, ..found });
        }
        self.descend(found, 1)
    }

    /// Applies edits until none keeps the failure, giving each so many `attempts`.
    fn descend(&self, mut best: Finding, attempts: usize) -> Shrunk {
        let mut tried = HashSet::new();
        loop {
            let before = best.input.weight(self.puzzle);
            for edit in MOVES {
                loop {
                    let mut seen = HashSet::new();
                    let mut edits = edit(&best.input, self.puzzle);
                    edits.retain(|input| !tried.contains(input) && seen.insert(input.clone()));
                    let runs = edits.iter().flat_map(|input| vec![input.clone(); attempts]);
                    let Some((index, lighter)) = self.first_like(&best, runs)? else {
                        tried.extend(edits);
                        break;
                    };
                    tried.extend(edits.drain(..index / attempts));
                    best = lighter;
                }
            }
            if best.input.weight(self.puzzle) == before {
                return Ok(best);
            }
        }
    }

    /// A failure with fewer cells than `best`, reached from a fresh start.
    fn restart(&self, best: &Finding, random: &mut Random) -> Result<Option<Finding>, StressError> {
        let starts = sweep(self.puzzle, best.input.cells(), random);
        let mut untried = starts.as_slice();
        for _ in 0..DEAD_ENDS {
            let Some((index, start)) = self.first_like(best, untried.iter().cloned())? else {
                break;
            };
            let end = self.descend(start, 1)?;
            if end.input.cells() < best.input.cells() {
                return Ok(Some(end));
            }
            untried = &untried[index + 1..];
        }
        Ok(None)
    }

    fn first_like(
        &self,
        best: &Finding,
        inputs: impl Iterator<Item = Input> + Send,
    ) -> Result<Option<(usize, Finding)>, StressError> {
        let event = Event::Shrinking { cells: best.input.cells() };
        self.first_failure(inputs, Some(best.failure), || (self.observer)(event))
    }

    /// Runs one copy at a time, so that copies cannot disturb each other.
    fn repeats(&self, found: &Finding, times: usize) -> Result<bool, StressError> {
        for _ in 0..times {
            let same =
                self.judge(&found.input, || false)?.is_some_and(|again| match found.failure {
                    Failure::WrongAnswer(_) => {
                        again.failure == found.failure && again.output == found.output
                    }
                    other => other.is_like(again.failure),
                });
            if !same {
                return Ok(self.is_stopped());
            }
        }
        Ok(true)
    }
}
