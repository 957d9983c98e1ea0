//! Runs work without the GIL, so that Ctrl+C ends the call and a fork does no harm.
//!
//! Python handles signals only on its main thread, and a search may keep the thread that calls it
//! waiting for others. So long work gets a thread of its own, while the caller looks for signals.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{process, thread};

use mine_safety::{CancelToken, Control};
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Work on this many cells is over before anybody could press a key.
pub(crate) const FEW_CELLS: usize = 1 << 18;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Runs `work`, on the calling thread if it `is_brief`.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    is_brief: bool,
    work: impl FnOnce(Control) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    if is_brief {
        let pool = pool_after_fork(py)?;
        return py.detach(|| in_pool(pool, || work(Control::new())));
    }
    run_with_token(py, |token| work(Control::new().cancel_token(token)))
}

/// Runs `work` on a thread of its own.
///
/// When a signal raises an exception, the work is cancelled and left to end by itself, so that
/// the call returns at once even from a stage that cannot be stopped.
pub(crate) fn run_with_token<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(CancelToken) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (pool, token) = (pool_after_fork(py)?, CancelToken::new());
    let its_token = token.clone();
    let (sender, mut receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || drop(sender.send(in_pool(pool, || work(its_token)))))?;
    loop {
        // Unlike a shared reference to a receiver, this one may cross threads.
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(TIME_BETWEEN_LOOKS)) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => py.check_signals().inspect_err(|_| token.cancel())?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the work ended without an answer"));
            }
        }
    }
}

fn in_pool<T: Send>(pool: Option<&ThreadPool>, work: impl FnOnce() -> T + Send) -> T {
    match pool {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

/// A pool for this process, if it was forked from one that may have started rayon's global pool.
/// The threads of that pool are gone, and work that is handed to them never ends.
fn pool_after_fork(_holding_the_gil: Python<'_>) -> PyResult<Option<&'static ThreadPool>> {
    /// The process that last did any work, and its pool. Python forks only with the GIL, so this
    /// is never locked at a fork.
    static LATEST: Mutex<Option<(u32, Option<&ThreadPool>)>> = Mutex::new(None);

    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let this_process = process::id();
    let (owner, pool) = latest.get_or_insert((this_process, None));
    if *owner != this_process {
        let new = ThreadPoolBuilder::new().build();
        let new = new.map_err(|error| PyOSError::new_err(error.to_string()))?;
        (*owner, *pool) = (this_process, Some(&*Box::leak(Box::new(new))));
    }
    Ok(*pool)
}
