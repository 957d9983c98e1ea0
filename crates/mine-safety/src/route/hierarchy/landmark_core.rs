//! A core that was too costly to contract, as among scattered mines, is crossed by A*. The
//! combination is known as core-ALT.
//!
//! Landmarks guide the search, and component labels spare it when there is no route.

use solve_control::{Meter, Stopped};

use super::contraction::ContractedGraph;
use super::upward::UpwardSearch;
use crate::dilation::ones;
use crate::route::frontier::Frontier;
use crate::route::landmarks::Landmarks;
use crate::route::length::{Cost, UNREACHED};
use crate::route::moves::{Moves, Xy};
use crate::route::subgoal::{DirectionSet, Edge, Graph, edge_mask};

/// What is known about the core of a hierarchy. The lists begin at its first node.
#[derive(Clone, Debug)]
pub(crate) struct LandmarkCore {
    moves: Moves,
    core: u32,
    components: Vec<u32>,
    landmarks: Landmarks<i64>,
}

impl LandmarkCore {
    /// The core must not be empty.
    pub(crate) fn new(
        hierarchy: &ContractedGraph,
        moves: Moves,
        landmarks: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Stopped> {
        let (components, largest) = components(hierarchy);
        let landmarks = place_landmarks(hierarchy, largest, landmarks, meter)?;
        Ok(Self { moves, core: hierarchy.core, components, landmarks })
    }

    /// The cost of the shortest route that enters the core from one search and leaves by the
    /// other, or `best` if that is less. `frontier` must have been restarted.
    #[inline(always)]
    pub(crate) fn cross(
        &self,
        hierarchy: &ContractedGraph,
        cells: &[Xy],
        frontier: &mut Frontier<DirectionSet>,
        [from, to]: &[UpwardSearch; 2],
        goal: Xy,
        mut best: Cost,
    ) -> Cost {
        let core = hierarchy.core;
        let component = |node: u32| self.components[(node - core) as usize];
        let exits = to.reached(core).map(|(exit, cost)| (exit - core, cost as i64));
        let bounds = self.landmarks.towards(exits);
        let estimate = |node: u32| {
            let open = self.moves.open_cost(goal - cells[node as usize]);
            bounds.at_least(node - core, open as i64) as Cost
        };
        for (entry, cost) in from.reached(core) {
            if to.reached(core).any(|(exit, _)| component(exit) == component(entry)) {
                frontier.offer(entry, cost, cost + estimate(entry), DirectionSet::default());
            }
        }
        while let Some(node) = frontier.take_below(best) {
            let cost = frontier.cost(node);
            best = best.min(cost + to.cost(node));
            let detours = hierarchy.turns[node as usize].detours(frontier.note(node));
            for edges in hierarchy.graph.edges(node).chunks(64) {
                let improves = |edge: &Edge| {
                    !edge.out.meets(detours) & (cost + edge.cost < frontier.cost(edge.to))
                };
                for edge in ones(edge_mask(edges, improves)).map(|bit| &edges[bit]) {
                    let cost = cost + edge.cost;
                    frontier.offer(edge.to, cost, cost + estimate(edge.to), edge.back);
                }
            }
        }
        best
    }

    /// Lists the nodes of the core on the way that [`cross`](Self::cross) found at this `cost`.
    pub(crate) fn retrace(
        &self,
        graph: &Graph,
        frontier: &Frontier<DirectionSet>,
        from: &UpwardSearch,
        to: &UpwardSearch,
        cost: Cost,
        nodes: &mut Vec<u32>,
    ) {
        let exit = to.reached(self.core).find(|&(exit, after)| frontier.cost(exit) + after == cost);
        let before = |&node: &u32| {
            let cost = frontier.cost(node);
            if cost == from.cost(node) {
                return None;
            }
            let leads_back = |edge: &&Edge| frontier.cost(edge.to) + edge.cost == cost;
            graph.edges(node).iter().find(leads_back).map(|edge| edge.to)
        };
        nodes.extend(std::iter::successors(exit.map(|(exit, _)| exit), before));
        nodes.reverse();
    }
}

/// Places `count` landmarks in the part of the core that is connected to its node `first`.
fn place_landmarks(
    &ContractedGraph { ref graph, core, .. }: &ContractedGraph,
    first: u32,
    count: usize,
    meter: &mut Meter<'_>,
) -> Result<Landmarks<i64>, Stopped> {
    let nodes = graph.node_count() - core as usize;
    let mut frontier = Frontier::new(graph.node_count());
    let dijkstra = |source: u32| {
        let mut distances = Vec::with_capacity(nodes);
        frontier.restart();
        frontier.offer(core + source, 0, 0, ());
        while let Some(node) = frontier.take_below(UNREACHED) {
            let cost = frontier.cost(node);
            distances.push((node - core, cost as i64));
            meter.add(graph.edges(node).len())?;
            for edge in graph.edges(node) {
                if cost + edge.cost < frontier.cost(edge.to) {
                    frontier.offer(edge.to, cost + edge.cost, cost + edge.cost, ());
                }
            }
        }
        Ok(distances)
    };
    Landmarks::new(nodes, count, first - core, dijkstra)
}

/// For each node of the core the lowest node of its component, and that of the largest one.
fn components(ContractedGraph { graph, core, .. }: &ContractedGraph) -> (Vec<u32>, u32) {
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
