//! The complete search: find seats that exclude no other and can be shared out, or prove that there
//! are none. Known as logic-based Benders decomposition, with a decision diagram as the master.
//!
//! All the ways to fill the rooms are the paths through one [`RelaxedBdd`], so the best filling for
//! any prices on the seats takes one pass. If at some prices even the best filling is worth less
//! than the quotas, the answer is no. Otherwise the same passes tell a depth-first search, at every
//! node, how much can still be had. There are too many quotas to list, so each is added only once a
//! filling has missed it.

mod branch_and_bound;
mod lagrangian;
mod order;
mod relaxed_bdd;

use independent_set::undominated;
use relaxed_bdd::RelaxedBdd;
use solve_control::Watch;

use super::conflict_graph::ConflictGraph;
use super::packing::Packer;
use super::problem::{GroupSeat, Problem};
use super::sharing::{Quota, share};
use super::verdict::Verdict;

/// Caps on the work of one search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Of the diagram.
    pub(super) nodes: usize,
    /// Of the depth-first search.
    pub(super) steps: usize,
    /// Quotas that may be added.
    pub(super) cuts: usize,
}

impl Effort {
    pub(crate) const FIRST: Self = Self { nodes: 1 << 20, steps: 1 << 18, cuts: 24 };
    const MOST_NODES: usize = 1 << 25;

    /// Memory is capped but steps are not, so that repeated searches end in an answer.
    pub(super) fn next(self) -> Self {
        Self {
            nodes: (self.nodes * 8).min(Self::MOST_NODES),
            steps: self.steps.saturating_mul(6),
            cuts: self.cuts.saturating_mul(4),
        }
    }

    /// The steps of a search for the capacity that take about as long.
    pub(super) fn capacity_steps(self) -> u64 {
        self.steps as u64 * 64
    }
}

/// Solves `problem`, which has the open slots of `graph` but may have other groups.
pub(super) fn decide(
    problem: &Problem,
    graph: &ConflictGraph,
    effort: Effort,
    watch: &Watch,
) -> Verdict<Vec<GroupSeat>> {
    Decider::new(problem, graph, effort, watch).decide(problem.least_gain)
}

/// Keeps the diagram and the quotas from one least gain to the next.
pub(super) struct Decider<'a> {
    problem: &'a Problem<'a>,
    graph: &'a ConflictGraph<'a>,
    /// `None` if the work was stopped.
    diagram: Option<RelaxedBdd>,
    quotas: Vec<Quota>,
    left: Effort,
    watch: &'a Watch,
}

impl<'a> Decider<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        graph: &'a ConflictGraph,
        effort: Effort,
        watch: &'a Watch,
    ) -> Self {
        let diagram = watch.look().ok().and_then(|()| {
            RelaxedBdd::new(graph, useful_vertices(problem, graph), effort.nodes, watch)
        });
        let quotas = problem.basic_claims().iter().map(Quota::from).collect();
        Self { problem, graph, diagram, quotas, left: effort, watch }
    }

    /// Shares out `vertices` and whatever fits beside them, and keeps the quota that this teaches.
    pub(super) fn learn_from(&mut self, vertices: Vec<usize>) -> Option<Vec<GroupSeat>> {
        let slots = self.graph.slots(&Packer::new(self.graph).filled_up(vertices));
        let sharing = share(self.problem, &[&slots]);
        self.quotas.push(sharing.cut());
        sharing.is_complete().then_some(sharing.seats)
    }

    pub(super) fn decide(&mut self, least_gain: i64) -> Verdict<Vec<GroupSeat>> {
        loop {
            match self.meet_quotas(least_gain) {
                Verdict::Yes(vertices) => match self.learn_from(vertices) {
                    Some(seats) if self.problem.total_gain(&seats) >= least_gain => {
                        return Verdict::Yes(seats);
                    }
                    _ if self.left.cuts == 0 => return Verdict::Unknown,
                    _ => self.left.cuts -= 1,
                },
                Verdict::No => return Verdict::No,
                Verdict::Unknown => return Verdict::Unknown,
            }
        }
    }

    fn meet_quotas(&mut self, least_gain: i64) -> Verdict<Vec<usize>> {
        let Some(diagram) = self.diagram.as_ref().filter(|_| self.watch.look().is_ok()) else {
            return Verdict::Unknown;
        };
        let kind = |&vertex: &usize| self.problem.kind(self.problem.open[vertex]);
        let demands = self.quotas.iter().map(|quota| lagrangian::Demand {
            amount: quota.demand + if quota.counts_gain { least_gain } else { 0 },
            weights: diagram.vertices.iter().map(|vertex| quota.weights[kind(vertex)]).collect(),
        });
        let demands: Vec<_> = demands.collect();
        let Some(bounds) = lagrangian::bounds(diagram, &demands, self.watch) else {
            return Verdict::No;
        };
        branch_and_bound::search(diagram, &demands, &bounds, &mut self.left.steps, self.watch)
    }
}

/// The vertices that somebody accepts, less those that have a neighbour which is as good in every
/// way: worth as much to every group, and excluding no other seats.
fn useful_vertices(problem: &Problem, graph: &ConflictGraph) -> Vec<usize> {
    let groups: Vec<usize> = problem.live_groups().collect();
    let claim = problem.claim(&groups);
    let mut accepted: Vec<usize> = (0..graph.len()).collect();
    accepted.retain(|&vertex| claim.kinds[problem.kind(problem.open[vertex])]);
    let is_as_good = |better: usize, worse: usize| {
        let [better, worse] = [better, worse].map(|index| problem.open[accepted[index]]);
        problem.kind(better) == problem.kind(worse)
            || groups.iter().all(|&group| problem.gain(group, better) >= problem.gain(group, worse))
    };
    let is_useful = undominated(&graph.graph.induced(&accepted), is_as_good);
    accepted.iter().zip(is_useful).filter(|(_, is_useful)| *is_useful).map(|(v, _)| *v).collect()
}
