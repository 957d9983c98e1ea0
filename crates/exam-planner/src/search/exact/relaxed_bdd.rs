//! Every way to fill the rooms, as paths through layers of nodes. Known as a relaxed binary
//! decision diagram: one layer for each seat, and one node for each set of later seats that the
//! choices so far have ruled out.
//!
//! It is relaxed by cutting rather than by merging nodes. A block that would need too many nodes is
//! cut in two, and the diagram ignores the conflicts across the cut. It then has extra paths, so it
//! is still a true bound, and the search checks the cut.

use rustc_hash::FxHashMap;
use solve_control::{Meter, Stopped, Watch};

use super::order::{self, Turn};
use crate::search::conflict_graph::ConflictGraph;

/// Where taking a seat that is ruled out leads.
pub(super) const DEAD_END: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub skip: u32,
    pub take: u32,
}

pub(super) struct RelaxedBdd {
    /// The vertex that each layer decides.
    pub vertices: Vec<usize>,
    /// Node 0 is the root. The end of every path is the node just past the last.
    pub nodes: Vec<Node>,
    /// For each layer, the later layers that it conflicts with across a cut.
    pub across_cuts: Vec<Vec<usize>>,
    layer_starts: Vec<usize>,
}

impl RelaxedBdd {
    /// The diagram of `vertices` within about `budget` nodes, unless the work is stopped.
    pub(super) fn new(
        graph: &ConflictGraph,
        vertices: Vec<usize>,
        budget: usize,
        watch: &Watch,
    ) -> Option<Self> {
        let mut diagram = Self {
            vertices: Vec::new(),
            nodes: Vec::new(),
            across_cuts: Vec::new(),
            layer_starts: vec![0],
        };
        let mut blocks = order::blocks(graph, &vertices);
        // Small blocks go first and leave what they do not use to the large ones.
        blocks.sort_by_key(|block| std::cmp::Reverse(block.len()));
        let (mut block_ends, mut meter) = (Vec::new(), watch.meter());
        while let Some(block) = blocks.pop() {
            meter.add(block.len() * (1 + graph.mean_degree())).ok()?;
            let layers_left = vertices.len() - diagram.vertices.len();
            let width = (budget.saturating_sub(diagram.nodes.len()) / layers_left).max(2);
            match order::turns(graph, &block) {
                Some(turns) if diagram.append(&turns, width, &mut meter).ok()? => {
                    diagram.vertices.extend(turns.iter().map(|turn| turn.vertex));
                    block_ends.resize(diagram.vertices.len(), diagram.vertices.len());
                }
                _ => {
                    let halves = order::halves(graph, &block);
                    blocks.extend(halves.iter().flat_map(|half| order::blocks(graph, half)));
                }
            }
        }
        let mut layer_of = vec![None; graph.len()];
        for (&vertex, layer) in diagram.vertices.iter().zip(0..) {
            layer_of[vertex] = Some(layer);
        }
        let across_cuts = diagram.vertices.iter().zip(block_ends).map(|(&vertex, end)| {
            let layers = graph.adjacent(vertex).filter_map(|other| layer_of[other]);
            layers.filter(|&layer| layer >= end).collect()
        });
        diagram.across_cuts = across_cuts.collect();
        Some(diagram)
    }

    /// Adds a block's layers, or nothing if one of them would be wider than `width`.
    fn append(&mut self, turns: &[Turn], width: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        let (nodes_before, layers_before) = (self.nodes.len(), self.layer_starts.len());
        let (mut states, mut next_states) = (vec![0u128], Vec::new());
        let mut node_of = FxHashMap::default();
        for &Turn { own, rules_out, .. } in turns {
            meter.add(states.len())?;
            let next_start = self.nodes.len() + states.len();
            let mut node = |state: u128| {
                *node_of.entry(state).or_insert_with(|| {
                    next_states.push(state);
                    (next_start + next_states.len() - 1) as u32
                })
            };
            self.nodes.extend(states.iter().map(|&state| Node {
                skip: node(state & !own),
                take: if state & own == 0 { node(state | rules_out) } else { DEAD_END },
            }));
            self.layer_starts.push(next_start);
            if next_states.len() > width {
                self.nodes.truncate(nodes_before);
                self.layer_starts.truncate(layers_before);
                return Ok(false);
            }
            std::mem::swap(&mut states, &mut next_states);
            next_states.clear();
            node_of.clear();
        }
        Ok(true)
    }

    /// For each node, the most that the rest of a path is worth if each layer has this `price`.
    pub(super) fn best_from(&self, price: impl Fn(usize) -> u32) -> Vec<u32> {
        let mut best = vec![0; self.nodes.len() + 1];
        for layer in (0..self.vertices.len()).rev() {
            let price = price(layer);
            for index in self.layer_starts[layer]..self.layer_starts[layer + 1] {
                let Node { skip, take } = self.nodes[index];
                let taken = best.get(take as usize).map_or(0, |rest| rest + price);
                best[index] = taken.max(best[skip as usize]);
            }
        }
        best
    }

    /// The layers taken on a path that is worth `best[0]`.
    pub(super) fn best_path(&self, best: &[u32]) -> Vec<usize> {
        let mut index = 0;
        let taken = (0..self.vertices.len()).filter(|_| {
            let Node { skip, take } = self.nodes[index];
            let is_taken = best[index] > best[skip as usize];
            index = if is_taken { take } else { skip } as usize;
            is_taken
        });
        taken.collect()
    }
}
