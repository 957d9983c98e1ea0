//! Known as a contraction hierarchy, here over the subgoal graph. It differs in stopping as soon
//! as the batch of queries would not repay more, and in how the top is crossed.
//!
//! Each end of a route is linked to the subgoals that it reaches directly, and a search goes
//! upward from there. The two searches either meet, or are joined across the top of the
//! hierarchy: by a table if every node was contracted, and otherwise by A*.

mod budget;
mod contraction;
mod landmark_core;
mod top_table;
mod unpacking;
mod upward;

use std::sync::OnceLock;

use fearless_simd::{Level, dispatch};
use solve_control::{Stopped, Watch};

use crate::route::frontier::Frontier;
use crate::route::grid::SafeGrid;
use crate::route::length::{Cost, UNREACHED};
use crate::route::moves::Xy;
use crate::route::subgoal::{DirectionSet, Graph, SubgoalMap, TautTurns};
pub(crate) use budget::Budget;
use contraction::ContractedGraph;
use landmark_core::LandmarkCore;
use top_table::TopDistanceTable;
use unpacking::Shortcuts;
use upward::UpwardSearch;

#[derive(Clone, Debug)]
pub(crate) struct SubgoalHierarchy {
    map: SubgoalMap,
    contracted: ContractedGraph,
    /// The cell of each node.
    cells: Vec<Xy>,
    top: Top,
    /// Made for the first route, since lengths do not need it.
    shortcuts: OnceLock<Shortcuts>,
}

#[derive(Clone, Debug)]
enum Top {
    /// Every node was contracted.
    Table(TopDistanceTable),
    Core(LandmarkCore),
}

/// The memory for searches of a hierarchy.
#[derive(Debug, Default)]
pub(crate) struct QueryScratch {
    /// The searches from the start and from the goal.
    upward: [UpwardSearch; 2],
    frontier: Frontier<DirectionSet>,
    /// The nodes of a route, before its shortcuts are unpacked.
    nodes: Vec<u32>,
}

impl QueryScratch {
    /// Makes room for searches of `hierarchy`.
    pub(crate) fn fit(&mut self, hierarchy: &SubgoalHierarchy) {
        /// Few routes have more nodes before their shortcuts are unpacked.
        const MOST_RESERVED: usize = 1 << 12;
        let nodes = hierarchy.cells.len();
        self.nodes.clear();
        self.nodes.reserve(nodes.min(MOST_RESERVED));
        for search in &mut self.upward {
            search.restart_with(nodes);
        }
        if let Top::Core(_) = hierarchy.top {
            self.frontier.restart_with(nodes);
        }
    }
}

impl SubgoalHierarchy {
    /// `None` if even the subgoal graph is beyond the budget.
    pub(crate) fn new(
        grid: &SafeGrid,
        budget: Budget,
        watch: &Watch,
    ) -> Result<Option<Self>, Stopped> {
        let (map, meter) = (SubgoalMap::new(grid), &mut watch.meter());
        let subgoals = map.cells();
        let Some(graph) = Graph::of_subgoals(grid, &map, budget.sight_steps, meter)? else {
            return Ok(None);
        };
        let turns: Vec<_> = subgoals.iter().map(|&cell| TautTurns::at(grid, cell)).collect();
        let contracted = ContractedGraph::new(graph, subgoals, &turns, budget, meter)?;
        let mut cells = vec![Xy::default(); subgoals.len()];
        for (&node, &cell) in contracted.nodes.iter().zip(subgoals) {
            cells[node as usize] = cell;
        }

        let ContractedGraph { graph, core, .. } = &contracted;
        let top = if *core as usize == cells.len() {
            Top::Table(TopDistanceTable::new(graph, budget.table_nodes.min(cells.len())))
        } else {
            let landmarks = budget.landmarks(graph.edge_count_from(*core));
            Top::Core(LandmarkCore::new(&contracted, grid.moves, landmarks, meter)?)
        };
        Ok(Some(Self { map, contracted, cells, top, shortcuts: OnceLock::new() }))
    }

    /// The cost of the shortest route between two safe cells that no single leg joins.
    pub(crate) fn search(
        &self,
        grid: &SafeGrid,
        scratch: &mut QueryScratch,
        ends: [Xy; 2],
    ) -> Cost {
        scratch.fit(self);
        // No vectors are used, but the processors that have them also count bits faster.
        dispatch!(Level::new(), _ => self.search_from_both(grid, scratch, ends))
    }

    #[inline(always)]
    fn search_from_both(&self, grid: &SafeGrid, scratch: &mut QueryScratch, ends: [Xy; 2]) -> Cost {
        let QueryScratch { upward, frontier, .. } = scratch;
        let top = match &self.top {
            Top::Table(table) => table.first,
            Top::Core(_) => self.contracted.core,
        };
        for (search, end) in upward.iter_mut().zip(ends) {
            self.map.look_around(
                grid,
                end,
                #[inline(always)]
                |subgoal, cell| {
                    let (node, back) = (self.contracted.nodes[subgoal as usize], end - cell);
                    let steps_back = DirectionSet::of(grid.moves, back);
                    search.start_at(node, grid.moves.open_cost(back), steps_back);
                },
            );
            search.finish(&self.contracted, top);
        }
        let [from, to] = &*upward;
        let through = from.reached(0).map(|(node, cost)| cost + to.cost(node));
        let met = through.fold(UNREACHED, Cost::min);
        match &self.top {
            Top::Table(table) => {
                let least = |node: u32| grid.moves.open_cost(ends[1] - self.cells[node as usize]);
                table.cross(from, to, least, met)
            }
            Top::Core(core) => {
                core.cross(&self.contracted, &self.cells, frontier, upward, ends[1], met)
            }
        }
    }

    /// Shows `pass` each subgoal of the route just found, which has this `cost`, in order.
    pub(crate) fn retrace(&self, scratch: &mut QueryScratch, cost: Cost, mut pass: impl FnMut(Xy)) {
        let QueryScratch { upward: [from, to], frontier, nodes, .. } = scratch;
        let graph = &self.contracted.graph;
        nodes.clear();
        let meeting = from.reached(0).find(|&(node, before)| before + to.cost(node) == cost);
        match (meeting, &self.top) {
            (Some((node, _)), _) => nodes.push(node),
            (None, Top::Table(table)) => table.retrace(graph, from, to, cost, nodes),
            (None, Top::Core(core)) => core.retrace(graph, frontier, from, to, cost, nodes),
        }
        let [entry, exit] = [nodes[0], nodes[nodes.len() - 1]];
        nodes.reverse();
        nodes.extend(from.way_down(entry));
        nodes.reverse();
        nodes.extend(to.way_down(exit));

        let shortcuts = self.shortcuts.get_or_init(|| Shortcuts::new(&self.contracted));
        let mut pass = |node: u32| pass(self.cells[node as usize]);
        pass(nodes[0]);
        for &[from, to] in nodes.array_windows() {
            shortcuts.unpack(graph.edge_between(from, to), from, to, &mut pass);
        }
    }
}
