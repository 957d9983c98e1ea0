//! The solver's side. Searches decide by steps of work and never by the clock, so whatever
//! finishes in time is the same on every run. The clock only ever ends the work.

use std::sync::OnceLock;
use std::time::Duration;

use web_time::Instant;

use crate::{Control, Progress, Stopped};

/// Steps of work between two looks at the clock: a few hundred microseconds.
const STEPS_PER_LOOK: u64 = 1 << 14;

/// A [`Control`] whose time has begun to run. All threads of one call share it.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    control: Control,
    deadline: Option<Instant>,
    stopped: OnceLock<Stopped>,
}

impl Watch {
    /// Starts the time limit of `control` now.
    pub fn start(control: &Control) -> Self {
        let deadline = control.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { control: control.clone(), deadline, stopped: OnceLock::new() }
    }

    /// The same watch with this much more time. Cancellation still stops it at once.
    #[must_use]
    pub fn extended(&self, grace: Duration) -> Self {
        let deadline = self.deadline.and_then(|deadline| deadline.checked_add(grace));
        Self { deadline, control: self.control.clone(), stopped: OnceLock::new() }
    }

    /// A control for another solver, with the time that is left.
    pub fn remainder(&self) -> Control {
        let left = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        Control { time_limit: self.deadline.map(left), ..self.control.clone() }
    }

    /// Tells the listener, if there is one.
    pub fn report(&self, progress: Progress) {
        if let Some(listener) = &self.control.listener {
            listener(progress);
        }
    }

    /// Gives a sign of life, and says whether the work may go on.
    pub fn look(&self) -> Result<(), Stopped> {
        self.look_for_cancellation()?;
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return self.stop(Stopped::TimedOut);
        }
        Ok(())
    }

    /// The same for work that ignores the time limit.
    pub fn look_for_cancellation(&self) -> Result<(), Stopped> {
        self.report(Progress::Working);
        if self.control.token.as_ref().is_some_and(|token| token.is_cancelled()) {
            return self.stop(Stopped::Cancelled);
        }
        Ok(())
    }

    /// Why a look first told some work to stop, if one has. A limit that passes after the last
    /// look has cut nothing short, so this is what a message may blame.
    pub fn stopped(&self) -> Option<Stopped> {
        self.stopped.get().copied()
    }

    fn stop(&self, reason: Stopped) -> Result<(), Stopped> {
        self.stopped.get_or_init(|| reason);
        Err(reason)
    }

    /// A counter for one thread's work.
    pub fn meter(&self) -> Meter<'_> {
        Meter { watch: self, steps: 0, next_look: STEPS_PER_LOOK }
    }
}

/// Counts one thread's steps, and looks at the [`Watch`] now and then.
#[derive(Debug)]
pub struct Meter<'a> {
    watch: &'a Watch,
    steps: u64,
    next_look: u64,
}

impl<'a> Meter<'a> {
    /// Counts more steps. Once it has failed, it fails on every later call.
    #[inline]
    pub fn add(&mut self, steps: usize) -> Result<(), Stopped> {
        self.steps += steps as u64;
        if self.steps >= self.next_look {
            self.watch.look()?;
            self.next_look = self.steps + STEPS_PER_LOOK;
        }
        Ok(())
    }

    /// The steps counted so far.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The watch that it looks at.
    pub fn watch(&self) -> &'a Watch {
        self.watch
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CancelToken;

    #[test]
    fn a_meter_notices_cancellation_within_one_look_and_stays_stopped() {
        let token = CancelToken::new();
        let watch = Watch::start(&Control::new().cancel_token(token.clone()));
        let mut meter = watch.meter();
        assert_eq!(meter.add(STEPS_PER_LOOK as usize), Ok(()));
        token.cancel();
        assert_eq!(meter.add(STEPS_PER_LOOK as usize), Err(Stopped::Cancelled));
        assert_eq!(meter.add(0), Err(Stopped::Cancelled));
    }

    #[test]
    fn a_limit_is_blamed_only_once_it_has_stopped_some_work() {
        let watch = Watch::start(&Control::new().time_limit(Duration::ZERO));
        assert_eq!((watch.look_for_cancellation(), watch.stopped()), (Ok(()), None));
        assert_eq!(watch.look(), Err(Stopped::TimedOut));
        assert_eq!(watch.stopped(), Some(Stopped::TimedOut));
        assert_eq!(watch.extended(Duration::from_secs(60)).stopped(), None);
    }

    #[test]
    fn no_time_runs_out_at_once_and_endless_time_never() {
        let look = |limit| Watch::start(&Control::new().time_limit(limit)).look();
        assert_eq!(look(Duration::ZERO), Err(Stopped::TimedOut));
        assert_eq!(look(Duration::MAX), Ok(()));
    }
}
