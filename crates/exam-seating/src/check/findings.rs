//! What the checker found, as data that names the cells and lines concerned.

use std::fmt;

use grid_core::Point;
use grid_core::text::Verdict;
use grid_core::text::wording::counted;

use crate::seating::Cutoff;

/// What [`review`](crate::review) made of an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Review {
    /// The number of rooms in the input.
    pub cases: u64,
    /// The first wrong case, counted from 1, and what is wrong with it.
    pub mistake: Option<(u64, Mistake)>,
    /// The first case that could not be decided, counted from 1.
    pub doubt: Option<(u64, Comparison)>,
}

impl From<Review> for Verdict {
    fn from(review: Review) -> Self {
        let mut verdict = Self::default();
        for case in 0..=review.cases {
            if case > 0 {
                verdict.begin_case();
            }
            if let Some((_, mistake)) = review.mistake.as_ref().filter(|found| found.0 == case) {
                verdict.reject(mistake.to_string());
            }
            if let Some((_, doubt)) = review.doubt.filter(|found| found.0 == case) {
                verdict.doubt(doubt.as_doubt());
            }
        }
        verdict
    }
}

/// An answer's count beside what is known of the maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Comparison {
    /// The students in the answer.
    pub claimed: usize,
    /// The students in the best plan that the solver found.
    pub lower_bound: usize,
    /// No plan seats more than this.
    pub upper_bound: usize,
    /// Why the bounds differ, if they do.
    pub cutoff: Option<Cutoff>,
}

impl Comparison {
    fn as_doubt(self) -> String {
        let Self { claimed, lower_bound, upper_bound, cutoff } = self;
        let cause = match cutoff {
            Some(Cutoff::TimedOut) => "time ran out with".into(),
            Some(other) => format!("{other}, which leaves"),
            None => "the search leaves".into(),
        };
        format!(
            "{cause} the maximum between {lower_bound} and {upper_bound}; the answer says {claimed}"
        )
    }

    fn as_count(self) -> String {
        match self {
            Self { claimed, lower_bound, upper_bound, .. } if lower_bound == upper_bound => {
                format!("expected {upper_bound}, found {claimed}")
            }
            Self { claimed, lower_bound, upper_bound, .. } => {
                format!("expected between {lower_bound} and {upper_bound}, found {claimed}")
            }
        }
    }

    fn as_plan(self) -> String {
        let Self { claimed, lower_bound: most, upper_bound, .. } = self;
        let at_least = if most == upper_bound { "" } else { "at least " };
        match most.checked_sub(claimed) {
            Some(short @ 1..) => format!(
                "the plan seats {claimed}, {at_least}{short} below the maximum of {at_least}{most}"
            ),
            _ => format!("the plan seats {claimed} and the maximum is {at_least}{most}"),
        }
    }
}

