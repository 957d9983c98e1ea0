//! The one form in which the page gets whatever it should mark on the chart.

use exam_planner::SeatId;
use serde::Serialize;

/// A sentence about certain students and seats.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Finding {
    pub(super) message: String,
    pub(super) students: Vec<usize>,
    pub(super) seats: Vec<SeatId>,
}
