//! Times single routes on a prepared field: `time_routes FIELD QUERIES`.
//!
//! Each query is a line with the row and the column of its start and of its goal, counted from 0.
//! It prints the sum of the lengths, and the seconds that a route takes in the median round.

use std::error::Error;
use std::time::Instant;
use std::{env, fs};

use mine_safety::{Control, Field, Map, Planner, Point, RouteOptions};

const ROUNDS: usize = 21;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, field, queries] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: time_routes FIELD QUERIES".into());
    };
    let map = Map::from(fs::read_to_string(field)?.parse::<Field>()?);
    let planner = Planner::new(&map, &RouteOptions::default())?;
    let text = fs::read_to_string(queries)?;
    let numbers = text.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>()?;
    let (queries, _) = numbers.as_chunks();

    let (mut length, mut times) = (0.0, Vec::new());
    for _ in 0..ROUNDS {
        let began = Instant::now();
        length = 0.0;
        for &[from_row, from_col, to_row, to_col] in queries {
            let (start, goal) = (Point::new(from_row, from_col), Point::new(to_row, to_col));
            let answer = planner.route(Some(start), Some(goal), &Control::new())?;
            length += answer.route.map_or(0.0, |route| route.length());
        }
        times.push(began.elapsed());
    }
    times.sort();
    println!("{length} {}", times[ROUNDS / 2].as_secs_f64() / queries.len() as f64);
    Ok(())
}
