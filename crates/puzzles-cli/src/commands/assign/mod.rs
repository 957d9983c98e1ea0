//! `puzzles assign`

mod args;
mod assemble;
mod files;
mod hints;
mod outputs;

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
pub(crate) use args::Args;
use exam_roster::export::{self, AttendanceSummary, PeriodSummary, Summary};
use exam_roster::{Assembled, Changes, Document, SeatingError, Setup};
use files::Files;
use outputs::{Content, Outputs, Table};

use crate::session::{Outcome, Session};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(30);
/// The summary's capacity is not needed for the seats, so it is not waited for beyond this.
const CAPACITY_PATIENCE: Duration = Duration::from_secs(3);

pub(super) fn run(session: &Session, mut args: Args) -> Result<Outcome> {
    let (start, setup_file) = (Instant::now(), args.take_setup_file());
    let (setup, files) = Files::open(session, setup_file.as_deref(), &args)?;
    let deadline = start + time_limit(&setup);
    if let Some(flag) = args.flag_needing_keep().filter(|_| setup.keep.is_none()) {
        bail!("{flag} needs --keep");
    }
    if let Some(flag) =
        args.flag_needing_roster_file().filter(|_| setup.rosters.is_empty() && setup.add.is_empty())
    {
        bail!("{flag} needs a --roster");
    }
    if let Some((flag, file)) = args.flag_needing_file(&setup) {
        bail!("{flag} needs {file}");
    }
    ensure!(
        setup.attendance.is_empty() || setup.keep.is_some() || setup.settings.seed.is_some(),
        "--attendance needs --keep with the exam that was held, or its seats would be dealt afresh"
    );
    let outputs = Outputs::create(session, &setup, &files)?;
    let assembled = assemble::assemble(session, &setup, files.exam, args.is_only_adding())?;
    if args.flags.settings.rules.rule.is_some() {
        hints::note_own_rules(session, &assembled.document);
    }
    ensure!(
        setup.absent.is_none() || assembled.document.has_attendance(),
        "--absent needs --attendance, with the files that the proctors have saved"
    );
    if !assembled.document.roster().rows.is_empty() {
        return seat(session, &setup, assembled, outputs, deadline);
    }
    // A saved exam can hold settings for a class that is not known yet.
    if let Some(flag) = args.flag_needing_students().filter(|_| !outputs.has(Content::SavedExam)) {
        bail!("{flag} needs a --roster");
    }
    count_places(session, &assembled.document, outputs, deadline)
}

