//! One planner for all of Python's threads. Searches share it, and a change waits for them.
//!
//! Nothing here touches Python, and the lock is waited for only without the GIL, so the two cannot
//! deadlock.

use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use mine_safety::{Map, Planner, RouteError, RouteOptions};

pub(crate) struct SharedPlanner(RwLock<Planner<'static>>);

impl SharedPlanner {
    pub(crate) fn new(map: Map, options: &RouteOptions) -> Result<Self, RouteError> {
        Ok(Self(RwLock::new(Planner::owning(map, options)?)))
    }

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
