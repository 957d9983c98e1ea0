//! `puzzles mines`

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use mine_safety::{FieldReader, PictureFormat};

use crate::fields::{Painter, PictureFile};
use crate::flags::MineFlags;
use crate::input::Input;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::session::{Outcome, Session};
use crate::{diagnostic, format};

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
    format: Option<MinesFormat>,

    #[command(flatten)]
    mines: MineFlags,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum MinesFormat {
    #[default]
    Text,
    Json,
    Svg,
    Png,
}

impl MinesFormat {
    fn picture(self) -> Option<PictureFormat> {
        match self {
            Self::Text | Self::Json => None,
            Self::Svg => Some(PictureFormat::Svg),
            Self::Png => Some(PictureFormat::Png),
        }
    }
}

pub(super) fn run(session: &Session, args: Args) -> Result<Outcome> {
    let kinds = args.mines.mines()?;
    let format = format::pick(args.format, args.output.as_deref())?;
    let mut input = Input::open(session, args.file.as_deref(), "minefields")?;
    let mut output = Output::create(session, args.output.as_deref(), &[&input])?;
    input.flush_before_waiting(&output);

    let name = input.name().to_owned();
    let mut fields = FieldReader::new(input, &kinds);
    let located = |error| diagnostic::in_file(error, &name, Puzzle::Mines);
    let mut painter = Painter::for_output(&output);
    if format == MinesFormat::Text {
        match &mut painter {
            Some(painter) => fields.write_marked(painter),
            None => fields.write_marked(&mut output),
        }
        .map_err(located)?;
    } else {
        let mut sheet = PictureFile::for_format(format.picture(), &output)?;
        for case in 1.. {
            let Some(field) = fields.next_field().map_err(located)? else { break };
            match &mut sheet {
                Some(sheet) => sheet.add(case, &field)?,
                None => field.write_json(case, &mut output)?,
            }
        }
        sheet.map_or(Ok(()), |sheet| sheet.write(&mut output))?;
    }
    output.finish()?;
    if let Some(painter) = &painter {
        painter.show_legend(session);
    }
    session.note_each(fields.notes());
    Ok(Outcome::Done)
}
