//! The libraries say what is wrong and know no flags. This adds which flag would help.

use anyhow::{Error, anyhow};
use exam_planner::{Refusal, Remedy};
use exam_roster::{
    AssemblyError, AssemblyNote, Diagnostic, DiagnosticKind as Kind, Document, PeriodRefusal,
    Rejected, Setting,
};
use grid_core::text::wording::{counted, listed, quoted};

use crate::diagnostic;
use crate::session::Session;

pub(super) fn note_all(session: &Session, notes: &[Diagnostic]) {
    session.note_each(notes.iter().map(for_note));
}

fn for_note(note: &Diagnostic) -> String {
    let advice = match (note.kind(), note.setting()) {
        (Kind::NoEffect, Some(Setting::Versions)) => "; give --versions to keep them",
        (Kind::Carried, Some(Setting::Needs)) => "; add --replace-needs if they have lost them",
        (_, Some(Setting::Needs)) => "; give it again with --needs",
        (_, Some(Setting::When)) => "; give --when",
        (Kind::Added, _) if !note.answers().is_empty() => {
            "; to replace the class instead, give --reseat"
        }
        _ => "",
    };
    format!("{note}{advice}")
}

pub(super) fn for_assembly_note(note: AssemblyNote) -> String {
    match note {
        AssemblyNote::Read(note) => diagnostic::with_flag(&note, note.setting()),
        AssemblyNote::Edited(note) => for_note(&note),
        AssemblyNote::SameSeed => {
            "the seed is that of the saved exam, so --reseat may deal the same seats again".into()
        }
        AssemblyNote::DefaultRule { table, has_exceptions } => {
            let reach = if has_exceptions { " in rooms with none of their own" } else { "" };
            format!(
                "{table} holds no settings, so the rule is `classic`{reach}; give --rule, or keep a saved exam (-o FILE.json)"
            )
        }
    }
}

pub(super) fn for_assembly_error(session: &Session, error: AssemblyError) -> Error {
    match error {
        AssemblyError::ReseatingTable => {
            anyhow!("--reseat needs a saved exam, as -o FILE.json writes it; {error}")
        }
        AssemblyError::TableAlone => anyhow!(
            "the kept file is no saved exam, which -o FILE.json writes and which starts with `{{`; keeping a table needs --room and --roster too"
        ),
        AssemblyError::NamesHiddenAndListed => {
            anyhow!("--hide-names and --students-by name ask for opposite things")
        }
        AssemblyError::PastTime { is_period: true } => {
            anyhow!("{error}; give another --timetable")
        }
        AssemblyError::PastTime { .. } => anyhow!("{error}; give another with --when"),
        AssemblyError::SeatsAlone => {
            anyhow!("--seats needs --keep with a saved exam; a table alone is given with --keep")
        }
        AssemblyError::NoRooms => anyhow!("{error}; give --room, or a [[room]] in the set-up file"),
        AssemblyError::File(error) => error.into(),
        AssemblyError::Rejected(all) => for_rejection(session, all),
    }
}

/// Says where a flag for the whole exam does not reach.
pub(super) fn note_own_rules(session: &Session, document: &Document) {
    let rooms = document.rooms().iter().filter(|room| {
        room.rules.rule.is_some() && room.rules.rule != document.settings().rules.rule
    });
    let names = listed(rooms.map(|room| quoted(&room.name)), "and");
    if !names.is_empty() {
        session
            .note(format_args!("--rule does not apply to a room with a rule of its own: {names}"));
    }
}

pub(super) fn report_refusal(session: &Session, refusal: &Refusal, document: &Document) {
    // They may say why, as when a room is gone.
    let resolved = document.resolve();
    note_all(session, &resolved.notes);
    session.say(format_args!("cannot seat the class: {}", refusal.describe(&resolved.exam)));
    note_remedies(session, refusal.remedies());
}

