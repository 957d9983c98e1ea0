//! One progress line on standard error: only on a terminal, and only after a second of work.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);

struct Line {
    /// `None` when standard error is not a terminal.
    working_since: Option<Instant>,
    bar: Option<ProgressBar>,
}

static LINE: Mutex<Line> = Mutex::new(Line { working_since: None, bar: None });

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Counts the second of work from now.
pub(crate) fn restart() {
    line().working_since = io::stderr().is_terminal().then(Instant::now);
}

/// Shows a spinner with a message, for work of unknown length.
pub(crate) fn spin(message: impl FnOnce() -> String) {
    draw("{spinner} {wide_msg}", |bar| bar.set_message(message()));
}

/// Shows that `done` of `total` things, such as "routes", are finished.
pub(crate) fn count(done: u64, total: u64, things: &'static str) {
    draw("{bar:30} {pos}/{len} {wide_msg}", |bar| {
        bar.set_length(total);
        bar.set_position(done);
        bar.set_message(things);
    });
}

fn draw(template: &str, update: impl FnOnce(&ProgressBar)) {
    let mut line = line();
    if line.working_since.is_some_and(|start| start.elapsed() >= DELAY) {
        update(line.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            ProgressBar::no_length().with_style(style)
        }));
    }
}

/// Removes the line, to make way for other text. The next report brings it back.
pub(crate) fn clear() {
    if let Some(bar) = line().bar.take() {
        bar.finish_and_clear();
    }
}

/// Spins while `work` runs, for work that cannot report on itself.
pub(crate) fn spin_while<T>(message: &str, work: impl FnOnce() -> T) -> T {
    if line().working_since.is_none() {
        return work();
    }
    let (running, stopped) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while stopped.recv_timeout(DELAY / 10) == Err(RecvTimeoutError::Timeout) {
                spin(|| message.into());
            }
        });
        let _running = running;
        work()
    })
}
