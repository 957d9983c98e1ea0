//! What the user should know about a solution, beyond what its audit shows.

use grid_core::text::wording::{counted, listed};

use crate::model::{Exam, SeatId};

/// Something that the planner had to give up, or could not prove.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Note {
    /// The plan has fewer spare seats than were asked for, and there is no room for more.
    FewerSpares {
        /// How many it has.
        found: usize,
        /// How many were asked for.
        asked: usize,
    },
    /// The plan has fewer spare seats than were asked for, because the search was stopped.
    SparesNotFound {
        /// How many it has.
        found: usize,
        /// How many were asked for.
        asked: usize,
    },
    /// Spare seats of the earlier plan are no longer spare, though no newcomer has taken them.
    SparesGivenUp {
        /// Those seats.
        seats: Vec<SeatId>,
    },
    /// Kept students had a version that the exam no longer has.
    NewVersions {
        /// Their indices.
        students: Vec<usize>,
    },
    /// A repair that moves fewer students may exist.
    MovesNotProved,
    /// Fewer or smaller rooms may be enough.
    RoomsNotProved,
    /// The work was stopped after everybody had a seat, so the plan is sound but less good.
    CutShort,
}

impl Note {
    /// The indices of the students concerned.
    pub fn students(&self) -> Vec<usize> {
        match self {
            Self::NewVersions { students } => students.clone(),
            _ => Vec::new(),
        }
    }

    /// The seats concerned.
    pub fn seats(&self) -> Vec<SeatId> {
        match self {
            Self::SparesGivenUp { seats } => seats.clone(),
            _ => Vec::new(),
        }
    }

    /// A sentence for the user, with the names and labels of `exam`.
    pub fn describe(&self, exam: &Exam) -> String {
        match self {
            Self::FewerSpares { found, asked } => {
                format!("there is room for {}, not {asked}", counted(found, "spare seat"))
            }
            Self::SparesNotFound { found, asked } => {
                let spares = counted(found, "spare seat");
                format!("the search was stopped with {spares}, not {asked}")
            }
            Self::SparesGivenUp { seats } => {
                let names = listed(seats.iter().map(|&seat| exam.seat_name(seat)), "and");
                format!("gave up {} of the earlier plan: {names}", counted(seats.len(), "spare seat"))
            }
            Self::NewVersions { .. } => {
                let count = exam.settings.versions.len();
                format!("kept students with a version above {count} get a new one")
            }
            Self::MovesNotProved => "no repair that moves fewer was found, but one may exist".into(),
            Self::RoomsNotProved => "no smaller choice of rooms was found, but one may exist".into(),
            Self::CutShort => {
                "the search was stopped once everybody had a seat, so the seating may be less well spread than it could be".into()
            }
        }
    }
}
