//! Local search for a large independent set, by simulated annealing.
//!
//! A student may move to any seat that only they rule out. Such a move costs nothing, and now and
//! then it frees a seat for one more student. Early in a run, one student may also push out two,
//! which loosens a pattern that cannot be improved where it lies.

use fixedbitset::FixedBitSet;
use grid_core::Random;

use crate::adjacency::Adjacency;
use crate::budget::{Budget, Halt};

/// The chance that one student pushes out two at the start of a run, times the mean degree.
const FIRST_UPHILL_CHANCE: f64 = 0.4;
/// A run with fewer steps than this for each edge has no time to make up for losses.
const MIN_STEPS_PER_EDGE_TO_ANNEAL: u64 = 64;

/// Takes each vertex in turn unless an earlier one rules it out.
pub(crate) fn greedy(graph: &impl Adjacency, vertices: impl Iterator<Item = usize>) -> FixedBitSet {
    let mut taken = FixedBitSet::with_capacity(graph.vertex_limit());
    for vertex in vertices {
        taken.set(vertex, !graph.adjacent(vertex).any(|other| taken[other]));
    }
    taken
}

/// Spends the whole budget on annealing the independent set `best`, unless it reaches `enough`
/// members. Whenever this stops, `best` is independent and no smaller than it was.
///
/// # Panics
/// If `vertices`, which lists all those of the graph, is empty.
pub fn improve(
    graph: &impl Adjacency,
    vertices: &[u32],
    best: &mut FixedBitSet,
    enough: usize,
    seed: u64,
    budget: &mut Budget,
) -> Result<(), Halt> {
    let mut walk = Walk::new(graph, best, budget)?;
    let (mut random, mut best_size, steps) = (Random::new(seed), walk.size, budget.left());
    let degree = graph.scan_cost(vertices[vertices.len() / 2] as usize);
    let has_time = steps / vertices.len() as u64 >= MIN_STEPS_PER_EDGE_TO_ANNEAL * degree as u64;
    let first_chance = if has_time { FIRST_UPHILL_CHANCE / degree as f64 } else { 0.0 };
    let mut outcome = Ok(());
    while walk.size < enough && outcome.is_ok() {
        let vertex = vertices[random.below(vertices.len())] as usize;
        let share_left = || budget.left() as f64 / steps as f64;
        let is_accepted = match walk.blockers[vertex] {
            0 | 1 => !walk.taken[vertex],
            2 => random.chance(first_chance * share_left() * share_left()),
            _ => false,
        };
        if is_accepted && walk.blockers[vertex] == 2 && walk.size > best_size {
            best.clone_from(&walk.taken);
            best_size = walk.size;
        }
        outcome = budget.spend(if is_accepted { walk.force(vertex) } else { 1 });
    }
    if walk.size >= best_size {
        *best = walk.taken;
    }
    outcome
}

struct Walk<'a, G> {
    graph: &'a G,
    taken: FixedBitSet,
    size: usize,
    /// How many taken neighbours each vertex has.
    blockers: Vec<u32>,
}

impl<'a, G: Adjacency> Walk<'a, G> {
    fn new(graph: &'a G, start: &FixedBitSet, budget: &mut Budget) -> Result<Self, Halt> {
        let (taken, blockers) = (start.clone(), vec![0; graph.vertex_limit()]);
        let mut walk = Self { graph, taken, size: 0, blockers };
        for vertex in start.ones() {
            walk.insert(vertex);
            budget.spend(graph.scan_cost(vertex))?;
        }
        Ok(walk)
    }

    fn insert(&mut self, vertex: usize) {
        self.taken.insert(vertex);
        self.size += 1;
        self.graph.adjacent(vertex).for_each(|other| self.blockers[other] += 1);
    }

    /// Takes `vertex`, drops its neighbours and takes whatever they free. Returns the steps spent.
    fn force(&mut self, vertex: usize) -> usize {
        let graph = self.graph;
        self.insert(vertex);
        for dropped in graph.adjacent(vertex) {
            if !self.taken[dropped] {
                continue;
            }
            self.taken.remove(dropped);
            self.size -= 1;
            for other in graph.adjacent(dropped) {
                self.blockers[other] -= 1;
                if self.blockers[other] == 0 && !self.taken[other] {
                    self.insert(other);
                }
            }
        }
        graph.scan_cost(vertex)
    }
}

#[cfg(test)]
mod tests {
    use solve_control::Watch;

    use super::*;
    use crate::testing::{assert_independent, exhaustive, small_graphs};

    #[test]
    fn a_plan_stays_valid_under_any_budget_and_reaches_the_maximum_of_a_small_graph() {
        for graph in small_graphs().filter(|graph| !graph.is_empty()) {
            let (vertices, most): (Vec<u32>, _) =
                ((0..graph.len() as u32).collect(), exhaustive(&graph));
            let mut best = greedy(&graph, 0..graph.len());
            for steps in [0, 30, 300, 1_000_000] {
                let (before, watch) = (best.count_ones(..), Watch::default());
                let _ =
                    improve(&graph, &vertices, &mut best, most, 1, &mut Budget::new(steps, &watch));
                assert_independent(&graph, best.ones());
                assert!(best.count_ones(..) >= before);
            }
            assert_eq!(best.count_ones(..), most);
        }
    }
}
