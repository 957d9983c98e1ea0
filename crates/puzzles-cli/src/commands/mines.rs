//! `puzzles mines`

use std::io::Read;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use mine_safety::{FieldReader, TextError};

use super::Outcome;
use crate::diagnostic::{self, Puzzle};
use crate::flags::{self, MineFlags};
use crate::input::Input;
use crate::output::Output;

const HELP: &str = "\
Input:
  A case count, then for each case `HEIGHT WIDTH` and that many rows. `.` is open ground.
  A `*` endangers every cell within 1 step and a `#` within 2, diagonals included.
  The count, or all the headers, may be left out.

Example (0 is safe, 1 is dangerous):
  $ printf '1\\n3 4\\n....\\n.*..\\n....\\n' | puzzles mines
  1110
  1*10
  1110";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Args {
    /// The fields [default: standard input]
    file: Option<PathBuf>,

    /// Write to this file, replacing it once the result is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// What to write [default: what the extension of -o names, or text]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    mines: MineFlags,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let kinds = args.mines.mines()?;
    let format = flags::format(args.format, args.output.as_deref())?;
    let mut input = Input::open(args.file.as_deref(), "minefields")?;
    let mut output = Output::create(args.output.as_deref(), &[&input])?;
    input.flush_before_waiting(&output);

    let name = input.name().to_owned();
    let mut fields = FieldReader::new(input, &kinds);
    let written = match format {
        Format::Text => fields.write_marked(&mut output),
        Format::Json => write_json(&mut fields, &mut output),
    };
    written.map_err(|error| diagnostic::in_file(error, &name, Puzzle::Mines))?;
    output.finish()?;
    fields.notes().iter().for_each(diagnostic::note);
    Ok(Outcome::Done)
}

fn write_json(fields: &mut FieldReader<impl Read>, output: &mut Output) -> Result<(), TextError> {
    for case in 1.. {
        let Some(field) = fields.next_field()? else { break };
        field.write_json(case, &mut *output).map_err(TextError::Write)?;
    }
    Ok(())
}
