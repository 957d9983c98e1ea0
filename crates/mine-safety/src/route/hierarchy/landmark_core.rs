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
use crate::route::length::Cost;
use crate::route::moves::{Moves, Xy};
use crate::route::network::Network;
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
        let (components, largest) = hierarchy.components();
        let landmarks = Landmarks::new(hierarchy, landmarks, largest, meter)?;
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
        let entries = from.reached(core).filter(|&(entry, _)| {
            to.reached(core).any(|(exit, _)| component(exit) == component(entry))
        });
        let Some((nearest, _)) = entries.clone().min_by_key(|&(_, cost)| cost) else { return best };
        let bounds = self.landmarks.between(nearest - core, exits);
        let estimate = |node: u32| {
            let open = self.moves.open_cost(goal - cells[node as usize]);
            bounds.at_least(node - core, open as i64) as Cost
        };
        for (entry, cost) in entries {
            frontier.offer(entry, cost, cost + estimate(entry), DirectionSet::default());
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

/// The core alone, with its nodes numbered from 0.
impl Network for ContractedGraph {
    type Distance = i64;

    fn node_count(&self) -> usize {
        self.graph.node_count() - self.core as usize
    }

    #[inline]
    fn neighbours(&self, node: u32) -> impl Iterator<Item = (u32, i64)> {
        let edges = self.graph.edges(self.core + node).iter();
        edges.map(|edge| (edge.to - self.core, edge.cost as i64))
    }
}
