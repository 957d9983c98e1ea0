//! Known as jump point search, in its block-based form. Of all equally short routes, it follows
//! only the one that goes diagonally first.
//!
//! That route leaves a straight line only where an obstacle ends beside it, and a scan of three
//! lines of bits finds the next such jump point. Only jump points are queued.
//!
//! ```text
//!       / - - - - - -       a sweep walks the diagonal and scans
//!     / - - - - - J         from each of its cells; the cell past
//!   S - - - - # #           the end of the obstacle is a jump point
//! ```
//!
//! With four moves, vertical steps take the place of diagonal ones.

use super::frontier::{CellFrontier, Reached};
use super::grid::{PaddedBits, Passage, SafeGrid, contour, scan};
use super::length::{Cost, DIAGONAL, STRAIGHT, UNREACHED};
use super::moves::{Moves, Xy};

/// A search gives up after so many scans, and so many more for each jump point expanded. In
/// corridors and clutter it never does, and on open ground only if it is long.
const FIRST_SCANS: u64 = 1 << 15;
const SCANS_PER_NODE: u64 = 10;

/// The cost of the shortest route between two safe cells, or `None` if the search gave up
/// because one of the subgoal graph will be faster.
pub(super) fn search(
    grid: &SafeGrid,
    frontier: &mut CellFrontier,
    source: Xy,
    target: Xy,
) -> Option<Cost> {
    frontier.start(grid, &[source], target);
    // A search that drags on may have no route to find. Following contours tells that sooner.
    let (mut expanded, mut next_check) = (0_usize, Some(1024));
    while let Some(Reached { node, cell, cost, leg }) = frontier.take(grid) {
        if frontier.scans > FIRST_SCANS + SCANS_PER_NODE * expanded as u64 {
            return None;
        }
        Expansion { grid, frontier, node, target }.expand(cell, cost, grid.moves.last_step(leg));
        expanded += 1;
        if Some(expanded) == next_check {
            next_check = match contour::cross(grid, source, target, expanded.saturating_mul(4)) {
                Passage::Blocked(_) => return Some(UNREACHED),
                Passage::Open => None,
                Passage::Undecided => expanded.checked_mul(4),
            };
        }
    }
    Some(frontier.best())
}

/// The search for the jump points that follow `node`.
struct Expansion<'a> {
    grid: &'a SafeGrid,
    frontier: &'a mut CellFrontier,
    node: u32,
    target: Xy,
}

impl Expansion<'_> {
    /// Goes on in the direction of `arrival`, and round any obstacle that ends here.
    fn expand(&mut self, cell: Xy, cost: Cost, arrival: Xy) {
        let SafeGrid { safe, moves, .. } = self.grid;
        if arrival == Xy::default() {
            for step in Xy::STRAIGHTS {
                self.go(cell, cost, step);
            }
            if *moves != Moves::Four {
                for step in Xy::DIAGONALS {
                    self.go(cell, cost, step);
                }
            }
            return;
        }
        self.go(cell, cost, arrival);
        if arrival.is_diagonal() {
            for part in arrival.parts() {
                self.go(cell, cost, part);
                if !safe.get(cell - part) {
                    self.go(cell, cost, arrival - part * 2);
                }
            }
            return;
        }
        for side in [arrival.turned(), arrival.turned() * -1] {
            if *moves == Moves::EightCuttingCorners {
                if !safe.get(cell + side) {
                    self.go(cell, cost, arrival + side);
                }
            } else if safe.get(cell + side) && !safe.get(cell + side - arrival) {
                self.go(cell, cost, side);
                if *moves == Moves::Eight {
                    self.go(cell, cost, arrival + side);
                }
            }
        }
    }

    /// Gives each direction its own copy of the inner loop.
    fn go(&mut self, cell: Xy, cost: Cost, step: Xy) {
        const EAST: Xy = Xy::new(1, 0);
        const SOUTH: Xy = Xy::new(0, 1);
        const WEST: Xy = Xy::new(-1, 0);
        const NORTH: Xy = Xy::new(0, -1);
        match (step.x, step.y) {
            (0, _) if self.grid.moves == Moves::Four => self.sweep(cell, cost, step, [EAST, WEST]),
            (1, 1) => self.sweep(cell, cost, EAST + SOUTH, [EAST, SOUTH]),
            (1, -1) => self.sweep(cell, cost, EAST + NORTH, [EAST, NORTH]),
            (-1, 1) => self.sweep(cell, cost, WEST + SOUTH, [WEST, SOUTH]),
            (-1, -1) => self.sweep(cell, cost, WEST + NORTH, [WEST, NORTH]),
            _ => _ = self.jump(cell, cost, step),
        }
    }

    /// Repeats `step` for as long as it is allowed, and jumps along both `branches` after each.
    #[inline(always)]
    fn sweep(&mut self, mut cell: Xy, mut cost: Cost, step: Xy, branches: [Xy; 2]) {
        let grid = self.grid;
        while grid.allows(cell, step) {
            cell = cell + step;
            cost += if step.is_diagonal() { DIAGONAL } else { STRAIGHT };
            let bends =
                |part: Xy| !grid.safe.get(cell - part) && grid.safe.get(cell + step - part * 2);
            if cell == self.target
                || grid.moves == Moves::EightCuttingCorners && branches.into_iter().any(bends)
            {
                self.reach(cell, cost);
                return;
            }
            if !(self.jump(cell, cost, branches[0]) && self.jump(cell, cost, branches[1])) {
                return;
            }
        }
    }

    /// Follows the straight `step` to the target, a jump point or a dead end.
    ///
    /// False if coming back from there is a shorter way to `cell`, which then leads nowhere new.
    #[inline(always)]
    fn jump(&mut self, cell: Xy, cost: Cost, step: Xy) -> bool {
        self.frontier.scans += 1;
        let (lines, at) = self.grid.safe.along(step, cell);
        let target_at = self.grid.safe.along(step, self.target).1;
        let cuts_corners = self.grid.moves == Moves::EightCuttingCorners;
        let (to_stop, to_target) = if step.x + step.y > 0 {
            (next_stop::<true>(lines, at, cuts_corners), target_at.wrapping_sub(at))
        } else {
            (next_stop::<false>(lines, at, cuts_corners), at.wrapping_sub(target_at))
        };
        let steps = to_stop.min(to_target);
        let length = steps as Cost * STRAIGHT;
        let stop = if step.x + step.y > 0 { at + steps } else { at - steps };
        if !lines.get(stop) {
            return true;
        }
        let known = self.reach(cell + step * steps as i32, cost + length);
        known + length >= cost
    }

    /// Offers a way to `cell`, and returns the cost of the best one known before.
    #[inline(always)]
    fn reach(&mut self, cell: Xy, cost: Cost) -> Cost {
        self.frontier.reach(self.grid, cell, cost, self.node)
    }
}

/// The steps from `at` to the next unsafe cell or jump point on its line.
#[inline(always)]
fn next_stop<const FORWARD: bool>(safe: &PaddedBits, at: usize, cuts_corners: bool) -> usize {
    scan::<FORWARD>(
        at,
        #[inline(always)]
        |at| {
            // A route turns just after an obstacle beside it ends, or just before if it cuts corners.
            let turns = |side: u64| match (cuts_corners, FORWARD) {
                (false, true) => side & !(side << 1),
                (false, false) => side & !(side >> 1),
                (true, true) => !side & side >> 1,
                (true, false) => !side & side << 1,
            };
            let window = |at| safe.window::<FORWARD>(at);
            !window(at) | turns(window(at - safe.stride())) | turns(window(at + safe.stride()))
        },
    )
}
