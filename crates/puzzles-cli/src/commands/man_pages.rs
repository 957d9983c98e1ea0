//! `puzzles man-pages`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::session::Outcome;

const HELP: &str = "\
Example:
  puzzles man-pages ~/.local/share/man/man1";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Args {
    /// The folder, which is created if need be
    folder: PathBuf,
}

pub(super) fn run(Args { folder }: Args, command: clap::Command) -> Result<Outcome> {
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(command, &folder))
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(Outcome::Done)
}
