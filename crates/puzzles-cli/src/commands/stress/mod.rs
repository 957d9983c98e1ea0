//! `puzzles stress`

mod advice;
mod args;
mod excerpt;
mod json;
mod pass;
mod repeat;
mod report;
mod setup;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use anyhow::{Result, ensure};
use puzzle_judge::{Event, Stress, StressError, Verdict};

use crate::format;
use crate::interrupt::Interrupt;
use crate::output::Output;
use crate::session::{Outcome, Session};
pub(crate) use args::Args;
use args::Format;
use report::Report;
use setup::Setup;

pub(super) fn run(session: &Session, args: Args) -> Result<Outcome> {
    let absolute =
        |path: &Option<PathBuf>| path.as_deref().and_then(|path| std::path::absolute(path).ok());
    ensure!(
        args.save.is_none() || absolute(&args.save) != absolute(&args.output),
        "--save and -o name the same file; give each its own"
    );
    let format = format::pick(args.format, args.output.as_deref())?;
    let setup = Setup::new(args)?;
    // The programs under test have process groups of their own, which Ctrl-C does not reach. So
    // they are ended first, and only then does the signal take its usual course.
    let interrupt = Interrupt::catch()?;
    test_and_report(session, &setup, format, interrupt.flag())
}

fn test_and_report(
    session: &Session,
    setup: &Setup,
    format: Format,
    stop: &AtomicBool,
) -> Result<Outcome> {
    let args = &setup.args;
    let mut output = create(session, args.output.as_deref(), args)?;
    let save = args.save.as_deref().map(|path| create(session, Some(path), args)).transpose()?;
    let verdict = test(session, setup, stop)?;
    session.progress.clear();

    let (mut outcome, mut saved) = (Outcome::Done, Ok(()));
    if let Verdict::Fail(finding) = &verdict {
        outcome = session.record(Outcome::No);
        saved = save.map_or(Ok(()), |mut save| {
            write!(save, "{}", setup.saved(&finding.input))?;
            save.finish()
        });
    }
    // A search may have taken minutes, so its report is given even if the input was not saved.
    let report = match &verdict {
        _ if format == Format::Json => json::report(setup, &verdict),
        Verdict::Pass(coverage) => pass::report(setup, coverage),
        Verdict::Fail(finding) => {
            let saved_at = args.save.as_deref().filter(|path| saved.is_ok() && path.is_file());
            Report { setup, finding, saved_at, colour: output.wants_colour() }.to_string()
        }
    };
    output.write_all(report.as_bytes())?;
    output.finish().and(saved).map(|()| outcome)
}

fn test(session: &Session, setup: &Setup, stop: &AtomicBool) -> Result<Verdict> {
    let program = session.progress.spin_while("building", || setup.program(stop))?;
    let (rounds, done) = (setup.args.rounds.get(), AtomicU64::new(0));
    let show = |event| match event {
        Event::Shrinking { cells, .. } => {
            session.progress.spin(|| format!("shrinking: {cells} cells so far"))
        }
        _ => session.progress.count(done.fetch_add(1, Relaxed) + 1, rounds as u64, "rounds"),
    };
    let stress = Stress::new(&setup.puzzle, &program).rounds(rounds).seed(setup.args.seed);
    let stress = stress.limits(setup.limits).threads(rayon::current_num_threads());
    let stress = setup.shrink_time().map_or(stress, |time| stress.shrink_time(time));
    stress.observe(&show).stop_on(stop).verdict().map_err(|error| match error {
        StressError::CannotStart(error) => setup.cannot_start(&error),
        other => other.into(),
    })
}

/// An output that is not the program under test, nor its source.
fn create(session: &Session, path: Option<&Path>, args: &Args) -> Result<Output> {
    if let Some(path) = path.filter(|path| path.is_file()) {
        let is_used =
            |word: &Path| word.is_file() && same_file::is_same_file(word, path).unwrap_or(false);
        ensure!(
            !args.command.iter().map(Path::new).chain(args.source.as_deref()).any(is_used),
            "{} is part of the command; write to another file",
            path.display()
        );
    }
    Output::create(session, path, &[])
}
