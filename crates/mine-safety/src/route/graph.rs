//! The corners as a graph, with an edge between every two that see each other.

use super::corners::Corners;
use super::heading::Heading;
use super::length::Cost;
use super::sight::Sight;
use super::terrain::Terrain;

/// More edges than this would take gigabytes, and the field is searched without a graph.
const MAX_EDGES: usize = 1 << 25;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edge {
    pub(super) cost: Cost,
    pub(super) to: u32,
    /// How the edge leaves its own node, and how its reverse leaves `to`.
    pub(super) out: Heading,
    pub(super) back: Heading,
}

impl Edge {
    /// The same edge seen from its other end, given the node that it belongs to.
    pub(super) fn reversed(self, from: u32) -> Self {
        Self { cost: self.cost, to: from, out: self.back, back: self.out }
    }
}

/// The edges of all nodes in one list, those of each node together.
#[derive(Debug)]
pub(super) struct Graph {
    starts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Graph {
    pub(super) fn empty() -> Self {
        Self { starts: vec![0], edges: Vec::new() }
    }

    /// The graph of `corners`, unless it takes more than `budget` steps to find or is too large.
    pub(super) fn of_corners(
        terrain: &Terrain,
        sight: &Sight,
        corners: &Corners,
        mut budget: u64,
    ) -> Option<Self> {
        let mut pairs = Vec::with_capacity(corners.cells.len().min(MAX_EDGES) * 4);
        let mut starts = vec![0_u32; corners.cells.len() + 1];
        for (from, &corner) in (0..).zip(&corners.cells) {
            let walked = sight.look_down(terrain, corner, |seen| {
                pairs.push([from, corners.number(terrain.safe.rows.index(seen))])
            });
            budget = budget.checked_sub(walked).filter(|_| pairs.len() <= MAX_EDGES)?;
        }
        pairs.as_flattened().iter().for_each(|&node| starts[node as usize] += 1);
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        // Each list is filled from its end, which leaves `starts` at its beginning.
        let mut edges = vec![Edge::default(); 2 * pairs.len()];
        for [a, b] in pairs {
            let offset = corners.cells[b as usize] - corners.cells[a as usize];
            let out = Heading::of(terrain.moves, offset);
            let edge =
                Edge { cost: terrain.moves.open_cost(offset), to: b, out, back: out.reversed() };
            for (from, edge) in [(a, edge), (b, edge.reversed(a))] {
                starts[from as usize] -= 1;
                edges[starts[from as usize] as usize] = edge;
            }
        }
        Some(Self { starts, edges })
    }

    pub(super) fn push_node(&mut self, edges: impl IntoIterator<Item = Edge>) {
        self.edges.extend(edges);
        self.starts.push(self.edges.len() as u32);
    }

    pub(super) fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn edge_count_from(&self, node: u32) -> usize {
        self.edges.len() - self.starts[node as usize] as usize
    }

    #[inline]
    pub(super) fn edges(&self, node: u32) -> &[Edge] {
        &self.edges[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
