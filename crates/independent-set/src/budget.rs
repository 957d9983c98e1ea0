//! A cap on the steps of one piece of work.
//!
//! Searches decide what to try next by the steps that they have spent, and never by the clock, so
//! whatever finishes in time is the same on every run. A step takes a few nanoseconds.

use solve_control::{Meter, Stopped, Watch};

/// Why a piece of work was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It needs more steps or more memory than it may have.
    TooHard,
    /// Time ran out, or the work was cancelled.
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// Counts the steps of one thread, and halts the work at a limit or when a [`Watch`] says so.
#[derive(Debug)]
pub struct Budget<'a> {
    meter: Meter<'a>,
    spent: u64,
    limit: u64,
    /// The first steps, during which the watch is not consulted.
    unwatched: u64,
    stopped: Option<Stopped>,
}

impl<'a> Budget<'a> {
    /// Allows `steps` steps, of a few nanoseconds each.
    pub fn new(steps: u64, watch: &'a Watch) -> Self {
        Self { meter: watch.meter(), spent: 0, limit: steps, unwatched: 0, stopped: None }
    }

    /// Runs `work` with no limit on its steps, so that only `watch` can end it.
    ///
    /// # Panics
    /// If `work` gives up as too hard all the same, as the frontier DP does for want of memory.
    pub fn unlimited<T>(
        watch: &'a Watch,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Stopped> {
        let result = Self::new(u64::MAX, watch).attempt(u64::MAX, work)?;
        Ok(result.expect("only the watch halts this work"))
    }

    /// Lets the first `steps` go ahead even if the watch would stop them.
    #[must_use]
    pub fn unwatched_for(self, steps: u64) -> Self {
        Self { unwatched: steps, ..self }
    }

    /// Counts more steps, and says whether the work may go on.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.spent += steps as u64;
        if self.spent > self.unwatched {
            self.meter.add(steps).inspect_err(|&reason| self.stopped = Some(reason))?;
        }
        if self.spent > self.limit { Err(Halt::TooHard) } else { Ok(()) }
    }

    /// Why the watch has halted this work, if it has.
    pub fn stopped(&self) -> Option<Stopped> {
        self.stopped
    }

    #[inline]
    pub(crate) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub(crate) fn watch(&self) -> &'a Watch {
        self.meter.watch()
    }

    /// Gives `work` at most `steps` of this budget. The result is `None` if it was too hard.
    pub fn attempt<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Stopped> {
        let whole = self.limit;
        self.limit = whole.min(self.spent.saturating_add(steps));
        let result = work(self);
        self.limit = whole;
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Halt::TooHard) => Ok(None),
            Err(Halt::Stopped(stopped)) => Err(stopped),
        }
    }
}
