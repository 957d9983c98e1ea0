//! `puzzles check`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use exam_seating::RoomReader;
use grid_core::text::{Answer, Note, Verdict};
use mine_safety::FieldReader;

use super::seating;
use crate::flags::{MineFlags, SolverFlags};
use crate::input::Input;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::session::{Outcome, Session};
use crate::{diagnostic, format};

const HELP: &str = "\
Input:
  INPUT is a file for `puzzles mines` or `puzzles seating`. ANSWER is the marked fields, or for
  rooms any of the text, codejam, plan and json formats. One of the two may be `-`.

Example:
  $ printf '1\\n1 3\\n...\\n' > room.in
  $ echo 1 | puzzles check seating room.in -
  wrong: case 1: expected 2, found 1";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Args {
    #[command(subcommand)]
    puzzle: Subject,
}

#[derive(Subcommand)]
enum Subject {
    /// Judge marked fields
    #[command(after_help = HELP)]
    Mines {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        mines: MineFlags,
    },
    /// Judge counts, audit plans and verify proofs
    #[command(after_help = HELP)]
    Seating {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        solver: SolverFlags,
    },
}

#[derive(clap::Args)]
struct Files {
    /// The puzzle's input
    input: PathBuf,

    /// The answer to judge
    answer: PathBuf,

    /// Write the verdict to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(session: &Session, args: Args) -> Result<Outcome> {
    match args.puzzle {
        Subject::Mines { files, mines } => {
            let kinds = mines.mines()?;
            files.judge(session, |input, name, answer| {
                let mut fields = FieldReader::new(input, &kinds);
                let verdict = mine_safety::check(&mut fields, answer);
                Ok((
                    verdict.map_err(|error| diagnostic::in_file(error, name, Puzzle::Mines))?,
                    fields.notes(),
                ))
            })
        }
        Subject::Seating { files, solver } => {
            let solver = solver.solver(session)?;
            files.judge(session, |input, name, answer| {
                let mut rooms = RoomReader::new(input);
                let verdict = exam_seating::check(&mut rooms, answer, &solver);
                Ok((verdict.map_err(|error| seating::in_file(error, name))?, rooms.notes()))
            })
        }
    }
}

impl Files {
    fn judge(
        &self,
        session: &Session,
        check: impl FnOnce(Input, &str, &Answer) -> Result<(Verdict, Vec<Note>)>,
    ) -> Result<Outcome> {
        let is_stdin = |path: &Path| path == "-";
        ensure!(
            !(is_stdin(&self.input) && is_stdin(&self.answer)),
            "only one of INPUT and ANSWER can be `-`"
        );
        format::ensure_text(self.output.as_deref())?;
        let input = Input::open(session, Some(&self.input), "the input")?;
        let mut answer = Input::open(session, Some(&self.answer), "the answer")?;
        let mut output = Output::create(session, self.output.as_deref(), &[&input, &answer])?;
        let answer =
            Answer::read(&mut answer).with_context(|| format!("cannot read {}", answer.name()))?;

        let name = input.name().to_owned();
        let (verdict, notes) = check(input, &name, &answer)?;
        session.note_each(notes);
        let outcome = match (verdict.is_in_doubt(), verdict.is_wrong()) {
            (true, _) => session.record(Outcome::Unproved),
            (false, true) => session.record(Outcome::No),
            (false, false) => Outcome::Done,
        };
        writeln!(output, "{verdict}")?;
        output.finish().map(|()| outcome)
    }
}
