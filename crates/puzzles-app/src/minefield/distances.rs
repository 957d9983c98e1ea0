//! The heat map: the distance from the start to every cell, and the colours that show it.

use mine_safety::{Control, HeatScale, Planner};
use serde::Serialize;

use super::drawing::Drawing;
use crate::bytes::Bytes;
use crate::reply::Failure;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct HeatMap {
    /// For each cell, its band counted from 1, or 0 if no route leads there.
    bands: Bytes,
    /// For each cell, its distance as a little-endian `f32`.
    values: Bytes,
    legend: Vec<Band>,
    /// Whether the distances are costs, and not lengths in cells.
    has_costs: bool,
    /// Why no cell can be reached.
    caveat: Option<String>,
}

#[derive(Serialize)]
struct Band {
    colour: [u8; 3],
    /// The distance at which it begins, if that is to be printed.
    tick: Option<String>,
}

pub(super) fn heat_map(drawing: &Drawing, control: &Control) -> Result<HeatMap, Failure> {
    let (map, options) = drawing.question()?;
    let planner = Planner::new(&map, &options)?;
    let distances = planner.distances(None, control)?;
    let values = distances.values();
    let scale = HeatScale::new(values);
    let band_of = |&distance: &f64| scale.band(distance).map_or(0, |band| band as u8 + 1);
    let described = |(band, colour)| Band { colour, tick: scale.tick(band) };
    Ok(HeatMap {
        bands: Bytes(values.iter().map(band_of).collect()),
        values: Bytes(values.iter().flat_map(|&value| (value as f32).to_le_bytes()).collect()),
        legend: scale.colours().into_iter().enumerate().map(described).collect(),
        has_costs: planner.has_costs(),
        caveat: distances.caveat(),
    })
}
