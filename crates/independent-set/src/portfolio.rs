//! The three searches that share the work on one component.
//!
//! Local search finds a large set. The frontier DP proves the maximum where conflicts are many and
//! near, and branch and cut where they are few and far. Both are tried, and the likelier one goes
//! first with more of the steps.

use std::ops::Range;

use fixedbitset::FixedBitSet;
use solve_control::Stopped;

use crate::adjacency::{Adjacency, Graph};
use crate::branch_and_cut::BranchAndCut;
use crate::budget::{Budget, Halt};
use crate::search::Component;
use crate::{bipartite, clique_cover, frontier_dp, local_search, order};

/// A graph counts as sparse if the cliques of its cover have fewer vertices than this on average.
const DENSE_CLIQUE: f64 = 2.5;
/// Local search and the less likely exact search each get this fraction of a round's steps.
const MINOR_SHARE: u64 = 8;
/// At the start of a round, local search gets this many steps for each vertex at most.
const FIRST_LOCAL_STEPS_PER_VERTEX: u64 = 64;

type Stage = fn(&mut Portfolio, Range<usize>, &mut Budget) -> Result<(), Halt>;

/// A connected graph with an odd cycle, numbered in a narrow order.
pub(crate) struct Portfolio {
    graph: Graph,
    /// What each vertex is called in the whole graph.
    members: Vec<usize>,
    taken: FixedBitSet,
    upper_bound: usize,
    is_sparse: bool,
    branches: Option<BranchAndCut>,
}

impl Component for Portfolio {
    type Graph = Graph;

    /// A bipartite component is solved at once, by matching.
    fn open(
        graph: &Graph,
        members: Vec<u32>,
        set: &mut FixedBitSet,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Halt> {
        let members: Vec<usize> = members.into_iter().map(|vertex| vertex as usize).collect();
        let connected = graph.induced(&members);
        let all = connected.all_vertices();
        if let Some(left) = bipartite::one_colour(&connected, &all, budget)? {
            let taken = bipartite::Matching::new(&connected, &left, budget)?.largest_set(all);
            for (at, &vertex) in members.iter().enumerate() {
                set.set(vertex, taken[at]);
            }
            return Ok(None);
        }
        budget.spend(order::PASSES * connected.pass_cost())?;
        let order = order::narrow_order(&connected);
        let members = order.iter().map(|&at| members[at]).collect();
        Ok(Some(Self::new(connected.induced(&order), members, set)))
    }

    fn size(&self) -> usize {
        self.taken.count_ones(..)
    }

    fn upper_bound(&self) -> usize {
        self.upper_bound
    }

    fn vertices(&self, _: &Graph) -> impl Iterator<Item = usize> {
        self.taken.ones().map(|at| self.members[at])
    }
}

impl Portfolio {
    /// Takes over its share of `set`.
    fn new(graph: Graph, members: Vec<usize>, set: &mut FixedBitSet) -> Self {
        let mut taken = FixedBitSet::with_capacity(graph.len());
        for (at, &vertex) in members.iter().enumerate() {
            taken.set(at, set[vertex]);
            set.remove(vertex);
        }
        let upper_bound = clique_cover::upper_bound(&graph);
        let is_sparse = (graph.len() as f64) < DENSE_CLIQUE * upper_bound as f64;
        Self { graph, members, taken, upper_bound, is_sparse, branches: None }
    }

    /// Runs one round. It is over once the set has `wanted.end` vertices, or is proved largest, or
    /// is proved unable to reach `wanted.start`.
    pub(crate) fn improve(
        &mut self,
        wanted: Range<usize>,
        steps: u64,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let minor = steps / MINOR_SHARE;
        let (likely, unlikely): (Stage, Stage) = if self.is_sparse {
            (Self::branch_and_cut, Self::frontier_dp)
        } else {
            (Self::frontier_dp, Self::branch_and_cut)
        };
        let brief = minor.min(FIRST_LOCAL_STEPS_PER_VERTEX * self.graph.len() as u64);
        let local: Stage = Self::search_locally;
        for (search, steps) in [(local, brief), (likely, steps), (local, minor), (unlikely, minor)]
        {
            let enough = wanted.end.min(self.upper_bound);
            if self.size() >= enough || self.upper_bound < wanted.start {
                break;
            }
            budget.attempt(steps, |budget| search(self, wanted.start..enough, budget))?;
        }
        Ok(())
    }

    fn search_locally(&mut self, wanted: Range<usize>, budget: &mut Budget) -> Result<(), Halt> {
        let (vertices, seed): (Vec<u32>, _) =
            ((0..self.graph.len() as u32).collect(), budget.left());
        local_search::improve(&self.graph, &vertices, &mut self.taken, wanted.end, seed, budget)
    }

    fn frontier_dp(&mut self, _: Range<usize>, budget: &mut Budget) -> Result<(), Halt> {
        let best = frontier_dp::largest_set(&self.graph, budget)?;
        self.upper_bound = best.len();
        self.taken.clear();
        self.taken.extend(best);
        Ok(())
    }

    fn branch_and_cut(&mut self, wanted: Range<usize>, budget: &mut Budget) -> Result<(), Halt> {
        let branches = self.branches.get_or_insert_with(|| BranchAndCut::new(&self.graph));
        let outcome = branches.run(&self.graph, &mut self.taken, wanted, budget);
        self.upper_bound = self.upper_bound.min(branches.upper_bound());
        outcome
    }
}
