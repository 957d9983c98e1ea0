//! Makes a failing input as light as it can be while it fails in the same way: apply edits until
//! none works, then look for a smaller start, and again.

use std::collections::HashSet;

use grid_core::Random;

use crate::moves::MOVES;
use crate::smaller::sweep;
use crate::{Event, Failure, Finding, Input, Stress, StressError};

/// The times that the final input is run again to see whether its result repeats.
const REPEATS: usize = 10;
/// When a program fails only now and then, each edit is tried this often divided by the cells.
const FLAKY_ATTEMPTS: usize = 128;
/// The failing starts of one sweep that may lead nowhere before it is given up.
const DEAD_ENDS: usize = 6;

pub(crate) type Shrunk = Result<Finding, StressError>;

impl Stress<'_> {
    pub(crate) fn shrink(&self, found: Finding) -> Shrunk {
        if found.failure == Failure::TimeOut {
            return self.shrink_time_out(found);
        }
        let best = self.minimise(found)?;
        if self.repeats(&best, REPEATS)? {
            return Ok(best);
        }
        let attempts = (FLAKY_ATTEMPTS / best.input.cells()).max(4);
        Ok(Finding { repeatable: false, ..self.descend(best, attempts)? })
    }

    pub(crate) fn minimise(&self, found: Finding) -> Shrunk {
        let mut best = self.descend(found, 1)?;
        let mut random = Random::new(self.seed);
        while let Some(smaller) = self.restart(&best, &mut random)? {
            best = smaller;
        }
        Ok(Finding { fully_shrunk: !self.is_stopped(), ..best })
    }

    /// Applies edits until none keeps the failure, giving each so many `attempts`.
    pub(crate) fn descend(&self, mut best: Finding, attempts: usize) -> Shrunk {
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
                return Ok(Finding { fully_shrunk: !self.is_stopped(), ..best });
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
    pub(crate) fn repeats(&self, found: &Finding, times: usize) -> Result<bool, StressError> {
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
