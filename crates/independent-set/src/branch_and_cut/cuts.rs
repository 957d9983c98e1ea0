//! Finds cuts that the current shares break, which is known as separation.
//!
//! A clique holds one student at most, and an odd cycle of 2k + 1 seats holds k.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;

use super::relaxation::Cut;
use crate::adjacency::{Adjacency, Graph};
use crate::budget::{Budget, Halt};

/// A cut must be overfull by this much to be worth adding, and a smaller share counts as none.
const TOLERANCE: f64 = 0.03;

/// The edges that are in no triangle. They are all needed, so they are not left to be found.
pub(super) fn maximal_edges(graph: &Graph) -> impl Iterator<Item = Cut> {
    let edges = (0..graph.len()).flat_map(|a| graph.adjacent(a).map(move |b| (a, b)));
    let maximal = edges.filter(|&(a, b)| a < b && !graph.adjacent(a).any(|c| graph.has_edge(b, c)));
    maximal.map(|(a, b)| Cut { members: vec![a as u32, b as u32], limit: 1 })
}

/// From each vertex, grows a maximal clique by the largest shares first.
pub(super) fn cliques(
    graph: &Graph,
    live: &FixedBitSet,
    shares: &[f64],
    budget: &mut Budget,
) -> Result<Vec<Cut>, Halt> {
    let (mut cuts, mut candidates) = (Vec::new(), Vec::new());
    for first in live.ones().filter(|&vertex| shares[vertex] > TOLERANCE) {
        let mut members = vec![first as u32];
        candidates.extend(graph.adjacent(first).filter(|&other| live[other]));
        candidates.sort_by(|&a, &b| shares[b].total_cmp(&shares[a]));
        while let Some(&member) = candidates.first() {
            members.push(member as u32);
            budget.spend(2 * candidates.len())?;
            candidates.retain(|&other| graph.has_edge(member, other));
        }
        if members.iter().map(|&vertex| shares[vertex as usize]).sum::<f64>() > 1.0 + TOLERANCE {
            members.sort_unstable();
            cuts.push(Cut { members, limit: 1 });
        }
    }
    Ok(cuts)
}

/// An edge's slack is 1 less the shares of its ends, and an odd cycle is overfull if its slacks add
/// up to less than 1. Slacks are whole numbers, with this standing for 1.
const WHOLE: u32 = 1 << 12;
/// A little extra slack on every edge favours short cycles, which are the strongest.
const TOLL: u32 = WHOLE / 40;
const CYCLES_PER_VERTEX: u32 = 2;

/// Looks for an overfull odd cycle near each vertex that is not on enough of them already.
pub(super) fn odd_cycles(
    graph: &Graph,
    live: &FixedBitSet,
    shares: &[f64],
    budget: &mut Budget,
) -> Result<Vec<Cut>, Halt> {
    let mut is_split = FixedBitSet::with_capacity(graph.len());
    is_split.extend(live.ones().filter(|&v| (TOLERANCE..1.0 - TOLERANCE).contains(&shares[v])));
    let (mut cuts, mut uses) = (Vec::new(), vec![0; graph.len()]);
    let mut tree = PathTree { graph, shares, is_split: &is_split, nodes: vec![None; graph.len()] };
    for root in is_split.ones() {
        if uses[root] < CYCLES_PER_VERTEX
            && let Some(mut members) = tree.odd_cycle(root, budget)?
        {
            members.iter().for_each(|&vertex| uses[vertex as usize] += 1);
            members.sort_unstable();
            cuts.push(Cut { limit: members.len() as u32 / 2, members });
        }
    }
    Ok(cuts)
}

/// Dijkstra's tree of least slack. An edge between two vertices whose depths are both even or both
/// odd closes an odd cycle.
struct PathTree<'a> {
    graph: &'a Graph,
    shares: &'a [f64],
    is_split: &'a FixedBitSet,
    nodes: Vec<Option<TreeNode>>,
}

#[derive(Clone, Copy)]
struct TreeNode {
    slack: u32,
    parent: u32,
    depth: u32,
    is_final: bool,
}

impl PathTree<'_> {
    fn odd_cycle(&mut self, root: usize, budget: &mut Budget) -> Result<Option<Vec<u32>>, Halt> {
        self.nodes.fill(None);
        budget.spend(self.nodes.len() / 8)?;
        self.nodes[root] =
            Some(TreeNode { slack: 0, parent: root as u32, depth: 0, is_final: false });
        let mut queue = BinaryHeap::from([Reverse((0, root))]);
        let (mut least, mut closing) = (WHOLE - (2.0 * TOLERANCE * f64::from(WHOLE)) as u32, None);
        while let Some(Reverse((slack, vertex))) = queue.pop().filter(|next| 2 * next.0.0 < least) {
            let Some(here) = self.nodes[vertex].as_mut().filter(|node| !node.is_final) else {
                continue;
            };
            here.is_final = true;
            let depth = here.depth + 1;
            for other in self.graph.adjacent(vertex).filter(|&other| self.is_split[other]) {
                let spare = (1.0 - self.shares[vertex] - self.shares[other]) * f64::from(WHOLE);
                let slack = slack + spare as u32 + TOLL;
                match self.nodes[other] {
                    Some(there) if there.is_final => {
                        if there.depth % 2 != depth % 2 && slack + there.slack < least {
                            (least, closing) = (slack + there.slack, Some([vertex, other]));
                        }
                    }
                    Some(there) if there.slack <= slack => {}
                    _ if 2 * slack >= least => {}
                    _ => {
                        let parent = vertex as u32;
                        self.nodes[other] =
                            Some(TreeNode { slack, parent, depth, is_final: false });
                        queue.push(Reverse((slack, other)));
                    }
                }
            }
            budget.spend(8 + self.graph.scan_cost(vertex))?;
        }
        Ok(closing.map(|ends| self.cycle_through(ends)))
    }

    /// The paths from both `ends` up to where they meet.
    fn cycle_through(&self, mut ends: [usize; 2]) -> Vec<u32> {
        let node = |vertex: usize| self.nodes[vertex].expect("the vertex is in the tree");
        let mut members = Vec::new();
        while ends[0] != ends[1] {
            let side = usize::from(node(ends[0]).depth < node(ends[1]).depth);
            let deeper = &mut ends[side];
            members.push(*deeper as u32);
            *deeper = node(*deeper).parent as usize;
        }
        members.push(ends[0] as u32);
        members
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Random;

    use super::*;
    use crate::testing::{exhaustive, graph_of, small_graphs, unlimited};

    #[test]
    fn no_independent_set_breaks_a_cut() {
        let mut random = Random::new(2);
        for graph in small_graphs() {
            let live = graph.all_vertices();
            let shares: Vec<f64> = live.ones().map(|_| 0.35 + 0.2 * random.fraction()).collect();
            let mut cuts = unlimited(|budget| cliques(&graph, &live, &shares, budget));
            cuts.extend(unlimited(|budget| odd_cycles(&graph, &live, &shares, budget)));
            for cut in cuts.into_iter().chain(maximal_edges(&graph)) {
                let members: Vec<usize> = cut.members.iter().map(|&v| v as usize).collect();
                assert!(exhaustive(&graph.induced(&members)) <= cut.limit as usize, "{cut:?}");
            }
        }
    }

    #[test]
    fn halves_on_a_ring_of_five_are_cut_off() {
        let graph = graph_of(6, &[(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 1)]);
        let found =
            unlimited(|budget| odd_cycles(&graph, &graph.all_vertices(), &[0.5; 6], budget));
        assert_eq!(found[0], Cut { members: vec![1, 2, 3, 4, 5], limit: 2 });
    }
}