/// What is wrong with the answer to one room. It displays as a report for the answer's author.
///
/// Text that comes from the answer is in backticks, and safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Mistake {
    /// The answer has fewer cases than the input.
    #[error("the answer ends before this case")]
    Missing,
    /// A line is in no known format, or follows the last case.
    #[error("answer line {line}: {problem}")]
    Malformed {
        /// The line of the answer, counted from 1.
        line: usize,
        /// What was expected there, and what was found.
        problem: String,
    },
    /// The answer describes another room than this one.
    #[error("the {fact} is {actual}, but the answer says {claimed}")]
    OtherRoom {
        /// What differs, such as "height".
        fact: &'static str,
        /// What the answer says.
        claimed: usize,
        /// What the input says.
        actual: usize,
    },
    /// A JSON object gives no number of students in any way.
    #[error("the answer has neither `students` nor `plan`")]
    NoCount,
    /// The count is not the maximum.
    #[error("{}", .0.as_count())]
    WrongCount(Comparison),
    /// The plan has the wrong number of rows.
    #[error("expected a plan of {}, found {found}", counted(.expected, "row"))]
    PlanHeight {
        /// The rows of the room.
        expected: usize,
        /// The rows of the plan.
        found: usize,
    },
    /// A row of the plan has the wrong number of cells.
    #[error("row {row} of the plan: expected {}, found {found}", counted(.expected, "cell"))]
    PlanWidth {
        /// The row, counted from 1.
        row: usize,
        /// The columns of the room.
        expected: usize,
        /// The start of the row.
        found: String,
    },
    /// A cell of the plan is not `o`, `.` or `x`.
    #[error("cell {cell} of the plan: expected `o`, `.` or `x`, found {found}")]
    PlanSymbol {
        /// The cell.
        cell: Point,
        /// The character in it.
        found: String,
    },
    /// The plan breaks the rule, or disagrees with the room or with its own count.
    #[error("the plan has faults:{faults}\n  {}", .comparison.as_plan())]
    FaultyPlan {
        /// The faults.
        faults: Box<PlanFaults>,
        /// The plan's students beside the maximum.
        comparison: Comparison,
    },
    /// The plan is valid, but more students can sit.
    #[error("nobody can copy, but {}", .0.as_plan())]
    SmallPlan(Comparison),
    /// The answer's own upper bound is below its count.
    #[error("the upper bound {upper_bound} is below the {students} students")]
    BoundBelowCount {
        /// The answer's bound.
        upper_bound: usize,
        /// The answer's count.
        students: usize,
    },
    /// A group of the proof does not hold.
    #[error("the proof is invalid: group {group} {flaw}")]
    InvalidProof {
        /// The group, counted from 1.
        group: usize,
        /// What is wrong with it.
        flaw: ProofFlaw,
    },
    /// The proof holds, but for another bound than the answer gives.
    #[error("the proof shows that at most {proved} can sit, not {claimed}")]
    OtherBound {
        /// The bound that the proof shows.
        proved: usize,
        /// The answer's bound.
        claimed: usize,
    },
}

/// What is wrong with one group of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ProofFlaw {
    /// The group has no seats.
    #[error("is empty")]
    Empty,
    /// There is no usable seat at this row and column, which are as the answer wrote them.
    #[error("names {0},{1}, which is not a seat")]
    NotASeat(usize, usize),
    /// This seat is in this group or an earlier one already.
    #[error("names the seat {0} a second time")]
    Repeated(Point),
    /// Students could sit on both of these seats.
    #[error("joins {0} and {1}, which do not conflict")]
    NoConflict(Point, Point),
}

/// The faults of a plan, each kind in reading order. It displays as indented lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlanFaults {
    /// Cells that the plan shows as broken and the room as whole, or the other way round.
    pub altered: Listed<Point>,
    /// The answer's count and the students in its plan, if they differ.
    pub miscount: Option<(usize, usize)>,
    /// Students on broken seats.
    pub misplaced: Listed<Point>,
    /// Pairs of students who can copy.
    pub copying: Listed<(Point, Point)>,
}

impl fmt::Display for PlanFaults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.altered.write(f, |cell| format!("the cell {cell} is not as it is in the room"))?;
        if let Some((claimed, students)) = self.miscount {
            write!(f, "\n  the count is {claimed}, but the plan seats {students}")?;
        }
        self.misplaced.write(f, |seat| format!("the student at {seat} is on a broken seat"))?;
        self.copying.write(f, |(a, b)| format!("the students at {a} and {b} can copy"))
    }
}

/// The first 1,000 faults of one kind, and the number of the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Listed<T> {
    /// The first faults.
    pub first: Vec<T>,
    /// How many more there are.
    pub more: usize,
}

impl<T> Listed<T> {
    pub(super) fn new(mut faults: impl Iterator<Item = T>) -> Self {
        Self { first: faults.by_ref().take(1000).collect(), more: faults.count() }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, describe: impl Fn(&T) -> String) -> fmt::Result {
        self.first.iter().try_for_each(|fault| write!(f, "\n  {}", describe(fault)))?;
        if self.more > 0 { write!(f, "\n  and {} more of that kind", self.more) } else { Ok(()) }
    }
}
