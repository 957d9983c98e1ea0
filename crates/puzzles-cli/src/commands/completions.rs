//! `puzzles completions`

use anyhow::Result;
use clap_complete::Shell;

use crate::output::Output;
use crate::session::{Outcome, Session};

const HELP: &str = "\
Example:
  puzzles completions bash > ~/.local/share/bash-completion/completions/puzzles";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Args {
    /// The shell that will load the script
    shell: Shell,
}

pub(super) fn run(session: &Session, args: Args, mut command: clap::Command) -> Result<Outcome> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "puzzles", &mut script);
    Output::create(session, None, &[])?.finish_with(script)?;
    Ok(Outcome::Done)
}
