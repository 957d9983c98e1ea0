//! One module for each command: its flags, its help, and the calls that carry it out.

mod app;
mod assign;
mod check;
mod completions;
mod explain;
mod generate;
mod man_pages;
mod mines;
mod route;
mod seating;
mod stress;

use anyhow::Result;
use clap::Subcommand;

use crate::session::{Outcome, Session};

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
    Route(Box<route::Args>),
    /// Give every student on a roster a named seat
    Assign(Box<assign::Args>),
    /// Open the app in a browser
    App(app::Args),
    /// Show how a small room is solved, step by step
    Explain(explain::Args),
    /// Write a valid input, random or aimed at a common mistake
    Gen(generate::Args),
    /// Find the smallest input that breaks your own solution
    Stress(stress::Args),
    /// Print the completion script for a shell
    Completions(completions::Args),
    /// Write the man pages into a folder
    ManPages(man_pages::Args),
}

impl Command {
    /// `describe` gives the whole command line, for the commands that document it.
    pub(crate) fn run(self, session: &Session, describe: fn() -> clap::Command) -> Result<Outcome> {
        match self {
            Self::Mines(args) => mines::run(session, args),
            Self::Seating(args) => seating::run(session, args),
            Self::Check(args) => check::run(session, args),
            Self::Route(args) => route::run(session, &args),
            Self::Assign(args) => assign::run(session, *args),
            Self::App(args) => app::run(session, args),
            Self::Explain(args) => explain::run(session, args),
            Self::Gen(args) => generate::run(session, args),
            Self::Stress(args) => stress::run(session, args),
            Self::Completions(args) => completions::run(session, args, describe()),
            Self::ManPages(args) => man_pages::run(args, describe()),
        }
    }
}
