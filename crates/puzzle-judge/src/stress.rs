//! The whole job: search round by round, then shrink the first failure.

use std::io;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::{Finding, Program, Puzzle, rounds};

/// A stress test of one program on one puzzle.
///
/// For a program whose answers are repeatable, the result depends on the seed alone.
#[derive(Clone, Copy)]
#[must_use]
pub struct Stress<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) program: &'a Program,
    pub(crate) seed: u64,
    pub(crate) time_limit: Duration,
    pub(crate) threads: usize,
    pub(crate) observer: &'a (dyn Fn(Event) + Sync),
    pub(crate) deadline: Option<Instant>,
    pub(crate) rounds: usize,
    pub(crate) stop: Option<&'a AtomicBool>,
}

/// A step of a stress test, for showing progress.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event {
    /// One more round has been run.
    Round,
    /// One more attempt at shrinking has been run.
    #[non_exhaustive]
    Shrinking {
        /// The cells of the smallest failing input so far.
        cells: usize,
    },
}

impl<'a> Stress<'a> {
    /// The rounds that are run unless [`rounds`](Self::rounds) is set.
    pub const DEFAULT_ROUNDS: usize = 500;
    /// The time that one run may take unless [`time_limit`](Self::time_limit) is set.
    pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

    /// A test from seed 0 that runs as many programs at once as there are cores.
    pub fn new(puzzle: &'a Puzzle, program: &'a Program) -> Self {
        Self {
            puzzle,
            program,
            seed: 0,
            time_limit: Self::DEFAULT_TIME_LIMIT,
            threads: std::thread::available_parallelism().map_or(1, NonZero::get),
            observer: &|_| {},
            rounds: Self::DEFAULT_ROUNDS,
            stop: None,
            deadline: None,
        }
    }

    /// Tries this many inputs, of up to 10 cases each.
    pub fn rounds(self, rounds: usize) -> Self {
        Self { rounds, ..self }
    }

    /// Draws the inputs from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Allows each run this much time on the clock.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Runs this many copies of the program at once, and at least one.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Calls `observer` after each run, from any thread.
    pub fn observe(self, observer: &'a (dyn Fn(Event) + Sync)) -> Self {
        Self { observer, ..self }
    }

    /// Ends every run and returns as soon as `stop` is set, as a signal handler may do.
    pub fn stop_on(self, stop: &'a AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// The smallest input found that breaks the program, or `None` if every round passed.
    ///
    /// When stopped while shrinking, returns the smallest so far. Shrinking the time-out of a
    /// program that is slow rather than stuck stops by itself, after about 15 time limits.
    pub fn run(&self) -> Result<Option<Finding>, StressError> {
        let inputs = rounds::inputs(self.puzzle, self.seed).take(self.rounds);
        match self.first_failure(inputs, None, || (self.observer)(Event::Round))? {
            Some((index, found)) => Ok(Some(Finding { round: index + 1, ..self.shrink(found)? })),
            None if self.is_stopped() => Err(StressError::Stopped),
            None => Ok(None),
        }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}

/// Why a stress test reached no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StressError {
    /// The program is missing or cannot be executed.
    #[error("cannot start the program")]
    CannotStart(#[source] io::Error),
    /// The system refused a temporary file or a thread, or lost track of the program.
    #[error("cannot set up a run")]
    System(#[from] io::Error),
    /// The flag given to [`Stress::stop_on`] was set before anything failed.
    #[error("stopped before the last round")]
    Stopped,
}
