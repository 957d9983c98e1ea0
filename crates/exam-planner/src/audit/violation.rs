//! What can be wrong with a plan, as data that a screen can point at.

use grid_core::text::wording::{counted, printable, quoted};

use crate::model::{Exam, Need, SeatId};

/// A seat in use, and who uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Occupant {
    /// The seat.
    pub seat: SeatId,
    /// The index of the student, or `None` for a spare seat.
    pub student: Option<usize>,
}

/// One way in which a plan falls short of its exam. A `student` is an index.
///
/// The [hard](Self::is_hard) ones break what always holds. The others are the price of what could
/// not be had.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Violation {
    /// A student has no seat.
    Unseated {
        /// Who.
        student: usize,
    },
    /// One seat is given twice.
    SharedSeat {
        /// The two who have it.
        pair: [Occupant; 2],
    },
    /// Two seats in use break the rule.
    CanCopy {
        /// The two seats.
        pair: [Occupant; 2],
    },
    /// A broken seat is in use.
    BrokenSeat {
        /// The seat and who is on it.
        occupant: Occupant,
    },
    /// A reserved seat is used by somebody who has no claim to it.
    ReservedSeat {
        /// The seat and who is on it.
        occupant: Occupant,
        /// The tag that reserves it, or several as `quiet|extra-time` if any of them would do.
        tag: String,
    },
    /// A student's seat does not meet one of their needs.
    NeedNotMet {
        /// The student and their seat.
        occupant: Occupant,
        /// The need.
        need: Need,
    },
    /// A student is not where they are pinned.
    PinNotKept {
        /// The student and the seat that they have instead.
        occupant: Occupant,
    },
    /// A student does not have the version that is pinned for them.
    WrongVersion {
        /// The student and their seat.
        occupant: Occupant,
        /// The index of the version that they must get.
        version: usize,
    },
    /// A room holds more than its limit.
    OverLimit {
        /// The index of the room.
        room: usize,
        /// Its students and spare seats.
        count: usize,
    },
    /// A room has more courses than [`courses_per_room`](crate::Settings::courses_per_room).
    TooManyCourses {
        /// The index of the room.
        room: usize,
        /// How many it has.
        count: usize,
    },
    /// A student who is not pinned is outside their [`rooms`](crate::Student::rooms).
    WrongRoom {
        /// The student and their seat.
        occupant: Occupant,
    },
    /// Two rows in use have too few empty rows between them.
    RowsTooClose {
        /// Everybody in whichever of the two rows holds fewer.
        occupants: Vec<Occupant>,
        /// Somebody in the other row.
        other: Occupant,
    },
    /// A student is not on the seat that they had in the earlier plan.
    Moved {
        /// The student and their new seat.
        occupant: Occupant,
    },
    /// Two students who should be apart are not.
    NotApart {
        /// The two students.
        pair: [Occupant; 2],
    },
    /// A student's seat does not meet one of their wishes.
    WishNotMet {
        /// The student and their seat.
        occupant: Occupant,
        /// What they prefer, or avoid.
        wish: Need,
        /// Whether it is something that they avoid.
        avoided: bool,
    },
    /// Two have the same version, and they can copy, or one is the other's nearest neighbour while
    /// a version is free that nobody as near has.
    SameVersion {
        /// The two seats.
        pair: [Occupant; 2],
    },
    /// The class is split among the rooms, and a student is outside the room of their run.
    /// Each course has runs of its own.
    OutOfRun {
        /// The student and their seat.
        occupant: Occupant,
    },
}

impl Violation {
    /// Whether it breaks something that always holds.
    pub fn is_hard(&self) -> bool {
        !matches!(
            self,
            Self::Moved { .. }
                | Self::NotApart { .. }
                | Self::WishNotMet { .. }
                | Self::SameVersion { .. }
                | Self::OutOfRun { .. }
        )
    }

    /// The indices of the students concerned.
    pub fn students(&self) -> Vec<usize> {
        match self {
            Self::Unseated { student } => vec![*student],
            _ => self.occupants().iter().filter_map(|occupant| occupant.student).collect(),
        }
    }

