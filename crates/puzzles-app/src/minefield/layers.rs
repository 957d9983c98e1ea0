//! Lays a table of costs or of hazards over a map.
//!
//! Release 1.1.0 saved a field as `field.txt`, `costs.csv` and `hazards.csv`. Those tables are the
//! field's own and count in cells, whereas any other adds to the map and counts in its unit.

use grid_core::text::wording::printable;
use mine_safety::{Costs, Map, formats};

use super::questions::{Answer, Stop, about, is_first};
use crate::bytes::NamedFile;

pub(super) fn lay_costs(
    map: Map,
    costs: Costs,
    file: &NamedFile,
    answers: &[Answer],
) -> Result<Map, Stop> {
    let Some(own) = map.costs() else { return Ok(map.with_costs(costs)?) };
    let mut ground = map.size().points().filter(|&cell| map.field().is_safe(cell));
    let replaces = ground.all(|cell| own.get(cell) == costs.get(cell))
        || is_first(
            answers,
            about(file, "the field has slow ground already. What should these costs do?"),
            [(Answer::ReplaceCosts, "Replace it"), (Answer::MultiplyCosts, "Multiply it")],
        )?;
    Ok(if replaces { map.without_costs() } else { map }.with_costs(costs)?)
}

/// The inner result says why `file` is no table of hazards for this map.
pub(super) fn lay_hazards(
    map: Map,
    file: &NamedFile,
    answers: &[Answer],
) -> Result<Result<Map, String>, Stop> {
    let bytes = &file.bytes.0[..];
    let may_be_saved = file.name.starts_with("hazards") && bytes.starts_with(b"row,col,radius");
    let is_in_cells = map.frame().is_some()
        && may_be_saved
        && is_first(
            answers,
            format!(
                "Are the radii in {} in cells, as this app used to save them, or in metres, as \
                 in other tables for a ROS map?",
                printable(&file.name)
            ),
            [(Answer::RadiiInCells, "In cells"), (Answer::RadiiInMetres, "In metres")],
        )?;
    let hazards = if is_in_cells {
        formats::read_hazards(bytes, &Map::from(map.field().clone()))
    } else {
        formats::read_hazards(bytes, &map)
    };
    Ok(match hazards {
        Ok(hazards) => Ok(map.with_hazards(hazards)?),
        Err(error) => Err(about(file, error)),
    })
}
