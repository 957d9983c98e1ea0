//! One planner for all of Python's threads. Searches share it, and a change waits for them.
//!
//! The lock is waited for only without the GIL, so the two cannot deadlock.

use std::process;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use mine_safety::{Map, Planner, RouteError, RouteOptions};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

pub(crate) struct SharedPlanner {
    planner: Arc<RwLock<Planner<'static>>>,
    /// The process whose threads have the loans.
    process: AtomicU32,
}

/// The way to the planner for one call.
pub(crate) struct Loan(Arc<RwLock<Planner<'static>>>);

impl SharedPlanner {
    pub(crate) fn new(map: Map, options: &RouteOptions) -> Result<Self, RouteError> {
        let planner = Arc::new(RwLock::new(Planner::owning(map, options)?));
        Ok(Self { planner, process: process::id().into() })
    }

    /// Fails if a loan was out when this process was forked. Its thread is gone, so the lock may
    /// never be released, and the planner may be half changed.
    pub(crate) fn lend(&self, _holding_the_gil: Python<'_>) -> PyResult<Loan> {
        let this_process = process::id();
        let is_inherited = self.process.load(Ordering::Relaxed) != this_process;
        if is_inherited && Arc::strong_count(&self.planner) > 1 {
            return Err(PyRuntimeError::new_err(
                "this process was forked while the map was in use, so it cannot use the map; fork \
                 between calls, or send the process a pickled map",
            ));
        }
        self.process.store(this_process, Ordering::Relaxed);
        Ok(Loan(Arc::clone(&self.planner)))
    }
}

impl Loan {
    /// Whether a search with these `options` could begin now, without waiting or preparing.
    pub(crate) fn is_ready(&self, options: &RouteOptions) -> bool {
        self.0.try_read().is_ok_and(|planner| planner.options() == options)
    }

    /// The planner with these `options`. It keeps them, so calls that ask for the same ones in a
    /// row prepare it once.
    pub(crate) fn shared(
        &self,
        options: &RouteOptions,
    ) -> Result<RwLockReadGuard<'_, Planner<'static>>, RouteError> {
        let planner = self.0.read().unwrap_or_else(PoisonError::into_inner);
        if planner.options() == options {
            return Ok(planner);
        }
        drop(planner);
        self.exclusive(options).map(RwLockWriteGuard::downgrade)
    }

    /// The planner for this thread alone, with whatever options it has.
    pub(crate) fn to_change(&self) -> RwLockWriteGuard<'_, Planner<'static>> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// The planner for this thread alone, with these `options`.
    pub(crate) fn exclusive(
        &self,
        options: &RouteOptions,
    ) -> Result<RwLockWriteGuard<'_, Planner<'static>>, RouteError> {
        let mut planner = self.to_change();
        if planner.options() != options {
            planner.set_options(options)?;
        }
        Ok(planner)
    }
}
