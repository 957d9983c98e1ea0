//! The one form in which the page gets whatever it should mark on the chart.

use exam_planner::SeatId;
use exam_roster::Sitting;
use serde::Serialize;

/// A sentence about certain students and seats.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Finding {
    message: String,
    /// Rows of the roster.
    students: Vec<usize>,
    seats: Vec<SeatId>,
    /// The start of its sitting, in a period.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    sitting: Option<String>,
}

impl Finding {
    /// `students` are counted within the sitting.
    pub(super) fn new(
        sitting: &Sitting,
        message: String,
        students: &[usize],
        seats: Vec<SeatId>,
    ) -> Self {
        let students = students.iter().filter_map(|&own| sitting.rows.get(own).copied()).collect();
        Self { message, students, seats, sitting: start_of(sitting) }
    }
}

/// What the page knows a sitting by.
pub(super) fn start_of(sitting: &Sitting) -> Option<String> {
    sitting.start.map(|start| start.to_string())
}
