//! The upward search of a contraction hierarchy. It needs no priority queue: every edge leads to a
//! node with a higher number, so the nodes are taken in order from a set of bits.

use super::contraction::ContractedGraph;
use crate::dilation::ones;
use crate::route::length::{Cost, UNREACHED};
use crate::route::subgoal::{DirectionSet, Edge, edge_mask};

/// The cheapest ways up from one end of a route.
#[derive(Debug, Default)]
pub(crate) struct UpwardSearch {
    labels: Vec<Label>,
    pending: Vec<u64>,
    /// The nodes reached, in ascending order.
    reached: Vec<u32>,
}

/// The cheapest known way to a node.
#[derive(Clone, Copy, Debug)]
struct Label {
    cost: Cost,
    /// The node before, or this one if it comes first, and the steps that lead back there.
    parent: u32,
    back: DirectionSet,
}

impl UpwardSearch {
    /// Forgets the last search, and makes room for one over `nodes` nodes.
    pub(crate) fn restart_with(&mut self, nodes: usize) {
        for node in self.reached.drain(..) {
            self.labels[node as usize].cost = UNREACHED;
        }
        if self.labels.len() < nodes {
            self.labels =
                vec![Label { cost: UNREACHED, parent: 0, back: DirectionSet::default() }; nodes];
            self.pending = vec![0; nodes.div_ceil(64)];
            self.reached.reserve(nodes);
        }
    }

    /// Begins with a leg from the end of the route to `node`, which must not have one yet.
    #[inline]
    pub(crate) fn start_at(&mut self, node: u32, cost: Cost, back: DirectionSet) {
        self.reach(node, Label { cost, parent: node, back });
    }

    #[inline]
    fn reach(&mut self, node: u32, label: Label) {
        self.labels[node as usize] = label;
        self.pending[node as usize / 64] |= 1 << (node % 64);
    }

    /// Goes up from the nodes reached so far, and stops at the nodes from `top` on.
    #[inline(always)]
    pub(crate) fn finish(&mut self, hierarchy: &ContractedGraph, top: u32) {
        let mut word = 0;
        while let Some(skipped) = self.pending[word..].iter().position(|&bits| bits != 0) {
            word += skipped;
            let node = word as u32 * 64 + self.pending[word].trailing_zeros();
            self.pending[word] &= self.pending[word] - 1;
            self.reached.push(node);
            if node < top {
                let Label { cost, back, .. } = self.labels[node as usize];
                let detours = hierarchy.turns[node as usize].detours(back);
                for edges in hierarchy.graph.edges(node).chunks(64) {
                    let improves = |edge: &Edge| {
                        !edge.out.meets(detours) & (cost + edge.cost < self.cost(edge.to))
                    };
                    for edge in ones(edge_mask(edges, improves)).map(|bit| &edges[bit]) {
                        let label = Label { cost: cost + edge.cost, parent: node, back: edge.back };
                        self.reach(edge.to, label);
                    }
                }
            }
        }
    }

    #[inline]
    pub(crate) fn cost(&self, node: u32) -> Cost {
        self.labels[node as usize].cost
    }

    /// The nodes by which `node` was reached, from the one before it down to the first.
    pub(crate) fn way_down(&self, node: u32) -> impl Iterator<Item = u32> {
        let parent = |&node: &u32| Some(self.labels[node as usize].parent).filter(|&p| p != node);
        std::iter::successors(parent(&node), parent)
    }

    /// The nodes reached from `lowest` on, with their costs.
    #[inline]
    pub(crate) fn reached(
        &self,
        lowest: u32,
    ) -> impl DoubleEndedIterator<Item = (u32, Cost)> + Clone {
        let first = self.reached.partition_point(|&node| node < lowest);
        self.reached[first..].iter().map(|&node| (node, self.cost(node)))
    }
}
