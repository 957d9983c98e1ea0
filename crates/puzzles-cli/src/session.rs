//! The state of one run: what it shows on standard error, and the exit code known so far.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

use anstyle::{AnsiColor, Style};
use grid_core::text::wording::escape_lines;

use crate::colour::Colour;
use crate::diagnostic;
use crate::progress::ProgressLine;

/// How a command ended, short of an error. Where several apply, the last one listed wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    #[default]
    Done,
    /// The answer is no.
    No,
    /// The time limit ran out before a proof.
    Unproved,
}

/// Clones share their state.
#[derive(Clone)]
pub(crate) struct Session {
    pub(crate) colour: Colour,
    pub(crate) progress: ProgressLine,
    known: Arc<Mutex<Outcome>>,
}

impl Session {
    pub(crate) fn new(colour: Colour) -> Self {
        Self { colour, progress: ProgressLine::default(), known: Arc::default() }
    }

    /// Notes `outcome` before it is written, so that it still sets the exit code if the pipe
    /// closes. Returns the one that wins so far.
    pub(crate) fn record(&self, outcome: Outcome) -> Outcome {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        *known = outcome.max(*known);
        *known
    }

    /// The outcome that wins among those recorded so far.
    pub(crate) fn outcome(&self) -> Outcome {
        *self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reports an error, with the line at fault if it has one.
    pub(crate) fn report(&self, error: &anyhow::Error) {
        match diagnostic::render(error) {
            Some(report) => self.print(&report),
            None => self.labelled("error", AnsiColor::BrightRed, format_args!("{error:#}")),
        }
    }

    /// Tells the user something that is not a result.
    pub(crate) fn note(&self, message: impl Display) {
        self.labelled("note", AnsiColor::BrightCyan, message);
    }

    pub(crate) fn note_each(&self, messages: impl IntoIterator<Item: Display>) {
        for message in messages {
            self.note(message);
        }
    }

    /// Writes `message` as it is, apart from control characters.
    pub(crate) fn say(&self, message: impl Display) {
        self.print(&escape_lines(&message.to_string()));
    }

    /// Writes `text` with its colours. It must hold none of the user's control characters.
    pub(crate) fn print(&self, text: &str) {
        self.progress.clear();
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(self.colour.stream(std::io::stderr()), "{text}");
    }

    fn labelled(&self, label: &str, colour: AnsiColor, message: impl Display) {
        let style = Style::new().bold().fg_color(Some(colour.into()));
        self.print(&format!("{style}{label}{style:#}: {}", escape_lines(&message.to_string())));
    }
}
