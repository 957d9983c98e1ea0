//! From people to slots and back. The goals are lexicographic, so they are met in stages, and each
//! stage keeps what the earlier ones have won:
//!
//! | Stage | Decides | Module |
//! |---|---|---|
//! | Fit | That everybody has a seat, with the fewest moved | `seating` |
//! | Rooms | Which are used, and which part of the class is in each | `rooms`, `split` |
//! | Wishes | The most that can be met | `search::gain` |
//! | Spread | Which seats are used, and which of them are spare | `spread`, `spares` |
//! | Deal | Who gets which seat, with partners apart | `deal` |
//! | Versions | Who gets which paper | `versions` |
//!
//! With courses, `mix` keeps each to few rooms once the rooms are chosen. With several, it does the
//! searching of every stage up to the versions.
//!
//! Keeping people apart outranks wishes and spreading, yet comes after them: swaps nearly always
//! achieve it for free, and where they do not, it may undo both.

mod blame;
mod capacity;
mod cover;
mod deal;
mod draft;
mod explain;
mod fixed;
mod improve;
mod mix;
mod partial;
mod plan;
mod proof;
mod rooms;
mod seating;
mod spares;
mod split;
mod spread;
mod venue;
mod versions;

use std::cell::OnceCell;
use std::time::Duration;

pub use capacity::Capacity;
use grid_core::Random;
use seating::{Failure, SeatFinder};
use solve_control::{Control, Progress, Stopped, Watch};
use venue::Venue;

use crate::audit::{Audit, Violation, audit};
use crate::limits::InvalidExam;
use crate::model::{Exam, Plan};
use crate::note::Note;
use crate::refusal::Refusal;

/// A class that fits is worth finishing well, so the later stages get this long after the limit.
const GRACE: Duration = Duration::from_millis(500);

/// A plan that has passed the audit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Who sits where.
    pub plan: Plan,
    /// The wishes not met, the pairs not apart and so on. It has hard violations only for pairs that
    /// can copy in an overfull exam, and for students left out when the work was stopped.
    pub audit: Audit,
    /// What else the user should be told.
    pub notes: Vec<Note>,
    /// Why the work ended early, if it did. Only then can the same seed give another plan.
    pub stopped: Option<Stopped>,
    /// Whether it ended before a seating that keeps the rule was found or ruled out.
    pub is_fit_undecided: bool,
    /// Whether it is proved that no sound plan in the rooms in use, with as many wishes met, has a
    /// larger smallest distance. It is never so with spare seats, kept seats or a split class.
    pub is_distance_best: bool,
}

/// Why there is no [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The exam fails its [check](Exam::check).
    #[error(transparent)]
    Invalid(#[from] InvalidExam),
    /// It is proved that the class does not fit.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The audit rejected the plan, which is a bug in this crate.
    #[error("the result failed its check, which is a bug: {0}")]
    FailedAudit(String),
}

