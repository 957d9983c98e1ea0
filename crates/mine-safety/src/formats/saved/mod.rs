//! The saved field: one JSON file with a whole map, its ends and the settings of its route.
//!
//! This is a stored format, which `docs/maps/map-files.md` defines. Every later release must open
//! what this one writes, so a change to the meaning of a key needs a new version.

mod read;
mod write;

use std::ops::RangeInclusive;

use grid_core::Point;
use serde::{Deserialize, Serialize};

use crate::{Map, Radius, RouteOptions};
pub(super) use read::read_saved_field;
pub use write::write_saved_field;

const FORMAT: &str = "puzzles-field";
const VERSION: u64 = 1;
/// The most bytes in a file. The largest map with costs that can be routed takes fewer.
const LARGEST_FILE: u64 = 1 << 31;
const MOST_HAZARDS: usize = 1 << 24;
/// Wider than what a file of costs may hold, because the costs of several files are multiplied.
const COST_RANGE: RangeInclusive<f64> = 1e-100..=1e100;

/// A JSON object that cannot be opened as a saved field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SavedFieldError {
    /// It does not say that it is one.
    #[error("this JSON is not a saved field, which has \"format\":\"{FORMAT}\"")]
    OtherFormat,
    /// It is a saved exam.
    #[error("this is a saved exam, and not a map")]
    Exam,
    /// A later release wrote it, in this version of the format.
    #[error(
        "this is a saved field of version {0}, and this release reads up to version {VERSION}; \
         open it with a newer release"
    )]
    Newer(u64),
    /// It has this mistake, or passes this limit.
    #[error("this saved field cannot be opened: {0}")]
    Invalid(String),
}

/// What a symbol in the rows stands for.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedKind {
    symbol: char,
    radius: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    obstacle: bool,
}

/// The centre is kept as a cell and an offset, because counting it from 1 would round it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedHazard {
    cell: Point,
    radius: Radius,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    offset: Option<[f64; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedFrame {
    resolution: f64,
    origin: [f64; 3],
}

/// What counts of a saved field and its settings. A route at any angle is the shortest line, so the
/// costs, the margin and the turn cost are then only kept for when the moves are changed back.
pub fn in_effect(map: Map, mut settings: RouteOptions) -> (Map, RouteOptions) {
    if !settings.any_angle {
        return (map, settings);
    }
    (settings.margin, settings.turn_cost) = (None, 0.0);
    (map.without_costs(), settings)
}

fn can_store(cost: f64) -> bool {
    cost == 0.0 || COST_RANGE.contains(&cost)
}
