//! The causes of a refusal and their figures. Students and rooms are named by their index.

use std::fmt;

use crate::model::{Need, SeatId};

/// What stands in the way of a seating.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "serde", serde(rename_all_fields = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Cause {
    /// The rooms hold too few, whatever the needs.
    TooFewPlaces {
        /// Everybody.
        class: Headcount,
        /// How many fit, which is fewer.
        places: Amount,
        /// How many rooms there are.
        rooms: usize,
        /// Whether a room's limit takes some places away.
        is_limited: bool,
        /// Whether that is so even if anybody may copy.
        is_rule_waived: bool,
        /// The fixed seats, if they may take some places away.
        given: Option<Fixed>,
        /// How many would fit without those, if that is known to be more.
        without_fixed: Option<Amount>,
    },
    /// Some accept too few seats that can be used together.
    Shortage {
        /// Who they are.
        demand: Demand,
        /// How many of them fit, which is fewer.
        places: Amount,
        /// Whether a room's limit takes some places away.
        is_limited: bool,
        /// The fixed seats beside which they must sit.
        beside: Option<Fixed>,
        /// Seats that would suit them, but which only a pin may use.
        for_pins: Vec<SeatId>,
        /// How many seats would suit them, but are kept for others.
        for_others: usize,
    },
    /// Seating some of these students shuts out the others.
    Rivalry {
        /// Who they are.
        demands: Vec<Demand>,
        /// The fixed seats beside which they must sit.
        beside: Option<Fixed>,
        /// Whether that is so even if anybody may copy.
        is_rule_waived: bool,
        /// Whether some room has rows to leave empty.
        has_empty_rows: bool,
        /// Whether some room has a limit.
        has_limits: bool,
    },
    /// However these students are seated, too few seats are left for the rest.
    TooFewLeft {
        /// Who they are.
        demands: Vec<Demand>,
        /// The fixed seats beside which they must sit.
        beside: Option<Fixed>,
        /// Everybody.
        class: Headcount,
    },
    /// A student cannot have the seat that they are pinned to or keep.
    SeatUnusable {
        /// Who.
        student: usize,
        /// The seat, unless it is gone.
        seat: Option<SeatId>,
        /// Whether they are pinned to it or keep it.
        fixed: Fixed,
        /// Why they cannot have it.
        problem: SeatProblem,
        /// How many more students cannot keep theirs.
        more: usize,
    },
    /// Two students are pinned to one seat, or keep it.
    SameSeat {
        /// Who.
        students: [usize; 2],
        /// The seat.
        seat: SeatId,
        /// How each of them holds it.
        fixed: [Fixed; 2],
    },
    /// Two fixed seats may not both be used.
    TooClose {
        /// Who is on them.
        students: [usize; 2],
        /// The seats.
        seats: [SeatId; 2],
        /// How they are held.
        fixed: Fixed,
        /// Whether they break the rule, rather than the empty rows.
        can_copy: bool,
        /// How many more pairs do the same.
        more: usize,
    },
    /// A room has more fixed seats than its limit.
    OverLimit {
        /// The room.
        room: usize,
        /// How many students are fixed there.
        students: usize,
        /// Its limit, which is less.
        limit: usize,
        /// How their seats are held.
        fixed: Fixed,
    },
    /// A course has more students than its rooms hold of one course.
    CourseTooLarge {
        /// Its name.
        course: String,
        /// How many students it has.
        students: usize,
        /// How many of them fit, which is fewer.
        places: Amount,
        /// The rooms that it may use.
        rooms: Vec<usize>,
        /// Whether a room's limit takes some places away.
        is_limited: bool,
    },
    /// The class does not fit with so few courses in a room.
    TooManyCourses {
        /// How many courses there are.
        courses: usize,
        /// How many rooms there are.
        rooms: usize,
        /// The most courses that a room may have.
        limit: usize,
        /// The fixed seats, if they may be part of the cause.
        beside: Option<Fixed>,
    },
    /// Too many courses have students who can sit only in some of the rooms.
    ConfinedCourses {
        /// Their names.
        courses: Vec<String>,
        /// Those rooms.
        rooms: Vec<usize>,
        /// The needs that keep some of the students out of the other rooms.
        needs: Vec<Need>,
        /// The most courses that a room may have.
        limit: usize,
        /// The fixed seats, if they are part of the cause.
        beside: Option<Fixed>,
    },
    /// The fixed seats of a room have more courses than it may have.
    OverCourseLimit {
        /// The room.
        room: usize,
        /// How many courses are fixed there.
        courses: usize,
        /// The most that it may have, which is fewer.
        limit: usize,
        /// How their seats are held.
        fixed: Fixed,
    },
}

/// Why a student cannot have a fixed seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum SeatProblem {
    /// It or its room no longer exists.
    Gone,
    /// It is broken.
    Broken,
    /// It does not meet this need.
    Unmet(Need),
    /// It is kept for those who ask for one of these tags, or with none for those pinned there.
    Reserved(Vec<String>),
    /// The student is pinned to another place.
    PinnedElsewhere,
    /// It is not in one of the student's [`rooms`](crate::Student::rooms).
    OtherRoom,
}

/// Why some students may not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Fixed {
    /// They are pinned.
    Pinned,
    /// They keep the seats of an earlier plan.
    Kept,
    /// Some are pinned, and others keep their seats.
    Both,
}

/// A number as far as it is proved. As text it is `12`, `at most 12` or `at least 12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Amount {
    /// This many.
    Exactly(usize),
    /// This many or fewer.
    AtMost(usize),
    /// This many or more.
    AtLeast(usize),
}

impl Amount {
    /// The number alone.
    pub fn count(self) -> usize {
        let (Self::Exactly(count) | Self::AtMost(count) | Self::AtLeast(count)) = self;
        count
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtMost(count) => write!(f, "at most {count}"),
            Self::AtLeast(count) => write!(f, "at least {count}"),
        }
    }
}

/// How many seats are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Headcount {
    /// For students.
    pub students: usize,
    /// As spare seats.
    pub spares: usize,
}

/// Some of the class, and the seats that they accept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Demand {
    /// How many they are.
    pub count: Headcount,
    /// Each of them wants one of these, or something stricter.
    pub wants: Vec<Want>,
}

/// What a seat must be for somebody to take it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Want {
    /// It meets all of these.
    pub needs: Vec<Need>,
    /// It is in this room.
    pub room: Option<usize>,
    /// It is in one of these rooms, if there are any.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    #[cfg_attr(feature = "ts", ts(as = "Option<Vec<usize>>", optional))]
    pub rooms: Vec<usize>,
    /// It is used for this course.
    pub course: Option<String>,
    /// Whether they ask only that it is not kept for others.
    pub is_only_unreserved: bool,
}