impl Exam {
    /// Seats the class. If any seating keeps all that always holds, one is found, time allowing.
    ///
    /// The plan depends only on the exam and its seed, not on the machine or the number of threads.
    /// A thousand students take about a second. Whether a class fits is NP-hard, so give `control`
    /// a time limit for halls far beyond real sizes. When that runs out, or the work is cancelled,
    /// the result is the best safe plan so far, which may leave students out.
    ///
    /// # Errors
    ///
    /// The exam is invalid, or no seating exists.
    pub fn solve(&self, control: &Control) -> Result<Solution, SolveError> {
        self.check()?;
        let watch = &Watch::start(control);
        let (late, venue) = (&watch.extended(GRACE), &Venue::new(self));
        let (random, mut notes) = (&mut Random::new(self.settings.seed), Vec::new());
        let without_rule = OnceCell::new();
        let finder = SeatFinder::new(venue, random.bits(), watch);
        let spares = finder.spares;

        watch.report(Progress::Stage("finding seats"));
        let mut seated = finder.seat_all(&mut notes);
        let (mut stopped, mut is_fit_undecided) = (None, false);
        if self.settings.overfull {
            seated = seated.or_else(|failure| {
                let may_be_cut_short = matches!(failure, Failure::Stopped(..)) || spares > Some(0);
                let with_fewer_spares = finder.with_fewer_spares(failure, &mut notes);
                stopped = watch.stopped().filter(|_| may_be_cut_short);
                with_fewer_spares.or_else(|failure| {
                    is_fit_undecided = matches!(failure, Failure::Stopped(..));
                    let floor = without_rule.get_or_init(|| venue.floor.without_rule());
                    finder.crowded(floor, &mut notes, late)
                })
            });
        }
        if notes.contains(&Note::MovesNotProved) {
            // More time might have moved fewer, however soon the later stages finish.
            stopped = watch.stopped();
        }
        let (draft, proof) = match seated {
            Ok(mut draft) => {
                let proof = improve::improve(&mut draft, random, late, &mut notes);
                (draft, proof)
            }
            Err(Failure::Refused(refusal)) => return Err(refusal.into()),
            Err(Failure::NoFit(no_fit)) => return Err(no_fit.explain().into()),
            Err(Failure::Stopped(mut draft, attempt)) => {
                (stopped, is_fit_undecided) = (watch.stopped().or(late.stopped()), true);
                partial::seat_most(&mut draft, &attempt, spares.unwrap_or(0), random);
                (draft, None)
            }
        };
        let plan = plan::finished_plan(&draft, stopped.is_some(), random, late, &mut notes);
        if stopped.is_none() && late.stopped().is_some() {
            stopped = late.stopped();
            notes.push(Note::CutShort);
        }
        let audit = self.audited(&plan, stopped)?;
        let is_distance_best = proof.is_some_and(|proof| proof.covers(&audit));
        Ok(Solution { plan, audit, notes, stopped, is_fit_undecided, is_distance_best })
    }

    /// Only finds out whether the class fits, which is far quicker than solving. It pays no heed to
    /// [`overfull`](crate::Settings::overfull). The answer is `None` if the class fits, and otherwise
    /// why the search ended before it knew.
    ///
    /// # Errors
    ///
    /// The exam is invalid, or no seating exists.
    pub fn check_fit(&self, control: &Control) -> Result<Option<Stopped>, SolveError> {
        self.check()?;
        let (watch, venue) = (&Watch::start(control), &Venue::new(self));
        match SeatFinder::new(venue, self.settings.seed, watch).seat_all(&mut Vec::new()) {
            Ok(_) => Ok(None),
            Err(Failure::Refused(refusal)) => Err(refusal.into()),
            Err(Failure::NoFit(no_fit)) => Err(no_fit.explain().into()),
            Err(Failure::Stopped(..)) => Ok(watch.stopped()),
        }
    }

    /// The same seats with a version on each, so that neighbours differ as far as they can.
    ///
    /// A placement that has a version keeps it, unless its student is [pinned](crate::Student::version)
    /// to another. Clear them all to deal afresh. The plan may break any rule, and may use broken
    /// seats. If `control` stops the work, every placement still gets a version.
    ///
    /// # Errors
    ///
    /// The same as for [`audit()`].
    pub fn deal_versions(&self, plan: &Plan, control: &Control) -> Result<Plan, InvalidExam> {
        self.check_with(plan)?;
        let mut plan = plan.clone();
        versions::complete(self, &mut plan, &Watch::start(control));
        Ok(plan)
    }

    fn audited(&self, plan: &Plan, stopped: Option<Stopped>) -> Result<Audit, SolveError> {
        let audit = audit(self, plan)?;
        let is_fault = |violation: &&Violation| match violation {
            Violation::Unseated { .. } => stopped.is_none(),
            Violation::CanCopy { .. } => !self.settings.overfull,
            Violation::Moved { .. } => !self.settings.repair,
            other => other.is_hard(),
        };
        if let Some(fault) = audit.violations.iter().find(is_fault) {
            return Err(SolveError::FailedAudit(fault.describe(self)));
        }
        Ok(audit)
    }
}
