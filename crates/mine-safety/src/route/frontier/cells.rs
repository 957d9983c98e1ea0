//! The memory of an A* search whose nodes are cells, numbered as the search meets them.

use super::Frontier;
use super::node_ids::NodeIds;
use crate::route::grid::SafeGrid;
use crate::route::length::Cost;
use crate::route::moves::Xy;

/// The node of the cell that a search looks for. Those of its sources come next.
const TARGET: u32 = 0;

/// The cells that a search has reached, and the way to each.
#[derive(Debug)]
pub(crate) struct CellFrontier {
    ids: NodeIds,
    /// Each note is the node that this one was reached from. A source's is itself.
    frontier: Frontier<u32>,
    target: Xy,
    /// The lines scanned since the start: a measure of effort that is the same on every machine.
    pub(crate) scans: u64,
}

/// A node that is taken to be expanded.
#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub(crate) node: u32,
    pub(crate) cell: Xy,
    pub(crate) cost: Cost,
    /// The leg that led here. It is zero at the source.
    pub(crate) leg: Xy,
}

impl CellFrontier {
    /// Reserves the memory for searches that meet so many cells.
    pub(crate) fn new(nodes: usize) -> Self {
        let (ids, frontier) = (NodeIds::new(nodes), Frontier::new(nodes));
        Self { ids, frontier, target: Xy::default(), scans: 0 }
    }

    /// Begins a search from all of `sources` at once. They and the `target` must be safe.
    pub(crate) fn start(&mut self, grid: &SafeGrid, sources: &[Xy], target: Xy) {
        self.ids.restart();
        self.frontier.restart();
        (self.target, self.scans) = (target, 0);
        self.node(grid, target);
        for &source in sources {
            let root = self.node(grid, source);
            self.reach(grid, source, 0, root);
        }
    }

    /// The node of `cell`. Cells are numbered in the order in which they are first asked for.
    #[inline(always)]
    pub(crate) fn node(&mut self, grid: &SafeGrid, cell: Xy) -> u32 {
        let node = self.ids.number(grid.safe.rows.index(cell));
        self.frontier.make_room_for(node);
        node
    }

    /// Offers a way to `cell` from `parent`, and returns the cost of the best one known before.
    #[inline(always)]
    pub(crate) fn reach(&mut self, grid: &SafeGrid, cell: Xy, cost: Cost, parent: u32) -> Cost {
        let node = self.node(grid, cell);
        let known = self.frontier.cost(node);
        if cost < known {
            let estimate = cost + grid.moves.open_cost(self.target - cell);
            self.frontier.offer(node, cost, estimate, parent);
        }
        known
    }

    /// Takes the most promising node, unless none can lead to a shorter route.
    #[inline(always)]
    pub(crate) fn take(&mut self, grid: &SafeGrid) -> Option<Reached> {
        let node = self.frontier.take_below(self.best())?;
        let (cell, parent) = (self.cell(grid, node), self.cell(grid, self.frontier.note(node)));
        Some(Reached { node, cell, cost: self.frontier.cost(node), leg: cell - parent })
    }

    /// The cost of the shortest route found so far.
    #[inline]
    pub(crate) fn best(&self) -> Cost {
        self.frontier.cost(TARGET)
    }

    /// The nodes of that route, from its target back to its source.
    pub(crate) fn trail(&self, grid: &SafeGrid) -> impl Iterator<Item = Xy> {
        let parent = |&node: &u32| Some(self.frontier.note(node)).filter(|&parent| parent != node);
        std::iter::successors(Some(TARGET), parent).map(|node| self.cell(grid, node))
    }

    #[inline]
    fn cell(&self, grid: &SafeGrid, node: u32) -> Xy {
        grid.safe.rows.cell(self.ids.cell(node))
    }
}
