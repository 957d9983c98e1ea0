//! Known as a simple subgoal graph. It differs in keeping only the edges that a taut route can use.
//!
//! A shortest route bends only at the corners of obstacles, which are called subgoals. Joining
//! the subgoals that reach each other directly gives a graph that is far smaller than the grid
//! and has the same distances.

mod directions;
mod graph;
mod reachability;
mod search;
mod stops;

use super::grid::{CornerIndex, SafeGrid, index_corners};
use super::moves::Xy;
pub(crate) use directions::{DirectionSet, TautTurns};
pub(crate) use graph::{Edge, Graph, edge_mask};
use reachability::View;
pub(crate) use search::search;
use stops::StoredStops;

/// All the subgoals of a field, numbered and laid out for many looks.
#[derive(Clone, Debug)]
pub(crate) struct SubgoalMap {
    subgoals: CornerIndex<Xy>,
    stops: StoredStops,
}

impl SubgoalMap {
    pub(crate) fn new(grid: &SafeGrid) -> Self {
        let subgoals = index_corners(&grid.safe.rows, grid.moves, grid.corner_count());
        Self { subgoals, stops: StoredStops::new(grid) }
    }

    /// The cell of every subgoal, by its number.
    pub(crate) fn cells(&self) -> &[Xy] {
        self.subgoals.all()
    }

    /// Shows `see` the number and the cell of each subgoal at which a route from `cell` may
    /// first bend.
    #[inline(always)]
    pub(crate) fn look_around(&self, grid: &SafeGrid, cell: Xy, see: impl FnMut(u32, Xy)) {
        self.view(grid, see).all_round(cell);
    }

    #[inline(always)]
    fn view<'a>(
        &'a self,
        grid: &'a SafeGrid,
        mut see: impl FnMut(u32, Xy),
    ) -> View<'a, StoredStops, impl FnMut(Xy, usize) -> bool> {
        View::new(
            grid,
            &self.stops,
            #[inline(always)]
            move |seen, _| {
                see(self.subgoals.number(grid.safe.rows.index(seen)), seen);
                true
            },
        )
    }
}
