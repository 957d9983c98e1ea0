//! Only two searches at a time may hold much memory, which keeps any number of threads under 2 GB.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use solve_control::{Stopped, Watch};

static PERMITS: [Mutex<()>; 2] = [const { Mutex::new(()) }; 2];

/// Waits for a permit. A thread holds one at most, so a lone thread never has to sleep.
pub(super) fn wait(watch: &Watch) -> Result<MutexGuard<'static, ()>, Stopped> {
    loop {
        for permit in &PERMITS {
            match permit.try_lock() {
                Ok(guard) => return Ok(guard),
                Err(TryLockError::Poisoned(guard)) => return Ok(guard.into_inner()),
                Err(TryLockError::WouldBlock) => {}
            }
        }
        watch.look()?;
        std::thread::sleep(Duration::from_millis(1));
    }
}
