//! When the work for one query may go to other threads.

/// Whether this thread is outside rayon's pools.
///
/// Inside one, the other threads have queries of their own. Waiting for them would also make this
/// thread take up one of those, which might need the very index that it is half way through
/// building, and then wait for ever.
pub(super) fn may_use_other_threads() -> bool {
    rayon::current_thread_index().is_none()
}
