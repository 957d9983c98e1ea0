//! What long work consults as it goes: the deadline, and whoever wants to hear of progress.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Instant;

/// Steps of work between two looks at the clock: a few hundred microseconds.
const STEPS_PER_LOOK: usize = 1 << 14;

/// A sign of life from a long solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// This many rooms of a file are finished.
    Rooms(u64),
    /// The answer for a room under way lies between these two numbers.
    Bounds(usize, usize),
    /// Time has run out for a room of a file, whose result is about to be delivered.
    Unproved,
    /// Work goes on, with nothing new to tell.
    Working,
}

pub(crate) type Listener = dyn Fn(Progress) + Send + Sync;

/// The deadline has passed.
#[derive(Debug)]
pub(crate) struct Expired;

pub(crate) struct Watch<'a> {
    deadline: Instant,
    listener: Option<&'a Listener>,
    /// Pieces of work that may still begin after the deadline, so that a trivial room that
    /// is typed late is solved all the same.
    grace: AtomicU32,
}

impl<'a> Watch<'a> {
    pub(crate) fn new(deadline: Instant, listener: Option<&'a Listener>) -> Self {
        Self { deadline, listener, grace: AtomicU32::new(200) }
    }

    pub(crate) fn report(&self, progress: Progress) {
        if let Some(listener) = self.listener {
            listener(progress);
        }
    }

    pub(crate) fn look(&self) -> Result<(), Expired> {
        self.report(Progress::Working);
        if Instant::now() < self.deadline { Ok(()) } else { Err(Expired) }
    }

    /// Whether a piece of work may begin. If it is late, it gets only until its first look.
    pub(crate) fn admit(&self) -> Result<(), Expired> {
        let spend = |left: u32| left.checked_sub(1);
        self.look().or_else(|expired| {
            self.grace
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend)
                .map(drop)
                .or(Err(expired))
        })
    }

    pub(crate) fn meter(&self) -> Meter<'_> {
        Meter { watch: self, steps: 0, next_look: STEPS_PER_LOOK }
    }
}

/// Counts one thread's work. Searches decide by work done, never by the clock, so that whatever
/// finishes in time is the same on every run.
pub(crate) struct Meter<'a> {
    pub(crate) watch: &'a Watch<'a>,
    pub(crate) steps: usize,
    next_look: usize,
}

impl Meter<'_> {
    #[inline]
    pub(crate) fn add(&mut self, steps: usize) -> Result<(), Expired> {
        self.steps += steps;
        if self.steps >= self.next_look {
            self.next_look = self.steps + STEPS_PER_LOOK;
            self.watch.look()?;
        }
        Ok(())
    }
}
