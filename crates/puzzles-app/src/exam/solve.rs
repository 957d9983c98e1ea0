//! Seats the class, or only finds out whether it fits.

use std::cell::LazyCell;
use std::time::Duration;

use exam_planner::{Control, Exam, Need, Note, Refusal, Remedy, SolveError, audit};
use exam_roster::{Diagnostic, Document, Edit, Keeping, Rejected, SeatingError, Sitting};
use serde::Serialize;

use super::finding::{Finding, start_of};
use crate::reply::{self, Reply};

/// The page asks after each change. If this does not settle a sitting, the page claims nothing.
const TIME_TO_FIT: Duration = Duration::from_secs(3);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Outcome {
    Seated(Box<Seated>),
    Refused(Obstacles),
    Errors(Vec<Diagnostic>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Seated {
    document: Document,
    sittings: Vec<Solution>,
}

/// What the planner says about one sitting.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Solution {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    start: Option<String>,
    notes: Vec<Finding>,
    is_out_of_time: bool,
    is_distance_best: bool,
}

impl Solution {
    fn new((sitting, seated): &(Sitting, exam_roster::Seated)) -> Self {
        let exam_roster::Seated { exam, solution, .. } = seated;
        let describe = |note: &Note| {
            Finding::new(sitting, note.describe(exam), &note.students(), note.seats())
        };
        Self {
            start: start_of(sitting),
            notes: solution.notes.iter().map(describe).collect(),
            is_out_of_time: solution.stopped == Some(solve_control::Stopped::TimedOut),
            is_distance_best: solution.is_distance_best,
        }
    }
}

/// All that keeps an exam from being seated.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Obstacles {
    clashes: Vec<Diagnostic>,
    refusals: Vec<Refused>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Refusal"))]
struct Refused {
    #[serde(flatten)]
    finding: Finding,
    /// The date and time of its sitting.
    when: String,
    /// A few words for the status bar.
    headline: String,
    /// Only those that are the cause, by row.
    needs: Vec<(usize, Need)>,
    remedies: Vec<Remedy>,
}

impl Refused {
    fn new(refusal: &Refusal, exam: &Exam, sitting: &Sitting) -> Self {
        let (message, seats) = (refusal.describe(exam), refusal.seats().into());
        let by_row = |(student, need): (usize, Need)| (sitting.rows[student], need);
        Self {
            finding: Finding::new(sitting, message, refusal.students(), seats),
            when: sitting.when.clone(),
            headline: refusal.headline(),
            needs: refusal.needs().into_iter().map(by_row).collect(),
            remedies: refusal.remedies().into(),
        }
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Fit {
    fits: bool,
    refusals: Vec<Refused>,
}

pub(super) fn solve(
    mut document: Document,
    keeping: Keeping,
    seconds: u32,
    control: &Control,
) -> Reply {
    let control = control.clone().time_limit(Duration::from_secs(seconds.into()));
    reply::ok(match document.solve_sittings(keeping, &control) {
        Ok(solved) => {
            let sittings = solved.iter().map(Solution::new).collect();
            Outcome::Seated(Box::new(Seated { document, sittings }))
        }
        Err(SeatingError::Refused(refusal)) => {
            let resolved = document.resolve();
            let refusals = vec![Refused::new(&refusal, &resolved.exam, &resolved.sittings[0])];
            Outcome::Refused(Obstacles { clashes: Vec::new(), refusals })
        }
        Err(SeatingError::Period(period)) => {
            let resolved = document.resolve();
            let describe = |(sitting, refusal): &(Sitting, Refusal)| {
                Refused::new(refusal, &resolved.part(sitting).0, sitting)
            };
            let refusals = period.sittings.iter().map(describe).collect();
            Outcome::Refused(Obstacles { clashes: period.clashes, refusals })
        }
        Err(SeatingError::Input(Rejected(errors))) => Outcome::Errors(errors),
        Err(other) => return Err(other.into()),
    })
}

/// Whether those with no seat can be seated around the others. If all have one, it is whether each
/// sitting that breaks a rule could be seated in any other way.
pub(super) fn fit(document: &Document, control: &Control) -> Fit {
    let resolved = document.resolve();
    if !resolved.errors.is_empty() {
        return Fit::default();
    }
    let are_all_seated = resolved.plan.seats.iter().all(Option::is_some);
    let afresh = LazyCell::new(|| {
        let mut cleared = document.clone();
        cleared.apply(Edit::ClearSeats).expect("seats can always be cleared");
        cleared.resolve()
    });
    let control = control.clone().time_limit(TIME_TO_FIT);

    let mut fit = Fit { fits: true, refusals: Vec::new() };
    for sitting in &resolved.sittings {
        let (mut exam, plan) = resolved.part(sitting);
        if audit(&exam, &plan).is_ok_and(|audit| audit.is_sound()) {
            continue;
        }
        if are_all_seated {
            exam = afresh.part(sitting).0;
        }
        Keeping::default().impose_on(&mut exam);
        let answer = exam.check_fit(&control);
        fit.fits &= matches!(answer, Ok(None));
        if let Err(SolveError::Refused(refusal)) = answer {
            fit.refusals.push(Refused::new(&refusal, &exam, sitting));
        }
    }
    fit
}