    /// The seats concerned.
    pub fn seats(&self) -> Vec<SeatId> {
        self.occupants().iter().map(|occupant| occupant.seat).collect()
    }

    fn occupants(&self) -> &[Occupant] {
        match self {
            Self::Unseated { .. } | Self::OverLimit { .. } | Self::TooManyCourses { .. } => &[],
            Self::SharedSeat { pair }
            | Self::CanCopy { pair }
            | Self::NotApart { pair }
            | Self::SameVersion { pair } => pair,
            Self::BrokenSeat { occupant }
            | Self::ReservedSeat { occupant, .. }
            | Self::NeedNotMet { occupant, .. }
            | Self::PinNotKept { occupant }
            | Self::WrongRoom { occupant }
            | Self::WrongVersion { occupant, .. }
            | Self::Moved { occupant }
            | Self::WishNotMet { occupant, .. }
            | Self::OutOfRun { occupant } => std::slice::from_ref(occupant),
            Self::RowsTooClose { occupants, .. } => occupants,
        }
    }

    /// A sentence for the user, with the names and labels of `exam`.
    pub fn describe(&self, exam: &Exam) -> String {
        let name = |student: usize| {
            exam.students.get(student).map_or_else(|| "a student".into(), ToString::to_string)
        };
        let room_name = |room: usize| {
            exam.rooms.get(room).map_or_else(|| "a room".into(), |room| printable(&room.name))
        };
        let on = |occupant: &Occupant| match occupant.student {
            Some(student) => format!("{} on {}", name(student), exam.seat_name(occupant.seat)),
            None => format!("the spare seat {}", exam.seat_name(occupant.seat)),
        };
        let both = |[first, second]: &[Occupant; 2]| format!("{} and {}", on(first), on(second));
        match self {
            Self::Unseated { student } => format!("{} has no seat", name(*student)),
            Self::SharedSeat { pair } => format!("{} have the same seat", both(pair)),
            Self::CanCopy { pair } => format!("{} can copy from each other", both(pair)),
            Self::BrokenSeat { occupant } => format!("{} has a broken seat", on(occupant)),
            Self::ReservedSeat { occupant, tag } if tag == crate::Seat::RESERVED => {
                format!("{} has a seat that only a pin may use", on(occupant))
            }
            Self::ReservedSeat { occupant, tag } => {
                format!("{} has a seat that is reserved for {}", on(occupant), quoted(tag))
            }
            Self::NeedNotMet { occupant, need } => {
                format!("{} needs {}", on(occupant), quoted(&need.to_string()))
            }
            Self::PinNotKept { occupant } => format!("{} is pinned elsewhere", on(occupant)),
            Self::WrongVersion { occupant, version } => {
                let name = exam.settings.versions.get(*version).map_or("?", String::as_str);
                format!("{} must get version {}", on(occupant), printable(name))
            }
            Self::OverLimit { room, count } => {
                let name = room_name(*room);
                let limit = exam.rooms.get(*room).and_then(|room| room.limit).unwrap_or_default();
                format!("{name} has {} in use, and its limit is {limit}", counted(count, "seat"))
            }
            Self::TooManyCourses { room, count } => {
                let limit = exam.settings.courses_per_room.unwrap_or_default();
                let courses = counted(count, "course");
                format!("{} has {courses}, and a room may have {limit}", room_name(*room))
            }
            Self::WrongRoom { occupant } => {
                format!("{} is not in one of their rooms", on(occupant))
            }
            Self::RowsTooClose { occupants, other } => format!(
                "too few rows are empty between {} and {}",
                occupants.first().map(on).unwrap_or_default(),
                on(other)
            ),
            Self::Moved { occupant } => format!("{} had another seat before", on(occupant)),
            Self::NotApart { pair } => format!("{} are not apart", both(pair)),
            Self::WishNotMet { occupant, wish, avoided } => {
                let verb = if *avoided { "would rather avoid" } else { "prefers" };
                format!("{} {verb} {}", on(occupant), quoted(&wish.to_string()))
            }
            Self::SameVersion { pair } => {
                format!("{} are neighbours with the same version", both(pair))
            }
            Self::OutOfRun { occupant } => {
                format!("{} is in a different room from their part of the class", on(occupant))
            }
        }
    }
}
