//! The subgoals as a graph, with an edge between every two that see each other.

use fearless_simd::{Level, dispatch};
use solve_control::{Meter, Stopped};

use super::{DirectionSet, SubgoalMap};
use crate::route::grid::SafeGrid;
use crate::route::length::Cost;

/// More edges than this would take gigabytes, and the field is searched without a graph.
const MAX_EDGES: usize = 1 << 25;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub(crate) cost: Cost,
    pub(crate) to: u32,
    /// How the edge leaves its own node, and how its reverse leaves `to`.
    pub(crate) out: DirectionSet,
    pub(crate) back: DirectionSet,
}

impl Edge {
    /// The same edge seen from its other end, given the node that it belongs to.
    pub(crate) fn reversed(self, from: u32) -> Self {
        Self { cost: self.cost, to: from, out: self.back, back: self.out }
    }
}

/// A bit for each of up to 64 `edges`, set if `is_wanted` holds for it.
///
/// All are tested before any is used. The outcomes are too irregular for the processor to predict,
/// and this way no branch depends on them.
#[inline(always)]
pub(crate) fn edge_mask(edges: &[Edge], is_wanted: impl Fn(&Edge) -> bool) -> u64 {
    edges.iter().rev().fold(0, |chosen, edge| chosen << 1 | u64::from(is_wanted(edge)))
}

/// The edges of all nodes in one list, those of each node together.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    starts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Graph {
    pub(crate) fn empty() -> Self {
        Self { starts: vec![0], edges: Vec::new() }
    }

    /// The graph of all subgoals, unless it is too large or takes more than `budget`
    /// steps to find.
    pub(crate) fn of_subgoals(
        grid: &SafeGrid,
        map: &SubgoalMap,
        mut budget: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stopped> {
        let cells = map.cells();
        let mut pairs = Vec::with_capacity((cells.len() * 4).min(MAX_EDGES));
        for (from, &cell) in (0..).zip(cells) {
            let view = map.view(grid, |to, _| pairs.push([from, to])).grazing(cell);
            let walked = dispatch!(Level::new(), _ => view.onwards(cell));
            meter.add(walked as usize + 1)?;
            if walked > budget || pairs.len() > MAX_EDGES {
                return Ok(None);
            }
            budget -= walked;
        }
        let mut starts = vec![0_u32; cells.len() + 1];
        for &node in pairs.as_flattened() {
            starts[node as usize] += 1;
        }
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        // Each list is filled from its end, which leaves `starts` at its beginning.
        let mut edges = vec![Edge::default(); 2 * pairs.len()];
        for [a, b] in pairs {
            let offset = cells[b as usize] - cells[a as usize];
            let out = DirectionSet::of(grid.moves, offset);
            let edge =
                Edge { cost: grid.moves.open_cost(offset), to: b, out, back: out.reversed() };
            for (from, edge) in [(a, edge), (b, edge.reversed(a))] {
                starts[from as usize] -= 1;
                edges[starts[from as usize] as usize] = edge;
            }
        }
        Ok(Some(Self { starts, edges }))
    }

    pub(crate) fn push_node(&mut self, edges: impl IntoIterator<Item = Edge>) {
        self.edges.extend(edges);
        self.starts.push(self.edges.len() as u32);
    }

    pub(crate) fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn edge_count_from(&self, node: u32) -> usize {
        self.edges.len() - self.starts[node as usize] as usize
    }

    /// The place in the whole list of the edge from the lower of two nodes to the higher.
    pub(crate) fn edge_between(&self, a: u32, b: u32) -> u32 {
        let place = self.edges(a.min(b)).iter().position(|edge| edge.to == a.max(b));
        self.starts[a.min(b) as usize] + place.expect("the nodes are neighbours") as u32
    }

    #[inline]
    pub(crate) fn edges(&self, node: u32) -> &[Edge] {
        &self.edges[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
