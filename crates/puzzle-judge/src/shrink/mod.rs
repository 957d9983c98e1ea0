//! Makes a failing input as small as it can be while it fails in the same way: apply edits until
//! none works, then look for a smaller start, and again. Known as test-case reduction; the edits
//! halve their reach as delta debugging does.

mod moves;
mod smaller;
mod time_out;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use grid_core::Random;
use solve_control::Progress;

use crate::error::StressError;
use crate::finding::{Failure, Finding};
use crate::input::Input;
use crate::trial::Trial;
use moves::{FINE_MOVES, Move, SIZE_MOVES};

/// The times that the final input is run again to see whether its result repeats.
const REPEATS: usize = 10;
const REPEATS_IF_LARGE: usize = 2;
/// When a program fails only now and then, each edit is tried this often divided by the cells.
const FLAKY_ATTEMPTS: usize = 128;
/// Grids of up to this many cells are tried before any edit: they take few runs and show many bugs.
const TINY_CELLS: usize = 4;
/// The failing starts of one sweep that may lead nowhere before it is given up.
const DEAD_ENDS: usize = 6;

type Shrunk = Result<Finding, StressError>;

#[derive(Clone, Copy)]
pub(crate) struct Shrinker<'a> {
    pub(crate) trial: Trial<'a>,
    pub(crate) seed: u64,
}

impl Shrinker<'_> {
    pub(crate) fn shrink(&self, found: Finding) -> Shrunk {
        if found.failure == Failure::TimeOut {
            return time_out::shrink(self, found);
        }
        let best = self.minimise(found)?;
        let repeats = if best.input.has_large_grid() { REPEATS_IF_LARGE } else { REPEATS };
        if self.repeats(&best, repeats)? {
            return Ok(best);
        }
        let attempts = (FLAKY_ATTEMPTS / best.input.cells()).max(4);
        Ok(Finding { repeatable: false, ..self.descend(best, attempts)? })
    }

    fn minimise(&self, found: Finding) -> Shrunk {
        let mut random = Random::new(self.seed);
        let tiny = self.restart(&found, found.input.cells().min(TINY_CELLS + 1), &mut random)?;
        let mut best = tiny.map_or_else(|| self.reduce_size(found), Ok)?;
        while let Some(smaller) = self.restart(&best, best.input.cells(), &mut random)? {
            best = smaller;
        }
        if best.input.has_large_grid() {
            best = self.descend(best, 1)?;
        }
        Ok(Finding { fully_shrunk: !self.trial.is_stopped(), ..best })
    }

    /// The fine edits take many runs on a large grid, so they wait until its size is settled.
    fn reduce_size(&self, mut best: Finding) -> Shrunk {
        if best.input.has_large_grid() {
            best = self.apply(&SIZE_MOVES, best, 1)?;
        }
        if best.input.has_large_grid() { Ok(best) } else { self.descend(best, 1) }
    }

    fn descend(&self, best: Finding, attempts: usize) -> Shrunk {
        self.apply(&FINE_MOVES, best, attempts)
    }

    /// Applies `moves` until no edit keeps the failure, giving each edit so many `attempts`.
    fn apply(&self, moves: &[Move], mut best: Finding, attempts: usize) -> Shrunk {
        let fingerprint =
            |input: &Input| BuildHasherDefault::<DefaultHasher>::new().hash_one(input);
        let mut passed = HashSet::new();
        loop {
            let before = best.input.clone();
            for edit in moves {
                loop {
                    let (mut offered, mut seen) = (Vec::new(), HashSet::new());
                    let edits = edit(&best.input, self.trial.puzzle).filter(|input| {
                        let print = fingerprint(input);
                        let is_new = !passed.contains(&print) && seen.insert(print);
                        offered.extend(is_new.then_some(print));
                        is_new
                    });
                    let runs = edits.flat_map(|input| std::iter::repeat_n(input, attempts));
                    let Some((index, lighter)) = self.first_like(&best, runs)? else {
                        passed.extend(offered);
                        break;
                    };
                    passed.extend(&offered[..index / attempts]);
                    best = lighter;
                }
            }
            if best.input == before {
                return Ok(Finding { fully_shrunk: !self.trial.is_stopped(), ..best });
            }
        }
    }

    /// A failure with fewer cells than `best`, reached from fresh grids with fewer than `cells`.
    fn restart(
        &self,
        best: &Finding,
        cells: usize,
        random: &mut Random,
    ) -> Result<Option<Finding>, StressError> {
        let starts = smaller::sweep(self.trial.puzzle, cells, random);
        let mut untried = starts.as_slice();
        for _ in 0..DEAD_ENDS {
            let Some((index, start)) = self.first_like(best, untried.iter().cloned())? else {
                break;
            };
            let end = self.reduce_size(start)?;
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
        self.trial.first_finding(inputs, |input, abandon| {
            let found = self.trial.judge_for(best.failure, input, abandon);
            self.trial.watch.report(Progress::Shrunk { cells: best.input.cells() });
            found
        })
    }

    /// Runs one copy at a time, so that copies cannot disturb each other.
    fn repeats(&self, found: &Finding, times: usize) -> Result<bool, StressError> {
        let is_same = |again: Finding| match found.failure {
            Failure::WrongAnswer(_) => again.output == found.output,
            _ => true,
        };
        for _ in 0..times {
            if !self.trial.judge_for(found.failure, &found.input, &|| false)?.is_some_and(is_same) {
                return Ok(self.trial.is_stopped());
            }
        }
        Ok(true)
    }
}
