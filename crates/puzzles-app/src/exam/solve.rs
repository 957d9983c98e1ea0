//! Seats the class, or only finds out whether it fits.

use std::time::Duration;

use exam_planner::{Control, Exam, Need, Note, Refusal, Remedy, SolveError};
use exam_roster::{Diagnostic, Document, Keeping, Rejected, Resolved, SeatingError};
use serde::Serialize;

use super::finding::Finding;
use crate::reply::{self, Reply};

/// The page asks after each change. If this does not settle it, the page claims nothing.
const TIME_TO_FIT: Duration = Duration::from_secs(3);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Outcome {
    Seated(Box<Seated>),
    Refused(Refused),
    Errors(Vec<Diagnostic>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Seated {
    document: Document,
    notes: Vec<Finding>,
    is_out_of_time: bool,
    is_distance_best: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Refusal"))]
pub(super) struct Refused {
    #[serde(flatten)]
    finding: Finding,
    /// A few words for the status bar.
    headline: String,
    /// Only those that are the cause.
    needs: Vec<(usize, Need)>,
    remedies: Vec<Remedy>,
}

impl Refused {
    fn new(refusal: &Refusal, exam: &Exam) -> Self {
        let (students, seats) = (refusal.students().into(), refusal.seats().into());
        Self {
            finding: Finding { message: refusal.describe(exam), students, seats },
            headline: refusal.headline(),
            needs: refusal.needs(),
            remedies: refusal.remedies().into(),
        }
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Fit {
    fits: bool,
    refused: Option<Refused>,
}

pub(super) fn solve(
    mut document: Document,
    keeping: Keeping,
    seconds: u32,
    control: &Control,
) -> Reply {
    let control = control.clone().time_limit(Duration::from_secs(seconds.into()));
    reply::ok(match document.solve(keeping, &control) {
        Ok(exam_roster::Seated { exam, solution, .. }) => {
            let describe = |note: &Note| Finding {
                message: note.describe(&exam),
                students: note.students(),
                seats: note.seats(),
            };
            Outcome::Seated(Box::new(Seated {
                document,
                notes: solution.notes.iter().map(describe).collect(),
                is_out_of_time: solution.stopped == Some(solve_control::Stopped::TimedOut),
                is_distance_best: solution.is_distance_best,
            }))
        }
        Err(SeatingError::Refused(refusal)) => {
            Outcome::Refused(Refused::new(&refusal, &document.resolve().exam))
        }
        Err(SeatingError::Input(Rejected(errors))) => Outcome::Errors(errors),
        Err(other) => return Err(other.into()),
    })
}

/// Whether those with no seat can be seated around the others.
pub(super) fn fit(document: &Document, control: &Control) -> Fit {
    let Resolved { mut exam, errors, .. } = document.resolve();
    if !errors.is_empty() {
        return Fit::default();
    }
    Keeping::default().impose_on(&mut exam);
    match exam.check_fit(&control.clone().time_limit(TIME_TO_FIT)) {
        Ok(stopped) => Fit { fits: stopped.is_none(), refused: None },
        Err(SolveError::Refused(refusal)) => {
            Fit { fits: false, refused: Some(Refused::new(&refusal, &exam)) }
        }
        Err(_) => Fit::default(),
    }
}
