//! The caller's side: what it asks of long work, and what it hears back.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

type Listener = dyn Fn(Progress) + Send + Sync;

/// How long a solver may work, who may stop it and who hears of its progress.
///
/// The default sets no limit. One value can serve many calls, from many threads.
#[derive(Clone, Default)]
pub struct Control {
    pub(crate) time_limit: Option<Duration>,
    pub(crate) token: Option<CancelToken>,
    pub(crate) listener: Option<Arc<Listener>>,
}

impl Control {
    /// No time limit, no cancellation and no listener.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops each call this long after it began.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Stops the work once `token`, or a clone of it, is cancelled.
    #[must_use]
    pub fn cancel_token(self, token: CancelToken) -> Self {
        Self { token: Some(token), ..self }
    }

    /// Calls `listener` often during long work, from any thread. It should return quickly.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("time_limit", &self.time_limit)
            .field("token", &self.token)
            .finish_non_exhaustive()
    }
}

/// A switch that stops work from another thread. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops all work that holds this token, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

impl From<Arc<AtomicBool>> for CancelToken {
    /// A token that is cancelled once `flag` is set, which is all that a signal handler may do.
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

/// A sign of life from long work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Work goes on, with nothing new to tell.
    Working,
    /// A stage has begun. Its name, such as "spreading out", can be shown to the user.
    Stage(&'static str),
    /// So many rooms, routes or other pieces of work are finished.
    Finished {
        /// How many are finished.
        count: u64,
        /// How many there are, if that is known.
        total: Option<u64>,
    },
    /// An input that breaks a program is being made smaller.
    Shrunk {
        /// The cells of the smallest such input so far.
        cells: usize,
    },
    /// The best possible answer lies between two numbers.
    Bounds {
        /// The answer is at least this.
        lower: usize,
        /// The answer is at most this.
        upper: usize,
    },
}

/// Why work ended before it was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The time limit ran out.
    #[error("the time limit ran out")]
    TimedOut,
    /// The [`CancelToken`] was cancelled.
    #[error("the work was cancelled")]
    Cancelled,
}
