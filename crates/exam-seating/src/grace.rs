//! A watch that lets a few small searches begin after time has run out. Without them, a trivial
//! room that somebody types after the limit would go unproved.

use std::sync::atomic::{AtomicU32, Ordering};

use solve_control::{Control, Stopped, Watch};

const LATE_STARTS: u32 = 200;

/// All the rooms of one call share it.
pub(crate) struct GraceWatch {
    pub(crate) watch: Watch,
    late_starts: AtomicU32,
}

impl GraceWatch {
    /// Starts the time limit of `control` now.
    pub(crate) fn start(control: &Control) -> Self {
        Self { watch: Watch::start(control), late_starts: AtomicU32::new(LATE_STARTS) }
    }

    /// Whether a piece of work may begin. If it is late, it runs only until it first looks at the
    /// watch.
    pub(crate) fn admit(&self) -> Result<(), Stopped> {
        self.watch.look().or_else(|stopped| {
            let spend = |left: u32| left.checked_sub(1);
            let spent = self.late_starts.fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend);
            spent.map(drop).or(Err(stopped))
        })
    }
}
