//! Solutions as learners write them, each with one deliberate slip, to try `puzzles stress` on:
//!
//! ```sh
//! rustc -O --edition 2024 -o slips crates/puzzles-cli/examples/slips/main.rs
//! puzzles stress seating -- ./slips seating greedy
//! ```
//!
//! The slip `none` is the right solution. Only the standard library is used, so these share no
//! code with the solvers.

mod mines;
mod seating;

use std::{env, io};

type Grid = Vec<Vec<u8>>;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [puzzle, slip] = &arguments[..] else { panic!("usage: slips mines|seating SLIP") };
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut word = || words.next().expect("the input is complete");

    let count = word();
    let count = if slip == "one-digit-count" { &count[..1] } else { count };
    let grids: Vec<Grid> = (0..count.parse().expect("a count"))
        .map(|_| {
            let (height, _width) = (word().parse().expect("a height"), word());
            (0..height).map(|_| word().into()).collect()
        })
        .collect();
    if puzzle == "mines" { mines::solve(&grids, slip) } else { seating::solve(&grids, slip) }
}
