//! One module for each command: its flags, its help, and the calls that carry it out.

mod assign;
mod check;
mod completions;
mod generate;
mod man_pages;
mod mines;
mod route;
mod seating;
mod stress;

use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
// Only the command that runs has its flags built, which is a fifth of a short run.
#[command(defer = true)]
pub(crate) enum Command {
    /// Mark the safe and the dangerous cells of minefields
    Mines(mines::Args),
    /// Seat the most students so that nobody can copy
    Seating(seating::Args),
    /// Judge someone's answer, plan or proof
    Check(check::Args),
    /// Find the shortest safe route across minefields
    Route(route::Args),
    /// Give every student on a roster a named seat
    Assign(Box<assign::Args>),
    /// Write a valid input, random or aimed at a common mistake
    Gen(generate::Args),
    /// Find the smallest input that breaks your own solution
    Stress(stress::Args),
    /// Print the completion script for a shell
    Completions(completions::Args),
    /// Write the man pages into a folder
    ManPages(man_pages::Args),
}

/// How a command ended, short of an error. Where several apply, the last one listed wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Done,
    /// The answer is no.
    No,
    /// The time limit ran out before a proof.
    Unproved,
}

static KNOWN: Mutex<Outcome> = Mutex::new(Outcome::Done);

impl Outcome {
    /// Notes this before it is written, so that it still sets the exit code if the pipe closes.
    pub(crate) fn record(self) -> Self {
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        *known = self.max(*known);
        *known
    }

    /// The outcome that wins among those recorded so far.
    pub(crate) fn known() -> Self {
        *KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Command {
    pub(crate) fn run(self) -> Result<Outcome> {
        match self {
            Self::Mines(args) => mines::run(args),
            Self::Seating(args) => seating::run(args),
            Self::Check(args) => check::run(args),
            Self::Route(args) => route::run(args),
            Self::Assign(args) => assign::run(*args),
            Self::Gen(args) => generate::run(args),
            Self::Stress(args) => stress::run(args),
            Self::Completions(args) => completions::run(args),
            Self::ManPages(args) => man_pages::run(args),
        }
    }
}
