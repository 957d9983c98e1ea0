//! Has the planner seat a document, and writes its answer back as text.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use exam_planner::{
    Control, Exam, Placement, Plan, Refusal, SeatId, Solution, SolveError, Violation,
};
use jiff::civil::DateTime;
use serde::Deserialize;
use solve_control::{Progress, Watch};

use super::diagnostic::{Diagnostic, DiagnosticKind as Kind, Rejected};
use super::resolve::{self, Resolved, Sitting};
use super::versions::Versions;
use super::{Document, Place};
use crate::wording::{counted, listed, printable};

/// This is spent after the time limit has run out.
const TIME_FOR_BOUND: Duration = Duration::from_millis(500);

/// What may be done about the seats that a [`Document`] already has. By default, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Keeping {
    /// Moves as few students as possible, where keeping all of them would be refused.
    pub repair: bool,
    /// Brings the spare seats back to the number in the settings. Otherwise that number counts
    /// only while nobody has a seat, and a spare seat that a newcomer takes is not replaced.
    pub top_up_spares: bool,
    /// Solves only the sitting of a period with this start. The others are not even checked.
    #[cfg_attr(feature = "ts", ts(optional, type = "string"))]
    pub sitting: Option<DateTime>,
}

impl Keeping {
    /// Has a [resolved](Document::resolve) exam treat its seats in this way.
    pub fn impose_on(self, exam: &mut Exam) {
        exam.settings.repair = self.repair;
        if !self.top_up_spares && exam.students.iter().any(|student| student.kept.is_some()) {
            exam.settings.spare = None;
        }
    }
}

/// What [`Document::solve`] did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Seated {
    /// The exam that was solved, by which the solution's indices are read.
    pub exam: Exam,
    /// The plan, its audit and the planner's notes.
    pub solution: Solution,
    /// The notes of [`Document::resolve`], which in a period come with the first sitting.
    pub notes: Vec<Diagnostic>,
    /// For a mix whose fit was not decided, a bound that heeds the sizes of its courses.
    pub(crate) most_who_fit: Option<usize>,
}

/// Why [`Document::solve`] seated nobody.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SeatingError {
    /// The document has errors or questions.
    #[error(transparent)]
    Input(Rejected),
    /// It is proved that the class does not fit.
    #[error(transparent)]
    Refused(Refusal),
    /// In a period, exams overlap or sittings do not fit.
    #[error(transparent)]
    Period(PeriodRefusal),
    /// The independent audit rejected the result, which is a bug.
    #[error("the result failed its check, which is a bug: {0}")]
    FailedAudit(String),
}

/// Everything that keeps a period from being seated. One of the two lists may be empty.
#[derive(Debug, thiserror::Error)]
#[error("the period has {}, and {} that cannot be seated", counted(clashes.len(), "overlap"), counted(sittings.len(), "sitting"))]
#[non_exhaustive]
pub struct PeriodRefusal {
    /// The students who have two exams that overlap.
    pub clashes: Vec<Diagnostic>,
    /// The sittings that do not fit. A refusal's students are those of [`Resolved::part`].
    pub sittings: Vec<(Sitting, Refusal)>,
}

pub(super) fn solve(
    document: &mut Document,
    keeping: Keeping,
    control: &Control,
) -> Result<Seated, SeatingError> {
    if document.timetable.is_some() {
        let message = "this is a period, which `solve_sittings` seats";
        return Err(SeatingError::Input(Diagnostic::new(Kind::Malformed, message).into()));
    }
    Ok(solve_sittings(document, keeping, control)?.swap_remove(0).1)
}

pub(super) fn solve_sittings(
    document: &mut Document,
    keeping: Keeping,
    control: &Control,
) -> Result<Vec<(Sitting, Seated)>, SeatingError> {
    let mut resolved = document.resolve();
    if !resolved.errors.is_empty() {
        return Err(SeatingError::Input(Rejected(resolved.errors)));
    }
    if keeping.sitting.is_some() && document.timetable.is_some() {
        let Resolved { sittings, clashes, .. } = &mut resolved;
        sittings.retain(|sitting| sitting.start == keeping.sitting);
        clashes.retain(|clash| sittings.iter().any(|own| own.rows.contains(&clash.rows()[0])));
    }
    let results = each_in_parallel(&resolved.sittings, control, |sitting, control| {
        let (mut exam, _) = resolved.part(sitting);
        keeping.impose_on(&mut exam);
        let solution = exam.solve(control)?;
        let has_courses = exam.students.iter().any(|student| student.course.is_some());
        let most_who_fit = (has_courses && solution.is_fit_undecided)
            .then(|| exam.most_who_fit(&control.clone().time_limit(TIME_FOR_BOUND)))
            .transpose()?;
        let notes = Vec::from_iter(note_same_versions(sitting, &exam, &solution));
        Ok(Seated { exam, solution, notes, most_who_fit })
    });

    let Resolved { exam: whole, sittings, clashes, mut notes, .. } = resolved;
    let (mut all, mut refusal) = (Vec::new(), PeriodRefusal { clashes, sittings: Vec::new() });
    for (sitting, result) in sittings.into_iter().zip(results) {
        match result {
            Ok(mut seated) => {
                seated.notes.splice(..0, std::mem::take(&mut notes));
                all.push((sitting, seated));
            }
            Err(SolveError::Refused(own)) if sitting.start.is_none() => {
                return Err(SeatingError::Refused(own));
            }
            Err(SolveError::Refused(own)) => refusal.sittings.push((sitting, own)),
            Err(SolveError::Invalid(invalid)) => {
                let error = resolve::explain_in(document, &sitting, &invalid);
                return Err(SeatingError::Input(error.into()));
            }
            Err(SolveError::FailedAudit(cause)) => return Err(SeatingError::FailedAudit(cause)),
            Err(other) => return Err(SeatingError::FailedAudit(other.to_string())),
        }
    }
    if !refusal.clashes.is_empty() || !refusal.sittings.is_empty() {
        return Err(SeatingError::Period(refusal));
    }
    for (sitting, Seated { exam, solution, .. }) in &all {
        take_plan(document, sitting, exam, &solution.plan);
    }
    // People now sit by these choices, so a later roster or room file must not change them.
    for (room, solved) in document.rooms.iter_mut().zip(&whole.rooms) {
        (room.shared, room.private) = (solved.shared, solved.private);
    }
    Ok(all)
}

