//! A student, and everything that bears on their seat.

use std::fmt;

use grid_core::text::wording::printable;

use super::{Need, SeatId};

/// One student. As text they are `Ann Lee (007)`, with control characters spelled out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, rename_all = "kebab-case"))]
#[non_exhaustive]
pub struct Student {
    /// The ID, which is used only in messages.
    pub id: Option<String>,
    /// The name, which is used only in messages.
    pub name: Option<String>,
    /// The seat must meet all of these.
    pub needs: Vec<Need>,
    /// Wishes, each of which is met by a seat that meets it.
    pub prefers: Vec<Need>,
    /// Wishes, each of which is met by a seat that does not meet it.
    pub avoids: Vec<Need>,
    /// Names of groups. The members of a group are kept apart.
    pub apart: Vec<String>,
    /// Students of two different courses cannot copy from each other. Anybody with no course, and
    /// every spare seat, can copy from all.
    pub course: Option<String>,
    /// The rooms in which the student may sit, as indices in [`Exam::rooms`](crate::Exam::rooms).
    /// If it is empty, or the student is pinned, any room will do.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub rooms: Vec<usize>,
    /// If any student has one, each room gets one run of each course as sorted by this, byte by
    /// byte. Those who have no course are split like one.
    pub split_key: Option<String>,
    /// Where the student must sit.
    pub pin: Option<Pin>,
    /// The version that the student must get, as an index in
    /// [`Settings::versions`](crate::Settings::versions). It beats a kept version, and the paper
    /// that lies on a spare seat.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub version: Option<usize>,
    /// What the student had in an earlier plan.
    pub kept: Option<Kept>,
}

impl Student {
    /// A student who asks for nothing.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..Self::default() }
    }

    /// The same student with one more need.
    #[must_use]
    pub fn needing(mut self, need: Need) -> Self {
        self.needs.push(need);
        self
    }
}

impl fmt::Display for Student {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.name.as_deref(), self.id.as_deref()) {
            (Some(name), Some(id)) => write!(f, "{} ({})", printable(name), printable(id)),
            (name, id) => f.write_str(&printable(name.or(id).unwrap_or("a student"))),
        }
    }
}

/// A place that a student must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Pin {
    /// Any seat in the room with this index.
    Room(usize),
    /// This seat, even if it is reserved.
    Seat(SeatId),
}

/// A student's seat and version in an earlier plan. They stay, unless
/// [`repair`](crate::Settings::repair) has to move the student.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Kept {
    /// The seat, or `None` if it or its room is gone, so that the student has to move.
    pub seat: Option<SeatId>,
    /// The index in [`Settings::versions`](crate::Settings::versions).
    pub version: Option<usize>,
}
