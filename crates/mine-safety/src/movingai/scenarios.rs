//! A scenario line is `bucket map width height start_x start_y goal_x goal_y length`. It is read
//! from its end, because the name of the map may hold spaces.

use std::io::Read;

use grid_core::text::{Fault, TextError};
use grid_core::{Point, Size};

use super::line::{LONGEST, Lines, hinted};

const FORM: &str = "`bucket map width height start_x start_y goal_x goal_y length`";

/// One query of a scenario file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// Where the route starts.
    pub start: Point,
    /// Where the route ends.
    pub goal: Point,
    /// The rounded length that the file gives, for eight moves without cutting corners.
    pub length: f64,
}

/// Reads a `.scen` file. Every query must be for a map of `size`, and lie on it.
pub fn read_scenarios(input: impl Read, size: Size) -> Result<Vec<Scenario>, TextError> {
    let (mut lines, mut scenarios) = (Lines::new(input), Vec::new());
    while lines.advance(LONGEST)? {
        let mut words = lines.words();
        // Files that were joined have several version lines.
        if !words.next().is_some_and(|(_, word)| word.eq_ignore_ascii_case("version")) {
            scenarios.push(read_scenario(&lines, size)?);
        } else if !matches!((words.next(), words.next()), (Some((_, "1" | "1.0")), None)) {
            return Err(lines
                .error(
                    0,
                    Fault::Other("this version of scenario file is unknown"),
                    "`version 1` or `version 1.0`",
                )
                .into());
        }
    }
    if lines.text.is_empty() {
        return Err(lines.error(0, Fault::Empty, "`version 1`, then one query a line").into());
    }
    Ok(scenarios)
}

fn read_scenario(lines: &Lines<impl Read>, size: Size) -> Result<Scenario, TextError> {
    let mut words = lines.words().rev().fuse();
    let [length, goal_y, goal_x, start_y, start_x, height, width, _map, bucket] =
        [(); 9].map(|()| words.next().unwrap_or_default());
    if bucket.1.is_empty() {
        let error = lines.error_at_end(Fault::Other("this line has fewer than 9 columns"), FORM);
        let is_map = lines.text.trim_start().starts_with("type");
        return Err(hinted(error, is_map.then_some("this looks like the map, not its scenarios")));
    }
    let stated = Size {
        width: lines.number(width, "the width of the map")?,
        height: lines.number(height, "the height of the map")?,
    };
    if stated != size {
        let expected = format!("width {} and height {}, as the map has", size.width, size.height);
        let error =
            lines.error(width.0, Fault::Other("this query is for a map of another size"), expected);
        let is_swapped = stated == Size::new(size.width, size.height);
        return Err(hinted(
            error,
            is_swapped.then_some("a scenario gives the width before the height"),
        ));
    }
    let coordinate =
        |word: (usize, &str), name: &str, count: usize| match lines.number(word, name)? {
            value if value < count => Ok::<_, TextError>(value),
            _ => {
                let expected = format!("{name} from 0 to {}", count.saturating_sub(1));
                Err(lines.error(word.0, Fault::Other("this end is off the map"), expected).into())
            }
        };
    let point = |x, y| {
        Ok::<_, TextError>(Point {
            col: coordinate(x, "an x", size.width)?,
            row: coordinate(y, "a y", size.height)?,
        })
    };
    let (start, goal) = (point(start_x, start_y)?, point(goal_x, goal_y)?);
    let length =
        length.1.parse().or_else(|_| length.1.replace(',', ".").parse()).map_err(|_| {
            lines.error(length.0, Fault::Other("this is not a number"), "the length of the route")
        })?;
    Ok(Scenario { start, goal, length })
}
