//! A core that was too costly to contract, as on scattered mines, is crossed by A*.
//!
//! Landmarks guide it, and component labels spare it the search for a route that does not exist.

use super::climb::Climb;
use super::contraction::Hierarchy;
use super::frontier::Frontier;
use super::heading::Heading;
use super::landmarks::Landmarks;
use super::length::Cost;
use super::moves::{Moves, Xy};

/// What is known about the core of a hierarchy. The lists begin at its first node.
#[derive(Debug)]
pub(super) struct Plateau {
    moves: Moves,
    cells: Vec<Xy>,
    components: Vec<u32>,
    landmarks: Landmarks,
}

impl Plateau {
    /// `corners` are the cells of the graph that was contracted. The core must not be empty.
    pub(super) fn new(
        hierarchy: &Hierarchy,
        corners: &[Xy],
        moves: Moves,
        landmarks: usize,
    ) -> Self {
        let in_core =
            corners.iter().zip(&hierarchy.nodes).filter(|(_, node)| **node >= hierarchy.core);
        let (components, largest) = components(hierarchy);
        let landmarks = Landmarks::new(hierarchy, largest, landmarks);
        Self { moves, cells: in_core.map(|(&cell, _)| cell).collect(), components, landmarks }
    }

    /// The cheapest way across the core between the feet of two climbs, or `best` if that is less.
    pub(super) fn cross(
        &self,
        hierarchy: &Hierarchy,
        frontier: &mut Frontier<Heading>,
        [from, to]: &[Climb; 2],
        goal: Xy,
        mut best: Cost,
    ) -> Cost {
        let core = hierarchy.core;
        let component = |node: u32| self.components[(node - core) as usize];
        let place = self.landmarks.locate(to.reached(core));
        let reach = |frontier: &mut Frontier<Heading>, node: u32, cost: Cost, back: Heading| {
            if cost < frontier.cost(node) {
                let open = self.moves.open_cost(goal - self.cells[(node - core) as usize]);
                frontier.offer(
                    node,
                    cost,
                    cost + open.max(self.landmarks.bound(node, &place)),
                    back,
                );
            }
        };
        frontier.restart();
        for (entry, cost) in from.reached(core) {
            if to.reached(core).any(|(exit, _)| component(exit) == component(entry)) {
                reach(frontier, entry, cost, Heading::default());
            }
        }
        while let Some(node) = frontier.take_below(best) {
            let cost = frontier.cost(node);
            best = best.min(cost + to.cost(node));
            let detours = hierarchy.bends[node as usize].detours(frontier.note(node));
            for edge in hierarchy.graph.edges(node).iter().filter(|edge| !edge.out.meets(detours)) {
                reach(frontier, edge.to, cost + edge.cost, edge.back);
            }
        }
        best
    }
}

/// For each node of the core the lowest one connected to it, and the commonest of those.
fn components(Hierarchy { graph, core, .. }: &Hierarchy) -> (Vec<u32>, u32) {
    const UNLABELLED: u32 = u32::MAX;
    let mut labels = vec![UNLABELLED; graph.node_count() - *core as usize];
    let (mut pending, mut largest) = (Vec::new(), (0, *core));
    for first in *core..graph.node_count() as u32 {
        let mut size = 0;
        pending.push(first);
        while let Some(node) = pending.pop() {
            let label = &mut labels[(node - core) as usize];
            if *label == UNLABELLED {
                (*label, size) = (first, size + 1);
                pending.extend(graph.edges(node).iter().map(|edge| edge.to));
            }
        }
        largest = largest.max((size, first));
    }
    (labels, largest.1)
}
