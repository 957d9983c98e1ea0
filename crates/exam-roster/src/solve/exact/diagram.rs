//! Every way to fill the halls, as paths through layers of nodes: one layer for each seat, and
//! one node for each set of later seats that the choices so far have ruled out.
//!
//! A block that would need too many nodes is cut in two. The diagram then ignores the conflicts
//! across the cut, so it has extra paths: still a true bound, and the search checks the cut.

use rustc_hash::FxHashMap;

use super::super::graph::Graph;
use super::super::{Deadline, Spot};
use super::order::{OUTSIDE, Orderer};

/// Where taking a seat that is ruled out leads.
pub(super) const DEAD_END: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub skip: u32,
    pub take: u32,
}

pub(super) struct Diagram {
    /// The seat that each layer decides.
    pub seats: Vec<usize>,
    /// Node 0 is the root. The end of every path is the node just past the last.
    pub nodes: Vec<Node>,
    /// For each layer, the later layers that it conflicts with across a cut.
    pub across_cuts: Vec<Vec<usize>>,
    layer_starts: Vec<usize>,
}

impl Diagram {
    /// The diagram of `seats` within about `budget` nodes, unless time runs out.
    pub(super) fn new(
        graph: &Graph,
        spots: &[Spot],
        seats: Vec<usize>,
        budget: usize,
        deadline: Deadline,
    ) -> Option<Self> {
        let mut diagram = Self {
            seats: Vec::new(),
            nodes: Vec::new(),
            across_cuts: Vec::new(),
            layer_starts: vec![0],
        };
        let mut orderer = Orderer::new(graph, spots);
        let mut blocks = orderer.blocks(&seats);
        // Small blocks go first and leave what they do not use to the large ones.
        blocks.sort_by_key(|block| std::cmp::Reverse(block.len()));
        let mut block_ends = Vec::new();
        while let Some(block) = blocks.pop() {
            let layers_left = seats.len() - diagram.seats.len();
            let width = (budget.saturating_sub(diagram.nodes.len()) / layers_left).max(2);
            let sweep = orderer.sweep(&block);
            if let Some((order, _)) =
                sweep.filter(|(_, masks)| diagram.append(masks, width, deadline))
            {
                diagram.seats.extend(order);
                block_ends.resize(diagram.seats.len(), diagram.seats.len());
            } else if deadline.has_passed() {
                return None;
            } else {
                for half in orderer.halves(&block) {
                    blocks.extend(orderer.blocks(&half));
                }
            }
        }
        let mut layer_of = vec![OUTSIDE; spots.len()];
        diagram.seats.iter().enumerate().for_each(|(layer, &seat)| layer_of[seat] = layer);
        let across_cuts = diagram.seats.iter().zip(block_ends).map(|(&seat, end)| {
            let layers = graph.of(seat).map(|other| layer_of[other]);
            layers.filter(|layer| (end..OUTSIDE).contains(layer)).collect()
        });
        diagram.across_cuts = across_cuts.collect();
        Some(diagram)
    }

    /// Adds a block's layers, or nothing if one of them would be wider than `width`.
    fn append(&mut self, masks: &[u128], width: usize, deadline: Deadline) -> bool {
        let (nodes_before, layers_before) = (self.nodes.len(), self.layer_starts.len());
        let (mut states, mut next_states) = (vec![0u128], Vec::new());
        let mut node_of = FxHashMap::default();
        for &mask in masks {
            let next_start = self.nodes.len() + states.len();
            let mut node = |state: u128| {
                *node_of.entry(state).or_insert_with(|| {
                    next_states.push(state);
                    (next_start + next_states.len() - 1) as u32
                })
            };
            self.nodes.extend(states.iter().map(|&state| Node {
                skip: node(state >> 1),
                take: if state & 1 == 0 { node(state >> 1 | mask) } else { DEAD_END },
            }));
            self.layer_starts.push(next_start);
            if next_states.len() > width || (next_states.len() > 1000 && deadline.has_passed()) {
                self.nodes.truncate(nodes_before);
                self.layer_starts.truncate(layers_before);
                return false;
            }
            std::mem::swap(&mut states, &mut next_states);
            next_states.clear();
            node_of.clear();
        }
        true
    }

    /// For each node, the most that the rest of a path is worth if each seat has this `price`.
    pub(super) fn best_from(&self, price: impl Fn(usize) -> u32) -> Vec<u32> {
        let mut best = vec![0; self.nodes.len() + 1];
        for (layer, &seat) in self.seats.iter().enumerate().rev() {
            let price = price(seat);
            for index in self.layer_starts[layer]..self.layer_starts[layer + 1] {
                let Node { skip, take } = self.nodes[index];
                let taken = best.get(take as usize).map_or(0, |rest| rest + price);
                best[index] = taken.max(best[skip as usize]);
            }
        }
        best
    }

    /// The seats on a path that is worth `best[0]`.
    pub(super) fn best_path(&self, best: &[u32]) -> Vec<usize> {
        let mut index = 0;
        let taken = self.seats.iter().copied().filter(|_| {
            let Node { skip, take } = self.nodes[index];
            let is_taken = best[index] > best[skip as usize];
            index = if is_taken { take } else { skip } as usize;
            is_taken
        });
        taken.collect()
    }
}
