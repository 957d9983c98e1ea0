//! Tables of hazards: `row,col,radius`, or `x,y,radius` in the frame of a map.

use std::io::Read;

use grid_core::text::{ParseError, TextError};

use super::number_table::{NumberTable, Row, Schema};
use crate::{Frame, Hazard, Map, Radius};

const HAZARDS: Schema<3> = Schema {
    noun: "hazard",
    most_rows: 1 << 24,
    needs_header: false,
    may_comment_out_rows: true,
    by_cell: [&["row"], &["col", "column"], &["radius", "r"]],
    in_frame: [&["x"], &["y"], &["radius", "r"]],
};

/// Reads a table of hazards on `map`, one a line.
///
/// Without a header the columns are `x,y,radius` if the map has a frame, and `row,col,radius`
/// otherwise. A header may put them in any order among other columns. The radius is in metres if
/// the map has a frame. Rows and columns count from 1, and may have decimals under a header.
///
/// ```
/// use mine_safety::{Field, Map, Mines, Size, formats};
///
/// let map = Map::from(Field::open(Size::new(1, 6), &Mines::default())?);
/// let hazards = formats::read_hazards("row,col,radius\n1,2,1.5\n".as_bytes(), &map)?;
/// assert_eq!(map.with_hazards(hazards)?.field().to_string(), "1!1000\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a line is not a hazard whose disc reaches the map, or there are more than 2^24. The error
/// says where.
pub fn read_hazards(input: impl Read, map: &Map) -> Result<Vec<Hazard>, TextError> {
    read_hazards_near(input, map, 0.0)
}

/// The same, but a disc need only come within `distance` cells of the map.
pub(super) fn read_hazards_near(
    input: impl Read,
    map: &Map,
    distance: f64,
) -> Result<Vec<Hazard>, TextError> {
    let mut hazards = Vec::new();
    NumberTable::new(input, &HAZARDS, map.frame().is_some()).read_rows(|row| {
        hazards.push(read_hazard(row, map, distance)?);
        Ok(())
    })?;
    Ok(hazards)
}

fn read_hazard(row: &Row<3>, map: &Map, distance: f64) -> Result<Hazard, Box<ParseError>> {
    const OFF_MAP: &str = "this hazard is off the map, and its zone does not reach it";
    let (size, [first, second, radius]) = (map.size(), row.numbers);
    let radius = Radius::new(radius / map.frame().map_or(1.0, Frame::resolution))
        .map_err(|_| row.error(2, "this cannot be a radius", "0 or more"))?;
    let place = |centre| Hazard::at(centre, radius, size).filter(|own| own.comes_within(distance));
    if let Some(frame) = map.frame().filter(|_| row.layout.is_in_frame) {
        return place(frame.row_and_col(size, [first, second]))
            .ok_or_else(|| row.error(0, OFF_MAP, "a point on the map"));
    }
    let wrong = |index: usize, fault| match index {
        0 => row.error(0, fault, format!("a row from 1 to {}", size.height)),
        _ => row.error(1, fault, format!("a column from 1 to {}", size.width)),
    };
    // Unnamed decimals are more likely an x and a y in metres.
    if !row.layout.has_header
        && let Some(index) = [first, second].iter().position(|count| count.fract() != 0.0)
    {
        return Err(wrong(index, "this is not a whole number"));
    }
    let is_row_on_map = (1.0..=size.height as f64).contains(&first);
    place([first - 1.0, second - 1.0]).ok_or_else(|| wrong(usize::from(is_row_on_map), OFF_MAP))
}
