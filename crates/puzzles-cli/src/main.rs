//! The `puzzles` command.

fn main() {}
