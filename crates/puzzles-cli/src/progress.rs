//! One progress line on standard error: only on a terminal, and only after a second of work.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use solve_control::{Control, Progress};

const DELAY: Duration = Duration::from_secs(1);

/// Clones draw the same line.
#[derive(Clone, Default)]
pub(crate) struct ProgressLine(Arc<Mutex<Line>>);

#[derive(Default)]
struct Line {
    /// `None` when standard error is not a terminal.
    working_since: Option<Instant>,
    /// What is on the screen, and its template.
    bar: Option<(ProgressBar, &'static str)>,
}

impl ProgressLine {
    /// Counts the second of work from now.
    pub(crate) fn restart(&self) {
        self.lock().working_since = io::stderr().is_terminal().then(Instant::now);
    }

    /// A control for a solver that stops after `time_limit`, if there is one, and reports on this line.
    /// `things` names what the solver counts as it finishes them, such as "rooms" or "routes".
    pub(crate) fn control(&self, time_limit: Option<Duration>, things: &'static str) -> Control {
        let control =
            time_limit.map_or_else(Control::new, |limit| Control::new().time_limit(limit));
        if self.lock().working_since.is_none() {
            return control;
        }
        let (line, latest) = (self.clone(), Mutex::new(Progress::Working));
        control.on_progress(move |news| {
            // Another thread is already drawing, and waiting for it would slow the solver.
            let Ok(mut latest) = latest.try_lock() else { return };
            if news != Progress::Working {
                *latest = news;
            }
            match *latest {
                Progress::Finished { count: done, total: Some(total) } => {
                    line.count(done, total, things)
                }
                Progress::Finished { count: done, .. } => {
                    line.spin(|| format!("{done} {things} done"))
                }
                Progress::Stage(stage) => line.spin(|| stage.into()),
                Progress::Shrunk { cells } => {
                    line.spin(|| format!("shrinking: {cells} cells so far"))
                }
                Progress::Bounds { lower, upper } => {
                    line.spin(|| format!("searching: the best lies between {lower} and {upper}"));
                }
                _ => line.spin(|| "working".into()),
            }
        })
    }

    /// Shows a spinner with a message, for work of unknown length.
    fn spin(&self, message: impl FnOnce() -> String) {
        self.draw("{spinner} {wide_msg}", |bar| bar.set_message(message()));
    }

    /// Shows that `done` of `total` things, such as "routes", are finished.
    fn count(&self, done: u64, total: u64, things: &'static str) {
        self.draw("{bar:30} {pos}/{len} {wide_msg}", |bar| {
            bar.set_length(total);
            bar.set_position(done);
            bar.set_message(things);
        });
    }

    fn draw(&self, template: &'static str, update: impl FnOnce(&ProgressBar)) {
        let mut line = self.lock();
        if line.working_since.is_some_and(|start| start.elapsed() >= DELAY) {
            let (bar, shown) = line.bar.get_or_insert_with(|| (ProgressBar::no_length(), ""));
            if std::mem::replace(shown, template) != template {
                bar.set_style(
                    ProgressStyle::with_template(template).expect("the templates are valid"),
                );
            }
            update(bar);
        }
    }

    /// Removes the line, to make way for other text. The next report brings it back.
    pub(crate) fn clear(&self) {
        if let Some((bar, _)) = self.lock().bar.take() {
            bar.finish_and_clear();
        }
    }

    /// Spins while `work` runs, for work that cannot report on itself.
    pub(crate) fn spin_while<T>(&self, message: &str, work: impl FnOnce() -> T) -> T {
        if self.lock().working_since.is_none() {
            return work();
        }
        let (running, stopped) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                while stopped.recv_timeout(DELAY / 10) == Err(RecvTimeoutError::Timeout) {
                    self.spin(|| message.into());
                }
            });
            let _running = running;
            work()
        })
    }

    fn lock(&self) -> MutexGuard<'_, Line> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
