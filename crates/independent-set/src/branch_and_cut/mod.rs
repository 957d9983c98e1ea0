//! Branch and cut, for graphs that are too tangled for any narrow order.
//!
//! Far offsets join seats all over a room, but leave each seat with few conflicts. A linear
//! relaxation with cuts for cliques and odd cycles is then close to the true maximum. Where it is
//! not close enough, one vertex is tried both ways, depth first.

mod cuts;
mod relaxation;

use std::ops::Range;

use fixedbitset::FixedBitSet;

use crate::adjacency::{Adjacency, Graph};
use crate::budget::{Budget, Halt};
use crate::{dominance, local_search};
use relaxation::Relaxation;

/// Far more than the rounding errors in a bound, and far less than a student.
const ROUNDING: f64 = 1e-6;
/// A round of cuts is slow if it closes less than this share of the gap to the next better set.
const LEAST_PROGRESS: f64 = 0.1;
/// Cuts found before the first split serve every branch, so they are worth waiting for.
const SLOW_ROUNDS_AT_THE_ROOT: usize = 3;

/// A search that can be continued when its budget has ended.
pub(crate) struct BranchAndCut {
    unexplored: Vec<Branch>,
    /// No set that the search has discarded is larger than this.
    discarded_bound: usize,
}

/// The sets made of `taken` and some of `live`.
#[derive(Clone)]
struct Branch {
    taken: FixedBitSet,
    live: FixedBitSet,
    relaxation: Relaxation,
    bound: f64,
    /// The rounds in a row that have hardly lowered the bound.
    slow_rounds: usize,
}

impl BranchAndCut {
    pub(crate) fn new(graph: &Graph) -> Self {
        let mut relaxation = Relaxation::new(graph.len());
        cuts::maximal_edges(graph).for_each(|cut| relaxation.add(&cut));
        let root = Branch {
            taken: FixedBitSet::with_capacity(graph.len()),
            live: graph.all_vertices(),
            relaxation,
            bound: graph.len() as f64,
            slow_rounds: 0,
        };
        Self { unexplored: vec![root], discarded_bound: 0 }
    }

    pub(crate) fn upper_bound(&self) -> usize {
        self.unexplored.iter().map(Branch::whole_bound).fold(self.discarded_bound, usize::max)
    }

    /// Improves `best` until it has `wanted.end` members or is proved largest. Sets smaller than
    /// `wanted.start` are of no interest.
    pub(crate) fn run(
        &mut self,
        graph: &Graph,
        best: &mut FixedBitSet,
        wanted: Range<usize>,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        while best.count_ones(..) < wanted.end {
            let patience = if self.unexplored.len() == 1 { SLOW_ROUNDS_AT_THE_ROOT } else { 1 };
            let Some(branch) = self.unexplored.last_mut() else { break };
            let needed = wanted.start.max(best.count_ones(..) + 1);
            self.discarded_bound = self.discarded_bound.max(needed - 1);
            if branch.whole_bound() < needed {
                self.unexplored.pop();
            } else if branch.slow_rounds < patience {
                branch.tighten(graph, best, needed, budget)?;
            } else if let Some(other) = branch.split(graph) {
                self.unexplored.push(other);
            }
        }
        Ok(())
    }
}

impl Branch {
    fn whole_bound(&self) -> usize {
        (self.bound + ROUNDING) as usize
    }

    /// Adds cuts, lowers the bound, and rounds the shares to a set.
    fn tighten(
        &mut self,
        graph: &Graph,
        best: &mut FixedBitSet,
        needed: usize,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let Self { taken, live, relaxation, .. } = self;
        dominance::reduce(graph, live, |_, _| true, |_, _| {}, budget)?;
        relaxation.restrict(live);
        let mut found = cuts::cliques(graph, live, &relaxation.shares, budget)?;
        found.extend(cuts::odd_cycles(graph, live, &relaxation.shares, budget)?);
        found.sort_unstable();
        found.dedup();
        found.iter().for_each(|cut| relaxation.add(cut));
        relaxation.improve(live, budget)?;

        let earnings = relaxation.earnings();
        let bound = taken.count_ones(..) as f64 + relaxation.bound(live, &earnings);
        let progress = self.bound - bound;
        let is_slow = progress <= LEAST_PROGRESS * (bound - needed as f64).clamp(ROUNDING, 3.0);
        self.slow_rounds = if is_slow { self.slow_rounds + 1 } else { 0 };
        self.bound = self.bound.min(bound);

        let mut by_share: Vec<usize> = live.ones().collect();
        by_share.sort_by(|&a, &b| relaxation.shares[b].total_cmp(&relaxation.shares[a]));
        let rounded = local_search::greedy(graph, taken.ones().chain(by_share));
        if rounded.count_ones(..) > best.count_ones(..) {
            *best = rounded;
        }
        // Taking a vertex that makes a loss lowers the bound by that much: reduced-cost fixing.
        for (vertex, earning) in earnings.into_iter().enumerate() {
            if bound + earning + ROUNDING < needed as f64 {
                live.remove(vertex);
            }
        }
        budget.spend(graph.pass_cost())
    }

    /// Leaves out the vertex that is most in doubt, and returns the branch that takes it.
    fn split(&mut self, graph: &Graph) -> Option<Self> {
        let doubt = |vertex: usize| {
            let share = self.relaxation.shares[vertex];
            let degree = graph.adjacent(vertex).filter(|&other| self.live[other]).count();
            (0.01 + share.min(1.0 - share)) * degree as f64
        };
        self.slow_rounds = 0;
        let vertex = self.live.ones().max_by(|&a, &b| doubt(a).total_cmp(&doubt(b)))?;
        self.live.remove(vertex);
        let mut with_vertex = self.clone();
        with_vertex.taken.insert(vertex);
        graph.adjacent(vertex).for_each(|other| with_vertex.live.remove(other));
        Some(with_vertex)
    }
}

#[cfg(test)]
mod tests {
    use solve_control::Watch;

    use super::*;
    use crate::frontier_dp;
    use crate::testing::{assert_independent, random_graph, small_graphs, unlimited};

    #[test]
    fn the_bound_holds_whenever_the_search_pauses_and_ends_at_the_maximum() {
        let larger = (0..24).map(|seed| random_graph(seed, 45, 0.1 + 0.02 * seed as f64));
        for graph in small_graphs().chain(larger) {
            let most = unlimited(|budget| frontier_dp::largest_set(&graph, budget)).len();
            for least_wanted in [0, most + 1] {
                let (mut search, watch) = (BranchAndCut::new(&graph), Watch::default());
                let mut best = FixedBitSet::with_capacity(graph.len());
                for steps in (1..).map(|pause| 300 * pause) {
                    let budget = &mut Budget::new(steps, &watch);
                    let outcome = search.run(&graph, &mut best, least_wanted..usize::MAX, budget);
                    assert_independent(&graph, best.ones());
                    assert!(search.upper_bound() >= most);
                    if outcome.is_ok() {
                        break;
                    }
                }
                assert_eq!(search.upper_bound(), most);
                assert!(least_wanted > 0 || best.count_ones(..) == most);
            }
        }
    }
}
