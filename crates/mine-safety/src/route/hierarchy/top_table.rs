//! All long routes pass through the top of a hierarchy, so the distances between its nodes are
//! kept in a table, much as in transit node routing.
//!
//! The way from a node to a higher one begins with an upward edge, so each row of the table
//! follows from the rows above it without any search.

use super::upward::UpwardSearch;
use crate::route::length::{Cost, UNREACHED};
use crate::route::subgoal::{Edge, Graph};

/// The distances between all nodes from `first` on.
#[derive(Clone, Debug)]
pub(crate) struct TopDistanceTable {
    pub(crate) first: u32,
    side: usize,
    distances: Vec<Cost>,
}

impl TopDistanceTable {
    /// Tabulates the highest `side` nodes of a graph whose edges all lead up.
    pub(crate) fn new(graph: &Graph, side: usize) -> Self {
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

    /// The cost of the shortest route that enters the table from one search and leaves by the
    /// other, or `best` if that is less. `least` is a cost that no way from a node to the goal beats.
    #[inline(always)]
    pub(crate) fn cross(
        &self,
        from: &UpwardSearch,
        to: &UpwardSearch,
        least: impl Fn(u32) -> Cost,
        mut best: Cost,
    ) -> Cost {
        let exits = to.reached(self.first);
        // The highest entries are the likeliest, and a short route found early rules out others.
        for (entry, before) in from.reached(self.first).rev() {
            if before + least(entry) < best {
                let row = &self.distances[(entry - self.first) as usize * self.side..][..self.side];
                let after =
                    exits.clone().map(|(exit, after)| row[(exit - self.first) as usize] + after);
                best = best.min(before + after.fold(UNREACHED, Cost::min));
            }
        }
        best
    }

    /// Lists the nodes of the table on the way that [`cross`](Self::cross) found at this `cost`.
    pub(crate) fn retrace(
        &self,
        graph: &Graph,
        from: &UpwardSearch,
        to: &UpwardSearch,
        cost: Cost,
        nodes: &mut Vec<u32>,
    ) {
        let mut entries = from.reached(self.first).filter(|&(_, before)| before <= cost);
        let ends = entries.find_map(|(entry, before)| {
            let fits =
                |&(exit, after): &(u32, Cost)| self.between(entry, exit) + after == cost - before;
            let (exit, _) = to.reached(self.first).find(fits)?;
            Some([entry, exit])
        });
        let [mut front, mut back] = ends.expect("the route crosses the table");
        // The way rises from both ends to its highest node, so the lower end takes the next step.
        nodes.extend([front, back]);
        let mut gap = 1;
        while front != back {
            let (low, high) = (front.min(back), front.max(back));
            let is_next =
                |edge: &&Edge| edge.cost + self.between(edge.to, high) == self.between(low, high);
            let next = graph.edges(low).iter().find(is_next).expect("the table is exact").to;
            nodes.insert(gap, next);
            if low == front {
                (front, gap) = (next, gap + 1);
            } else {
                back = next;
            }
        }
        nodes.remove(gap);
    }

    fn between(&self, a: u32, b: u32) -> Cost {
        self.distances[(a - self.first) as usize * self.side + (b - self.first) as usize]
    }
}
