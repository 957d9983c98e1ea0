//! Tables of hazards: `row,col,radius`, or `x,y,radius` in the frame of a map.

use std::io::Read;

use grid_core::Point;
use grid_core::text::TextError;

use super::hazard_table::{Row, read_rows};
use crate::{Hazard, Map, Radius};

/// Reads a table of hazards on `map`, one a line.
///
/// Without a header the columns are `x,y,radius` if the map has a frame, and `row,col,radius`
/// otherwise. A header may put them in any order among other columns. The radius is in metres if
/// the map has a frame. Rows and columns count from 1.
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
/// If a line is not a hazard on the map, or there are more than 2^24. The error says where.
pub fn read_hazards(input: impl Read, map: &Map) -> Result<Vec<Hazard>, TextError> {
    let mut hazards = Vec::new();
    read_rows(input, map.frame().is_some(), |row| {
        hazards.push(read_hazard(row, map)?);
        Ok(())
    })?;
    Ok(hazards)
}

fn read_hazard(row: &Row, map: &Map) -> Result<Hazard, TextError> {
    const OFF_MAP: &str = "this hazard is off the map";
    let (size, [first, second, radius]) = (map.size(), row.numbers);
    let count = |index: usize, name: &str, most: usize| {
        let expected = || format!("{name} from 1 to {most}");
        match row.numbers[index] {
            count if count.fract() != 0.0 => {
                Err(row.error(index, "this is not a whole number", expected()))
            }
            count if (1.0..=most as f64).contains(&count) => Ok(count as usize - 1),
            _ => Err(row.error(index, OFF_MAP, expected())),
        }
    };
    let cell = match map.frame().filter(|_| row.is_in_frame) {
        Some(frame) => frame
            .cell_at(size, [first, second])
            .ok_or_else(|| row.error(0, OFF_MAP, "a point on the map"))?,
        None => Point::new(count(0, "a row", size.height)?, count(1, "a column", size.width)?),
    };
    let cells = radius / map.frame().map_or(1.0, |frame| frame.resolution());
    let wrong = |_| row.error(2, "this cannot be a radius", "0 or more");
    Ok(Hazard::new(cell, Radius::new(cells).map_err(wrong)?))
}
