//! The search on a graph whose edges are listed. Its components take turns, with more steps in
//! every round.

use solve_control::{Stopped, Watch};

use crate::adjacency::Graph;
use crate::budget::Budget;
use crate::portfolio::Portfolio;
use crate::search::{Component, Search};
use crate::{clique_cover, local_search};

/// The steps for each component in the first round. Each round allows three times as many.
const FIRST_ROUND_STEPS: u64 = 1 << 19;

/// An independent set, and how much larger the largest can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounded {
    /// The vertices of the set, sorted.
    pub vertices: Vec<usize>,
    /// No independent set is larger. It equals the size of `vertices` if that is proved largest.
    pub upper_bound: usize,
}

/// The largest independent set that about `steps` steps can find, at a few nanoseconds each.
///
/// With a `target`, the search ends as soon as the set has that many vertices or the bound falls
/// below it. The result depends only on the arguments, unless `watch` stops the work. Even with no
/// steps there is a greedy set and a true bound.
pub fn largest_set(graph: &Graph, target: Option<usize>, steps: u64, watch: &Watch) -> Bounded {
    let (mut search, mut budget) =
        (GraphSearch::new(graph.clone(), target), Budget::new(steps, watch));
    let mut round_steps = FIRST_ROUND_STEPS;
    while !search.is_decided()
        && budget.left() > 0
        && search.run_round(round_steps, &mut budget).is_ok()
    {
        round_steps = round_steps.saturating_mul(3);
    }
    search.result()
}

/// What [`largest_set`] does, one round at a time.
pub struct GraphSearch {
    search: Search<Portfolio>,
    target: Option<usize>,
}

impl GraphSearch {
    /// Makes a greedy set and a first bound. `target` is as for [`largest_set`].
    pub fn new(graph: Graph, target: Option<usize>) -> Self {
        let set = local_search::greedy(&graph, 0..graph.len());
        let upper_bound = clique_cover::upper_bound(&graph);
        Self { search: Search::new(graph, set, upper_bound), target }
    }

    /// Gives each open component about `steps` steps, as far as `budget` lasts.
    pub fn run_round(&mut self, steps: u64, budget: &mut Budget) -> Result<(), Stopped> {
        let Self { search, target } = self;
        if budget.attempt(u64::MAX, |budget| search.split(budget.left() / 2, budget))?.is_none() {
            return Ok(());
        }
        let (mut size, mut summed_bound) = (search.size(), search.summed_bound());
        let earlier_bound = search.upper_bound();
        search.improve(|open| {
            for component in open {
                if is_decided(size, earlier_bound.min(summed_bound), *target) || budget.left() == 0
                {
                    break;
                }
                let size_of_others = size - component.size();
                let bound_of_others = summed_bound - component.upper_bound();
                // With fewer than `wanted.start` vertices in this component the target is out of
                // reach, and with `wanted.end` it is met.
                let wanted = target.map_or(0..usize::MAX, |target| {
                    target.saturating_sub(bound_of_others)..target - size_of_others
                });
                component.improve(wanted, steps, budget)?;
                size = size_of_others + component.size();
                summed_bound = bound_of_others + component.upper_bound();
            }
            Ok(())
        })
    }

    /// The best set and bound so far.
    pub fn result(&self) -> Bounded {
        let vertices = self.search.set().ones().collect();
        Bounded { vertices, upper_bound: self.search.upper_bound() }
    }

    fn is_decided(&self) -> bool {
        is_decided(self.search.size(), self.search.upper_bound(), self.target)
    }
}

fn is_decided(size: usize, upper_bound: usize, target: Option<usize>) -> bool {
    size == upper_bound || target.is_some_and(|target| size >= target || upper_bound < target)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_independent, disk_graph, exhaustive, small_graphs};

    #[test]
    fn every_budget_brackets_the_maximum_and_a_large_one_proves_it() {
        for graph in small_graphs() {
            let most = exhaustive(&graph);
            for steps in [0, 100, 400, 2000, 6000, 20_000, u64::MAX] {
                let found = largest_set(&graph, None, steps, &Watch::default());
                assert_independent(&graph, found.vertices.iter().copied());
                assert!((found.vertices.len()..=found.upper_bound).contains(&most));
                assert!(steps < u64::MAX || found.vertices.len() == found.upper_bound);
            }
        }
    }

    #[test]
    fn a_search_that_is_halted_in_its_split_can_go_on() {
        let watch = Watch::default();
        for graph in small_graphs() {
            let (most, mut search) = (exhaustive(&graph), GraphSearch::new(graph.clone(), None));
            for steps in [50, 200, 800, 3200, 1 << 24] {
                search.run_round(steps, &mut Budget::new(steps, &watch)).unwrap();
                let found = search.result();
                assert_independent(&graph, found.vertices.iter().copied());
                assert!((found.vertices.len()..=found.upper_bound).contains(&most));
            }
            assert!(search.is_decided());
        }
    }

    #[test]
    fn a_target_is_reached_or_ruled_out() {
        for graph in small_graphs() {
            let most = exhaustive(&graph);
            let aim = |target| largest_set(&graph, Some(target), u64::MAX, &Watch::default());
            assert_eq!(aim(most).vertices.len(), most);
            assert_eq!(aim(most + 1).upper_bound, most);
        }
    }

    #[test]
    fn halls_are_proved_at_every_radius() {
        for radius in [1.1, 1.5, 2.1, 2.5, 3.1, 4.1, 6.0] {
            let graph = disk_graph(10, 20, radius);
            let found = largest_set(&graph, None, 1 << 26, &Watch::default());
            assert_independent(&graph, found.vertices.iter().copied());
            assert_eq!(found.vertices.len(), found.upper_bound, "{radius}");
        }
    }
}
