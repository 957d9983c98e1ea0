//! A* on the subgoal graph, whose edges are read from the field only as they are needed.
//!
//! Jump point search scans the same open ground again from one jump point after another, so a
//! long detour among scattered obstacles takes it many times the size of the field. A subgoal
//! looks no further than the next subgoals, which keeps the work in step with the area searched.

use fearless_simd::{Level, dispatch};

use super::reachability::View;
use super::{DirectionSet, TautTurns};
use crate::route::frontier::{CellFrontier, Reached};
use crate::route::grid::SafeGrid;
use crate::route::length::{Cost, STRAIGHT};
use crate::route::moves::Xy;

/// The effort of expanding a subgoal, apart from its sweeps, as a number of scans.
const SCANS_TO_EXPAND: u64 = 8;

/// The cost of the shortest route from any of `sources` to `target`, if that is below `bound`.
/// The cells must be safe and differ, and no single leg may join a source to the target.
pub(crate) fn search(
    grid: &SafeGrid,
    frontier: &mut CellFrontier,
    sources: &[Xy],
    target: Xy,
    bound: Cost,
) -> Cost {
    frontier.start(grid, sources, target);
    // The subgoals that reach the target directly are numbered first, right after the ends.
    let first_exit = 1 + sources.len() as u32;
    let mut exits = first_exit..first_exit;
    let note_exit = |exit, _| {
        exits.end = exits.end.max(frontier.node(grid, exit) + 1);
        true
    };
    View::new(grid, grid, note_exit).all_round(target);

    while let Some(reached @ Reached { node, cell, cost, .. }) = frontier.take(grid) {
        let estimate = cost + grid.moves.open_cost(target - cell);
        if estimate >= bound {
            break;
        } else if exits.contains(&node) {
            frontier.reach(grid, target, estimate, node);
        } else {
            // No vectors are used, but the processors that have them also count bits faster.
            dispatch!(Level::new(), _ => expand(grid, frontier, reached));
        }
    }
    frontier.best()
}

#[inline(always)]
fn expand(
    grid: &SafeGrid,
    frontier: &mut CellFrontier,
    Reached { node, cell, cost, leg }: Reached,
) {
    let mut view = View::new(
        grid,
        grid,
        #[inline(always)]
        |seen: Xy, aside: usize| {
            let cost = cost + grid.moves.open_cost(seen - cell);
            // If coming back from `seen` is a shorter way to the sweep, that leads nowhere new.
            frontier.reach(grid, seen, cost, node) + 2 * aside as Cost * STRAIGHT >= cost
        },
    );
    if leg != Xy::default() {
        let back = DirectionSet::of(grid.moves, leg).reversed();
        view = view.grazing(cell).without(TautTurns::at(grid, cell).detours(back));
    }
    let walked = view.all_round(cell);
    frontier.scans += 2 * walked + SCANS_TO_EXPAND;
}