fn seat(
    session: &Session,
    setup: &Setup,
    assembled: Assembled,
    outputs: Outputs,
    deadline: Instant,
) -> Result<Outcome> {
    let Assembled { mut document, earlier, table } = assembled;
    let is_posted = outputs.has(Content::StudentsPage);
    if is_posted {
        let checked = export::check_students_page(&document);
        hints::note_all(
            session,
            &checked.map_err(|error| hints::for_students_page(session, error, setup.hide_names))?,
        );
    } else if setup.hide_names && outputs.has_table(Table::Main) {
        bail!(
            "--hide-names cannot hide the names in a table; add -o FILE.html for the students' page, or leave the flag out"
        );
    }
    if outputs.has_table(Table::Notices) {
        // What is asked or noted does not depend on the seats.
        hints::note_all(session, &export::notices_table(&document, None)?.1);
    }
    ensure!(
        !(setup.reseat
            && outputs.replaces_exam
            && earlier.as_ref().is_some_and(Document::has_attendance)),
        "replacing the exam that was held would lose its attendance; write the new one to another file with -o"
    );
    let replaced = table.as_ref().filter(|_| outputs.replaces_table);
    if let Some(column) = replaced.and_then(|table| export::dropped_column(&document, table)) {
        bail!(
            "replacing the earlier result would lose its column `{column}`; write to another file"
        );
    }

    let is_period = document.timetable().is_some();
    let time_limit = if is_period { time_limit(setup) } else { time_until(deadline) };
    let control =
        session.progress.control(Some(time_limit), if is_period { "sittings" } else { "rooms" });
    let sittings = match document.solve_sittings(setup.keeping(), &control) {
        Ok(sittings) => sittings,
        Err(SeatingError::Refused(refusal)) => {
            hints::report_refusal(session, &refusal, &document);
            return Ok(Outcome::No);
        }
        Err(SeatingError::Period(refusal)) => {
            hints::report_period_refusal(session, &refusal, &document);
            return Ok(Outcome::No);
        }
        Err(SeatingError::Input(errors)) => return Err(hints::for_rejection(session, errors)),
        Err(other) => return Err(other.into()),
    };
    for (sitting, seated) in &sittings {
        hints::note_all(session, &seated.notes);
        for note in &seated.solution.notes {
            session.note(sitting.label(note.describe(&seated.exam)));
        }
    }
    let is_stopped = sittings.iter().any(|(_, seated)| seated.solution.stopped.is_some());
    let outcome = session.record(if is_stopped { Outcome::Unproved } else { Outcome::Done });
    let changes = earlier.as_ref().map(|earlier| document.changes_since(earlier)).transpose()?;
    // Whoever has the same seat in another exam must still be told of it.
    let told = earlier.map(|earlier| if setup.reseat { Document::default() } else { earlier });
    let no_changes = Changes::default();
    outputs.write(&document, |table| {
        Ok(match table {
            Table::Main => export::seat_table(&document),
            Table::Changes => export::changes_table(changes.as_ref().unwrap_or(&no_changes)),
            Table::Notices => export::notices_table(&document, told.as_ref())?.0,
            Table::Absent => export::absent_table(&document),
        })
    })?;

    match &sittings[..] {
        [(_, seated)] if !is_period => {
            let patience = time_until(deadline).min(CAPACITY_PATIENCE);
            let capacities =
                document.capacities(&session.progress.control(Some(patience), "rooms"))?;
            session.say(Summary::new(&document, seated, &capacities));
        }
        _ => session.say(PeriodSummary::new(&document, &sittings)),
    }
    if let Some(changes) = changes {
        session.say(format_args!("changes: {changes}"));
    }
    if !setup.attendance.is_empty() || setup.absent.is_some() {
        session.say(AttendanceSummary::new(&document));
    }
    if is_posted && setup.notices.is_none() && !export::private_seats(&document).is_empty() {
        session.note("--notices FILE writes a mail merge that also reaches those in private rooms");
    }
    if is_stopped {
        session.note("a longer --time-limit may settle it");
    }
    Ok(outcome)
}

fn count_places(
    session: &Session,
    document: &Document,
    outputs: Outputs,
    deadline: Instant,
) -> Result<Outcome> {
    ensure!(
        !outputs.has(Content::Packet) && !outputs.has(Content::StudentsPage),
        "a page needs a --roster"
    );
    ensure!(!outputs.has_table(Table::Notices), "--notices needs a --roster");
    let capacities =
        document.capacities(&session.progress.control(Some(time_until(deadline)), "rooms"));
    let capacities = capacities.map_err(|error| hints::for_error(session, error))?;
    hints::note_all(session, &document.resolve().notes);
    let rooms = document.rooms().iter().zip(&capacities);
    let unproved: Vec<_> = rooms.filter(|(_, room)| !room.is_exact()).collect();
    let outcome =
        session.record(if unproved.is_empty() { Outcome::Done } else { Outcome::Unproved });
    let no_changes = Changes::default();
    outputs.write(document, |table| match table {
        Table::Changes => Ok(export::changes_table(&no_changes)),
        _ => Ok(export::capacity_table(document, &capacities)),
    })?;
    session.say(Summary::of_capacities(&capacities));
    for (room, capacity) in unproved {
        session.say(format_args!("the time limit ran out: {} seats {capacity}", room.name));
    }
    Ok(outcome)
}

fn time_limit(setup: &Setup) -> Duration {
    setup.time_limit.unwrap_or(DEFAULT_TIME_LIMIT)
}

fn time_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}
