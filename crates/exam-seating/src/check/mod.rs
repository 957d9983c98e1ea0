//! Judges someone's answer. Plans and proofs are checked from the rule alone; a solver is asked
//! for the maximum only when the answer does not prove it.

mod audit;
mod claims;
mod findings;
mod plan;
mod proof;

use std::io::Read;

use grid_core::text::{Answer, Verdict};

use crate::batch::BatchError;
use crate::grace::GraceWatch;
use crate::method::SolveError;
use crate::reader::RoomReader;
use crate::room::Room;
use crate::seating::Detail;
use crate::solver::Solver;
pub use audit::{Audit, audit};
use claims::{Claim, Claims};
pub use findings::{Comparison, Listed, Mistake, PlanFaults, ProofFlaw, Review};

/// Like [`review`], with the findings as a report for the answer's author.
///
/// # Errors
/// If the input is faulty, or the solver refuses one of its rooms.
pub fn check(
    rooms: &mut RoomReader<impl Read>,
    answer: &Answer,
    solver: &Solver,
) -> Result<Verdict, BatchError> {
    review(rooms, answer, solver).map(Verdict::from)
}

/// Judges `answer`, in any [`Format`](crate::Format), against every room of `rooms`.
///
/// A plan with a proof is judged in linear time. Any other answer costs solving its room.
///
/// ```
/// # use exam_seating::{Answer, Mistake, Point, RoomReader, Solver, review};
/// let (mut rooms, answer) = (RoomReader::new(&b"..."[..]), Answer::read(&b"oo."[..])?);
/// let found = review(&mut rooms, &answer, &Solver::default())?;
/// let Some((1, Mistake::FaultyPlan { faults, .. })) = found.mistake else { unreachable!() };
/// assert_eq!(faults.copying.first, [(Point::new(0, 0), Point::new(0, 1))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the input is faulty, or the solver refuses one of its rooms. The whole input is read even
/// after a mistake, so a faulty input is always an error.
pub fn review(
    rooms: &mut RoomReader<impl Read>,
    answer: &Answer,
    solver: &Solver,
) -> Result<Review, BatchError> {
    let (mut claims, mut review) = (Claims::new(answer), Review::default());
    let grace = GraceWatch::start(&solver.control);
    while let Some(room) = rooms.next_room()? {
        review.cases += 1;
        if review.mistake.is_some() {
            continue;
        }
        let case = review.cases;
        let judge = Judge { case, room: &room, solver, grace: &grace };
        let claim = claims.next(room.size().height).map_err(Objection::Wrong);
        match claim.and_then(|claim| judge.judge(&claim)) {
            Ok(()) => {}
            Err(Objection::Wrong(mistake)) => review.mistake = Some((case, mistake)),
            Err(Objection::Undecided(doubt)) => review.doubt = review.doubt.or(Some((case, doubt))),
            Err(Objection::Unsolvable(error)) => return Err(BatchError::Solve(case, error)),
        }
    }
    review.mistake = review.mistake.or_else(|| Some((review.cases, claims.leftover()?)));
    Ok(review)
}

enum Objection {
    Wrong(Mistake),
    Undecided(Comparison),
    Unsolvable(SolveError),
}

impl From<Mistake> for Objection {
    fn from(mistake: Mistake) -> Self {
        Self::Wrong(mistake)
    }
}

struct Judge<'a> {
    case: u64,
    room: &'a Room,
    solver: &'a Solver,
    grace: &'a GraceWatch,
}

impl Judge<'_> {
    fn judge(&self, claim: &Claim) -> Result<(), Objection> {
        let (room, rule) = (self.room, &self.solver.rule);
        for (fact, claimed, actual) in [
            ("case number", claim.case, self.case as usize),
            ("height", claim.height, room.size().height),
            ("width", claim.width, room.size().width),
            ("number of seats", claim.seats, room.seats().count()),
        ] {
            if let Some(claimed) = claimed.filter(|&claimed| claimed != actual) {
                return Err(Mistake::OtherRoom { fact, claimed, actual }.into());
            }
        }
        let planned =
            claim.plan.as_deref().map(|rows| self.audit_plan(rows, claim.students)).transpose()?;
        let students = planned.or(claim.students).ok_or(Mistake::NoCount)?;
        let upper_bound = claim.upper_bound.unwrap_or(students);
        if upper_bound < students {
            return Err(Mistake::BoundBelowCount { upper_bound, students }.into());
        }
        if let Some(groups) = &claim.proof {
            let proved = proof::proved_bound(room, rule, groups)?;
            if proved != upper_bound {
                return Err(Mistake::OtherBound { proved, claimed: upper_bound }.into());
            }
            if planned == Some(proved) {
                return Ok(());
            }
        }
        self.judge_count(students, planned.is_some())
    }

    /// Returns the number of students in a faultless plan.
    fn audit_plan(&self, rows: &[String], claimed: Option<usize>) -> Result<usize, Objection> {
        let (students, faults) = plan::inspect(self.room, &self.solver.rule, rows, claimed)?;
        if faults == PlanFaults::default() {
            return Ok(students);
        }
        let comparison = self.compare(students)?;
        Err(Mistake::FaultyPlan { faults: Box::new(faults), comparison }.into())
    }

    fn judge_count(&self, students: usize, has_plan: bool) -> Result<(), Objection> {
        let comparison @ Comparison { lower_bound, upper_bound, .. } = self.compare(students)?;
        if students == upper_bound && (has_plan || lower_bound == upper_bound) {
            Ok(())
        } else if (lower_bound..=upper_bound).contains(&students) {
            Err(Objection::Undecided(comparison))
        } else if has_plan {
            Err(Mistake::SmallPlan(comparison).into())
        } else {
            Err(Mistake::WrongCount(comparison).into())
        }
    }

    fn compare(&self, claimed: usize) -> Result<Comparison, Objection> {
        let best = self.solver.solve_in_detail(self.room, Detail::Count, self.grace);
        let best = best.map_err(Objection::Unsolvable)?;
        let (lower_bound, upper_bound) = (best.students(), best.upper_bound());
        Ok(Comparison { claimed, lower_bound, upper_bound, cutoff: best.cutoff() })
    }
}
