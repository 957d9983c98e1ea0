//! Puts off Ctrl-C and the other signals that end a run, for work that must not be cut short.
//!
//! A handler cannot be taken away again, so outside such work it does what the signal would have.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};
use solve_control::CancelToken;

/// Signals belong to the process and not to a run, so this is the one static.
static HANDLER: LazyLock<io::Result<Handler>> = LazyLock::new(Handler::install);

/// While one of these lives, a signal only cancels its token. When the outermost is dropped, the run
/// dies of that signal, so that a calling script stops too.
pub(crate) struct Interrupt {
    handler: &'static Handler,
    is_outermost: bool,
}

impl Interrupt {
    pub(crate) fn catch() -> io::Result<Self> {
        let handler = HANDLER.as_ref().map_err(io::Error::other)?;
        let is_outermost = handler.is_fatal.swap(false, SeqCst);
        if is_outermost {
            // Another thread may be about to end the run, which must not hit the work half-way.
            handler.die_if_raised();
        }
        Ok(Self { handler, is_outermost })
    }

    /// A token that a signal cancels.
    pub(crate) fn token(&self) -> CancelToken {
        self.handler.is_raised.clone().into()
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        if self.is_outermost {
            self.handler.is_fatal.store(true, SeqCst);
            self.handler.die_if_raised();
        }
    }
}

#[derive(Default)]
struct Handler {
    signal: Arc<AtomicUsize>,
    is_raised: Arc<AtomicBool>,
    is_fatal: Arc<AtomicBool>,
}

impl Handler {
    fn install() -> io::Result<Self> {
        let handler = Self { is_fatal: Arc::new(AtomicBool::new(true)), ..Self::default() };
        for signal in fatal_signals() {
            flag::register_usize(signal, handler.signal.clone(), signal as usize)?;
            flag::register(signal, handler.is_raised.clone())?;
            flag::register_conditional_default(signal, handler.is_fatal.clone())?;
        }
        Ok(handler)
    }

    fn die_if_raised(&self) {
        if self.is_raised.load(SeqCst) {
            let _ = low_level::emulate_default_handler(self.signal.load(SeqCst) as i32);
        }
    }
}

/// `nohup` starts a program with hangups ignored, as a script's `&` does with Ctrl-C, and catching
/// those would undo that.
#[cfg(unix)]
fn fatal_signals() -> Vec<i32> {
    let all = [consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP];
    match ignored_mask() {
        Some(mask) => all.into_iter().filter(|signal| mask & (1 << (signal - 1)) == 0).collect(),
        None => all.into_iter().filter(|&signal| !is_ignored_by_child(signal)).collect(),
    }
}

#[cfg(not(unix))]
fn fatal_signals() -> Vec<i32> {
    consts::TERM_SIGNALS.to_vec()
}

/// The ignored signals, a bit for each. Only Linux tells.
#[cfg(unix)]
fn ignored_mask() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// Safe Rust cannot ask how a signal is handled. But a child inherits the setting, and a shell
/// cannot trap a signal that was ignored when it started.
#[cfg(unix)]
fn is_ignored_by_child(signal: i32) -> bool {
    let script = format!("trap 'exit 1' {signal}; kill -{signal} $$; exit 0");
    let shell = std::process::Command::new("/bin/sh").args(["-c", &script]).output();
    shell.is_ok_and(|shell| shell.status.success())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_child_shows_which_signals_are_ignored_as_the_kernel_does() {
        let mask = ignored_mask().unwrap();
        for signal in [consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP] {
            assert_eq!(is_ignored_by_child(signal), mask & (1 << (signal - 1)) != 0, "{signal}");
        }
    }
}