pub(super) fn report_period_refusal(
    session: &Session,
    refusal: &PeriodRefusal,
    document: &Document,
) {
    let PeriodRefusal { clashes, sittings, .. } = refusal;
    let resolved = document.resolve();
    note_all(session, &resolved.notes);
    if !clashes.is_empty() {
        let lines: Vec<&str> = clashes.iter().map(Diagnostic::message).collect();
        let count = counted(clashes.len(), "case");
        session.say(format_args!(
            "cannot seat the period: a student's exams overlap in {count}:\n  {}",
            lines.join("\n  ")
        ));
        session.note(
            "move an exam in the timetable, or give those students a course with another time",
        );
    }
    let mut remedies = Vec::new();
    for (sitting, refusal) in sittings {
        let cause = refusal.describe(&resolved.part(sitting).0);
        session.say(format_args!("cannot seat {}", sitting.label(cause)));
        remedies.extend(refusal.remedies());
    }
    note_remedies(session, &remedies);
}

fn note_remedies(session: &Session, remedies: &[Remedy]) {
    let distinct = (0..remedies.len()).filter(|&at| !remedies[..at].contains(&remedies[at]));
    let ways_out = distinct.map(|at| remedies[at]).filter_map(|remedy| match remedy {
        Remedy::Repair => Some("let --repair move as few as possible"),
        Remedy::AddRoom => Some("add a --room"),
        Remedy::AddSuitableRoom => Some("add a --room whose seats meet these needs"),
        Remedy::FewerSpares => Some("ask for fewer --spare seats"),
        Remedy::Overfull => Some("let --overfull seat it with some pairs able to copy"),
        Remedy::NeedsAsWishes => Some("move some of these needs to a `prefers` column"),
        Remedy::ReleaseReserved => Some("--reserve fewer seats or set `shared = true` for a room"),
        Remedy::RaiseLimit => Some("raise a room's `limit`"),
        Remedy::FewerEmptyRows => Some("ask for fewer --empty-rows"),
        Remedy::ChangePins => Some("change the pins in the roster's `seat` and `room` columns"),
        Remedy::MoreCoursesPerRoom => Some("raise --courses-per-room"),
        Remedy::AllowMoreRooms => Some("give the course more `rooms` in the timetable"),
        _ => None,
    });
    let ways_out = listed(ways_out.map(String::from), "or");
    if !ways_out.is_empty() {
        session.note(ways_out);
    }
}

/// Reports the first error and every question, and leaves the last of them to end the run.
pub(super) fn for_rejection(session: &Session, Rejected(all): Rejected) -> Error {
    let (questions, errors): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|problem| problem.kind() == Kind::Question);
    if errors.len() > 1 {
        session.note(format_args!("the first of {} follows", counted(errors.len(), "error")));
    }
    let first = errors.into_iter().take(1).map(|error| for_error(session, error));
    let mut reports: Vec<Error> = first.chain(questions.into_iter().map(Error::from)).collect();
    let last = reports.pop().unwrap_or_else(|| anyhow!("the change was rejected"));
    for report in &reports {
        session.report(report);
    }
    last
}

pub(super) fn for_error(session: &Session, error: Diagnostic) -> Error {
    if error.kind() == Kind::SeatGone {
        session.note("if a room or a seat is gone, --repair moves as few as possible");
    }
    if error.origin().is_some() || error.kind() == Kind::Disagreement {
        return error.into();
    }
    let flag = error.setting().map(|flag| format!("invalid --{flag}: ")).unwrap_or_default();
    let hint = error.hint().map(|hint| format!("; {hint}")).unwrap_or_default();
    anyhow!("{flag}{error}{hint}")
}

pub(super) fn for_students_page(session: &Session, error: Diagnostic, hides_names: bool) -> Error {
    match (error.kind(), error.setting(), error.hint()) {
        (Kind::Identity, Some(Setting::StudentsBy), _) if hides_names => anyhow!(
            "--hide-names needs IDs by which students can find their seats; add an `id` column, or name one with --id-column"
        ),
        (Kind::Identity, Some(Setting::StudentsBy), Some(hint)) => {
            anyhow!("{error}; {hint} with --id-column or --name-column")
        }
        _ => for_error(session, error),
    }
}
