//! The top of a hierarchy is where all long routes pass, so its distances are kept in a table.
//!
//! The way from a node to a higher one begins with an upward edge, so each row of the table
//! follows from the rows above it without any search.

use super::climb::Climb;
use super::graph::Graph;
use super::length::{Cost, UNREACHED};

/// The distances between all nodes from `first` on.
#[derive(Debug)]
pub(super) struct Summit {
    pub(super) first: u32,
    side: usize,
    distances: Vec<Cost>,
}

impl Summit {
    /// Tabulates the highest `side` nodes of a graph whose edges all lead up.
    pub(super) fn new(graph: &Graph, side: usize) -> Self {
        let first = graph.node_count() - side;
        let mut distances = vec![UNREACHED; side * side];
        for row in (0..side).rev() {
            let (own, above) = distances[row * side..].split_at_mut(side);
            own[row] = 0;
            for edge in graph.edges((first + row) as u32) {
                let via = &above[(edge.to as usize - first - row - 1) * side..][..side];
                for (distance, rest) in own[row + 1..].iter_mut().zip(&via[row + 1..]) {
                    *distance = (*distance).min(edge.cost + rest);
                }
            }
            for (other, &distance) in above.chunks_exact_mut(side).zip(&own[row + 1..]) {
                other[row] = distance;
            }
        }
        Self { first: first as u32, side, distances }
    }

    /// The cheapest way over the summit between the feet of two climbs.
    pub(super) fn cross(&self, from: &Climb, to: &Climb) -> Cost {
        let exits = to.reached(self.first);
        from.reached(self.first).fold(UNREACHED, |best, (entry, before)| {
            let row = &self.distances[(entry - self.first) as usize * self.side..][..self.side];
            let after =
                exits.clone().map(|(exit, after)| row[(exit - self.first) as usize] + after);
            best.min(before + after.fold(UNREACHED, Cost::min))
        })
    }
}
