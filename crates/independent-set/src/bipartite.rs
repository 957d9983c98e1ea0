//! The largest independent set of a bipartite graph, by Hopcroft–Karp matching and König's theorem.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use crate::adjacency::Adjacency;
use crate::budget::{Budget, Halt};

const NONE: u32 = u32::MAX;

/// The vertices of one colour, or `None` if the graph on `vertices` has an odd cycle.
pub fn one_colour(
    graph: &impl Adjacency,
    vertices: &FixedBitSet,
    budget: &mut Budget,
) -> Result<Option<FixedBitSet>, Halt> {
    let mut left = FixedBitSet::with_capacity(vertices.len());
    let (mut is_coloured, mut queue) = (left.clone(), VecDeque::new());
    for first in vertices.ones() {
        if !is_coloured.put(first) {
            left.insert(first);
            queue.push_back(first as u32);
        }
        while let Some(vertex) = queue.pop_front().map(|vertex| vertex as usize) {
            for other in graph.adjacent(vertex) {
                if !is_coloured.put(other) {
                    left.set(other, !left[vertex]);
                    queue.push_back(other as u32);
                } else if left[other] == left[vertex] {
                    return Ok(None);
                }
            }
            budget.spend(graph.scan_cost(vertex))?;
        }
    }
    Ok(Some(left))
}

/// A maximum matching of a graph in which every edge has exactly one end in `left`.
pub struct Matching<'a, G> {
    graph: &'a G,
    left: &'a FixedBitSet,
    mates: Vec<u32>,
    /// For each left vertex, the matched edges on a shortest alternating path from a free one.
    depths: Vec<u32>,
}

impl<'a, G: Adjacency> Matching<'a, G> {
    /// Finds the matching, in O(E√V) steps.
    pub fn new(graph: &'a G, left: &'a FixedBitSet, budget: &mut Budget) -> Result<Self, Halt> {
        let none = vec![NONE; graph.vertex_limit()];
        let mut matching = Self { graph, left, mates: none.clone(), depths: none };
        while matching.label_depths(budget)? {
            for start in left.ones() {
                if matching.mate(start).is_none() {
                    matching.augment_from(start, budget)?;
                }
            }
        }
        Ok(matching)
    }

    /// The matched pairs, each with its left vertex first.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.left.ones().filter_map(|vertex| Some((vertex, self.mate(vertex)?)))
    }

    /// A largest independent set: `vertices`, less one end of each pair, chosen as König showed.
    pub fn largest_set(&self, mut vertices: FixedBitSet) -> FixedBitSet {
        for (left, right) in self.pairs() {
            vertices.remove(if self.depths[left] == NONE { left } else { right });
        }
        vertices
    }

    fn mate(&self, vertex: usize) -> Option<usize> {
        Some(self.mates[vertex]).filter(|&mate| mate != NONE).map(|mate| mate as usize)
    }

    /// Returns whether an alternating path joins a free vertex on the left to one on the right.
    fn label_depths(&mut self, budget: &mut Budget) -> Result<bool, Halt> {
        self.depths.fill(NONE);
        let free = self.left.ones().filter(|&vertex| self.mate(vertex).is_none());
        let mut queue: VecDeque<u32> = free.map(|vertex| vertex as u32).collect();
        for &vertex in &queue {
            self.depths[vertex as usize] = 0;
        }
        let mut can_grow = false;
        while let Some(vertex) = queue.pop_front().map(|vertex| vertex as usize) {
            for other in self.graph.adjacent(vertex) {
                match self.mate(other) {
                    None => can_grow = true,
                    Some(next) if self.depths[next] == NONE => {
                        self.depths[next] = self.depths[vertex] + 1;
                        queue.push_back(next as u32);
                    }
                    Some(_) => {}
                }
            }
            budget.spend(self.graph.scan_cost(vertex))?;
        }
        Ok(can_grow)
    }

    /// Follows rising depths to a free vertex, and swaps the matched and unmatched edges on the way.
    fn augment_from(&mut self, start: usize, budget: &mut Budget) -> Result<(), Halt> {
        let graph = self.graph;
        // Each left vertex of the path, with the neighbours that it has not tried.
        let mut path = vec![(start, graph.adjacent(start))];
        while let Some((_, untried)) = path.last_mut() {
            let Some(mut right) = untried.next() else {
                path.pop();
                continue;
            };
            match self.mate(right) {
                Some(next) if self.depths[next] == path.len() as u32 => {
                    self.depths[next] = NONE;
                    path.push((next, graph.adjacent(next)));
                    budget.spend(graph.scan_cost(next))?;
                }
                Some(_) => {}
                None => {
                    for (left, _) in path.drain(..).rev() {
                        self.mates[right] = left as u32;
                        right = std::mem::replace(&mut self.mates[left], right as u32) as usize;
                    }
                }
            }
        }
        budget.spend(graph.scan_cost(start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Graph;
    use crate::testing::{assert_independent, exhaustive, graph_of, small_graphs, unlimited};

    #[test]
    fn matching_equals_exhaustive_search() {
        for any in small_graphs() {
            let graph = Graph::from_neighbours(any.len(), |vertex, list| {
                list.extend(
                    any.neighbours(vertex).iter().filter(|&&v| v as usize % 2 != vertex % 2),
                );
            });
            let mut left = FixedBitSet::with_capacity(graph.len());
            left.extend((0..graph.len()).step_by(2));
            let taken = unlimited(|budget| Matching::new(&graph, &left, budget))
                .largest_set(graph.all_vertices());
            assert_independent(&graph, taken.ones());
            assert_eq!(taken.count_ones(..), exhaustive(&graph));
        }
    }

    #[test]
    fn only_an_odd_cycle_prevents_two_colours() {
        let one_colour =
            |graph: &Graph| unlimited(|budget| one_colour(graph, &graph.all_vertices(), budget));
        assert!(one_colour(&graph_of(3, &[(0, 1), (1, 2), (2, 0)])).is_none());
        let square = graph_of(4, &[(0, 1), (1, 2), (2, 3), (3, 0)]);
        assert!(one_colour(&square).unwrap().ones().eq([0, 2]));
    }
}
