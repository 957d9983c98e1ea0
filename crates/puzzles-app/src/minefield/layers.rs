//! Lays a table of costs or of hazards over a map.
//!
//! Release 1.1.0 saved a field as `field.txt`, `costs.csv` and `hazards.csv`. Those tables are the
//! field's own and count in cells, whereas any other adds to the map and counts in its unit.

use std::collections::HashSet;

use grid_core::text::wording::printable;
use mine_safety::{Costs, Hazard, Map, formats};

use super::questions::{Answer, Stop, about, is_first};
use crate::bytes::NamedFile;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    Costs,
    Hazards,
}

impl Layer {
    /// Tells the user what `file` was taken for.
    pub(super) fn note(self, file: &NamedFile) -> String {
        let what = match self {
            Self::Costs => "costs, in which 0 is a wall",
            Self::Hazards => "a list of hazards",
        };
        format!("read {} as {what}", printable(&file.name))
    }
}

pub(super) fn lay_costs(
    map: Map,
    costs: Costs,
    file: &NamedFile,
    answers: &[Answer],
) -> Result<Map, Stop> {
    let Some(own) = map.costs() else { return Ok(map.with_costs(costs)?) };
    let is_wall = |cell| map.field().is_obstacle(cell) || map.field().has_obstacle_under_mine(cell);
    let mut ground = map.size().points().filter(|&cell| !is_wall(cell));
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
    let is_in_cells = map.frame().is_some()
        && has_saved_header(bytes)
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

/// Puts the field's `earlier` hazards back on `map`, unless the lists that lie on it replace them.
pub(super) fn restore_hazards(
    map: Map,
    earlier: &[Hazard],
    answers: &[Answer],
) -> Result<Map, Stop> {
    // A centre that was worked out from metres may differ in its last digits.
    let disc =
        |hazard: &Hazard| (hazard.centre().map(|at| (at * 1e6).round() as i64), hazard.radius);
    let listed: HashSet<_> = map.field().hazards().map(|hazard| disc(&hazard)).collect();
    let replaces = earlier.iter().all(|hazard| listed.contains(&disc(hazard)))
        || is_first(
            answers,
            "the field has hazards that are not in this list. What should the list do?".into(),
            [(Answer::ReplaceHazards, "Replace them"), (Answer::AddHazards, "Add to them")],
        )?;
    Ok(if replaces { map } else { map.with_hazards(earlier.iter().copied())? })
}

/// Only the letters count, since a spreadsheet may have saved the table again in its own way.
fn has_saved_header(table: &[u8]) -> bool {
    let header = table.iter().take_while(|byte| !b"\r\n".contains(byte));
    header.filter(|byte| byte.is_ascii_alphabetic()).eq(b"rowcolradius")
}
