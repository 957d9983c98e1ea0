//! Marks the safe cells of a minefield and finds the shortest route across it.