/// Has each thread take one sitting after another. With a task for each sitting, a thread that waits
/// inside one could start a second, whose time would count against the first one's limit.
fn each_in_parallel<T: Send + Sync>(
    sittings: &[Sitting],
    control: &Control,
    solve: impl Fn(&Sitting, &Control) -> T + Sync,
) -> Vec<T> {
    if let [only] = sittings {
        return vec![solve(only, control)];
    }
    let watch = Watch::start(control);
    let (next, done) = (AtomicUsize::new(0), Arc::new(AtomicU64::new(0)));
    // The stages of several sittings at once would tell nobody anything.
    let (total, count) = (Some(sittings.len() as u64), done.clone());
    let control = control.clone().on_progress(move |_| {
        watch.report(Progress::Finished { count: count.load(Relaxed), total });
    });
    let results: Vec<OnceLock<T>> = sittings.iter().map(|_| OnceLock::new()).collect();
    rayon::broadcast(|_| {
        let mut index = next.fetch_add(1, Relaxed);
        while let Some(sitting) = sittings.get(index) {
            results[index].get_or_init(|| solve(sitting, &control));
            done.fetch_add(1, Relaxed);
            index = next.fetch_add(1, Relaxed);
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Writes a plan of `exam`, which is that `sitting`, into its document.
pub(super) fn take_plan(document: &mut Document, sitting: &Sitting, exam: &Exam, plan: &Plan) {
    let place = |placement: &Placement, sitting| {
        let room = &exam.rooms[placement.seat.room];
        Place {
            room: room.name.clone(),
            seat: room.seats[placement.seat.seat].label.clone(),
            version: placement.version.map(|version| exam.settings.versions[version].clone()),
            sitting,
        }
    };
    document.seats.resize(document.roster.rows.len(), None);
    for (&row, seat) in sitting.rows.iter().zip(&plan.seats) {
        document.seats[row] = seat.as_ref().map(|seat| place(seat, None));
    }
    document.spares.retain(|spare| spare.sitting != sitting.start);
    document.spares.extend(plan.spares.iter().map(|spare| place(spare, sitting.start)));
    document.settings.versions = Versions::named(&exam.settings.versions).ok();
}

/// Those who swapped seats by hand took their papers along, and the planner changes neither.
fn note_same_versions(sitting: &Sitting, exam: &Exam, solution: &Solution) -> Option<Diagnostic> {
    let has_stayed = |&student: &usize| {
        let seat = solution.plan.seats[student].map(|placement| placement.seat);
        exam.students[student].kept.is_some_and(|kept| kept.version.is_some() && kept.seat == seat)
    };
    let pairs = solution.audit.violations.iter().filter(|violation| {
        matches!(violation, Violation::SameVersion { .. })
            && violation.students().into_iter().filter(has_stayed).count() == 2
    });
    let rows: BTreeSet<usize> =
        pairs.clone().flat_map(Violation::students).map(|student| sitting.rows[student]).collect();
    let pairs = listed(pairs.map(|pair| who_and_where(exam, pair)), "as well as");
    let message = sitting.label(format!("kept neighbours have the same version: {pairs}"));
    (!rows.is_empty()).then(|| Diagnostic::new(Kind::Versions, message).on_rows(rows))
}

/// "Ann on A1 and Bo on A2 in hall", or the same for one student.
pub(crate) fn who_and_where(exam: &Exam, violation: &Violation) -> String {
    let seats = violation.seats();
    let on = |(student, &seat): (usize, &SeatId)| {
        let label = exam.seat(seat).map_or("", |seat| &seat.label);
        format!("{} on {}", exam.students[student], printable(label))
    };
    let people: Vec<String> = violation.students().into_iter().zip(&seats).map(on).collect();
    match seats.first().filter(|_| exam.rooms.len() > 1) {
        _ if people.len() < seats.len() => violation.describe(exam),
        Some(seat) => {
            format!("{} in {}", people.join(" and "), printable(&exam.rooms[seat.room].name))
        }
        None => people.join(" and "),
    }
}
