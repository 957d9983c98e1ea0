//! What a batch learns about a field beforehand, and the search that uses it.
//!
//! Each end is linked to the corners that it sees, and climbs the hierarchy from there. The two
//! climbs either meet, or are joined across the top.

use super::budget::Budget;
use super::climb::Climb;
use super::contraction::Hierarchy;
use super::corners::Corners;
use super::frontier::Frontier;
use super::graph::Graph;
use super::heading::{Bends, Heading};
use super::length::{Cost, UNREACHED};
use super::moves::Xy;
use super::plateau::Plateau;
use super::sight::Sight;
use super::summit::Summit;
use super::terrain::Terrain;

#[derive(Debug)]
pub(super) struct Atlas {
    sight: Sight,
    corners: Corners,
    hierarchy: Hierarchy,
    top: Top,
}

#[derive(Debug)]
enum Top {
    /// Every node was contracted.
    Summit(Summit),
    Plateau(Plateau),
}

/// The memory for searches of one atlas.
#[derive(Debug)]
pub(super) struct Ascent {
    climbs: [Climb; 2],
    frontier: Frontier<Heading>,
}

impl Atlas {
    /// `None` if even the graph of corners is beyond the budget.
    pub(super) fn new(terrain: &Terrain, budget: Budget) -> Option<Self> {
        let (sight, corners) =
            (Sight::new(terrain), Corners::new(&terrain.safe.rows, terrain.moves));
        let graph = Graph::of_corners(terrain, &sight, &corners, budget.sight_steps)?;
        let bends: Vec<_> =
            corners.cells.iter().map(|&corner| Bends::at(terrain, corner)).collect();
        let count = bends.len();
        let hierarchy =
            Hierarchy::new(graph, &bends, |work, left| budget.contracts(work, left, count));
        let top = if hierarchy.core as usize == count {
            Top::Summit(Summit::new(&hierarchy.graph, budget.summit_nodes.min(count)))
        } else {
            let landmarks = budget.landmarks(hierarchy.graph.edge_count_from(hierarchy.core));
            Top::Plateau(Plateau::new(&hierarchy, &corners.cells, terrain.moves, landmarks))
        };
        Some(Self { sight, corners, hierarchy, top })
    }

    pub(super) fn ascent(&self) -> Ascent {
        let nodes = self.hierarchy.graph.node_count();
        Ascent { climbs: [Climb::new(nodes), Climb::new(nodes)], frontier: Frontier::new(nodes) }
    }

    /// The cost of the shortest route between two safe cells.
    pub(super) fn search(
        &self,
        terrain: &Terrain,
        ascent: &mut Ascent,
        start: Xy,
        goal: Xy,
    ) -> Cost {
        if terrain.is_open_leg(start, goal) {
            return terrain.moves.open_cost(goal - start);
        }
        let Ascent { climbs, frontier } = ascent;
        for (climb, end) in climbs.iter_mut().zip([start, goal]) {
            self.climb(terrain, climb, end);
        }
        let [from, to] = &*climbs;
        let met =
            from.reached(0).map(|(node, cost)| cost + to.cost(node)).fold(UNREACHED, Cost::min);
        match &self.top {
            Top::Summit(summit) => met.min(summit.cross(from, to)),
            Top::Plateau(plateau) => plateau.cross(&self.hierarchy, frontier, climbs, goal, met),
        }
    }

    fn climb(&self, terrain: &Terrain, climb: &mut Climb, end: Xy) {
        climb.restart();
        self.sight.look_around(terrain, end, |corner| {
            let node =
                self.hierarchy.nodes[self.corners.number(terrain.safe.rows.index(corner)) as usize];
            let back = end - corner;
            climb.reach(node, terrain.moves.open_cost(back), Heading::of(terrain.moves, back));
        });
        let top = match &self.top {
            Top::Summit(summit) => summit.first,
            Top::Plateau(_) => self.hierarchy.core,
        };
        climb.finish(&self.hierarchy, top);
    }
}
