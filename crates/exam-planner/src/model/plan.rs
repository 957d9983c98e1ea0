//! Who sits where.

use super::SeatId;

/// A seating. It may be changed by hand and then judged by the audit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Plan {
    /// One for each student, in their order. `None` is a student with no seat.
    pub seats: Vec<Option<Placement>>,
    /// Seats that latecomers can take without any copying.
    pub spares: Vec<Placement>,
}

impl Plan {
    /// A plan from each student's seat and the spare seats.
    pub fn new(seats: Vec<Option<Placement>>, spares: Vec<Placement>) -> Self {
        Self { seats, spares }
    }
}

/// A seat in use, and the paper that lies on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Placement {
    /// The seat.
    pub seat: SeatId,
    /// The index in [`Settings::versions`](crate::Settings::versions), if there are versions.
    pub version: Option<usize>,
}
